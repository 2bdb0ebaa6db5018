#include "widgets/charts/chart_view.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/sheet/dense_line.h"
#include "engine/sheet/plain_text.h"
#include "widgets/charts/axis_range.h"
#include "widgets/charts/figure.h"
#include "widgets/charts/marks.h"
#include "widgets/charts/plot.h"
#include "widgets/labels.h"
#include "widgets/save_dialogs.h"

#include <qcustomplot.h>

namespace loadline {
namespace {

AxisSpan spanOf(const QCPAxis& axis) {
    return {axis.range().lower, axis.range().upper};
}

/// An axis is not zoomed if it has come back to the whole, but for rounding.
std::optional<AxisSpan> zoomedSpan(const QCPAxis& axis, const AxisSpan& whole) {
    constexpr double leastPixels = 0.01;
    const AxisSpan span = spanOf(axis);
    const auto differs = [&axis](double one, double other) {
        return std::abs(axis.coordToPixel(one) - axis.coordToPixel(other)) > leastPixels;
    };
    return differs(span.low, whole.low) || differs(span.high, whole.high) ? std::optional(span)
                                                                          : std::nullopt;
}

} // namespace

ChartView::ChartView() : m_plot(new QCustomPlot(this)), m_focusRing(new QFrame(this)) {
    setFocusPolicy(Qt::TabFocus);
    m_focusRing->setProperty("role", "focus");
    m_focusRing->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_focusRing->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    m_plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // A plot of no size has nothing to paint on.
    m_plot->setMinimumSize(gap, gap);
    // The wheel and the context menu belong to the widgets around it.
    m_plot->setAttribute(Qt::WA_NoMousePropagation, false);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setInteractions(QCP::iRangeZoom | QCP::iRangeDrag);
    m_plot->setSelectionRectMode(QCP::srmZoom);
    // All plots of a page are then painted in one pass.
    m_plot->setPlottingHint(QCP::phImmediateRefresh, false);
    m_plot->installEventFilter(this);
    connect(m_plot->xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this] {
        if (isDragging() && m_chart->x.isLinked) {
            emit dragged(spanOf(*m_plot->xAxis));
        }
    });
}

void ChartView::setChart(std::shared_ptr<const Chart> chart, const Zoom& zoom) {
    if (m_pressedAt) {
        m_pressedAt.reset();
        m_plot->selectionRect()->cancel();
    }
    const bool isSame = m_theme != nullptr && haveSameContent(*chart, *m_chart);
    if (isSame && m_theme == &currentTheme() && zoom == m_zoom && isAsGiven()) {
        return;
    }
    // The plot refers to the old chart until it has been filled again.
    const std::shared_ptr<const Chart> old = std::exchange(m_chart, std::move(chart));
    m_zoom = zoom;
    if (!isSame) {
        m_keyRead.reset();
    }
    setAccessibleName(
        shown(Text::join({m_chart->title, m_chart->y.label, m_chart->x.label}, ", ")));
    setFixedHeight(heightOf(*m_chart));
    redraw();
}

void ChartView::redraw() {
    m_theme = &currentTheme();
    fillPlot(*m_plot, *m_chart, *m_theme);
    m_wholeX = spanOf(*m_plot->xAxis);
    m_wholeY = spanOf(*m_plot->yAxis);
    zoomPlot(*m_plot, m_zoom);
    addRemark(*m_plot, *m_chart, m_zoom, *m_theme);
    m_plot->selectionRect()->setPen(QPen(m_theme->accent));
    m_cursor = new QCPItemTracer(m_plot);
    m_cursor->setLayer(QStringLiteral("overlay"));
    m_cursor->setStyle(QCPItemTracer::tsCrosshair);
    m_cursor->setPen(QPen(m_theme->muted, 0, Qt::DotLine));
    m_cursor->setVisible(false);
    markSelection();
    m_plot->replot();
}

void ChartView::markSelection() {
    m_halos = m_selection ? addSelection(*m_plot, *m_chart, *m_selection, *m_theme) : nullptr;
}

void ChartView::setSelection(std::optional<double> key) {
    if (std::exchange(m_selection, key) == key) {
        return;
    }
    if (m_halos) {
        m_plot->removeItem(m_halos);
    }
    markSelection();
    m_cursor->layer()->replot();
}

