#include "widgets/charts/figure.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "widgets/charts/axis_range.h"
#include "widgets/charts/plot.h"
#include "widgets/charts/svg.h"
#include "widgets/labels.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace loadline {
namespace {

constexpr double pointsPerInch = 72;
constexpr double margin = 2;
constexpr int titleFlags = Qt::AlignLeft | Qt::TextWordWrap;

QFont titleFont() {
    return uiFont(12, QFont::DemiBold);
}

Markers markersOf(const FigureStyle& style) {
    return style.hasMarkers ? Markers::OnAll : Markers::WhereColoursRepeat;
}

/// Whether any point of the series, or for a line any piece of it, may lie within the zoom.
bool isInView(const Series& series, const Zoom& zoom) {
    const auto overlaps = [](const std::optional<AxisSpan>& span, double one, double other) {
        return !span || (std::max(one, other) >= span->low && std::min(one, other) <= span->high);
    };
    if (series.mark == Mark::Bars || series.mark == Mark::Boxes) {
        return true;
    }
    const bool isJoined = !holds(std::array{Mark::Dots, Mark::Ring, Mark::Nodes}, series.mark);
    // The ring on a fault is drawn at the plot's edge if need be.
    const bool isFault = series.mark == Mark::Ring && series.colour == badColour;
    for (std::size_t i = 0; i < series.points.size(); ++i) {
        const ChartPoint& to = series.points[i];
        const ChartPoint& from = series.points[isJoined && i > 0 ? i - 1 : i];
        if (overlaps(zoom.x, from.x, to.x) && (isFault || overlaps(zoom.y, from.y.low, to.y.high) ||
                                               overlaps(zoom.y, from.y.value, to.y.value))) {
            return true;
        }
    }
    return false;
}

/// The parts of a figure, in the pixels of a plot on the page. Scaling these sets the font's size.
class Arrangement {
public:
    Arrangement(const Chart& chart, const FigureStyle& style)
        : m_chart(chart),
          m_style(style),
          m_size(style.inches * pointsPerInch * chartFont().pixelSize() / style.fontPoints) {
        const double width = m_size.width() - 2 * margin;
        m_title = {margin, margin, width, 0};
        if (style.hasTitle && !chart.title.empty()) {
            m_title.setHeight(QFontMetricsF(titleFont())
                                  .boundingRect(m_title, titleFlags, shown(chart.title))
                                  .height());
        }
        if (style.hasLegend) {
            // The others lose only their names, as the markers depend on what the chart holds.
            std::vector<Chart> listed{chart};
            for (Series& series : listed.front().series) {
                if (!isInView(series, chart.zoom)) {
                    series.name = {};
                    series.points.clear();
                }
            }
            m_legend = Legend(listed, markersOf(style));
        }
        const double keyHeight = m_legend.heightAt(width);
        m_key = {margin, m_size.height() - margin - keyHeight, width, keyHeight};
        m_plot =
            QRectF(QPointF(0, m_title.bottom()), QPointF(m_size.width(), m_key.top())).toRect();
    }

    /// What the title and the legend take.
    double textHeight() const { return m_title.height() + m_key.height(); }

    bool leavesRoom() const {
        const QFontMetrics metrics(chartFont());
        const int rows = countOf(m_chart.y.categories);
        return m_plot.width() >= std::max(160, metrics.horizontalAdvance(shown(m_chart.x.label))) &&
               m_plot.height() >=
                   std::max({100, 50 + 11 * rows,
                             metrics.horizontalAdvance(shown(m_chart.y.label)) + 30});
    }

