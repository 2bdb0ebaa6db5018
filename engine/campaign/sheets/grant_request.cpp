#include "engine/campaign/calendar.h"
#include "engine/campaign/sheets/sheets.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"

#include <cmath>
#include <set>

namespace loadline::campaign {
namespace {

/// Two pages hold this many tasks. The smaller ones beyond them share a row.
constexpr int mostRows = 12;
constexpr double coveredShare = 0.95;

struct Line {
    Text name;
    Text description;
    int jobs = 0;
    std::set<int> gpus;
    double gpuHours = 0;
    std::optional<Basis> basis;
};

std::vector<Line> linesOf(const Plan& plan) {
    std::map<int, Line> byTask;
    for (const Booking& booking : plan.bookings) {
        const TaskInfo& task = plan.work.tasks[plan.jobOf(booking).task];
        const Option& option = plan.optionOf(booking);
        Line& line =
            byTask.try_emplace(plan.jobOf(booking).task, Line{task.settings.name, task.description})
                .first->second;
        ++line.jobs;
        line.gpus.insert(option.gpus);
        line.gpuHours += option.gpus * booking.exposure.work / 3600;
        line.basis = std::max(line.basis, option.basis);
    }
    std::vector<Line> lines;
    std::ranges::transform(byTask, std::back_inserter(lines),
                           [](const auto& one) { return one.second; });
    if (countOf(lines) > mostRows) {
        std::ranges::stable_sort(lines, std::greater(), &Line::gpuHours);
        Line others{phrase("All others")};
        for (; countOf(lines) >= mostRows; lines.pop_back()) {
            others.jobs += lines.back().jobs;
            others.gpus.merge(lines.back().gpus);
            others.gpuHours += lines.back().gpuHours;
            others.basis = std::max(others.basis, lines.back().basis);
        }
        lines.push_back(others);
    }
    return lines;
}

Text spanOf(const std::set<int>& counts) {
    return counts.size() == 1 ? Text(*counts.begin())
                              : phrase("%1–%2", *counts.begin(), *counts.rbegin());
}

Table workTable(const std::vector<Line>& lines) {
    Table table{{},
                {phrase("Task"), phrase("Work"), phrase("Jobs"), phrase("GPUs"),
                 phrase("GPU-\nhours"), phrase("Basis")}};
    for (const Line& line : lines) {
        table.rows.push_back({{{line.name},
                               {line.description},
                               countCell(line.jobs),
                               {spanOf(line.gpus), *line.gpus.begin()},
                               countCell(line.gpuHours),
                               {line.basis ? labelOf(*line.basis) : phrase("Entered")}}});
    }
    return table;
}

Table amountTable(const Plan& plan, const std::vector<Line>& lines, double asked) {
    double work = 0;
    double lost = 0;
    for (const Line& line : lines) {
        work += line.gpuHours;
    }
    for (const Booking& booking : plan.bookings) {
        lost += plan.optionOf(booking).gpus *
                (booking.expected.busySeconds - booking.exposure.work) / 3600;
    }
    Table table{{}, {phrase("Item"), phrase("GPU-hours"), phrase("Share\n%")}};
    double rest = asked;
    const auto add = [&](const Text& name, double gpuHours) {
        table.rows.push_back(
            {{{name}, countCell(std::round(gpuHours)), numberCell(100 * gpuHours / asked)}});
        rest -= std::round(gpuHours);
    };
    if (plan.work.spentGpuHours > 0) {
        add(phrase("Spent so far"), plan.work.spentGpuHours);
    }
    add(phrase("The work, as predicted"), work);
    add(phrase("Checkpoints, restarts and work done twice"), lost);
    add(phrase("Contingency for prediction error and bad luck"), rest);
    add(phrase("Requested"), asked);
    table.rows.back().emphasised = true;
    return table;
}

double askedOf(const Plan& plan) {
    // Rare, long losses can lift the mean above the percentile, and the contingency is never
    // negative.
    double expected = plan.work.spentGpuHours;
    for (const Booking& booking : plan.bookings) {
        expected += plan.gpuHoursOf(booking);
    }
    const double needed = std::max({1.0, expected + 1, quantile(plan.gpuHours, coveredShare)});
    const double step = std::max(1.0, std::pow(10.0, std::floor(std::log10(needed)) - 2));
    return step * std::ceil(needed / step);
}

} // namespace

Sheet grantRequestSheet(const Plan& plan) {
    const Work& work = plan.work;
    Sheet sheet{phrase("GPU-hour request: %1", work.name)};
    if (!plan.isComplete() || plan.bookings.empty()) {
        sheet.findings = findingsOf(plan);
        return sheet;
    }
    std::vector<std::string> types;
    for (const Booking& booking : plan.bookings) {
        if (const std::string& gpu = plan.optionOf(booking).gpu;
            !gpu.empty() && !holds(types, gpu)) {
            types.push_back(gpu);
        }
    }
    const double asked = askedOf(plan);
    const Text gpus = gpuCount(floorToCount(plan.peakGpus()));
    sheet.subtitle = joined(types, ", ");
    sheet.findings = {
        {Tone::Plain, phrase("We ask for %1 GPU-hours, on up to %2 at once, from %3 until %4. The "
                             "hours and the date each hold in 95 of 100 simulated campaigns, with "
                             "failures and the error of our estimates.",
                             grouped(asked), gpus, dayText(work.start, 1),
                             dayText(work.start, quantile(plan.finish, coveredShare)))}};
    sheet.figures = figuresOf(plan);
    std::erase_if(sheet.figures, [](const Figure& figure) { return figure.key == "chance"; });
    if (plan.storageBytes() > 0) {
        sheet.figures.push_back({"storage", phrase("Storage"),
                                 phrase("%1 GB", significant(plan.storageBytes() / 1e9)),
                                 plan.storageBytes(), phrase("for checkpoints")});
    }
    const std::vector<Line> lines = linesOf(plan);
    Chart timeline = timelineOf(plan, mostRows);
    timeline.limits.clear();
    sheet.sections = {{.key = "work", .title = phrase("The work"), .tables = {workTable(lines)}},
                      {.key = "amount",
                       .title = phrase("The GPU-hours"),
                       .tables = {amountTable(plan, lines, asked)}},
                      {.key = "timeline", .title = phrase("Timeline"), .charts = {timeline}}};
    sheet.assumptions = assumptionsOf(plan);
    for (const Basis basis : {Basis::Measured, Basis::Calibrated, Basis::Extrapolated}) {
        if (std::ranges::count(lines, basis, &Line::basis) > 0) {
            sheet.assumptions.push_back(explanationOf(basis));
        }
    }
    return sheet;
}

} // namespace loadline::campaign