bool ChartView::isAsGiven() const {
    return spanOf(*m_plot->xAxis) == m_zoom.x.value_or(m_wholeX) &&
           spanOf(*m_plot->yAxis) == m_zoom.y.value_or(m_wholeY);
}

Zoom ChartView::currentZoom() const {
    return {zoomedSpan(*m_plot->xAxis, m_wholeX), zoomedSpan(*m_plot->yAxis, m_wholeY)};
}

void ChartView::followDrag(const AxisSpan& span) {
    if (m_chart->x.isLinked && spanOf(*m_plot->xAxis) != span) {
        m_plot->xAxis->setRange(span.low, span.high);
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    }
}

void ChartView::setCursorKey(std::optional<double> key) {
    const ChartPoint* found = nullptr;
    for (std::size_t i = 0; key && !found && i < m_chart->series.size(); ++i) {
        const std::vector<ChartPoint>& points = m_chart->series[i].points;
        const auto point = std::ranges::find(points, key, &ChartPoint::key);
        found = point == points.end() ? nullptr : &*point;
    }
    if (found) {
        m_cursor->position->setCoords(found->x, found->y.value);
    }
    if (found || m_cursor->visible()) {
        m_cursor->setVisible(found != nullptr);
        m_cursor->layer()->replot();
    }
}

QPointF ChartView::pixelOf(double x, double y) const {
    return {m_plot->xAxis->coordToPixel(x), m_plot->yAxis->coordToPixel(y)};
}

std::vector<ChartPoint> ChartView::densePointsNear(const Series& series, double pixel) const {
    if (!series.dense) {
        return {};
    }
    std::vector<ChartPoint> points;
    const std::array edges{m_plot->xAxis->pixelToCoord(pixel - 1),
                           m_plot->xAxis->pixelToCoord(pixel + 1)};
    for (const auto& [x, y] : series.dense->thinned(edges)) {
        points.push_back({x, exactly(y)});
    }
    return points;
}

ChartView::Hit ChartView::nearest(const QPointF& pixel, bool needsKey) const {
    Hit hit;
    double least = 48;
    std::map<double, double> stacks;
    for (const Series& series : m_chart->series) {
        const std::vector<ChartPoint> near = densePointsNear(series, pixel.x());
        for (const ChartPoint& point : series.dense ? near : series.points) {
            QPointF at = pixelOf(point.x, point.y.value);
            if (series.mark == Mark::Bars) {
                const double start =
                    std::exchange(stacks[point.y.value], stacks[point.y.value] + point.x);
                at.setX(std::clamp(pixel.x(), pixelOf(start, 0).x(),
                                   pixelOf(start + std::max(0.0, point.x), 0).x()));
            }
            if (series.mark == Mark::Boxes) {
                at.setX(std::clamp(pixel.x(), at.x(), pixelOf(point.x + point.width, 0).x()));
            }
            // A dot wins over the line through it, as it says more.
            const double distance =
                QLineF(at, pixel).length() - (series.mark == Mark::Dots ? 3 : 0);
            if (distance < least && series.mark != Mark::Wires && (point.key || !needsKey)) {
                least = distance;
                hit = {&series, point};
            }
        }
    }
    return hit;
}

QString ChartView::readOut(const Hit& hit) const {
    const ChartPoint& point = *hit.point;
    const auto line = [](const Text& label, const Text& value) {
        return phrase("%1: %2", label, value);
    };
    if (m_chart->isDiagram) {
        return shown(Text::join({point.label, hit.series->name}, "\n"));
    }
    const auto format = [this](double y) {
        if (m_chart->y.decimals) {
            return withDecimals(y, *m_chart->y.decimals);
        }
        return compact(y);
    };
    std::vector<Text> lines{hit.series->name, point.label};
    if (!m_chart->keyLabel.empty() && point.key) {
        lines.push_back(line(m_chart->keyLabel, grouped(*point.key)));
    }
    if (hit.series->mark == Mark::Boxes) {
        return shown(Text::join(lines, "\n"));
    }
    lines.push_back(line(m_chart->x.label, m_chart->x.scale == Scale::PowersOfTwo ||
                                                   m_chart->x.isLinked || m_chart->x.decimals == 0
                                               ? grouped(point.x)
                                               : compact(point.x)));
    if (m_chart->y.categories.empty()) {
        lines.push_back(
            line(m_chart->y.label, point.y.low == point.y.high
                                       ? Text(format(point.y.value))
                                       : phrase("%1 (%2–%3)", format(point.y.value),
                                                format(point.y.low), format(point.y.high))));
    } else {
        lines.insert(lines.begin(),
                     m_chart->y.categories.at(static_cast<std::size_t>(point.y.value)));
    }
    return shown(Text::join(lines, "\n"));
}

