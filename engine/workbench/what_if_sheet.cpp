#include "engine/workbench/question.h"

#include "engine/core/names.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/workbench/side_by_side.h"

namespace loadline {
namespace {

/// Returns `owner` or, if `item` is a part, the part of that name in `owner`, which may have been
/// removed.
ItemId counterpartIn(const Project& project, const ItemId& owner, const ItemId& item) {
    if (!item.isPart()) {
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

/// Returns the project's totals, what is left of each limit, and its count of problems outside
/// what-ifs.
std::vector<Figure> standingOf(const Project& project, const Overview& overview,
                               std::vector<Finding> problems) {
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

/// Strips the sheet's buttons and links, which point into another project.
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

Sheet Workbench::Question::variantSheet(const PageRequest& page, const ItemId& owner) {
    const ItemId shown = counterpartIn(project, owner, page.item);
    if (!exists(project, shown)) {
        return {};
    }
    if ((!owner.is<Allocation>() && !owner.is<Caps>()) || !isWhatIf(project, owner)) {
        return itemSheet({shown, page.view});
    }
    // Nothing runs under a copy of these, so they are shown as they would be once adopted.
    const Result<Changed> adopted = adoptWhatIf(project, owner);
    if (!adopted) {
        return itemSheet({shown, page.view});
    }
    Workbench other(adopted->project, registry, cache, device);
    return detached(Question(other, monitor).sheet({adopted->focus, page.view}),
                    nameOf(project, owner));
}

std::vector<Figure> Workbench::Question::totalsWith(const ItemId& owner) {
    const auto totalsOf = [this](Workbench& workbench) {
        // A variant that has been simulated must not look worse than one that has not.
        Question question(workbench, monitor);
        question.heedsOnDemandRuns = false;
        return standingOf(question.project, question.overview(), question.problems());
    };
    if (!isWhatIf(project, owner)) {
        return totalsOf(m_workbench);
    }
    const Result<Changed> adopted = adoptWhatIf(project, owner);
    if (!adopted) {
        return {};
    }
    Workbench other(adopted->project, registry, cache, device);
    return totalsOf(other);
}

Sheet Workbench::Question::whatIfSheet(const PageRequest& page) {
    constexpr int mostSiblings = 3;
    Sheet own = variantSheet(page, page.item.owner());
    Section& comparison = *own.sections.insert(
        own.sections.begin(),
        {.key = "side_by_side", .title = phrase("Side by side"), .isDeferred = true});
    const bool showsOtherTab =
        page.view.section &&
        std::ranges::find(own.sections.begin() + 1, own.sections.end(), *page.view.section,
                          &Section::key) != own.sections.end();
    if (showsOtherTab || (page.view.section == assumptionsKey && !own.assumptions.empty())) {
        return own;
    }
    std::vector<Variant> variants;
    for (const ItemId& owner : variantsOf(project, page.item)) {
        const bool isOwn = owner == page.item.owner();
        if (!isStopped() && (isOwn || countOf(variants) <= mostSiblings)) {
            // Only the headline of each variant is compared.
            variants.push_back(
                {owner, isOwn ? own : variantSheet({page.item, {""}}, owner), totalsWith(owner)});
        }
    }
    if (!isStopped()) {
        comparison = sideBySideSection(project, variants);
    }
    return own;
}

} // namespace loadline
