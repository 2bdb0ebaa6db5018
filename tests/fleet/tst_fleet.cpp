#include "engine/core/names.h"
#include "engine/fleet/fleet_sheets.h"
#include "engine/fleet/gpu_options.h"
#include "engine/project/edits.h"
#include "engine/workbench/workbench.h"
#include "tests/support/support.h"

#include <random>

using namespace loadline;
using namespace loadline::test;

namespace {

const ItemId llama70 = deploymentId(0, 1);
const ItemId caps{kindOf<Caps>(), 0};

/// The five-model example at $3 a GPU-hour with an empty set of caps, after these edits.
Project fleetWith(const std::vector<Edit>& edits) {
    Project project = addItem(exampleProject("five-model-fleet"), kindOf<Caps>())->project;
    project.allocations.at(0).price = 3;
    project.caps.at(0).facility = {};
    return applyEdits(project, edits).value();
}

FleetPlan planOf(const Project& project) {
    return planFleet(project, project.list<Fleet>()[0]);
}

std::optional<Finding> problemAt(const Project& project, const ItemId& item,
                                 const std::string& field) {
    for (const Finding& problem : workbenchOf(project).problems()) {
        if (problem.item == item && problem.field == field) {
            return problem;
        }
    }
    return std::nullopt;
}

QString textAt(const Project& project, const ItemId& item, const std::string& field) {
    return QString::fromStdString(
        problemAt(project, item, field).value_or(Finding()).text.render());
}

double bestByBruteForce(const std::vector<std::vector<PowerOption>>& groups, std::size_t group,
                        double power) {
    if (group == groups.size()) {
        return power >= 0 ? 0 : -1e18;
    }
    double best = -1e18;
    for (const PowerOption& option : groups[group]) {
        best = std::max(best, option.tokensPerSecond +
                                  bestByBruteForce(groups, group + 1, power - option.power));
    }
    return best;
}

} // namespace

class FleetTest : public QObject {
    Q_OBJECT

private slots:
    static void theExamplesBestBatchesAreMeasuredOnes() {
        const FleetPlan plan = planOf(fleetWith({}));
        std::vector<double> best;
        best.reserve(plan.deployments.size());
        for (const DeploymentPlan& part : plan.deployments) {
            best.push_back(part.best->batch);
        }
        QCOMPARE(best, (std::vector<double>{512, 512, 256, 128, 32}));
        QCOMPARE(plan.gpus, 4800);
        QCOMPARE(plan.costPerHour.at("USD"), 14400);
        QVERIFY(plan.recommended.basis == Basis::Measured);
        VERIFY_HAS(textAt(fleetWith({}), deploymentId(0, 4), "batch_size"),
                   "128 is too large for the KV cache");
    }

    static void theDeadlineDecides() {
        // At batch 256 the measured mean is 51.9 ms and the median 39.8 ms.
        QCOMPARE(planOf(fleetWith({{llama70, "itl_deadline_s", 0.045}})).deployments[1].best->batch,
                 128);
        QCOMPARE(planOf(fleetWith({{llama70, "itl_deadline_s", 0.045},
                                   {llama70, "deadline_on", "median"}}))
                     .deployments[1]
                     .best->batch,
                 256);
        QVERIFY(!planOf(fleetWith({{llama70, "itl_deadline_s", 0.005}})).deployments[1].best);
    }

    static void aBatchBeyondTheCacheIsRecommendedOnlyIfItRan() {
        const std::vector<Edit> roomy{
            {llama70, "itl_deadline_s", 1.0},
            {llama70, "feasible_batch_sizes", std::vector{128, 512, 1024, 2048}}};
        const DeploymentPlan measured = planOf(fleetWith(roomy)).deployments[1];
        QCOMPARE(measured.best->batch, 1024);
        QVERIFY(measured.best->kvLimited);
        QCOMPARE(
            planOf(applyEdits(fleetWith(roomy), {{llama70, "use_measurements", false}}).value())
                .deployments[1]
                .best->batch,
            512);
    }

