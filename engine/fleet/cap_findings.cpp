#include "engine/fleet/findings.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <cmath>

namespace loadline {
namespace {

ItemId capsOf(const PlannedFleet& planned) {
    const std::vector<Caps>& all = planned.project.caps;
    return {ItemKind::Caps, static_cast<int>(findNamed(all, planned.fleet().caps) - all.data())};
}

Text gpuAmount(double count) {
    return count == 1 ? gpuCount(1) : phrase("%1 GPUs", grouped(count));
}

/// Gives each model with a demand just the replicas that it needs, if that keeps the limit.
std::optional<Cure> sizeToDemand(const PlannedFleet& planned, const CapUse& use) {
    Cure cure{phrase("Size the replicas to the demand")};
    Fleet sized = planned.fleet();
    for (int position = 0; position < countOf(sized.deployments); ++position) {
        const DeploymentPlan& part = planned.plan.deployments[position];
        Deployment& deployment = sized.deployments[position];
        if (!deployment.demand || !part.best) {
            continue;
        }
        deployment.replicas = floorToCount(part.replicasNeeded(*part.best).value);
        deployment.batch = static_cast<int>(part.best->batch);
        const ItemId item = ItemId::deployment(planned.index, position);
        cure.edits.insert(cure.edits.end(), {{item, "replicas", 1.0 * deployment.replicas},
                                             {item, "batch_size", part.best->batch}});
    }
    if (cure.edits.empty()) {
        return std::nullopt;
    }
    const auto stillBroken = [&](const CapUse& after) {
        return after.item == use.item && after.field == use.field && after.broken();
    };
    const PlannedFleet trial{planned.project, planned.curves, planned.index,
                             planFleet(planned.project, sized, planned.curves)};
    return std::ranges::any_of(capUses(trial), stillBroken) ? std::nullopt : std::optional(cure);
}

std::vector<Cure> curesFor(const PlannedFleet& planned, const CapUse& use) {
    std::vector<Cure> cures;
    if (const std::optional<Cure> cure = sizeToDemand(planned, use)) {
        cures.push_back(*cure);
    }
    if (use.field == "max_power_w" && planned.plan.recommended.power.value <= use.limit) {
        cures.push_back(adoptRecommendations(planned));
    }
    const bool isCount = use.item.kind == ItemKind::Allocation || use.field == "max_gpus";
    // Up to the next value that three figures can show.
    const double step = isCount ? 1 : std::pow(10.0, std::floor(std::log10(use.used)) - 2);
    const double raised = parseNumber(plain(std::ceil(use.used / step) * step)).value_or(use.used);
    cures.push_back(
        {phrase("Raise it to %1", use.format(raised)), {{use.item, use.field, raised}}});
    return cures;
}

void addUncheckedCaps(const PlannedFleet& planned, std::vector<Finding>& findings) {
    const Caps& caps = *planned.plan.caps;
    if (caps.budget && !planned.fleet().hours) {
        findings.push_back(
            {.tone = Tone::Warning,
             .text = phrase("The budget cannot be checked until “%1” says how many hours it runs.",
                            planned.fleet().name),
             .item = {ItemKind::Fleet, planned.index},
             .field = "planned_hours",
             .brief = phrase("Needed for the budget cap")});
    }
    for (const auto& [currency, cost] : planned.plan.costPerHour) {
        if ((caps.budget || caps.costPerHour) && currency != currencyCode(caps.currency)) {
            findings.push_back({.tone = Tone::Warning,
                                .text = phrase("%1 an hour is left out of the money caps, which "
                                               "are in %2. Enter all prices in one currency.",
                                               money(cost, currency), caps.currency),
                                .item = capsOf(planned),
                                .field = "currency",
                                .brief = phrase("Some prices are in %1", currency)});
        }
    }
}

} // namespace

std::vector<CapUse> capUses(const PlannedFleet& planned) {
    const FleetPlan& plan = planned.plan;
    std::vector<CapUse> uses;
    for (int index = 0; index < countOf(planned.project.allocations); ++index) {
        const Allocation& allocation = planned.project.allocations[index];
        double used = 0;
        for (const DeploymentPlan& part : plan.deployments) {
            used += part.deployment.allocation == allocation.name ? part.gpus() : 0;
        }
        if (used > 0) {
            uses.push_back({phrase("Allocation “%1”", allocation.name),
                            used,
                            1.0 * allocation.count,
                            gpuAmount,
                            {ItemKind::Allocation, index},
                            "count"});
        }
    }
    if (!plan.caps) {
        return uses;
    }
    const Caps& caps = *plan.caps;
    const auto add = [&](const Text& name, double used, std::optional<double> limit,
                         const std::function<Text(double)>& format, const char* field) {
        if (limit) {
            uses.push_back({name, used, *limit, format, capsOf(planned), field});
        }
    };
    const auto priced = plan.costPerHour.find(currencyCode(caps.currency));
    const double hourly = priced == plan.costPerHour.end() ? 0 : priced->second;
    const auto amount = [currency = caps.currency](double value) { return money(value, currency); };
    add(phrase("GPU cap"), plan.gpus, caps.gpus, gpuAmount, "max_gpus");
    add(phrase("Power cap"), plan.configured.power.value, caps.power, watts, "max_power_w");
    add(phrase("Hourly cost cap"), hourly, caps.costPerHour, amount, "max_cost_per_hour");
    if (planned.fleet().hours) {
        add(phrase("Budget"), hourly * *planned.fleet().hours, caps.budget, amount, "budget");
    }
    return uses;
}

std::vector<Finding> capFindings(const PlannedFleet& planned) {
    std::vector<Finding> findings;
    for (const CapUse& use : capUses(planned)) {
        if (!use.broken()) {
            continue;
        }
        const Text excess = use.format(use.used - use.limit);
        Text text = phrase("%1 exceeded by %2: “%3” takes %4 of %5.", use.name, excess,
                           planned.fleet().name, use.format(use.used), use.format(use.limit));
        const double least = planned.plan.frontier.front().power;
        if (use.field == "max_power_w" && least > use.limit) {
            text = sentences({text, phrase("No batch sizes that keep the deadlines and demands "
                                           "draw less than %1, so it needs fewer replicas.",
                                           watts(least))});
        }
        findings.push_back({Tone::Bad, text, curesFor(planned, use), use.item, use.field,
                            phrase("Over by %1", excess)});
    }
    if (planned.plan.caps) {
        addUncheckedCaps(planned, findings);
    }
    return findings;
}

Cure adoptRecommendations(const PlannedFleet& planned) {
    Cure cure{phrase("Use the best batch sizes")};
    for (int position = 0; position < countOf(planned.plan.deployments); ++position) {
        const DeploymentPlan& part = planned.plan.deployments[position];
        if (part.chosen().batch != part.configured.batch) {
            cure.edits.push_back(
                {ItemId::deployment(planned.index, position), "batch_size", part.chosen().batch});
        }
    }
    return cure;
}

} // namespace loadline
