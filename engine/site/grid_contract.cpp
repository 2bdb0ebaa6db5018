#include "engine/site/grid_contract.h"

#include "engine/site/power_trace.h"

namespace loadline {

const Schema<GridContract>& gridContractSchema() {
    static const Schema<GridContract> schema = [] {
        using C = GridContract;
        const Text unset = phrase("not set");
        Schema<C> s;
        s.beginGroup(phrase("Ramp and bill"));
        s.add("ramp_limit_w", &C::rampLimit, phrase("Ramp limit"))
            .range(1, 1e12)
            .shownIn(phrase("kW"), 1e-3)
            .orElse(unset)
            .explained(phrase("The most that the site's power may change within the ramp window. A "
                              "trial that exceeds it once fails."));
        s.add("ramp_window_s", &C::rampSeconds, phrase("Ramp window"))
            .range(1, 1800)
            .shownIn(phrase("s"))
            .explained(phrase("The window of the ramp limit."));
        s.add("price_per_kwh", &C::price, phrase("Energy price"))
            .range(-1e6, 1e6)
            .shownIn(phrase("/kWh"))
            .orElse(unset)
            .explained(phrase("What a kWh costs, unless a timetable period has its own price."));
        s.add("demand_charge_per_kw", &C::demandCharge, phrase("Demand charge"))
            .range(0, 1e9)
            .shownIn(phrase("/kW"))
            .orElse(unset)
            .explained(phrase("What each kW of the month's highest demand costs."));
        s.add("demand_interval_s", &C::demandSeconds, phrase("Demand interval"))
            .range(1, mostTraceSeconds)
            .shownIn(phrase("s"))
            .explained(phrase("Demand is the mean power of an interval of this length."));
        s.add("value_per_million_tokens", &C::tokenValue, phrase("Token revenue"))
            .range(0, 1e9)
            .shownIn(phrase("/M tokens"))
            .orElse(unset)
            .explained(
                phrase("What a million output tokens are worth. It puts a price on curtailment."));
        s.add("currency", &C::currency, phrase("Currency"))
            .explained(phrase(
                "The currency of your price, such as USD or EUR. Loadline converts nothing."));
        return s;
    }();
    return schema;
}

const Schema<TariffPeriod>& tariffPeriodSchema() {
    static const Schema<TariffPeriod> schema = [] {
        using P = TariffPeriod;
        Schema<P> s = namedSchema<P>(phrase("Its name in the project tree."));
        s.add("start_s", &P::start, phrase("From"))
            .range(0, mostTraceSeconds)
            .shownIn(phrase("s"))
            .explained(phrase("When the period starts."));
        s.add("end_s", &P::end, phrase("To"))
            .range(0, mostTraceSeconds)
            .shownIn(phrase("s"))
            .explained(phrase("When the period ends."));
        s.add("power_cap_w", &P::powerCap, phrase("Power cap"))
            .range(1, 1e12)
            .shownIn(phrase("kW"), 1e-3)
            .orElse(phrase("the site's"))
            .explained(phrase("The most that the site may draw meanwhile. Of several caps, the "
                              "lowest holds."));
        s.add("price_per_kwh", &P::price, phrase("Energy price"))
            .range(-1e6, 1e6)
            .shownIn(phrase("/kWh"))
            .orElse(phrase("the site's"))
            .explained(phrase("What a kWh costs meanwhile. Where periods overlap, the later in "
                              "the list holds."));
        return s;
    }();
    return schema;
}

} // namespace loadline
