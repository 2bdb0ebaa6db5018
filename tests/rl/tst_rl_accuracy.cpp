#include "engine/core/names.h"
#include "engine/fitting/least_squares.h"
#include "engine/fitting/statistics.h"
#include "engine/io/json_input.h"
#include "engine/rl/evidence.h"
#include "engine/rl/formats/rl_request.h"
#include "engine/rl/formats/rl_tables.h"
#include "engine/rl/scores.h"
#include "engine/rl/step_time.h"
#include "tests/support/studies.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>
#include <span>

using namespace loadline;
using namespace loadline::rl;
using namespace loadline::test;

namespace {

JsonView published(const std::string& name) {
    return readJsonFile(dataFile("rlvram/estimation/" + name)).value();
}

HeadedTable table(const std::string& name) {
    return HeadedTable::in(readTextFile(dataFile("rlvram/" + name)).value(), {"configuration_id"})
        ->value();
}

/// The largest difference, or infinity for lists of different lengths.
template <class Numbers>
double distance(const Numbers& ours, const JsonView& theirs) {
    const std::vector<JsonView> items = theirs.items();
    double most = items.size() == ours.size() ? 0 : INFINITY;
    for (std::size_t i = 0; i < std::min(items.size(), ours.size()); ++i) {
        most = std::max(most, std::abs(ours[i] - items[i].number().value()));
    }
    return most;
}

/// A published verl run that is not among the 90 of the fit.
struct VerlRun {
    QJsonObject record;
    Setup setup;
    rl::StepWork work;

    double number(const char* key) const { return record[key].toDouble(); }
};

std::vector<VerlRun> verlRuns() {
    const QJsonObject data =
        QJsonDocument::fromJson(contentOf(dataFile("finetuning/rl.json")).c_str()).object();
    std::vector<VerlRun> runs;
    for (const auto& entry : data["runs"].toArray()) {
        const QJsonObject record = entry.toObject();
        if (record["quality"] == "suspect" || record["already_used"].toBool()) {
            continue;
        }
        QVariantMap request = record["extra"].toObject().toVariantMap();
        request.insert(record.toVariantMap());
        request["model"] = data["models"][record["model"].toString()].toVariant();
        Problems warnings;
        const JsonView json =
            parseJson({"", QJsonDocument::fromVariant(request).toJson().toStdString()}).value();
        const Setup setup = readRlRequest(json, {}, publishedRuns(), warnings).value();
        runs.push_back({record, setup, workOf(setup).value()});
    }
    return runs;
}

constexpr std::array timeConstants{
    &TimeConstants::hostLinkShare,        &TimeConstants::summonSeconds,
    &TimeConstants::layeredSummonSeconds, &TimeConstants::layerUpdateSeconds,
    &TimeConstants::adapterDecodeSeconds, &TimeConstants::eagerAdapterDecodeSeconds,
    &TimeConstants::eagerTokenSeconds};

/// Fits step times, and at half the weight the phases' times.
TimeConstants fitTimes(const std::vector<VerlRun>& runs) {
    const auto movedBy = [](const std::vector<double>& moves) {
        TimeConstants constants;
        for (std::size_t i = 0; i < moves.size(); ++i) {
            constants.*timeConstants[i] *= std::exp(moves[i]);
        }
        return constants;
    };
    const auto residuals = [&](const std::vector<double>& moves) {
        std::vector<double> all;
        for (const VerlRun& run : runs) {
            const StepTime time = timeOf(run.setup, run.work, movedBy(moves));
            all.push_back(std::log(time.total().value / run.number("step_time_s")));
            for (const auto& [key, seconds] : {std::pair{"generation", time.generation},
                                               {"old_log_prob", time.oldLogProb},
                                               {"reference", time.reference},
                                               {"update", time.update},
                                               {"weight_sync", time.sync}}) {
                if (const double measured = run.record["phase_time_s"][key].toDouble();
                    measured > 0) {
                    all.push_back(0.5 * std::log(seconds / measured));
                }
            }
        }
        return all;
    };
    return movedBy(leastSquares(residuals, std::vector<double>(timeConstants.size())));
}

struct LeftOut {
    std::vector<double> errors;
    int inside = 0;
};

/// Predicts each run's step without the runs that share its `group`. "all" holds every source.
std::map<QString, LeftOut> leftOutBySource(const std::vector<VerlRun>& runs, const QString& group) {
    std::map<QString, LeftOut> bySource;
    for (const VerlRun& run : runs) {
        // Only one source has an eager engine and layered summon.
        if (group == "source" && run.setup.settings.summonsByLayer) {
            continue;
        }
        std::vector<VerlRun> others = runs;
        std::erase_if(others,
                      [&](const VerlRun& one) { return one.record[group] == run.record[group]; });
        const Estimate time = timeOf(run.setup, run.work, fitTimes(others)).total();
        const double measured = run.number("step_time_s");
        for (const QString& source : {QString("all"), run.record["source"].toString()}) {
            bySource[source].errors.push_back(std::abs(time.value / measured - 1));
            bySource[source].inside += time.low <= measured && measured <= time.high ? 1 : 0;
        }
    }
    return bySource;
}

} // namespace

