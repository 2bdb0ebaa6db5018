#include "engine/site/hosting.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/topology.h"
#include "engine/fitting/statistics.h"
#include "engine/site/sweeps/score.h"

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
          m_tolerated(toleratedTicks(scenario.site())),
          m_spareFailures(
              floorToCount(scenario.site().hosting.risk * scenario.site().hosting.trials + 1e-9)),
          m_inDoubt(ensemble::firstTrials(scenario.site().hosting.trials)) {
        for (const Ramp& ramp : scenario.site().ramps) {
            m_mostShare = std::max(m_mostShare, ramp.share);
        }
    }

    TrialRequest request() const {
        if (m_isJudged) {
            // These run to their end, as a trial that is cut short may not have shown its worst.
            return {m_capacity.controller, m_failed, 0, m_capacity.bus, *m_fails};
        }
        if (m_isFound) {
            return {m_capacity.controller, ensemble::firstTrials(m_scenario.site().hosting.trials),
                    0, m_capacity.bus, m_passes};
        }
        return {m_capacity.controller, m_inDoubt, 0, m_capacity.bus, m_scale, m_tolerated};
    }

    /// Returns the capacity once it is known.
    std::optional<Capacity> take(const std::vector<TrialResult>& results) {
        if (m_isJudged) {
            findBinding(results);
            return m_capacity;
        }
        if (m_isFound) {
            return confirm(results);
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
            noteFailure(m_scale, results);
            m_inDoubt = failed;
        }
        m_scale = m_fails ? (m_passes + *m_fails) / 2 : 2 * m_passes;
        m_capacity.unbounded = !m_fails && m_scenario.gpusAt(m_scale * m_mostShare) > mostSiteGpus;
        m_isFound = m_capacity.unbounded || isNarrow(m_passes) ||
                    (m_fails && m_scenario.gpusAt(*m_fails) == 0);
        return std::nullopt;
    }

private:
    /// Under control a smaller fleet can fail where a larger one passed. The search then retreats
    /// until all trials agree, and bisects what it stepped over.
    std::optional<Capacity> confirm(const std::vector<TrialResult>& results) {
        const Capacity capacity = judged(results);
        if (capacity.gpus == 0 || capacity.risk <= m_scenario.site().hosting.risk + 1e-9) {
            m_capacity = capacity;
            m_isConfirmed = true;
        } else {
            noteFailure(m_passes, results);
            m_capacity.unbounded = false;
        }
        if (m_capacity.unbounded) {
            return m_capacity;
        }
        if (m_isConfirmed) {
            m_isJudged = m_capacity.gpus == 0 || isNarrow(m_capacity.scale);
            m_passes = (m_capacity.scale + m_fails.value()) / 2;
        } else {
            m_passes *= std::max(0.0, 1 - m_retreat);
            m_retreat *= 1.5;
        }
        return std::nullopt;
    }

    bool isNarrow(double passes) const { return m_fails && *m_fails - passes <= 0.01 * *m_fails; }

    bool isOverTolerated(const TrialResult& result, kernel::Metric ticks) const {
        return result.metrics.at(ticks) > static_cast<float>(m_tolerated);
    }

    bool fails(const TrialResult& result) const {
        return !result.converged() || isOverTolerated(result, kernel::TicksStrained) ||
               breaksRampLimit(m_scenario.site(), result);
    }

    void noteFailure(double scale, const std::vector<TrialResult>& results) {
        constexpr std::size_t enoughToTellWhy = 8;
        m_fails = scale;
        m_failed.clear();
        for (const TrialResult& result : results) {
            if (fails(result) && m_failed.size() < enoughToTellWhy) {
                m_failed.push_back(result.trial);
            }
        }
    }

    Binding bindingOf(const TrialResult& result) const {
        if (!result.converged()) {
            return Binding::Convergence;
        }
        if (breaksRampLimit(m_scenario.site(), result) &&
            !isOverTolerated(result, kernel::TicksStrained)) {
            return Binding::Ramp;
        }
        const float low = result.metrics[kernel::TicksBelow];
        const float overCap = result.metrics[kernel::TicksOverCap];
        if (const float overloaded = result.metrics[kernel::TicksOverloaded];
            overloaded > 0 && overloaded >= std::max(low, overCap)) {
            return Binding::Rating;
        }
        return overCap >= low ? Binding::Cap : Binding::Voltage;
    }

    /// Takes the limit that most of the failed trials break for longest.
    void findBinding(const std::vector<TrialResult>& results) {
        std::map<std::pair<Binding, int>, int> votes;
        for (const TrialResult& result : results) {
            const Binding binding = bindingOf(result);
            ++votes[{binding, binding == Binding::Rating
                                  ? static_cast<int>(result.metrics[kernel::MostLoaded])
                                  : 0}];
        }
        std::tie(m_capacity.binding, m_capacity.element) =
            std::ranges::max_element(votes, {}, [](const auto& vote) {
                return vote.second;
            })->first;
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
    /// Some trials that fail at that scale.
    std::vector<int> m_failed;
    bool m_isFound = false;
    /// All trials have been run at the scale of `m_capacity`, and enough of them passed.
    bool m_isConfirmed = false;
    bool m_isJudged = false;
};

} // namespace

std::vector<std::string> hostingBuses(const ResolvedSite& scenario) {
    const Site& site = scenario.site();
    if (scenario.gpusAt(1) == 0 ||
        (!scenario.feeder && !scenario.hasCap() && !site.contract.rampLimit)) {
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
        const auto results = runAll(device, scenario, requests, {monitor.stop});
        if (!results || monitor.stop.stop_requested()) {
            return results.map([](const auto& /*unfinished*/) {});
        }
        auto search = searches.begin();
        for (const std::vector<TrialResult>& own : *results) {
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
