#include "engine/study/filing.h"

#include "engine/core/names.h"
#include "engine/study/cells.h"

#include <set>

namespace loadline::study {
namespace {

/// Returns the cell in a pair's id, which ends with "-s" and a seed, or an empty string for any
/// other text.
std::string cellOfPair(const std::string& id) {
    const std::size_t mark = id.rfind("-s");
    const bool hasSeed = mark != std::string::npos && mark + 2 < id.size() &&
                         id.find_first_not_of("0123456789", mark + 2) == std::string::npos;
    return hasSeed ? id.substr(0, mark) : "";
}

/// Tells a study's own records from others.
class Owner {
public:
    Owner(const Project& project, int index) : m_prefix(prefixOf(project.list<Study>()[index])) {
        const Study& study = project.list<Study>()[index];
        if (jobOf(project, study)) {
            const Cells design = cellsOf(project, index).value_or(Cells());
            for (const StudyCell& cell : design.cells) {
                m_cells.insert(cell.id);
            }
        }
        // Levels may have been dropped since the runs were planned.
        for (const FrozenGuess& guess :
             study.freeze ? study.freeze->guesses : std::vector<FrozenGuess>()) {
            m_cells.insert(guess.configuration.substr(0, guess.configuration.rfind('-')));
        }
        for (const RunRecord& run : study.results.runs) {
            m_pairs.insert(run.pair);
            m_jobIds.insert(run.jobId);
        }
        m_jobIds.erase("");
    }

    bool knowsJobIds() const { return !m_jobIds.empty(); }
    bool owns(const RunRecord& run) const { return isOwnPair(run.pair); }
    bool owns(const AllocationRecord& job) const {
        return isOwnPair(job.pair) || isOwnPair(job.jobName) || job.jobName == m_prefix ||
               m_jobIds.contains(job.jobId);
    }
    /// A table that gives a job's pair vouches for it; the scheduler lists anyone's.
    bool disowns(const AllocationRecord& job) const { return job.pair.empty() && !owns(job); }

    std::ptrdiff_t claim(const Results& results) const {
        const auto isMine = [this](const auto& record) { return owns(record); };
        return std::ranges::count_if(results.runs, isMine) +
               std::ranges::count_if(results.allocations, isMine);
    }

    /// Returns the first pair that the results name and that is not the study's; empty if none.
    std::string strangerIn(const Results& results) const {
        const auto run =
            std::ranges::find_if(results.runs, [this](const auto& one) { return !owns(one); });
        if (run != results.runs.end()) {
            return run->pair;
        }
        const auto job = std::ranges::find_if(results.allocations, [this](const auto& one) {
            return !one.pair.empty() && !owns(one);
        });
        return job == results.allocations.end() ? "" : job->pair;
    }

private:
    bool isOwnPair(const std::string& id) const {
        const std::string cell = cellOfPair(id);
        // Without a design, the prefix is all that is known of its cells.
        return m_pairs.contains(id) || (m_cells.empty() ? (cell + "-").starts_with(m_prefix + "-")
                                                        : m_cells.contains(cell));
    }

    std::string m_prefix;
    std::set<std::string> m_cells;
    std::set<std::string> m_pairs;
    std::set<std::string> m_jobIds;
};

int studyForUnnamed(std::vector<Study>& studies, const std::string& wanted) {
    const Study* found = studies.size() == 1
                             ? studies.data()
                             : findNamed(studies, wanted.empty() ? "Accounting" : wanted);
    return found == nullptr ? appendNamed(studies, {"Accounting"})
                            : static_cast<int>(found - studies.data());
}

void dropOthersJobs(Results& results, const Owner& owner, const Study& study, const Place& file,
                    Problems& warnings) {
    const auto others = std::erase_if(
        results.allocations, [&owner](const AllocationRecord& job) { return owner.disowns(job); });
    if (others > 0) {
        warnings.push_back(noteAt(file, phrase("Jobs that are not of “%1” were left out: %2.",
                                               study.name, static_cast<int>(others))));
    }
}

} // namespace

std::optional<int> studyNamedBy(const Project& project, const Results& results,
                                const std::string& wanted) {
    std::optional<int> best;
    std::pair<std::ptrdiff_t, std::size_t> strongest;
    for (int index = 0; index < countOf(project.list<Study>()); ++index) {
        // Of two prefixes that both match, the longer is the one that was meant.
        const std::pair claim(Owner(project, index).claim(results),
                              prefixOf(project.list<Study>()[index]).size());
        if (claim.first > 0 && project.list<Study>()[index].name == wanted) {
            return index;
        }
        if (claim.first > 0 && claim > strongest) {
            best = index;
            strongest = claim;
        }
    }
    return best;
}

std::optional<std::string> homeOfSmokeTest(Project& project, const Results& results) {
    const auto isUnlaunched = [](const Study& study) {
        return !study.job.empty() && study.idPrefix.empty() && study.results.empty();
    };
    if (!results.runs.empty() || !std::ranges::all_of(project.list<Study>(), isUnlaunched) ||
        studyNamedBy(project, results, {})) {
        return std::nullopt;
    }
    const int index = appendNamed(project.list<Study>(), {"Accounting"});
    return project.list<Study>()[index].name;
}

Result<ItemId> addResults(Project& project, Results results, const std::string& wanted,
                          const Place& file, Problems& warnings) {
    const std::optional<int> named = studyNamedBy(project, results, wanted);
    const int index = named ? *named : studyForUnnamed(project.list<Study>(), wanted);
    Study& study = project.list<Study>()[index];
    const Owner owner(project, index);
    const auto isDisowned = [&owner](const AllocationRecord& job) { return owner.disowns(job); };
    if (named) {
        pinPrefix(study);
        dropOthersJobs(results, owner, study, file, warnings);
        if (const std::string pair = owner.strangerIn(results); !pair.empty()) {
            warnings.push_back(warningAt(
                file, phrase("“%1” is not a pair of “%2”, but is charged to it.", pair, study.name),
                phrase("If that is wrong, undo it and remove the rows of other studies.")));
        }
    } else if (owner.knowsJobIds() && std::ranges::any_of(results.allocations, isDisowned)) {
        return failure(errorAt(
            file,
            phrase("None of these jobs is in the ledger of “%1”, or has its name.", study.name),
            phrase("Run sacct with --name %1, and with the columns JobID and JobName.",
                   prefixOf(study))));
    } else if (!study.job.empty()) {
        warnings.push_back(warningAt(
            file,
            phrase("It names no run or job of “%1”, whose ids start with “%2”. All of it is "
                   "charged to that study.",
                   study.name, prefixOf(study)),
            phrase("If that is wrong, undo it and check the study's id prefix and values.")));
    }
    merge(study.results, results);
    // A ledger that comes second sorts out the jobs that were charged for want of one.
    if (const Owner informed(project, index); informed.knowsJobIds()) {
        dropOthersJobs(study.results, informed, study, file, warnings);
    }
    if (std::max(countOf(study.results.runs), countOf(study.results.allocations)) > mostRecords) {
        return failure(errorAt(file, phrase("A study is limited to %1 runs or jobs.", mostRecords),
                               phrase("Give sacct the study's --name.")));
    }
    return ItemId{kindOf<Study>(), index};
}

} // namespace loadline::study