void ChartView::showHit(const Hit& hit, const QPointF& pixel) {
    emit hovered(hit.point ? hit.point->key : std::nullopt);
    if (!hit.point) {
        QToolTip::hideText();
        return;
    }
    if (hit.series->mark != Mark::Bars && hit.series->mark != Mark::Boxes) {
        m_cursor->position->setCoords(hit.point->x, hit.point->y.value);
        m_cursor->setVisible(true);
        m_cursor->layer()->replot();
    }
    QToolTip::showText(mapToGlobal(pixel.toPoint()),
                       asToolTip(readOut(hit)).replace(u' ', QChar::Nbsp), this);
}

void ChartView::stepReadOut(int along, int across) {
    constexpr int stopsOnDenseLine = 40;
    if (m_chart->series.empty()) {
        return;
    }
    const int count = countOf(m_chart->series);
    m_seriesRead = (m_seriesRead + across + count) % count;
    const Series& series = m_chart->series[m_seriesRead];
    std::vector<ChartPoint> points = series.points;
    for (int stop = 0; series.dense && stop <= stopsOnDenseLine; ++stop) {
        const QRect area = m_plot->axisRect()->rect();
        if (const std::vector<ChartPoint> near =
                densePointsNear(series, area.left() + 1.0 * area.width() * stop / stopsOnDenseLine);
            !near.empty()) {
            points.push_back(near[near.size() / 2]);
        }
    }
    if (points.empty()) {
        return;
    }
    m_pointRead = std::clamp(m_pointRead + along, 0, countOf(points) - 1);
    const ChartPoint& point = points[m_pointRead];
    m_keyRead = point.key;
    const QPointF pixel = pixelOf(point.x, point.y.value);
    showHit({&series, point}, {std::clamp<double>(pixel.x(), 0, width()),
                               std::clamp<double>(pixel.y(), 0, height())});
    setAccessibleDescription(readOut({&series, point}));
}

void ChartView::zoomAndPan(double factor, const QPointF& shift) {
    // Pixels serve linear and logarithmic axes alike.
    const auto change = [factor](QCPAxis& axis, double share) {
        const double low = axis.coordToPixel(axis.range().lower);
        const double high = axis.coordToPixel(axis.range().upper);
        const double middle = (low + high) / 2 + share * std::abs(high - low);
        const double half = factor * (high - low) / 2;
        axis.setRange(axis.pixelToCoord(middle - half), axis.pixelToCoord(middle + half));
    };
    change(*m_plot->xAxis, shift.x());
    change(*m_plot->yAxis, shift.y());
    m_plot->replot();
    emit zoomed(currentZoom());
}

Chart ChartView::chartAsShown() const {
    Chart asShown = *m_chart;
    asShown.zoom = m_zoom;
    asShown.selection = m_selection;
    return asShown;
}

void ChartView::copyImage() const {
    QGuiApplication::clipboard()->setImage(roomyImageOf(chartAsShown()));
}

