#include "widgets/charts/diagram_item.h"

#include "widgets/labels.h"

#include <qcustomplot.h>
#include <set>

namespace loadline {
namespace {

class DiagramItem : public QCPAbstractItem {
public:
    DiagramItem(QCustomPlot& plot, std::vector<Series> series, const Theme& theme)
        : QCPAbstractItem(&plot), m_series(std::move(series)), m_theme(theme) {}

    double selectTest(const QPointF& /*pixel*/, bool /*onlySelectable*/,
                      QVariant* /*details*/) const override {
        return -1;
    }

protected:
    void draw(QCPPainter* painter) override {
        painter->setAntialiasing(true);
        std::vector<QRectF> taken;
        for (const Series& series : m_series) {
            const QColor colour = m_theme.seriesColour(series.colour);
            for (std::size_t i = 0; i < series.points.size(); ++i) {
                const QPointF at = pixelOf(series.points[i]);
                if (series.mark == Mark::Nodes) {
                    painter->setPen(Qt::NoPen);
                    painter->setBrush(colour);
                    painter->drawEllipse(at, radius, radius);
                    taken.emplace_back(at - QPointF(radius, radius),
                                       QSizeF(2 * radius, 2 * radius));
                } else if (series.mark == Mark::Wires && i % 2 == 1) {
                    painter->setPen(QPen(colour, 1));
                    drawWire(*painter, {pixelOf(series.points[i - 1]), at}, taken);
                }
            }
        }
        painter->setFont(uiFont(10));
        std::set<QString> labelled;
        // Later series matter more.
        for (std::size_t index = m_series.size(); index-- > 0;) {
            const Series& series = m_series[index];
            painter->setPen(series.colour == badColour ? m_theme.bad : m_theme.text);
            for (const ChartPoint& point : series.points) {
                if (series.mark != Mark::Wires && labelled.insert(shown(point.label)).second) {
                    drawLabel(*painter, point, series.mark == Mark::Ring, taken);
                }
            }
        }
    }

private:
    static constexpr double radius = 4;

    QPointF pixelOf(const ChartPoint& point) const {
        return {parentPlot()->xAxis->coordToPixel(point.x),
                parentPlot()->yAxis->coordToPixel(point.y.value)};
    }

    static void drawWire(QCPPainter& painter, const QLineF& wire, std::vector<QRectF>& taken) {
        painter.drawLine(wire);
        const int steps = static_cast<int>(std::min(100.0, wire.length() / 8));
        for (int step = 1; step < steps; ++step) {
            taken.emplace_back(wire.pointAt(1.0 * step / steps), QSizeF(0.1, 0.1));
        }
    }

    /// A ringed node's label is always drawn, over its wires if need be.
    void drawLabel(QCPPainter& painter, const ChartPoint& point, bool isRinged,
                   std::vector<QRectF>& taken) const {
        const QString text = shown(point.label);
        const QSizeF size = QFontMetricsF(painter.font()).size(0, text);
        const double away = isRinged ? 2 * radius : radius;
        const double left = -size.width() - away - 1;
        const double right = away + 1;
        const double above = -size.height() - away;
        const std::array offsets{
            QPointF(-size.width() / 2, above),  QPointF(-size.width() / 2, away),
            QPointF(right, -size.height() / 2), QPointF(left, -size.height() / 2),
            QPointF(right, above + 2),          QPointF(right, 2),
            QPointF(left, above + 2),           QPointF(left, 2)};
        const auto* free = std::ranges::find_if(offsets, [&](const QPointF& offset) {
            const QRectF box(pixelOf(point) + offset, size);
            return QRectF(clipRect()).contains(box) &&
                   std::ranges::none_of(
                       taken, [&box](const QRectF& other) { return box.intersects(other); });
        });
        if (free == offsets.end() && !isRinged) {
            return;
        }
        const QRectF box(pixelOf(point) + (free == offsets.end() ? offsets.front() : *free), size);
        if (isRinged) {
            painter.fillRect(box, m_theme.page);
        }
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
        taken.push_back(box.adjusted(-2, 0, 2, 0));
    }

    std::vector<Series> m_series;
    Theme m_theme;
};

} // namespace

void addDiagram(QCustomPlot& plot, const Chart& chart, const Theme& theme) {
    // The plot owns its items.
    new DiagramItem(plot, chart.series, theme);
}

} // namespace loadline
