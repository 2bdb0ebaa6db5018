#include "engine/workbench/analysis.h"

#include "engine/core/names.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/workbench/side_by_side.h"

namespace loadline {
namespace {

/// `owner`, or if `item` is a part, the one of its name there. That may have been removed.
ItemId counterpartIn(const Project& project, const ItemId& owner, const ItemId& item) {
    if (!parentOf(item.kind)) {
        return owner;
    }
    for (const ItemId& part : childrenOf(project, owner)) {
        if (part.kind == item.kind && nameOf(project, part) == nameOf(project, item)) {
            return part;
        }
    }
    return {};
}

/// The key names the limit's item, since adopting a what-if can move the items.
std::string limitKey(const Project& project, const CapUse& use) {
    return use.field + '/' + nameOf(project, use.item);
}

/// Its sums, what is left of each limit, and how many problems it has besides those of what-ifs.
std::vector<Figure> standingOf(const Project& project, const Analysis& analysis) {
    const Overview overview = analysis.overview();
    std::vector<Figure> figures = totalFigures(overview);
    for (const SharedLimit& limit : overview.limits) {
        const Cell status = statusOf(limit);
        figures.push_back({limitKey(project, limit.together),
                           limit.together.name,
                           status.text,
                           std::nullopt,
                           {},
                           status.tone});
    }
    std::vector<Finding> problems = analysis.problems();
    std::erase_if(problems, [&](const Finding& one) { return isWhatIf(project, one.item); });
    figures.push_back(
        {"problems",
         phrase("Problems"),
         countOf(problems),
         countOf(problems),
         {},
         problems.empty() ? Tone::Good : std::ranges::max(problems, {}, &Finding::tone).tone});
    return figures;
}

/// Without the buttons and links, which point into another project.
Sheet detached(Sheet sheet, const std::string& title) {
    sheet.title = title;
    for (Finding& finding : sheet.findings) {
        finding.fixes.clear();
    }
    for (Section& section : sheet.sections) {
        for (Table& table : section.tables) {
            for (Row& row : table.rows) {
                row.action.reset();
                row.link.reset();
            }
        }
    }
    return sheet;
}

} // namespace

Sheet Analysis::whatIfSheet(const ItemId& item) const {
    constexpr int mostSiblings = 3;
    // Nothing runs under a copy of these, so they are shown as they would be once adopted.
    const bool isLimit = item.kind == ItemKind::Allocation || item.kind == ItemKind::Caps;
    std::vector<Variant> variants;
    Sheet own;
    for (const ItemId& owner : variantsOf(m_project, item)) {
        const bool isOwn = owner == item.owner();
        if (!isComplete() || (!isOwn && countOf(variants) > mostSiblings)) {
            continue;
        }
        const ItemId shown = counterpartIn(m_project, owner, item);
        Variant variant{owner, exists(m_project, shown) ? itemSheet(shown, {}) : Sheet()};
        if (variants.empty()) {
            variant.totals = standingOf(m_project, *this);
        } else if (const Result<Changed> adopted = adoptWhatIf(m_project, owner)) {
            const Analysis analysis(adopted->project, m_monitor);
            if (!isComplete()) {
                return {};
            }
            variant.totals = standingOf(adopted->project, analysis);
            if (isLimit) {
                variant.sheet = detached(analysis.sheet(adopted->focus), nameOf(m_project, owner));
            }
        }
        if (isOwn) {
            own = variant.sheet;
        }
        variants.push_back(std::move(variant));
    }
    if (isComplete()) {
        own.sections.insert(own.sections.begin(), sideBySideSection(m_project, variants));
    }
    return own;
}

} // namespace loadline
