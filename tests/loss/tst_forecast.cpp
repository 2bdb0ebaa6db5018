#include "engine/core/names.h"
#include "engine/fitting/statistics.h"
#include "engine/io/json_input.h"
#include "engine/loss/run_forecast.h"
#include "engine/loss/scaling.h"
#include "tests/support/logs.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::loss;
using namespace loadline::test;

namespace {

struct Published {
    std::string family;
    bool isShort = false;
    History history;

    double end() const { return history.loss.x.back(); }

    History start() const {
        const loss::Line& all = history.loss;
        const auto count = std::ranges::upper_bound(all.x, 0.3 * end()) - all.x.begin();
        return {{std::vector(all.x.begin(), all.x.begin() + count),
                 std::vector(all.y.begin(), all.y.begin() + count)},
                history.rates};
    }
};

std::vector<Published> publishedCurves() {
    std::vector<Published> curves;
    const Project project = importFile(dataFile("loss/forecast/curves.json")).value().project;
    for (const LossRun& run : project.list<LossSet>().at(0).runs) {
        curves.push_back({settingsOf(run)["family"],
                          run.isReference,
                          {curveOf(run, Shown::Automatic).line(),
                           curveOf(run, *seriesNamed(run, rateSeries)).line()}});
    }
    return curves;
}

struct Score {
    std::vector<double> errors;
    int inside = 0;

    void add(const Forecast& forecast, const Published& curve) {
        const Estimate guess = forecast.at(curve.end());
        const double actual = curve.history.loss.y.back();
        errors.push_back(std::abs(guess.value / actual - 1));
        inside += actual >= guess.low && actual <= guess.high ? 1 : 0;
    }

    void print(const char* title) const {
        qInfo("%s: %d curves, median %.2f%%, worst %.2f%%, %d in range", title, countOf(errors),
              100 * median(errors), 100 * std::ranges::max(errors), inside);
    }
};

/// The priors that serve the starts of the other families best.
Priors priorsWithout(const std::vector<Published>& curves, const std::string& family) {
    static std::map<std::tuple<std::size_t, double, double>, double> known;
    std::pair<double, Priors> best{INFINITY, {}};
    for (const double gain : {0.03, 0.04, 0.05, 0.06, 0.07}) {
        for (const double exponent : {0.3, 0.4, 0.5, 0.6}) {
            double total = 0;
            for (std::size_t i = 0; i < curves.size(); ++i) {
                double& error = known[{i, gain, exponent}];
                if (error == 0) {
                    error = std::abs(
                        Forecast::fit(curves[i].start(), {}, curves[i].end(), {gain, exponent})
                                ->at(curves[i].end())
                                .value /
                            curves[i].history.loss.y.back() -
                        1);
                }
                total += curves[i].family == family ? 0 : error;
            }
            best = total < best.first ? std::pair(total, Priors{gain, exponent}) : best;
        }
    }
    return best.second;
}

} // namespace

class ForecastTest : public QObject {
    Q_OBJECT

private slots:
    static void publishedCurvesWithPriorsFromOtherFamilies() {
        NEEDS_DATA();
        const std::vector<Published> curves = publishedCurves();
        Score fromStart;
        Score fromShort;
        for (const Published& curve : curves) {
            const Priors priors = priorsWithout(curves, curve.family);
            fromStart.add(Forecast::fit(curve.start(), {}, curve.end(), priors).value(), curve);
            std::vector<History> references;
            for (const Published& other : curves) {
                if (other.isShort && other.family == curve.family) {
                    references.push_back(other.history);
                }
            }
            if (!curve.isShort && !references.empty()) {
                fromShort.add(
                    Forecast::fit({{}, curve.history.rates}, references, curve.end(), priors)
                        .value(),
                    curve);
            }
        }
        fromStart.print("From the first 30%");
        fromShort.print("From short runs");
        QCOMPARE(std::pair(countOf(fromStart.errors), countOf(fromShort.errors)),
                 std::pair(53, 33));
        QCOMPARE_LE(median(fromStart.errors), 0.015);
        QCOMPARE_LE(median(fromShort.errors), 0.0075);
        QCOMPARE_GE(fromStart.inside, 45);
        QCOMPARE_GE(fromShort.inside, 28);
    }

    static void aPowerLawIsContinuedAndADecayLowersIt() {
        const auto law = [](double step) { return 2.5 + 30 * std::pow(step, -0.45); };
        LossSet set{.runs = {runOf("run", 3000, law)}};
        set.runs[0].plan.totalSteps = 10000;
        const Forecast level = forecastOf(set, set.runs[0])->value();
        VERIFY_NEAR(level.at(10000).value, law(10000), 0.003);
        QCOMPARE_LT(level.at(4000).high - level.at(4000).low,
                    level.at(10000).high - level.at(10000).low);
        VERIFY_NEAR(*level.stepToReach(law(6000)), 6000, 0.05);
        set.runs[0].plan.decayStart = 8000;
        const Forecast cooled = forecastOf(set, set.runs[0])->value();
        QCOMPARE_LT(cooled.at(10000).value, level.at(10000).value - 0.05);
        VERIFY_HAS(provenanceOf(cooled).render().c_str(), "comes from a prior");
    }

    static void tooFewPointsAreRefused() {
        LossSet set{.runs = {runOf("run", 3, [](double step) { return 5 / step; })}};
        set.runs[0].plan.totalSteps = 100;
        VERIFY_HAS(errorsOf(*forecastOf(set, set.runs[0])), "at least four");
    }

    static void chinchillaPredictsLeftOutRuns() {
        NEEDS_DATA();
        const ScalingLaw law = importFile(dataFile("loss/forecast/chinchilla-points.csv"))
                                   .value()
                                   .project.list<ScalingLaw>()
                                   .at(0);
        std::vector<double> errors = leftOutErrors(law.points);
        std::ranges::for_each(errors, [](double& error) { error = std::abs(error); });
        qInfo("Chinchilla: %d points, mean error left out %.2f%%", countOf(errors),
              100 * mean(errors));
        QCOMPARE(errors.size(), 159U);
        QCOMPARE_LT(mean(errors), 0.005);
    }

    static void theBestSplitIsTheBest() {
        const Chinchilla law;
        const ScalingPoint best = law.bestFor(5.76e23);
        VERIFY_NEAR(best.tokens / best.parameters, 20, 0.15);
        for (const double factor : {0.9, 1.1}) {
            QCOMPARE_GT(law.loss(best.parameters * factor, best.tokens / factor), best.loss);
        }
    }
};

QTEST_APPLESS_MAIN(ForecastTest)
#include "tst_forecast.moc"
