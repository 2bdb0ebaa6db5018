#include "engine/fleet/gpu_options_section.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <cmath>

namespace loadline {
namespace {

Fix switchTo(const GpuOption& option, const DeploymentPlan& plan, const ItemId& item) {
    Fix fix{phrase("Use %1 × %2", option.gpus, option.gpu)};
    const auto set = [&](const char* key, Value value) {
        fix.edits.push_back({item, key, std::move(value)});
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
    set("allocation", option.allocation);
    return fix;
}

Chart optionsChart(const std::vector<GpuOption>& options, const Price& price) {
    Chart chart{"cost",
                phrase("Cost by GPU type and GPUs per replica"),
                {phrase("%1 per million output tokens", price.currency), Scale::Logarithmic}};
    chart.detail = true;
    std::vector<std::string> types;
    std::map<int, Series> byCount;
    for (const GpuOption& option : options) {
        if (!option.rank || option.costPerMillionTokens.value <= 0) {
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

/// Names the GPU, and also its allocation if another has the same GPUs.
Text gpuLabel(const GpuOption& option, const std::vector<GpuOption>& options) {
    const bool isAmbiguous = std::ranges::any_of(options, [&](const GpuOption& other) {
        return other.gpu == option.gpu && other.allocation != option.allocation;
    });
    return isAmbiguous ? phrase("%1 (%2)", option.gpu, option.allocation) : Text(option.gpu);
}

Text cheapest(const std::vector<GpuOption>& options, const DeploymentPlan& plan) {
    constexpr int mostNamed = 4;
    std::vector<Text> leaders;
    for (const GpuOption& option : options) {
        if (option.rank != 1) {
            break;
        }
        if (countOf(leaders) == mostNamed) {
            leaders.emplace_back("…");
            break;
        }
        const Text name = phrase("%1 × %2", option.gpus, gpuLabel(option, options));
        leaders.push_back(plan.price.placeholder ? name
                                                 : phrase("%1 at %2", name,
                                                          money(option.costPerMillionTokens.value,
                                                                option.price.currency)));
    }
    if (leaders.empty()) {
        return {};
    }
    return leaders.size() == 1
               ? phrase("The cheapest per million output tokens that meets the TPOT SLO is %1.",
                        leaders.front())
               : phrase("These tie for the cheapest per million output tokens, within the "
                        "prediction error: %1.",
                        Text::join(leaders, "; "));
}

Text optionsVerdict(const std::vector<GpuOption>& options, const DeploymentPlan& plan) {
    const auto any = [&](const auto& test) { return std::ranges::any_of(options, test); };
    const bool hasOthers = any(
        [&](const GpuOption& option) { return option.allocation != plan.deployment.allocation; });
    return sentences(
        {cheapest(options, plan),
         options.front().rank && options.front().point.basis == Basis::Extrapolated
             ? phrase("That is extrapolated.")
             : Text(),
         any([](const GpuOption& option) { return option.rank && option.price.list; })
             ? phrase("Where an allocation has no price, the median list price is used.")
             : Text(),
         any([](const GpuOption& option) { return option.price.placeholder; })
             ? phrase("Prices marked * are placeholders, and are never ranked against others: "
                      "enter yours in the allocation.")
             : Text(),
         any([&](const GpuOption& option) {
             return !option.price.placeholder && option.price.currency != plan.price.currency;
         })
             ? phrase("Options that are not priced in %1 are listed last, unranked.",
                      plan.price.currency)
             : Text(),
         any([](const GpuOption& option) { return !option.isHeld; })
             ? phrase(
                   "Replicas of more GPUs than their allocation holds are listed last, unranked.")
             : Text(),
         hasOthers ? Text() : phrase("To compare another GPU type, add an allocation of it.")});
}

} // namespace

Text cheaperReplica(const std::vector<GpuOption>& options) {
    const auto current = std::ranges::find_if(options, &GpuOption::current);
    if (current == options.end()) {
        return {};
    }
    const auto cheaper =
        std::find_if(options.begin(), current, [&current](const GpuOption& option) {
            return option.rank && option.allocation == current->allocation &&
                   option.verdict == Verdict::Fits &&
                   option.costPerMillionTokens.high < current->costPerMillionTokens.low;
        });
    return cheaper == current
               ? Text()
               : phrase(
                     "With %1 per replica, a million output tokens would cost %2. See GPU options.",
                     gpuCount(cheaper->gpus),
                     money(cheaper->costPerMillionTokens.value, cheaper->price.currency));
}

Section optionsSection(const std::vector<GpuOption>& options, const DeploymentPlan& plan,
                       const ItemId& item) {
    Section section{.key = "gpu_options", .title = phrase("GPU options"), .reportRows = 8};
    if (options.empty()) {
        section.notes = {phrase("None of your allocations runs this model within the TPOT SLO on "
                                "up to 8 GPUs per replica.")};
        return section;
    }
    Table table{
        plan.deployment.demand
            ? phrase("Each at its best batch, with enough replicas for the load")
            : phrase("Each at its best batch, with the replicas that give the same throughput"),
        {phrase("GPU"), phrase("Rank"), phrase("GPUs"), phrase("Batch"), phrase("TPOT\nms"),
         phrase("Output\ntokens/s"), phrase("Replicas"), phrase("Price\nper GPU-h"),
         phrase("Cost/M\noutput"), phrase("90% range"), phrase("Basis")}};
    for (const GpuOption& option : options) {
        const Estimate& cost = option.costPerMillionTokens;
        const Text price = money(option.price.perGpuHour, option.price.currency);
        // The table has no room to repeat the currency in the range.
        const int decimals = cost.low < 0.1 ? 3 : 2;
        const bool tight = option.verdict == Verdict::Tight;
        table.rows.push_back({.cells = {{tight ? phrase("%1 (tight)", gpuLabel(option, options))
                                               : gpuLabel(option, options)},
                                        option.rank ? countCell(*option.rank) : Cell{"–"},
                                        countCell(option.gpus),
                                        countCell(option.point.batch),
                                        numberCell(1e3 * option.latency.value),
                                        numberCell(option.point.tokensPerSecond.value),
                                        countCell(option.replicas),
                                        {option.price.placeholder ? phrase("%1*", price) : price,
                                         option.price.perGpuHour},
                                        {money(cost.value, option.price.currency), cost.value},
                                        {phrase("%1–%2", withDecimals(cost.low, decimals),
                                                withDecimals(cost.high, decimals)),
                                         cost.high},
                                        {labelOf(option.point.basis)}},
                              .emphasised = option.current,
                              .action = option.current
                                            ? std::nullopt
                                            : std::optional(switchTo(option, plan, item))});
    }
    section.notes = {optionsVerdict(options, plan)};
    if (Chart chart = optionsChart(options, plan.price); !chart.series.empty()) {
        section.charts = {chart};
    }
    section.tables = {table};
    return section;
}

} // namespace loadline
