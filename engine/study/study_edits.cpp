#include "engine/study/study_edits.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/loss/items.h"
#include "engine/project/items.h"
#include "engine/project/jobs.h"
#include "engine/project/references.h"
#include "engine/rl/evidence.h"
#include "engine/rl/rl_edits.h"
#include "engine/study/accounts.h"
#include "engine/study/smoke_test.h"
#include "engine/training/job_edits.h"

#include <cmath>

namespace loadline::study {
namespace {

Plan planOf(const Project& project, int index) {
    return planStudy(project, index, {rl::predictorsFor(project)});
}

/// Returns the time limit that Loadline gives a study: all its runs' time-outs, and a little more.
int usualWallMinutes(const Study& study) {
    constexpr double year = 525600;
    return floorToCount(
        std::min(year, 1.0 * countOf(study.gpuCounts) * study.caps.payloadSeconds / 60 + 5));
}

/// Sets the time-outs and the throttle so that the plan starts without a warning.
void fitCaps(Project& project, int index) {
    const Plan plan = planOf(project, index);
    Study& study = project.list<Study>()[index];
    study.caps.concurrent = std::clamp(plan.allocation->count / study.allocationGpus(), 1, 3);
    study.caps.payloadSeconds =
        std::max(study.caps.payloadSeconds, floorToCount(plan.ampleSeconds()));
    study.caps.wallMinutes = usualWallMinutes(study);
}

/// Plans the job alone, as planning every cell could hold up an edit. Returns 0 if it cannot be
/// planned.
double ampleSecondsOfJob(Project project, int index) {
    project.list<Study>()[index].levels.clear();
    project.list<Study>()[index].factors.clear();
    return planOf(project, index).ampleSeconds();
}

/// Adds a job that stands in until the user has described what the smoke test trained.
ItemId addSmokeTestJob(Project& project, int gpus) {
    const ItemId id =
        training::addJob(project, project.models.empty() ? "Qwen3-0.6B" : project.models[0].name)
            .value();
    TrainingJob& job = project.list<TrainingJob>()[id.index];
    job.gpus = gpus;
    job.batch.size = std::max(1, job.batch.size / gpus) * gpus;
    if (Allocation& pool = *findNamed(project.allocations, job.allocation); !pool.price) {
        pool.count = std::max(pool.count, 3 * gpus);
    }
    return id;
}

} // namespace

Result<ItemId> addStudy(Project& project, const ItemId& near) {
    ItemId job = near;
    if (!exists(project, near) || near.kind->family != jobFamily) {
        const bool onlyTrains =
            project.list<RlJob>().empty() && !project.list<TrainingJob>().empty();
        job = {onlyTrains ? kindOf<TrainingJob>() : kindOf<RlJob>(), 0};
    }
    const bool isAtSmokeTest =
        exists(project, near) &&
        (near.owner().is<LossSet>() ||
         (near.is<Study>() && project.list<Study>()[near.index].job.empty()));
    const std::optional<SmokeTest> smokeTest = isAtSmokeTest ? smokeTestOf(project) : std::nullopt;
    const int gpus = smokeTest ? std::min(smokeTest->gpus.value_or(1), 8) : 0;
    if (!exists(project, job)) {
        job = smokeTest ? addSmokeTestJob(project, gpus) : rl::addJob(project, {}).value();
    }
    const std::string name = nameOf(project, job);
    const int index = appendNamed(project.list<Study>(), {name.substr(0, 900) + " study", name});
    if (smokeTest) {
        project.list<Study>()[index].gpuCounts = {gpus};
        project.list<Study>()[index].runMinutes = std::ceil(smokeTest->seconds / 60);
    }
    fitCaps(project, index);
    return ItemId{kindOf<Study>(), index};
}

Result<ItemId> addPart(Project& project, const Kind* kind, const ItemId& near) {
    if (project.list<Study>().empty()) {
        addStudy(project, near).value();
    }
    const int index = exists(project, near) && near.owner().is<Study>() ? near.index : 0;
    Study& study = project.list<Study>()[index];
    if (kind == kindOf<Level>()) {
        Level level = study.levels.empty() ? Level{{}, "variant"} : study.levels.back();
        level.name = "Level";
        return ItemId{kind, index, appendNamed(study.levels, level)};
    }
    const std::optional<ItemId> job = jobOf(project, study);
    const std::vector<Factor> offers =
        job && job->is<TrainingJob>()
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

void editStudy(Project& project, const Edit& edit) {
    const int index = edit.item.index;
    Study& study = project.list<Study>()[index];
    if (edit.key != "gpu_counts" || study.freeze || !study.results.empty() ||
        study.caps.wallMinutes != usualWallMinutes(study)) {
        assign(project, edit);
        return;
    }
    const double before = ampleSecondsOfJob(project, index);
    assign(project, edit);
    if (const double after = ampleSecondsOfJob(project, index); after > 0) {
        const double least = StudyCaps().payloadSeconds;
        // Room that was added for slower levels is kept in proportion.
        const double room = before > 0 && study.caps.payloadSeconds > least
                                ? study.caps.payloadSeconds / before
                                : 1;
        study.caps.payloadSeconds =
            floorToCount(std::clamp(60 * std::ceil(room * after / 60), least, 1.2e7));
    }
    study.caps.wallMinutes = usualWallMinutes(study);
}

Study freshCopy(Study study) {
    study.freeze.reset();
    study.results = {};
    study.idPrefix.clear();
    return study;
}

Result<ItemId> adoptResults(Project& project, int index) {
    if (const Study& study = project.list<Study>()[index]; study.results.empty()) {
        return rl::addRun(project, jobOf(project, study).value_or(ItemId()));
    }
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
    if (RlRunSet* earlier = findNamed(project.list<RlRunSet>(), set.name)) {
        std::ranges::copy_if(
            set.runs, std::back_inserter(earlier->runs),
            [had = namesOf(earlier->runs)](const RlRun& run) { return !holds(had, run.name); });
        return ItemId{kindOf<RlRunSet>(),
                      static_cast<int>(earlier - project.list<RlRunSet>().data())};
    }
    return ItemId{kindOf<RlRunSet>(), appendNamed(project.list<RlRunSet>(), set)};
}

} // namespace loadline::study
