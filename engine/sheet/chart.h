#pragma once

#include "engine/core/estimate.h"

#include <memory>
#include <optional>
#include <vector>

namespace loadline {

enum class Scale { Linear, PowersOfTwo, Logarithmic };

struct Axis {
    /// With its unit.
    Text label;
    Scale scale = Scale::Linear;
    /// If given, the axis lists these from the top, and a point's `y` is an index into them.
    std::vector<Text> categories;
    /// Whether a linear y axis starts at zero, and not just below the data.
    bool fromZero = true;
    /// For read-outs that need other than three significant figures.
    std::optional<int> decimals;
    /// The linked x axes of a section zoom together.
    bool isLinked = false;
    /// Values above it run off the chart.
    std::optional<double> ceiling;

    bool operator==(const Axis&) const = default;
};

struct ChartPoint {
    double x = 0;
    /// Lines draw the range as a band.
    Estimate y;
    /// A key, such as the batch size, ties the point to a table row and to other charts.
    std::optional<double> key;
    /// For its read-out. A diagram also draws it, where there is room.
    Text label;
    /// Of a box, which starts at `x`.
    double width = 0;

    bool operator==(const ChartPoint&) const = default;
};

/// A `Forecast` is dashed and has a band. `Wires` join each pair of points, and `Nodes` are large,
/// labelled dots. `Boxes` lie anywhere in the rows of a list, as in a timeline or a map.
enum class Mark { Line, FaintLine, DashedLine, Forecast, Dots, Ring, Bars, Wires, Nodes, Boxes };

/// The colour of marks that belong to no series, such as the ring on the choice.
inline constexpr int inkColour = -1;
inline constexpr int mutedColour = -2;
inline constexpr int goodColour = -3;
inline constexpr int warningColour = -4;
inline constexpr int badColour = -5;

class DenseLine;

struct Series {
    /// Series without a name stay out of the legend.
    Text name;
    Mark mark = Mark::Line;
    /// An index into the theme's palette. One thing keeps one index in every chart.
    int colour = 0;
    std::vector<ChartPoint> points;
    /// The whole of a line that `points` only outlines.
    std::shared_ptr<const DenseLine> dense;

    bool operator==(const Series&) const = default;
};

/// A labelled line that must not be crossed.
struct Limit {
    Text label;
    double value = 0;
    bool onX = false;
    /// An estimate that a run may just pass, unlike a deadline or a cap.
    bool soft = false;
    /// The data belongs above it, so its label goes below.
    bool isFloor = false;

    bool operator==(const Limit&) const = default;
};

/// A stretch of an axis, in the units of its chart's points.
struct AxisSpan {
    double low = 0;
    double high = 0;

    bool operator==(const AxisSpan&) const = default;
};

/// The part of a chart that is in view. An axis without a span shows all of its data.
struct Zoom {
    std::optional<AxisSpan> x;
    std::optional<AxisSpan> y;

    bool empty() const { return !x && !y; }
    bool operator==(const Zoom&) const = default;
};

struct Chart {
    /// The key is unique in its section, and is the same after an edit and in every language.
    std::string key;
    Text title;
    Axis x;
    Axis y;
    /// Bars are stacked in this order.
    std::vector<Series> series;
    std::vector<Limit> limits;
    /// What the points' keys are, if they are not `x`.
    Text keyLabel;
    /// Left out of a report on the whole project, to keep it short.
    bool detail = false;
    /// A drawing, without axes.
    bool isDiagram = false;
    /// The main chart of its page.
    bool isTall = false;
    /// `applyView` sets the zoom, and the key of the selected points.
    Zoom zoom;
    std::optional<double> selection;
};

/// Whether two charts draw the same, zoom and selection aside.
bool haveSameContent(const Chart& one, const Chart& other);

inline Estimate exactly(double value) {
    return {value, value, value};
}

} // namespace loadline
