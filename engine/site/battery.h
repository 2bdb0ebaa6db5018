#pragma once

#include "engine/core/schema.h"
#include "engine/site/kernel/constants.h"

namespace loadline {

using kernel::BatteryMode;

/// Storage on all three phases of a bus, behind the site's meter.
struct Battery {
    std::string name;
    /// Empty for the site's own bus.
    std::string bus;
    BatteryMode mode = BatteryMode::PeakShaving;
    double kw = 250;
    double kwh = 500;
    std::optional<double> kva;
    /// These two are shares of `kwh`.
    double charge = 0.5;
    double reserve = 0;
    double efficiency = 0.95;
    double deadband = 0.005;
    double fullOutput = 0.05;
    std::optional<double> thresholdKw;
    double smoothingSeconds = 30;

    bool hasDroop() const {
        return mode == BatteryMode::ReactiveDroop || mode == BatteryMode::RealDroop;
    }
    /// The most real power, which the inverter bounds too.
    double mostKw() const { return kva && *kva < kw ? *kva : kw; }
    /// The share of `kwh` that it holds after it has gained so many kilojoules.
    double chargeAfter(double kilojoules) const { return charge + kilojoules / (3600 * kwh); }
    bool operator==(const Battery&) const = default;
};

const Schema<Battery>& batterySchema();
Text labelOf(BatteryMode mode);

template <>
const Kind* kindOf<Battery>();

} // namespace loadline
