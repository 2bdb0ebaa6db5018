#include "engine/campaign/obstacles.h"

#include "engine/core/numbers.h"

namespace loadline::campaign {
namespace {

/// Beyond these, a job hardly makes progress, and its trials would take too long.
constexpr double mostInterruptions = 1e5;
constexpr double mostSlowDown = 100;

std::optional<Finding> obstacleOf(const Work& work, const Job& job, const Option& option) {
    const TaskInfo& task = work.tasks[job.task];
    const auto at = [&task](const char* field, const Text& text, std::vector<Fix> fixes = {}) {
        // A request has no items to edit.
        fixes.resize(task.item.kind != nullptr ? fixes.size() : 0);
        return Finding{Tone::Bad, text, std::move(fixes), task.item, field};
    };
    const Fix pick{phrase("Pick the GPU count for me"), {{task.item, "pick_gpus", true}}};
    const bool mayPick = option.basis && job.nature == Nature::Job && !task.settings.picksGpus;
    std::vector<Fix> fixes = mayPick ? std::vector{pick} : std::vector<Fix>();
    for (CapUse use : option.uses) {
        const double reserved = work.reservedOf(use);
        if (use.used += reserved; use.broken()) {
            fixes.push_back(raiseLimit(use));
            return at("num_gpus",
                      sentences({excessText(use, job.name),
                                 reserved > 0
                                     ? phrase("That includes %1 which fleets occupy all the time.",
                                              use.format(reserved))
                                     : Text()}),
                      fixes);
        }
    }
    if (!option.fitsMemory) {
        return at(
            "num_gpus",
            phrase("“%1” does not fit into the memory of %2.", job.name, gpuCount(option.gpus)),
            fixes);
    }
    const Exposure exposure = work.exposureOf(job, option);
    const double limit = 3600 * work.conditions.longestJobHours.value_or(never);
    const bool resumes = task.settings.recovery.resumes;
    const Fix resume{phrase("Let it resume from checkpoints"), {{task.item, "resumes", true}}};
    const double unbroken =
        job.nature == Nature::Job && !resumes ? option.seconds.high : option.longestOwnJob;
    if (unbroken > limit) {
        return at("resumes",
                  phrase("“%1” may take %2 and cannot resume, but the queue ends a job after %3.",
                         job.name, wallTime(unbroken), wallTime(limit)),
                  job.nature == Nature::Job ? std::vector{resume} : std::vector<Fix>());
    }
    if (exposure.interval != never &&
        exposure.restart + exposure.interval + exposure.save >= exposure.longestRun) {
        return at("checkpoint_interval_s",
                  phrase("“%1” cannot restart and reach a checkpoint within the queue's limit of "
                         "%2.",
                         job.name, wallTime(limit)));
    }
    const Expectation expected = expectationOf(exposure);
    const bool ends = expected.interruptions < mostInterruptions &&
                      expected.busySeconds < mostSlowDown * std::max(exposure.work, 3600.0);
    if (!ends) {
        return at("checkpoint_interval_s",
                  phrase("“%1” is interrupted so often that it would hardly ever end.", job.name),
                  resumes ? std::vector<Fix>() : std::vector{resume});
    }
    return std::nullopt;
}

} // namespace

void dropUnusableOptions(const Work& work, Job& job) {
    std::optional<Finding> first;
    std::erase_if(job.options, [&](const Option& option) {
        const std::optional<Finding> obstacle = obstacleOf(work, job, option);
        first = first ? first : obstacle;
        return obstacle.has_value();
    });
    if (job.options.empty() && first) {
        job.obstacle = first;
    }
}

} // namespace loadline::campaign
