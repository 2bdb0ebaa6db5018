#include "engine/workbench/question.h"

#include "engine/project/items.h"
#include "engine/project/what_ifs.h"

#include <set>

namespace loadline {
namespace {

void removeRepeats(std::vector<Text>& texts) {
    std::set<std::string> seen;
    std::erase_if(texts, [&](const Text& text) { return !seen.insert(text.render()).second; });
}

std::vector<ItemId> topLevelItems(const Project& project) {
    std::vector<ItemId> items;
    for (const Kind* kind : kindsIn(project)) {
        std::ranges::copy(itemsOf(project, kind), std::back_inserter(items));
    }
    return items;
}

std::vector<Fix> waysToBegin(const Registry& registry) {
    std::vector<Fix> fixes;
    for (const Starter& starter : registry.starters()) {
        fixes.push_back({starter.inOverview, {}, {{starter.kind, ""}}});
    }
    return fixes;
}

void addTo(Context& context, const ItemId& item, Sheet& sheet) {
    for (const PageAddition& addition : context.registry.pageAdditions()) {
        if (addition.kind == item.kind) {
            addition.apply(context, item, sheet);
        }
    }
}

} // namespace

Workbench::Question::Question(Workbench& workbench, const Monitor& watcher)
    : Context(workbench.m_project, workbench.m_registry, workbench.m_cache, workbench.m_device,
              watcher),
      m_workbench(workbench) {}

const void*
Workbench::Question::remembered(std::type_index type, int index,
                                const std::function<std::shared_ptr<const void>()>& make) {
    for (const auto* store : {&m_workbench.m_made, &m_made}) {
        if (const auto known = store->find({type, index}); known != store->end()) {
            return known->second.get();
        }
    }
    std::shared_ptr<const void> made = make();
    auto& store = isStopped() ? m_made : m_workbench.m_made;
    return (store[{type, index}] = std::move(made)).get();
}

const Summary& Workbench::Question::summaryOf(const ItemId& item) {
    for (const auto* store : {&m_workbench.m_summaries, &m_summaries}) {
        if (const auto known = store->find(item); known != store->end()) {
            return known->second;
        }
    }
    const Analysis& analysis = registry.analysisOf(item);
    Summary summary =
        analysis.summary != nullptr && !isStopped() ? analysis.summary(*this, item) : Summary();
    if (isWhatIf(project, item)) {
        // The limits that a what-if would break are not broken yet.
        for (Finding& problem : summary.problems) {
            if (problem.item.is<Allocation>() || problem.item.is<Caps>()) {
                problem.item = item;
                problem.field.clear();
            }
        }
    }
    const bool mayChange = isStopped() || analysis.pendingSheet != nullptr;
    return (mayChange ? m_summaries : m_workbench.m_summaries)[item] = std::move(summary);
}

const Overview& Workbench::Question::overview() {
    return once(0, [this] {
        const std::vector<ItemId> items = topLevelItems(project);
        std::vector<Commitment> all;
        for (int done = 0; done < countOf(items) && monitor.proceed(done, countOf(items)); ++done) {
            if (const std::optional<Commitment>& commitment = summaryOf(items[done]).commitment) {
                all.push_back(*commitment);
            }
        }
        return overviewOf(project, std::move(all));
    });
}

std::vector<Finding> Workbench::Question::problems() {
    const Overview& whole = overview();
    std::vector<Finding> all;
    for (const ItemId& item : topLevelItems(project)) {
        std::ranges::copy(summaryOf(item).problems, std::back_inserter(all));
    }
    // An item that breaks a limit by itself has said so above.
    for (const SharedLimit& limit : whole.limits) {
        if (limit.shares.size() > 1 && limit.together.broken()) {
            all.push_back(excessFinding(limit));
        }
    }
    return all;
}

Sheet Workbench::Question::sheet(const PageRequest& page) {
    if (!hasPage(project, page.item) || isStopped()) {
        return {};
    }
    Sheet result;
    if (page.item == overviewId) {
        result = overviewSheet(project, overview(), problems(), waysToBegin(registry));
        addTo(*this, page.item, result);
    } else {
        result = isWhatIf(project, page.item) ? whatIfSheet(page) : itemSheet(page);
    }
    result.item = page.item;
    return result;
}

Sheet Workbench::Question::itemSheet(const PageRequest& page) {
    constexpr std::size_t mostPages = 8;
    std::deque<ShownPage>& pages = m_workbench.m_pages;
    for (const ShownPage& shown : pages) {
        if (shown.item == page.item && shown.view == page.view) {
            return shown.sheet;
        }
    }
    Sheet result = registry.analysisOf(page.item).sheet(*this, page);
    addTo(*this, page.item, result);
    removeRepeats(result.assumptions);
    if (page.view.section && !isStopped()) {
        pages.push_front({page.item, page.view, result});
        pages.resize(std::min(mostPages, pages.size()));
    }
    return result;
}

Sheet Workbench::Question::reportSheet(const ItemId& item) {
    Sheet result = sheet({item});
    for (Section& section : result.sections) {
        std::erase_if(section.charts, [](const Chart& chart) { return chart.detail; });
    }
    dropEmptySections(result);
    return result;
}

} // namespace loadline
