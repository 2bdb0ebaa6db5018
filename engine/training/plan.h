#pragma once

#include "engine/project/allocation.h"
#include "engine/training/items.h"
#include "engine/training/remedies.h"

namespace loadline {
struct Project;
}

namespace loadline::training {

/// A job on some hardware, at the best layout for it.
struct Option {
    Setup setup;
    Price price;
    Basis basis = Basis::Extrapolated;
    /// Nothing if no layout is valid.
    std::optional<Prediction> best;

    bool isUsable() const { return best && best->verdict != Verdict::DoesNotFit; }
    Estimate secondsFor(double tokens) const {
        return best->stepSeconds * (tokens / setup.batch.tokens());
    }
    Estimate costOf(double tokens) const {
        return secondsFor(tokens) * (setup.gpus * price.perGpuHour / 3600);
    }
};

/// A project's job, as it is set.
struct Plan : Option {
    TrainingJob job;
    int index = 0;

    Tuned tuned;
    /// Where the tokens of `job` come from, if from a target loss.
    Text tokenGrounds;
    /// Why there is no `best`.
    std::optional<Obstruction> obstruction;
};

/// The job must pass `checkProject`.
Plan planJob(const Project& project, int index, const Tuner& tuner, const Job& job = {});

struct Comparison {
    /// In rising order of GPUs.
    std::vector<Option> counts;
    /// The two of the verdict.
    int from = 2;
    int to = 4;
    std::vector<Option> gpuTypes;
    std::vector<Option> links;
    std::vector<Option> precisions;

    const Option& at(int gpus) const;
};

/// Every part of the layout is searched anew for each option. The plan must have a `best`.
Comparison compare(const Project& project, const Plan& plan, const Tuner& tuner,
                   const Job& job = {});

} // namespace loadline::training
