#pragma once

#include "engine/project/allocation.h"
#include "engine/training/items.h"
#include "engine/training/remedies.h"
#include "engine/training/wall_time.h"

namespace loadline {
struct Project;
}

namespace loadline::training {

/// A job on some hardware, at the best layout for it.
struct Option {
    Setup setup;
    Price price;
    Basis basis = Basis::Extrapolated;
    /// The prediction is absent if no layout is valid.
    std::optional<Prediction> best;
    /// The allocation's name is empty if the project has none for this hardware.
    std::string allocation;

    bool isUsable() const { return best && best->verdict != Verdict::DoesNotFit; }
    /// The token budget counts only if the setup's course gives no examples or steps.
    Estimate secondsFor(double tokens) const { return wallTimeOf(setup, *best, tokens).total; }
    Estimate costOf(double tokens) const {
        return secondsFor(tokens) * (setup.gpus * price.perGpuHour / 3600);
    }
};

/// Returns how many times as fast `to` is as `from`, two usable options on one GPU type. Their
/// errors are much alike, so its interval is narrower than either's.
Estimate speedUpOf(const Option& from, const Option& to, double tokens);

/// Says why `to` gains more than its further GPUs alone would. Returns empty text if it does not.
Text whyAboveLinear(const Option& from, const Option& to);

/// Gives a job that sets its accumulation steps the micro batch and global batch that follow.
TrainingJob withAccumulation(TrainingJob job);

/// Returns the cheapest of the options that run and have a real price in `currency`, then those
/// whose gap to it lies inside the error of either (from its time and from the spread of a list
/// price). Returns an empty list unless two such options compete.
std::vector<const Option*> cheapestOf(const std::vector<Option>& options,
                                      const std::string& currency);

/// A project's job, as it is set.
struct Plan : Option {
    TrainingJob job;
    int index = 0;

    Tuned tuned;
    /// Explains where the job's token budget comes from, if a target loss sets it.
    Text tokenGrounds;
    /// Explains why `best` is absent.
    std::optional<Obstruction> obstruction;
};

/// A job's page lists many layouts, while a study needs only the best for each of its cells.
enum class Purpose { Page, BestLayout };

/// The job must pass `checkProject`.
Plan planJob(const Project& project, int index, const Tuner& tuner, const Monitor& monitor = {},
             Purpose purpose = Purpose::Page);

struct Comparison {
    /// The options are in rising order of GPU count.
    std::vector<Option> counts;
    /// The two GPU counts that the verdict compares.
    int from = 2;
    int to = 4;
    /// The options on GPUs that the user has or chose: those of the project's allocations, and its
    /// own GPU types.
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
