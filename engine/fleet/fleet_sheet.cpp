#include "engine/fleet/fleet_sheets.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fleet/batch_charts.h"
#include "engine/serving/serving_tables.h"

namespace loadline {
namespace {

Finding verdictOf(const PlannedFleet& planned) {
    const FleetPlan& plan = planned.plan;
    if (plan.deployments.empty()) {
        return {Tone::Plain,
                phrase("This fleet serves nothing yet. Add a served model from the Add menu.")};
    }
    const auto stuck = static_cast<int>(std::ranges::count_if(
        plan.deployments, [](const DeploymentPlan& part) { return !part.best; }));
    if (stuck > 0) {
        return {Tone::Bad, counted(stuck,
                                   "%1 model does not fit, or misses its TPOT SLO at every batch "
                                   "size. Totals count it as configured.",
                                   "%1 models do not fit, or miss their TPOT SLO at every batch "
                                   "size. Totals count them as configured.")};
    }
    const Text speed = phrase("%1 tokens/s", compact(plan.recommended.tokensPerSecond.value));
    const Text power = watts(plan.recommended.power.value);
    Finding verdict{
        Tone::Good,
        phrase("At the best batch sizes, the fleet meets every TPOT SLO and delivers %1 on %2.",
               speed, power)};
    if (const std::optional<double> cap = plan.powerCap();
        cap && plan.recommended.power.value > *cap) {
        return {Tone::Bad, phrase("No batch sizes stay under the power cap of %1 and also meet "
                                  "every TPOT SLO and load. The lowest power is %2, for %3.",
                                  watts(*plan.caps->power),
                                  watts(plan.cappedPower(plan.recommended.power.value)), speed)};
    }
    if (const std::optional<double> cap = plan.powerCap();
        cap && plan.frontier->back().power > *cap) {
        verdict.text = phrase("Under the power cap of %1, the best batch sizes meet every TPOT SLO "
                              "and deliver %2, which is %3 less than without the cap.",
                              watts(*plan.caps->power), speed,
                              percent(1 - plan.recommended.tokensPerSecond.value /
                                              plan.frontier->back().tokensPerSecond));
    }
    const Fix fix = adoptRecommendations(planned);
    // A broken power cap offers the same fix, right below.
    const bool isOffered = std::ranges::any_of(planned.limitFindings, [&](const Finding& limit) {
        return std::ranges::count(limit.fixes, fix.label, &Fix::label) > 0;
    });
    if (!fix.edits.empty() && !isOffered) {
        verdict.fixes = {fix};
    }
    return verdict;
}

Text pricesOf(const FleetPlan& plan) {
    if (plan.hasPlaceholderPrices) {
        return phrase("placeholder prices");
    }
    return std::ranges::all_of(plan.deployments,
                               [](const DeploymentPlan& part) { return part.price.isOwn(); })
               ? phrase("your prices")
               : phrase("list prices");
}

std::vector<Figure> figuresOf(const PlannedFleet& planned) {
    const FleetPlan& plan = planned.plan;
    const std::vector<CapUse> uses = capUses(planned);
    const auto qualified = [&](Figure figure, std::initializer_list<std::string_view> fields) {
        for (const CapUse& use : uses) {
            if (use.broken() && holds(fields, use.field)) {
                figure.detail = phrase("%1 over", use.format(use.used - use.limit));
                figure.tone = Tone::Bad;
                if (use.field == "max_power_w" && plan.caps->facility.isCounted) {
                    figure.detail =
                        phrase("%1 in the facility, %2", watts(use.used), figure.detail);
                }
            }
        }
        return figure;
    };
    std::vector<Text> costs;
    costs.reserve(plan.costPerHour.size());
    for (const auto& [currency, cost] : plan.costPerHour) {
        costs.push_back(money(cost, currency));
    }
    const Estimate& power = plan.configured.power;
    // The badge speaks for the recommended batches, which may rest on firmer ground.
    const auto range = [&](const Text& ends) {
        return plan.configured.basis == plan.recommended.basis
                   ? phrase("range %1", ends)
                   : phrase("%1, %2", ends, labelOf(plan.configured.basis));
    };
    return {qualified({"gpus", phrase("GPUs"), grouped(plan.gpus), plan.gpus,
                       counted(countOf(plan.deployments), "%1 model", "%1 models")},
                      {"count", "max_gpus"}),
            {"throughput", phrase("Tokens/s as configured"),
             compact(plan.configured.tokensPerSecond.value), plan.configured.tokensPerSecond.value,
             range(rangeText(plan.configured.tokensPerSecond))},
            qualified({"power", phrase("Power as configured"), watts(power.value), power.value,
                       range(rangeText(power, 1 / wattsUnit(power.value)))},
                      {"max_power_w"}),
            qualified({"cost", phrase("Cost per hour"), Text::join(costs, " + "),
                       soleAmount(plan.costPerHour), pricesOf(plan), Tone::Plain,
                       soleCurrency(plan.costPerHour)},
                      {"max_cost_per_hour"})};
}

Table modelTable(const PlannedFleet& planned) {
    Table table{phrase("Each model at its best batch"),
                {phrase("Model"), phrase("GPUs"), phrase("Batch\nin use"), phrase("Batch\nbest"),
                 phrase("TPOT\nms"), phrase("TPOT SLO\nms"), phrase("Output\ntokens/s"),
                 phrase("Power\nkW"), phrase("Cost per M\noutput tokens"), phrase("Basis")}};
    for (const DeploymentPlan& part : planned.plan.deployments) {
        const int position = countOf(table.rows);
        const OperatingPoint& point = part.chosen();
        const double cost = point.costPerMillionTokens(part.replicaPricePerHour()).value;
        Cell inUse = countCell(part.deployment.batch);
        if (part.obstacleAt(part.configured) != Obstacle::None) {
            inUse.tone = Tone::Warning;
        }
        table.rows.push_back(
            {.cells = {{part.deployment.name},
                       countCell(part.gpus()),
                       inUse,
                       part.recommended ? countCell(point.batch)
                                        : Cell{phrase("none"), {}, Tone::Bad},
                       numberCell(1e3 * part.latency(point).value),
                       numberCell(1e3 * part.deployment.deadline),
                       numberCell(point.tokensPerSecond.value * part.deployment.replicas),
                       numberCell(point.power.value * part.deployment.replicas / 1e3),
                       {money(cost, part.price.currency), cost},
                       {labelOf(point.basis)}},
             .muted = !part.recommended,
             .colour = position,
             .link = deploymentId(planned.index, position)});
    }
    return table;
}

Table demandTable(const FleetPlan& plan) {
    Table table{phrase("Replicas for the load"),
                {phrase("Model"), phrase("Load\ntokens/s"), phrase("Replicas\nin use"),
                 phrase("Replicas\nneeded"), phrase("At batch"), phrase("90% range")}};
    for (const DeploymentPlan& part : plan.deployments) {
        if (!part.deployment.demand || !part.recommended) {
            continue;
        }
        const Estimate needed = part.replicasNeeded(*part.best);
        table.rows.push_back(
            {{{part.deployment.name},
              numberCell(*part.deployment.demand),
              countCell(part.deployment.replicas),
              countCell(needed.value),
              countCell(part.best->batch),
              {phrase("%1–%2", grouped(needed.low), grouped(needed.high)), needed.high}}});
    }
    return table;
}

Section batchSection(const PlannedFleet& planned) {
    Section section{.charts = fleetCharts(planned.plan, planned.planner)};
    section.tables.push_back(modelTable(planned));
    if (const Table demand = demandTable(planned.plan); !demand.rows.empty()) {
        section.tables.push_back(demand);
    }
    return section;
}

Section limitSection(const PlannedFleet& planned) {
    Section section = capUseSection(capUses(planned));
    if (planned.project.list<Fleet>().size() > 1) {
        section.notes = {phrase(
            "These figures are for this fleet alone. The overview adds up the whole project.")};
    }
    return section;
}

Section launchSection(const FleetPlan& plan) {
    Section section;
    for (const DeploymentPlan& part : plan.deployments) {
        const int batch = static_cast<int>(part.chosen().batch);
        std::ranges::copy(launchSnippets(part.curve.replica(),
                                         phrase("%1 at batch %2", part.deployment.name, batch)),
                          std::back_inserter(section.snippets));
    }
    return section;
}

Finding withName(const PlannedFleet& planned, Finding problem) {
    problem.text =
        phrase("%1: %2", planned.fleet().deployments[problem.item.child].name, problem.text);
    return problem;
}

/// Problems of one kind in many models become one finding, which quotes the first and names a few
/// more.
Finding summedUp(const PlannedFleet& planned, const std::vector<const Finding*>& alike) {
    constexpr int mostNames = 5;
    std::vector<Text> names;
    for (const Finding* problem : alike) {
        if (problem != alike.front() && countOf(names) < mostNames) {
            names.emplace_back(planned.fleet().deployments[problem->item.child].name);
        }
    }
    const int others = countOf(alike) - 1;
    if (others > mostNames) {
        names.emplace_back("…");
    }
    Finding finding = withName(planned, *alike.front());
    finding.text = sentences(
        {finding.text, phrase("%1 more models have a problem with the same setting (%2); see "
                              "their pages.",
                              others, Text::join(names, ", "))});
    finding.fixes.clear();
    return finding;
}

std::vector<Finding> modelFindings(const PlannedFleet& planned) {
    constexpr std::size_t mostAlike = 3;
    std::map<std::pair<Tone, std::string>, std::vector<const Finding*>> kinds;
    for (const Finding& problem : planned.deploymentProblems) {
        std::vector<const Finding*>& alike = kinds[{problem.tone, problem.field}];
        if (alike.empty() || alike.back()->item != problem.item) {
            alike.push_back(&problem);
        }
    }
    std::vector<Finding> findings;
    for (const Finding& problem : planned.deploymentProblems) {
        const std::vector<const Finding*>& alike = kinds.at({problem.tone, problem.field});
        if (alike.size() <= mostAlike) {
            findings.push_back(withName(planned, problem));
        } else if (&problem == alike.front()) {
            findings.push_back(summedUp(planned, alike));
        }
    }
    return findings;
}

} // namespace

std::vector<Finding> fleetProblems(const PlannedFleet& planned) {
    std::vector<Finding> problems = planned.limitFindings;
    for (const Finding& problem : planned.deploymentProblems) {
        problems.push_back(withName(planned, problem));
    }
    return problems;
}

Sheet fleetSheet(const PlannedFleet& planned, const View& view) {
    const FleetPlan& plan = planned.plan;
    Sheet sheet{.title = planned.fleet().name, .findings = {verdictOf(planned)}};
    if (plan.deployments.empty()) {
        return sheet;
    }
    sheet.basis = plan.recommended.basis;
    sheet.figures = figuresOf(planned);
    std::ranges::copy(planned.limitFindings, std::back_inserter(sheet.findings));
    std::ranges::move(modelFindings(planned), std::back_inserter(sheet.findings));

    std::vector<std::string> gpus;
    for (const DeploymentPlan& part : plan.deployments) {
        std::ranges::copy(assumptionsOf(part.curve), std::back_inserter(sheet.assumptions));
        sheet.assumptions.push_back(priceAssumption(part.price, part.deployment.allocation));
        if (!holds(gpus, part.curve.replica().gpu.name)) {
            gpus.push_back(part.curve.replica().gpu.name);
        }
    }
    sheet.subtitle = phrase("%1 on %2", counted(countOf(plan.deployments), "%1 model", "%1 models"),
                            Text::join({gpus.begin(), gpus.end()}, ", "));
    sheet.sections =
        sectionsInView({{"batch_size", phrase("Batch size"), [&] { return batchSection(planned); }},
                        {"limits", phrase("Limits"), [&] { return limitSection(planned); }},
                        {"launch", phrase("Launch"), [&] { return launchSection(plan); }}},
                       view);
    return sheet;
}

} // namespace loadline
