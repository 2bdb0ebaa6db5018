#include "widgets/charts/markers.h"

#include "widgets/theme.h"

#include <algorithm>
#include <numbers>

namespace loadline {
namespace {

constexpr int paletteSize = std::tuple_size_v<decltype(Theme::series)>;

std::set<int> coloursOf(const Chart& chart, Mark mark) {
    std::set<int> colours;
    for (const Series& series : chart.series) {
        if (series.mark == mark && series.colour >= 0) {
            colours.insert(series.colour);
        }
    }
    return colours;
}

bool needsMarker(int colour, const std::set<int>& colours, Markers markers) {
    constexpr std::size_t mostColours = 16;
    if (colour < 0 || colours.size() < 2 || colours.size() > mostColours) {
        return false;
    }
    return markers == Markers::OnAll || std::ranges::any_of(colours, [colour](int other) {
               return other < colour && other % paletteSize == colour % paletteSize;
           });
}

/// A polygon with its first corner this many degrees from the top. A star has every other corner
/// drawn in to `waist`.
QPainterPath polygon(int corners, double radius, double degrees = 0, double waist = 1) {
    QPolygonF points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = (degrees / 180 + 2.0 * corner / corners) * std::numbers::pi;
        points.push_back(QPointF(std::sin(angle), -std::cos(angle)) * radius *
                         (corner % 2 == 0 ? 1 : waist));
    }
    QPainterPath path;
    path.addPolygon(points);
    path.closeSubpath();
    return path;
}

} // namespace

std::set<const Series*> markedSeries(const Chart& chart, Markers markers) {
    constexpr std::size_t mostDots = 300;
    const std::set<int> lines = coloursOf(chart, Mark::Line);
    const std::set<int> dots = coloursOf(chart, Mark::Dots);
    std::set<const Series*> marked;
    for (const Series& series : chart.series) {
        // Markers on a line would pass for the measured dots that go with it.
        const bool isMarkedLine = series.mark == Mark::Line && !dots.contains(series.colour) &&
                                  needsMarker(series.colour, lines, markers);
        const bool areMarkedDots = series.mark == Mark::Dots && series.points.size() <= mostDots &&
                                   needsMarker(series.colour, dots, markers);
        if (isMarkedLine || areMarkedDots) {
            marked.insert(&series);
        }
    }
    return marked;
}

QPainterPath markerOf(int colour) {
    // The circle comes last, as it could pass for the ring on a choice.
    static const std::array<QPainterPath, paletteSize> shapes{
        polygon(4, 3.4, 45),      polygon(3, 3.7),     polygon(4, 3.6),        polygon(3, 3.7, 180),
        polygon(8, 4.2, 45, 0.4), polygon(3, 3.7, 90), polygon(10, 4, 0, 0.5), polygon(20, 2.7)};
    return shapes.at((colour + colour / paletteSize) % paletteSize);
}

} // namespace loadline
