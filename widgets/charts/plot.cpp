#include "widgets/charts/plot.h"

#include "engine/core/names.h"
#include "widgets/charts/axis_range.h"
#include "widgets/charts/dense_lines.h"
#include "widgets/charts/diagram_item.h"
#include "widgets/charts/marks.h"
#include "widgets/labels.h"

#include <qcustomplot.h>

namespace loadline {
namespace {

/// Labels as many round values as the axis has room for.
class Ticker : public QCPAxisTicker {
public:
    Ticker(const QCPAxis& axis, Scale scale) : m_axis(axis), m_scale(scale) {}

protected:
    double getTickStep(const QCPRange& range) override {
        const double exact = range.size() / room();
        const double decade = std::pow(10.0, std::floor(std::log10(exact)));
        for (const double step : {1, 2, 5}) {
            if (step * decade >= exact) {
                return step * decade;
            }
        }
        return 10 * decade;
    }

    QVector<double> createTickVector(double step, const QCPRange& range) override {
        // A narrow part of a logarithmic axis holds too few round powers.
        if (m_scale == Scale::Linear ||
            (m_scale == Scale::Logarithmic && range.upper < 2.5 * range.lower)) {
            QVector<double> ticks = QCPAxisTicker::createTickVector(step, range);
            // Rounding would push the tick at a typed limit, such as 3.9, just off the axis.
            for (double& tick : ticks) {
                const double within = std::clamp(tick, range.lower, range.upper);
                tick = std::abs(tick - within) < 1e-6 * step ? within : tick;
            }
            return ticks;
        }
        const std::vector<double> ticks =
            logarithmicTicks({range.lower, range.upper}, m_scale, room());
        return {ticks.begin(), ticks.end()};
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        return shown(tickLabel(tick, m_scale));
    }

private:
    int room() const {
        // Ticks are made before the layout, so go by the whole plot less its usual margins.
        const QSize size = m_axis.parentPlot()->viewport().size();
        return std::clamp(m_axis.orientation() == Qt::Horizontal ? (size.width() - 60) / 32
                                                                 : (size.height() - 60) / 22,
                          2, 12);
    }

