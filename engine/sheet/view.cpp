#include "engine/sheet/view.h"

#include "engine/sheet/zoom_summary.h"

#include <algorithm>

namespace loadline {
namespace {

std::string axesOf(const Chart& chart) {
    std::string axes;
    for (const Axis* axis : {&chart.x, &chart.y}) {
        axes += axis->label.render() + (axis->scale == Scale::Linear ? "\nlinear\n" : "\nlog\n");
    }
    return axes;
}

Zoom ownZoom(const std::map<std::string, ChartZoom>& zooms, const Chart& chart) {
    const auto found = zooms.find(chart.key);
    return found != zooms.end() && found->second.axes == axesOf(chart) ? found->second.zoom
                                                                       : Zoom();
}

void markRows(std::vector<Table>& tables, std::optional<double> selection) {
    // A row's number must not change when another table gains a row.
    constexpr double numbersPerTable = 1e9;
    double start = 0;
    for (Table& table : tables) {
        double number = start;
        for (Row& row : table.rows) {
            --number;
            row.key = row.key.value_or(number);
            row.isSelected = row.key == selection;
        }
        start -= numbersPerTable;
    }
}

void applyToSection(Section& section, const View& view) {
    const std::optional<double> selection = view.selectionIn(section);
    std::erase_if(section.tables, [](const Table& table) { return table.isZoomSummary; });
    markRows(section.tables, selection);
    // These rows come and go, so they are numbered far from all others.
    double summaryNumber = -1e15;
    auto place = section.tables.begin();
    for (Chart& chart : section.charts) {
        chart.zoom = view.zoomOf(section, chart);
        chart.selection = selection;
        if (Table summary = zoomSummary(chart); !summary.rows.empty()) {
            for (Row& row : summary.rows) {
                row.key = --summaryNumber;
                row.isSelected = row.key == selection;
            }
            place = section.tables.insert(place, std::move(summary)) + 1;
        }
    }
}

} // namespace

std::optional<double> View::selectionIn(const Section& shown) const {
    const auto found = selections.find(shown.key);
    return found == selections.end() ? std::nullopt : std::optional(found->second);
}

void View::select(const Section& shown, std::optional<double> key) {
    if (key) {
        selections[shown.key] = *key;
    } else {
        selections.erase(shown.key);
    }
}

Zoom View::zoomOf(const Section& shown, const Chart& chart) const {
    const auto found = zooms.find(shown.key);
    if (found == zooms.end()) {
        return {};
    }
    Zoom zoom = ownZoom(found->second, chart);
    // An edit may have added this chart since those that it is linked with were zoomed.
    for (const Chart& other : shown.charts) {
        if (!zoom.x && chart.x.isLinked && other.x.isLinked) {
            zoom.x = ownZoom(found->second, other).x;
        }
    }
    return zoom;
}

void View::setZoom(const Section& shown, const Chart& chart, const Zoom& zoom) {
    const std::map<std::string, ChartZoom> before = std::move(zooms[shown.key]);
    zooms.erase(shown.key);
    for (const Chart& other : shown.charts) {
        Zoom wanted = ownZoom(before, other);
        if (other.key == chart.key) {
            wanted = zoom;
        } else if (chart.x.isLinked && other.x.isLinked) {
            wanted = {zoom.x, zoom.empty() ? std::nullopt : wanted.y};
        }
        if (!wanted.empty()) {
            zooms[shown.key][other.key] = {wanted, axesOf(other)};
        }
    }
}

void applyView(Sheet& sheet, const View& view) {
    const View unzoomed;
    for (Section& section : sheet.sections) {
        applyToSection(section, view.item == sheet.item ? view : unzoomed);
    }
}

} // namespace loadline
