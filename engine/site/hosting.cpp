#include "engine/site/hosting.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/topology.h"
#include "engine/fitting/statistics.h"

#include <list>

namespace loadline {
namespace {

/// A bisection on the scale. A trial that passes at one scale is taken to pass below it, and one
/// that fails to fail above it, so each step runs only the trials that are still in doubt.
class Search {
public:
    Search(const ResolvedSite& scenario, std::string bus, Controller controller)
        : m_scenario(scenario),
          m_capacity{std::move(bus), controller},
          m_tolerated(floorToCount(scenario.site().toleratedShare * scenario.site().seconds *
                                       kernel::ticksPerSecond +
                                   1e-6)),
          m_spareFailures(
              floorToCount(scenario.site().hosting.risk * scenario.site().hosting.trials + 1e-9)),
          m_inDoubt(ensemble::firstTrials(scenario.site().hosting.trials)) {
        for (const Ramp& ramp : scenario.site().ramps) {
            m_mostShare = std::max(m_mostShare, ramp.share);
        }
    }

    TrialRequest request() const {
        if (m_isFound) {
            return {m_capacity.controller, ensemble::firstTrials(m_scenario.site().hosting.trials),
                    0, m_capacity.bus, m_passes};
        }
        return {m_capacity.controller, m_inDoubt, 0, m_capacity.bus, m_scale, m_tolerated};
    }

    /// Returns the capacity once it is known.
    std::optional<Capacity> take(const std::vector<TrialResult>& results) {
        if (m_isFound) {
            Capacity capacity = judged(results);
            if (capacity.gpus == 0 || capacity.risk <= m_scenario.site().hosting.risk + 1e-9) {
                return capacity;
            }
            // Under control a smaller fleet can fail where a larger one passed.
            m_passes *= std::max(0.0, 1 - m_retreat);
            m_retreat *= 1.5;
            m_capacity.unbounded = false;
            return std::nullopt;
        }
        std::vector<int> passed;
        std::vector<int> failed;
        for (const TrialResult& result : results) {
            (fails(result) ? failed : passed).push_back(result.trial);
        }
        if (countOf(failed) <= m_spareFailures) {
            m_passes = m_scale;
            m_spareFailures -= countOf(failed);
            m_inDoubt = passed;
        } else {
            m_fails = m_scale;
            m_inDoubt = failed;
        }
        m_scale = m_fails ? (m_passes + *m_fails) / 2 : 2 * m_passes;
        m_capacity.unbounded = !m_fails && m_scenario.gpusAt(m_scale * m_mostShare) > mostSiteGpus;
        m_isFound = m_capacity.unbounded || (m_fails && (*m_fails - m_passes <= 0.01 * *m_fails ||
                                                         m_scenario.gpusAt(*m_fails) == 0));
        return std::nullopt;
    }

private:
    bool isOverTolerated(const TrialResult& result, kernel::Metric ticks) const {
        return result.metrics.at(ticks) > static_cast<float>(m_tolerated);
    }

    bool fails(const TrialResult& result) const {
        return !result.converged() || isOverTolerated(result, kernel::TicksStrained);
    }

    Capacity judged(const std::vector<TrialResult>& results) const {
        Capacity capacity = m_capacity;
        capacity.scale = m_passes;
        capacity.gpus = m_scenario.gpusAt(m_passes);
        std::vector<double> tokens;
        for (const TrialResult& result : results) {
            capacity.risk += fails(result) ? 1 : 0;
            capacity.shareAbove += isOverTolerated(result, kernel::TicksAbove) ? 1 : 0;
            if (result.converged()) {
                tokens.push_back(1.0 * result.metrics[kernel::Tokens] / m_scenario.site().seconds);
            }
        }
        capacity.risk /= countOf(results);
        capacity.shareAbove /= countOf(results);
        capacity.tokensPerSecond = tokens.empty() ? 0 : median(tokens);
        return capacity;
    }

    const ResolvedSite& m_scenario;
    Capacity m_capacity;
    int m_tolerated;
    int m_spareFailures;
    std::vector<int> m_inDoubt;
    double m_mostShare = 1;
    double m_scale = 1;
    double m_passes = 0;
    double m_retreat = 0.01;
    std::optional<double> m_fails;
    bool m_isFound = false;
};

} // namespace

std::vector<std::string> hostingBuses(const ResolvedSite& scenario) {
    const Site& site = scenario.site();
    if (scenario.gpusAt(1) == 0 || (!scenario.feeder && !scenario.powerCap())) {
        return {};
    }
    if (!scenario.feeder) {
        return {""};
    }
    const std::vector<std::string> listed = wordsOf(lowered(site.hosting.buses));
    std::vector<std::string> buses{lowered(site.bus)};
    for (const std::string& bus : busNames(*scenario.feeder->network, 3)) {
        if (bus != buses.front() && (listed.empty() ? scenario.watches(bus) : holds(listed, bus))) {
            buses.push_back(bus);
        }
    }
    return buses;
}

std::array<Controller, 2> hostingControllers(const Site& site) {
    return {Controller::None,
            site.controller == Controller::None ? Controller::Ofo : site.controller};
}

Result<void> findCapacities(const ResolvedSite& scenario, const std::vector<Placement>& placements,
                            ensemble::Device& device, const Monitor& monitor,
                            const std::function<void(const Capacity&)>& found) {
    std::list<Search> searches;
    for (const Placement& placement : placements) {
        searches.emplace_back(scenario, placement.bus, placement.controller);
    }
    const int total = countOf(searches);
    while (monitor.proceed(total - countOf(searches), total) && !searches.empty()) {
        // Late steps have few trials, so several searches go side by side to fill the cores.
        std::vector<TrialRequest> requests;
        for (const Search& search : searches) {
            if (countOf(requests) < 2 * device.hostThreads()) {
                requests.push_back(search.request());
            }
        }
        std::vector<std::vector<TrialResult>> results(requests.size());
        Result<void> ran =
            runTrials(device, scenario, requests, {monitor.stop},
                      [&](int request, std::vector<TrialResult> more) {
                          std::ranges::move(more, std::back_inserter(results[request]));
                      });
        if (!ran || monitor.stop.stop_requested()) {
            return ran;
        }
        auto search = searches.begin();
        for (const std::vector<TrialResult>& own : results) {
            const std::optional<Capacity> capacity = search->take(own);
            search = capacity ? searches.erase(search) : std::next(search);
            if (capacity) {
                found(*capacity);
            }
        }
    }
    return {};
}

} // namespace loadline
