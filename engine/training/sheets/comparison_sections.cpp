#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/training/job_edits.h"
#include "engine/training/sheets/parts.h"

namespace loadline::training {
namespace {

Text times(double ratio) {
    return phrase("%1×", withDecimals(ratio, 2));
}

std::vector<Text> columnsAfter(std::vector<Text> first) {
    first.insert(first.end(), {phrase("Time"), phrase("GPU-\nhours"), phrase("Cost"),
                               phrase("Reserved\nGiB"), Text()});
    return first;
}

Row rowOf(std::vector<Cell> cells, const Option& option, double tokens) {
    if (!option.isUsable()) {
        cells.insert(cells.end(),
                     {Cell(), Cell(), Cell(),
                      option.best ? numberCell(option.best->reserved.value / bytesPerGib) : Cell(),
                      option.best ? verdictCell(Verdict::DoesNotFit) : Cell{phrase("Cannot run")}});
        return {.cells = cells, .muted = true};
    }
    const double seconds = option.secondsFor(tokens).value;
    const double cost = option.costOf(tokens).value;
    cells.insert(cells.end(), {{wallTime(seconds), seconds},
                               numberCell(seconds * option.setup.gpus / 3600),
                               {money(cost, option.price.currency), cost},
                               numberCell(option.best->reserved.value / bytesPerGib),
                               verdictCell(option.best->verdict)});
    return {cells};
}

/// The layout is left open, so that it comes out as in the row.
Cure adopt(const Plan& plan, const Option& option, const Text& label) {
    return {label, editsFor({ItemKind::TrainingJob, plan.index}, option.setup, {})};
}

std::vector<Chart> countCharts(const Plan& plan, const Comparison& comparison, const Option& base) {
    const double tokens = plan.job.tokens;
    const bool inDays = base.secondsFor(tokens).value > 5 * 86400;
    const Axis gpus{phrase("GPUs"), Scale::PowersOfTwo};
    Series time{{}, Mark::Line, 0};
    Series cost = time;
    for (const Option& option : comparison.counts) {
        if (option.isUsable()) {
            const double count = option.setup.gpus;
            time.points.push_back(
                {count, option.secondsFor(tokens) * (1 / (inDays ? 86400.0 : 3600.0)), count});
            cost.points.push_back({count, option.costOf(tokens), count});
        }
    }
    const auto withDots = [](const Series& line) {
        return std::vector{line, Series{{}, Mark::Dots, 0, line.points}};
    };
    return {
        {phrase("Wall time"), gpus, {inDays ? phrase("days") : phrase("hours")}, withDots(time)},
        {phrase("Cost"), gpus, {plan.price.currency}, withDots(cost)}};
}

Table gpuTypeTable(const Plan& plan, std::vector<Option> options) {
    const double tokens = plan.job.tokens;
    std::erase_if(options, [](const Option& option) { return !option.isUsable(); });
    std::ranges::stable_sort(options, {}, [tokens](const Option& option) {
        return std::pair(option.price.currency, option.costOf(tokens).value);
    });
    Table table{phrase("GPU types that it fits on, the cheapest first"),
                columnsAfter({phrase("GPU"), phrase("Basis"), phrase("Price")})};
    for (const Option& option : options) {
        const std::string& name = option.setup.gpu.name;
        Row& row = table.rows.emplace_back(
            rowOf({{name},
                   {labelOf(option.basis)},
                   {option.price.placeholder ? phrase("placeholder") : phrase("yours")}},
                  option, tokens));
        row.emphasised = name == plan.setup.gpu.name;
        row.action = adopt(plan, option, phrase("Use %1", name));
        row.action->edits.push_back({{ItemKind::TrainingJob, plan.index}, "gpu", name});
    }
    return table;
}

} // namespace

Text pairVerdict(const Comparison& comparison, double tokens) {
    const Option& few = comparison.at(comparison.from);
    const Option& many = comparison.at(comparison.to);
    const Text from = gpuCount(comparison.from);
    const Text to = gpuCount(comparison.to);
    if (comparison.from == comparison.to) {
        return {};
    }
    if (!few.isUsable() || !many.isUsable()) {
        if (few.isUsable() || many.isUsable()) {
            const Option& usable = few.isUsable() ? few : many;
            const Text yes = gpuCount(usable.setup.gpus);
            const Text no = few.isUsable() ? to : from;
            return usable.best->verdict == Verdict::Tight
                       ? phrase("It is tight on %1, and does not run on %2.", yes, no)
                       : phrase("It runs on %1, but not on %2.", yes, no);
        }
        return phrase("It runs on neither %1 nor %2.", from, to);
    }
    const double speedUp = few.secondsFor(tokens).value / many.secondsFor(tokens).value;
    const double breakEven = 1.0 * comparison.to / comparison.from;
    const double more = breakEven / speedUp - 1;
    const Text cost =
        more >= 0 ? phrase("%1 more", percent(more)) : phrase("%1 less", percent(-more));
    return sentences(
        {speedUp >= 1 ? phrase("%1 finish %2 sooner than %3, and cost %4.", to, times(speedUp),
                               grouped(comparison.from), cost)
                      : phrase("%1 take %2 as long as %3, and cost %4.", to, times(1 / speedUp),
                               grouped(comparison.from), cost),
         phrase("They break even at %1.", times(breakEven)),
         few.best->verdict == Verdict::Tight ? phrase("On %1 it is tight.", from) : Text()});
}

Section countSection(const Plan& plan, const Comparison& comparison) {
    const double tokens = plan.job.tokens;
    Section section{.title = phrase("GPU count"), .chartColumns = 2};
    section.notes = {phrase("Each count is at its best layout, with the same global batch. "
                            "Efficiency is beside the fewest GPUs that it runs on.")};
    const auto base = std::ranges::find_if(comparison.counts, &Option::isUsable);
    Table table{{}, columnsAfter({phrase("GPUs"), phrase("Efficiency\n%")})};
    Table layouts{phrase("Their layouts"), {phrase("GPUs"), phrase("Layout")}};
    for (const Option& option : comparison.counts) {
        const int count = option.setup.gpus;
        const Cell efficiency =
            option.isUsable() ? countCell(100 * base->best->stepSeconds.value * base->setup.gpus /
                                          option.best->stepSeconds.value / count)
                              : Cell();
        Row& row = table.rows.emplace_back(rowOf({countCell(count), efficiency}, option, tokens));
        row.key = count;
        row.emphasised = count == comparison.from || count == comparison.to;
        if (option.isUsable()) {
            row.action = adopt(plan, option, phrase("Use %1", gpuCount(count)));
            layouts.rows.push_back({{countCell(count), {describe(option.best->layout)}}});
        }
    }
    section.tables = {table};
    if (base != comparison.counts.end()) {
        section.charts = countCharts(plan, comparison, *base);
        section.tables.push_back(layouts);
    }
    return section;
}

Section hardwareSection(const Plan& plan, const Comparison& comparison) {
    const double tokens = plan.job.tokens;
    Section section{
        .title = phrase("GPU types"),
        .notes = {
            phrase("The same job on other GPUs, links and precisions, each at its best layout.")}};
    if (!plan.job.comparesMore) {
        section.action = Cure{phrase("Compare GPU types, links and precisions"),
                              {{{ItemKind::TrainingJob, plan.index}, "compare_hardware", true}}};
        return section;
    }
    Table links{phrase("Links"), columnsAfter({phrase("Link"), phrase("GPUs")})};
    for (const Option& option : comparison.links) {
        links.rows.push_back(
            rowOf({{option.setup.isOnPcie() ? "PCIe" : "NVLink"}, countCell(option.setup.gpus)},
                  option, tokens));
    }
    Table precisions{phrase("Precisions"), columnsAfter({phrase("Precision")})};
    for (const Option& option : comparison.precisions) {
        const Text name = labelOf(option.setup.method.numerics);
        Row& row = precisions.rows.emplace_back(rowOf({{name}}, option, tokens));
        row.emphasised = option.setup.method == plan.setup.method;
        row.action = adopt(plan, option, phrase("Use %1", name));
    }
    section.tables = {gpuTypeTable(plan, comparison.gpuTypes), links, precisions};
    std::erase_if(section.tables, [](const Table& table) { return table.rows.empty(); });
    return section;
}

} // namespace loadline::training
