#include "engine/site/simulator.h"

#include "engine/core/names.h"

#include <chrono>

namespace loadline {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t mostRemembered = 8;

bool hostsLike(const Site& one, const Site& other) {
    return one.hosting == other.hosting && one.toleratedShare == other.toleratedShare &&
           hostingControllers(one) == hostingControllers(other);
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

Result<SiteAnswer> Simulator::study(const Scenario& scenario, const Monitor& monitor,
                                    const SimulationOptions& options) {
    SiteAnswer study = recall(scenario);
    Result<void> ran;
    const auto keep = [&] {
        if (ran && !monitor.stop.stop_requested() && options.compare && options.record) {
            remember(study);
        }
    };
    if (study.outcomes.empty()) {
        ran = runControllers(study, monitor, options);
        keep();
    }
    if (ran && scenario.site().hosting.wanted && study.capacities.empty() &&
        !monitor.stop.stop_requested()) {
        ran = runHosting(study, monitor, options);
        keep();
    }
    return ran.map([&study] { return std::move(study); });
}

SiteAnswer Simulator::recall(const Scenario& scenario) const {
    const std::scoped_lock lock(m_mutex);
    for (const SiteAnswer& known : m_remembered) {
        if (known.scenario.runsLike(scenario)) {
            return {scenario, known.outcomes,
                    hostsLike(known.scenario.site(), scenario.site()) ? known.capacities
                                                                      : std::vector<Capacity>(),
                    known.deviceKind, known.deviceDescription};
        }
    }
    return {scenario};
}

void Simulator::remember(const SiteAnswer& study) {
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_remembered,
                  [&](const SiteAnswer& known) { return known.scenario.runsLike(study.scenario); });
    m_remembered.push_front(study);
    m_remembered.resize(std::min(m_remembered.size(), mostRemembered));
}

Result<void> Simulator::runControllers(SiteAnswer& study, const Monitor& monitor,
                                       const SimulationOptions& options) {
    const Scenario& scenario = study.scenario;
    std::vector<TrialRequest> requests;
    for (const Controller controller : allControllers) {
        if (options.compare || controller == scenario.site().controller) {
            requests.push_back({controller, firstTrials(scenario.site().trials),
                                options.record ? recordedTrials(scenario) : 0});
            study.outcomes.push_back({controller});
        }
    }
    std::vector<std::vector<TrialResult>> results(requests.size());
    const auto update = [&] {
        for (std::size_t i = 0; i < results.size() && !monitor.stop.stop_requested(); ++i) {
            summarise(scenario, results[i], monitor.stop, study.outcomes[i]);
        }
        study.deviceKind = m_device.kind();
        study.deviceDescription = m_device.description();
    };
    Clock::time_point due = Clock::now();
    const auto sink = [&](int request, std::vector<TrialResult> more) {
        std::ranges::move(more, std::back_inserter(results[request]));
        const Clock::time_point now = Clock::now();
        if (options.onPartial && now >= due &&
            std::ranges::none_of(results, [](auto& own) { return own.empty(); })) {
            update();
            if (!monitor.stop.stop_requested()) {
                options.onPartial(study);
            }
            // Showing progress may take a tenth of the time at most.
            due = now + std::max<Clock::duration>(std::chrono::milliseconds(300),
                                                  10 * (Clock::now() - now));
        }
    };
    return m_device.run(scenario, requests, monitor, sink).map(update);
}

Result<void> Simulator::runHosting(SiteAnswer& study, const Monitor& monitor,
                                   const SimulationOptions& options) {
    const std::vector<std::string> buses = hostingBuses(study.scenario);
    const auto show = [&] {
        if (options.onPartial) {
            options.onPartial(study);
        }
    };
    show();
    return findCapacities(study.scenario, m_device, monitor, [&](const Capacity& capacity) {
        study.capacities.push_back(capacity);
        std::ranges::sort(study.capacities, {}, [&](const Capacity& one) {
            return std::pair(std::ranges::find(buses, one.bus), one.controller);
        });
        show();
    });
}

} // namespace loadline
