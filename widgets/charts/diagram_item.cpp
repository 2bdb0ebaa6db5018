#include "widgets/charts/diagram_item.h"

#include "widgets/labels.h"

#include <qcustomplot.h>
#include <set>
#include <unordered_set>

namespace loadline {
namespace {

/// The parts of a picture that labels must keep clear of, filed by the squares that they touch.
class Obstacles {
public:
    explicit Obstacles(const QRect& area)
        : m_area(area),
          m_columns(std::max(0, area.width()) / side + 1),
          m_squares(static_cast<std::size_t>(m_columns) * (std::max(0, area.height()) / side + 1)) {
    }

    void add(const QRectF& box) {
        for (const int square : squaresUnder(box)) {
            m_squares[square].push_back(box);
        }
    }

    bool leaveFree(const QRectF& box) const {
        return m_area.contains(box) && std::ranges::none_of(squaresUnder(box), [&](int square) {
                   return std::ranges::any_of(m_squares[square], [&box](const QRectF& other) {
                       return box.intersects(other);
                   });
               });
    }

private:
    static constexpr int side = 32;

    QVarLengthArray<int, 16> squaresUnder(const QRectF& box) const {
        QVarLengthArray<int, 16> squares;
        const QRectF inside = box.intersected(m_area).translated(-m_area.topLeft());
        const auto square = [](double pixels) { return static_cast<int>(pixels) / side; };
        for (int row = square(inside.top()); !inside.isEmpty() && row <= square(inside.bottom());
             ++row) {
            for (int column = square(inside.left()); column <= square(inside.right()); ++column) {
                squares.push_back(row * m_columns + column);
            }
        }
        return squares;
    }

    QRectF m_area;
    int m_columns;
    std::vector<std::vector<QRectF>> m_squares;
};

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
        const std::vector<Nodes> visible = visibleNodes();
        std::size_t count = 0;
        for (const Nodes& nodes : visible) {
            count += nodes.size();
        }
        const bool isCrowded = count > mostLabels;
        Obstacles taken(clipRect());
        painter->setAntialiasing(true);
        for (std::size_t index = 0; index < m_series.size(); ++index) {
            const Series& series = m_series[index];
            const QColor colour = m_theme.seriesColour(series.colour);
            if (series.mark == Mark::Wires) {
                painter->setPen(QPen(colour, 1));
                drawWires(*painter, series, taken);
            } else if (series.mark == Mark::Nodes) {
                drawNodes(*painter, visible[index], colour, isCrowded, taken);
            }
        }
        painter->setFont(uiFont(10));
        std::set<QString> labelled;
        // Later series matter more.
        for (std::size_t index = m_series.size(); index-- > 0;) {
            const Series& series = m_series[index];
            painter->setPen(series.colour == badColour ? m_theme.bad : m_theme.text);
            // Among many, an even sample gets the chance of a label.
            const std::size_t stride = isCrowded ? 4 * count / mostLabels : 1;
            for (std::size_t i = 0; i < visible[index].size(); i += stride) {
                if (const ChartPoint& point = *visible[index][i];
                    labelled.insert(shown(point.label)).second) {
                    drawLabel(*painter, point, series.mark == Mark::Ring, taken);
                }
            }
        }
    }

private:
    using Nodes = std::vector<const ChartPoint*>;

    static constexpr double radius = 4;
    /// With more nodes than this in view, they are drawn as small squares.
    static constexpr std::size_t mostLabels = 400;
    static constexpr int squareSide = 3;

    /// Returns each series' points that are in view and not hidden by one that matters more.
    std::vector<Nodes> visibleNodes() const {
        std::vector<Nodes> visible(m_series.size());
        const QRectF view = QRectF(clipRect()).adjusted(-radius, -radius, radius, radius);
        std::unordered_set<int> covered;
        for (std::size_t index = m_series.size(); index-- > 0;) {
            const Series& series = m_series[index];
            for (std::size_t i = 0; i < series.points.size() && series.mark != Mark::Wires; ++i) {
                const QPointF at = pixelOf(series.points[i]);
                if (!view.contains(at)) {
                    continue;
                }
                const QPoint cell = ((at - view.topLeft()) / squareSide).toPoint();
                if (series.mark == Mark::Ring || covered.insert(cell.y() << 16 | cell.x()).second) {
                    visible[index].push_back(&series.points[i]);
                }
            }
        }
        return visible;
    }

    void drawNodes(QCPPainter& painter, const Nodes& nodes, const QColor& colour, bool isCrowded,
                   Obstacles& taken) const {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        const double reach = isCrowded ? squareSide / 2.0 : radius;
        for (const ChartPoint* node : nodes) {
            const QRectF box(pixelOf(*node) - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
            if (isCrowded) {
                painter.fillRect(box.toRect(), colour);
            } else {
                painter.drawEllipse(box);
            }
            taken.add(box);
        }
    }

    QPointF pixelOf(const ChartPoint& point) const {
        return {parentPlot()->xAxis->coordToPixel(point.x),
                parentPlot()->yAxis->coordToPixel(point.y.value)};
    }

    void drawWires(QCPPainter& painter, const Series& series, Obstacles& taken) const {
        QList<QLineF> wires;
        for (std::size_t end = 1; end < series.points.size(); end += 2) {
            const QLineF wire(pixelOf(series.points[end - 1]), pixelOf(series.points[end]));
            const QRectF bounds = QRectF(wire.p1(), wire.p2()).normalized();
            // The nodes cover a short wire.
            if (bounds.width() + bounds.height() < 2 ||
                !bounds.adjusted(-1, -1, 1, 1).intersects(clipRect())) {
                continue;
            }
            wires.push_back(wire);
            const int steps = static_cast<int>(std::min(100.0, wire.length() / 8));
            for (int step = 1; step < steps; ++step) {
                taken.add({wire.pointAt(1.0 * step / steps), QSizeF(0.1, 0.1)});
            }
        }
        painter.drawLines(wires);
    }

    /// A ringed node's label is always drawn, over its wires if need be.
    void drawLabel(QCPPainter& painter, const ChartPoint& point, bool isRinged,
                   Obstacles& taken) const {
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
            return taken.leaveFree({pixelOf(point) + offset, size});
        });
        if (free == offsets.end() && !isRinged) {
            return;
        }
        const QRectF box(pixelOf(point) + (free == offsets.end() ? offsets.front() : *free), size);
        if (isRinged) {
            painter.fillRect(box, m_theme.page);
        }
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
        taken.add(box.adjusted(-2, 0, 2, 0));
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
