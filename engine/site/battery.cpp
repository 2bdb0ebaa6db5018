#include "engine/site/battery.h"

namespace loadline {

const Schema<Battery>& batterySchema() {
    static const Schema<Battery> schema = [] {
        using B = Battery;
        Schema<B> s = namedSchema<B>(phrase("Its name in the project tree."));
        s.add("bus", &B::bus, phrase("Bus"))
            .picked()
            .orElse(phrase("The site's"))
            .explained(phrase("Where it joins the feeder, on all three phases."));
        s.add("mode", &B::mode, phrase("Mode"))
            .oneOf({{"qv_droop", phrase("Q-V droop")},
                    {"pv_droop", phrase("P-V droop")},
                    {"peak_shaving", phrase("Peak shaving")},
                    {"smoothing", phrase("Smoothing")}})
            .explained(phrase("A droop feeds in reactive (Q) or real (P) power as its bus's "
                              "voltage falls. Peak shaving holds the site under its cap, and "
                              "smoothing also holds it under its ramp limit."));
        s.add("kw", &B::kw, phrase("Power"))
            .range(1e-3, 1e8)
            .shownIn(phrase("kW"))
            .explained(phrase("The highest power at which it charges or discharges."));
        s.add("kwh", &B::kwh, phrase("Energy"))
            .range(1e-3, 1e10)
            .shownIn(phrase("kWh"))
            .explained(phrase("What it holds when it is full."));
        s.add("kva", &B::kva, phrase("Inverter"))
            .range(1e-3, 1e9)
            .shownIn(phrase("kVA"))
            .orElse(phrase("as its power"))
            .explained(phrase("The most real and reactive power together."));
        s.add("initial_soc", &B::charge, phrase("Initial charge"))
            .range(0, 1)
            .shownIn("%", 100)
            .explained(phrase("Its state of charge when a trial starts."));
        s.add("reserve", &B::reserve, phrase("Reserve"))
            .range(0, 1)
            .shownIn("%", 100)
            .explained(phrase("It does not discharge below this."));
        s.add("efficiency", &B::efficiency, phrase("Efficiency"))
            .range(0.1, 1)
            .shownIn("%", 100)
            .explained(phrase(
                "The one-way efficiency, which applies to charging and again to discharging."));
        s.add("deadband_pu", &B::deadband, phrase("Deadband"))
            .range(0, 0.5)
            .shownIn(phrase("pu"))
            .explained(
                phrase("It is idle while its lowest phase is within this distance of 1 pu."));
        s.add("full_output_pu", &B::fullOutput, phrase("Full output"))
            .range(1e-4, 1)
            .shownIn(phrase("pu"))
            .explained(
                phrase("At this distance from 1 pu, it charges or discharges at full power."));
        s.add("threshold_kw", &B::thresholdKw, phrase("Peak target"))
            .range(0, 1e9)
            .shownIn(phrase("kW"))
            .orElse(phrase("the cap"))
            .explained(phrase("It discharges to keep the site's power under this and under the "
                              "cap, and never charges past either."));
        s.add("smoothing_s", &B::smoothingSeconds, phrase("Time constant"))
            .range(0.1, 1e5)
            .shownIn(phrase("s"))
            .explained(phrase("The grid sees the load with this lag, and no faster than the ramp "
                              "limit."));
        return s;
    }();
    return schema;
}

Text labelOf(BatteryMode mode) {
    return batterySchema().spec("mode").choices.at(static_cast<std::size_t>(mode)).label;
}

} // namespace loadline
