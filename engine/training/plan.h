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
    /// Empty where the project has none for this hardware.
    std::string allocation;

    bool isUsable() const { return best && best->verdict != Verdict::DoesNotFit; }
    Estimate secondsFor(double tokens) const {
        return best->stepSeconds * (tokens / setup.batch.tokens());
    }
    Estimate costOf(double tokens) const {
        return secondsFor(tokens) * (setup.gpus * price.perGpuHour / 3600);
    }
};

/// The cheapest of the options that run and have a real price in `currency`, and then those whose
/// gap to it lies inside the error of either: that of its time, and the spread of a list price.
/// Nothing unless two such options compete.
std::vector<const Option*> cheapestOf(const std::vector<Option>& options,
                                      const std::string& currency);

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

/// A job's page lists many layouts, while a study needs only the best for each of its cells.
enum class Purpose { Page, BestLayout };

/// The job must pass `checkProject`.
Plan planJob(const Project& project, int index, const Tuner& tuner, const Monitor& monitor = {},
             Purpose purpose = Purpose::Page);

struct Comparison {
    /// In rising order of GPUs.
    std::vector<Option> counts;
    /// The two of the verdict.
    int from = 2;
    int to = 4;
    /// The GPUs of the project's allocations and its own types: those that the user has or chose.
    std::vector<Option> ownGpus;
    /// The rest of the catalogue, in its order.
    std::vector<Option> otherGpus;
    std::vector<Option> links;
    std::vector<Option> precisions;

    const Option& at(int gpus) const;
};

// Every part of the layout is searched anew for each option. The plan must have a `best`.

/// Fills in only the two counts of the verdict.
Comparison comparePair(const Plan& plan, const Tuner& tuner, const Monitor& monitor = {});
/// Fills in all counts, and the links.
Comparison compareCounts(const Project& project, const Plan& plan, const Tuner& tuner,
                         const Monitor& monitor = {});
/// Fills in the GPU types and precisions, if the job asks for them.
Comparison compareHardware(const Project& project, const Plan& plan, const Tuner& tuner,
                           const Monitor& monitor = {});

} // namespace loadline::training