class RlAccuracyTest : public QObject {
    Q_OBJECT

private slots:
    static void theFoldsGiveThePublishedScores() {
        using Row = std::array<double, 7>;
        // Right, approved failure, approved above, rejected usable, peaks, mean error, worst under.
        const std::vector<Row> rows{{26, 0, 0, 0, 22, 887.5, 1240},
                                    {22, 4, 4, 0, 26, 2631.1, 5737.5},
                                    {26, 0, 3, 0, 0, 0, 0},
                                    {24, 0, 6, 0, 22, 3064.8, 4516},
                                    {27, 0, 3, 0, 22, 2331.3, 7620.7},
                                    {24, 0, 2, 0, 0, 0, 0},
                                    {26, 0, 0, 0, 22, 887.5, 2510},
                                    {30, 0, 0, 0, 22, 1382.8, 1337.3},
                                    {21, 0, 0, 6, 0, 0, 0}};
        const std::vector<Fold> folds = crossValidate(*predictorsFor({}));
        const auto tenths = [](const std::optional<double>& mib) {
            return std::round(10 * mib.value_or(0)) / 10;
        };
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const Score& score = folds[i / 3].scores.at(1 + i % 3);
            QCOMPARE(score.scored(), 30);
            QCOMPARE((Row{1.0 * score.correct(),
                          1.0 * score.count(Label::MemoryFailure, Label::WithinMargin),
                          1.0 * score.count(Label::AboveMargin, Label::WithinMargin),
                          1.0 * score.rejectedUsable(), 1.0 * countOf(score.errorsMib),
                          tenths(score.meanErrorMib()), tenths(score.worstUnderMib())}),
                     rows[i]);
        }
    }

    static void thePhaseModelBeatsThem() {
        const Fold all = crossValidate(*predictorsFor({})).back();
        const Score& score = all.scores.of(Method::Phase);
        QCOMPARE(score.scored(), 90);
        QVERIFY(score.correct() >= 83);
        QVERIFY(score.meanErrorMib() <= 750 && score.worstUnderMib() <= 2500);
        QCOMPARE(score.count(Label::MemoryFailure, Label::WithinMargin), 0);
        QCOMPARE(all.wrongFits, 0);
        QVERIFY(all.rightFits >= 50);
        int fits = 0;
        for (const Observation& run : publishedRuns()) {
            if (predictorsFor({})->predict(run.setup).verdict == Verdict::Fits) {
                QCOMPARE(run.label, Label::WithinMargin);
                ++fits;
            }
        }
        QVERIFY(fits >= 50);
    }

    static void sizesEqualTheCheckpoints() {
        NEEDS_DATA();
        const JsonView metadata = published("model_metadata.json");
        for (const std::string& name : metadata.keys()) {
            const JsonView theirs = metadata[name];
            const std::string config =
                dataFile("model-configs/" + replaced(name, "/", "--") + ".json");
            const Sizes sizes = sizesOf(
                withFiles({}, {QFile::exists(config.c_str()) ? config
                                                             : replaced(config, "-Instruct", "")})
                    .models[0],
                64);
            QCOMPARE(sizes.parameters, theirs["floating_checkpoint_elements"].number());
            QCOMPARE(sizes.adapters, theirs["all_linear_layer_adapter_elements"].number());
            QCOMPARE(sizes.largestLayer, theirs["largest_transformer_layer_elements"].number());
            QCOMPARE(sizes.outsideLayers, theirs["non_transformer_layer_elements"].number());
            QCOMPARE(sizes.largestTensor, theirs["largest_weight_tensor_elements"].number());
        }
    }

    static void theFitIsThePublishedOne() {
        NEEDS_DATA();
        Project own = withFiles({}, {dataFile("rlvram/configurations.csv")});
        own.list<RlRunSet>()[0].use = RunUse::Alone;
        const JsonView theirs = published("fitted_model.json");
        for (const auto& predictors : {predictorsFor({}), predictorsFor(own)}) {
            QVERIFY(distance(predictors->regression()->weights,
                             theirs["component_coefficients_gib"]) < 1e-6);
            QVERIFY(distance(predictors->regression()->divisors, theirs["component_divisors"]) <
                    1e-9);
            QVERIFY(distance(predictors->classifier()->deviations, theirs["scaler_scale"]) < 1e-9);
            for (int row = 0; row < 3; ++row) {
                const std::vector<double>& ours = predictors->classifier()->weights[(row + 1) % 3];
                QVERIFY(distance(std::span(ours).subspan(1),
                                 theirs["classifier_coefficients"].items()[row]) < 1e-3);
                QVERIFY(std::abs(ours[0] - *theirs["classifier_intercepts"].items()[row].number()) <
                        1e-3);
            }
        }
        for (const auto& [fold, family] :
             {std::pair{"granite33", "granite"}, {"phi4", "phi3"}, {"qwen25", "qwen2"}}) {
            QVERIFY(distance(fitRegression(withoutFamily(publishedRuns(), family))->weights,
                             published("retrospective.json")["folds"][fold]["model"]
                                                            ["component_coefficients_gib"]) < 1e-6);
        }
    }

    static void soAreTheTargetPredictions() {
        NEEDS_DATA();
        const Project project = withFiles({}, {dataFile("rlvram/estimation")});
        const study::Plan plan = planOf(project);
        const HeadedTable theirs = table("estimation/results/configurations_flat.csv");
        QCOMPARE(plan.configurations.size(), theirs.rows().size());
        for (const TableRow& row : theirs.rows()) {
            const auto ours =
                std::ranges::find(plan.configurations, theirs.cell(row, "configuration_id"),
                                  &study::Configuration::id);
            QVERIFY(ours->verdict != Verdict::Fits);
            for (const Method method : std::span(allMethods).subspan(1)) {
                const Guess guess = ours->guesses.of(method).value();
                const std::string peak = theirs.cell(row, keyOf(method) + "_predicted_peak_mib");
                QCOMPARE(keyOf(guess.label), theirs.cell(row, keyOf(method) + "_predicted_state"));
                QVERIFY(std::abs(guess.peakMib.value_or(0) - QString(peak.c_str()).toDouble()) <
                        1e-6);
            }
        }
    }

    static void otherRunsGetNoWrongVerdict() {
        NEEDS_DATA();
        std::vector<double> updateErrors;
        for (const VerlRun& run : verlRuns()) {
            const Prediction found = predictorsFor({})->predict(run.setup);
            const bool ran = run.record["outcome"] == "fit";
            const QByteArray id = run.record["id"].toString().toUtf8();
            QVERIFY2(found.verdict != Verdict::Fits ||
                         (ran && run.number("peak_mib") <= run.setup.limitMib),
                     id);
            QVERIFY2(!ran || found.verdict != Verdict::DoesNotFit, id);
            if (const double update = run.number("update_peak_mib"); update > 0) {
                updateErrors.push_back(std::abs(found.at(Phase::Update).total() / update - 1));
            }
        }
        QCOMPARE(updateErrors.size(), 40U);
        QVERIFY(median(updateErrors) < 0.1);
    }

    static void stepTimesHoldWithEachModelLeftOut() {
        NEEDS_DATA();
        std::vector<VerlRun> runs = verlRuns();
        std::erase_if(runs, [](const VerlRun& run) { return run.number("step_time_s") == 0; });
        const TimeConstants fitted = fitTimes(runs);
        for (const auto constant : timeConstants) {
            qInfo("constant %.3g, fitted %.3g", TimeConstants().*constant, fitted.*constant);
        }
        for (const char* group : {"model", "source"}) {
            const std::map<QString, LeftOut> bySource = leftOutBySource(runs, group);
            for (const auto& [source, found] : bySource) {
                qInfo("each %s left out, %s: %.1f%% / %.1f%%, %d of %d in range", group,
                      qPrintable(source), 100 * median(found.errors),
                      100 * quantile(found.errors, 0.9), found.inside, countOf(found.errors));
            }
            const LeftOut& all = bySource.at("all");
            QVERIFY(median(all.errors) <= 0.25 && all.inside >= 0.8 * countOf(all.errors));
        }
        for (const auto constant : timeConstants) {
            VERIFY_NEAR(TimeConstants().*constant, fitted.*constant, 0.3);
        }
    }

    static void thePhasesMatchTheStagePeaks() {
        NEEDS_DATA();
        const HeadedTable stages = table("stage_peaks.csv");
        for (const TableRow& row : stages.rows()) {
            const Prediction found = predictorsFor({})->predict(
                std::ranges::find(publishedRuns(), stages.cell(row, "configuration_id"),
                                  &Observation::id)
                    ->setup);
            QCOMPARE(found.decisive == Phase::StartUp,
                     stages.cell(row, "failure_kind") == "startup_budget_rejection");
            if (const std::string update = stages.cell(row, "mean_actor_update_peak_mib");
                !update.empty()) {
                VERIFY_NEAR(found.at(Phase::Update).total(), std::stod(update), 0.13);
            }
        }
    }
};

QTEST_GUILESS_MAIN(RlAccuracyTest)
#include "tst_rl_accuracy.moc"