    /// Fills a surface of this size, in the painter's units.
    void paint(QPainter& painter, const QSizeF& surface) const {
        const Theme& theme = m_style.isDark ? darkTheme() : lightTheme();
        painter.fillRect(QRectF({}, surface), theme.page);
        painter.setRenderHint(QPainter::Antialiasing);
        const double scale = surface.width() / m_size.width();
        painter.scale(scale, scale);
        paintChart(painter, m_plot, m_chart, theme,
                   {markersOf(m_style), true, std::min(widestCategory, m_plot.width() * 9 / 20)});
        if (m_title.height() > 0) {
            painter.setFont(titleFont());
            painter.setPen(theme.text);
            painter.drawText(m_title, titleFlags | Qt::TextDontClip, shown(m_chart.title));
        }
        m_legend.paint(painter, m_key, theme, theme.text);
    }

private:
    const Chart& m_chart;
    FigureStyle m_style;
    QSizeF m_size;
    Legend m_legend;
    QRectF m_title;
    QRect m_plot;
    QRectF m_key;
};

QByteArray pdfOf(const Chart& chart, FigureStyle style) {
    constexpr int resolution = 96;
    // Qt's pages are a whole number of points wide and high.
    const QSize points = (style.inches * pointsPerInch).toSize();
    style.inches = QSizeF(points) / pointsPerInch;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(shown(chart.title));
    writer.setCreator(QStringLiteral("Loadline"));
    writer.setResolution(resolution);
    writer.setPageLayout({QPageSize(points, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    Arrangement(chart, style).paint(painter, style.inches * resolution);
    painter.end();
    return buffer.data();
}

Result<QByteArray> pngOf(const Chart& chart, const FigureStyle& style) {
    constexpr double mostPixels = 1e8;
    if (const QSizeF size = style.inches * style.dpi; size.width() * size.height() > mostPixels) {
        return failure(errorAt({}, phrase("A PNG can have at most %1 pixels.", grouped(mostPixels)),
                               phrase("Lower the resolution, or save a PDF or an SVG.")));
    }
    QBuffer buffer;
    imageOf(chart, style).save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

const std::vector<FigureSize>& figureSizes() {
    static const std::vector<FigureSize> sizes{
        {"one-column", phrase("One column of a paper"), {3.25, 2.5}, 7},
        {"two-columns", phrase("Two columns of a paper"), {6.75, 3}, 8},
        {"slide", phrase("A slide"), {12, 6}, 18}};
    return sizes;
}

QStringList seriesNamesOf(const Chart& chart) {
    QStringList names;
    for (const Series& series : chart.series) {
        names.push_back(legendNameOf(series));
    }
    names.removeDuplicates();
    names.removeAll(QString());
    return names;
}

Chart withoutSeries(Chart chart, const QStringList& hidden) {
    std::set<int> gone;
    std::set<int> kept;
    for (const Series& series : chart.series) {
        if (const QString name = legendNameOf(series);
            series.mark == Mark::Line && !name.isEmpty()) {
            (hidden.contains(name) ? gone : kept).insert(series.colour);
        }
    }
    std::erase_if(chart.series, [&](const Series& series) {
        const QString name = legendNameOf(series);
        return name.isEmpty() ? gone.contains(series.colour) && !kept.contains(series.colour)
                              : hidden.contains(name);
    });
    return chart;
}

Result<void> checkFigure(const Chart& chart, const FigureStyle& style) {
    if (std::ranges::none_of(chart.series, [&chart](const Series& series) {
            return series.dense || isInView(series, chart.zoom);
        })) {
        return failure(errorAt({}, phrase("The figure would be empty."),
                               phrase("Show a series, or widen the axis limits.")));
    }
    if (!Arrangement(chart, style).leavesRoom()) {
        return failure(errorAt({}, phrase("The text leaves no room for the plot."),
                               phrase("Make the figure larger or the font smaller.")));
    }
    return {};
}

QImage imageOf(const Chart& chart, const FigureStyle& style) {
    QImage image((style.inches * style.dpi).toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    Arrangement(chart, style).paint(painter, image.size());
    painter.end();
    const int dotsPerMetre = qRound(100 * style.dpi / centimetresPerInch);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QImage roomyImageOf(const Chart& chart) {
    constexpr int screenDpi = 96;
    FigureStyle style{.inches = {6, 6},
                      .fontPoints = chartFont().pixelSize() * pointsPerInch / screenDpi,
                      .dpi = 2 * screenDpi,
                      .hasMarkers = false};
    style.inches.setHeight(
        (std::max(320, heightOf(chart)) + Arrangement(chart, style).textHeight()) / screenDpi);
    return imageOf(chart, style);
}

Result<QByteArray> figureFile(const Chart& chart, const FigureStyle& style, FileType type) {
    return checkFigure(chart, style).and_then([&]() -> Result<QByteArray> {
        if (type == FileType::Png) {
            return pngOf(chart, style);
        }
        if (type == FileType::Pdf) {
            return pdfOf(chart, style);
        }
        const QSizeF points = style.inches * pointsPerInch;
        return svgOf(points, shown(chart.title),
                     [&](QPainter& painter) { Arrangement(chart, style).paint(painter, points); });
    });
}

} // namespace loadline
