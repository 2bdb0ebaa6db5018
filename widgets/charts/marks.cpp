#include "widgets/charts/marks.h"

#include "engine/sheet/dense_line.h"
#include "widgets/charts/dense_lines.h"
#include "widgets/charts/markers.h"

#include <qcustomplot.h>

namespace loadline {
namespace {

constexpr std::size_t fewSeries = 48;
constexpr std::size_t fewDots = 1000;

bool isPrint(const QCPPainter& painter) {
    return painter.modes().testFlag(QCPPainter::pmVectorized);
}

/// A circle that is drawn many times. On a screen it is painted once and then copied.
class Circle {
public:
    Circle(double diameter, QPen pen, const QBrush& brush)
        : m_radius(diameter / 2), m_pen(std::move(pen)), m_brush(brush) {}

    /// Centres that are out of view, or in a pixel that already has a circle, are left out.
    void draw(QCPPainter& painter, const QPolygonF& centres, const QRect& clip) {
        const int reach = static_cast<int>(m_radius) + 2;
        const QRectF inView = clip.adjusted(-reach, -reach, reach, reach);
        QSet<QPoint> taken;
        for (const QPointF& centre : centres) {
            if (!inView.contains(centre) || taken.contains(centre.toPoint())) {
                continue;
            }
            taken.insert(centre.toPoint());
            if (isPrint(painter)) {
                paintAt(painter, centre);
            } else {
                painter.drawImage(centre.toPoint() - QPoint(reach, reach),
                                  image(reach, painter.device()->devicePixelRatioF()));
            }
        }
    }

private:
    void paintAt(QPainter& painter, const QPointF& centre) const {
        painter.setPen(m_pen);
        painter.setBrush(m_brush);
        painter.drawEllipse(centre, m_radius, m_radius);
    }

    const QImage& image(int reach, double ratio) {
        if (m_image.isNull()) {
            m_image = QImage(QSize(2 * reach + 1, 2 * reach + 1) * ratio,
                             QImage::Format_ARGB32_Premultiplied);
            m_image.setDevicePixelRatio(ratio);
            m_image.fill(Qt::transparent);
            QPainter painter(&m_image);
            painter.setRenderHint(QPainter::Antialiasing);
            paintAt(painter, {reach + 0.5, reach + 0.5});
        }
        return m_image;
    }

    double m_radius;
    QPen m_pen;
    QBrush m_brush;
    QImage m_image;
};

/// An item that only draws, and that knows where the plot's points lie.
class DrawnItem : public QCPAbstractItem {
public:
    explicit DrawnItem(QCustomPlot& plot) : QCPAbstractItem(&plot) {}

    double selectTest(const QPointF& /*pixel*/, bool /*onlySelectable*/,
                      QVariant* /*details*/) const override {
        return -1;
    }

protected:
    /// The pixel stays within reach of an `int`, however far the user zooms.
    QPointF pixelOf(double x, double y) const {
        return {std::clamp(mParentPlot->xAxis->coordToPixel(x), -1e7, 1e7),
                std::clamp(mParentPlot->yAxis->coordToPixel(y), -1e7, 1e7)};
    }
};

class Marks : public DrawnItem {
public:
    Marks(QCustomPlot& plot, std::vector<const Series*> series, const Theme& theme)
        : DrawnItem(plot), m_series(std::move(series)), m_theme(theme) {}

protected:
    void draw(QCPPainter* painter) override {
        std::map<std::pair<Mark, QRgb>, Circle> circles;
        for (const Series* series : m_series) {
            const QColor colour = m_theme.seriesColour(series->colour);
            const Mark mark = series->mark;
            if (mark == Mark::Boxes) {
                drawBoxes(*painter, *series, colour);
            } else if (mark == Mark::Ring || mark == Mark::Dots || series->points.size() == 1) {
                const bool isRing = mark == Mark::Ring;
                circles
                    .try_emplace({mark, colour.rgb()}, diameterOf(mark, *mParentPlot),
                                 QPen(colour, isRing ? 1.5 : 1), isRing ? QBrush() : QBrush(colour))
                    .first->second.draw(*painter, pixelsOf(*series), clipRect());
            } else {
                drawLine(*painter, *series, colour);
            }
        }
    }

private:
    /// Points that are not finite are left out, as are those within a pixel of the one before.
    QPolygonF pixelsOf(const Series& series) const {
        QPolygonF pixels;
        pixels.reserve(std::ssize(series.points));
        // The ring on a fault stays at the edge when its point is above the plot.
        const bool isFault = series.mark == Mark::Ring && series.colour == badColour &&
                             mParentPlot->yAxis->visible() && !mParentPlot->yAxis->rangeReversed();
        QPointF last(-1e9, -1e9);
        for (const ChartPoint& point : series.points) {
            QPointF pixel = pixelOf(point.x, point.y.value);
            if (isFault) {
                pixel.setY(std::max(pixel.y(), clipRect().top() + 7.0));
            }
            if ((pixel - last).manhattanLength() >= 1) {
                pixels.push_back(last = pixel);
            }
        }
        return pixels;
    }

    void drawLine(QCPPainter& painter, const Series& series, const QColor& colour) const {
        QPen pen = penOf(series.mark, colour);
        // Qt draws a pen of one pixel many times faster than a wider one.
        if (m_series.size() > fewSeries) {
            pen.setWidthF(isPrint(painter) ? 0.8 : 0);
        }
        painter.setPen(pen);
        painter.drawPolyline(pixelsOf(series));
    }

