#include "widgets/charts/dense_lines.h"

#include "engine/core/parallel.h"
#include "engine/sheet/dense_line.h"

#include <qcustomplot.h>

namespace loadline {
namespace {

/// An axis as plain numbers, for the inner loops and other threads.
class Ruler {
public:
    Ruler(const QCPAxis& axis, double pixels)
        : m_isLinear(axis.scaleType() == QCPAxis::stLinear),
          m_start(straight(axis.range().lower)),
          m_scale(pixels / (straight(axis.range().upper) - m_start)) {}

    /// Kept within reach of an `int`, however far the user zooms.
    double pixelOf(double value) const {
        return std::clamp((straight(value) - m_start) * m_scale, -1e7, 1e7);
    }
    double valueAt(double pixel) const {
        const double along = m_start + pixel / m_scale;
        return m_isLinear ? along : std::exp(along);
    }

private:
    double straight(double value) const {
        return m_isLinear ? value : std::log(std::max(value, 1e-300));
    }

    bool m_isLinear;
    double m_start;
    double m_scale;
};

/// Draws lines as one upright stroke in each column of pixels, many times faster than `QPainter`.
class ColumnCanvas {
public:
    explicit ColumnCanvas(QSize size)
        : m_columns(size.transposed(), QImage::Format_ARGB32_Premultiplied) {
        m_columns.fill(Qt::transparent);
    }

    void draw(const QPolygonF& line, const QColor& colour) {
        const int width = m_columns.height();
        m_tops.assign(width, 1e9);
        m_bottoms.assign(width, -1e9);
        for (qsizetype i = 1; i < line.size(); ++i) {
            addSegment(line[i - 1], line[i], width);
        }
        const QRgb pixel = qPremultiply(colour.rgba());
        const int height = m_columns.width();
        for (int column = 0; column < width; ++column) {
            const int top = std::max(0, static_cast<int>(m_tops[column] - 0.3));
            const int bottom = std::min(height - 1, static_cast<int>(m_bottoms[column] + 0.3));
            if (top <= bottom) {
                std::fill_n(reinterpret_cast<QRgb*>(m_columns.scanLine(column)) + top,
                            bottom - top + 1, pixel);
            }
        }
    }

    QImage image() const { return m_columns.transformed(QTransform(0, 1, 1, 0, 0, 0)); }

private:
    void addSegment(const QPointF& from, const QPointF& to, int width) {
        const double run = to.x() - from.x();
        const double slope = run > 0 ? (to.y() - from.y()) / run : 0;
        const int last = std::min(width - 1, static_cast<int>(std::floor(to.x())));
        for (int column = std::max(0, static_cast<int>(from.x())); column <= last; ++column) {
            const double one = from.y() + slope * std::max(0.0, column - from.x());
            const double other = to.y() - slope * std::max(0.0, to.x() - column - 1);
            m_tops[column] = std::min({m_tops[column], one, other});
            m_bottoms[column] = std::max({m_bottoms[column], one, other});
        }
    }

    /// On its side, so that a stroke is one run of memory.
    QImage m_columns;
    std::vector<double> m_tops;
    std::vector<double> m_bottoms;
};

class DenseLines : public QCPAbstractItem {
public:
    DenseLines(QCustomPlot& plot,
               std::vector<std::pair<std::shared_ptr<const DenseLine>, QPen>> lines)
        : QCPAbstractItem(&plot), m_lines(std::move(lines)) {}

    double selectTest(const QPointF& /*pos*/, bool /*onlySelectable*/,
                      QVariant* /*details*/) const override {
        return -1;
    }

protected:
    void draw(QCPPainter* painter) override {
        const QRect box = clipAxisRect()->rect();
        const bool isPrint = painter->modes().testFlag(QCPPainter::pmVectorized);
        // On paper, more lines are worth the time that keeping them as vectors takes.
        const bool isMany = m_lines.size() > (isPrint ? 48 : 12);
        const double ratio = isPrint ? 2 : parentPlot()->bufferDevicePixelRatio();
        const QSize size = isMany ? box.size() * ratio : box.size();
        if (size.isEmpty()) {
            return;
        }
        const std::vector<QPolygonF> lines = thinned(size);
        if (isMany) {
            ColumnCanvas canvas(size);
            for (std::size_t i = 0; i < lines.size(); ++i) {
                canvas.draw(lines[i], m_lines[i].second.color());
            }
            painter->drawImage(box, canvas.image());
            return;
        }
        for (std::size_t i = 0; i < lines.size(); ++i) {
            // A wider pen would take seconds over a line that zigzags in every column.
            QPen pen = m_lines[i].second;
            pen.setWidthF(isPrint ? 0.75 * pen.widthF() : 0);
            painter->setPen(pen);
            painter->drawPolyline(lines[i].translated(box.topLeft()));
        }
    }

private:
    std::vector<QPolygonF> thinned(QSize size) const {
        const Ruler across(*parentPlot()->xAxis, size.width());
        const Ruler up(*parentPlot()->yAxis, size.height());
        std::vector<double> edges;
        for (int edge = 0; edge <= size.width(); ++edge) {
            edges.push_back(across.valueAt(edge));
        }
        std::vector<QPolygonF> lines(m_lines.size());
        forEachInParallel(static_cast<int>(lines.size()), 0, [&](int index, int) {
            const std::vector<std::pair<double, double>> points =
                m_lines[index].first->thinned(edges);
            lines[index].resize(std::ssize(points));
            std::ranges::transform(points, lines[index].begin(), [&](const auto& point) {
                return QPointF(across.pixelOf(point.first),
                               size.height() - up.pixelOf(point.second));
            });
        });
        return lines;
    }

    std::vector<std::pair<std::shared_ptr<const DenseLine>, QPen>> m_lines;
};

} // namespace

QPen penOf(Mark mark, QColor colour) {
    colour.setAlpha(mark == Mark::FaintLine ? 60 : 255);
    return {colour, mark == Mark::FaintLine ? 1 : 1.6,
            mark == Mark::DashedLine || mark == Mark::Forecast ? Qt::DotLine : Qt::SolidLine};
}

void addDenseLines(QCustomPlot& plot, const Chart& chart, const Theme& theme) {
    std::vector<std::pair<std::shared_ptr<const DenseLine>, QPen>> lines;
    for (const Series& series : chart.series) {
        if (series.dense) {
            lines.emplace_back(series.dense, penOf(series.mark, theme.seriesColour(series.colour)));
        }
    }
    if (!lines.empty()) {
        new DenseLines(plot, std::move(lines));
    }
}

} // namespace loadline