    const QCPAxis& m_axis;
    Scale m_scale;
};

void setUpAxis(QCPAxis& axis, const Axis& wanted, const AxisRange& range, const Theme& theme,
               const Look& look) {
    const QColor ink = look.isFigure ? theme.text : theme.muted;
    axis.setBasePen(axis.orientation() == Qt::Horizontal ? QPen(theme.border) : QPen(Qt::NoPen));
    // Without a pen, a PDF would have a black dot for each tick.
    axis.setTickPen(QPen(theme.grid));
    axis.setSubTicks(false);
    axis.setTickLength(0);
    axis.setTickLabelFont(chartFont());
    axis.setTickLabelColor(ink);
    axis.setTickLabelPadding(4);
    axis.setLabelFont(chartFont());
    axis.setLabelColor(ink);
    axis.setLabelPadding(2);
    axis.setPadding(2);
    axis.setLabel(shown(wanted.label));
    axis.grid()->setPen(QPen(theme.grid));
    axis.grid()->setZeroLinePen(Qt::NoPen);
    axis.setScaleType(wanted.scale == Scale::Linear ? QCPAxis::stLinear : QCPAxis::stLogarithmic);
    axis.setRange(range.lower, range.upper);
    axis.setRangeReversed(!wanted.categories.empty());
    // With "b", a name such as "lr1e-4" would be typeset as a power of ten.
    axis.setNumberFormat(wanted.categories.empty() ? QStringLiteral("gb") : QStringLiteral("g"));
    if (wanted.categories.empty()) {
        axis.setTicker(QSharedPointer<Ticker>::create(axis, wanted.scale));
        return;
    }
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    for (int index = 0; index < countOf(wanted.categories); ++index) {
        names->addTick(index, QFontMetrics(chartFont())
                                  .elidedText(shown(wanted.categories[index]), Qt::ElideRight,
                                              look.categoryWidth));
    }
    axis.setTicker(names);
}

void setTitle(QCustomPlot& plot, const QString& text, const Theme& theme) {
    if (plot.plotLayout()->rowCount() == 1) {
        plot.plotLayout()->insertRow(0);
        plot.plotLayout()->addElement(0, 0, new QCPTextElement(&plot));
        plot.plotLayout()->setRowSpacing(0);
    }
    auto* title = qobject_cast<QCPTextElement*>(plot.plotLayout()->element(0, 0));
    QFont font = chartFont();
    font.setPixelSize(12);
    font.setWeight(QFont::DemiBold);
    title->setFont(font);
    title->setTextColor(theme.text);
    title->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
    title->setText(text);
}

QVector<double> column(const Series& series, double Estimate::* part) {
    QVector<double> values;
    for (const ChartPoint& point : series.points) {
        values.push_back(part ? point.y.*part : point.x);
    }
    return values;
}

void addBand(QCustomPlot& plot, const Series& series, QColor colour, bool isAmongMany) {
    if (series.points.size() < 2 || std::ranges::all_of(series.points, [](const ChartPoint& point) {
            return point.y.low == point.y.high;
        })) {
        return;
    }
    QCPGraph* low = plot.addGraph();
    QCPGraph* high = plot.addGraph();
    low->setData(column(series, nullptr), column(series, &Estimate::low));
    high->setData(column(series, nullptr), column(series, &Estimate::high));
    low->setPen(Qt::NoPen);
    high->setPen(Qt::NoPen);
    // Many bands over one another would turn into one dark block.
    colour.setAlpha(isAmongMany ? 20 : 42);
    high->setBrush(colour);
    high->setChannelFillGraph(low);
}

/// QCustomPlot draws what lies above the plot along its top edge, which its own clipping lets
/// through.
class ClippedCurve : public QCPCurve {
public:
    using QCPCurve::QCPCurve;

protected:
    QRect clipRect() const override { return QCPCurve::clipRect().adjusted(0, 2, 0, 0); }
};

void addCurve(QCustomPlot& plot, const Series& series, const QColor& colour) {
    auto* curve = new ClippedCurve(plot.xAxis, plot.yAxis);
    curve->setData(column(series, nullptr), column(series, &Estimate::value));
    curve->setPen(penOf(series.mark, colour));
    if (series.mark == Mark::Ring) {
        curve->setLineStyle(QCPCurve::lsNone);
        curve->setScatterStyle({QCPScatterStyle::ssCircle, QPen(colour, 1.5), Qt::NoBrush,
                                diameterOf(Mark::Ring, plot)});
    } else if (series.mark == Mark::Dots || series.points.size() == 1) {
        curve->setLineStyle(QCPCurve::lsNone);
        curve->setScatterStyle({QCPScatterStyle::ssDisc, colour, diameterOf(Mark::Dots, plot)});
    }
}

QCPBars* addBars(QCustomPlot& plot, const Series& series, const QColor& colour, QCPBars* below) {
    auto* bars = new QCPBars(plot.yAxis, plot.xAxis);
    bars->setData(column(series, &Estimate::value), column(series, nullptr));
    bars->setBrush(colour);
    bars->setWidth(0.65);
    bars->setStackingGap(0);
    bars->moveAbove(below);
    return bars;
}

void addSeries(QCustomPlot& plot, const Chart& chart, const Theme& theme, Markers markers) {
    const std::set<const Series*> marked = markedSeries(chart, markers);
    const bool drawsTogether = isCrowded(chart);
    std::vector<const Series*> together;
    QCPBars* stack = nullptr;
    for (const Series& series : chart.series) {
        if (series.dense || series.mark == Mark::Wires || series.mark == Mark::Nodes ||
            (series.mark == Mark::Dots && marked.contains(&series))) {
            continue;
        }
        const QColor colour = theme.seriesColour(series.colour);
        if (series.mark == Mark::Line || series.mark == Mark::Forecast) {
            addBand(plot, series, colour, chart.x.isLinked && chart.series.size() > 4);
        }
        if (series.mark == Mark::Bars) {
            stack = addBars(plot, series, colour, stack);
            // In greyscale, only the gap may part two pieces of a bar.
            stack->setPen(chart.series.size() > 1 ? QPen(theme.page, 0.5) : QPen(Qt::NoPen));
        } else if (drawsTogether) {
            together.push_back(&series);
        } else if (series.mark == Mark::Boxes ||
                   (series.mark == Mark::Ring && series.colour == badColour)) {
            addMarks(plot, {&series}, theme);
        } else {
            addCurve(plot, series, colour);
        }
    }
    if (drawsTogether) {
        addMarks(plot, std::move(together), theme);
    }
    if (!marked.empty()) {
        addMarkers(plot, {marked.begin(), marked.end()}, theme);
    }
}

/// How far along its axis a value lies, from 0 to 1.
double shareOf(const QCPAxis& axis, double value) {
    const QCPRange range = axis.range();
    return axis.scaleType() == QCPAxis::stLinear
               ? (value - range.lower) / range.size()
               : std::log(value / range.lower) / std::log(range.upper / range.lower);
}

/// Whether the data near `x` leaves more room above it than below.
bool isClearerAbove(const QCustomPlot& plot, const Chart& chart, double x) {
    const ChartPoint* nearest = nullptr;
    for (const Series& series : chart.series) {
        for (const ChartPoint& point : series.points) {
            if (nearest == nullptr || std::abs(point.x - x) < std::abs(nearest->x - x)) {
                nearest = &point;
            }
        }
    }
    return nearest == nullptr || plot.yAxis->rangeReversed() ||
           shareOf(*plot.yAxis, nearest->y.value) < 0.5;
}

/// Along the line, at the end that the data leaves free and on the side away from other limits.
void placeUprightLabel(QCPItemText& label, const QCustomPlot& plot, const Chart& chart,
                       const Limit& limit) {
    const double share = shareOf(*plot.xAxis, limit.value);
    const bool atTop = isClearerAbove(plot, chart, limit.value);
    label.position->setTypeY(QCPItemPosition::ptAxisRectRatio);
    label.position->setCoords(std::min(limit.value, plot.xAxis->range().upper), atTop ? 0 : 1);
    if (share > 1) {
        label.setText(label.text() + QStringLiteral(" →"));
        label.setPositionAlignment(Qt::AlignRight | (atTop ? Qt::AlignTop : Qt::AlignBottom));
        return;
    }
    const bool crowdedOnRight = std::ranges::any_of(chart.limits, [&](const Limit& other) {
        return other.onX && other.value > limit.value &&
               shareOf(*plot.xAxis, other.value) < share + 0.15;
    });
    // The plot's margins have room for it.
    label.setClipToAxisRect(false);
    if (!chart.y.categories.empty()) {
        // Bars leave no end free, so it goes above them all.
        const bool isAlone = chart.limits.size() == 1;
        const Qt::Alignment side = crowdedOnRight ? Qt::AlignRight : Qt::AlignLeft;
        label.setPositionAlignment(Qt::AlignBottom | (isAlone ? Qt::AlignHCenter : side));
        return;
    }
    label.setRotation(-90);
    label.setPadding({2, 2, 2, 2});
    label.setPositionAlignment((atTop ? Qt::AlignRight : Qt::AlignLeft) |
                               (crowdedOnRight ? Qt::AlignBottom : Qt::AlignTop));
}

void addLimit(QCustomPlot& plot, const Chart& chart, const Limit& limit, const Theme& theme) {
    const QColor colour = limit.soft ? theme.warning : theme.bad;
    auto* line = new QCPItemStraightLine(&plot);
    line->point1->setCoords(limit.onX ? QPointF(limit.value, 1) : QPointF(1, limit.value));
    line->point2->setCoords(limit.onX ? QPointF(limit.value, 2) : QPointF(2, limit.value));
    line->setPen(QPen(colour, 1, Qt::DashLine));
    // Over bars, which would hide it.
    if (!chart.y.categories.empty()) {
        line->setLayer(QStringLiteral("axes"));
    }

    auto* label = new QCPItemText(&plot);
    QFont font = chartFont();
    font.setPixelSize(10);
    label->setFont(font);
    label->setColor(colour);
    label->setPadding({2, 0, 2, 1});
    label->setText(shown(limit.label));
    if (limit.onX) {
        placeUprightLabel(*label, plot, chart, limit);
        // Zooming must not leave the label outside the plot without its line.
        QObject::connect(plot.xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), label,
                         [label] { label->setClipToAxisRect(true); });
        // It may cross a level limit, or a bar.
        QColor backing = theme.page;
        backing.setAlpha(chart.y.categories.empty() ? 170 : 230);
        label->setBrush(backing);
        if (!chart.y.categories.empty()) {
            label->setLayer(QStringLiteral("axes"));
        }
    } else {
        label->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
        const bool crowdedOnLeft = std::ranges::any_of(chart.limits, [&](const Limit& other) {
            return other.onX && shareOf(*plot.xAxis, other.value) < 0.4;
        });
        label->position->setCoords(crowdedOnLeft ? 1 : 0, limit.value);
        label->setPositionAlignment((crowdedOnLeft ? Qt::AlignRight : Qt::AlignLeft) |
                                    (limit.isFloor ? Qt::AlignTop : Qt::AlignBottom));
    }
}

bool holdsLines(const Chart& chart) {
    return std::ranges::count(chart.series, Mark::Line, &Series::mark) > 0;
}

/// Under a limit, a line that leaves the plot speaks for itself, and the limit's label needs the
/// room.
bool hasValuesAbove(const Chart& chart, double top) {
    const auto isAbove = [top](const ChartPoint& point) { return point.y.value > top; };
    return std::ranges::all_of(chart.limits,
                               [](const Limit& limit) { return limit.onX || limit.isFloor; }) &&
           std::ranges::any_of(chart.series, [&isAbove](const Series& series) {
               return std::ranges::any_of(series.points, isAbove);
           });
}

} // namespace

