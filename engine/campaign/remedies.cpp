#include "engine/campaign/remedies.h"

#include "engine/campaign/calendar.h"
#include "engine/campaign/project_work.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"
#include "engine/project/edits.h"
#include "engine/project/items.h"
#include "engine/rl/items.h"
#include "engine/training/items.h"

#include <cmath>

namespace loadline::campaign {
namespace {

/// Only this many of the tasks that could be changed are tried, as each try is a whole plan.
constexpr int mostTries = 4;

/// Rounds to three figures, away from the limit that is to be kept.
double rounded(double value, bool isUp) {
    const double step = std::pow(10.0, std::floor(std::log10(value)) - 2);
    return parseNumber(plain((isUp ? std::ceil(value / step) : std::floor(value / step)) * step))
        .value_or(value);
}

class Remedies {
public:
    Remedies(const Plan& plan, Context& context)
        : m_plan(plan), m_work(plan.work), m_context(context), m_gpuHours(plan.work.tasks.size()) {
        for (const Booking& booking : plan.bookings) {
            const int task = plan.jobOf(booking).task;
            if (!holds(m_bySize, task)) {
                m_bySize.push_back(task);
            }
            m_gpuHours[task] += plan.gpuHoursOf(booking);
        }
        std::ranges::stable_sort(m_bySize, {}, [this](int task) { return -m_gpuHours[task]; });
    }

    std::vector<Fix> all() {
        std::vector<Fix> fixes;
        for (const std::optional<Fix>& fix :
             {picking(), halving(), shortening(), leavingOut(), moreGpus(), higherLimits()}) {
            if (fix) {
                fixes.push_back(*fix);
            }
        }
        return fixes;
    }

private:
    bool helps(const Fix& fix) const {
        if (fix.edits.empty() || m_context.isStopped()) {
            return false;
        }
        const Result<Project> changed = applyEdits(m_context.project, fix.edits);
        return changed && planOf(workOf(*changed, m_work.item.index, m_context), m_context).fits();
    }

    std::optional<Fix> firstThatHelps(const std::vector<Fix>& fixes) const {
        const auto last = fixes.begin() + std::min(mostTries, countOf(fixes));
        const auto found =
            std::find_if(fixes.begin(), last, [this](const Fix& fix) { return helps(fix); });
        return found == last ? std::nullopt : std::optional(*found);
    }

    /// Returns the change of the least size from 1 to `most` that helps, by bisection.
    std::optional<Fix> smallest(int most, const std::function<Fix(int)>& changeOf) const {
        if (!helps(changeOf(most))) {
            return std::nullopt;
        }
        for (int tooSmall = 0; most - tooSmall > 1;) {
            const int middle = (tooSmall + most) / 2;
            (helps(changeOf(middle)) ? most : tooSmall) = middle;
        }
        return changeOf(most);
    }

    std::optional<Fix> picking() const {
        Fix fix{phrase("Pick all GPU counts for me")};
        for (const TaskInfo& task : m_work.tasks) {
            if ((task.runs.is<TrainingJob>() || task.runs.is<RlJob>()) &&
                !task.settings.picksGpus) {
                fix.edits.push_back({task.item, "pick_gpus", true});
            }
        }
        return firstThatHelps({fix});
    }

    std::optional<Fix> halving() const {
        std::vector<Fix> fixes;
        for (const int index : m_bySize) {
            const TaskInfo& task = m_work.tasks[index];
            if (const Sweep& sweep = task.settings.sweep;
                !sweep.parameters.empty() && sweep.kind != SweepKind::Halving) {
                const auto runs =
                    static_cast<double>(std::ranges::count(m_work.jobs, index, &Job::task));
                fixes.push_back({phrase("Use successive halving for “%1”", task.settings.name),
                                 {{task.item, "search", std::string("halving")},
                                  {task.item, "samples",
                                   sweep.kind == SweepKind::Random ? Value(runs) : Value()}}});
            }
        }
        return firstThatHelps(fixes);
    }

    std::vector<Edit> editsToCut(const TaskInfo& task, double share) const {
        const auto whole = [share](double count) {
            return std::max(1.0, std::floor(share * count));
        };
        if (task.runs.is<RlJob>()) {
            const RlJob& job = m_context.project.list<RlJob>()[task.runs.index];
            return {{task.runs, "total_training_steps", whole(job.settings.steps)}};
        }
        if (task.runs.is<TrainingJob>()) {
            const TrainingJob& job = m_context.project.list<TrainingJob>()[task.runs.index];
            if (job.course.maxSteps) {
                return {{task.runs, "max_steps", whole(*job.course.maxSteps)}};
            }
            return {job.course.examples
                        ? Edit{task.runs, "epochs", rounded(share * job.course.epochs, false)}
                        : Edit{task.runs, "tokens", rounded(share * job.tokens, false)}};
        }
        return task.settings.hours
                   ? std::vector<Edit>{{task.item, "hours",
                                        rounded(share * *task.settings.hours, false)}}
                   : std::vector<Edit>();
    }

