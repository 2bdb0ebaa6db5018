#include "engine/core/names.h"
#include "engine/fleet/gpu_options.h"
#include "engine/project/edits.h"
#include "engine/serving/vllm_command.h"
#include "engine/sheet/plain_text.h"
#include "engine/workbench/workbench.h"
#include "tests/support/support.h"

#include <random>

using namespace loadline;
using namespace loadline::test;

namespace {

const ItemId served = deploymentId(0, 0);

/// A newly served model, on H100s, after these edits.
Project serving(const std::string& model, const std::vector<Edit>& edits) {
    return applyEdits(addItem({}, kindOf<Fleet>(), {}, model)->project, edits).value();
}

Project chat(double gpus) {
    return serving("Qwen3-32B", {{served, "num_gpus", gpus},
                                 {served, "prompt_tokens", 2000.0},
                                 {served, "output_tokens", 400.0},
                                 {served, "itl_deadline_s", 0.05}});
}

DeploymentPlan planOf(const Project& project) {
    return planFleet(project, project.list<Fleet>()[0]).deployments.at(0);
}

std::vector<GpuOption> optionsOf(const Project& project) {
    Cache cache;
    return compareGpus(project, planOf(project), FleetPlanner(project, cache));
}

QString pageOf(const Project& project) {
    return QString::fromStdString(sheetText(workbenchOf(project).sheet(served))).simplified();
}

} // namespace

class RecommendationsTest : public QObject {
    Q_OBJECT

private slots:
    static void aNewServedModelAssumesNoCacheHits() {
        for (const char* model : {"Qwen3-32B", "Llama-3.1-8B-Instruct"}) {
            const Workload fresh = planOf(serving(model, {})).curve.replica().workload;
            QCOMPARE(fresh.prefillTokens(), fresh.promptTokens);
        }
        QCOMPARE(planOf(chat(2)).curve.replica().workload.prefillTokens(), 2000);
        QVERIFY(planOf(chat(2)).curve.replica().version == newestVllm);
    }

    static void onlyTheUsersOwnHitsOutlastAnotherPrompt() {
        const Edit longer{served, "prompt_tokens", 2000.0};
        const Project measured = applyEdits(exampleProject("five-model-fleet"), {longer}).value();
        QCOMPARE(planOf(measured).curve.replica().workload.prefillTokens(), 2000);
        const Project own =
            serving("Qwen3-32B", {{served, "uncached_prompt_tokens", 100.0}, longer});
        VERIFY_HAS(pageOf(own), "2,000 tokens in (95% prefix-cache hit rate)");
    }

    static void theBestBatchIsTheBestOfAllSizes() {
        std::mt19937 random(8);
        for (int trial = 0; trial < 12; ++trial) {
            const DeploymentPlan plan = planOf(
                applyEdits(
                    chat(1 << random() % 3),
                    {{served, "itl_deadline_s", 0.03 + 0.002 * static_cast<double>(random() % 40)},
                     {served, "prompt_tokens", 1500.0 + static_cast<double>(random() % 3000)}})
                    .value());
            double most = 0;
            for (int batch = 1; batch < 1000; ++batch) {
                const OperatingPoint point = plan.at(batch);
                if (plan.obstacleAt(point) == Obstacle::None) {
                    most = std::max(most, point.tokensPerSecond.value);
                }
            }
            QCOMPARE(plan.best.value_or(OperatingPoint()).tokensPerSecond.value, most);
        }
    }

    static void aFixedListIsKept() {
        const Project project =
            applyEdits(chat(2), {{served, "batch_size", 8.0},
                                 {served, "feasible_batch_sizes", std::vector{8, 16, 512}}})
                .value();
        QCOMPARE(planOf(project).best->batch, 16);
        QVERIFY(planOf(chat(2)).best->batch > 16);
        VERIFY_HAS(pageOf(project), "ms per token, and the KV cache holds only about");
    }

    static void memoryIsThatOfThePrintedCommand() {
        const DeploymentPlan plan = planOf(chat(1));
        const int batch = static_cast<int>(plan.best->batch);
        VERIFY_HAS(QString::fromStdString(vllmCommand(plan.curve.replica())),
                   QString("--max-num-seqs %1 ").arg(batch));
        ServingSettings launched = plan.deployment.settings;
        launched.maxSequences = batch;
        const Curve alone(replica("Qwen3-32B", "H100", launched), {});
        QCOMPARE(plan.curve.memory().kvCache, alone.memory().kvCache);
        QCOMPARE(plan.best->meanItl.value, alone.at(batch).meanItl.value);
    }

    static void aPowerCapIsFilledWithAnySize() {
        Project project = addItem(chat(2), kindOf<Caps>())->project;
        const double cap = planOf(project).at(11).power.value + 0.01;
        project.caps[0].power = cap;
        project.caps[0].facility = {};
        QCOMPARE(planOf(project).recommended->batch, 11);
        QCOMPARE(planOf(project).curve.replica().maxSequences, 11);
    }

    static void onlyTheUsersGpusAreRankedAndNeverOnAPlaceholder() {
        Project project = chat(2);
        project.allocations[0].price = 50;
        QVERIFY(std::ranges::all_of(optionsOf(project), [](const GpuOption& option) {
            return option.gpu == "H100" && option.rank;
        }));
        project.allocations.push_back({.name = "Other", .gpu = "H20"});
        for (const GpuOption& option : optionsOf(project)) {
            QCOMPARE(option.price.placeholder, option.gpu == "H20");
            QCOMPARE(option.rank.has_value(), option.gpu == "H100");
        }
        QCOMPARE(optionsOf(project).back().gpu, "H20");
        project.allocations.back().price = 0.1;
        QCOMPARE(optionsOf(project).front().gpu, "H20");
    }

    static void noRankedReplicaExceedsItsAllocation() {
        Project project = chat(2);
        project.allocations[0].count = 3;
        project.allocations.push_back({.name = "One", .gpu = "H200", .count = 1});
        std::map<std::string, int> most;
        for (const GpuOption& option : optionsOf(project)) {
            most[option.gpu] = std::max(most[option.gpu], option.rank ? option.gpus : 0);
        }
        QCOMPARE(most["H100"], 2);
        QCOMPARE(most["H200"], 1);
    }

    static void aGapInsideTheErrorIsATie() {
        Project project = chat(2);
        project.allocations[0].price = 2;
        project.allocations.push_back({.name = "Other", .gpu = "H100", .price = 2.08});
        const auto othersRank = [&project] {
            const std::vector<GpuOption> options = optionsOf(project);
            return std::ranges::find(options, "Other", &GpuOption::allocation)->rank;
        };
        QCOMPARE(othersRank(), 1);
        VERIFY_HAS(pageOf(project), "These tie for the cheapest");
        project.allocations.back().price = 8;
        QVERIFY(othersRank() > 1);
    }
};

QTEST_GUILESS_MAIN(RecommendationsTest)
#include "tst_recommendations.moc"
