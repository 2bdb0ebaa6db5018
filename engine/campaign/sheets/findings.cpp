#include "engine/campaign/calendar.h"
#include "engine/campaign/sheets/sheets.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"

#include <cmath>

namespace loadline::campaign {
namespace {

/// Rounds down, so that a chance just short of the wanted one never reads as that.
Text chanceText(double chance) {
    return percent(std::floor(100 * chance + 1e-9) / 100);
}

Text useText(const Plan& plan) {
    const Estimate used = spreadOf(plan.gpuHours);
    const Text amount = significant(used.low) == significant(used.high)
                            ? Text(significant(used.value))
                            : phrase("%1 to %2", significant(used.low), significant(used.high));
    return plan.work.gpuHourCap
               ? phrase("%1 of %2 GPU-hours", amount, grouped(*plan.work.gpuHourCap))
               : phrase("%1 GPU-hours", amount);
}

std::vector<Text> shortfallsOf(const Plan& plan) {
    const Work& work = plan.work;
    const Chances chances = plan.chances();
    std::vector<Text> parts;
    if (chances.onTime < 0.995 && work.conditions.periodDays) {
        parts.push_back(phrase("%1 of trials are done by %2, when the period ends.",
                               chanceText(chances.onTime),
                               dayText(work.start, *work.conditions.periodDays * secondsPerDay)));
    }
    if (chances.withinGpuHours < 0.995) {
        parts.push_back(
            phrase("%1 of trials stay within the GPU-hours.", chanceText(chances.withinGpuHours)));
    }
    if (chances.withinBudget < 0.995) {
        parts.push_back(
            phrase("%1 of trials stay within the budget.", chanceText(chances.withinBudget)));
    }
    return parts;
}

Finding verdictOf(const Plan& plan) {
    const Work& work = plan.work;
    if (!plan.isComplete()) {
        return {Tone::Bad,
                plan.unplanned.empty()
                    ? phrase("The campaign cannot be planned as it is.")
                    : phrase("The finish date is not known: %1 of %2 jobs cannot be planned, and "
                             "the figures leave them out.",
                             countOf(plan.unplanned), countOf(work.jobs)),
                {},
                work.item};
    }
    if (work.jobs.empty()) {
        return {Tone::Plain,
                phrase("The campaign has no task yet. Add training jobs to the project, or a block "
                       "of GPU time."),
                {{phrase("Add a block of GPU time"), {}, {{kindOf<CampaignTask>(), ""}}}}};
    }
    const Text day = dayText(work.start, quantile(plan.finish, wantedChance));
    const Text outlook =
        plan.bookings.empty()
            ? phrase("The campaign finished on %1, and used %2.", day, useText(plan))
            : phrase("The campaign finishes by %1 in 9 of 10 trials, using %2.", day,
                     useText(plan));
    if (plan.fits()) {
        return {Tone::Good, outlook};
    }
    const Chances chances = plan.chances();
    const bool isLikely = chances.all >= 0.5;
    std::vector<Text> parts = shortfallsOf(plan);
    parts.insert(parts.begin(),
                 {isLikely ? phrase("It may not fit.") : phrase("It does not fit."), outlook});
    const bool isLate = chances.onTime <= std::min(chances.withinGpuHours, chances.withinBudget);
    const char* spent = chances.withinGpuHours <= chances.withinBudget ? "max_gpu_hours" : "budget";
    return {isLikely ? Tone::Warning : Tone::Bad,
            sentences(parts),
            {},
            work.item,
            isLate ? "period_days" : spent,
            phrase("Met in %1 of trials",
                   chanceText(
                       std::min({chances.onTime, chances.withinGpuHours, chances.withinBudget})))};
}

Text progressText(const Plan& plan) {
    const Work& work = plan.work;
    const auto done = std::ranges::count(work.jobs, State::Done,
                                         [](const Job& job) { return job.progress.state; });
    const auto corrected = std::ranges::count(work.jobs, true, &Job::isCorrected);
    return sentences({phrase("Jobs done: %1 of %2, with %3 spent. The rest is planned from %4.",
                             static_cast<int>(done), countOf(work.jobs),
                             gpuHours(work.spentGpuHours), dayText(work.start, work.now + 1)),
                      corrected > 0 ? phrase("Estimates corrected by their measured times: %1.",
                                             static_cast<int>(corrected))
                                    : Text()});
}

bool hasPlaceholderPrices(const Plan& plan) {
    return std::ranges::any_of(plan.bookings, [&plan](const Booking& booking) {
        return plan.optionOf(booking).holds.hasPlaceholderPrices;
    });
}

} // namespace

Text rangeOfDays(const Plan& plan, const Estimate& seconds) {
    return phrase("%1 to %2", dayText(plan.work.start, seconds.low),
                  dayText(plan.work.start, seconds.high));
}

std::vector<Finding> findingsOf(const Plan& plan) {
    const Work& work = plan.work;
    std::vector<Finding> findings = plan.obstacles();
    findings.insert(findings.begin(), verdictOf(plan));
    if (work.budget && work.currency.empty() && !work.jobs.empty()) {
        findings.push_back({Tone::Warning,
                            phrase("The prices and the budget are not all in one currency, so the "
                                   "budget is not checked."),
                            {},
                            work.item,
                            "budget"});
    }
    if (work.spentGpuHours > 0 && !plan.bookings.empty()) {
        findings.push_back({Tone::Plain, progressText(plan)});
    }
    if (!work.outliers.empty()) {
        findings.push_back(
            {Tone::Plain,
             phrase("Jobs whose time was too far from their estimate to calibrate other jobs: %1. "
                    "Check that they ran as planned, starting with “%2”.",
                    countOf(work.outliers), work.outliers.front())});
    }
    if (work.strayJobs > 0) {
        findings.push_back({Tone::Plain, phrase("Jobs in sacct's output that the campaign no "
                                                "longer has: %1. Their GPU-hours are charged.",
                                                work.strayJobs)});
    }
    return findings;
}

std::vector<Figure> figuresOf(const Plan& plan) {
    const Work& work = plan.work;
    if (work.jobs.empty()) {
        return {};
    }
    const auto figure = [&plan](const char* key, const Text& label,
                                const std::vector<double>& sample,
                                const std::function<Text(double)>& format, double unit) {
        const Estimate spread = spreadOf(sample);
        return plan.isComplete()
                   ? Figure{key, label, format(spread.value), spread.value * unit,
                            phrase("range %1",
                                   phrase("%1–%2", format(spread.low), format(spread.high)))}
                   : Figure{
                         key, label, phrase("≥ %1", format(spread.low)), {}, phrase("incomplete")};
    };
    std::vector<Figure> figures{
        figure(
            "finish", phrase("Days to finish"), plan.finish,
            [](double seconds) { return Text(significant(seconds / secondsPerDay)); },
            1 / secondsPerDay),
        figure(
            "gpu_hours", phrase("GPU-hours"), plan.gpuHours,
            [](double hours) { return Text(significant(hours)); }, 1)};
    if (!work.currency.empty()) {
        figures.push_back(figure(
            "cost", hasPlaceholderPrices(plan) ? phrase("Cost (placeholder)") : phrase("Cost"),
            plan.cost, [&work](double cost) { return money(cost, work.currency); }, 1));
        figures.back().unit = work.currency;
    }
    if (plan.isComplete() && (work.conditions.periodDays || work.gpuHourCap || work.budget)) {
        const double chance = plan.chances().all;
        figures.push_back({"chance", phrase("Chance that it fits"), chanceText(chance), chance,
                           phrase("of %1 trials", countOf(plan.finish)),
                           plan.fits() ? Tone::Plain : verdictOf(plan).tone});
    }
    return figures;
}

std::vector<Text> assumptionsOf(const Plan& plan) {
    const Conditions& conditions = plan.work.conditions;
    std::vector<Text> assumptions{
        phrase("The timeline has each job's expected time, with its checkpoints, interruptions and "
               "waits. In a trial, a job starts once its dependencies and the jobs whose GPUs it "
               "takes over have ended."),
        phrase("A predicted time varies over its own 90% range. Jobs of one framework on one GPU "
               "type are taken to share %1 of that variance. A duration that you entered is exact.",
               percent(usualSharedVariance)),
        conditions.gpuMtbfHours
            ? phrase("A job fails at random, once in %1 on average. It then waits in the queue "
                     "again, restarts, and redoes the work since its last checkpoint. Faults of "
                     "your own code are not counted.",
                     gpuHours(*conditions.gpuMtbfHours))
            : phrase("No GPU fails.")};
    if (conditions.queueWaitSeconds > 0) {
        assumptions.push_back(
            phrase("Each start waits in the queue for %1 on average, at no charge.",
                   wallTime(conditions.queueWaitSeconds)));
    }
    if (std::ranges::any_of(plan.work.jobs, [](const Job& job) { return job.rank > 0; })) {
        assumptions.push_back(phrase("Successive halving is planned for the worst case, in which "
                                     "its longest runs are the ones that continue."));
    }
    if (plan.work.item.kind != nullptr) {
        assumptions.push_back(phrase(
            "The default failure rate is from Kokolis and others, “Revisiting Reliability” (Meta); "
            "the queue wait from the Acme trace; and the spot lifetime from SkyPilot's traces."));
    }
    return assumptions;
}

} // namespace loadline::campaign
