#include "engine/site/sweeps/siting.h"

#include "engine/core/names.h"
#include "engine/feeder/topology.h"

#include <cmath>
#include <set>

namespace loadline {
namespace {

using Buses = std::vector<std::string>;

constexpr double mostCombinations = 256;

std::vector<Buses> zonesOf(const ResolvedSite& scenario) {
    const Buses all = busNames(*scenario.feeder->network, 3);
    std::vector<Buses> zones;
    for (const DataCentre& centre : centresOf(scenario.site())) {
        const Buses listed = wordsOf(lowered(centre.zone));
        std::ranges::copy_if(all, std::back_inserter(zones.emplace_back()), [&](auto& bus) {
            return listed.empty() ? scenario.watches(bus) : holds(listed, bus);
        });
    }
    return zones;
}

std::vector<Buses> combinationsOf(const std::vector<Buses>& zones) {
    std::vector<Buses> combinations{{}};
    for (const Buses& zone : zones) {
        std::vector<Buses> longer;
        for (const Buses& start : combinations) {
            for (const std::string& bus : zone) {
                if (!holds(start, bus)) {
                    longer.emplace_back(start).push_back(bus);
                }
            }
        }
        combinations = std::move(longer);
    }
    return combinations;
}

class Search {
public:
    Search(const ResolvedSite& scenario, ensemble::Device& device, const Monitor& monitor)
        : m_scenario(scenario), m_device(device), m_monitor(monitor) {}

    /// Scores those that have no score yet.
    Result<void> score(std::vector<Buses> placements) {
        std::erase_if(placements, [this](const Buses& one) {
            return !m_scores.emplace(one, SiteScore()).second;
        });
        const Site& site = m_scenario.site();
        std::vector<TrialRequest> requests;
        for (const Buses& buses : placements) {
            requests.push_back({site.controller, ensemble::firstTrials(site.sweeps.trials)});
            requests.back().change = [&buses](Site& moved) {
                moved.bus = buses.front();
                for (std::size_t i = 1; i < buses.size(); ++i) {
                    moved.dataCentres[i - 1].bus = buses[i];
                }
            };
        }
        return scoreAll(m_scenario, requests, m_device, m_monitor).map([&](const auto& scores) {
            for (std::size_t i = 0; i < scores.size(); ++i) {
                m_scores[placements[i]] = scores[i];
            }
        });
    }

    /// Cuts each zone to the buses where its data centre does best while the others stay.
    Result<void> narrow(std::vector<Buses>& zones) {
        const Buses present = presentBuses(m_scenario.site());
        const auto moved = [&present](std::size_t centre, const std::string& bus) {
            Buses buses = present;
            buses[centre] = bus;
            return buses;
        };
        std::vector<Buses> placements;
        for (std::size_t centre = 0; centre < zones.size(); ++centre) {
            std::erase_if(zones[centre], [&](const std::string& bus) {
                return bus != present[centre] && holds(present, bus);
            });
            for (const std::string& bus : zones[centre]) {
                placements.push_back(moved(centre, bus));
            }
        }
        const auto kept =
            static_cast<std::size_t>(std::pow(mostCombinations, 1.0 / countOf(zones)) + 1e-9);
        return score(placements).map([&] {
            for (std::size_t centre = 0; centre < zones.size(); ++centre) {
                std::ranges::stable_sort(zones[centre], &SiteScore::isBetterThan, [&](auto& bus) {
                    return m_scores.at(moved(centre, bus));
                });
                zones[centre].resize(std::min(kept, zones[centre].size()));
            }
        });
    }

    std::vector<Siting::Entry> ranking() const {
        std::vector<Siting::Entry> entries;
        entries.reserve(m_scores.size());
        for (const auto& [buses, found] : m_scores) {
            entries.push_back({buses, found});
        }
        std::ranges::stable_sort(entries, &SiteScore::isBetterThan, &Siting::Entry::score);
        return entries;
    }

private:
    const ResolvedSite& m_scenario;
    ensemble::Device& m_device;
    const Monitor& m_monitor;
    std::map<Buses, SiteScore> m_scores;
};

} // namespace

std::vector<std::string> presentBuses(const Site& site) {
    Buses buses;
    for (const DataCentre& centre : centresOf(site)) {
        buses.push_back(lowered(centre.bus));
    }
    return buses;
}

Result<Siting> Siting::find(const ResolvedSite& scenario, ensemble::Device& device,
                            const Monitor& monitor) {
    std::vector<Buses> zones = zonesOf(scenario);
    double count = 1;
    for (const Buses& zone : zones) {
        count *= countOf(zone);
    }
    const bool isExhaustive = zones.size() == 1 || count <= mostCombinations;
    Search search(scenario, device, monitor);
    return (isExhaustive ? Result<void>() : search.narrow(zones))
        .and_then([&] {
            std::vector<Buses> placements =
                count > 0 ? combinationsOf(zones) : std::vector<Buses>();
            placements.push_back(presentBuses(scenario.site()));
            return search.score(placements);
        })
        .map([&] { return Siting{search.ranking(), isExhaustive}; });
}

} // namespace loadline
