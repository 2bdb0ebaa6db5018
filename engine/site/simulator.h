#pragma once

#include "engine/site/hosting.h"
#include "engine/site/outcome.h"

#include <deque>
#include <mutex>

namespace loadline {

/// All that has been found out about a site so far.
struct SiteAnswer {
    Scenario scenario;
    std::vector<Outcome> outcomes;
    /// In the order of `hostingBuses`, as far as the search has come.
    std::vector<Capacity> capacities;
    std::string deviceKind;
    Text deviceDescription;

    /// Null unless some of its trials have converged.
    const Outcome* outcomeOf(Controller controller) const;
    /// Of the controller that is furthest behind.
    int trialsDone() const;
    /// Whether every outcome that has converged trials also has their records over time.
    bool hasRecords() const;
    bool hasAllTrials() const { return trialsDone() == scenario.site().trials; }
};

struct SimulationOptions {
    /// Also runs the controllers that the site does not use.
    bool compare = true;
    /// Keeps the voltages and batches over time, for plots.
    bool record = true;
    /// Called now and then with the study so far.
    std::function<void(const SiteAnswer&)> onPartial;
};

/// Runs studies on a device, and remembers the last few, so that a page or a report on a site that
/// has not changed costs nothing. Several threads may share it.
class Simulator {
public:
    explicit Simulator(Device& device) : m_device(device) {}

    /// The scenario must be able to run. If it is stopped, the study must be dropped.
    Result<SiteAnswer> study(const Scenario& scenario, const Monitor& monitor = {},
                             const SimulationOptions& options = {});
    /// What is remembered of this scenario, which may be nothing.
    SiteAnswer recall(const Scenario& scenario) const;

private:
    Result<void> runControllers(SiteAnswer& study, const Monitor& monitor,
                                const SimulationOptions& options);
    Result<void> runHosting(SiteAnswer& study, const Monitor& monitor,
                            const SimulationOptions& options);
    void remember(const SiteAnswer& study);

    Device& m_device;
    mutable std::mutex m_mutex;
    std::deque<SiteAnswer> m_remembered;
};

} // namespace loadline
