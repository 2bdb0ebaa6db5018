#pragma once

#include "engine/core/shared_numbers.h"
#include "engine/sheet/chart.h"

namespace loadline {

/// A line of more points than a screen has columns, which can be thinned quickly at any zoom.
class DenseLine {
public:
    /// All finite, and `x` never falls.
    DenseLine(SharedNumbers x, SharedNumbers y);

    /// The lowest and the highest point between each edge and the next, so that no spike is lost,
    /// and the nearest point beyond either end.
    std::vector<std::pair<double, double>> thinned(std::span<const double> edges) const;

    /// The values of all points in this span of x.
    std::span<const double> valuesWithin(const AxisSpan& span) const;

private:
    struct Block {
        double lastX = 0;
        double low = 0;
        double high = 0;
    };

    /// The extremes from the point `index`, which it advances, up to `right`.
    Block column(std::size_t& index, double left, double right) const;

    SharedNumbers m_x;
    SharedNumbers m_y;
    /// Blocks of 16, 64, 256… points.
    std::vector<std::vector<Block>> m_levels;
};

/// A series of these points. If they are many, its own are a few hundred that outline them. A line
/// among many is dense however short, as that is quicker to draw.
Series lineThrough(Series series, const SharedNumbers& x, const SharedNumbers& y,
                   bool isAmongMany = false);

} // namespace loadline
