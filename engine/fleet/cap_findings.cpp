#include "engine/fleet/findings.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <cmath>

namespace loadline {
namespace {

ItemId capsOf(const PlannedFleet& planned) {
    const std::vector<Caps>& all = planned.project.caps;
    return {kindOf<Caps>(), static_cast<int>(findNamed(all, planned.fleet().caps) - all.data())};
}

/// Gives each model with a demand just the replicas that it needs, if that keeps the limit.
std::optional<Fix> sizeToDemand(const PlannedFleet& planned, const CapUse& use) {
    Fix fix{phrase("Size the replicas for the load")};
    Commitment sized = commitmentOf(planned);
    for (int position = 0; position < countOf(planned.plan.deployments); ++position) {
        const DeploymentPlan& part = planned.plan.deployments[position];
        const Deployment& deployment = part.deployment;
        if (!deployment.demand || !part.best) {
            continue;
        }
        const double replicas = floorToCount(part.replicasNeeded(*part.best).value);
        const double added = replicas - deployment.replicas;
        sized.gpusByAllocation[deployment.allocation] += added * part.curve.replica().layout.gpus();
        sized.costPerHour[part.price.currency] += added * part.replicaPricePerHour();
        sized.power +=
            replicas * part.best->power.value - deployment.replicas * part.configured.power.value;
        const ItemId item = deploymentId(planned.index, position);
        fix.edits.insert(fix.edits.end(),
                         {{item, "replicas", replicas}, {item, "batch_size", part.best->batch}});
    }
    if (fix.edits.empty()) {
        return std::nullopt;
    }
    const auto stillBroken = [&](const CapUse& after) {
        return after.item == use.item && after.field == use.field && after.broken();
    };
    return std::ranges::any_of(capUses(planned.project, sized), stillBroken) ? std::nullopt
                                                                             : std::optional(fix);
}

std::vector<Fix> fixesFor(const PlannedFleet& planned, const CapUse& use) {
    std::vector<Fix> fixes;
    if (const std::optional<Fix> fix = sizeToDemand(planned, use)) {
        fixes.push_back(*fix);
    }
    if (use.field == "max_power_w" &&
        planned.plan.cappedPower(planned.plan.recommended.power.value) <= use.limit) {
        fixes.push_back(adoptRecommendations(planned));
    }
    fixes.push_back(raiseLimit(use));
    return fixes;
}

void addUncheckedCaps(const PlannedFleet& planned, std::vector<Finding>& findings) {
    const Caps& caps = *planned.plan.caps;
    if ((caps.budget || caps.gpuHours) && !planned.fleet().hours) {
        findings.push_back(
            {.tone = Tone::Warning,
             .text = phrase("The budget cannot be checked until “%1” says how many hours it runs.",
                            planned.fleet().name),
             .item = {kindOf<Fleet>(), planned.index},
             .field = "planned_hours",
             .brief = phrase("Needed for the budget cap")});
    }
    for (const auto& [currency, cost] : planned.plan.costPerHour) {
        if ((caps.budget || caps.costPerHour) && currency != currencyCode(caps.currency)) {
            findings.push_back({.tone = Tone::Warning,
                                .text = phrase("%1 per hour is left out of the cost caps, which "
                                               "are in %2. Enter all prices in one currency.",
                                               money(cost, currency), caps.currency),
                                .item = capsOf(planned),
                                .field = "currency",
                                .brief = phrase("Some prices are in %1", currency)});
        }
    }
}

} // namespace

PlannedFleet plannedFleet(const Project& project, const FleetPlanner& planner, int index,
                          const Monitor& monitor) {
    PlannedFleet planned{project, planner, index,
                         planner.plan(project.list<Fleet>()[index], monitor)};
    planned.limitFindings = capFindings(planned);
    for (int position = 0; position < countOf(planned.plan.deployments); ++position) {
        for (Finding& finding : deploymentFindings(planned, position)) {
            if (finding.tone >= Tone::Warning) {
                planned.deploymentProblems.push_back(std::move(finding));
            }
        }
    }
    return planned;
}

Commitment commitmentOf(const PlannedFleet& planned) {
    const FleetPlan& plan = planned.plan;
    Commitment commitment{{kindOf<Fleet>(), planned.index},
                          planned.fleet().caps,
                          {},
                          plan.configured.power.value,
                          plan.costPerHour,
                          plan.hasPlaceholderPrices,
                          planned.fleet().hours,
                          true};
    for (const DeploymentPlan& part : plan.deployments) {
        commitment.gpusByAllocation[part.deployment.allocation] += part.gpus();
    }
    return commitment;
}

std::vector<CapUse> capUses(const PlannedFleet& planned) {
    return capUses(planned.project, commitmentOf(planned));
}

std::vector<Finding> capFindings(const PlannedFleet& planned) {
    std::vector<Finding> findings;
    for (const CapUse& use : capUses(planned)) {
        if (!use.broken()) {
            continue;
        }
        Text text = excessText(use, planned.fleet().name);
        const double least = planned.plan.cappedPower(planned.plan.frontier->front().power);
        if (use.field == "max_power_w" && least > use.limit) {
            text = sentences({text, phrase("No batch sizes that meet the TPOT SLOs and the loads "
                                           "draw less than %1, so the fleet needs fewer replicas.",
                                           watts(least))});
        }
        findings.push_back(
            {Tone::Bad, text, fixesFor(planned, use), use.item, use.field, statusOf(use).text});
    }
    if (planned.plan.caps) {
        addUncheckedCaps(planned, findings);
    }
    return findings;
}

Fix adoptRecommendations(const PlannedFleet& planned) {
    Fix fix{phrase("Use the best batch sizes")};
    for (int position = 0; position < countOf(planned.plan.deployments); ++position) {
        const DeploymentPlan& part = planned.plan.deployments[position];
        if (part.chosen().batch != part.configured.batch) {
            fix.edits.push_back(
                {deploymentId(planned.index, position), "batch_size", part.chosen().batch});
        }
    }
    return fix;
}

} // namespace loadline
