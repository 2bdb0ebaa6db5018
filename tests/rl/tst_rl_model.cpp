#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/rl/evidence.h"
#include "engine/rl/plan.h"
#include "engine/rl/remedies.h"
#include "engine/rl/sheets/sheets.h"
#include "tests/support/studies.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRandomGenerator>

#include <set>

using namespace loadline;
using namespace loadline::rl;
using namespace loadline::test;

namespace {

Setup setupFor(const char* model, const Settings& settings = {}, const char* gpu = "A100 40GB") {
    return setupOf(findModel(model).value(), findGpu(gpu).value(), settings);
}

Prediction predict(const Setup& setup) {
    return predictorsFor({})->predict(setup);
}

constexpr const char* runHeader =
    "model,gpu_count,vllm_gpu_memory_utilization,actor_micro_batch,max_completed_run_peak_mib\n";

} // namespace

class RlModelTest : public QObject {
    Q_OBJECT

private slots:
    static void featuresAreTheWorkedExamples() {
        const Features features =
            featuresOf(setupFor("Qwen2.5-7B", {.gpus = 4, .maxResponse = 2048}));
        const Features expected{7.242986, 0.300781, 24,       14.485972,
                                4.060560, 4.757813, 6.960938, 7.242986};
        for (int i = 0; i < featureCount; ++i) {
            VERIFY_NEAR(features[i], expected[i], 1e-6);
        }
    }

    static void eachPhaseCanBeTheOneThatOverflows() {
        using Case = std::pair<Settings, Phase>;
        for (const auto& [settings, phase] :
             {Case{{.vllmFraction = 0.85}, Phase::StartUp},
              {{.vllmFraction = 0.8}, Phase::Generation},
              {{.referenceScoringBatch = 32, .maxResponse = 4096, .typicalTokens = 3000},
               Phase::Scoring},
              {{.microBatch = 32, .maxResponse = 4096, .typicalTokens = 3000}, Phase::Update},
              {{.microBatch = 1, .vllmFraction = 0.65, .freesCache = false, .typicalTokens = 100},
               Phase::WeightSync}}) {
            const Prediction found = predict(setupFor("Qwen2.5-3B", settings));
            QCOMPARE(found.verdict, Verdict::DoesNotFit);
            QCOMPARE(found.decisive, phase);
        }
        QVERIFY(predict(setupFor("Qwen2.5-3B", {.vllmFraction = 0.1})).starvesEngine);
    }

    static void itSaysWhereItLeavesItsEvidence() {
        QCOMPARE(predict(setupFor("Qwen2.5-3B")).basis(), Basis::Calibrated);
        QCOMPARE(predict(setupFor("Qwen2.5-3B", {}, "H100")).gaps, std::vector{Gap::Gpu});
        QCOMPARE(predict(setupFor("Qwen2.5-3B", {.freesCache = false})).gaps,
                 std::vector{Gap::EngineAwake});
        const Prediction full = predict(setupFor("Qwen2.5-3B", {.loraRank = 0}));
        QCOMPARE(full.gaps, std::vector{Gap::FullTuning});
        QVERIFY(!full.guesses.of(Method::Regression) && !full.guesses.of(Method::Logistic));
    }

    static void anySetupIsOrderlyAndEveryFixFits() {
        QRandomGenerator random(11);
        int fixes = 0;
        for (int round = 0; round < 200; ++round) {
            Setup setup = setupOf(builtInModels()[random.bounded(countOf(builtInModels()))],
                                  builtInGpus()[random.bounded(countOf(builtInGpus()))],
                                  {.gpus = 1 << random.bounded(5),
                                   .microBatch = 1 << random.bounded(6),
                                   .vllmFraction = 0.1 + random.bounded(0.8),
                                   .offloadsParameters = random.bounded(2) == 0,
                                   .freesCache = random.bounded(4) > 0,
                                   .loraRank = 32 * random.bounded(4)});
            const Plan plan = planOf(setup, *predictorsFor({}));
            const Estimate peak = plan.prediction.peakMib;
            QVERIFY(peak.low <= peak.value && peak.value <= peak.high);
            QVERIFY(plan.prediction.verdict != Verdict::Fits || peak.high <= setup.limitMib);
            QVERIFY(!plan.time ||
                    (plan.time->total().value > 0 && std::isfinite(plan.time->total().value)));
            if (plan.prediction.verdict != Verdict::Fits && round % 8 == 0) {
                for (const Remedy& remedy : remediesFor(setup, *predictorsFor({}))) {
                    QCOMPARE(predict(remedy.setup).verdict, remedy.verdict);
                    QVERIFY(remedy.peakMib <= setup.limitMib &&
                            remedy.verdict != Verdict::DoesNotFit);
                    ++fixes;
                }
            }
            setup.settings.microBatch *= 2;
            setup.settings.vllmFraction += 0.05;
            QVERIFY(predict(setup).peakMib.value >= peak.value);
        }
        QVERIFY(fixes > 5);
    }

