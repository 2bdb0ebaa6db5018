#include "engine/study/study_edits.h"

#include "engine/core/names.h"
#include "engine/project/items.h"
#include "engine/rl/evidence.h"
#include "engine/rl/rl_edits.h"
#include "engine/study/accounts.h"

#include <cmath>
#include <set>

namespace loadline::study {
namespace {

Plan planOf(const Project& project, int index) {
    return planStudy(project, index,
                     {*rl::predictorsFor(project),
                      [](const training::Setup& setup) { return tunedFor(setup); }});
}

/// Sets the time-outs and the throttle so that the plan starts without a warning.
void fitCaps(Project& project, int index) {
    const Plan plan = planOf(project, index);
    StudyCaps& caps = project.studies[index].caps;
    caps.concurrent = std::clamp(plan.allocation->count / plan.study().allocationGpus(), 1, 3);
    for (const Configuration& configuration : plan.configurations) {
        const double minutes = std::min(2e5, std::ceil(1.5 * plan.secondsOf(configuration) / 60));
        caps.payloadSeconds = std::max(caps.payloadSeconds, 60 * static_cast<int>(minutes));
    }
    caps.wallMinutes = 2 * caps.payloadSeconds / 60 + 5;
}

/// Tells a study's own records from others.
class Owner {
public:
    explicit Owner(const Study& study) : m_prefix(prefixOf(study)) {
        for (const RunRecord& run : study.results.runs) {
            m_known.insert({run.jobId, run.pair});
        }
        m_known.erase("");
    }

    bool owns(const RunRecord& run) const { return isOwn(run.pair); }
    bool owns(const AllocationRecord& job) const {
        return isOwn(job.pair) || isOwn(job.jobName) || job.jobName == m_prefix ||
               m_known.contains(job.jobId);
    }
    /// Of two prefixes that both match, the longer is the one that was meant.
    std::pair<std::ptrdiff_t, std::size_t> claim(const Results& results) const {
        const auto isMine = [this](const auto& record) { return owns(record); };
        return {std::ranges::count_if(results.runs, isMine) +
                    std::ranges::count_if(results.allocations, isMine),
                m_prefix.size()};
    }

private:
    bool isOwn(const std::string& pair) const {
        return pair.starts_with(m_prefix + "-") || m_known.contains(pair);
    }

