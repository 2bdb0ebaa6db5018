#include "engine/site/simulate.h"

#include "engine/core/names.h"
#include "engine/site/cache_keys.h"

#include <chrono>

namespace loadline {
namespace {

using Clock = std::chrono::steady_clock;

TrialsKey trialsKeyFor(const Scenario& scenario, const SimulationOptions& options) {
    std::vector<Controller> controllers(allControllers.begin(), allControllers.end());
    return trialsKeyOf(scenario,
                       options.compare ? controllers : std::vector{scenario.site().controller},
                       options.record ? recordedTrials(scenario) : 0);
}

void take(SiteAnswer& answer, const TrialsKey::Answer& trials) {
    answer.outcomes = trials.outcomes;
    answer.deviceKind = trials.deviceKind;
    answer.deviceDescription = trials.deviceDescription;
}

/// Every hosting search that the site asks for. The two at its own bus come first.
std::vector<Placement> placementsOf(const Scenario& scenario) {
    std::vector<Placement> placements;
    if (scenario.site().hosting.wanted) {
        for (const std::string& bus : hostingBuses(scenario)) {
            for (const Controller controller : hostingControllers(scenario.site())) {
                placements.push_back({bus, controller});
            }
        }
    }
    return placements;
}

const Capacity* capacityFor(const SiteAnswer& answer, const Placement& placement) {
    const auto found = std::ranges::find_if(answer.capacities, [&](const Capacity& one) {
        return one.bus == placement.bus && one.controller == placement.controller;
    });
    return found != answer.capacities.end() ? &*found : nullptr;
}

/// One call of `simulate`.
class SiteRun {
public:
    SiteRun(SiteAnswer& answer, ensemble::Device& device, Cache& cache, const Monitor& monitor,
            const SimulationOptions& options)
        : m_answer(answer),
          m_device(device),
          m_cache(cache),
          m_monitor(monitor),
          m_options(options) {}

    /// The trials run from the key, so they cannot depend on anything that the key lacks.
    Result<void> runControllers() {
        const TrialsKey key = trialsKeyFor(m_answer.scenario, m_options);
        TrialsKey::Answer trials;
        std::vector<TrialRequest> requests;
        for (const Controller controller : key.controllers) {
            requests.push_back(
                {controller, ensemble::firstTrials(key.scenario.site().trials), key.recorded});
            trials.outcomes.push_back({controller});
        }
        std::vector<std::vector<TrialResult>> results(requests.size());
        const auto update = [&] {
            for (std::size_t i = 0; i < results.size() && !isStopped(); ++i) {
                summarise(key.scenario, results[i], m_monitor.stop, trials.outcomes[i]);
            }
            trials.deviceKind = m_device.kind();
            trials.deviceDescription = m_device.description();
            take(m_answer, trials);
        };
        Clock::time_point due = Clock::now();
        const auto sink = [&](int request, std::vector<TrialResult> more) {
            std::ranges::move(more, std::back_inserter(results[request]));
            const Clock::time_point now = Clock::now();
            if (m_options.onPartial && now >= due &&
                std::ranges::none_of(results, [](auto& own) { return own.empty(); })) {
                update();
                showPartial();
                // Showing progress may take a tenth of the time at most.
                due = now + std::max<Clock::duration>(std::chrono::milliseconds(300),
                                                      10 * (Clock::now() - now));
            }
        };
        return runTrials(m_device, key.scenario, requests, m_monitor, sink).map([&] {
            update();
            if (!isStopped()) {
                m_cache.store(key, std::make_shared<const TrialsKey::Answer>(std::move(trials)));
            }
        });
    }

    Result<void> runHosting() {
        const std::vector<Placement> all = placementsOf(m_answer.scenario);
        if (m_options.hosting == HostingSearch::ForFindings && !all.empty()) {
            Result<void> ran = search({all[0], all[1]});
            const Capacity* own =
                capacityFor(m_answer, {all[0].bus, m_answer.scenario.site().controller});
            if (!ran || own == nullptr || own->scale >= 1) {
                return ran;
            }
        }
        return search(all);
    }

