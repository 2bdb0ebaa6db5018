#include "engine/core/numbers.h"
#include "engine/decision/sheets/sheets.h"

namespace loadline::decision {
namespace {

constexpr double hoursPerSecond = 1.0 / 3600;

double keyOf(const Options& options, const Option& option) {
    return static_cast<double>(&option - options.all.data());
}

Cell hardwareCell(const Option& option) {
    return {phrase("%1 × %2", grouped(option.setup.gpus), option.setup.gpu.name)};
}

using Format = std::function<Text(double)>;

Cell rangeCell(const Estimate& estimate, const Format& format = compact) {
    return {phrase("%1–%2", format(estimate.low), format(estimate.high)), estimate.high};
}

Cell missingCell() {
    return numberCell(std::nullopt, 1);
}

/// A value past its limit is bad, and one whose range passes it is a warning.
Cell limitedCell(const Estimate& estimate, const std::optional<double>& limit,
                 const Format& format) {
    Cell cell{format(estimate.value), estimate.value};
    if (limit && estimate.high > *limit) {
        cell.tone = estimate.value > *limit ? Tone::Bad : Tone::Warning;
    }
    return cell;
}

Chart costChart(const Options& options, const Recommendation& found) {
    const Limits& limits = options.limits;
    Chart chart{.key = "cost",
                .title = phrase("Cost against time"),
                .x = {phrase("Wall time (h)"), Scale::Logarithmic},
                .y = {phrase("Cost (%1)", currencyCode(limits.currency))}};
    std::map<int, Series> dots;
    const Option* before = nullptr;
    for (const Option& option : options.all) {
        if (!option.isLikely() || option.price.currency != currencyCode(limits.currency)) {
            continue;
        }
        const double hours = option.seconds.value * hoursPerSecond;
        if (before == nullptr || !before->scalesTo(option)) {
            chart.series.push_back({{}, Mark::FaintLine, option.offer});
        }
        before = &option;
        chart.series.back().points.push_back({hours, exactly(option.cost.value)});
        const Text name = option.price.placeholder
                              ? phrase("%1 (placeholder price)", option.setup.gpu.name)
                              : option.setup.gpu.name;
        dots.try_emplace(option.offer, Series{name, Mark::Dots, option.offer})
            .first->second.points.push_back(
                {hours, option.cost, keyOf(options, option), describe(option)});
    }
    for (auto& [offer, series] : dots) {
        chart.series.push_back(std::move(series));
    }
    if (const Option* chosen = found.chosen;
        chosen != nullptr && chosen->price.currency == currencyCode(limits.currency)) {
        chart.series.push_back(
            {phrase("Recommended"),
             Mark::Ring,
             inkColour,
             {{chosen->seconds.value * hoursPerSecond, exactly(chosen->cost.value)}}});
    }
    if (limits.deadlineHours) {
        chart.limits.push_back({phrase("Deadline"), *limits.deadlineHours, true});
    }
    if (limits.budget) {
        chart.limits.push_back({phrase("Budget"), *limits.budget});
    }
    return chart;
}

Row optionRow(const Options& options, const Option& option, const Owner* owner) {
    constexpr int priceColumn = 2;
    const Limits& limits = options.limits;
    const bool isPriced = hasRealPrice(option, limits);
    const Option* smaller = options.smallerThan(option);
    const auto inMoney = [&option](double amount) { return money(amount, option.price.currency); };
    const std::optional<double> deadline =
        limits.deadlineHours ? std::optional(3600 * *limits.deadlineHours) : std::nullopt;
    Row row{.cells = {hardwareCell(option),
                      {shortLabelOf(option.task())},
                      priceCell(option.price),
                      numberCell(option.peakBytes / bytesPerGib),
                      limitedCell(option.seconds, deadline, duration),
                      rangeCell(option.seconds, duration),
                      isPriced ? limitedCell(option.cost, limits.budget, inMoney) : missingCell(),
                      isPriced ? rangeCell(option.cost, inMoney) : missingCell(),
                      smaller != nullptr
                          ? numberCell(speedUpOf(*smaller, option, options.tokens).value)
                          : missingCell()},
            .key = keyOf(options, option),
            .muted = standingOf(option, limits) == Standing::Over,
            .colour = option.offer};
    row.cells[priceColumn].tone = isPriced ? Tone::Plain : Tone::Warning;
    row.cells[priceColumn + 1].tone =
        option.best->verdict == Verdict::Fits ? Tone::Plain : Tone::Warning;
    if (owner != nullptr) {
        row.action = owner->fixToUse(option);
        row.inputs = {priceInput(priceColumn, owner->offer(option.offer),
                                 owner->decision().gpus[option.offer])};
    }
    return row;
}

Table optionTable(const Options& options, const Recommendation& found, const Owner* owner) {
    const Limits& limits = options.limits;
    std::vector<const Option*> ranked;
    for (const Option& option : options.all) {
        if (option.isLikely()) {
            ranked.push_back(&option);
        }
    }
    std::ranges::stable_sort(ranked, {}, [&](const Option* one) {
        const bool isPriced = hasRealPrice(*one, limits);
        return std::tuple(one != found.chosen, standingOf(*one, limits) == Standing::Over,
                          !isPriced,
                          aimsAtTime(limits) || !isPriced ? one->seconds.value : one->cost.value);
    });
    Table table{phrase("Options that fit"),
                {phrase("GPUs"), phrase("Method"), phrase("Price\nper GPU-h"), phrase("Peak\nGiB"),
                 phrase("Time"), phrase("90% range"), phrase("Cost"), phrase("90% range"),
                 phrase("Speed-up vs.\nfewer GPUs")}};
    for (const Option* option : ranked) {
        table.rows.emplace_back(optionRow(options, *option, owner)).emphasised =
            option == found.chosen;
    }
    return table;
}

/// Gives one row to the counts of a GPU type and method that fail for the same kind of reason.
Table failureTable(const Options& options) {
    Table table{phrase("Options that do not run"),
                {phrase("GPU type"), phrase("Method"), phrase("GPUs"), phrase("Why")}};
    const Option* before = nullptr;
    std::vector<int> counts;
    for (const Option& option : options.all) {
        if (option.isLikely()) {
            continue;
        }
        if (before == nullptr || !before->scalesTo(option) ||
            before->best.has_value() != option.best.has_value()) {
            table.rows.emplace_back();
            counts.clear();
        }
        before = &option;
        counts.push_back(option.setup.gpus);
        Text why = option.obstacle;
        if (option.best) {
            const Text gpus = gpuCount(option.setup.gpus);
            const Text peak = gibibytes(option.peakBytes);
            // A job's own page calls this tight, since the low end of its range fits.
            const Text overflow = option.best->verdict == Verdict::Tight
                                      ? phrase("Probably OOM: on %1, each needs %2.", gpus, peak)
                                      : phrase("OOM: on %1, each needs %2.", gpus, peak);
            why = option.peakBytes > option.setup.gpu.memoryGib * bytesPerGib
                      ? overflow
                      : phrase("It runs out of host memory, or exceeds the memory margin.");
        }
        table.rows.back() = {.cells = {{option.setup.gpu.name},
                                       {shortLabelOf(option.task())},
                                       {listed(counts)},
                                       {why}},
                             .colour = option.offer};
    }
    return table;
}

} // namespace

Section optionsSection(const Options& options, const Recommendation& found, const Owner* owner) {
    Section section{.key = "options",
                    .title = phrase("Options"),
                    .tables = {optionTable(options, found, owner), failureTable(options)},
                    .reportRows = owner != nullptr ? 12 : 0};
    if (Chart chart = costChart(options, found); !chart.series.empty()) {
        section.charts = {std::move(chart)};
    }
    std::erase_if(section.tables, [](const Table& table) { return table.rows.empty(); });
    return section;
}

Section scalingSection(const Options& options, const Recommendation& found) {
    Section section{.key = "scaling", .title = phrase("Speed-ups")};
    Table table{{},
                {phrase("GPU type"), phrase("Method"), phrase("From\nGPUs"), phrase("To\nGPUs"),
                 phrase("Speed-up"), phrase("90% range"), phrase("Extra cost\n%"),
                 phrase("Layout")}};
    for (const Option& option : options.all) {
        const Option* smaller = option.isLikely() ? options.smallerThan(option) : nullptr;
        if (smaller == nullptr) {
            continue;
        }
        const Estimate speedUp = speedUpOf(*smaller, option, options.tokens);
        table.rows.push_back(
            {.cells = {{option.setup.gpu.name},
                       {shortLabelOf(option.task())},
                       countCell(smaller->setup.gpus),
                       countCell(option.setup.gpus),
                       numberCell(speedUp.value),
                       rangeCell(speedUp),
                       countCell(100 *
                                 (option.setup.gpus / (speedUp.value * smaller->setup.gpus) - 1)),
                       {describe(option.best->layout)}},
             .emphasised = &option == found.chosen,
             .colour = option.offer});
        if (const Text why = whyAboveLinear(*smaller, option); !why.empty()) {
            section.notes.push_back(phrase("%1: %2", describe(option), why));
        }
    }
    if (table.rows.empty()) {
        section.notes = {phrase("No GPU type runs the job on two of these GPU counts.")};
    } else {
        section.tables = {table};
    }
    return section;
}

} // namespace loadline::decision
