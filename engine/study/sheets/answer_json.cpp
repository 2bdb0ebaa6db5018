#include "engine/core/names.h"
#include "engine/fitting/statistics.h"
#include "engine/rl/sheets/sheets.h"
#include "engine/study/accounts.h"
#include "engine/study/freeze.h"
#include "engine/study/sheets/sheets.h"
#include "engine/study/slurm_export.h"

namespace loadline::study {
namespace {

template <class Amount, class Write>
Json nestedJson(const Nested<Amount>& nested, const Write& write) {
    return Json::object()
        .add("task_provisioned", std::invoke(write, nested.task))
        .add("reserved_during_runs", std::invoke(write, nested.runs))
        .add("whole_allocation", std::invoke(write, nested.allocation));
}

Json runsJson(const Plan& plan, const Accounts& accounts) {
    Json runs = Json::array();
    for (int task = 0; task < countOf(plan.pairs); ++task) {
        const PlannedPair& pair = plan.pairs[task];
        for (int period = 0; period < countOf(pair.runs); ++period) {
            const PlannedRun& run = pair.runs[period];
            const Configuration& configuration = plan.configurations[run.configuration];
            const RunRecord& record = *accounts.pairs[task].runOn(configuration.gpus);
            runs.push(Json::object()
                          .add("pair_id", pair.id)
                          .add("period", period + 1)
                          .add("gpu_count", configuration.gpus)
                          .add("gpu_ordinals", Json::arrayOf(run.devices))
                          .add("run_id", run.id)
                          .add("configuration_id", configuration.id)
                          .add("seed", pair.seed)
                          .add("verdict", keyOf(configuration.verdict))
                          .add("state", keyOf(record.state))
                          .add("reason", record.reason)
                          .add("elapsed_s", record.seconds)
                          .onOneLine());
        }
    }
    return runs;
}

Json configurationsJson(const Plan& plan, const Accounts& accounts) {
    Json all = Json::array();
    for (std::size_t i = 0; i < plan.configurations.size(); ++i) {
        const Configuration& configuration = plan.configurations[i];
        const ConfigurationOutcome& outcome = accounts.outcomes[i];
        all.push(Json::object()
                     .add("configuration_id", configuration.id)
                     .add("verdict", keyOf(configuration.verdict))
                     .add("methods", guessesJson(configuration.guesses))
                     .add("observed_state",
                          outcome.observed ? keyOf(outcome.observed->label) : "unresolved")
                     .add("resolved_seeds", outcome.resolvedSeeds)
                     .add("known_memory_failure", outcome.hasFailed));
    }
    return all;
}

Json differenceJson(const std::optional<Difference>& difference) {
    if (!difference || difference->wallSeconds.empty()) {
        return {};
    }
    const auto interval = [](const std::vector<double>& changes) {
        return changes.size() > 1 ? rangeJson(meanWithInterval(changes)) : Json();
    };
    return Json::object()
        .add("from_gpus", difference->fewer)
        .add("to_gpus", difference->more)
        .add("pairs", countOf(difference->wallSeconds))
        .add("wall_seconds", mean(difference->wallSeconds))
        .add("gpu_seconds", mean(difference->gpuSeconds))
        .add("intervals_95", Json::object()
                                 .add("wall_seconds", interval(difference->wallSeconds))
                                 .add("gpu_seconds", interval(difference->gpuSeconds)));
}

} // namespace

Json studyAnswerJson(const Plan& plan) {
    const Study& study = plan.study();
    const Accounts accounts = accountsOf(plan);
    Json json = Json::object()
                    .add("name", study.name)
                    .add("max_reserved_gpu_hours", plan.worstGpuHours())
                    .add("expected_gpu_seconds", nestedJson(plan.expectedSeconds, std::identity()))
                    .add("exportable", checkExportable(plan).has_value())
                    .add("frozen_at", study.freeze ? Json(study.freeze->time) : Json())
                    .add("amendments", amendmentsJson(plan))
                    .add("script_as_frozen", hasFrozenScript(plan));
    if (!study.results.empty()) {
        json.add("gpu_seconds", nestedJson(accounts.gpuSeconds, &Total::complete))
            .add("known_gpu_seconds", nestedJson(accounts.gpuSeconds, &Total::known))
            .add("unknown_records", nestedJson(accounts.gpuSeconds, &Total::unknown))
            .add("totals_nest", accounts.totalsNest)
            .add("repeated_runs", accounts.repeatedRuns)
            .add("failed_share", accounts.wastedShare())
            .add("paired_difference", differenceJson(accounts.difference))
            .add("scores", scoresJson(accounts.scores));
    }
    return json.add("runs", runsJson(plan, accounts))
        .add("configurations", configurationsJson(plan, accounts));
}

} // namespace loadline::study
