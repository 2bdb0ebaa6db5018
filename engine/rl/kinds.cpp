#include "engine/project/described_kind.h"
#include "engine/project/items.h"
#include "engine/project/jobs.h"
#include "engine/rl/rl_edits.h"

namespace loadline {
namespace {

Result<ItemId> addJob(Project& project, const ItemId& /*near*/, const std::string& model) {
    return rl::addJob(project, model);
}

Result<void> editRlJob(Project& project, const Edit& edit) {
    editJob(project, edit, project.list<RlJob>()[edit.item.index].settings.gpus);
    return {};
}

void hideIdleFields(const Project& project, const ItemId& item, std::vector<FieldState>& fields) {
    const rl::Settings& settings = project.list<RlJob>()[item.index].settings;
    const bool hasFixedBatches = !settings.tokenBudget;
    fieldNamed(fields, "layered_summon").applies = settings.isLora();
    fieldNamed(fields, "actor_micro_batch").applies = hasFixedBatches;
    fieldNamed(fields, "rollout_logprob_micro_batch").applies = hasFixedBatches;
    fieldNamed(fields, "ref_logprob_micro_batch").applies =
        hasFixedBatches && settings.hasReference;
}

/// Beside an item that has results of its own, such as a study, those become the runs.
Result<ItemId> addRun(Project& project, const ItemId& near, const std::string& /*name*/) {
    if (const auto derive =
            exists(project, near) ? near.owner().kind->rules->addMeasuredRuns : nullptr) {
        return derive(project, near.owner());
    }
    return rl::addRun(project, near);
}

} // namespace

template <>
const Kind* kindOf<RlJob>() {
    static const DescribedKind<RlJob> described(
        {.key = "rl_jobs",
         .singular = phrase("RL job"),
         .plural = phrase("RL"),
         .icon = "arrow-repeat",
         .order = 500,
         .family = jobFamily},
        rlJobSchema(), {.add = addJob, .edit = editRlJob, .refineFields = hideIdleFields});
    return described.kind();
}

template <>
const Kind* kindOf<RlRunSet>() {
    static const DescribedKind<RlRunSet> described({.key = "rl_run_sets",
                                                    .singular = phrase("Measured RL runs"),
                                                    .plural = phrase("Measured RL runs"),
                                                    .icon = "record-circle",
                                                    .order = 1600,
                                                    .parts = {kindOf<RlRun>},
                                                    .isMeasured = true,
                                                    .holdsRuns = true},
                                                   rlRunSetSchema(), {.add = addRun});
    return described.kind();
}

template <>
const Kind* kindOf<RlRun>() {
    static const DescribedKind<RlRun, &RlRunSet::runs> described(
        {.key = "runs",
         .singular = phrase("Measured RL run"),
         .plural = phrase("Measured RL runs"),
         .icon = "dot"},
        rlRunSchema(), {.add = addRun});
    return described.kind();
}

} // namespace loadline
