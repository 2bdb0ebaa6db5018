#include "engine/core/names.h"
#include "engine/ensemble/cpu_device.h"
#include "engine/feeder/power_flow.h"
#include "engine/fleet/fleet.h"
#include "engine/site/agreement.h"
#include "engine/site/kernel/site_kernel.h"
#include "engine/site/site_network.h"
#include "tests/support/sites.h"

#include <numeric>
#include <random>

using namespace loadline;
using namespace loadline::test;
using namespace loadline::kernel;
using ensemble::CpuDevice;

namespace {

/// With no fleet, so that each phase draws exactly the base load.
Project baseLoadAlone(int seconds, double kw) {
    Project project = quietSite(seconds);
    for (Deployment& deployment : project.list<loadline::Fleet>()[0].deployments) {
        deployment.replicas = 0;
    }
    project.list<Site>()[0].baseKw = kw;
    return project;
}

/// The lowest and highest watched voltage by the double-precision solver.
std::pair<double, double> exactExtremes(const Project& project, double second,
                                        const std::string& taps) {
    const Scenario scenario = scenarioOf(project, 0);
    Network network = atLevels(siteNetwork(scenario), scenario, {scenario.site().baseKw}, second);
    fixTaps(network, parseTaps(network, taps).value());
    const PowerFlow flow = solvePowerFlow(network).value();
    const auto volts = [&flow](int node) { return flow.perUnit(node); };
    const auto [lowest, highest] =
        std::ranges::minmax(watchedNodes(scenario, flow.circuit.nodes), {}, volts);
    return {volts(lowest), volts(highest)};
}

/// For a run short enough to have a bin for each second.
double recorded(const TrialResult& trial, int channel, int second, int seconds) {
    return trial.detail.at(channel * seconds + second);
}

} // namespace

class KernelTest : public QObject {
    Q_OBJECT

private slots:
    static void threefryGivesItsAuthorsKnownAnswer() {
        const auto bits = threefry<std::uint32_t>({0, 0}, 0, 0);
        QCOMPARE(bits.first, 0x9d1c5ec6U);
        QCOMPARE(bits.second, 0x8bd50731U);
    }

    static void voltagesAreThoseOfTheFullPowerFlow() {
        std::mt19937 random(8);
        const auto between = [&](int low, int high) {
            return std::uniform_int_distribution(low, high)(random);
        };
        for (int round = 0; round < 25; ++round) {
            Project project = baseLoadAlone(4, between(0, 1900));
            Site& site = project.list<Site>()[0];
            const std::string taps = "reg1a=" + std::to_string(between(4, 16)) +
                                     " reg1c=" + std::to_string(between(4, 16));
            site.bus = std::array{"671", "632", "675", "680"}.at(round % 4);
            site.sag = round % 3 == 0 ? Sag::KeepsPower : Sag::ShedsPower;
            site.tapChanges = {{"Taps", 2, taps}};
            site.neighbours = {{"PV", NeighbourKind::Solar, "675", 1.0 * between(0, 500)},
                               {"Load", NeighbourKind::Load, "611", 100, 0.9, {1, 1}, {0, 2}}};
            const TrialResult trial = trialOf(project);
            for (int second = 0; second < 4; ++second) {
                const auto [lowest, highest] =
                    exactExtremes(project, second, second < 2 ? "" : taps);
                VERIFY_NEAR(recorded(trial, BinLowest, second, 4), lowest, 3e-5);
                VERIFY_NEAR(recorded(trial, BinHighest, second, 4), highest, 3e-5);
            }
        }
    }

    static void regulatorsWaitAndThenStepBackIntoTheirBand() {
        Project project = baseLoadAlone(120, 300);
        project.list<Site>()[0].taps.clear();
        project.list<Site>()[0].neighbours = {
            {"Load", NeighbourKind::Load, "671", 600, 0.95, {10, 10}, {0, 1}}};
        const TrialResult trial = trialOf(project);
        const auto lowest = [&](int second) { return recorded(trial, BinLowest, second, 120); };
        VERIFY_NEAR(lowest(0), exactExtremes(project, 0, "").first, 3e-5);
        QCOMPARE_LT(lowest(10), lowest(9) - 0.02);
        VERIFY_NEAR(lowest(23), lowest(10), 3e-5);
        VERIFY_NEAR(lowest(119), exactExtremes(project, 119, "").first, 2 * tapStep);
        QCOMPARE_GT(lowest(119), lowest(10) + 0.015);
        QCOMPARE_GE(trial.metrics[TapChanges], 6);
    }

