#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/rl/sheets/parts.h"
#include "engine/study/checks.h"
#include "engine/study/command.h"
#include "engine/study/command_checks.h"
#include "engine/study/freeze.h"
#include "engine/study/sheets/parts.h"
#include "engine/study/slurm_export.h"
#include "engine/study/smoke_test.h"
#include <cmath>

namespace loadline::study {
namespace {

Basis basisOf(const Plan& plan) {
    return std::ranges::max_element(plan.configurations, {}, &Configuration::basis)->basis;
}

Figure totalFigure(const Plan& plan, const char* key, const Text& label, const Total& total) {
    if (total.unknown > 0) {
        return {key, label,
                total.known > 0 ? phrase("≥ %1", gpuHours(total.known / 3600)) : phrase("Unknown"),
                std::nullopt, counted(total.unknown, "%1 time is missing", "%1 times are missing")};
    }
    return {key, label, gpuHours(total.known / 3600), total.known / 3600,
            costOf(plan, total.known / 3600)};
}

std::vector<Figure> resultFigures(const Plan& plan, const Accounts& accounts) {
    std::vector<Figure> figures{
        totalFigure(plan, "task", phrase("Task-provisioned"), accounts.gpuSeconds.task),
        totalFigure(plan, "runs_reserved", phrase("Reserved during runs"),
                    accounts.gpuSeconds.runs),
        totalFigure(plan, "allocation", phrase("Whole allocation"),
                    accounts.gpuSeconds.allocation)};
    if (const std::optional<double> share = accounts.wastedShare()) {
        figures.push_back({"failed_share", phrase("On failed work"), percent(*share), share,
                           phrase("of task-provisioned"), *share > 0.5 ? Tone::Bad : Tone::Plain});
    }
    return figures;
}

std::vector<Finding> resultFindings(const Plan& plan, const Accounts& accounts) {
    std::vector<Text> counts;
    for (int state = countOf(accounts.runsByState) - 1; state >= 0; --state) {
        if (const int count = accounts.runsByState.at(state); count > 0) {
            counts.push_back(phrase("%1: %2.", labelOf(static_cast<RunState>(state)), count));
        }
    }
    const Results& results = plan.study().results;
    const bool allCompleted = counts.size() == 1 && accounts.count(RunState::Completed) > 0;
    std::vector<Finding> findings;
    if (const Text difference = differenceText(accounts);
        !difference.empty() && !results.runs.empty()) {
        findings.push_back(
            {accounts.difference->wallSeconds.empty() ? Tone::Warning : Tone::Good, difference});
    }
    if (!results.runs.empty()) {
        findings.push_back(
            {allCompleted && findings.empty() ? Tone::Good : Tone::Plain, sentences(counts)});
    }
    if (!results.allocations.empty() && accounts.gpuSeconds.allocation.unknown > 0) {
        findings.push_back(
            {Tone::Plain,
             phrase("Some allocations are missing, still under way, or without a "
                    "time or a GPU count. Import sacct's output once all have ended."),
             {actionButton(phrase("Import…"), importAction)}});
    }
    if (results.runs.empty() || results.allocations.empty()) {
        findings.push_back(
            {Tone::Plain,
             results.runs.empty()
                 ? phrase("The scheduler's record of %1 says what was reserved, but not how the "
                          "runs went. "
                          "The ledger does.",
                          counted(countOf(results.allocations), "%1 job", "%1 jobs"))
                 : phrase(
                       "The whole allocations' time is unknown until sacct's output is imported."),
             {actionButton(phrase("Import…"), importAction)}});
    }
    return findings;
}

Finding planVerdict(const Plan& plan) {
    const Text runs = counted(plan.runCount(), "%1 run", "%1 runs");
    return {Tone::Good,
            capUses(plan).empty()
                ? phrase("The plan has %1, and uses at most %2. No cap is set.", runs,
                         gpuHours(plan.worstGpuHours()))
                : phrase("The plan is within its caps: it has %1, and uses at most %2.", runs,
                         gpuHours(plan.worstGpuHours())),
            {actionButton(phrase("Export for Slurm…"), exportSlurmAction),
             actionButton(phrase("GPU-hour request…"), exportRequestAction),
             actionButton(phrase("Run matrix…"), exportMatrixAction)}};
}

std::vector<Finding> commandFindings(const Plan& plan) {
    std::vector<Finding> findings;
    if (const std::optional<Problem> problem = commandProblem(plan)) {
        findings.push_back({Tone::Warning,
                            sentences({problem->message, problem->fix}),
                            {},
                            plan.id(),
                            problem->place.field,
                            problem->message});
    } else if (const std::vector<std::string> keys = unpassedKeys(plan); !keys.empty()) {
        const Text text =
            phrase("The study varies %1, which the command does not pass.", joined(keys, ", "));
        findings.push_back({Tone::Warning, text, {}, plan.id(), "command", text});
    }
    for (const std::string& key : compiledCommand(plan).unknownKeys) {
        const Text text =
            phrase("{%1} in the command is not a known placeholder, and stays as it is.", key);
        findings.push_back({Tone::Warning, text, {}, plan.id(), "command", text});
    }
    return findings;
}

std::vector<Finding> recordFindings(const Plan& plan, const Accounts& accounts) {
    std::vector<Finding> findings;
    if (!accounts.totalsNest) {
        findings.push_back({Tone::Warning,
                            phrase("The runs took more GPU time than their allocations had, so a "
                                   "record is wrong or missing. Import sacct's output for all of "
                                   "the study's jobs."),
                            {},
                            plan.id()});
    }
    if (accounts.repeatedRuns > 0) {
        findings.push_back(
            {Tone::Warning,
             sentences({counted(accounts.repeatedRuns, "%1 run was launched by more than one job.",
                                "%1 runs were launched by more than one job."),
                        phrase("Every launch is charged, and the first memory outcome counts.")}),
             {},
             plan.id()});
    }
    return findings;
}

std::vector<Finding> problemsOf(const Plan& plan, const Accounts& accounts) {
    const bool hasResults = !plan.study().results.empty();
    std::vector<Finding> findings =
        plan.job || !hasResults ? obstacles(plan) : std::vector<Finding>();
    std::ranges::copy(warnings(plan), std::back_inserter(findings));
    if (hasResults) {
        std::ranges::copy(recordFindings(plan, accounts), std::back_inserter(findings));
    } else if (!plan.pairs.empty()) {
        std::ranges::copy(commandFindings(plan), std::back_inserter(findings));
        if (const Text drift = scriptDrift(plan); !drift.empty()) {
            findings.push_back({Tone::Warning, drift, {}, plan.id()});
        }
    }
    return findings;
}

/// Leads from a smoke test's record to a plan, from whichever of the two is in view.
void addSmokeTestFinding(const Plan& plan, std::vector<Finding>& findings) {
    const std::optional<SmokeTest> smokeTest = smokeTestOf(plan.project);
    const Study& study = plan.study();
    if (smokeTest && !plan.job && !study.results.allocations.empty() &&
        study.results.runs.empty()) {
        findings.insert(findings.begin(),
                        {Tone::Plain,
                         describe(*smokeTest),
                         {{phrase("Plan a study from it"), {}, {{kindOf<Study>(), ""}}}}});
    } else if (smokeTest && plan.job && study.results.empty() && !study.runMinutes) {
        findings.push_back({Tone::Plain,
                            describe(*smokeTest),
                            {{phrase("Plan with that time"),
                              {{plan.id(), "run_minutes", std::ceil(smokeTest->seconds / 60)}}}}});
    }
}

std::vector<Text> assumptionsOf(const Plan& plan) {
    std::vector<Text> notes{
        phrase("Task-provisioned time counts each run's own GPUs. Reserved time counts all the "
               "allocation's GPUs during a run. The whole allocation also counts the time between "
               "runs. Failed runs count, and waiting in the queue does not.")};
    if (!plan.pairs.empty()) {
        notes.push_back(
            phrase("The worst case assumes that every allocation runs to its time limit. A "
                   "cluster's grace period before it kills a job comes on top."));
        notes.push_back(priceAssumption(*plan.price, plan.allocation->name));
        if (plan.job->is<RlJob>()) {
            notes.push_back(rl::evidenceCredit());
        }
    }
    return notes;
}

/// Results, once there are any, come before the plan.
std::vector<Tab> tabsOf(const Plan& plan, const Accounts& accounts) {
    const bool hasResults = !plan.study().results.empty();
    const Tab cost{"cost", phrase("Cost"), [&] { return costSection(plan, accounts); }};
    std::vector<Tab> tabs;
    if (hasResults) {
        tabs = {cost,
                {"outcomes", phrase("Outcomes"), [&] { return outcomeSection(plan, accounts); }}};
    }
    if (plan.pairs.empty()) {
        return tabs;
    }
    tabs.push_back({"schedule", phrase("Schedule"), [&] { return scheduleSection(plan); }});
    tabs.push_back({"predictions", phrase("Predictions"), [&] { return predictionSection(plan); }});
    if (!hasResults) {
        tabs.push_back(cost);
    }
    tabs.push_back({"launch", phrase("Launch"), [&] { return launchSection(plan); }});
    tabs.push_back({"freeze", phrase("Freeze"), [&] { return freezeSection(plan); }});
    return tabs;
}

} // namespace

std::vector<Figure> planFigures(const Plan& plan) {
    const Study& study = plan.study();
    const std::optional<double> cap = study.caps.gpuHours;
    const double expected = plan.expectedSeconds.allocation / 3600;
    return {{"runs", phrase("Runs"), grouped(plan.runCount()), plan.runCount(),
             phrase("%1 × %2",
                    counted(countOf(plan.configurations), "%1 configuration", "%1 configurations"),
                    counted(countOf(study.seeds), "%1 seed", "%1 seeds"))},
            {"expected", phrase("Expected"), gpuHours(expected), expected, costOf(plan, expected)},
            {"worst", phrase("Worst case"), gpuHours(plan.worstGpuHours()), plan.worstGpuHours(),
             Text::join({costOf(plan, plan.worstGpuHours()),
                         cap ? phrase("cap %1", gpuHours(*cap)) : Text()},
                        " · "),
             CapUse{{}, plan.worstGpuHours(), cap.value_or(plan.worstGpuHours())}.broken()
                 ? Tone::Bad
                 : Tone::Plain},
            {"duration", phrase("Expected duration"), wallTime(plan.elapsedSeconds),
             plan.elapsedSeconds, phrase("%1 at once", gpuCount(plan.concurrentGpus()))}};
}

Review::Review(const Plan& reviewed)
    : plan(reviewed), accounts(accountsOf(plan)), problems(problemsOf(plan, accounts)) {}

std::vector<Finding> studyProblems(const Review& review) {
    std::vector<Finding> findings = review.problems;
    for (Finding& finding : findings) {
        finding.text = phrase("%1: %2", review.plan.study().name, finding.text);
    }
    return findings;
}

Sheet studySheet(const Review& review, const View& view) {
    const Plan& plan = review.plan;
    const bool hasResults = !plan.study().results.empty();
    const bool isPlanned = !plan.pairs.empty();
    const Accounts& accounts = review.accounts;
    Sheet sheet{plan.study().name,
                Text::join({isPlanned ? shapeOf(plan) : Text(),
                            plan.study().freeze ? phrase("Frozen") : Text()},
                           " · "),
                {},
                review.problems};
    if (hasResults) {
        const std::vector<Finding> findings = resultFindings(plan, accounts);
        sheet.findings.insert(sheet.findings.begin(), findings.begin(), findings.end());
        sheet.basis = Basis::Measured;
        sheet.figures = resultFigures(plan, accounts);
    } else if (isPlanned) {
        if (obstacles(plan).empty()) {
            sheet.findings.insert(sheet.findings.begin(), planVerdict(plan));
        }
        sheet.basis = basisOf(plan);
        sheet.figures = planFigures(plan);
    }
    sheet.sections = sectionsInView(tabsOf(plan, accounts), view);
    if (const int amended = countOf(amendmentsOf(plan)); amended > 0) {
        sheet.findings.push_back(
            {Tone::Warning,
             counted(amended, "%1 setting was amended after the plan was frozen; see Freeze.",
                     "%1 settings were amended after the plan was frozen; see Freeze.")});
    }
    addSmokeTestFinding(plan, sheet.findings);
    if (!sheet.sections.empty()) {
        sheet.assumptions = assumptionsOf(plan);
    }
    return sheet;
}

} // namespace loadline::study