    Result<void> runSweeps() {
        for (const Sweep sweep : m_options.sweeps) {
            if (!asksFor(m_answer.scenario, sweep) || isStopped()) {
                continue;
            }
            // Only a sweep that the cache lacks reports progress, and is worth a page before it.
            bool isShown = false;
            const auto progress = [&](int done, int total) {
                if (!std::exchange(isShown, true)) {
                    showPartial();
                }
                m_monitor.proceed(done, total);
            };
            if (Result<void> ran = runSweep(sweep, m_answer.scenario, m_device, m_cache,
                                            {m_monitor.stop, progress}, m_answer.sweeps);
                !ran) {
                return ran;
            }
        }
        return {};
    }

private:
    bool isStopped() const { return m_monitor.stop.stop_requested(); }

    void showPartial() const {
        if (m_options.onPartial && !isStopped()) {
            m_options.onPartial(m_answer);
        }
    }

    Result<void> search(std::vector<Placement> placements) {
        std::erase_if(placements,
                      [this](const Placement& one) { return capacityFor(m_answer, one); });
        if (placements.empty() || isStopped()) {
            return {};
        }
        showPartial();
        const Scenario& scenario = m_answer.scenario;
        const std::vector<std::string> buses = hostingBuses(scenario);
        const auto keep = [&](const Capacity& capacity) {
            m_cache.store(capacityKeyOf(scenario, {capacity.bus, capacity.controller}),
                          std::make_shared<const Capacity>(capacity));
            m_answer.capacities.push_back(capacity);
            std::ranges::sort(m_answer.capacities, {}, [&buses](const Capacity& one) {
                return std::pair(std::ranges::find(buses, one.bus), one.controller);
            });
            showPartial();
        };
        return findCapacities(scenario, placements, m_device, m_monitor, keep);
    }

    SiteAnswer& m_answer;
    ensemble::Device& m_device;
    Cache& m_cache;
    const Monitor& m_monitor;
    const SimulationOptions& m_options;
};

std::vector<Capacity> knownCapacities(const Scenario& scenario, Cache& cache) {
    std::vector<Capacity> capacities;
    for (const Placement& placement : placementsOf(scenario)) {
        if (const auto known = cache.find(capacityKeyOf(scenario, placement))) {
            capacities.push_back(*known);
        }
    }
    return capacities;
}

} // namespace

const Outcome* SiteAnswer::outcomeOf(Controller controller) const {
    const auto found = std::ranges::find(outcomes, controller, &Outcome::controller);
    return found != outcomes.end() && found->converged() > 0 ? &*found : nullptr;
}

bool SiteAnswer::hasRecords() const {
    return outcomeOf(scenario.site().controller) != nullptr &&
           std::ranges::all_of(outcomes, [](const Outcome& outcome) {
               return outcome.converged() == 0 || outcome.recorded > 0;
           });
}

int SiteAnswer::trialsDone() const {
    return outcomes.empty() ? 0 : std::ranges::min_element(outcomes, {}, &Outcome::trials)->trials;
}

Result<SiteAnswer> simulate(const Scenario& scenario, ensemble::Device& device, Cache& cache,
                            const Monitor& monitor, const SimulationOptions& options) {
    SiteAnswer answer = recall(scenario, cache, options);
    SiteRun run(answer, device, cache, monitor, options);
    if (answer.outcomes.empty()) {
        answer.capacities = knownCapacities(scenario, cache);
        if (const Result<void> ran = run.runControllers(); !ran) {
            return failure(ran.error());
        }
    }
    return run.runHosting().and_then([&run] { return run.runSweeps(); }).map([&answer] {
        return std::move(answer);
    });
}

SiteAnswer recall(const Scenario& scenario, Cache& cache, const SimulationOptions& options) {
    SiteAnswer answer{scenario};
    if (!scenario.canRun()) {
        return answer;
    }
    if (const auto trials = cache.find(trialsKeyFor(scenario, options))) {
        take(answer, *trials);
        answer.capacities = knownCapacities(scenario, cache);
    }
    return answer;
}

} // namespace loadline
