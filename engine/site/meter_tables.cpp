#include "engine/site/meter_tables.h"

#include "engine/core/names.h"

#include <cmath>

namespace loadline {
namespace {

float single(double value) {
    return static_cast<float>(value);
}

float inKw(std::optional<double> watts) {
    return watts ? single(*watts / 1e3) : kernel::noLimit;
}

/// A timetable is known in advance, so a site can start down in time and come back as slowly.
std::vector<float> withSlopes(std::vector<float> caps, const GridContract& contract) {
    // The rest of the limit is left for the load's own swings.
    constexpr float usedShare = 0.8F;
    const float slope = usedShare * inKw(contract.rampLimit) / single(contract.rampSeconds);
    for (int way = 0; way < 2 && contract.rampLimit; ++way) {
        for (std::size_t second = 1; second < caps.size(); ++second) {
            caps[second] = std::min(caps[second], caps[second - 1] + slope);
        }
        std::ranges::reverse(caps);
    }
    return caps;
}

kernel::Battery compiled(const Battery& battery, int gauge) {
    const double kilojoules = 3600 * battery.kwh;
    return {.mode = battery.mode,
            .gauge = gauge,
            .kw = single(battery.mostKw()),
            .kva = single(battery.kva.value_or(battery.kw)),
            .empty = single((battery.reserve - battery.charge) * kilojoules),
            .full = single((1 - battery.charge) * kilojoules),
            .efficiency = single(battery.efficiency),
            .deadband = single(battery.deadband),
            .span = single(std::max(1e-6, battery.fullOutput - battery.deadband)),
            .thresholdKw = single(battery.thresholdKw.value_or(kernel::noLimit)),
            .following = single(-std::expm1(-kernel::tickSeconds / battery.smoothingSeconds))};
}

} // namespace

void compileMeter(HostProgram& host, const Site& site, const SiteGauges& gauges) {
    std::vector<float> caps;
    std::vector<float> prices;
    for (int second = 0; second < site.seconds; ++second) {
        caps.push_back(inKw(capAt(site, second)));
        prices.push_back(single(priceAt(site, second).value_or(0)));
    }
    kernel::Meter& meter = host.root.meter;
    host.keep(meter.aimKw, withSlopes(caps, site.contract));
    host.keep(meter.capKw, std::move(caps));
    host.keep(meter.prices, std::move(prices));
    meter.rampSeconds = site.contract.rampSeconds;
    meter.rampLimitKw = inKw(site.contract.rampLimit);
    meter.demandSeconds = std::min(site.contract.demandSeconds, site.seconds);
    std::vector<kernel::Battery> batteries;
    for (const Battery& battery : site.batteries) {
        const auto gauge = gauges.buses.find(lowered(busOf(site, battery)));
        batteries.push_back(compiled(battery, gauge == gauges.buses.end() ? 0 : gauge->second));
    }
    host.keep(host.root.batteries, std::move(batteries));
}

} // namespace loadline