    std::string m_prefix;
    std::set<std::string> m_known;
};

int studyFor(Project& project, const Results& results, const std::string& wanted) {
    std::vector<Study>& studies = project.studies;
    const auto claimOf = [&results](const Study& study) { return Owner(study).claim(results); };
    auto found = std::ranges::max_element(studies, {}, claimOf);
    if (found != studies.end() && claimOf(*found).first == 0 && studies.size() > 1) {
        found = std::ranges::find(studies, wanted.empty() ? "Accounting" : wanted, &Study::name);
    }
    return found == studies.end() ? appendNamed(studies, {"Accounting"})
                                  : static_cast<int>(found - studies.begin());
}

} // namespace

Result<ItemId> addStudy(Project& project, const ItemId& near) {
    ItemId job = near;
    if (!exists(project, near) || infoOf(near.kind).reference != Reference::Job) {
        const bool onlyTrains = project.rlJobs.empty() && !project.trainingJobs.empty();
        job = {onlyTrains ? ItemKind::TrainingJob : ItemKind::RlJob, 0};
    }
    if (!exists(project, job)) {
        rl::addJob(project, {}).value();
    }
    const std::string name = nameOf(project, job);
    const int index = appendNamed(project.studies, {name.substr(0, 900) + " study", name});
    fitCaps(project, index);
    return ItemId{ItemKind::Study, index};
}

Result<ItemId> addPart(Project& project, ItemKind kind, const ItemId& near) {
    if (project.studies.empty()) {
        addStudy(project, near).value();
    }
    const int index =
        exists(project, near) && near.owner().kind == ItemKind::Study ? near.index : 0;
    Study& study = project.studies[index];
    if (kind == ItemKind::Level) {
        Level level = study.levels.empty() ? Level{{}, "variant"} : study.levels.back();
        level.name = "Level";
        return ItemId{kind, index, appendNamed(study.levels, level)};
    }
    const std::optional<ItemId> job = jobOf(project, study);
    const std::vector<Factor> offers =
        job && job->kind == ItemKind::TrainingJob
            ? std::vector<Factor>{{"Sequence length", "seq_len", "2048 4096"},
                                  {"Global batch", "global_batch", "64 128"},
                                  {"LoRA rank", "lora_rank", "16 64"}}
            : std::vector<Factor>{{"vLLM fraction", "vllm_gpu_memory_utilization", "0.5 0.6"},
                                  {"Micro batch", "actor_micro_batch", "4 8"},
                                  {"LoRA rank", "lora_rank", "32 64"}};
    return ItemId{
        kind, index,
        appendNamed(study.factors, offers[std::min(study.factors.size(), offers.size() - 1)])};
}

Study freshCopy(Study study) {
    study.freeze.reset();
    study.results = {};
    study.idPrefix.clear();
    return study;
}

Result<ItemId> addResults(Project& project, Results results, const std::string& wanted,
                          const Place& file, Problems& warnings) {
    const int index = studyFor(project, results, wanted);
    Study& study = project.studies[index];
    const Owner owner(study);
    if (owner.claim(results).first > 0) {
        const auto others = std::erase_if(results.allocations, [&](const AllocationRecord& job) {
            return !job.jobId.empty() && !owner.owns(job);
        });
        if (others > 0) {
            warnings.push_back(noteAt(file, phrase("Jobs that are not of “%1” were left out: %2.",
                                                   study.name, static_cast<int>(others))));
        }
    } else if (!study.job.empty()) {
        warnings.push_back(warningAt(
            file,
            phrase("Nothing in it is named “%1”, as the runs of “%2” are. All of it is charged to "
                   "that study.",
                   prefixOf(study), study.name),
            phrase("If that is wrong, undo it and set the study's id prefix.")));
    }
    merge(study.results, results);
    if (std::max(countOf(study.results.runs), countOf(study.results.allocations)) > mostRecords) {
        return failure(errorAt(file, phrase("A study is limited to %1 runs or jobs.", mostRecords),
                               phrase("Give sacct the study's --name.")));
    }
    return ItemId{ItemKind::Study, index};
}

Result<ItemId> adoptResults(Project& project, int index) {
    const Plan plan = planOf(project, index);
    const Accounts accounts = accountsOf(plan);
    RlRunSet set{plan.study().name};
    for (std::size_t i = 0; i < plan.configurations.size(); ++i) {
        const std::optional<rl::Guess>& observed = accounts.outcomes[i].observed;
        if (std::optional<RlRun> run = plan.configurations[i].asRun; run && observed) {
            run->name = plan.configurations[i].id;
            run->outcome = observed->label;
            run->peakMib = observed->peakMib > 1.0 ? observed->peakMib : std::nullopt;
            set.runs.push_back(*run);
        }
    }
    if (set.runs.empty()) {
        return failure(errorAt({}, phrase("The study has no resolved RL configuration."),
                               phrase("Import its results, or choose an RL job first.")));
    }
    if (RlRunSet* earlier = findNamed(project.rlRunSets, set.name)) {
        std::ranges::copy_if(
            set.runs, std::back_inserter(earlier->runs),
            [had = namesOf(earlier->runs)](const RlRun& run) { return !holds(had, run.name); });
        return ItemId{ItemKind::RlRunSet, static_cast<int>(earlier - project.rlRunSets.data())};
    }
    return ItemId{ItemKind::RlRunSet, appendNamed(project.rlRunSets, set)};
}

} // namespace loadline::study
