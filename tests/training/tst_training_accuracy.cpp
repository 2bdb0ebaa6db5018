#include "engine/core/names.h"
#include "engine/io/table_input.h"
#include "engine/training/accuracy.h"
#include "engine/training/hardware_limits.h"
#include "engine/training/recipes.h"
#include "engine/training/rules.h"
#include "tests/support/training.h"

using namespace loadline;
using namespace loadline::test;
using namespace loadline::training;

namespace {

void verifyFineTuning(const std::vector<LeftOutRun>& runs) {
    const std::vector<double> times = ratiosOf(runs, &Errors::time);
    const std::vector<double> peaks = ratiosOf(runs, &Errors::memory);
    QCOMPARE(times.size(), 300U);
    QCOMPARE(peaks.size(), 279U);
    QCOMPARE_LE(medianError(times), 0.08);
    QCOMPARE_LE(errorAtShare(times, 0.9), 0.25);
    QCOMPARE_LE(medianError(peaks), 0.06);
    QCOMPARE_LE(errorAtShare(peaks, 0.9), 0.2);
    for (const LeftOutRun& one : runs) {
        const std::vector<double> own = ratiosOf(runs, &Errors::time, one.run->source);
        QVERIFY2(own.size() < 10 || medianError(own) <= 0.2, one.run->source.c_str());
    }
    VERIFY_NEAR(coverageOf(runs, &Errors::time, &training::Ranges::time), 0.9, 0.05 / 0.9);
    VERIFY_NEAR(coverageOf(runs, &Errors::memory, &training::Ranges::memory), 0.9, 0.05 / 0.9);
    QCOMPARE_LE(medianWidthOf(runs, &Errors::time, &training::Ranges::time), 1.7);
    const VerdictCounts verdicts = verdictsOf(runs);
    QCOMPARE(verdicts.failures, 26);
    QCOMPARE(verdicts.failuresCalledFits, 0);
    QCOMPARE_LE(verdicts.successesCalledDoesNotFit, 3);
    QCOMPARE_GE(verdicts.successesCalledFits, 0.85 * verdicts.successes);
    QCOMPARE(speedUpRatiosOf(runs, 2).size(), 21U);
    QCOMPARE_LE(errorAtShare(speedUpRatiosOf(runs, 2), 0.9), 0.1);
}

} // namespace

