#include "engine/core/names.h"
#include "engine/feeder/loading.h"
#include "engine/site/compile.h"
#include "engine/site/kernel/program.h"
#include "engine/site/site_network.h"
#include "tests/support/sites.h"

#include <fmt/format.h>
#include <random>

using namespace loadline;
using namespace loadline::test;
using namespace loadline::kernel;

namespace {

/// A trunk with a regulator, switches of almost no impedance and a loop, and on it laterals with
/// centre-tapped services and loads of every kind.
std::string townScript(unsigned seed, int poles) {
    std::mt19937 random(seed);
    std::string script = "new circuit.town bus1=p0 basekv=12.47 pu=1.04 mvasc3=200 190\n"
                         "new transformer.r buses=[p4 p4r] kva=20000 xhl=0.01\n"
                         "new line.loop p6 p11 length=3\n";
    for (int pole = 1; pole <= poles; ++pole) {
        const int from = pole < 20 ? pole - 1 : 5 + static_cast<int>(random() % (pole - 5));
        script +=
            fmt::format("new line.p{0} p{1}{2} p{0} length={3} normamps={4}\n", pole, from,
                        from == 4 ? "r" : "", pole % 4 == 2 ? 1e-4 : 1.5, pole == 14 ? 100 : 600);
        script += fmt::format(
            "new transformer.s{0} 1 3 buses=[p{0}.{1} s{0}.1.0 s{0}.0.2] kvs=[7.2 0.12 0.12] "
            "kvas=[50 50 50] xhl=2 xht=2 xlt=1.4\n"
            "new load.s{0} 1 s{0}.{2} {3} {4} 0.9 {5} cvrwatts=0.8 cvrvars=3 vminpu={6}\n",
            pole, 1 + random() % 3, pole % 2 == 0 ? "1" : "1.2", pole % 2 == 0 ? 0.12 : 0.24,
            5 + random() % 25, std::array{1, 1, 2, 4, 5}.at(pole % 5), pole % 5 == 3 ? 0.7 : 0.95);
    }
    return script + "new pvsystem.p bus1=p9 kva=400 pmpp=400\nset voltagebases=[12.47 0.208]\n";
}

/// With no fleet, so that each phase draws exactly the base load.
Project siteOn(const Feeder& feeder, const std::string& bus, int seconds, double kw) {
    Project project = quietSite(seconds);
    for (Deployment& deployment : project.list<loadline::Fleet>()[0].deployments) {
        deployment.replicas = 0;
    }
    project.list<Feeder>() = {feeder};
    Site& site = project.list<Site>()[0];
    site.feeder = feeder.name;
    site.bus = bus;
    site.baseKw = kw;
    site.taps = site.excludedBuses = "";
    site.sourcePerUnit.reset();
    return project;
}

PowerFlow exactFlow(const Project& project, double second, const std::string& taps = {}) {
    const Scenario scenario = scenarioOf(project, 0);
    Network network = atLevels(siteNetwork(scenario), scenario, {scenario.site().baseKw}, second);
    fixTaps(network, parseTaps(network, taps).value());
    return solvePowerFlow(network).value();
}

/// Only the sizes of its tables may be read.
Program programOf(const Project& project) {
    const Scenario scenario = scenarioOf(project, 0);
    const ResolvedSite& resolved = scenario;
    return compileProgram(resolved, {Controller::None, {0}}).as<Program>();
}

/// Returns the largest gap between each node's extremes in a trial and those of these two states.
double gapToExact(const Project& project, const TrialResult& trial, const PowerFlow& one,
                  const PowerFlow& other) {
    const Program program = programOf(project);
    const int first = program.layout.bin.size * program.bins;
    double gap = 0;
    for (int node = 0; node < countOf(one.volts); ++node) {
        const auto [lowest, highest] = std::minmax({one.perUnit(node), other.perUnit(node)});
        gap = std::max({gap, std::abs(trial.detail.at(first + 2 * node) - lowest),
                        std::abs(trial.detail.at(first + 2 * node + 1) - highest)});
    }
    return gap;
}

Neighbour stepAt(const std::string& bus, double second, double kw) {
    return {"Step", NeighbourKind::Load, bus, kw, 0.9, {second, second}, {0, 1}};
}

} // namespace

class LargeFeedersTest : public QObject {
    Q_OBJECT

private slots:
    static void everyNodeFollowsTheFullPowerFlow() {
        for (unsigned seed = 0; seed < 8; ++seed) {
            Project project =
                siteOn(feederFrom(townScript(seed, 70)), "p15", 2, 200 + 100.0 * seed);
            Site& site = project.list<Site>()[0];
            site.wiring = seed % 2 == 0 ? Wiring::Wye : Wiring::Delta;
            site.tapChanges = {{"Taps", 1, "r=-5"}};
            site.ratings = RatingUse::Limit;
            site.neighbours = {stepAt("p30", 1, 500)};
            QVERIFY(programOf(project).grid.sweeps.sums.size > 0);
            const TrialResult trial = trialOf(project);
            const PowerFlow later = exactFlow(project, 1, "r=-5");
            const PowerFlow first = exactFlow(project, 0);
            QCOMPARE_LT(gapToExact(project, trial, first, later), 4e-5);
            // The weakest line is a switch, whose voltages a float cannot tell apart.
            const auto weakest = [](const PowerFlow& flow) {
                const std::vector<Loading> loadings = loadingsOf(flow);
                return findNamed(loadings, "p14")->share;
            };
            VERIFY_NEAR(trial.metrics[HighestLoading], std::max(weakest(first), weakest(later)),
                        1e-3);
        }
    }