    static void aSiteStartsFromTheTapsThatTheScriptLeft() {
        const auto trialAfter = [](const std::string& commands) {
            Project project = baseLoadAlone(40, 0);
            project.list<Feeder>() = {feederFrom(builtInScript() + commands)};
            project.list<Site>()[0].feeder = project.list<Feeder>()[0].name;
            project.list<Site>()[0].taps.clear();
            return trialOf(project);
        };
        const double settled = recorded(trialAfter(""), BinLowest, 0, 40);
        VERIFY_NEAR(recorded(trialAfter("solve\nset controlmode=off"), BinLowest, 0, 40), settled,
                    3e-5);
        QCOMPARE_LT(recorded(trialAfter("set controlmode=off\nsolve"), BinLowest, 39, 40),
                    settled - 0.03);
        const TrialResult timed = trialAfter("set controlmode=time\nsolve");
        QCOMPARE_LT(recorded(timed, BinLowest, 0, 40), settled - 0.03);
        VERIFY_NEAR(recorded(timed, BinLowest, 39, 40), settled, 2 * tapStep);
    }

    static void aDeltaRegulatorAtRestStaysSoInATrial() {
        Project project = baseLoadAlone(60, 100);
        project.list<Feeder>() = {feederFrom(
            "new circuit.c basekv=12.47 pu=0.97\n"
            "new transformer.r buses=[sourcebus 671] conns=[delta delta] kva=5000 xhl=0.1\n"
            "new transformer.earth buses=[671 z] conns=[wye delta] xhl=1\n"
            "new regcontrol.r transformer=r winding=2 ptratio=104 band=1.5 ctprim=100 r=8 x=5\n"
            "new load.l bus1=671 kw=2000 conn=delta\n")};
        project.list<Site>()[0].feeder = project.list<Feeder>()[0].name;
        project.list<Site>()[0].taps.clear();
        project.list<Site>()[0].excludedBuses = "z";
        const TrialResult trial = trialOf(project);
        QCOMPARE_GT(trial.metrics[HighestVoltage], 1.03);
        QCOMPARE(trial.metrics[TapChanges], 0);
    }

    static void resultsDependOnNeitherThreadsNorNeighbours() {
        const ResolvedSite scenario = agreementScenario(60);
        for (const ensemble::InstructionSet set : ensemble::usableInstructionSets()) {
            CpuDevice one(1, set);
            CpuDevice several(5, set);
            const std::vector<TrialResult> all =
                runTrials(one, scenario, {Controller::Ofo, firstTrials(37), 37}).value();
            QVERIFY(runTrials(several, scenario, {Controller::Ofo, firstTrials(37), 37}).value() ==
                    all);
            QVERIFY((runTrials(one, scenario, {Controller::Ofo, {36, 5}, 37}).value() ==
                     std::vector{all[5], all[36]}));
            QVERIFY(all[5].metrics != all[6].metrics);
        }
    }

    static void aLoneTrialOnAllLanesGivesTheSameResults() {
        for (const ensemble::InstructionSet set : ensemble::usableInstructionSets()) {
            for (const Controller controller : allControllers) {
                CpuDevice device(1, set);
                ResolvedSite scenario = agreementScenario(40);
                if (controller == Controller::Rule) {
                    scenario.settings.taps.clear();
                    scenario.settings.tapChanges.clear();
                }
                scenario.settings.neighbours[0].ripple = 1;
                scenario.settings.neighbours[0].ripplePeriod = 0.7;
                const TrialRequest request{controller, {3}, 4};
                const TrialResult usual = runTrials(device, scenario, request)->front();
                scenario.settings.trials = 1;
                const TrialResult alone = runTrials(device, scenario, request)->front();
                // The power flow starts from another tick, so the last digits differ.
                QVERIFY(alone != usual);
                const auto within = [](float share, float gap) {
                    return [=](float one, float other) {
                        return std::abs(one - other) <= std::max(gap, share * std::abs(other));
                    };
                };
                QVERIFY(std::ranges::equal(alone.metrics, usual.metrics, within(0.01F, 1e-4F)));
                QVERIFY(std::ranges::equal(alone.detail, usual.detail, within(0.005F, 0.2F)));
                // These are the voltages over time, and then each of the 32 nodes' extremes.
                const auto voltages = [](const TrialResult& trial) {
                    std::vector<float> all(trial.detail.begin() + 40, trial.detail.begin() + 120);
                    all.insert(all.end(), trial.detail.end() - 64, trial.detail.end());
                    return all;
                };
                QVERIFY(std::ranges::equal(voltages(alone), voltages(usual), within(0, 5e-5F)));
            }
        }
    }

