#include "engine/campaign/calendar.h"
#include "engine/campaign/sheets/sheets.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"

namespace loadline::campaign {
namespace {

/// A job that has begun has a bar for its past and one for its rest.
struct Bar {
    int job = 0;
    double start = 0;
    double end = 0;
    /// This is null for the past.
    const Booking* booking = nullptr;
};

std::vector<Bar> barsOf(const Plan& plan) {
    std::vector<Bar> bars;
    for (int job = 0; job < countOf(plan.work.jobs); ++job) {
        if (const Progress& past = plan.work.jobs[job].progress; past.state != State::Waiting) {
            bars.push_back({job, past.start, past.end});
        }
    }
    for (const Booking& booking : plan.bookings) {
        bars.push_back({booking.job, booking.start, booking.end, &booking});
    }
    std::ranges::stable_sort(bars, {}, &Bar::start);
    return bars;
}

Cell dayCell(const Plan& plan, double seconds) {
    return {plan.work.start ? Text(isoDate(*plan.work.start + std::min(seconds, 3e9)))
                            : Text(withDecimals(seconds / secondsPerDay, 2)),
            seconds / secondsPerDay};
}

Row rowOf(const Plan& plan, const Bar& bar) {
    const Job& job = plan.work.jobs[bar.job];
    const TaskInfo& task = plan.work.tasks[job.task];
    const Booking* booking = bar.booking;
    const double gpus = booking ? plan.optionOf(*booking).gpus
                                : 3600 * job.progress.gpuHours / std::max(1.0, bar.end - bar.start);
    Text status = job.progress.state == State::Done ? phrase("Done") : phrase("Begun");
    if (booking != nullptr) {
        status = booking->isCritical ? phrase("Critical") : Text();
    }
    Row row{.cells = {{job.name},
                      booking ? countCell(gpus) : Cell{"–", 0, Tone::Plain, true},
                      dayCell(plan, bar.start),
                      dayCell(plan, bar.end),
                      {wallTime(bar.end - bar.start), bar.end - bar.start},
                      numberCell(booking ? plan.gpuHoursOf(*booking) : job.progress.gpuHours),
                      {status}},
            .key = bar.job,
            .muted = booking == nullptr};
    if (task.item.kind != nullptr) {
        row.link = task.runs.kind != nullptr ? task.runs : task.item;
    }
    return row;
}

} // namespace

Chart timelineOf(const Plan& plan, int mostRows) {
    const Work& work = plan.work;
    Chart chart{.key = "timeline",
                .title = phrase("Expected timeline"),
                .x = {work.start ? phrase("Days from %1", dayText(work.start, 1)) : phrase("Days")},
                .series = {{phrase("Has run"), Mark::Boxes, mutedColour},
                           {phrase("Has slack"), Mark::Boxes, 0},
                           {phrase("Critical path"), Mark::Boxes, 1}}};
    std::map<int, int> rowOfTask;
    for (const Bar& bar : barsOf(plan)) {
        const Job& job = work.jobs[bar.job];
        const auto [row, isNew] =
            rowOfTask.try_emplace(job.task, std::min(countOf(rowOfTask), mostRows));
        if (isNew && row->second == countOf(chart.y.categories)) {
            chart.y.categories.push_back(row->second < mostRows ? Text(work.taskOf(job).name)
                                                                : phrase("All others"));
        }
        const Text label =
            bar.booking == nullptr
                ? Text(job.name)
                : phrase("%1: %2 for %3, ending %4", job.name,
                         gpuCount(plan.optionOf(*bar.booking).gpus), wallTime(bar.end - bar.start),
                         rangeOfDays(plan, bar.booking->endInTrials));
        const int series =
            bar.booking == nullptr ? 0 : 1 + static_cast<int>(bar.booking->isCritical);
        chart.series[series].points.push_back({bar.start / secondsPerDay, exactly(row->second),
                                               bar.job, label,
                                               (bar.end - bar.start) / secondsPerDay});
    }
    std::erase_if(chart.series, [](const Series& series) { return series.points.empty(); });
    // A far deadline would squeeze the bars into a corner.
    if (const std::optional<double>& days = work.conditions.periodDays;
        days && *days * secondsPerDay < 3 * spreadOf(plan.finish).high) {
        chart.limits.push_back({phrase("End of the period"), *days, true});
    }
    return chart;
}

Section timelineSection(const Plan& plan) {
    Section section{.key = "timeline", .title = phrase("Timeline"), .reportRows = 30};
    const bool hasDates = plan.work.start.has_value();
    Table table{{},
                {phrase("Job"), phrase("GPUs"), hasDates ? phrase("Start") : phrase("Start\ndays"),
                 hasDates ? phrase("End") : phrase("End\ndays"), phrase("Time"),
                 phrase("GPU-\nhours"), phrase("Status")}};
    for (const Bar& bar : barsOf(plan)) {
        table.rows.push_back(rowOf(plan, bar));
    }
    if (!table.rows.empty()) {
        section.charts = {timelineOf(plan, 40)};
    }
    const Cell unknown{"–", 0, Tone::Plain, true};
    for (const int index : plan.unplanned) {
        const Job& job = plan.work.jobs[index];
        const ItemId& item = plan.work.tasks[job.task].item;
        table.rows.push_back({.cells = {{job.name},
                                        unknown,
                                        unknown,
                                        unknown,
                                        unknown,
                                        unknown,
                                        {phrase("Not planned"), {}, Tone::Bad}},
                              .key = countOf(plan.work.jobs) + index,
                              .link = item.kind != nullptr ? std::optional(item) : std::nullopt});
    }
    if (!table.rows.empty()) {
        section.tables = {table};
    }
    return section;
}

} // namespace loadline::campaign