void fillPlot(QCustomPlot& plot, const Chart& chart, const Theme& theme, const Look& look) {
    // The plot's own legend is never shown, and keeping it costs the square of its entries or more.
    plot.setAutoAddPlottableToLegend(false);
    plot.clearPlottables();
    plot.clearItems();
    plot.setBackground(theme.page);
    if (!look.isFigure) {
        setTitle(plot, shown(chart.title), theme);
    }
    const bool hasLabelsAbove = !chart.y.categories.empty() && !chart.limits.empty();
    plot.axisRect()->setMinimumMargins({4, hasLabelsAbove ? 15 : 8, 14, 4});
    setUpAxis(*plot.xAxis, chart.x, rangeOfX(chart), theme, look);
    setUpAxis(*plot.yAxis, chart.y, rangeOfY(chart), theme, look);
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
        axis->setVisible(!chart.isDiagram);
    }
    if (chart.isDiagram) {
        addDiagram(plot, chart, theme);
    }
    // Limits first, so that their labels never cover data.
    for (const Limit& limit : chart.limits) {
        addLimit(plot, chart, limit, theme);
    }
    addDenseLines(plot, chart, theme);
    addSeries(plot, chart, theme, look.markers);
}

void zoomPlot(QCustomPlot& plot, const Zoom& zoom) {
    for (const auto& [axis, span] : {std::pair{plot.xAxis, zoom.x}, {plot.yAxis, zoom.y}}) {
        if (span) {
            axis->setRange(span->low, span->high);
        }
    }
}