    void drawBoxes(QCPPainter& painter, const Series& series, QColor colour) const {
        colour.setAlpha(200);
        painter.setBrush(colour);
        // A dividing line would hide a box that is hardly wider than it.
        const double narrow = mParentPlot->xAxis->range().size() / 150;
        for (const ChartPoint& point : series.points) {
            painter.setPen(point.width > narrow ? QPen(m_theme.page) : QPen(Qt::NoPen));
            painter.drawRect(QRectF(pixelOf(point.x, point.y.value - 0.46),
                                    pixelOf(point.x + point.width, point.y.value + 0.46))
                                 .normalized());
        }
    }

    std::vector<const Series*> m_series;
    Theme m_theme;
};

class Shapes : public DrawnItem {
public:
    Shapes(QCustomPlot& plot, std::vector<const Series*> series, const Theme& theme)
        : DrawnItem(plot), m_series(std::move(series)), m_theme(theme) {}

protected:
    void draw(QCPPainter* painter) override {
        double turn = 0.5;
        for (const Series* series : m_series) {
            const bool isLine = series->mark == Mark::Line;
            const QColor colour = m_theme.seriesColour(series->colour);
            painter->setPen(QPen(colour, isLine ? 1.1 : 0.5));
            painter->setBrush(isLine ? m_theme.page : colour);
            // The lines take turns, so that one's markers do not cover another's.
            const double offset = turn++ / static_cast<double>(m_series.size());
            for (const QPointF& centre : isLine ? spacedAlong(*series, offset) : dotsOf(*series)) {
                if (clipRect().contains(centre.toPoint())) {
                    painter->drawPath(markerOf(series->colour).translated(centre));
                }
            }
        }
    }

private:
    QPolygonF dotsOf(const Series& series) const {
        QPolygonF pixels;
        for (const ChartPoint& point : series.points) {
            if (std::isfinite(point.x) && std::isfinite(point.y.value)) {
                pixels.push_back(pixelOf(point.x, point.y.value));
            }
        }
        return pixels;
    }

    /// A marker stands only on a point that the line really has.
    QPolygonF spacedAlong(const Series& series, double offset) const {
        constexpr int spacing = 56;
        const QPolygonF own = series.dense ? QPolygonF() : dotsOf(series);
        QPolygonF chosen;
        for (int left = clipRect().left(); left < clipRect().right(); left += spacing) {
            const double wanted = left + offset * spacing;
            const QPolygonF points = series.dense ? denseNear(*series.dense, wanted) : own;
            const auto distance = [wanted](const QPointF& at) { return std::abs(at.x() - wanted); };
            if (const auto nearest = std::ranges::min_element(points, {}, distance);
                nearest != points.end() && distance(*nearest) < spacing / 2.0) {
                chosen.push_back(*nearest);
            }
        }
        return chosen;
    }

    QPolygonF denseNear(const DenseLine& line, double pixel) const {
        QPolygonF pixels;
        for (const auto& [x, y] :
             line.thinned(std::array{mParentPlot->xAxis->pixelToCoord(pixel),
                                     mParentPlot->xAxis->pixelToCoord(pixel + 1)})) {
            pixels.push_back(pixelOf(x, y));
        }
        return pixels;
    }

    std::vector<const Series*> m_series;
    Theme m_theme;
};

class Halos : public DrawnItem {
public:
    Halos(QCustomPlot& plot, QPolygonF centres, const QColor& colour)
        : DrawnItem(plot), m_centres(std::move(centres)), m_colour(colour) {}

protected:
    void draw(QCPPainter* painter) override {
        constexpr double diameter = 16;
        QPolygonF pixels;
        for (const QPointF& centre : std::as_const(m_centres)) {
            pixels.push_back(pixelOf(centre.x(), centre.y()));
        }
        QColor fill = m_colour;
        fill.setAlpha(50);
        Circle(diameter, QPen(m_colour), fill).draw(*painter, pixels, clipRect());
    }

private:
    QPolygonF m_centres;
    QColor m_colour;
};

} // namespace

bool isCrowded(const Chart& chart) {
    return chart.series.size() > fewSeries ||
           std::ranges::any_of(chart.series, [](const Series& series) {
               return series.mark == Mark::Dots && series.points.size() > fewDots;
           });
}

void addMarks(QCustomPlot& plot, std::vector<const Series*> series, const Theme& theme) {
    // The plot owns its items.
    new Marks(plot, std::move(series), theme);
}

void addMarkers(QCustomPlot& plot, std::vector<const Series*> series, const Theme& theme) {
    new Shapes(plot, std::move(series), theme);
}

QCPAbstractItem* addSelection(QCustomPlot& plot, const Chart& chart, double key,
                              const Theme& theme) {
    QPolygonF centres;
    for (const Series& series : chart.series) {
        for (const ChartPoint& point : series.points) {
            if (point.key == key) {
                centres.push_back({point.x + point.width / 2, point.y.value});
            }
        }
    }
    auto* halos = new Halos(plot, std::move(centres), theme.accent);
    halos->setLayer(QStringLiteral("overlay"));
    return halos;
}

double diameterOf(Mark mark, const QCustomPlot& plot) {
    if (mark == Mark::Ring) {
        return plot.xAxis->visible() ? 11 : 14;
    }
    return plot.yAxis->rangeReversed() ? 6 : 4;
}

} // namespace loadline
