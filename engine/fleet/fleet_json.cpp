#include "engine/fleet/fleet_sheets.h"

#include "engine/core/names.h"
#include "engine/fleet/gpu_options.h"
#include "engine/serving/serve.h"

namespace loadline {
namespace {

Json batchJson(const std::optional<OperatingPoint>& point) {
    return point ? Json(point->batch) : Json();
}

void addTotals(Json& json, const FleetTotals& totals) {
    json.add("power_w", totals.power.value)
        .add("tokens_per_s", totals.tokensPerSecond.value)
        .add("basis", keyOf(totals.basis));
    json.add("ranges", Json::object()
                           .add("power_w", rangeJson(totals.power))
                           .add("tokens_per_s", rangeJson(totals.tokensPerSecond)));
}

Json optionsJson(const PlannedFleet& planned, const DeploymentPlan& plan) {
    Json list = Json::array();
    for (const GpuOption& option : compareGpus(planned.project, plan, planned.planner)) {
        list.push(Json::object()
                      .add("gpu", option.gpu)
                      .add("allocation", option.allocation)
                      .add("num_gpus", option.gpus)
                      .add("rank", option.rank)
                      .add("batch_size", option.point.batch)
                      .add("replicas", option.replicas)
                      .add("tokens_per_s", option.point.tokensPerSecond.value)
                      .add("cost_per_million_tokens", option.costPerMillionTokens.value)
                      .add("currency", option.price.currency)
                      .add("placeholder_price", option.price.placeholder)
                      .add("basis", keyOf(option.point.basis))
                      .add("ranges", Json::object().add("cost_per_million_tokens",
                                                        rangeJson(option.costPerMillionTokens)))
                      .onOneLine());
    }
    return list;
}

Json deploymentJson(const PlannedFleet& planned, int position) {
    const DeploymentPlan& plan = planned.plan.deployments[position];
    const Deployment& deployment = plan.deployment;
    const Replica& replica = plan.curve.replica();
    Json json = Json::object()
                    .add("label", deployment.name)
                    .add("model", deployment.model)
                    .add("gpu", replica.gpu.name)
                    .add("num_gpus", replica.layout.gpus())
                    .add("replicas", deployment.replicas)
                    .add("itl_deadline_s", deployment.deadline)
                    .add("batch_size", deployment.batch)
                    .add("recommended_batch_size", batchJson(plan.recommended))
                    .add("uncapped_batch_size", batchJson(plan.best))
                    .add("replicas_needed", deployment.demand && plan.recommended
                                                ? Json(plan.replicasNeeded(*plan.recommended).value)
                                                : Json())
                    .add("price_per_gpu_hour", plan.price.perGpuHour)
                    .add("currency", plan.price.currency)
                    .add("placeholder_price", plan.price.placeholder);
    addMemoryJson(json, plan.curve);
    Json points = Json::array();
    for (const OperatingPoint& point : plan.points) {
        points.push(pointJson(point)
                        .add("meets_deadline", plan.latency(point).value <= deployment.deadline)
                        .add("cost_per_million_tokens",
                             point.costPerMillionTokens(plan.replicaPricePerHour()).value));
    }
    json.add("points", points).add("gpu_options", optionsJson(planned, plan));
    addLaunchJson(json, replica);
    return json.add("findings", findingsJson(deploymentFindings(planned, position)));
}

} // namespace

Json fleetJson(const PlannedFleet& planned) {
    const FleetPlan& plan = planned.plan;
    Json json = Json::object().add("name", planned.fleet().name).add("gpus", plan.gpus);
    addTotals(json, plan.configured);
    Json costs = Json::object();
    for (const auto& [currency, cost] : plan.costPerHour) {
        costs.add(currency, cost);
    }
    Json recommended = Json::object();
    addTotals(recommended, plan.recommended);
    Json models = Json::array();
    for (int position = 0; position < countOf(plan.deployments); ++position) {
        models.push(deploymentJson(planned, position));
    }
    return json.add("cost_per_hour", costs)
        .add("placeholder_price", plan.hasPlaceholderPrices)
        .add("recommended", recommended)
        .add("findings", findingsJson(fleetProblems(planned)))
        .add("models", models);
}

} // namespace loadline
