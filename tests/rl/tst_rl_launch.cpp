#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/project/edits.h"
#include "engine/rl/evidence.h"
#include "engine/rl/overrides.h"
#include "engine/rl/plan.h"
#include "engine/rl/remedies.h"
#include "engine/rl/sheets/sheets.h"
#include "tests/support/studies.h"

#include <QRandomGenerator>

using namespace loadline;
using namespace loadline::rl;
using namespace loadline::test;

namespace {

Setup setupFor(const char* model, const Settings& settings = {}, const char* gpu = "H200") {
    return setupOf(findModel(model).value(), findGpu(gpu).value(), settings);
}

Prediction predict(const Setup& setup) {
    return predictorsFor({})->predict(setup);
}

bool passes(const Setup& setup, const std::string& ending) {
    return std::ranges::any_of(verlOverrides(setup),
                               [&](const std::string& word) { return word.ends_with(ending); });
}

} // namespace

class RlLaunchTest : public QObject {
    Q_OBJECT

private slots:
    static void whatVerlRefusesNeverFitsAndHasAFix() {
        using Case = std::pair<Settings, const char*>;
        for (const auto& [settings, key] :
             {Case{{.microBatch = 3}, "actor_micro_batch"},
              {{.rolloutScoringBatch = 5}, "rollout_logprob_micro_batch"},
              {{.referenceScoringBatch = 12}, "ref_logprob_micro_batch"},
              {{.loraRank = 513}, "lora_rank"},
              {{.maxResponse = 200000, .typicalTokens = 500}, "max_response_length"},
              {{.maxModelLength = 200000}, "max_model_len"},
              {{.maxModelLength = 1024}, "max_model_len"},
              {{.miniBatch = 256}, "ppo_mini_batch_size"},
              {{.microBatch = 8, .prompts = 24, .miniBatch = 12}, "actor_micro_batch"},
              {{.tokenBudget = 1024}, "ppo_max_token_len_per_gpu"},
              {{.gpus = 4, .rolloutTp = 4}, "rollout_tp_size"}}) {
            Project project = addItem({}, kindOf<RlJob>(), {}, "Qwen2.5-0.5B").value().project;
            project.allocations[0].gpu = "H200";
            project.list<RlJob>()[0].settings = settings;
            const Prediction found = predict(setupOf(project, project.list<RlJob>()[0]).value());
            QCOMPARE(found.verdict, Verdict::DoesNotFit);
            QCOMPARE(found.label, Label::WithinMargin);
            QCOMPARE(found.rejection.value().problem.place.field, key);
            const Finding verdict = jobSheet(project, 0, *predictorsFor({})).findings.at(0);
            VERIFY_HAS(verdict.text.render().c_str(), "verl would refuse it");
            project = applyEdits(project, verdict.fixes.at(0).edits).value();
            QCOMPARE(predict(setupOf(project, project.list<RlJob>()[0]).value()).verdict,
                     Verdict::Fits);
        }
    }

    static void soDoesAModelOrGpuThatItsStackLacks() {
        QCOMPARE(rejectionOf(setupFor("Qwen2.5-0.5B", {}, "T4")).value().problem.place.field,
                 "allocation");
        Setup setup = setupFor("Qwen2.5-0.5B");
        QVERIFY(!rejectionOf(setup));
        setup.model.family = "gpt_neox";
        QCOMPARE(rejectionOf(setup).value().mended.value().loraRank, 0);
        setup.model.checkpoint.precision = Precision::Int4;
        QCOMPARE(predict(setup).verdict, Verdict::DoesNotFit);
        QVERIFY(remediesFor(setup, *predictorsFor({})).empty());
    }

    static void noPublishedRunIsRefused() {
        for (const Observation& run : publishedRuns()) {
            QVERIFY2(!rejectionOf(run.setup), run.id.c_str());
        }
    }

    static void mendingEndsInACommandThatDivides() {
        QRandomGenerator random(3);
        for (int round = 0; round < 300; ++round) {
            const int tp = random.bounded(1, 9);
            const int gpus = tp * random.bounded(1, 5);
            Setup setup = setupFor("Qwen2.5-7B", {.gpus = gpus,
                                                  .rolloutTp = tp,
                                                  .microBatch = random.bounded(1, 40),
                                                  .rolloutScoringBatch = random.bounded(1, 40),
                                                  .maxPrompt = random.bounded(1, 200000),
                                                  .prompts = gpus * random.bounded(1, 20),
                                                  .loraRank = random.bounded(1000)});
            for (int step = 0; step < 8 && rejectionOf(setup); ++step) {
                setup.settings = rejectionOf(setup)->mended.value();
            }
            QVERIFY(!rejectionOf(setup) && checkSettings(setup.settings).empty());
            for (const std::string& word : verlOverrides(setup)) {
                if (contains(word, "micro_batch_size_per_gpu")) {
                    QCOMPARE(std::fmod(setup.settings.sequencesPerGpu(),
                                       std::stod(word.substr(word.find('=') + 1))),
                             0.0);
                }
            }
        }
    }

    static void aBatchAboveAGpusSequencesIsCutToThem() {
        const Setup setup = setupFor("Qwen2.5-3B", {.gpus = 32});
        QVERIFY(!rejectionOf(setup));
        QVERIFY(passes(setup, "rollout.log_prob_micro_batch_size_per_gpu=2"));
        QVERIFY(passes(setup, "ref.log_prob_micro_batch_size_per_gpu=2"));
    }

    static void anEngineLiesWithinANode() {
        const Setup setup = setupFor("Qwen2.5-7B", {.gpus = 12, .rolloutTp = 4, .prompts = 48});
        QVERIFY(passes(setup, "nnodes=3") && passes(setup, "n_gpus_per_node=4"));
        QVERIFY(!contains(verlCommand(setup), "ray_init.num_cpus"));
    }

    static void theCommandLeavesOnlyPaths() {
        const Setup setup = setupFor("Qwen2.5-3B", {.steps = 70, .loraRank = 32});
        const std::string stub =
            R"(python3() { printf '%s\n' "$@" "rocr=${ROCR_VISIBLE_DEVICES:-}"; }; )"
            "export CUDA_VISIBLE_DEVICES=0,1 ROCR_VISIBLE_DEVICES=0,1\n";
        const Finished done = run("bash", {"-c", (stub + verlCommand(setup)).c_str()});
        for (const char* word :
             {"data.train_files='/path/to/train.parquet'\n", "model.path=Qwen/Qwen2.5-3B",
              "lora_alpha=32\n", "trainer.logger=console\n", "total_training_steps=70\n",
              "total_epochs=70\n", "num_cpus=16\n", "rocr=\n"}) {
            VERIFY_HAS(done.out, word);
        }
    }
};

QTEST_GUILESS_MAIN(RlLaunchTest)
#include "tst_rl_launch.moc"
