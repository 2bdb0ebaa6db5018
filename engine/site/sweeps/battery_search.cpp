#include "engine/site/sweeps/battery_search.h"

#include <cmath>

namespace loadline {
namespace {

constexpr double leastPower = 1.0 / 16;
constexpr double mostEnergy = 1e4;
/// Usual searches take about so many steps.
constexpr int usualSteps = 24;

double roundedUp(double value, const char* key) {
    const FieldSpec& spec = batterySchema().spec(key);
    value = std::clamp(value, spec.minimum, spec.maximum);
    const double digits = 2 - std::floor(std::log10(value));
    const double whole = std::ceil(value * std::pow(10, digits) - 1e-9);
    return digits > 0 ? whole / std::pow(10, digits) : whole * std::pow(10, -digits);
}

class Search {
public:
    Search(const ResolvedSite& scenario, ensemble::Device& device, const Monitor& monitor)
        : m_scenario(scenario), m_device(device), m_monitor(monitor) {}

    /// Once the search is stopped or the device has failed, every size passes, which ends it.
    bool passes(const BatterySize& size) {
        const Site& site = m_scenario.site();
        ++m_steps;
        if (!m_fault.empty() || !m_monitor.proceed(m_steps, std::max(usualSteps, m_steps + 1))) {
            return true;
        }
        TrialRequest request{site.controller, ensemble::firstTrials(site.hosting.trials)};
        request.giveUpAfterTicks = toleratedTicks(site);
        request.change = [&size](Site& sized) {
            for (Battery& battery : sized.batteries) {
                battery = size.applyTo(battery);
            }
        };
        const auto scores = scoreAll(m_scenario, {request}, m_device, {m_monitor.stop});
        m_fault = scores ? Problems() : scores.error();
        return !scores || scores->front().risk <= site.hosting.risk + 1e-9;
    }

    /// Lowers one member of a size that passes, towards a value that does not.
    void lower(BatterySize& size, double BatterySize::* member, double failing) {
        while (size.*member > 1.04 * failing) {
            BatterySize between = size;
            between.*member = std::sqrt(size.*member * failing);
            (passes(between) ? size.*member : failing) = between.*member;
        }
    }

    BatterySize run() {
        using enum BatterySize::Verdict;
        if (passes({})) {
            return {NotNeeded};
        }
        // More is not always better, as a strong droop can push another phase out of the band.
        BatterySize size{Found, leastPower, mostEnergy};
        while (!passes(size)) {
            if (size.power *= 2; size.power > BatterySize::mostPower) {
                return {OutOfReach};
            }
        }
        lower(size, &BatterySize::power, size.power > leastPower ? size.power / 2 : 1e-5);
        lower(size, &BatterySize::energy, 1e-7);
        return size;
    }

    const Problems& fault() const { return m_fault; }

private:
    const ResolvedSite& m_scenario;
    ensemble::Device& m_device;
    const Monitor& m_monitor;
    int m_steps = 0;
    Problems m_fault;
};

} // namespace

Battery BatterySize::applyTo(Battery battery) const {
    battery.kw = roundedUp(battery.kw * power, "kw");
    battery.kwh = roundedUp(battery.kwh * energy, "kwh");
    if (battery.kva) {
        battery.kva = roundedUp(*battery.kva * power, "kva");
    }
    return battery;
}

Result<BatterySize> BatterySize::find(const ResolvedSite& scenario, ensemble::Device& device,
                                      const Monitor& monitor) {
    Search search(scenario, device, monitor);
    const BatterySize size = search.run();
    if (!search.fault().empty()) {
        return failure(search.fault());
    }
    return size;
}

} // namespace loadline