    static void ownRunsRefitThePredictors() {
        Project project = withFiles({}, {fixture("rl-runs.csv")});
        const auto own = predictorsFor(project);
        QCOMPARE(own->runs().size(), 93U);
        const Setup setup = setupFor("Qwen2.5-3B", {.vllmFraction = 0.5}, "H100");
        const Plan plan = planOf(setup, *own);
        QCOMPARE(plan.prediction.basis(), Basis::Calibrated);
        QVERIFY(std::abs(plan.prediction.peakMib.value - 52000) <
                std::abs(predict(setup).peakMib.value - 52000) / 2);
        QCOMPARE(plan.prediction.donor->id, "small");
        QCOMPARE(plan.time->total().value, 41.5);
        QCOMPARE(plan.time->basis(), Basis::Calibrated);
        const Setup died = setupFor("Qwen2.5-3B", {.vllmFraction = 0.75}, "H100");
        QCOMPARE(predict(died).verdict, Verdict::Fits);
        QCOMPARE(own->predict(died).verdict, Verdict::Tight);

        project.list<RlRunSet>()[0].use = RunUse::Alone;
        QVERIFY(!predictorsFor(project)->classifier());
        project.list<RlRunSet>()[0].runs[0].peakMib = 50.8;
        VERIFY_HAS(errorsOf(observationOf(project, project.list<RlRunSet>()[0].runs[0])),
                   "Give it in MiB");
    }

