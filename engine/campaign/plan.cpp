#include "engine/campaign/plan.h"

#include "engine/campaign/calendar.h"
#include "engine/campaign/dependencies.h"
#include "engine/campaign/handovers.h"
#include "engine/campaign/obstacles.h"
#include "engine/core/names.h"

#include <cmath>

namespace loadline::campaign {
namespace {

/// Nine trials in ten stay below this many standard deviations.
constexpr double wantedReach = 1.2816;

/// Numbers things in the order in which they are first seen.
template <class Key>
int numberOf(std::map<Key, int>& numbers, const Key& key) {
    return numbers.try_emplace(key, countOf(numbers)).first->second;
}

/// Returns the jobs that are to be scheduled, and notes those that cannot be.
std::vector<int> sortOut(Plan& plan) {
    std::vector<Job>& jobs = plan.work.jobs;
    Dependencies after;
    std::ranges::transform(jobs, std::back_inserter(after), &Job::after);
    const std::vector<int> order = inOrder(after).value();
    std::vector<bool> isBlocked(jobs.size());
    for (const int index : order) {
        Job& job = jobs[index];
        if (job.progress.state != State::Done) {
            dropUnusableOptions(plan.work, job);
            isBlocked[index] = job.options.empty() || std::ranges::any_of(job.after, [&](int one) {
                                   return isBlocked[one];
                               });
        }
    }
    std::vector<int> open;
    for (int index = 0; index < countOf(jobs); ++index) {
        if (jobs[index].progress.state != State::Done) {
            (isBlocked[index] ? plan.unplanned : open).push_back(index);
        }
    }
    return open;
}

/// The scheduler works with expected times, so its limits leave room for a slow trial.
void addLimits(const Work& work, const std::vector<int>& open, ScheduleRequest& request) {
    double weight = 0;
    double spread = 0;
    for (const int index : open) {
        const Option& option = work.jobs[index].options.front();
        weight += option.gpus * option.seconds.value;
        spread += option.gpus * option.seconds.value *
                  std::log(option.seconds.high / option.seconds.value) / rangeReach;
    }
    const double room = weight > 0 ? std::exp(wantedReach * spread / weight) : 1;
    const auto left = [room](const std::optional<double>& limit, double unit, double spent) {
        return std::max(0.0, limit.value_or(unlimited) * unit - spent) / room;
    };
    request.goal = work.conditions.goal;
    request.deadline = left(work.conditions.periodDays, secondsPerDay, work.now);
    request.gpuHours = left(work.gpuHourCap, 1, work.spentGpuHours);
    request.budget = left(work.currency.empty() ? std::nullopt : work.budget, 1, work.spentCost);
}

/// The number of each limit, by its item and field.
using Capacities = std::map<std::pair<ItemId, std::string>, int>;

Mode modeOf(const Work& work, const Job& job, const Option& option, const Capacities& capacities) {
    const Expectation expected = expectationOf(work.exposureOf(job, option));
    const double hours = expected.busySeconds / 3600;
    Mode mode{option.gpus, expected.seconds, std::vector(capacities.size(), 0.0),
              option.gpus * hours, work.costPerHour(job, option) * hours};
    for (const CapUse& use : option.uses) {
        mode.uses[capacities.at({use.item, use.field})] = use.used;
    }
    return mode;
}

ScheduleRequest scheduleRequestOf(const Work& work, const std::vector<int>& open) {
    ScheduleRequest request;
    Capacities capacities;
    std::vector<int> activityOf(work.jobs.size(), -1);
    bool hasChoice = false;
    for (int activity = 0; activity < countOf(open); ++activity) {
        activityOf[open[activity]] = activity;
        hasChoice = hasChoice || work.jobs[open[activity]].options.size() > 1;
        for (const Option& option : work.jobs[open[activity]].options) {
            for (const CapUse& use : option.uses) {
                if (numberOf(capacities, {use.item, use.field}) == countOf(request.capacities)) {
                    request.capacities.push_back(std::max(0.0, use.limit - work.reservedOf(use)));
                }
            }
        }
    }
    for (const int index : open) {
        const Job& job = work.jobs[index];
        const bool isRunning = job.progress.state == State::Running;
        Activity& activity = request.activities.emplace_back(Activity{
            .priority = isRunning ? std::numeric_limits<int>::max() : work.taskOf(job).priority,
            .group = job.task});
        for (const int earlier : job.after) {
            if (activityOf[earlier] >= 0 && !isRunning) {
                activity.after.push_back(activityOf[earlier]);
            }
        }
        for (const Option& option : job.options) {
            activity.modes.push_back(modeOf(work, job, option, capacities));
        }
    }
    // Without a choice of modes, the earliest finish is the best under any goal and any limits.
    if (hasChoice) {
        addLimits(work, open, request);
    }
    return request;
}

void addBookings(Plan& plan, const std::vector<int>& open, const Schedule& schedule) {
    std::vector<int> bookingOf(open.size());
    for (const int activity : schedule.order) {
        const Slot& slot = schedule.places[activity];
        bookingOf[activity] = countOf(plan.bookings);
        Booking& booking = plan.bookings.emplace_back(Booking{
            open[activity], slot.mode, plan.work.now + slot.start, plan.work.now + slot.end});
        booking.exposure = plan.work.exposureOf(plan.jobOf(booking), plan.optionOf(booking));
        booking.expected = expectationOf(booking.exposure);
        for (const int earlier : slot.waitsFor) {
            booking.waitsFor.push_back(bookingOf[earlier]);
        }
    }
    for (const int activity : criticalPath(schedule)) {
        plan.bookings[bookingOf[activity]].isCritical = true;
    }
}

RiskRequest riskRequestOf(const Plan& plan) {
    RiskRequest request{.trials = plan.work.conditions.trials, .seed = plan.work.conditions.seed};
    std::map<std::string, int> stacks;
    for (const Booking& booking : plan.bookings) {
        const Job& job = plan.jobOf(booking);
        const Option& option = plan.optionOf(booking);
        const Estimate& seconds = option.seconds;
        const int firstWait = countOf(request.waits);
        request.waits.insert(request.waits.end(), booking.waitsFor.begin(), booking.waitsFor.end());
        request.jobs.push_back(
            {booking.exposure, std::log(seconds.value / seconds.low) / rangeReach,
             std::log(seconds.high / seconds.value) / rangeReach, job.sharedVariance,
             job.progress.saved, 1.0 * option.gpus, plan.work.costPerHour(job, option),
             numberOf(stacks, option.stack), job.task, firstWait, countOf(request.waits)});
    }
    return request;
}

void addOutcomes(Plan& plan, const Risk& risk) {
    const Work& work = plan.work;
    double done = 0;
    for (const Job& job : work.jobs) {
        done = std::max(done, job.progress.end);
    }
    for (int trial = 0; trial < countOf(risk.finish); ++trial) {
        plan.finish.push_back(plan.bookings.empty() ? done : work.now + risk.finish[trial]);
        plan.gpuHours.push_back(work.spentGpuHours + risk.gpuHours[trial]);
        plan.cost.push_back(work.spentCost + risk.cost[trial]);
    }
    for (int index = 0; index < countOf(risk.ends); ++index) {
        plan.bookings[index].endInTrials = risk.ends[index];
        plan.bookings[index].endInTrials += exactly(work.now);
    }
}

} // namespace

Chances Plan::chances() const {
    const auto keeps = [](double used, const std::optional<double>& limit, double unit = 1) {
        return used <= limit.value_or(unlimited) * unit * (1 + 1e-9) ? 1 : 0;
    };
    Chances counts;
    for (int trial = 0; trial < countOf(finish) && isComplete(); ++trial) {
        const int onTime = keeps(finish[trial], work.conditions.periodDays, secondsPerDay);
        const int withinGpuHours = keeps(gpuHours[trial], work.gpuHourCap);
        const int withinBudget = keeps(cost[trial], work.budget);
        counts.onTime += onTime;
        counts.withinGpuHours += withinGpuHours;
        counts.withinBudget += withinBudget;
        counts.all += onTime * withinGpuHours * withinBudget;
    }
    const double trials = countOf(finish);
    return {counts.onTime / trials, counts.withinGpuHours / trials, counts.withinBudget / trials,
            counts.all / trials};
}

double Plan::peakOf(const std::function<double(const Booking&)>& amount) const {
    std::map<double, double> changes;
    for (const Booking& booking : bookings) {
        changes[booking.start] += amount(booking);
        changes[booking.end] -= amount(booking);
    }
    double sum = 0;
    double peak = 0;
    for (const auto& [moment, change] : changes) {
        peak = std::max(peak, sum += change);
    }
    return peak;
}

double Plan::peakGpus() const {
    return peakOf([this](const Booking& booking) { return optionOf(booking).gpus; });
}

std::vector<Finding> Plan::obstacles() const {
    std::vector<Finding> all = work.obstacles;
    int task = -1;
    for (const int index : unplanned) {
        if (const Job& job = work.jobs[index];
            job.obstacle && std::exchange(task, job.task) != job.task) {
            all.push_back(*job.obstacle);
        }
    }
    return all;
}

double Plan::storageBytes() const {
    double kept = 0;
    for (const Job& job : work.jobs) {
        // A later round of halving saves over the run that it goes on with.
        kept += job.options.empty() || job.rank > 0 ? 0 : job.options.front().checkpointBytes;
    }
    return kept + peakOf([this](const Booking& booking) {
               return booking.exposure.interval == never ? 0 : optionOf(booking).checkpointBytes;
           });
}

Plan planOf(Work work, Context& context) {
    Plan plan{std::move(work)};
    const std::vector<int> open = sortOut(plan);
    addBookings(plan, open,
                *context.cache.answer(scheduleRequestOf(plan.work, open), context.monitor));
    const auto risk = riskOf(riskRequestOf(plan), context.cache, context.device, context.monitor);
    if (!risk) {
        plan.work.obstacles.push_back(
            {Tone::Bad, risk.error().front().describe(), {}, plan.work.item});
        plan.bookings.clear();
    }
    plan.risk = risk.value_or(std::make_shared<const Risk>(Risk{{0}, {0}, {0}, {0}}));
    addOutcomes(plan, *plan.risk);
    return plan;
}

} // namespace loadline::campaign
