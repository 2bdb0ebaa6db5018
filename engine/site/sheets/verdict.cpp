#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"
#include "engine/site/gauges.h"
#include "engine/site/sheets/parts.h"

#include <cmath>

namespace loadline {
namespace {

/// A rare event must not read as none, nor a usual one as certain.
Text shareOfTrials(double share) {
    if (share > 0.99 && share < 1) {
        return phrase("over 99%");
    }
    return share > 0 && share < 0.001 ? phrase("under 0.1%") : percent(share);
}

Text controlOf(const Outcome& outcome) {
    return outcome.controller == Controller::None ? phrase("no control")
                                                  : labelOf(outcome.controller);
}

/// The voltage band or the power cap, and the words for it.
struct SiteLimit {
    std::string_view key;
    bool isBand = true;

    Text describe(const Outcome& outcome) const {
        const double share = outcome.shareOver(key, 0);
        const Text control = controlOf(outcome);
        if (share > 0) {
            return isBand ? phrase("With %1, voltage leaves the band in %2 of trials.", control,
                                   shareOfTrials(share))
                          : phrase("With %1, power goes over the cap in %2 of trials.", control,
                                   shareOfTrials(share));
        }
        const Text trials =
            outcome.diverged > 0 ? phrase("the trials that converge") : phrase("every trial");
        return isBand ? phrase("With %1, voltage stays within the band in %2.", control, trials)
                      : phrase("With %1, power stays under the cap in %2.", control, trials);
    }