    std::optional<Fix> shortening() const {
        constexpr double step = 0.05;
        if (m_bySize.empty()) {
            return std::nullopt;
        }
        const TaskInfo& task = m_work.tasks[m_bySize.front()];
        return smallest(16, [&](int steps) {
            return Fix{phrase("Shorten “%1” by %2", task.settings.name, percent(steps * step)),
                       editsToCut(task, 1 - steps * step)};
        });
    }

    /// Nothing is left out that other work depends on, or that has begun.
    std::optional<Fix> leavingOut() const {
        std::vector<bool> isNeeded(m_work.tasks.size());
        for (const Job& job : m_work.jobs) {
            isNeeded[job.task] = isNeeded[job.task] || job.progress.state != State::Waiting;
            for (const int earlier : job.after) {
                const int task = m_work.jobs[earlier].task;
                isNeeded[task] = isNeeded[task] || task != job.task;
            }
        }
        const double excess =
            quantile(m_plan.gpuHours, wantedChance) - m_work.gpuHourCap.value_or(unlimited);
        std::vector<Fix> fixes;
        for (const int index : m_bySize) {
            if (!isNeeded[index] && m_gpuHours[index] >= excess / 2 && m_bySize.size() > 1) {
                const TaskInfo& task = m_work.tasks[index];
                fixes.insert(fixes.begin(), {phrase("Leave out “%1”", task.settings.name),
                                             {{task.item, "included", false}}});
            }
        }
        return firstThatHelps(fixes);
    }

    /// Raises each limit that holds at any moment, so that the peak can grow by some GPUs.
    std::optional<Fix> moreGpus() const {
        std::map<std::pair<ItemId, std::string>, CapUse> peaks;
        for (const Booking& booking : m_plan.bookings) {
            for (const CapUse& use : m_plan.optionOf(booking).uses) {
                peaks.try_emplace({use.item, use.field}, use);
            }
        }
        for (auto& [key, peak] : peaks) {
            peak.used = m_plan.peakOf([this, &limit = peak](const Booking& booking) {
                double used = 0;
                for (const CapUse& use : m_plan.optionOf(booking).uses) {
                    used += use.item == limit.item && use.field == limit.field ? use.used : 0;
                }
                return used;
            });
        }
        const double gpus = m_plan.peakGpus();
        if (gpus < 1 || m_plan.chances().onTime >= wantedChance) {
            return std::nullopt;
        }
        return smallest(floorToCount(3 * gpus), [&](int more) {
            Fix fix{phrase("Use %1 at once", gpuCount(floorToCount(gpus) + more))};
            for (auto [key, use] : peaks) {
                use.used = use.used * (1 + more / gpus) * (1 - 1e-12) + m_work.reservedOf(use);
                if (use.broken()) {
                    fix.edits.push_back(raiseLimit(use).edits.front());
                }
            }
            return fix;
        });
    }

    Fix limitsFor(double chance) const {
        Fix fix;
        std::vector<Text> amounts;
        const double days = std::ceil(quantile(m_plan.finish, chance) / secondsPerDay);
        if (days > m_work.conditions.periodDays.value_or(unlimited)) {
            fix.edits.push_back({m_work.item, "period_days", days});
            amounts.push_back(counted(floorToCount(days), "%1 day", "%1 days"));
        }
        if (const double used = quantile(m_plan.gpuHours, chance);
            used > m_work.gpuHourCap.value_or(unlimited)) {
            fix.edits.push_back({m_work.caps, "max_gpu_hours", rounded(used, true)});
            amounts.push_back(gpuHours(rounded(used, true)));
        }
        if (const double cost = quantile(m_plan.cost, chance);
            cost > m_work.budget.value_or(unlimited)) {
            fix.edits.push_back({m_work.caps, "budget", rounded(cost, true)});
            amounts.push_back(money(rounded(cost, true), m_work.currency));
        }
        fix.label = phrase("Ask for %1", Text::join(amounts, ", "));
        return fix;
    }

    /// Limits that are each kept in nine trials of ten may be kept together in fewer.
    std::optional<Fix> higherLimits() const {
        return firstThatHelps(
            {limitsFor(0.901), limitsFor(0.92), limitsFor(0.95), limitsFor(0.97)});
    }

    const Plan& m_plan;
    const Work& m_work;
    Context& m_context;
    std::vector<double> m_gpuHours;
    /// The tasks with work left, the largest first.
    std::vector<int> m_bySize;
};

} // namespace

std::vector<Fix> remediesFor(const Plan& plan, Context& context) {
    return plan.isComplete() && !plan.fits() ? Remedies(plan, context).all() : std::vector<Fix>();
}

} // namespace loadline::campaign
