#include "engine/core/names.h"
#include "engine/site/gauges.h"
#include "engine/site/planning.h"
#include "engine/site/sheets/parts.h"
#include "engine/site/sheets/site_sheets.h"

namespace loadline {
namespace {

Json spreadJson(const Estimate& spread, bool isKnown = true) {
    const auto known = [isKnown](double value) { return isKnown ? Json(value) : Json(); };
    return Json::object()
        .add("median", known(spread.value))
        .add("p05", known(spread.low))
        .add("p95", known(spread.high))
        .onOneLine();
}

Json centresJson(const Scenario& scenario, const Outcome& outcome) {
    using enum kernel::CentreMetric;
    const double seconds = scenario.site().seconds;
    const std::vector<DataCentre> centres = centresOf(scenario.site());
    Json all = Json::array();
    for (int i = 0; i < countOf(centres); ++i) {
        const auto typical = [&](kernel::CentreMetric which) {
            return outcome.ofPart(kernel::Parts::centreMetric(i, which)).value;
        };
        all.push(Json::object()
                     .add("name", centres[i].name)
                     .add("bus", scenario.feeder ? Json(centres[i].bus) : Json())
                     .add("mean_power_w", 1e3 * typical(CentreKilojoules) / seconds)
                     .add("peak_power_w", 1e3 * typical(CentrePeakKw))
                     .add("tokens_per_s", typical(CentreTokens) / seconds)
                     .add("final_gpus", typical(CentreGpus))
                     .onOneLine());
    }
    return all;
}

Json batteriesJson(const Scenario& scenario, const Outcome& outcome) {
    using enum kernel::BatteryMetric;
    Json all = Json::array();
    for (int i = 0; i < countOf(scenario.site().batteries); ++i) {
        const Battery& battery = scenario.site().batteries[i];
        const auto typical = [&](kernel::BatteryMetric which) {
            return outcome.ofPart(scenario.parts().batteryMetric(i, which)).value;
        };
        all.push(Json::object()
                     .add("name", battery.name)
                     .add("max_kw", typical(MostKw))
                     .add("max_kvar", typical(MostKvar))
                     .add("discharged_kwh", typical(Discharged) / 3600)
                     .add("charged_kwh", typical(Charged) / 3600)
                     .add("min_soc", battery.chargeAfter(typical(LeastStored)))
                     .add("max_soc", battery.chargeAfter(typical(MostStored)))
                     .add("final_soc", battery.chargeAfter(typical(Stored)))
                     .onOneLine());
    }
    return all;
}

Json billJson(const ResolvedSite& scenario, const Outcome& outcome) {
    const Site& site = scenario.site();
    const MonthlyBill bill = billOf(scenario, outcome);
    if (!bill.energy && !bill.demand) {
        return {};
    }
    return Json::object()
        .add("currency", site.contract.currency)
        .add("energy", bill.energy ? spreadJson(*bill.energy) : Json())
        .add("demand", bill.demand ? spreadJson(*bill.demand) : Json())
        .add("total", bill.total());
}

void addOutcome(Json& json, const Scenario& scenario, const Outcome& outcome) {
    const bool hasFigures = outcome.converged() > 0;
    const auto share = [&](bool applies, std::string_view key) {
        return applies && hasFigures ? Json(outcome.shareOver(key, 0)) : Json();
    };
    Json metrics = Json::object();
    for (const Measure& measure : measures()) {
        metrics.add(measure.key,
                    spreadJson(outcome.spread(measure.key), measure.appliesTo(scenario)));
    }
    json.add("not_converged", outcome.diverged)
        .add("violation_share", share(scenario.feeder.has_value(), "violation_time_s"))
        .add("over_cap_share", share(scenario.hasCap(), "over_cap_time_s"))
        .add("risk", outcome.risk(scenario.site()))
        .add("metrics", metrics)
        .add("most_loaded", outcome.mostLoaded
                                ? Json(elementName(*scenario.feeder->network, *outcome.mostLoaded))
                                : Json())
        .add("data_centres", hasFigures ? centresJson(scenario, outcome) : Json())
        .add("batteries", hasFigures ? batteriesJson(scenario, outcome) : Json())
        .add("monthly_bill", hasFigures ? billJson(scenario, outcome) : Json());
}

Json hostingJson(const SiteAnswer& study) {
    constexpr std::array keys{"", "voltage", "power_cap", "rating", "ramp", "convergence"};
    const Scenario& scenario = study.scenario;
    Json hosting = Json::array();
    for (const Capacity& capacity : study.capacities) {
        hosting.push(
            Json::object()
                .add("bus", scenario.feeder ? Json(capacity.bus) : Json())
                .add("controller", keyOf(capacity.controller))
                .add("gpus", capacity.gpus)
                .add("unbounded", capacity.unbounded)
                .add("risk", capacity.risk)
                .add("overvoltage_share", capacity.shareAbove)
                .add("tokens_per_s", capacity.tokensPerSecond)
                .add("limited_by", capacity.binding == Binding::None
                                       ? Json()
                                       : Json(keys.at(static_cast<std::size_t>(capacity.binding))))
                .add("element", capacity.binding == Binding::Rating
                                    ? Json(elementName(*scenario.feeder->network, capacity.element))
                                    : Json())
                .onOneLine());
    }
    return hosting;
}

Json withScore(Json json, const Scenario& scenario, const SiteScore& score) {
    const auto known = [&score](double value, bool applies = true) {
        return applies && score.hasFigures() ? Json(value) : Json();
    };
    return json.add("not_converged", score.diverged)
        .add("risk", score.risk)
        .add("beyond_any_time_s", known(score.secondsBeyond))
        .add("violation_pu_s", known(score.excursion, scenario.feeder.has_value()))
        .add("min_voltage_pu", known(score.lowestVoltage, scenario.feeder.has_value()))
        .add("tokens_per_s", known(score.tokensPerSecond))
        .onOneLine();
}

Json flexibilityJson(const Scenario& scenario) {
    const std::vector<DataCentre> centres = centresOf(scenario.site());
    Json all = Json::array();
    for (const SiteModel& model : scenario.models) {
        const FlexibleRange range = flexibleRangeOf(scenario, model);
        all.push(Json::object()
                     .add("data_centre", centres[model.centre].name)
                     .add("label", model.label)
                     .add("smallest_batch", range.smallestBatch)
                     .add("largest_batch", range.largestBatch)
                     .add("range_w", range.mostWatts - range.leastWatts)
                     .onOneLine());
    }
    return all;
}

Json curtailmentJson(const SiteAnswer& study) {
    const Site& site = study.scenario.site();
    const Curtailment& found = *study.sweeps.curtailment;
    const int diverged = found.kept.diverged + found.lifted.diverged;
    const auto known = [diverged](const Json& value) { return diverged == 0 ? value : Json(); };
    const Capacity* flexible = ownCapacity(study, hostingControllers(site).back());
    return Json::object()
        .add("not_converged", diverged)
        .add("lost_tokens", known(found.lostTokens(site)))
        .add("saved_kwh", known(found.lifted.kwh - found.kept.kwh))
        .add("cost", known(found.cost(site)))
        .add("firm_gpus", found.firmGpus)
        .add("flexible_gpus", flexible ? Json(flexible->gpus) : Json());
}

Json batterySizeJson(const Site& site, const BatterySize& size) {
    constexpr std::array verdicts{"found", "not_needed", "out_of_reach"};
    Json sizes = Json::array();
    for (const Battery& battery : site.batteries) {
        const Battery sized = size.applyTo(battery);
        sizes.push(Json::object()
                       .add("name", sized.name)
                       .add("kw", sized.kw)
                       .add("kva", sized.kva.value_or(sized.kw))
                       .add("kwh", sized.kwh)
                       .onOneLine());
    }
    return Json::object()
        .add("verdict", verdicts.at(static_cast<std::size_t>(size.verdict)))
        .add("batteries", size.verdict == BatterySize::Verdict::Found ? sizes : Json());
}

void addSweeps(Json& json, const SiteAnswer& study) {
    const Sweeps& sweeps = study.sweeps;
    if (const auto* bin = sweeps.spectrum ? sweeps.spectrum->strongest() : nullptr) {
        json.add(
            "strongest_wave",
            Json::object().add("hz", bin->hertz).add("amplitude_w", 1e3 * bin->worst).onOneLine());
    }
    if (sweeps.curtailment) {
        json.add("curtailment", curtailmentJson(study));
    }
    if (sweeps.batterySize) {
        json.add("battery_search", batterySizeJson(study.scenario.site(), *sweeps.batterySize));
    }
    if (sweeps.tuning) {
        Json ranking = Json::array();
        for (const auto& [key, value, score] : sweeps.tuning->ranking) {
            ranking.push(withScore(Json::object()
                                       .add("setting", key.empty() ? Json() : Json(key))
                                       .add("value", key.empty() ? Json() : Json(value)),
                                   study.scenario, score));
        }
        json.add("tuning_sweep", ranking);
    }
    if (sweeps.siting) {
        Json ranking = Json::array();
        for (const auto& [buses, score] : sweeps.siting->ranking) {
            ranking.push(withScore(Json::object().add("buses", Json::arrayOf(buses)),
                                   study.scenario, score));
        }
        json.add("siting", ranking);
    }
}

} // namespace

Json siteJson(const SiteAnswer& study) {
    const Scenario& scenario = study.scenario;
    const Site& site = scenario.site();
    Json json = Json::object().add("site", site.name);
    if (!scenario.canRun()) {
        return json.add("error", scenario.problems().front().describe().render());
    }
    if (study.outcomes.empty()) {
        return json;
    }
    json.add("trials", site.trials)
        .add("seed", site.variations.seed)
        .add("duration_s", site.seconds)
        .add("device", study.deviceKind)
        .add("controller", keyOf(site.controller));
    addOutcome(json, scenario,
               *std::ranges::find(study.outcomes, site.controller, &Outcome::controller));
    Json controllers = Json::object();
    for (const Outcome& outcome : study.outcomes) {
        Json one = Json::object();
        addOutcome(one, scenario, outcome);
        controllers.add(keyOf(outcome.controller), one);
    }
    if (study.outcomes.size() > 1) {
        json.add("controllers", controllers);
    }
    json.add("flexible_power", flexibilityJson(scenario));
    addSweeps(json, study);
    return site.hosting.wanted ? json.add("hosting", hostingJson(study)) : json;
}

} // namespace loadline