class TrainingAccuracyTest : public QObject {
    Q_OBJECT

private slots:
    static void leftOutRunsMeetTheTargets() {
        NEEDS_DATA();
        Problems warnings;
        const std::vector<Run> runs =
            readTrainingRuns(*readJsonFile(dataFile("training/runs.json")), {}, {}, warnings)
                .value();
        const std::vector<Run> fineTuning =
            readTrainingRuns(*readJsonFile(dataFile("finetuning/finetune.json")), {}, {}, warnings)
                .value();
        const Validation validation = validate(runs, fineTuning);
        verifyFineTuning(validation.fineTuning.withoutModel);
        using Target = std::pair<const char*, double>;
        for (const auto& [source, target] : {Target{"simumax", 0.07},
                                             {"korthikanti", 0.07},
                                             {"lm-simbench", 0.08},
                                             {"llm-foundry", 0.1},
                                             {"megatron-bridge", 0.12},
                                             {"torchtitan", 0.12},
                                             {"vtrain", 0.15},
                                             {"ultrascale", 0.25}}) {
            QVERIFY2(medianError(ratiosOf(validation.leftOut, &Errors::time, source)) <= target,
                     source);
        }
        for (const auto& [source, target] : {Target{"simumax", 0.05},
                                             {"lm-simbench", 0.05},
                                             {"torchtitan", 0.12},
                                             {"torchtune", 0.12},
                                             {"ultrascale", 0.15}}) {
            QVERIFY2(medianError(ratiosOf(validation.leftOut, &Errors::memory, source)) <= target,
                     source);
        }
        QCOMPARE_GE(rankCorrelation(validation, "lm-simbench"), 0.9);
        const VerdictCounts verdicts = verdictsOf(validation.leftOut);
        QCOMPARE(verdicts.failures, 5);
        QCOMPARE(verdicts.failuresCalledFits, 0);
        QCOMPARE_LE(verdicts.successesCalledDoesNotFit, 0.03 * verdicts.successes);
        VERIFY_NEAR(coverageOf(validation.leftOut, &Errors::time, &training::Ranges::time), 0.885,
                    0.085 / 0.885);
        VERIFY_NEAR(coverageOf(validation.leftOut, &Errors::memory, &training::Ranges::memory),
                    0.885, 0.085 / 0.885);
        // No public run beats its hardware, so the limits refuse no honest one.
        QVERIFY(std::ranges::none_of(runs,
                                     [](const Run& run) { return beatenLimit(run).has_value(); }));
        // The constants that ship are those of this fit.
        std::vector<Run> all = runs;
        all.insert(all.end(), fineTuning.begin(), fineTuning.end());
        for (const Run& run : all) {
            const Prediction shipped =
                Predictor(run.setup, tunedFor(run.setup)).predict(run.layout);
            const Prediction refitted =
                Predictor(run.setup, tunedFor(run.setup, validation.calibration))
                    .predict(run.layout);
            VERIFY_NEAR(shipped.stepSeconds.high, refitted.stepSeconds.high, 0.03);
            VERIFY_NEAR(shipped.reserved.high, refitted.reserved.high, 0.03);
            QVERIFY(!run.measured.ranOutOfMemory || shipped.verdict != Verdict::Fits);
        }
    }

    static void noRunInTheDataIsRefused() {
        NEEDS_DATA();
        Problems warnings;
        const JsonView original = readJsonFile(dataFile("training/runs.json")).value();
        std::vector<Model> models;
        const std::vector<Run> trusted = readTrainingRuns(original, {}, {}, warnings).value();
        models.reserve(trusted.size());
        for (const Run& run : trusted) {
            models.push_back(run.setup.model);
        }
        for (const JsonView& entry : original["runs"].items()) {
            VERIFY_OK(readTrainRequest(entry, models, {}, warnings).and_then(layoutOf));
        }
        QCOMPARE(original["runs"].items().size(), 740U);
        VERIFY_HAS(described(warnings), "these are assumed: recompute = none.");
        QCOMPARE(warnings.size(), 2U);
    }

    static void theRecipesAreThePublishedOnes() {
        NEEDS_DATA();
        const TextTable table =
            readTextFile(dataFile("training/recipes.csv")).and_then(parseTable).value();
        QCOMPARE(builtInRecipes().size(), table.rows.size() - 1);
        for (const TableRow& row : std::span(table.rows).subspan(1)) {
            const auto cell = [&](const char* name) {
                return row.cells.at(*findColumn(table.rows[0], {folded(name)}));
            };
            const TrainRequest& request = findNamed(builtInRecipes(), cell("name"))->request;
            const training::Layout layout = defaultLayout(request.setup, request.settled);
            using Size = std::pair<const char*, int>;
            for (const auto& [name, size] : {Size{"tp", layout.tp},
                                             {"pp", layout.pp},
                                             {"vp", layout.vp},
                                             {"ep", layout.ep},
                                             {"etp", layout.etp},
                                             {"dp", layout.dp},
                                             {"micro_batch", layout.microBatch},
                                             {"global_batch", request.setup.batch.size},
                                             {"seq_len", request.setup.batch.sequenceLength}}) {
                QCOMPARE(std::to_string(size), cell(name));
            }
            QCOMPARE(brokenRule(request.setup, layout),
                     cell("layout_valid") == "true" ? Rule::None : Rule::ExpertGpuCount);
        }
    }
};

QTEST_APPLESS_MAIN(TrainingAccuracyTest)
#include "tst_training_accuracy.moc"