    static void everyInstructionSetAgrees() {
        for (const ensemble::InstructionSet set : ensemble::usableInstructionSets()) {
            CpuDevice device(0, set);
            QVERIFY2(measureAgreement(device)->holds(), nameOf(set));
        }
    }

    static void theAgreementCheckCatchesAWrongDevice() {
        struct Skewed : CpuDevice {
            Result<void> run(const ensemble::Kernel& kernel,
                             const std::vector<ensemble::Request>& requests, const Monitor& monitor,
                             const ensemble::RowSink& sink) override {
                const auto skew = [&sink](int request, std::vector<ensemble::Row> rows) {
                    rows.back().record.at(BinLowest * std::size_t{120}) += 2e-4;
                    sink(request, std::move(rows));
                };
                return CpuDevice::run(kernel, requests, monitor, skew);
            }
        } skewed;
        VERIFY_HAS(errorsOf(SiteKernel::verify(skewed)), "does not agree with the CPU");
    }

    static void theAgreementCheckReachesEveryLimitAndController() {
        const ResolvedSite scenario = agreementScenario(120);
        const TrialResult free = trialsOf(scenario, {Controller::None, {0}}).front();
        QVERIFY(free.converged() && free.metrics[TicksOutside] > 0);
        QCOMPARE_GT(free.metrics[TicksOverCap], 0);
        QCOMPARE_GT(free.metrics[TicksOverloaded], 0);
        QCOMPARE_GT(free.metrics[scenario.parts().batteryMetric(0, MostKvar)], 0);
        QCOMPARE_GT(free.metrics[scenario.parts().batteryMetric(1, Discharged)], 0);
        for (const Controller controller : {Controller::Rule, Controller::Ofo}) {
            const TrialResult steered = trialsOf(scenario, {controller, {0}}).front();
            QVERIFY(steered.metrics[BatchChanges] > 0 && steered.metrics[SecondsLimited] > 0);
        }
    }

    static void powerAndTokensAreTheTablesSums() {
        Project project = quietSite(100);
        const double kw =
            1500 + (720 * 667 + 180 * 2183 + 90 * 4608 + 480 * 926 + 210 * 3666) / 1e3;
        const double tokens =
            128e3 * (720 / 17.2 + 180 / 31.2 + 90 / 65.5 + 480 / 27.8 + 210 / 40.3);
        VERIFY_NEAR(trialOf(project).metrics[Kilojoules], 100 * kw, 1e-5);
        VERIFY_NEAR(trialOf(project).metrics[Tokens], 100 * tokens, 1e-5);
        project.list<Site>()[0].ramps = {{"Down", {}, 20, 40, 0.5},
                                         {"One up", "Llama-3.1-8B", 60, 60, 2}};
        const TrialResult ramped = trialOf(project);
        VERIFY_NEAR(recorded(ramped, BinTokens, 30, 100), 0.75 * tokens, 2e-3);
        VERIFY_NEAR(recorded(ramped, BinPeakKw, 50, 100), 1500 + (kw - 1500) / 2, 1e-5);
        VERIFY_NEAR(recorded(ramped, BinPeakKw, 99, 100), 1500 + (kw - 1500) / 2 + 1080 * 0.667,
                    1e-5);
    }

    static void noiseHasTheDeviationOfItsServers() {
        Project project = quietSite(3600);
        Site& site = project.list<Site>()[0];
        site.feeder.clear();
        site.noise = 0.05;
        site.latencySigma = 0.5;
        project.list<loadline::Fleet>()[0].deployments.resize(1);
        // 90 servers of 8 × 667 W; a normal is over its mean by one deviation 15.87% of the time.
        site.powerCap = 1500e3 + 720 * 667 + 0.05 * 8 * 667 * std::sqrt(90);
        VERIFY_NEAR(trialOf(project).metrics[TicksOverCap] / 36000, 0.1587, 0.04);
        // One replica: the deadline is one deviation over the mean of the logarithm.
        project.list<loadline::Fleet>()[0].deployments[0].replicas = 1;
        project.list<loadline::Fleet>()[0].deployments[0].deadline = 0.0172 * std::exp(0.5 - 0.125);
        VERIFY_NEAR(trialOf(project).metrics[LateSamples] / 36000, 0.1587, 0.04);
    }

