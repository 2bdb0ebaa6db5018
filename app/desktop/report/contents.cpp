#include "app/desktop/report/contents.h"

#include "engine/campaign/items.h"
#include "engine/decision/items.h"
#include "engine/project/references.h"
#include "engine/site/site.h"
#include "engine/study/items.h"

#include <algorithm>
#include <cmath>

namespace loadline::report {
namespace {

bool servesAnother(const ItemId& item, const Project& project) {
    return item.kind != nullptr &&
           std::ranges::any_of(referencesTo(project, item.owner()), [&item](const Use& use) {
               const ItemId user = use.item.owner();
               // A what-if names an item of its own kind.
               return user.kind != item.owner().kind && (user.is<Campaign>() || user.is<Site>() ||
                                                         user.is<Study>() || user.is<Decision>());
           });
}

bool decides(const Sheet& sheet) {
    return !sheet.findings.empty() && !sheet.item.is<Model>() &&
           (sheet.findings.front().tone != Tone::Plain || !sheet.figures.empty());
}

/// A finding about an item in `listed` is left to that item's sheet. One in `told` is left out.
Conclusion conclusionOf(const Sheet& sheet, const std::set<ItemId>& listed,
                        std::set<std::string>& told) {
    std::vector<Finding> findings{sheet.findings.front()};
    for (const Finding& finding : sheet.findings) {
        if (finding.tone > std::max(Tone::Good, findings.back().tone) &&
            (finding.item == sheet.item || !listed.contains(finding.item)) &&
            !told.contains(finding.text.render())) {
            findings = {sheet.findings.front(), finding};
        }
    }
    told.insert(findings.back().text.render());
    return {&sheet, findings};
}

bool showsSomething(const Series& series) {
    const auto anyPoint = [&series](auto holds) {
        return std::ranges::any_of(series.points, holds);
    };
    const auto leavesX = [](const ChartPoint& point) {
        return std::isfinite(point.y.value) && point.y.high != 0;
    };
    const auto leavesY = [](const ChartPoint& point) {
        return std::isfinite(point.x) && point.x != 0;
    };
    switch (series.mark) {
    case Mark::Bars:
        return anyPoint(leavesY);
    case Mark::Line:
    case Mark::FaintLine:
    case Mark::DashedLine:
    case Mark::Forecast:
        return anyPoint(leavesX) && anyPoint(leavesY);
    default:
        return anyPoint([](const ChartPoint& point) { return std::isfinite(point.y.value); });
    }
}

} // namespace

std::set<ItemId> putSupportLast(std::vector<Sheet>& sheets, const Project& project) {
    std::set<ItemId> support;
    for (const Sheet& sheet : sheets) {
        if (servesAnother(sheet.item, project)) {
            support.insert(sheet.item);
        }
    }
    // The list of inputs, which concludes nothing, stays at the end.
    const auto end = sheets.end() - (!sheets.empty() && sheets.back().findings.empty() ? 1 : 0);
    std::stable_partition(sheets.begin(), end,
                          [&support](const Sheet& sheet) { return !support.contains(sheet.item); });
    return support;
}

std::vector<Conclusion> conclusionsOf(const std::vector<Sheet>& sheets) {
    std::set<ItemId> items;
    for (const Sheet& sheet : sheets) {
        items.insert(sheet.item);
    }
    items.erase(ItemId());
    std::vector<Conclusion> conclusions;
    std::set<std::string> told;
    for (const bool ofOverview : {false, true}) {
        for (const Sheet& sheet : sheets) {
            if (decides(sheet) && (sheet.item == overviewId) == ofOverview) {
                conclusions.push_back(conclusionOf(sheet, items, told));
            }
        }
    }
    std::ranges::stable_sort(conclusions, std::greater(), [](const Conclusion& conclusion) {
        return std::max(Tone::Good, conclusion.findings.back().tone);
    });
    return conclusions;
}

bool hasData(const Chart& chart) {
    return std::ranges::any_of(chart.series, showsSomething);
}

bool isPrinted(const Section& section) {
    const auto hasRows = [](const Table& table) { return !table.rows.empty(); };
    return std::ranges::any_of(section.charts, hasData) ||
           std::ranges::any_of(section.tables, hasRows) || !section.snippets.empty() ||
           (!section.notes.empty() && !section.action);
}

} // namespace loadline::report
