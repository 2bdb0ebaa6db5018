#include "engine/fleet/fleet_sheets.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fleet/batch_charts.h"
#include "engine/fleet/gpu_options.h"
#include "engine/serving/serving_tables.h"
#include "engine/serving/vllm_command.h"

#include <cmath>

namespace loadline {
namespace {

std::vector<Figure> figuresOf(const DeploymentPlan& plan) {
    const MemoryPlan& memory = plan.curve.memory();
    if (memory.verdict == Verdict::DoesNotFit) {
        return {{phrase("Weights"), gibibytes(memory.weights), phrase("on each GPU")},
                {phrase("vLLM's share"), gibibytes(memory.budget),
                 phrase("of %1", gibibytes(memory.total))},
                {phrase("Short by"), gibibytes(memory.longestSequence - memory.kvCache),
                 phrase("on each GPU"), Tone::Bad}};
    }
    const OperatingPoint& point = plan.chosen();
    const int replicas = plan.deployment.replicas;
    const Estimate speed = point.tokensPerSecond * replicas;
    const Estimate power = point.power * replicas;
    const Estimate cost = point.costPerMillionTokens(plan.replicaPricePerHour());

    const Text all = counted(replicas, "%1 replica", "%1 replicas");
    return {
        {phrase("Latency at batch %1", grouped(point.batch)),
         milliseconds(plan.latency(point).value),
         phrase("range %1", rangeText(plan.latency(point), 1e3)),
         plan.best ? Tone::Plain : Tone::Bad},
        {phrase("Tokens/s, %1", all), compact(speed.value), phrase("range %1", rangeText(speed))},
        {phrase("Power, %1", all), watts(power.value),
         phrase("range %1", rangeText(power, 1 / wattsUnit(power.value)))},
        {phrase("Cost per M tokens"), money(cost.value, plan.price.currency),
         plan.price.placeholder ? phrase("%1, placeholder price", rangeText(cost))
                                : phrase("range %1", rangeText(cost))}};
}

Cell statusOf(const DeploymentPlan& plan, const OperatingPoint& point, bool feasible) {
    const bool configured = point.batch == plan.configured.batch;
    if (const Obstacle obstacle = plan.obstacleAt(point);
        obstacle != Obstacle::None && (feasible || obstacle != Obstacle::SequenceCap)) {
        return {configured ? phrase("%1, in use", labelOf(obstacle)) : labelOf(obstacle),
                {},
                Tone::Warning};
    }
    if (plan.recommended && point.batch == plan.recommended->batch) {
        return {configured ? phrase("Best, in use") : phrase("Best"), {}, Tone::Good};
    }
    if (configured) {
        return {phrase("In use")};
    }
    return {feasible ? Text() : phrase("Shown only")};
}

Table batchTable(const DeploymentPlan& plan, const ItemId& item) {
    Table table{phrase("One replica at each batch size"), pointColumns()};
    table.columns.insert(table.columns.end(), {phrase("Cost\n%1/M", plan.price.currency),
                                               phrase("Basis"), phrase("Status")});
    for (const int batch : shownBatches(plan.deployment)) {
        const OperatingPoint point = plan.curve.at(batch);
        const bool feasible = holds(plan.deployment.feasibleBatches, batch);
        Row row{.cells = pointCells(point),
                .key = point.batch,
                .emphasised = plan.recommended && plan.recommended->batch == batch,
                .muted = !feasible || plan.obstacleAt(point) != Obstacle::None};
        row.cells.insert(row.cells.end(),
                         {numberCell(point.costPerMillionTokens(plan.replicaPricePerHour()).value),
                          {labelOf(point.basis)},
                          statusOf(plan, point, feasible)});
        if (feasible && batch != plan.deployment.batch) {
            row.action = {phrase("Use batch %1", batch), {{item, "batch_size", point.batch}}};
        }
        table.rows.push_back(row);
    }
    return table;
}

Cure switchTo(const GpuOption& option, const DeploymentPlan& plan, const ItemId& item) {
    Cure cure{phrase("Use %1 × %2", option.gpus, option.gpu)};
    const auto set = [&](const char* key, Value value) {
        cure.edits.push_back({item, key, std::move(value)});
    };
    if (option.gpus != plan.curve.replica().layout.gpus()) {
        // Each edit must leave a valid layout, so the parts go before the total.
        set("ep", 1.0);
        for (const char* key : {"num_gpus", "tp", "pp", "dp"}) {
            set(key, {});
        }
        set("num_gpus", 1.0 * option.gpus);
        set("ep", {});
    }
    set("replicas", 1.0 * option.replicas);
    set("batch_size", option.point.batch);
    set("gpu", option.gpu);
    return cure;
}

Chart optionsChart(const std::vector<GpuOption>& options, const Price& price) {
    Chart chart{phrase("Cost by GPU type and GPUs per replica"),
                {phrase("%1 per million tokens", price.currency), Scale::Logarithmic}};
    chart.detail = true;
    std::vector<std::string> types;
    std::map<int, Series> byCount;
    for (const GpuOption& option : options) {
        if (option.price.currency != price.currency || option.costPerMillionTokens.value <= 0) {
            continue;
        }
        if (!holds(types, option.gpu)) {
            types.push_back(option.gpu);
        }
        const ChartPoint point{
            option.costPerMillionTokens.value,
            exactly(static_cast<double>(std::ranges::find(types, option.gpu) - types.begin()))};
        byCount
            .try_emplace(option.gpus, Series{gpuCount(option.gpus), Mark::Dots,
                                             static_cast<int>(std::log2(option.gpus))})
            .first->second.points.push_back(point);
        if (option.current) {
            chart.series.push_back({phrase("Now"), Mark::Ring, inkColour, {point}});
        }
    }
    for (const auto& [gpus, series] : byCount) {
        chart.series.push_back(series);
    }
    chart.y.categories.assign(types.begin(), types.end());
    return chart;
}

Text optionsVerdict(const std::vector<GpuOption>& options, const DeploymentPlan& plan) {
    const auto summary = [](const GpuOption& option) {
        return phrase("%1 × %2 at %3", option.gpus, option.gpu,
                      money(option.costPerMillionTokens.value, option.price.currency));
    };
    const auto comparable = [&](const GpuOption& option) {
        return option.price.currency == options.front().price.currency;
    };
    const auto checked = std::ranges::find_if(options, [&](const GpuOption& option) {
        return comparable(option) && option.point.basis != Basis::Extrapolated;
    });
    const bool placeholders = std::ranges::any_of(
        options, [](const GpuOption& option) { return option.price.placeholder; });
    return sentences(
        {phrase("Cheapest per million tokens within the deadline: %1.", summary(options.front())),
         checked == options.begin() || checked == options.end()
             ? Text()
             : phrase("That is extrapolated; the cheapest checked option is %1.",
                      summary(*checked)),
         std::ranges::all_of(options, comparable)
             ? Text()
             : phrase("Options that are not priced in %1 are listed last, unranked.",
                      plan.price.currency),
         placeholders ? phrase("Prices marked * are placeholders: add an allocation of that type "
                               "to rank by your own.")
                      : Text()});
}

/// Another count of the same GPU, if it is cheaper even at the top of its range.
Text cheaperReplica(const std::vector<GpuOption>& options) {
    const auto current = std::ranges::find_if(options, &GpuOption::current);
    if (current == options.end()) {
        return {};
    }
    const auto cheaper =
        std::find_if(options.begin(), current, [&current](const GpuOption& option) {
            return option.gpu == current->gpu && option.verdict == Verdict::Fits &&
                   option.costPerMillionTokens.high < current->costPerMillionTokens.low;
        });
    return cheaper == current
               ? Text()
               : phrase("With %1 per replica, a million tokens would cost %2. See GPU options.",
                        gpuCount(cheaper->gpus),
                        money(cheaper->costPerMillionTokens.value, cheaper->price.currency));
}

Section optionsSection(const std::vector<GpuOption>& options, const DeploymentPlan& plan,
                       const ItemId& item) {
    Section section{.title = phrase("GPU options"), .reportRows = 8};
    if (options.empty()) {
        section.notes = {
            phrase("No GPU type runs this model within the deadline on up to 8 GPUs per replica.")};
        return section;
    }
    Table table{
        plan.deployment.demand
            ? phrase("Each at its best batch, with the replicas that meet the demand")
            : phrase("Each at its best batch, with the replicas that give the same throughput"),
        {phrase("GPU"), phrase("GPUs"), phrase("Batch"), phrase("Latency\nms"),
         phrase("Output\ntokens/s"), phrase("Replicas"), phrase("Price\nper GPU-h"),
         phrase("Cost\nper M"), phrase("90% range\nper M"), phrase("Basis")}};
    for (const GpuOption& option : options) {
        const Estimate& cost = option.costPerMillionTokens;
        const Text price = money(option.price.perGpuHour, option.price.currency);
        const bool tight = option.verdict == Verdict::Tight;
        table.rows.push_back(
            {.cells = {{tight ? phrase("%1 (tight)", option.gpu) : Text(option.gpu)},
                       countCell(option.gpus),
                       countCell(option.point.batch),
                       numberCell(1e3 * option.latency.value),
                       numberCell(option.point.tokensPerSecond.value),
                       countCell(option.replicas),
                       {option.price.placeholder ? phrase("%1*", price) : price,
                        option.price.perGpuHour},
                       {money(cost.value, option.price.currency), cost.value},
                       {rangeText(cost), cost.high},
                       {labelOf(option.point.basis)}},
             .emphasised = option.current,
             .action =
                 option.current ? std::nullopt : std::optional(switchTo(option, plan, item))});
    }
    section.notes = {optionsVerdict(options, plan)};
    if (Chart chart = optionsChart(options, plan.price); !chart.series.empty()) {
        section.charts = {chart};
    }
    section.tables = {table};
    return section;
}

} // namespace

Sheet deploymentSheet(const PlannedFleet& planned, int position) {
    const DeploymentPlan& plan = planned.plan.deployments.at(position);
    const Replica& replica = plan.curve.replica();
    const ItemId item = ItemId::deployment(planned.index, position);
    const int batch = static_cast<int>(plan.chosen().batch);
    Sheet sheet{plan.deployment.name,
                Text::join({replica.model.name, describeReplica(replica),
                            describeWorkload(replica.workload)},
                           " · "),
                plan.chosen().basis, deploymentFindings(planned, position), figuresOf(plan)};
    for (const Finding& finding : capFindings(planned)) {
        if (finding.tone == Tone::Bad) {
            sheet.findings.push_back(finding);
        }
    }
    const std::vector<GpuOption> options = compareGpus(planned.project, plan, planned.curves);
    if (const Text hint = cheaperReplica(options); !hint.empty()) {
        sheet.findings.push_back({Tone::Plain, hint});
    }
    sheet.sections = {
        {.title = phrase("Batch size"),
         .charts = deploymentCharts(plan, position),
         .tables = {batchTable(plan, item)}},
        memorySection(plan.curve),
        stepSection(plan.curve, plan.deployment.feasibleBatches),
        optionsSection(options, plan, item),
        {.title = phrase("Launch"),
         .snippets = {{phrase("One replica at batch %1", batch), vllmCommand(replica, batch)}}}};
    if (needsOtherCheckpoint(replica)) {
        sheet.sections.back().notes = {
            phrase("vLLM cannot make %1 weights itself: put in the name of such a checkpoint.",
                   labelOf(replica.precision))};
    }
    sheet.assumptions = assumptionsOf(plan.curve);
    sheet.assumptions.push_back(priceAssumption(plan.price, plan.deployment.allocation));
    return sheet;
}

} // namespace loadline
