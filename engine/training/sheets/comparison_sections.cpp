#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/training/job_edits.h"
#include "engine/training/rules.h"
#include "engine/training/sheets/parts.h"

namespace loadline::training {
namespace {

Text times(double ratio) {
    return phrase("%1×", withDecimals(ratio, 2));
}

std::vector<Text> columnsAfter(std::vector<Text> first) {
    first.insert(first.end(), {phrase("Time"), phrase("GPU-\nhours"), phrase("Cost"),
                               phrase("Peak\nGiB"), Text()});
    return first;
}

Cell peakCell(const Option& option) {
    return numberCell((option.best->reserved.value + outsideBytesFor(option.setup.gpus)) /
                      bytesPerGib);
}

Row rowOf(std::vector<Cell> cells, const Option& option, double tokens) {
    if (!option.isUsable()) {
        cells.insert(cells.end(),
                     {Cell(), Cell(), Cell(), option.best ? peakCell(option) : Cell(),
                      option.best ? verdictCell(Verdict::DoesNotFit) : Cell{phrase("Cannot run")}});
        return {.cells = cells, .muted = true};
    }
    const double seconds = option.secondsFor(tokens).value;
    const double cost = option.costOf(tokens).value;
    cells.insert(cells.end(), {{wallTime(seconds), seconds},
                               numberCell(seconds * option.setup.gpus / 3600),
                               {money(cost, option.price.currency), cost},
                               peakCell(option),
                               verdictCell(option.best->verdict)});
    return {cells};
}

/// The layout is left open, so that it comes out as in the row.
Fix adopt(const Plan& plan, const Option& option, const Text& label) {
    return {label, editsFor({kindOf<TrainingJob>(), plan.index}, option.setup, {})};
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
    return {{"wall_time",
             phrase("Wall time"),
             gpus,
             {inDays ? phrase("days") : phrase("hours")},
             withDots(time)},
            {"cost", phrase("Cost"), gpus, {plan.price.currency}, withDots(cost)}};
}

Row gpuRow(const Plan& plan, const Option& option) {
    constexpr std::size_t costColumn = 5;
    const ItemId job{kindOf<TrainingJob>(), plan.index};
    const std::string& name = option.setup.gpu.name;
    Row row = rowOf(
        {{name}, {option.isUsable() ? labelOf(option.basis) : Text()}, {sourceOf(option.price)}},
        option, plan.job.tokens);
    if (option.price.placeholder) {
        row.cells[costColumn] = {"–"};
    }
    row.emphasised = option.allocation == plan.job.allocation;
    if (option.isUsable()) {
        row.action = adopt(plan, option, phrase("Use %1", name));
        row.action->edits.push_back(option.allocation.empty()
                                        ? Edit{job, "gpu", name}
                                        : Edit{job, "allocation", option.allocation});
    }
    return row;
}

Table gpuTable(const Text& title, const Plan& plan, const std::vector<Option>& options) {
    Table table{title, columnsAfter({phrase("GPU"), phrase("Basis"), phrase("Price")})};
    for (const Option& option : options) {
        table.rows.push_back(gpuRow(plan, option));
    }
    return table;
}

/// Returns empty text unless two options have real prices in the job's currency.
Text costVerdict(const Plan& plan, const std::vector<Option>& options,
                 const std::function<Text(const Option&)>& nameOf) {
    std::vector<Text> names;
    for (const Option* option : cheapestOf(options, plan.price.currency)) {
        names.push_back(phrase("%1 (%2)", nameOf(*option),
                               money(option->costOf(plan.job.tokens).value, plan.price.currency)));
    }
    if (names.size() < 2) {
        return names.empty() ? Text() : phrase("The cheapest is %1.", names.front());
    }
    return phrase("These tie for the cheapest, within the prediction error: %1.",
                  Text::join(names, ", "));
}

Text gpuVerdict(const Plan& plan, const std::vector<Option>& options) {
    const Text verdict =
        costVerdict(plan, options, [](const Option& option) { return option.setup.gpu.name; });
    return verdict.empty() ? phrase("To rank GPU types by cost, give the project an allocation of "
                                    "each, with its price.")
                           : verdict;
}

/// Puts the options with real prices first, by cost, and keeps the others in their order.
std::vector<Option> cheapestFirst(const Plan& plan, std::vector<Option> options) {
    std::ranges::stable_sort(options, {}, [&plan](const Option& option) {
        const bool isRanked = option.isUsable() && !option.price.placeholder &&
                              option.price.currency == plan.price.currency;
        return std::pair(!isRanked, isRanked ? option.costOf(1).value : 0);
    });
    return options;
}

Table linkTable(const Plan& plan, const std::vector<Option>& options) {
    Table table{phrase("NVLink or PCIe, each at the price of your allocation with that link"),
                columnsAfter(
                    {phrase("Link"), phrase("Basis"), phrase("GPUs"), phrase("Price\nper GPU-h")})};
    for (const Option& option : options) {
        const Price& price = option.price;
        table.rows.push_back(rowOf({{option.setup.isOnPcie() ? "PCIe" : "NVLink"},
                                    {option.isUsable() ? labelOf(option.basis) : Text()},
                                    countCell(option.setup.gpus),
                                    {money(price.perGpuHour, price.currency), price.perGpuHour}},
                                   option, plan.job.tokens));
    }
    return table;
}

} // namespace

Table methodTable(const Plan& plan, const Tuner& tuner, const Monitor& monitor) {
    Table table{phrase("The largest micro batch size by method"),
                {phrase("Method"), phrase("Without gradient\ncheckpointing"),
                 phrase("With gradient\ncheckpointing"), phrase("Peak if chosen\nGiB"), Text()}};
    const Method& own = plan.setup.method;
    for (const Task task : {own.isLora() ? Task::Sft : own.task, Task::Lora, Task::Qlora}) {
        Setup setup = plan.setup;
        setup.method = withTask(own, task);
        const Text label = labelOfTask(setup.method, own);
        const PartialLayout settled =
            setup.method.framework == own.framework ? plan.job.layout : PartialLayout();
        if (!checkSetup(setup).empty()) {
            continue;
        }
        // Each method gets the layout that the job would have once it is chosen.
        const Tuned tuned = tuner(setup);
        const Predictor predictor(setup, tuned);
        const std::optional<Prediction> chosen =
            task == own.task ? plan.best : tuner.search(setup, settled, monitor)->best;
        if (!chosen) {
            continue;
        }
        Row row{.cells = {{label}}, .emphasised = task == own.task};
        Layout layout = chosen->layout;
        for (const Recompute recompute : {Recompute::None, Recompute::Full}) {
            layout.recompute = recompute;
            const int largest = brokenRule(setup, layout) == Rule::None
                                    ? headroomOf(setup, layout, tuned).microBatch
                                    : 0;
            row.cells.push_back(largest > 0 ? countCell(largest) : Cell{"–", 0});
        }
        row.cells.insert(
            row.cells.end(),
            {numberCell((chosen->reserved.value + predictor.model().outsideBytes()) / bytesPerGib),
             verdictCell(chosen->verdict)});
        row.action = Fix{phrase("Use %1", label),
                         editsFor({kindOf<TrainingJob>(), plan.index}, setup, settled)};
        table.rows.push_back(row);
    }
    return table;
}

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
                       ? phrase("Memory is tight on %1, and the job does not run on %2.", yes, no)
                       : phrase("It runs on %1, but not on %2.", yes, no);
        }
        return phrase("It runs on neither %1 nor %2.", from, to);
    }
    const Estimate gain = speedUpOf(few, many, tokens);
    const double speedUp = gain.value;
    const double breakEven = 1.0 * comparison.to / comparison.from;
    const double more = breakEven / speedUp - 1;
    Text cost = more >= 0 ? phrase("%1 more", percent(more)) : phrase("%1 less", percent(-more));
    if (std::abs(more) < 0.0005) {
        cost = phrase("the same");
    }
    return sentences(
        {speedUp >= 1 ? phrase("%1 are %2 as fast as %3, and cost %4.", to, times(speedUp),
                               grouped(comparison.from), cost)
                      : phrase("%1 take %2 as long as %3, and cost %4.", to, times(1 / speedUp),
                               grouped(comparison.from), cost),
         phrase(
             "The speed-up is between %1 and %2. It would have to be %3 for both to cost the same.",
             times(gain.low), times(gain.high), times(breakEven)),
         whyAboveLinear(few, many),
         few.best->verdict == Verdict::Tight ? phrase("On %1, memory is tight.", from) : Text()});
}