    Text lengthOf(const Outcome& outcome) const {
        const double longest = outcome.samples.at(key).back();
        return longest > 0 ? phrase("That lasts up to %1 in a trial.", duration(longest)) : Text();
    }
};

std::vector<SiteLimit> limitsOf(const Scenario& scenario) {
    std::vector<SiteLimit> limits;
    if (scenario.feeder) {
        limits.push_back({"violation_time_s", true});
    }
    if (scenario.hasCap()) {
        limits.push_back({"over_cap_time_s", false});
    }
    return limits;
}

double toleratedSeconds(const Site& site) {
    return site.toleratedShare * site.seconds + 1e-6;
}

/// The share of all trials that are beyond their limits for too long. One that collapsed counts.
double lateRiskOf(const Scenario& scenario, const Outcome& outcome) {
    const double share = outcome.shareOver("beyond_any_time_s", toleratedSeconds(scenario.site()));
    return (share * outcome.converged() + outcome.diverged) / outcome.trials;
}

Tone toneOf(double risk, const Site& site) {
    if (risk == 0) {
        return Tone::Good;
    }
    return risk <= site.hosting.risk ? Tone::Warning : Tone::Bad;
}

Text effectOfControl(const SiteLimit& limit, const Outcome& free, const Outcome& steered) {
    // A limit that the median trial keeps says nothing about the controller.
    const bool isRare = free.spread(limit.key).value == 0;
    const auto time = [&](const Outcome& outcome) {
        return isRare ? outcome.samples.at(limit.key).back() : outcome.spread(limit.key).value;
    };
    const Text what = isRare ? phrase("the longest time beyond the limit")
                             : phrase("the median time beyond the limit");
    const Text name = labelOf(steered.controller);
    const double before = free.spread("tokens_per_s").value;
    const double cost = before > 0 ? 1 - steered.spread("tokens_per_s").value / before : 0;
    const Text price = cost >= 0 ? phrase("and lowers throughput by %1", percent(cost))
                                 : phrase("and raises throughput by %1", percent(-cost));
    if (time(steered) < 0.99 * time(free)) {
        return phrase("%1 cuts %2 from %3 to %4, %5.", name, what, duration(time(free)),
                      duration(time(steered)), price);
    }
    return phrase("%1 does not help: %2 goes from %3 to %4.", name, what, duration(time(free)),
                  duration(time(steered)));
}

Text limitText(const SiteAnswer& study, const Outcome& own, const SiteLimit& limit) {
    const Outcome* free = study.outcomeOf(Controller::None);
    const Outcome& featured = featuredOutcome(study);
    if (free == nullptr || free == &featured) {
        return sentences({limit.describe(own), limit.lengthOf(own)});
    }
    if (free->shareOver(limit.key, 0) > 0) {
        return sentences({limit.describe(*free), effectOfControl(limit, *free, featured)});
    }
    // A controller that raises batches can break a limit that no control keeps.
    return own.shareOver(limit.key, 0) > 0
               ? sentences({limit.describe(own), limit.lengthOf(own), limit.describe(*free)})
               : limit.describe(*free);
}

Fix shrinkFleet(const Scenario& scenario, const Capacity& capacity) {
    Fix fix{phrase("Cut the fleet to %1", gpuCount(capacity.gpus))};
    for (int i = 0; i < countOf(scenario.models) && scenario.models[i].centre == 0; ++i) {
        fix.edits.push_back({deploymentId(scenario.fleetIndex, i), "replicas",
                             std::nearbyint(scenario.models[i].replicas * capacity.scale)});
    }
    return fix;
}

std::vector<Fix> fixesOf(const SiteAnswer& study) {
    const Scenario& scenario = study.scenario;
    const Site& site = scenario.site();
    std::vector<Fix> fixes;
    for (const Outcome& other : study.outcomes) {
        if (other.converged() > 0 && other.risk(site) <= site.hosting.risk) {
            fixes.push_back({phrase("Switch to %1", labelOf(other.controller)),
                             {{scenario.id(), "controller", keyOf(other.controller)}}});
        }
    }
    const Capacity* own = ownCapacity(study, site.controller);
    if (own && own->gpus > 0 && own->scale < 1 && own->shareAbove <= site.hosting.risk) {
        fixes.push_back(shrinkFleet(scenario, *own));
    }
    const auto elsewhere = std::ranges::find_if(
        study.capacities.rbegin(), study.capacities.rend(), [&](const Capacity& other) {
            return &other != own && other.controller == site.controller && other.scale >= 1 &&
                   other.shareAbove <= site.hosting.risk;
        });
    if (own != nullptr && own->scale < 1 && elsewhere != study.capacities.rend()) {
        fixes.push_back(
            {phrase("Move to bus %1", elsewhere->bus), {{scenario.id(), "bus", elsewhere->bus}}});
    }
    return fixes;
}

Finding toleranceFinding(const SiteAnswer& study, const Outcome& own) {
    const Scenario& scenario = study.scenario;
    const Site& site = scenario.site();
    const double risk = lateRiskOf(scenario, own);
    const Text tolerated = duration(site.toleratedShare * site.seconds);
    Finding finding{toneOf(risk, site),
                    risk == 0 ? phrase("With the site's current setting (%1), no trial is beyond a "
                                       "limit for more than the tolerated %2.",
                                       labelOf(site.controller), tolerated)
                              : phrase("With the site's current setting (%1), %2 of trials are "
                                       "beyond a limit for more than the tolerated %3.",
                                       labelOf(site.controller), shareOfTrials(risk), tolerated)};
    if (scenario.feeder &&
        own.shareOver("overvoltage_time_s", toleratedSeconds(site)) > site.hosting.risk) {
        const bool isAlsoLow = own.spread("min_voltage_pu").value < site.lowestVoltage;
        finding.text = sentences(
            {finding.text,
             isAlsoLow ? phrase("Voltage is too high in some places and too low in others, which "
                                "batch sizes alone cannot fix.")
                       : phrase("Voltage is too high: lower the taps or the source voltage.")});
    }
    if (finding.tone == Tone::Bad) {
        finding.fixes = fixesOf(study);
    }
    return finding;
}

void addOverload(const Scenario& scenario, const Outcome& own, std::vector<Finding>& findings) {
    if (const double share = own.shareOver("overload_time_s", 0); share > 0) {
        const Site& site = scenario.site();
        findings.push_back(
            {toneOf(own.shareOver("overload_time_s", toleratedSeconds(site)), site),
             phrase("With %1, equipment is overloaded in %2 of trials: %3 carries up to %4 of its "
                    "rating.",
                    controlOf(own), shareOfTrials(share),
                    elementName(*scenario.feeder->network, *own.mostLoaded),
                    percent(own.samples.at("max_loading").back()))});
        findings.back().tone = std::max(findings.back().tone, Tone::Warning);
    }
}

void addRamp(const SiteAnswer& study, const Outcome& own, std::vector<Finding>& findings) {
    const Site& site = study.scenario.site();
    if (!site.contract.rampLimit) {
        return;
    }
    const double share = own.shareOver("largest_ramp_w", *site.contract.rampLimit);
    const Text largest = watts(own.samples.at("largest_ramp_w").back());
    const Text window = duration(site.contract.rampSeconds);
    Finding finding{
        toneOf(share, site),
        share > 0
            ? phrase("With %1, power exceeds the ramp limit in %2 of trials: it changes by up to "
                     "%3 within %4.",
                     controlOf(own), shareOfTrials(share), largest, window)
            : phrase(
                  "With %1, power stays within the ramp limit: it changes by at most %2 within %3.",
                  controlOf(own), largest, window)};
    if (finding.tone == Tone::Bad) {
        finding.fixes = fixesOf(study);
    }
    findings.push_back(finding);
}

/// A power limit keeps a cap whatever that does to latency.
void addSlowdown(const Site& site, const Outcome& own, std::vector<Finding>& findings) {
    const bool isLimited =
        site.levers.powerLimit < 1 || own.spread("power_limited_time_s").value > 0;
    if (const double missed = own.spread("deadline_miss_share").value; isLimited && missed > 0.01) {
        findings.push_back(
            {Tone::Warning,
             phrase("With the GPUs' power limit lowered, the TPOT SLO is missed %1 of the time.",
                    percent(missed))});
    }
}

/// A mean over the run can hide that the controller nearly stops the fleet for a while.
void addDeepestDip(const SiteAnswer& study, std::vector<Finding>& findings) {
    const std::vector<const Outcome*> outcomes = contrastedOutcomes(study);
    if (outcomes.size() < 2 || !study.hasRecords()) {
        return;
    }
    const std::vector<Estimate>& free = outcomes.front()->channels[kernel::BinTokens];
    const std::vector<Estimate>& steered = outcomes.back()->channels[kernel::BinTokens];
    std::vector<double> losses(free.size());
    std::ranges::transform(free, steered, losses.begin(),
                           [](const Estimate& whole, const Estimate& left) {
                               return whole.value > 0 ? 1 - left.value / whole.value : 0;
                           });
    if (const double deep = quantile(losses, 0.95); deep > 0.1) {
        findings.push_back(
            {Tone::Plain, phrase("For 5% of the time, %1 lowers throughput by %2 or more.",
                                 labelOf(outcomes.back()->controller), percent(deep))});
    }
}

Text capacityText(const SiteAnswer& study) {
    const Site& site = study.scenario.site();
    const Capacity* free = ownCapacity(study, Controller::None);
    const Capacity* steered = ownCapacity(study, hostingControllers(site).back());
    if (free == nullptr || steered == nullptr || free->unbounded || steered->unbounded) {
        return {};
    }
    const bool isTooHigh = std::max(free->shareAbove, steered->shareAbove) > site.hosting.risk;
    const double present = study.scenario.gpusAt(1);
    const auto withRoom = [present](const Text& amount, int gpus) {
        return gpus >= present ? phrase("%1 (%2 more)", amount, grouped(gpus - present))
                               : phrase("%1 (%2 fewer)", amount, grouped(present - gpus));
    };
    const bool tradesGpus =
        steered->gpus < free->gpus && steered->tokensPerSecond > free->tokensPerSecond;
    return sentences(
        {phrase("The site can take %1 with no control and %2 with %3; it has %4.",
                withRoom(gpuCount(free->gpus), free->gpus),
                withRoom(grouped(steered->gpus), steered->gpus), labelOf(steered->controller),
                grouped(present)),
         phrase("What limits it: %1.",
                bindingOf(study.scenario, site.controller == Controller::None ? *free : *steered)),
         tradesGpus ? phrase("With control, fewer GPUs fit, but they deliver more tokens.")
                    : Text(),
         steered->gpus > free->gpus && steered->tokensPerSecond < free->tokensPerSecond
             ? phrase("The extra GPUs do not pay off: under control, the whole fleet delivers %1 "
                      "fewer tokens.",
                      percent(1 - steered->tokensPerSecond / free->tokensPerSecond))
             : Text(),
         isTooHigh ? phrase("That figure ignores overvoltage.") : Text()});
}

void addDivergence(const SiteAnswer& study, std::vector<Finding>& findings) {
    std::vector<Text> counts;
    for (const Outcome& outcome : study.outcomes) {
        if (outcome.diverged > 0) {
            counts.push_back(phrase("%1 of %2 (%3)", grouped(outcome.diverged),
                                    grouped(outcome.trials), labelOf(outcome.controller)));
        }
    }
    if (!counts.empty()) {
        findings.push_back(
            {Tone::Bad,
             phrase(
                 "The power flow does not converge in some trials, which no figure includes: %1. "
                 "The feeder cannot carry that load; use fewer GPUs or a bus nearer the source.",
                 Text::join(counts, ", "))});
    }
}

} // namespace

const Outcome& featuredOutcome(const SiteAnswer& study) {
    const Site& site = study.scenario.site();
    const Outcome* featured = study.outcomeOf(hostingControllers(site).back());
    return featured ? *featured : *study.outcomeOf(site.controller);
}

std::vector<const Outcome*> contrastedOutcomes(const SiteAnswer& study) {
    const Outcome* free = study.outcomeOf(Controller::None);
    const Outcome* featured = &featuredOutcome(study);
    return free && free != featured ? std::vector{free, featured} : std::vector{featured};
}

std::vector<Finding> foreseenFindings(const Scenario& scenario) {
    const Site& site = scenario.site();
    const std::optional<double> cap = scenario.powerCap();
    if (!cap || !scenario.canRun() || !site.batteries.empty()) {
        return {};
    }
    std::vector<double> least(site.seconds, kernel::phases * site.baseKw * 1e3);
    for (const SiteModel& model : scenario.models) {
        const double limit =
            std::min(site.levers.powerLimit, site.levers.lowestPowerLimit.value_or(1));
        const double unlimited = site.controller == Controller::None && site.dataCentres.empty()
                                     ? model.configured().watts
                                     : std::ranges::min(model.points, {}, &SitePoint::watts).watts;
        const double each = scenario.facilityWatts(
            model, limit < 1 ? std::min(unlimited, limit * model.ratedWatts * model.gpusPerReplica)
                             : unlimited);
        std::ranges::transform(least, replicaShares(site.ramps, model.label, site.seconds),
                               least.begin(), [&](double sum, double share) {
                                   return sum + std::nearbyint(model.replicas * share) * each;
                               });
    }
    const double needed = quantile(least, 1 - site.toleratedShare);
    if (needed <= *cap) {
        return {};
    }
    return {{Tone::Bad, phrase("It draws %1 or more, which is over its power cap of %2.",
                               watts(needed), watts(*cap))}};
}

std::vector<Finding> siteFindings(const SiteAnswer& study) {
    const Scenario& scenario = study.scenario;
    std::vector<Finding> findings;
    addDivergence(study, findings);
    const Outcome* own = study.outcomeOf(scenario.site().controller);
    if (own == nullptr) {
        return findings;
    }
    bool isEverBroken = false;
    for (const SiteLimit& limit : limitsOf(scenario)) {
        const double risk = own->shareOver(limit.key, toleratedSeconds(scenario.site()));
        findings.push_back({toneOf(risk, scenario.site()), limitText(study, *own, limit)});
        isEverBroken = isEverBroken || own->shareOver(limit.key, 0) > 0;
    }
    addOverload(scenario, *own, findings);
    addRamp(study, *own, findings);
    Text capacity = capacityText(study);
    if (isEverBroken || own->shareOver("overload_time_s", 0) > 0) {
        Finding& finding = findings.emplace_back(toleranceFinding(study, *own));
        // A page shows only its worst few findings, and what would fit belongs with the fixes.
        if (finding.tone == Tone::Bad) {
            finding.text = sentences({finding.text, std::exchange(capacity, {})});
        }
    }
    addSlowdown(scenario.site(), *own, findings);
    if (!capacity.empty()) {
        // The user asked for the capacity, so that is the verdict of a site that keeps its limits.
        const bool isSound = std::ranges::all_of(
            findings, [](const Finding& one) { return one.tone == Tone::Good; });
        findings.insert(isSound ? findings.begin() : findings.end(),
                        {isSound ? Tone::Good : Tone::Plain, capacity});
    }
    if (limitsOf(scenario).empty()) {
        findings.push_back({Tone::Plain, phrase("The site draws up to %1.",
                                                watts(own->spread("peak_power_w").value))});
    }
    addDeepestDip(study, findings);
    return findings;
}

} // namespace loadline
