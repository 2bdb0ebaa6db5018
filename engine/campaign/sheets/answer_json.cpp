#include "engine/campaign/calendar.h"
#include "engine/campaign/sheets/sheets.h"
#include "engine/core/names.h"
#include "engine/fitting/statistics.h"

namespace loadline::campaign {
namespace {

Json sampleJson(const std::vector<double>& sample, double unit) {
    const Estimate spread = spreadOf(sample) * (1 / unit);
    return Json::object()
        .add("mean", mean(sample) / unit)
        .add("median", spread.value)
        .add("p05", spread.low)
        .add("p90", quantile(sample, wantedChance) / unit)
        .add("p95", spread.high)
        .onOneLine();
}

Json jobJson(const Plan& plan, const Job& job, const Booking* booking) {
    constexpr std::array states{"waiting", "begun", "running", "done"};
    const bool isDone = job.progress.state == State::Done;
    Json json = Json::object()
                    .add("name", job.name)
                    .add("task", plan.work.taskOf(job).name)
                    .add("id", job.id);
    json.add("state", booking != nullptr || isDone
                          ? states.at(static_cast<std::size_t>(job.progress.state))
                          : "not_planned")
        .add("spent_gpu_hours", job.progress.gpuHours);
    if (booking == nullptr) {
        return json.add("start_days", isDone ? Json(job.progress.start / secondsPerDay) : Json())
            .add("end_days", isDone ? Json(job.progress.end / secondsPerDay) : Json())
            .add("checkpoint_interval_s", Json())
            .add("num_gpus", Json())
            .add("gpu_hours", Json())
            .add("critical", false)
            .add("waits_for", Json::array());
    }
    const Option& option = plan.optionOf(*booking);
    const double interval = booking->exposure.interval;
    Json waits = Json::array();
    for (const int earlier : booking->waitsFor) {
        waits.push(plan.jobOf(plan.bookings[earlier]).name);
    }
    return json.add("start_days", booking->start / secondsPerDay)
        .add("end_days", booking->end / secondsPerDay)
        .add("checkpoint_interval_s", interval == never ? Json() : Json(interval))
        .add("num_gpus", option.gpus)
        .add("gpu", option.gpu.empty() ? Json() : Json(option.gpu))
        .add("work_hours", booking->exposure.work / 3600)
        .add("gpu_hours", plan.gpuHoursOf(*booking))
        .add("checkpoint_bytes", option.checkpointBytes > 0 ? Json(option.checkpointBytes) : Json())
        .add("basis", option.basis ? Json(keyOf(*option.basis)) : Json())
        .add("critical", booking->isCritical)
        .add("waits_for", waits.onOneLine());
}

} // namespace

Json planJson(const Plan& plan) {
    const Work& work = plan.work;
    std::vector<const Booking*> bookings(work.jobs.size());
    for (const Booking& booking : plan.bookings) {
        bookings[booking.job] = &booking;
    }
    Json jobs = Json::array();
    for (int index = 0; index < countOf(work.jobs); ++index) {
        jobs.push(jobJson(plan, work.jobs[index], bookings[index]));
    }
    Json obstacles = Json::array();
    for (const Finding& obstacle : plan.obstacles()) {
        obstacles.push(obstacle.text.render());
    }
    const auto ifComplete = [&plan](const Json& value) {
        return plan.isComplete() ? value : Json();
    };
    const Chances chances = plan.chances();
    return Json::object()
        .add("name", work.name)
        .add("fits", plan.fits())
        .add("finish_days", ifComplete(sampleJson(plan.finish, secondsPerDay)))
        .add("gpu_hours", ifComplete(sampleJson(plan.gpuHours, 1)))
        .add("cost", work.currency.empty() ? Json() : ifComplete(sampleJson(plan.cost, 1)))
        .add("currency", work.currency.empty() ? Json() : Json(work.currency))
        .add("on_time_share", ifComplete(chances.onTime))
        .add("within_gpu_hours_share", ifComplete(chances.withinGpuHours))
        .add("within_all_share", ifComplete(chances.all))
        .add("interruptions", mean(plan.risk->interruptions))
        .add("storage_bytes", plan.storageBytes())
        .add("spent_gpu_hours", work.spentGpuHours)
        .add("planned_from_days", work.now / secondsPerDay)
        .add("obstacles", obstacles)
        .add("trials", countOf(plan.finish))
        .add("device", plan.risk->device)
        .add("jobs", jobs);
}

} // namespace loadline::campaign