Section countSection(const Plan& plan, const Comparison& comparison) {
    const double tokens = plan.job.tokens;
    Section section{.key = "gpu_count", .title = phrase("GPU count"), .chartColumns = 2};
    section.notes = {phrase(
        "Each GPU count uses its best layout, with the same global batch. Scaling efficiency is "
        "the throughput per GPU, relative to the smallest count that the job runs on.")};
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
    if (!comparison.links.empty()) {
        section.tables.push_back(linkTable(plan, comparison.links));
        const auto nameOf = [](const Option& option) {
            return phrase("%1 on %2", gpuCount(option.setup.gpus),
                          option.setup.isOnPcie() ? "PCIe" : "NVLink");
        };
        section.notes[0] =
            sentences({section.notes[0],
                       plan.price.isOwn()
                           ? costVerdict(plan, comparison.links, nameOf)
                           : phrase("To compare NVLink and PCIe at your own prices, copy the "
                                    "allocation, change its link, and enter a price in each.")});
    }
    return section;
}

Section hardwareSection(const Plan& plan, const Comparison& comparison) {
    const double tokens = plan.job.tokens;
    Section section{
        .key = "gpu_types",
        .title = phrase("GPU types"),
        .notes = {phrase(
            "The same job on other GPUs and in other precisions, each at its best layout.")}};
    if (!plan.job.comparesMore) {
        section.action = Fix{phrase("Compare GPU types and precisions"),
                             {{{kindOf<TrainingJob>(), plan.index}, "compare_hardware", true}}};
        return section;
    }
    Table precisions{phrase("Precisions"), columnsAfter({phrase("Precision")})};
    for (const Option& option : comparison.precisions) {
        const Text name = labelOf(option.setup.method.numerics);
        Row& row = precisions.rows.emplace_back(rowOf({{name}}, option, tokens));
        row.emphasised = option.setup.method == plan.setup.method;
        row.action = adopt(plan, option, phrase("Use %1", name));
    }
    std::vector<Option> others = comparison.otherGpus;
    std::erase_if(others, [](const Option& option) { return !option.isUsable(); });
    section.notes = {sentences({gpuVerdict(plan, comparison.ownGpus), section.notes.front()})};
    section.tables = {
        gpuTable(phrase("Your GPU types"), plan, cheapestFirst(plan, comparison.ownGpus)),
        precisions, gpuTable(phrase("Other GPU types that it fits on, not ranked"), plan, others)};
    std::erase_if(section.tables, [](const Table& table) { return table.rows.empty(); });
    return section;
}

} // namespace loadline::training
