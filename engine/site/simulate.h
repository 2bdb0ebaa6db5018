#pragma once

#include "engine/core/cache.h"
#include "engine/site/hosting.h"
#include "engine/site/outcome.h"
#include "engine/site/sweeps/sweeps.h"

namespace loadline {

/// All that has been found out about a site so far.
struct SiteAnswer {
    Scenario scenario;
    std::vector<Outcome> outcomes;
    /// The capacities that are known, in the order of `hostingBuses`.
    std::vector<Capacity> capacities;
    std::string deviceKind;
    Text deviceDescription;
    Sweeps sweeps;

    /// Gives null unless some of its trials have converged.
    const Outcome* outcomeOf(Controller controller) const;
    /// Counts the trials of the controller that is furthest behind.
    int trialsDone() const;
    /// Whether every outcome that has converged trials also has their records over time.
    bool hasRecords() const;
    bool hasAllTrials() const { return trialsDone() == scenario.site().trials; }
};

/// The buses that are searched at a site that asks for its hosting capacity.
enum class HostingSearch {
    AllBuses,
    /// Only what the findings use is searched: the site's own bus, and the other buses if the fleet
    /// does not fit there, since a fix then names one that it fits.
    ForFindings
};

struct SimulationOptions {
    /// Whether to run the controllers that the site does not use, too.
    bool compare = true;
    /// Whether to keep the voltages and batches over time, for plots.
    bool record = true;
    HostingSearch hosting = HostingSearch::AllBuses;
    /// These are run too, if the site asks for them.
    std::vector<Sweep> sweeps;
    /// This is called now and then with the answer so far.
    std::function<void(const SiteAnswer&)> onPartial;
};

/// Runs the trials, hosting searches and sweeps that `cache` lacks, and stores them there. The
/// scenario must be able to run. If the run is stopped, the answer must be dropped. A failure is
/// the device's.
Result<SiteAnswer> simulate(const Scenario& scenario, ensemble::Device& device, Cache& cache,
                            const Monitor& monitor = {}, const SimulationOptions& options = {});

/// Gives as much of the answer as `cache` holds, which may be nothing. It runs no trial.
SiteAnswer recall(const Scenario& scenario, Cache& cache, const SimulationOptions& options = {});

} // namespace loadline
