#pragma once

#include <map>
#include <optional>
#include <string>

namespace loadline {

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

    bool operator==(const Zoom&) const = default;
};

/// What a reader is looking at on a sheet. It is no part of the project or of its undo history.
/// The default shows everything, unzoomed, as a report or the terminal does.
struct View {
    /// The key of the open section. Without one, all sections are in view. A key that the sheet
    /// lacks, or an empty one, means its first section.
    std::optional<std::string> section;
    /// The key of the selected row and points, by the key of their section.
    std::map<std::string, double> selections;
    /// The zoomed charts, by the key of their section and then by their own.
    std::map<std::string, std::map<std::string, Zoom>> zooms;

    bool operator==(const View&) const = default;
};

} // namespace loadline
