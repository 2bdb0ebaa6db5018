#include "engine/campaign/area.h"
#include "engine/campaign/calendar.h"
#include "engine/campaign/sheets/sheets.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"

#include <cmath>

namespace loadline::campaign {
namespace {

Axis dayAxis(const Plan& plan) {
    return {plan.work.start ? phrase("Days from %1", dayText(plan.work.start, 1)) : phrase("Days")};
}

/// With a cap it shows what is left, and without one what is used.
Chart burnChart(const Plan& plan, Chart chart, Estimate Burn::* amount, double spent,
                const std::optional<double>& cap) {
    const Work& work = plan.work;
    const auto pointAt = [&](double seconds, Estimate used) {
        return ChartPoint{seconds / secondsPerDay,
                          cap ? Estimate{*cap - used.value, *cap - used.high, *cap - used.low}
                              : used,
                          {},
                          dayText(work.start, seconds)};
    };
    chart.x = dayAxis(plan);
    chart.y.fromZero = false;
    if (work.now > 0) {
        Series past{phrase("Has run"), Mark::Line, mutedColour, {pointAt(0, {})}};
        std::map<double, double> charges;
        for (const Job& job : work.jobs) {
            charges[job.progress.end] += job.progress.gpuHours;
        }
        double sum = 0;
        for (const auto& [moment, gpuHours] : charges) {
            past.points.push_back(pointAt(
                moment, exactly((sum += gpuHours) * spent / std::max(1e-9, work.spentGpuHours))));
        }
        past.points.push_back(pointAt(work.now, exactly(spent)));
        chart.series.push_back(past);
    }
    Series& planned =
        chart.series.emplace_back(Series{phrase("Median and 90% range"), Mark::Line, 0});
    for (const Burn& burn : plan.risk->burn) {
        Estimate used = burn.*amount;
        planned.points.push_back(pointAt(work.now + burn.seconds, used += exactly(spent)));
    }
    if (cap) {
        chart.limits.push_back({.label = phrase("Nothing left"), .isFloor = true});
    }
    return chart;
}

Table taskTable(const Plan& plan) {
    const Work& work = plan.work;
    Table table{{},
                {phrase("Task"), phrase("Jobs"), phrase("Spent\nGPU-h"), phrase("Remaining\nGPU-h"),
                 phrase("Remaining cost")}};
    struct Sums {
        int jobs = 0;
        double spent = 0;
        double gpuHours = 0;
        double cost = 0;
    };
    std::map<int, Sums> sums;
    for (const Job& job : work.jobs) {
        ++sums[job.task].jobs;
        sums[job.task].spent += job.progress.gpuHours;
    }
    for (const Booking& booking : plan.bookings) {
        Sums& own = sums[plan.jobOf(booking).task];
        own.gpuHours += plan.gpuHoursOf(booking);
        own.cost += work.costPerHour(plan.jobOf(booking), plan.optionOf(booking)) *
                    booking.expected.busySeconds / 3600;
    }
    std::vector<bool> isUnknown(work.tasks.size());
    for (const int job : plan.unplanned) {
        isUnknown[work.jobs[job].task] = true;
    }
    const Cell dash{"–", 0, Tone::Plain, true};
    for (const auto& [task, own] : sums) {
        table.rows.push_back({{{work.tasks[task].settings.name},
                               countCell(own.jobs),
                               numberCell(own.spent),
                               isUnknown[task] ? dash : numberCell(own.gpuHours),
                               isUnknown[task] || work.currency.empty()
                                   ? dash
                                   : Cell{money(own.cost, work.currency), own.cost}}});
    }
    return table;
}

Row spotRow(const Plan& plan, const Text& name) {
    const Work& work = plan.work;
    const Cell dash{"–", 0, Tone::Plain, true};
    if (!plan.isComplete()) {
        return {{{name}, {phrase("Not planned"), {}, Tone::Bad}, dash, dash, dash, dash}};
    }
    const double finish = quantile(plan.finish, wantedChance);
    return {{{name},
             {dayText(work.start, finish)},
             numberCell(mean(plan.gpuHours)),
             work.currency.empty() ? dash
                                   : Cell{money(mean(plan.cost), work.currency), mean(plan.cost)},
             numberCell(mean(plan.risk->interruptions)),
             countCell(std::floor(100 * plan.chances().all + 1e-9))}};
}

} // namespace

Section spendingSection(const Plan& plan) {
    const Work& work = plan.work;
    Section section{.key = "spending", .title = phrase("Spending"), .reportRows = 30};
    if (work.jobs.empty()) {
        return section;
    }
    section.tables = {taskTable(plan)};
    section.charts = {
        burnChart(plan,
                  {"gpu_hours",
                   work.gpuHourCap ? phrase("GPU-hours left") : phrase("GPU-hours used"),
                   {},
                   {phrase("GPU-hours")}},
                  &Burn::gpuHours, work.spentGpuHours, work.gpuHourCap)};
    if (!work.currency.empty()) {
        section.charts.push_back(
            burnChart(plan,
                      {"cost",
                       work.budget ? phrase("Budget left") : phrase("Budget spent"),
                       {},
                       {work.currency}},
                      &Burn::cost, work.spentCost, work.budget));
    }
    if (work.item.kind != nullptr) {
        section.action =
            Fix{.label = phrase("Export Grant Request…"), .action = exportRequestAction};
    }
    return section;
}

Section chanceSection(const Plan& plan) {
    Section section{.key = "chance", .title = phrase("Finish date")};
    if (!plan.isComplete() || plan.bookings.empty()) {
        section.notes = {phrase("There is no finish date to predict.")};
        return section;
    }
    std::vector<double> sorted = plan.finish;
    std::ranges::sort(sorted);
    Chart chart{
        "chance", phrase("Chance of being done"), dayAxis(plan), {"%"}, {{{}, Mark::Line, 0}}};
    for (int share = 0; share < 100; ++share) {
        const double seconds = sortedQuantile(sorted, share / 100.0);
        chart.series.front().points.push_back(
            {seconds / secondsPerDay, exactly(share), {}, dayText(plan.work.start, seconds)});
    }
    if (const std::optional<double>& days = plan.work.conditions.periodDays;
        days && *days * secondsPerDay < 2 * sorted.back()) {
        chart.limits.push_back({phrase("End of the period"), *days, true});
    }
    Table table{{}, {phrase("Chance\n%"), phrase("Done by"), phrase("Days")}};
    for (const int share : {10, 50, 90, 95, 99}) {
        const double seconds = sortedQuantile(sorted, share / 100.0);
        table.rows.push_back({.cells = {countCell(share),
                                        {dayText(plan.work.start, seconds)},
                                        numberCell(seconds / secondsPerDay)},
                              .emphasised = share == 90});
    }
    section.charts = {chart};
    section.tables = {table};
    return section;
}

Section checkpointSection(const Plan& plan) {
    Section section{.key = "checkpoints", .title = phrase("Checkpoints"), .reportRows = 20};
    Table table{{},
                {phrase("Job"), phrase("Save every"), phrase("Save every\nsteps"),
                 phrase("Save time\ns"), phrase("Size\nGB"), phrase("Restarts\nexpected"),
                 phrase("Time lost\n%")}};
    const Cell dash{"–", 0, Tone::Plain, true};
    for (const Booking& booking : plan.bookings) {
        const Option& option = plan.optionOf(booking);
        const Exposure& exposure = booking.exposure;
        const bool saves = exposure.interval != never;
        const bool resumes = plan.jobOf(booking).nature == Nature::Job &&
                             plan.work.taskOf(plan.jobOf(booking)).recovery.resumes;
        const Cell none{resumes ? phrase("Not needed") : Text("–"), 0, Tone::Plain, true};
        table.rows.push_back(
            {{{plan.jobOf(booking).name},
              saves ? Cell{wallTime(exposure.interval), exposure.interval} : none,
              saves && option.stepSeconds > 0
                  ? countCell(std::max(1.0, exposure.interval / option.stepSeconds))
                  : dash,
              saves ? numberCell(exposure.save) : dash,
              option.checkpointBytes > 0 ? numberCell(option.checkpointBytes / 1e9) : dash,
              {withDecimals(booking.expected.interruptions, 2), booking.expected.interruptions},
              {withDecimals(100 * (1 - exposure.work / booking.expected.busySeconds), 1),
               100 * (1 - exposure.work / booking.expected.busySeconds)}}});
    }
    if (!table.rows.empty()) {
        section.tables = {table};
    }
    if (plan.storageBytes() > 0) {
        section.notes = {phrase("Checkpoints take %1 GB of storage, if each job keeps its last "
                                "one, and a running job also the one before.",
                                significant(plan.storageBytes() / 1e9))};
    }
    return section;
}

Section spotSection(const Plan& plan, Context& context) {
    const Conditions& conditions = plan.work.conditions;
    Section section{.key = "spot", .title = phrase("Spot")};
    if (!plan.isComplete() || plan.bookings.empty()) {
        section.notes = {phrase("There is no finish date to predict.")};
        return section;
    }
    Work otherWork = plan.work;
    otherWork.conditions.usesSpot = !conditions.usesSpot;
    const Plan other = planOf(std::move(otherWork), context);
    Table table{{},
                {phrase("Instances"), phrase("Done by,\nin 9 of 10"), phrase("GPU-\nhours"),
                 phrase("Cost"), phrase("Restarts"), phrase("Chance to fit\n%")},
                {spotRow(conditions.usesSpot ? other : plan, phrase("On demand")),
                 spotRow(conditions.usesSpot ? plan : other, phrase("Spot"))}};
    table.rows[conditions.usesSpot ? 1 : 0].emphasised = true;
    if (plan.work.item.kind != nullptr) {
        table.rows[conditions.usesSpot ? 0 : 1].action =
            Fix{phrase("Use"), {{plan.work.item, "spot", !conditions.usesSpot}}};
    }
    section.tables = {table};
    section.notes = {phrase("A spot node is taken to cost %1 of the price, and to last %2 on "
                            "average. Work that cannot resume stays on demand.",
                            percent(conditions.spotPriceShare),
                            wallTime(3600 * conditions.spotLifeHours))};
    return section;
}

} // namespace loadline::campaign
