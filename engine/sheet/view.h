#pragma once

#include "engine/sheet/sheet.h"

namespace loadline {

/// The key of the tab that a page adds for a sheet's assumptions.
inline constexpr const char* assumptionsKey = "assumptions";

/// A zoom, with the axes that it was made on. It is void while an edit gives the chart other units
/// or scales.
struct ChartZoom {
    Zoom zoom;
    std::string axes;

    bool operator==(const ChartZoom&) const = default;
};

/// What a reader is looking at on a sheet. It is no part of the project or of its undo history.
/// The default shows everything, unzoomed, as a report or the terminal does.
struct View {
    /// The key of the open section. Without one, all sections are in view. A key that the sheet
    /// lacks, or an empty one, means its first section.
    std::optional<std::string> section;
    /// The selections and the zooms hold only for the sheet of this item.
    ItemId item;
    /// The key of the selected row and points, by the key of their section.
    std::map<std::string, double> selections;
    /// The zoomed charts, by the key of their section and then by their own.
    std::map<std::string, std::map<std::string, ChartZoom>> zooms;

    std::optional<double> selectionIn(const Section& shown) const;
    void select(const Section& shown, std::optional<double> key);

    Zoom zoomOf(const Section& shown, const Chart& chart) const;
    /// The charts whose x axes are linked with this one's follow it. An empty zoom resets them all.
    void setZoom(const Section& shown, const Chart& chart, const Zoom& zoom);

    bool operator==(const View&) const = default;
};

/// Gives the charts their zoom, marks the selected rows and points, and sums up each zoomed line
/// chart in a table. It numbers the rows without a key, so that they can be selected too. What an
/// earlier call did is undone, and a view of another item leaves the sheet unzoomed.
void applyView(Sheet& sheet, const View& view);

} // namespace loadline
