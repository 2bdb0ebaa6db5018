#include "engine/core/numbers.h"
#include "engine/fleet/deployment_edits.h"
#include "engine/fleet/deployment_replica.h"
#include "engine/project/described_kind.h"
#include "engine/project/items.h"
#include "engine/project/resources.h"
#include "engine/serving/serving_fields.h"

namespace loadline {
namespace {

Result<ItemId> addFleet(Project& project, const ItemId& /*near*/, const std::string& model) {
    return addDeployment(project, addNamed(project, Fleet{"Fleet"}).index,
                         model.empty() ? usualModel : model);
}

Result<ItemId> addServedModel(Project& project, const ItemId& near, const std::string& model) {
    return project.list<Fleet>().empty() ? addFleet(project, near, model)
                                         : addDeployment(project, indexNear<Fleet>(project, near),
                                                         model.empty() ? usualModel : model);
}

const Deployment& deploymentAt(const Project& project, const ItemId& item) {
    return project.list<Fleet>()[item.index].deployments[item.child];
}

/// Shows the values that the automatic settings resolve to.
void showAutomaticSettings(const Project& project, const ItemId& item,
                           std::vector<FieldState>& fields) {
    const Replica replica = replicaOf(project, deploymentAt(project, item)).value();
    hideIdleServingFields(replica.model, fields);
    using Setting = std::pair<const char*, int>;
    for (const auto& [key, value] :
         {Setting{"num_gpus", replica.layout.gpus()},
          {"tp", replica.layout.tp},
          {"dp", replica.layout.dp},
          {"ep", replica.layout.expertParallel ? replica.layout.gpusPerStage() : 1},
          {"max_model_len", replica.model.maxContext},
          {"max_num_seqs", replica.maxSequences},
          {"max_num_batched_tokens", replica.maxBatchedTokens}}) {
        if (FieldState& field = fieldNamed(fields, key); field.value == Value()) {
            field.spec.whenEmpty = phrase("auto (%1)", std::to_string(value));
        }
    }
    fieldNamed(fields, "gpu_memory_utilization").spec.whenEmpty =
        phrase("auto (%1)", plain(100 * replica.memoryUtilization));
}

} // namespace

template <>
const Kind* kindOf<Fleet>() {
    static const DescribedKind<Fleet> described(
        {.key = "fleets",
         .singular = phrase("Fleet"),
         .plural = phrase("Fleets"),
         .icon = "hdd-stack",
         .order = 100,
         .parts = {kindOf<Deployment>}},
        fleetSchema(),
        {.add = addFleet, .prominence = [](const Project&, const ItemId&) { return 2; }});
    return described.kind();
}

template <>
const Kind* kindOf<Deployment>() {
    static const DescribedKind<Deployment, &Fleet::deployments> described(
        {.key = "models",
         .singular = phrase("Served model"),
         .plural = phrase("Served models"),
         .icon = "graph-up"},
        deploymentSchema(),
        {.add = addServedModel,
         .edit = editDeployment,
         .checkResolved =
             [](const Project& project, const ItemId& item) {
                 return checkDeployment(project, deploymentAt(project, item));
             },
         .refineFields = showAutomaticSettings,
         .isNamedByOthers = true});
    return described.kind();
}

} // namespace loadline