    static void theCommandAnswersEachRequest() {
        const Finished done = run(program("loadline-cli"), {"rl", "-", "--json"}, R"([
            {"model": "Qwen2.5-7B", "gpu_count": 2, "workload_id": "gsm8k", "configuration_level": "c2"},
            {"model": "Qwen2.5-3B", "gpu_count": 3},
            {"model": "Qwen2.5-3B", "gpu_count": 2, "rollout_tp_size": 4},
            {"model": "Qwen2.5-3B", "vllm_gpu_memory_utilization": 1},
            {"model_id": "Qwen2.5-3B", "actor_micro_batch": 3, "lora_rnk": 8}])");
        QCOMPARE(done.status, 2);
        const QJsonDocument json = done.json();
        QCOMPARE(json[0]["verdict"].toString(), "does_not_fit");
        QCOMPARE(json[0]["methods"]["donor_copy"]["peak_mib"].toInt(), 33108);
        VERIFY_HAS(json[1]["error"].toString(), "train_batch_size");
        VERIFY_HAS(json[2]["error"].toString(), "rollout_tp_size");
        VERIFY_HAS(json[3]["error"].toString(), "vllm_gpu_memory_utilization");
        QVERIFY(json[4]["methods"]["donor_copy"].isNull());
        VERIFY_HAS(done.err, "lora_rnk");
    }

    static void aRunThatPassedTheMarginDeniesAFit() {
        const auto own =
            predictorsFor(withText({}, runHeader + std::string("Qwen2.5-3B,2,0.5,8,39200\n")));
        const Setup same = setupFor("Qwen2.5-3B", {.vllmFraction = 0.5});
        QCOMPARE(predict(same).verdict, Verdict::Fits);
        QCOMPARE(own->predict(same).verdict, Verdict::Tight);
        QCOMPARE(own->predict(same).failedRun->id, "Run 1");
        QVERIFY(own->predict(setupFor("Qwen2.5-3B", {.vllmFraction = 0.4})).failedRun == nullptr);

        // Runs that agree with the model must not drown the one that does not.
        std::string table = runHeader + std::string("Qwen2.5-3B,2,0.6,8,39200\n");
        for (int copy = 0; copy < 40; ++copy) {
            table += "Qwen2.5-3B,2,0.5,8,29200\n";
        }
        QCOMPARE(predictorsFor(withText({}, table))->predict(setupFor("Qwen2.5-3B")).verdict,
                 Verdict::Tight);
    }

    static void aTableOfRunsHidesNothing() {
        const std::string header = runHeader;
        VERIFY_HAS(errorsOf(importedInto({}, header)), "no rows");
        VERIFY_HAS(errorsOf(importedInto({}, header + "Qwen2.5-3B,2,,8,30000\n")),
                   "line 2, vllm_gpu_memory_utilization: This is missing");
        const auto warningsOf = [](const std::string& text) {
            return described(importedInto({}, text).value().warnings);
        };
        VERIFY_HAS(warningsOf(header + "Qwen2.5-3B,2,0.5,8,30000\n"),
                   "taken to have had gpu=A100 40GB, lora_rank=64");
        VERIFY_HAS(warningsOf("rollout_n," + header + ",Qwen2.5-3B,2,0.5,8,30000\n"), "taken as 2");
        VERIFY_HAS(warningsOf("lora_rnk," + header + "8,Qwen2.5-3B,2,0.5,8,30000\n"),
                   "ignored: lora_rnk. Did you mean");

        const std::string inGib = header + "Qwen2.5-3B,2,0.5,8,30.5\n";
        VERIFY_HAS(warningsOf(inGib), "line 2, max_completed_run_peak_mib: “Run 1” is left out");
        const Sheet sheet = runSetSheet(withText({}, inGib), 0, -1, *predictorsFor({}));
        VERIFY_HAS(sheet.findings[0].text.render().c_str(), "1 run is left out");
        QCOMPARE(sheet.sections[0].tables[0].rows[0].cells[1].text.render(), "Left out");
    }

    static void aRunWithoutItsGpuCountOrBatchIsRefused() {
        const std::string header = runHeader;
        using Case = std::pair<std::string, const char*>;
        for (const auto& [table, key] :
             {Case{header + "Qwen2.5-3B,2,0.5,,30000\n", "actor_micro_batch"},
              {replaced(header, "gpu_count,", "") + "Qwen2.5-3B,0.5,8,30000\n", "gpu_count"},
              {"step_time_s," + header + "40,Qwen2.5-3B,2,0.5,8,30000\n", "train_batch_size"}}) {
            VERIFY_HAS(errorsOf(importedInto({}, table)), QString(key) + ": This is missing");
        }
    }

    static void aStepFasterThanTheGpusCalibratesNothing() {
        Project project = withFiles({}, {fixture("rl-runs.csv")});
        const Setup setup = setupFor("Qwen2.5-3B", {}, "H100");
        const auto anchors = [&project](const Setup& asked) {
            return stepTimeOf(asked, predictorsFor(project)->runs()).value().anchors;
        };
        QCOMPARE(anchors(setup), 1);
        QCOMPARE(anchors(setupFor("Qwen2.5-3B", {.loraRank = 0}, "H100")), 0);
        // These are a step of 42 s in hours, minutes and milliseconds.
        for (const auto& [time, why] : {std::pair{0.012, "At their peak rates"},
                                        {0.7, "by a large factor"},
                                        {42e3, "by a large factor"}}) {
            project.list<RlRunSet>()[0].runs[0].stepSeconds = time;
            QCOMPARE(anchors(setup), 0);
            VERIFY_HAS(runSetProblems(project, 0).at(0).text.render().c_str(), why);
        }
    }

    static void anEntropyBonusHoldsMoreLogits() {
        // In verl's own tuning, such a job ran out of memory in its update.
        Settings settings{.rolloutTp = 2,
                          .microBatch = 64,
                          .vllmFraction = 0.25,
                          .offloadsParameters = true,
                          .offloadsOptimizer = true,
                          .responsesPerPrompt = 5,
                          .prompts = 128,
                          .loraRank = 32,
                          .typicalTokens = 371,
                          .summonsByLayer = true,
                          .hasEntropyBonus = true};
        const Prediction found = predict(setupFor("Qwen2.5-14B", settings, "H100"));
        QVERIFY(found.verdict != Verdict::Fits);
        QCOMPARE(found.decisive, Phase::Update);
        settings.microBatch = 16;
        QCOMPARE(predict(setupFor("Qwen2.5-14B", settings, "H100")).verdict, Verdict::Fits);
    }

    static void lengthsThatAreNotGivenDecideNoVerdict() {
        Settings settings{.microBatch = 16, .vllmFraction = 0.5, .maxResponse = 8192};
        QCOMPARE(settings.responseTokens(), 0.4 * 8192);
        QCOMPARE(predict(setupFor("Qwen2.5-3B", settings)).verdict, Verdict::Tight);
        settings.meanResponse = 300;
        QCOMPARE(predict(setupFor("Qwen2.5-3B", settings)).verdict, Verdict::Fits);
        settings.meanResponse = 6000;
        QCOMPARE(predict(setupFor("Qwen2.5-3B", settings)).verdict, Verdict::DoesNotFit);
        settings.tokenBudget = 10000;
        QCOMPARE(predict(setupFor("Qwen2.5-3B", settings)).verdict, Verdict::Fits);
    }

    static void eachSettingMovesItsOwnPhase() {
        const Settings base{.gpus = 4, .meanResponse = 260};
        const auto timeWith = [&base](const auto& change) {
            Settings settings = base;
            change(settings);
            return stepTimeOf(setupFor("Qwen2.5-3B", settings), {}).value();
        };
        const StepTime plain = timeWith([](Settings&) {});
        const StepTime longer = timeWith([](Settings& s) { s.longestResponse = 1024; });
        QVERIFY(longer.generation > 1.3 * plain.generation);
        QCOMPARE(longer.update, plain.update);
        QVERIFY(timeWith([](Settings& s) { s.isEager = true; }).generation > 2 * plain.generation);
        QVERIFY(timeWith([](Settings& s) { s.summonsByLayer = true; }).sync < plain.sync / 5);
        QCOMPARE(timeWith([](Settings& s) { s.hasReference = false; }).reference, 0.0);
        QVERIFY(timeWith([](Settings& s) { s.offloadsParameters = true; }).update >
                plain.update + 1);
    }

    static void aHostWithTooLittleMemoryIsReported() {
        // Such a run took 344 GiB.
        const Settings settings{.gpus = 4, .offloadsParameters = true};
        VERIFY_NEAR(hostPeakGib(setupFor("Qwen2.5-7B", settings)).value, 344, 0.05);
        Project project = studyProject();
        project.list<RlJob>()[0].settings.hostMemoryGib = 32;
        const std::vector<Finding> problems = jobProblems(project, 0, *predictorsFor({}));
        QCOMPARE(std::ranges::count(problems, "host_memory_gib", &Finding::field), 1);
    }

    static void fixesComeForEachGpuCount() {
        std::set<std::pair<int, Verdict>> kinds;
        for (const Remedy& remedy :
             remediesFor(setupFor("Qwen2.5-3B", {.vllmFraction = 0.9}), *predictorsFor({}))) {
            kinds.emplace(remedy.setup.settings.gpus, remedy.verdict);
        }
        QVERIFY(kinds.contains({2, Verdict::Fits}) && kinds.contains({4, Verdict::Fits}));
        const std::vector<Remedy> large =
            remediesFor(setupFor("Qwen2.5-7B", {.typicalTokens = 507}), *predictorsFor({}));
        QVERIFY(std::ranges::count(large, Verdict::Tight, &Remedy::verdict) > 0);
    }

    static void theMapHasATabAndTwoGpuCounts() {
        const Section map = jobSheet(studyProject(), 0, *predictorsFor({})).sections.at(1);
        QCOMPARE(map.title.render(), "What fits");
        QVERIFY(!map.charts.at(0).series[0].points.empty());
        VERIFY_HAS(map.charts.at(1).title.render().c_str(), "On 4 GPUs");
    }

    static void anEngineContextBelowThePromptIsQuestioned() {
        const Finished done = run(program("loadline-cli"), {"rl", "-", "--json"},
                                  R"({"model": "Qwen2.5-3B", "max_model_len": 512})");
        QCOMPARE(done.status, 0);
        VERIFY_HAS(done.err, "max_model_len: A rollout max length of 512 tokens");
        Project project = studyProject();
        project.list<RlJob>()[0].settings.maxModelLength = 512;
        QCOMPARE(jobProblems(project, 0, *predictorsFor({})).at(0).field, "max_model_len");
    }
};

QTEST_GUILESS_MAIN(RlModelTest)
#include "tst_rl_model.moc"
