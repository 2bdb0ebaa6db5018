#include "engine/core/numbers.h"
#include "engine/traffic/sheets/parts.h"

namespace loadline::traffic {
namespace {

Statistic shownStatistic(const Latencies& slo, Latency latency) {
    const auto limit = limitOf(slo, latency);
    return limit ? limit->first : Statistic::P99;
}

Chart costChart(const CapacityPlan& plan, const Latencies& slo, Latency latency,
                std::optional<int> chosen) {
    const Statistic statistic = shownStatistic(slo, latency);
    Chart chart{.key = keyOf(latency, Statistic::Mean),
                .title = phrase("Cost against %1", labelOf(latency)),
                .x = {phrase("%1 at the peak (ms)", labelOf(latency, statistic))},
                .y = {phrase("Cost (%1 per hour)", plan.currency)},
                .keyLabel = phrase("Option")};
    std::map<int, Series> byGpu;
    Series ring{phrase("Chosen"), Mark::Ring, inkColour};
    for (int index = 0; index < countOf(plan.options); ++index) {
        const Option& option = plan.options[index];
        if (currencyCode(option.price.currency) == plan.currency) {
            const ChartPoint point{1e3 * option.atPeak.latency(latency, statistic),
                                   exactly(option.costPerHour()), index + 1,
                                   describeFleet(option.request)};
            byGpu
                .try_emplace(option.gpu,
                             Series{option.request.replica.gpu.name, Mark::Dots, option.gpu})
                .first->second.points.push_back(point);
            ring.points = index == chosen ? std::vector{point} : ring.points;
        }
    }
    for (const auto& [gpu, series] : byGpu) {
        chart.series.push_back(series);
    }
    chart.series.push_back(ring);
    if (const auto limit = limitOf(slo, latency)) {
        chart.limits = {{phrase("SLO"), 1e3 * limit->second, true}};
    }
    return chart;
}

Row optionRow(const Option& option, const Latencies& slo) {
    const Replica& replica = option.request.replica;
    const EngineSettings& engine = option.request.question.engine;
    const auto ms = [&](Latency latency) {
        return numberCell(1e3 * option.atPeak.latency(latency, shownStatistic(slo, latency)));
    };
    const Text replicas = option.isDisaggregated() ? phrase("%1P + %2D", *engine.prefillReplicas,
                                                            engine.decodeReplicas.value_or(0))
                                                   : Text(grouped(option.replicas()));
    return {.cells = {{phrase("%1 × %2", replica.layout.gpus(), replica.gpu.name)},
                      {replicas, option.replicas()},
                      {money(option.costPerHour(), option.price.currency), option.costPerHour(),
                       option.price.placeholder ? Tone::Warning : Tone::Plain},
                      {labelOf(replica.precision)},
                      {replica.kvDtype == KvDtype::Fp8 ? Text("FP8") : phrase("16-bit")},
                      ms(Latency::Ttft),
                      ms(Latency::Tpot),
                      {labelOf(option.trust.basis)}},
            .muted = option.price.placeholder,
            .colour = option.gpu};
}

} // namespace

Section optionsSection(const CapacityPlan& plan, const Latencies& slo, std::optional<int> chosen,
                       const ItemId& item) {
    const auto heading = [&](Latency latency) {
        return phrase("%1\nms", labelOf(latency, shownStatistic(slo, latency)));
    };
    Table options{{},
                  {phrase("Replica"), phrase("Replicas"), phrase("Cost\nper hour"),
                   phrase("Weights"), phrase("Cache"), heading(Latency::Ttft),
                   heading(Latency::Tpot), phrase("Basis")}};
    for (int index = 0; index < countOf(plan.options); ++index) {
        const Option& option = plan.options[index];
        Row& row = options.rows.emplace_back(optionRow(option, slo));
        row.key = index + 1;
        row.emphasised = index == chosen;
        if (item.kind != nullptr && index != chosen) {
            row.action = {phrase("Show %1", describeFleet(option.request)),
                          {{item, "chosen_option", index == plan.recommended ? "" : option.key()}}};
        }
    }
    Table excluded{phrase("Ruled out"), {phrase("Replica"), phrase("Why")}};
    for (const Exclusion& exclusion : plan.exclusions) {
        excluded.rows.push_back({{{phrase("%1 × %2", exclusion.gpusPerReplica, exclusion.gpu)},
                                  {exclusion.miss.reason}}});
    }
    constexpr int reportRows = 16;
    Section section{.tables = {options, excluded}, .reportRows = reportRows, .chartColumns = 2};
    std::erase_if(section.tables, [](const Table& table) { return table.rows.empty(); });
    if (!plan.options.empty()) {
        section.notes = {phrase("Each option is the smallest fleet of its kind that meets the SLO. "
                                "A lower precision, or separate prefill (P) and decode (D) "
                                "replicas, is listed only where it saves a replica.")};
        section.charts = {costChart(plan, slo, Latency::Ttft, chosen),
                          costChart(plan, slo, Latency::Tpot, chosen)};
    }
    return section;
}

} // namespace loadline::traffic
