#include "engine/loss/loss_edits.h"

#include "engine/core/names.h"

namespace loadline::loss {
namespace {

/// Refreshes a run that the project already has, and returns the index of its set.
std::optional<int> refreshKnown(Project& project, const LossRun& run, bool isAlone) {
    for (int index = 0; index < countOf(project.list<LossSet>()); ++index) {
        for (LossRun& known : project.list<LossSet>()[index].runs) {
            if (known.source == run.source &&
                (run.source.empty() ? known.series == run.series
                                    : known.name == run.name || isAlone)) {
                refresh(known, run);
                return index;
            }
        }
    }
    return std::nullopt;
}

} // namespace

void refresh(LossRun& run, const LossRun& newer) {
    run.series = newer.series;
    run.gpuTimes = newer.gpuTimes;
    run.countsEpochs = newer.countsEpochs;
}

ItemId addRuns(Project& project, LossSet incoming, const std::string& inView) {
    std::vector<LossSet>& sets = project.list<LossSet>();
    const bool isAlone = incoming.runs.size() == 1;
    std::optional<int> home;
    std::vector<LossRun> fresh;
    for (const LossRun& run : std::exchange(incoming.runs, {})) {
        if (const std::optional<int> known = refreshKnown(project, run, isAlone)) {
            home = known;
        } else {
            fresh.push_back(run);
        }
    }
    if (!home && isAlone) {
        incoming.name = findNamed(sets, inView) ? inView : "Loss curves";
        if (const LossSet* set = findNamed(sets, incoming.name)) {
            home = static_cast<int>(set - sets.data());
        }
    }
    const int index = home ? *home : appendNamed(sets, incoming);
    std::ranges::move(fresh, std::back_inserter(sets[index].runs));
    makeNamesUnique(sets[index].runs);
    return {kindOf<LossSet>(), index};
}

} // namespace loadline::loss
