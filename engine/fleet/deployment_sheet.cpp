#include "engine/fleet/fleet_sheets.h"

#include "engine/core/numbers.h"
#include "engine/fleet/batch_charts.h"
#include "engine/fleet/gpu_options_section.h"
#include "engine/serving/serving_tables.h"
#include "engine/serving/vllm_command.h"

namespace loadline {
namespace {

std::vector<Figure> figuresOf(const DeploymentPlan& plan) {
    const MemoryPlan& memory = plan.curve.memory();
    if (memory.verdict == Verdict::DoesNotFit) {
        return {{"weights", phrase("Weights"), gibibytes(memory.weights), memory.weights,
                 phrase("on each GPU")},
                {"memory_share", phrase("vLLM's share"), gibibytes(memory.budget), memory.budget,
                 phrase("of %1", gibibytes(memory.total))},
                memory.spare() < 0
                    ? Figure{"shortfall", phrase("Short by"), gibibytes(-memory.spare()),
                             -memory.spare(), phrase("on each GPU"), Tone::Bad}
                    : Figure{"kv_cache", phrase("KV cache"), gibibytes(memory.kvCache),
                             memory.kvCache, phrase("on each GPU")}};
    }
    const OperatingPoint& point = plan.chosen();
    const int replicas = plan.deployment.replicas;
    const Estimate speed = point.tokensPerSecond * replicas;
    const Estimate power = point.power * replicas;
    const Estimate cost = point.costPerMillionTokens(plan.replicaPricePerHour());

    const Text all = counted(replicas, "%1 replica", "%1 replicas");
    const Text costRange = phrase("%1–%2", money(cost.low, plan.price.currency),
                                  money(cost.high, plan.price.currency));
    return {{"latency", phrase("TPOT at batch %1", grouped(point.batch)),
             milliseconds(plan.latency(point).value), plan.latency(point).value,
             phrase("range %1", rangeText(plan.latency(point), 1e3)),
             plan.best ? Tone::Plain : Tone::Bad},
            {"throughput", phrase("Tokens/s, %1", all), compact(speed.value), speed.value,
             phrase("range %1", rangeText(speed))},
            {"power", phrase("Power, %1", all), watts(power.value), power.value,
             phrase("range %1", rangeText(power, 1 / wattsUnit(power.value)))},
            {"cost", phrase("Per M output tokens"), money(cost.value, plan.price.currency),
             cost.value,
             plan.price.isOwn() ? phrase("range %1", costRange)
                                : phrase("%1, %2", costRange, sourceOf(plan.price)),
             Tone::Plain, plan.price.currency}};
}

Cell statusOf(const DeploymentPlan& plan, const OperatingPoint& point, bool feasible) {
    const bool configured = point.batch == plan.configured.batch;
    if (const Obstacle obstacle = plan.obstacleAt(point);
        obstacle != Obstacle::None && (feasible || obstacle != Obstacle::SequenceCap)) {
        const bool isAlsoLate =
            obstacle == Obstacle::KvCache && plan.latency(point).value > plan.deployment.deadline;
        const Text label = isAlsoLate ? phrase("Too slow, KV-limited") : labelOf(obstacle);
        return {configured ? phrase("%1, in use", label) : label, {}, Tone::Warning};
    }
    if (plan.recommended && point.batch == plan.recommended->batch) {
        return {configured ? phrase("Best, in use") : phrase("Best"), {}, Tone::Good};
    }
    if (configured) {
        return {phrase("In use")};
    }
    return {feasible ? Text() : phrase("For comparison")};
}

Table batchTable(const DeploymentPlan& plan, const ItemId& item) {
    Table table{phrase("One replica at each batch size"), pointColumns()};
    table.columns.insert(table.columns.end(),
                         {phrase("Cost/M\noutput"), phrase("Basis"), phrase("Status")});
    for (const int batch : shownBatches(plan)) {
        const OperatingPoint point = plan.at(batch);
        const bool feasible = plan.deployment.isFeasible(batch);
        Row row{.cells = pointCells(point),
                .key = point.batch,
                .emphasised = plan.recommended && plan.recommended->batch == batch,
                .muted = !feasible || plan.obstacleAt(point) != Obstacle::None};
        const double cost = point.costPerMillionTokens(plan.replicaPricePerHour()).value;
        row.cells.insert(row.cells.end(), {{money(cost, plan.price.currency), cost},
                                           {labelOf(point.basis)},
                                           statusOf(plan, point, feasible)});
        if (feasible && batch != plan.deployment.batch) {
            row.action = {phrase("Use batch %1", batch), {{item, "batch_size", point.batch}}};
        }
        table.rows.push_back(row);
    }
    return table;
}

std::vector<int> sizesOf(const DeploymentPlan& plan) {
    std::vector<int> sizes;
    sizes.reserve(plan.points.size());
    for (const OperatingPoint& point : plan.points) {
        sizes.push_back(static_cast<int>(point.batch));
    }
    return sizes;
}

Section launchSection(const DeploymentPlan& plan) {
    const Replica& replica = plan.curve.replica();
    const int batch = static_cast<int>(plan.chosen().batch);
    Section section{.snippets = launchSnippets(replica, phrase("One replica at batch %1", batch))};
    if (needsOtherCheckpoint(replica)) {
        section.notes = {phrase("vLLM cannot quantise to %1 by itself: put the name of such a "
                                "checkpoint into the command.",
                                labelOf(replica.precision))};
    }
    return section;
}

} // namespace

Sheet deploymentSheet(const PlannedFleet& planned, int position, const View& view) {
    const DeploymentPlan& plan = planned.plan.deployments.at(position);
    const Replica& replica = plan.curve.replica();
    const ItemId item = deploymentId(planned.index, position);
    Sheet sheet{plan.deployment.name,
                Text::join({replica.model.name, describeReplica(replica),
                            describeWorkload(replica.workload)},
                           " · "),
                plan.chosen().basis, deploymentFindings(planned, position), figuresOf(plan)};
    for (const Finding& finding : planned.limitFindings) {
        if (finding.tone == Tone::Bad) {
            sheet.findings.push_back(finding);
        }
    }
    const std::vector<GpuOption> options = compareGpus(planned.project, plan, planned.planner);
    if (const Text hint = cheaperReplica(options); !hint.empty()) {
        sheet.findings.push_back({Tone::Plain, hint});
    }
    sheet.sections = sectionsInView(
        {{"batch_size", phrase("Batch size"),
          [&] {
              return Section{.charts = deploymentCharts(plan, planned.planner, position),
                             .tables = {batchTable(plan, item)}};
          }},
         {"memory", phrase("Memory"), [&] { return memorySection(plan.curve); }},
         {"step_time", phrase("Step time"), [&] { return stepSection(plan.curve, sizesOf(plan)); }},
         {"gpu_options", phrase("GPU options"),
          [&] { return optionsSection(options, plan, item); }},
         {"launch", phrase("Launch"), [&] { return launchSection(plan); }}},
        view);
    sheet.assumptions = assumptionsOf(plan.curve);
    sheet.assumptions.push_back(priceAssumption(plan.price, plan.deployment.allocation));
    return sheet;
}

} // namespace loadline