bool ChartView::event(QEvent* event) {
    if (holds(std::array{QEvent::FocusIn, QEvent::FocusOut, QEvent::Resize}, event->type())) {
        m_focusRing->setGeometry(rect());
        m_focusRing->setVisible(hasFocus());
    }
    if (event->type() == QEvent::FocusIn) {
        emit visited();
    }
    // The release of the button may never come.
    if (event->type() == QEvent::Hide || event->type() == QEvent::WindowDeactivate) {
        endDrag();
    }
    return QWidget::event(event);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    constexpr double zoomStep = 1.5;
    constexpr double panStep = 0.2;
    const int key = event->key();
    const QPoint arrow(static_cast<int>(key == Qt::Key_Right) -
                           static_cast<int>(key == Qt::Key_Left),
                       static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up));
    if (event->matches(QKeySequence::Copy)) {
        copyImage();
    } else if (!arrow.isNull() && event->modifiers().testFlag(Qt::ShiftModifier)) {
        zoomAndPan(1, QPointF(arrow) * panStep);
    } else if (!arrow.isNull()) {
        stepReadOut(arrow.x(), arrow.y());
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomAndPan(key == Qt::Key_Minus ? zoomStep : 1 / zoomStep, {});
    } else if (key == Qt::Key_0) {
        emit zoomed({});
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        emit picked(m_keyRead);
    } else if (key == Qt::Key_Escape && m_selection) {
        emit picked(std::nullopt);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ChartView::endDrag() {
    if (std::exchange(m_pressedAt, std::nullopt)) {
        m_plot->selectionRect()->cancel();
        if (!isAsGiven()) {
            emit zoomed(currentZoom());
        }
        emit dragEnded();
    }
}

bool ChartView::handleMouse(QMouseEvent& mouse) {
    constexpr double mostClickPixels = 3;
    if (mouse.type() == QEvent::MouseMove) {
        if (mouse.buttons() == Qt::NoButton) {
            showHit(nearest(mouse.position()), mouse.position());
        }
        return false;
    }
    if (mouse.button() != Qt::LeftButton) {
        return true;
    }
    if (mouse.type() == QEvent::MouseButtonPress) {
        emit visited();
        m_pressedAt = mouse.position();
        m_selectionBeforeClick = m_selection;
        m_plot->setSelectionRectMode(mouse.modifiers().testFlag(Qt::ShiftModifier) ? QCP::srmNone
                                                                                   : QCP::srmZoom);
        return false;
    }
    if (mouse.type() == QEvent::MouseButtonDblClick) {
        emit picked(m_selectionBeforeClick);
        emit zoomed({});
        return true;
    }
    // The plot zooms as it handles the release, so it goes first.
    static_cast<QObject*>(m_plot)->event(&mouse);
    if (m_pressedAt && (mouse.position() - *m_pressedAt).manhattanLength() <= mostClickPixels) {
        const Hit hit = nearest(mouse.position(), true);
        endDrag();
        emit picked(hit.point ? hit.point->key : std::nullopt);
    } else {
        endDrag();
    }
    return true;
}

bool ChartView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Wheel) {
        // The plain wheel scrolls the page.
        if (isDragging() ||
            !static_cast<QWheelEvent*>(event)->modifiers().testFlag(Qt::ControlModifier)) {
            event->ignore();
            return true;
        }
        watched->event(event);
        emit zoomed(currentZoom());
        return true;
    }
    if (event->type() == QEvent::Leave) {
        emit hovered(std::nullopt);
    }
    auto* mouse = dynamic_cast<QMouseEvent*>(event);
    return (mouse != nullptr && handleMouse(*mouse)) || QWidget::eventFilter(watched, event);
}

void ChartView::contextMenuEvent(QContextMenuEvent* event) {
    const QString title = shown(m_chart->title);
    const QByteArray csv =
        QByteArray::fromStdString(tableCsv(tableOf(*m_chart), ',', translateEnginePhrase));
    QMenu menu;
    menu.addAction(tr("Save Figure…"), this, &ChartView::figureWanted);
    menu.addAction(tr("Save as CSV…"), [&] { saveAs(window(), title, FileType::Csv, csv); });
    menu.addAction(tr("Copy as Image"), this, &ChartView::copyImage);
    menu.addAction(tr("Copy as CSV"),
                   [&] { QGuiApplication::clipboard()->setText(QString::fromUtf8(csv)); });
    menu.addSeparator();
    menu.addAction(tr("Axis Limits…"), this, &ChartView::limitsWanted)
        ->setEnabled(!m_chart->isDiagram);
    const AxisRange whole = wholeRangeOfY(*m_chart);
    menu.addAction(tr("Show Outliers"), this,
                   [this, whole] { emit zoomed({m_zoom.x, AxisSpan{whole.lower, whole.upper}}); })
        ->setEnabled(whole.upper > m_wholeY.high);
    menu.addAction(tr("Reset Zoom"), this, [this] { emit zoomed({}); });
    emit visited();
    menu.exec(event->globalPos());
}

} // namespace loadline