    static void aTraceSetsTheMeanAndTheRipple() {
        Project project = quietSite(20);
        project.list<Site>()[0].baseKw = 0;
        project.list<loadline::Fleet>()[0].deployments.resize(1);
        project.list<loadline::Fleet>()[0].deployments[0].replicas = 8;
        project.list<PowerTrace>() = {{"Trace",
                                       "Llama-3.1-8B",
                                       64,
                                       2,
                                       {std::make_shared<const std::vector<float>>(
                                           std::vector<float>{400, 1200, 800, 800})}}};
        // One server, at batch 128: the table has 667 W there for 609 W at 64.
        const double mean = 8 * 0.4 * 667 / 609;
        VERIFY_NEAR(trialOf(project).metrics[Kilojoules], 20 * mean, 1e-5);
        VERIFY_NEAR(trialOf(project).metrics[PeakKw], 1.5 * mean, 1e-5);
        project.list<loadline::Fleet>()[0].deployments[0].replicas = 8000;
        VERIFY_NEAR(trialOf(project).metrics[PeakKw], 1000 * mean, 0.05);
    }

    static void theTrainingTraceFollowsItsFields() {
        const auto mean = [](const std::vector<float>& watts) {
            return std::accumulate(watts.begin(), watts.end(), 0.0) / countOf(watts);
        };
        QCOMPARE(generateTrace({}).size(), 10000U);
        VERIFY_NEAR(mean(generateTrace({})), 211.4, 0.01);
        QVERIFY(generateTrace({}) != generateTrace({}, 1));
        const TrainingTrace calm{.highNoise = 0,
                                 .lowNoise = 0,
                                 .shortestHigh = 40,
                                 .shortestLow = 15,
                                 .dipsPerSecond = 0};
        const std::vector<float> watts = generateTrace(calm);
        VERIFY_NEAR(watts[0], 50, 1e-6);
        VERIFY_NEAR(watts[90], 137.5, 1e-6);
        VERIFY_NEAR(watts[399], (2 * 225 + 175) / 3.0, 1e-6);
        VERIFY_NEAR(watts[500], 175, 1e-6);
        const Schema<TrainingTrace>& schema = trainingTraceSchema();
        const TrainingTrace base{.dipsPerSecond = 1};
        for (int field = 0; field < schema.size(); ++field) {
            TrainingTrace other = base;
            schema.set(other, field, 0.6 * std::get<double>(schema.get(base, field)));
            QVERIFY2(generateTrace(other) != generateTrace(base),
                     schema.specs()[field].key.c_str());
        }
    }

    static void eachVariationCanBeSwitchedOnAlone() {
        Project project = variedSite(30);
        project.list<Site>()[0].tables.pop_back();
        const std::array switches{&Variations::layout,        &Variations::noise,
                                  &Variations::prediction,    &Variations::trainingTrace,
                                  &Variations::trainingStart, &Variations::baseLoad,
                                  &Variations::phaseBalance,  &Variations::solar};
        Variations& vary = project.list<Site>()[0].variations;
        const auto trialsDiffer = [&] {
            const std::vector<TrialResult> two =
                trialsOf(scenarioOf(project, 0), {Controller::None, {0, 1}, 2});
            return two[0].detail != two[1].detail;
        };
        std::ranges::for_each(switches, [&](auto member) { vary.*member = false; });
        QVERIFY(!trialsDiffer());
        for (const auto member : switches) {
            vary.*member = true;
            QVERIFY(trialsDiffer());
            vary.*member = false;
        }
        const TrialResult before = trialOf(project);
        vary.seed = 2;
        QVERIFY(trialOf(project) != before);
    }

    static void theRuleHalvesBatchesInProportion() {
        Project project = quietSite(60);
        project.list<Site>()[0].baseKw = 800;
        const TrialResult trial = trialOf(project, Controller::Rule);
        const double pressure = 0.95 - recorded(trial, BinLowest, 0, 60);
        // 96 lies halfway between 64 and 128.
        const int due = static_cast<int>(std::ceil(std::log2(128.0 / 96) / (10 * pressure)));
        QCOMPARE(recorded(trial, FirstModelChannel, due - 1, 60), 128);
        QCOMPARE(recorded(trial, FirstModelChannel, due, 60), 64);
    }

    static void ofoBacksOffFromADeadline() {
        Project project = quietSite(300);
        project.list<Site>()[0].baseKw = 0;
        project.list<Site>()[0].highestVoltage = 2;
        project.list<Site>()[0].tuning.latencyStep = 1000;
        project.list<loadline::Fleet>()[0].deployments[0].deadline = 0.013;
        const TrialResult trial = trialOf(project, Controller::Ofo);
        QCOMPARE(trialOf(project).metrics[LateSamples], 3000);
        QCOMPARE_LT(trial.metrics[LateSamples], 1500);
        QCOMPARE_GT(recorded(trial, FirstModelChannel + 6, 299, 300), 128);
    }
};

QTEST_APPLESS_MAIN(KernelTest)
#include "tst_kernel.moc"