void addRemark(QCustomPlot& plot, const Chart& chart, const Zoom& zoom, const Theme& theme) {
    if (zoom.empty() && !hasValuesAbove(chart, plot.yAxis->range().upper)) {
        return;
    }
    auto* label = new QCPItemText(&plot);
    label->setText(shown(zoom.empty() ? phrase("↑ Higher values are cut off") : phrase("Zoomed")));
    label->setFont(uiFont(10));
    label->setColor(zoom.empty() ? theme.muted : theme.accent);
    label->setBrush(theme.page);
    label->setPadding({3, 0, 1, 1});
    label->setLayer(QStringLiteral("axes"));
    label->position->setType(QCPItemPosition::ptAxisRectRatio);
    label->position->setCoords(1, 0);
    label->setPositionAlignment(Qt::AlignRight | Qt::AlignTop);
}

void paintChart(QPainter& painter, const QRect& box, const Chart& chart, const Theme& theme,
                const Look& look) {
    QCustomPlot plot;
    plot.setAntialiasedElements(QCP::aeAll);
    fillPlot(plot, chart, theme, look);
    zoomPlot(plot, chart.zoom);
    // A line is seen to leave a figure, but a dot would go missing without a word.
    if (!look.isFigure || (chart.zoom.empty() && !holdsLines(chart))) {
        addRemark(plot, chart, chart.zoom, theme);
    }
    if (chart.selection) {
        addSelection(plot, chart, *chart.selection, theme);
    }
    QPicture picture;
    QCPPainter recorder(&picture);
    recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching |
                      QCPPainter::pmNonCosmetic);
    plot.toPainter(&recorder, box.width(), box.height());
    recorder.end();
    // A picture is replayed at the ratio of the device's resolution to the screen's; undo that.
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(1.0 * picture.logicalDpiX() / painter.device()->logicalDpiX(),
                  1.0 * picture.logicalDpiY() / painter.device()->logicalDpiY());
    painter.drawPicture(0, 0, picture);
    painter.restore();
}

} // namespace loadline
