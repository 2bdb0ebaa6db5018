#pragma once

#include "engine/decision/items.h"
#include "engine/training/plan.h"

namespace loadline::decision {

/// One GPU type, count and method, at its best layout.
struct Option : training::Option {
    /// The GPU type's place in the user's list.
    int offer = 0;
    /// These are zero if no layout is valid.
    Estimate seconds;
    Estimate cost;
    /// The bytes on the fullest GPU, as nvidia-smi would show them.
    double peakBytes = 0;
    /// Says why no layout is valid.
    Text obstacle;

    training::Task task() const { return setup.method.task; }
    bool isLikely() const { return isUsable() && best->isLikely; }
    /// Returns whether the two differ only in their GPU count.
    bool scalesTo(const Option& other) const {
        return offer == other.offer && task() == other.task();
    }
};

struct Options {
    /// The options are in the order of their GPU types, then methods, then rising counts.
    std::vector<Option> all;
    Limits limits;
    /// The job's own method, which another must clearly beat.
    training::Task task = training::Task::Lora;
    /// The length of a job that gives no examples.
    double tokens = 0;

    /// Returns the next smaller count of the same GPU type and method that runs, or null.
    const Option* smallerThan(const Option& option) const;
};

/// Searches what `settled` leaves open of the layout.
Option optionOf(const training::Setup& setup, const training::PartialLayout& settled,
                const Price& price, double tokens, const training::Tuner& tuner,
                const Monitor& monitor);

/// Returns the job's allocation if it is of this type, or else the first that is, or null.
const Allocation* allocationFor(const Project& project, const TrainingJob& job, const Gpu& gpu);

/// Every option keeps the global batch of the job's `plan`, so that all train alike.
Options optionsOf(const Project& project, const Decision& decision, const training::Plan& plan,
                  const training::Tuner& tuner, const Monitor& monitor);

} // namespace loadline::decision