    static void theJointChoiceIsTheBestWithinTheCap() {
        std::mt19937 random(5);
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<std::vector<PowerOption>> groups(1 + random() % 5);
            double cap = 0;
            for (std::vector<PowerOption>& options : groups) {
                options.resize(1 + random() % 6);
                for (PowerOption& option : options) {
                    option = {static_cast<double>(random() % 100),
                              static_cast<double>(random() % 1000)};
                }
                cap += options.front().power;
            }
            const Combination choice = bestWithin(powerFrontier(groups), cap);
            QCOMPARE(choice.tokensPerSecond, bestByBruteForce(groups, 0, cap));
            double power = 0;
            for (std::size_t group = 0; group < groups.size(); ++group) {
                power += groups[group].at(choice.choices[group]).power;
            }
            QVERIFY(power == choice.power && power <= cap);
        }
    }

    static void aPowerCapTradesTokensButKeepsDemand() {
        const FleetPlan plan = planOf(
            fleetWith({{caps, "max_power_w", 2.2e6}, {llama70, "demand_tokens_per_s", 1e6}}));
        QVERIFY(plan.recommended.power.value <= 2.2e6 && plan.recommended.power.value > 2.1e6);
        QVERIFY(plan.recommended.tokensPerSecond.value <
                planOf(fleetWith({})).recommended.tokensPerSecond.value);
        QCOMPARE(plan.deployments[1].recommended->batch, 512);
    }

    static void newCapsCountServersAndCooling() {
        QVERIFY(addItem({}, kindOf<Caps>())->project.caps[0].facility.isCounted);
        const Project saved = fleetWith({{caps, "max_power_w", 2.2e6}});
        // The 4,800 H100s have 575 W of server each, and the PUE is 1.54.
        const double whole = 1.54 * (2.2e6 + 4800 * 575);
        const Project project =
            applyEdits(saved, {{caps, "max_power_w", whole}, {caps, "facility_power", true}})
                .value();
        QCOMPARE(planOf(project).recommended.power.value, planOf(saved).recommended.power.value);
        const Overview overview = workbenchOf(project).overview();
        const auto limit =
            std::ranges::find(overview.limits, "max_power_w",
                              [](const SharedLimit& one) { return one.together.field; });
        QCOMPARE(limit->together.used,
                 1.54 * (planOf(project).configured.power.value + 4800 * 575));
    }

    static void demandGivesReplicas() {
        const DeploymentPlan plan =
            planOf(fleetWith({{llama70, "demand_tokens_per_s", 60000.0}})).deployments[1];
        // One replica was measured at 5,930 tokens/s.
        QCOMPARE(plan.replicasNeeded(*plan.best).value, 11);
    }

    static void surplusReplicasAreTheFirstFixForACap() {
        const Project project =
            applyEdits(exampleProject("chat-service"), {{caps, "max_power_w", 26000.0}}).value();
        const Fix fix = problemAt(project, caps, "max_power_w")->fixes.at(0);
        const Project sized = applyEdits(project, fix.edits).value();
        QCOMPARE(planOf(sized).gpus, 25);
        QVERIFY(workbenchOf(sized).problems().empty());
    }

    static void thePageOffersTheBestBatchesOnce() {
        for (const Project& project : {exampleProject("chat-service"), fleetWith({})}) {
            std::ptrdiff_t offers = 0;
            for (const Finding& finding :
                 workbenchOf(project).sheet({kindOf<Fleet>(), 0}).findings) {
                offers += std::ranges::count(finding.fixes, "Use the best batch sizes",
                                             [](const Fix& fix) { return fix.label.render(); });
            }
            QCOMPARE(offers, 1);
        }
    }

    static void aProblemOfManyModelsIsOneFindingOnTheFleetsPage() {
        Project project = fleetWith({{llama70, "demand_tokens_per_s", 2e6}});
        std::vector<Deployment>& models = project.list<Fleet>()[0].deployments;
        const Deployment model = models[1];
        models.clear();
        for (int index = 0; index < 20; ++index) {
            models.push_back(model);
            models.back().name = "M" + std::to_string(index);
            models.back().replicas = 1;
        }
        const std::vector<Finding> findings =
            workbenchOf(project).sheet({kindOf<Fleet>(), 0}).findings;
        QCOMPARE(findings.size(), 2U);
        const QString text = QString::fromStdString(findings[1].text.render());
        VERIFY_HAS(text, "M0: A load of");
        VERIFY_HAS(text, "19 more models have a problem with the same setting (M1, M2,");
        QCOMPARE(workbenchOf(project).problems().size(), 20U);
    }

    static void brokenCapsGiveTheAmountWhereTheyAreSet() {
        VERIFY_HAS(textAt(fleetWith({{caps, "max_gpus", 4000.0}}), caps, "max_gpus"),
                   "GPU cap exceeded by 800 GPUs");
        VERIFY_HAS(
            textAt(fleetWith({{caps, "max_cost_per_hour", 14000.0}}), caps, "max_cost_per_hour"),
            "exceeded by $400");
        VERIFY_HAS(textAt(fleetWith({{caps, "budget", 1e5},
                                     {{kindOf<Fleet>(), 0}, "planned_hours", 10.0}}),
                          caps, "budget"),
                   "exceeded by $44,000");
        VERIFY_HAS(textAt(fleetWith({{caps, "max_power_w", 1e6}}), caps, "max_power_w"),
                   "needs fewer replicas");
        VERIFY_HAS(
            textAt(fleetWith({{llama70, "replicas", 181.0}}), {kindOf<Allocation>(), 0}, "count"),
            "exceeded by 4 GPUs");
        VERIFY_HAS(
            textAt(fleetWith({{caps, "memory_margin", 0.1}}), llama70, "gpu_memory_utilization"),
            "exceeded by 1.90 GiB");
        QVERIFY(!problemAt(fleetWith({{caps, "max_gpus", 4800.0}}), caps, "max_gpus"));
    }

    static void currenciesAreNeverMixed() {
        const ItemId pool{kindOf<Allocation>(), 0};
        const Project project = fleetWith({{pool, "price_per_gpu_hour", 2.0},
                                           {pool, "currency", "€"},
                                           {caps, "max_cost_per_hour", 1.0}});
        QCOMPARE(planOf(project).costPerHour.at("EUR"), 9600);
        QVERIFY(!planOf(project).hasPlaceholderPrices);
        QVERIFY(!problemAt(project, caps, "max_cost_per_hour"));
        VERIFY_HAS(textAt(project, caps, "currency"), "9,600 EUR per hour is left out");
    }

    static void everyFixFixesItsProblem() {
        int fixes = 0;
        for (const Edit& harm : std::vector<Edit>{{llama70, "num_gpus", 1.0},
                                                  {llama70, "itl_deadline_s", 0.016},
                                                  {llama70, "itl_deadline_s", 0.03},
                                                  {llama70, "demand_tokens_per_s", 2e6},
                                                  {llama70, "prompt_tokens", 9000.0},
                                                  {llama70, "gpu_memory_utilization", 0.99},
                                                  {caps, "max_power_w", 2.3e6},
                                                  {caps, "memory_margin", 0.12},
                                                  {caps, "max_cost_per_hour", 9.0}}) {
            const Project project = fleetWith({harm});
            for (const Finding& problem : workbenchOf(project).problems()) {
                for (const Fix& fix : problem.fixes) {
                    const Result<Project> mended = applyEdits(project, fix.edits);
                    VERIFY_OK(mended);
                    const std::optional<Finding> left =
                        problemAt(*mended, problem.item, problem.field);
                    QVERIFY2(!left || left->tone < problem.tone, fix.label.render().c_str());
                    ++fixes;
                }
            }
        }
        QVERIFY(fixes > 40);
    }

    static void gpuOptionsAreRankedAndCanBeAdopted() {
        Project project = fleetWith({{llama70, "tp", 2.0}, {llama70, "pp", 2.0}});
        project.allocations.push_back({.name = "Newer", .gpu = "B200", .count = 8000, .price = 5});
        Cache cache;
        const std::vector<GpuOption> options =
            compareGpus(project, planOf(project).deployments[1], FleetPlanner(project, cache));
        QVERIFY(std::ranges::is_sorted(options, {}, [](const GpuOption& option) {
            return option.costPerMillionTokens.value;
        }));
        QVERIFY(std::ranges::none_of(options, [](const GpuOption& option) {
            return option.gpu == "H100" && option.gpus == 1;
        }));
        const Table table = workbenchOf(project).sheet(llama70).sections.at(3).tables.at(0);
        QCOMPARE(table.rows.size(), options.size());
        for (std::size_t row = 0; row < options.size(); ++row) {
            if (options[row].current) {
                continue;
            }
            const Result<Project> adopted = applyEdits(project, table.rows[row].action->edits);
            VERIFY_OK(adopted);
            const DeploymentPlan plan = planOf(*adopted).deployments[1];
            QCOMPARE(plan.configured.costPerMillionTokens(plan.replicaPricePerHour()).value,
                     options[row].costPerMillionTokens.value);
            QVERIFY(plan.obstacleAt(plan.configured) == Obstacle::None);
        }
    }
};

QTEST_GUILESS_MAIN(FleetTest)
#include "tst_fleet.moc"