    static void utilityFeedersFollowTheFullPowerFlow_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("bus");
        QTest::newRow("ieee8500") << "ieee8500/Master.dss" << "r42247";
        QTest::newRow("epri-ckt5") << "epri-ckt5/Master_ckt5.dss" << "28285";
    }

    static void utilityFeedersFollowTheFullPowerFlow() {
        NEEDS_DATA();
        QFETCH(QString, file);
        QFETCH(QString, bus);
        const std::string script =
            "redirect \"" + dataFile("large-feeders/") + file.toStdString() +
            "\"\nbatchedit load..* vminpu=0.88 vmaxpu=1.1\nsolve\nset controlmode=off";
        Project project = siteOn(importString(script, "a.dss")->project.list<Feeder>().at(0),
                                 bus.toStdString(), 2, 200);
        project.list<Site>()[0].neighbours = {stepAt(bus.toStdString(), 1, 300)};
        const double gap =
            gapToExact(project, trialOf(project), exactFlow(project, 0), exactFlow(project, 1));
        qInfo("largest gap: %.1e pu", gap);
        QCOMPARE_LT(gap, 5e-5);
    }

    static void aTicksWorkGrowsInStepWithTheFeeder() {
        const auto terms = [](int poles) {
            return programOf(siteOn(feederFrom(townScript(1, poles)), "p15", 1, 100))
                .grid.sweeps.terms.size;
        };
        QCOMPARE_LT(terms(400), 4.2 * terms(100));
    }

    static void aTrialDoesNotDependOnItsNeighbours() {
        Project project = variedSite(3);
        const Project town = siteOn(feederFrom(townScript(2, 40)), "p12", 3, 0);
        project.list<Feeder>() = town.list<Feeder>();
        Site& site = project.list<Site>()[0];
        site.feeder = town.list<Site>()[0].feeder;
        site.bus = "p12";
        site.taps = site.excludedBuses = "";
        site.tapChanges.clear();
        site.neighbours.clear();
        const Scenario scenario = scenarioOf(project, 0);
        const TrialResult alone = trialsOf(scenario, {Controller::Ofo, {3}, 9}).at(0);
        QVERIFY(alone.converged());
        QCOMPARE(trialsOf(scenario, {Controller::Ofo, firstTrials(9), 9}).at(3).detail,
                 alone.detail);
    }

    static void aCollapseIsReported() {
        Project project = siteOn(feederFrom(townScript(3, 40)), "p19", 1, 30000);
        project.list<Site>()[0].sag = Sag::KeepsPower;
        QVERIFY(!trialOf(project).converged());
    }

    static void controlsActAfterTheirDelay_data() {
        QTest::addColumn<QString>("control");
        const QString bank = "new capacitor.c bus1=p15 kvar=900 states=[0]\n"
                             "new capcontrol.c line.p14 1 c delay=5 ";
        QTest::newRow("voltage") << bank + "type=voltage on=122 off=129 ptphase=avg";
        QTest::newRow("current") << bank + "type=current on=1.2 off=0.2 ctphase=max";
        QTest::newRow("kvar") << bank + "type=kvar on=700 off=-700";
        QTest::newRow("power factor") << bank + "type=pf on=0.95 off=-0.5 pctminkvar=80";
        QTest::newRow("override")
            << bank + "type=kvar on=9000 off=-9000 voltoverride=y vmin=122 vmax=130";
        QTest::newRow("remote bus")
            << "new regcontrol.r r 2 123.9 3 bus=p15.2 delay=5 maxtapchange=1";
    }

    static void controlsActAfterTheirDelay() {
        QFETCH(QString, control);
        for (const int poles : {19, 50}) {
            Project project =
                siteOn(feederFrom(townScript(4, poles) + control.toStdString()), "p15", 20, 10);
            project.list<Site>()[0].neighbours = {stepAt("p15", 2, 700)};
            const TrialResult trial = trialOf(project);
            const auto lowest = [&](int second) {
                return trial.detail.at(BinLowest * 20 + second);
            };
            const PowerFlow settled = exactFlow(project, 19);
            double exact = 2;
            for (int node = 0; node < countOf(settled.volts); ++node) {
                exact = std::min(exact, settled.perUnit(node));
            }
            VERIFY_NEAR(lowest(6), lowest(2), 3e-5);
            QCOMPARE_GT(lowest(7), lowest(6) + 0.004);
            VERIFY_NEAR(lowest(19), exact, 4e-5);
        }
    }
};

QTEST_APPLESS_MAIN(LargeFeedersTest)
#include "tst_large_feeders.moc"
