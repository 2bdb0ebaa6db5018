#include "engine/core/names.h"
#include "engine/ensemble/cpu_device.h"
#include "engine/feeder/loading.h"
#include "engine/project/edits.h"
#include "engine/sheet/plain_text.h"
#include "engine/site/gauges.h"
#include "engine/site/planning.h"
#include "engine/site/sheets/site_sheets.h"
#include "engine/site/site_network.h"
#include "engine/workbench/project_file.h"
#include "tests/support/sites.h"

#include <QJsonArray>
#include <QJsonObject>
#include <numbers>
#include <random>

using namespace loadline;
using namespace loadline::test;
using enum kernel::Metric;
using enum kernel::CentreMetric;
using enum kernel::BatteryMetric;

namespace {

/// What the reference fleet's 4,800 GPUs draw, beside a base load of 1,500 kW.
constexpr double gpuKw = 2502.24;

Site& siteOf(Project& project) {
    return project.list<Site>().front();
}

/// A steady site without a feeder, on which half of the fleet stops halfway.
Project steppingSite(int seconds) {
    Project project = quietSite(seconds);
    siteOf(project).feeder.clear();
    siteOf(project).controller = Controller::None;
    siteOf(project).ramps = {{"Step", {}, seconds / 2.0, seconds / 2.0, 0.5}};
    return project;
}

void useFeeder(Project& project, const std::string& script) {
    project.list<Feeder>() = {feederFrom(script)};
    siteOf(project).feeder = project.list<Feeder>()[0].name;
}

/// Nothing but base loads, so that each phase draws exactly that.
Project withoutReplicas(Project project) {
    for (Deployment& deployment : project.list<Fleet>()[0].deployments) {
        deployment.replicas = 0;
    }
    return project;
}

PowerFlow exactFlow(const Project& project, const std::string& taps = {}) {
    const Scenario scenario = scenarioOf(project, 0);
    std::vector<double> kw;
    for (const DataCentre& centre : centresOf(scenario.site())) {
        kw.push_back(centre.baseKw);
    }
    Network network = atLevels(siteNetwork(scenario), scenario, kw, 0);
    fixTaps(network, parseTaps(network, taps).value());
    return solvePowerFlow(network).value();
}

SiteAnswer sweptStudyOf(const Project& project) {
    ensemble::CpuDevice cpu;
    Cache cache;
    return simulate(scenarioOf(project, 0), cpu, cache, {},
                    {.sweeps = {allSweeps.begin(), allSweeps.end()}})
        .value();
}

Section sectionOf(const SiteAnswer& study, const std::string& key) {
    const Sheet sheet = siteSheet(study);
    return *std::ranges::find(sheet.sections, key, &Section::key);
}

QJsonValue jsonOf(const SiteAnswer& study) {
    return QJsonDocument::fromJson(siteJson(study).dump().c_str()).object();
}

/// Two copies of a small fleet: one at the end of the feeder and below the band, one near its head.
Project shiftingSite(int seconds) {
    Project project = quietSite(seconds);
    for (Deployment& deployment : project.list<Fleet>()[0].deployments) {
        deployment.replicas = 10;
        deployment.batch = 8;
    }
    Site& site = siteOf(project);
    site.bus = "680";
    site.baseKw = 1500;
    site.tuning.ruleGain = 0;
    site.levers.shiftsLoad = true;
    site.dataCentres = {{.name = "Head", .fleet = site.fleet, .bus = "650", .gpuCapacity = 400}};
    return project;
}

std::string tapsOf(const QJsonValue& taps) {
    const QJsonObject steps = taps.toObject();
    std::string text;
    for (const QString& name : steps.keys()) {
        text += name.toStdString() + "=" + std::to_string(steps[name].toInt()) + " ";
    }
    return text;
}

Neighbour neighbourOf(const QJsonValue& json) {
    Neighbour neighbour{.kind = json["kind"] == "pv" ? NeighbourKind::Solar : NeighbourKind::Load,
                        .bus = json["bus"].toString().toStdString(),
                        .kwPerPhase = json["kw_per_phase"].toDouble(),
                        .powerFactor = json["power_factor"].toDouble(),
                        .times = {},
                        .shares = {}};
    const QStringList lines = QString::fromStdString(contentOf(dataFile("sites/site-profiles.csv")))
                                  .split('\n', Qt::SkipEmptyParts);
    const qsizetype column = lines.front().trimmed().split(',').indexOf(json["profile"].toString());
    for (const QString& line : lines.mid(1)) {
        neighbour.times.push_back(line.section(',', 0, 0).toDouble());
        neighbour.shares.push_back(line.split(',').at(column).toDouble());
    }
    return neighbour;
}

/// Adds a fleet of the reference hour's models, and returns its data centre.
DataCentre addCentre(Project& project, const QJsonValue& json) {
    Fleet fleet{json["name"].toString().toStdString()};
    for (const QJsonValue model : json["models"].toArray()) {
        Deployment& deployment = fleet.deployments.emplace_back(*findNamed(
            project.list<Fleet>()[0].deployments, model["label"].toString().toStdString()));
        deployment.replicas = model["replicas"].toInt();
        deployment.batch = json["initial_batch"].toInt();
        if (const QJsonValue ramp = model["ramp"]; ramp.isObject()) {
            siteOf(project).ramps.push_back({"Ramp", deployment.name, ramp["start_s"].toDouble(),
                                             ramp["end_s"].toDouble(),
                                             ramp["to_replicas"].toDouble() / deployment.replicas});
        }
    }
    project.list<Fleet>().push_back(fleet);
    return {.name = fleet.name,
            .fleet = fleet.name,
            .bus = json["bus"].toString().toStdString(),
            .baseKw = json["base_kw_per_phase"].toDouble(),
            .gpuCapacity = json["gpu_capacity"].toInt()};
}

/// One of the scenarios that were measured with OpenG2G, on its own feeder and profiles.
Project peerScenario(const QJsonValue& json, const QJsonArray& controls) {
    Project project = quietSite(3600);
    project.list<Feeder>() =
        importFile(dataFile("feeders/" + json["feeder"].toString().toStdString()))
            ->project.list<Feeder>();
    Site& site = siteOf(project);
    site.feeder = project.list<Feeder>()[0].name;
    site.wholeServers = true;
    site.noise = Site().noise;
    site.amplitudeSpread = Site().amplitudeSpread;
    site.latencySigma = Site().latencySigma;
    site.sourcePerUnit = json["source_pu"].toDouble();
    site.taps = tapsOf(json["taps"]);
    site.excludedBuses = json["excluded_buses"].toVariant().toStringList().join(',').toStdString();
    site.tuning.step = json["ofo"]["step"].toDouble();
    site.tuning.voltageStep = json["ofo"]["voltage_dual_step"].toDouble();
    site.tuning.probeKw = json["ofo"]["probe_kw"].toDouble();
    site.controller = controls.contains("ofo") ? Controller::Ofo : Controller::None;
    site.levers.shiftsLoad = controls.contains("shift");
    for (const QJsonValue change : json["tap_changes"].toArray()) {
        site.tapChanges.push_back({"Taps", change["time_s"].toDouble(), tapsOf(change["taps"])});
    }
    for (const QJsonValue neighbour : json["neighbours"].toArray()) {
        site.neighbours.push_back(neighbourOf(neighbour));
    }
    for (const QJsonValue centre : json["sites"].toArray()) {
        site.dataCentres.push_back(addCentre(project, centre));
    }
    const DataCentre own = site.dataCentres.front();
    site.dataCentres.erase(site.dataCentres.begin());
    std::tie(site.fleet, site.bus, site.baseKw, site.gpuCapacity) =
        std::tie(own.fleet, own.bus, own.baseKw, own.gpuCapacity);
    const bool hasBatteries = controls.contains("qv") || controls.contains("pv");
    for (const QJsonValue battery : hasBatteries ? json["batteries"].toArray() : QJsonArray()) {
        site.batteries.push_back(
            {.bus = battery["bus"].toString().toStdString(),
             .mode = controls.contains("qv") ? BatteryMode::ReactiveDroop : BatteryMode::RealDroop,
             .kw = battery["kw"].toDouble(),
             .kwh = battery["kwh"].toDouble(),
             .kva = battery["kva"].toDouble(),
             .efficiency = 1});
    }
    return project;
}

Outcome outcomeOf(const Project& project, Controller controller) {
    const Scenario scenario = scenarioOf(project, 0);
    Outcome outcome;
    summarise(scenario, trialsOf(scenario, {controller, firstTrials(8)}), {}, outcome);
    return outcome;
}

/// Time must be within 10% or 10 s, and the excursion within 15% or 0.01 pu·s.
bool agrees(const Outcome& outcome, double seconds, double excursion) {
    const double ownSeconds = outcome.spread("violation_time_s").value;
    const double ownExcursion = outcome.spread("violation_pu_s").value;
    qInfo() << ownSeconds << "s for" << seconds << "and" << ownExcursion << "pu·s for" << excursion;
    return outcome.diverged == 0 &&
           std::abs(ownSeconds - seconds) <= std::max(10.0, 0.1 * seconds) &&
           std::abs(ownExcursion - excursion) <= std::max(0.01, 0.15 * excursion);
}

} // namespace

class PlanningTest : public QObject {
    Q_OBJECT

private slots:
    static void serversAndCoolingGrowWithTheGpus() {
        Project project = steppingSite(10);
        siteOf(project).facility = {true, {}, 1.5};
        const double whole = 1.5 * (gpuKw + 4800 * 0.575);
        VERIFY_NEAR(trialOf(project).metrics[Kilojoules], 10 * (1500 + 0.75 * whole), 1e-5);
        VERIFY_NEAR(budgetOf(scenarioOf(project, 0), 0).total(), 1e3 * (1500 + whole), 1e-9);
        // The training job's servers draw only while it runs.
        project = withoutReplicas(project);
        siteOf(project).facility.serverWatts = 100;
        siteOf(project).training = {.gpus = 1000, .start = 2, .end = 3.9, .peakWatts = 0};
        VERIFY_NEAR(trialOf(project).metrics[Kilojoules], 10 * 1500 + 2 * 1.5 * 100, 1e-5);
    }

    static void aFleetsCapStaysOnItsGpusInAFacility() {
        Project project = steppingSite(10);
        siteOf(project).facility.isCounted = true;
        project.caps = {{.name = "Caps", .power = 2.4e6}};
        project.list<Fleet>()[0].caps = "Caps";
        QCOMPARE(trialOf(project).metrics[TicksOverCap], 50);
    }

    static void hostingUnderAFleetsFacilityCapDoesNotDependOnItsPresentSize() {
        Project project = steppingSite(10);
        siteOf(project).ramps.clear();
        siteOf(project).hosting = {true, 0, 2};
        project.list<Fleet>()[0].caps = "Caps";
        for (const double cap : {3e6, 12e6}) {
            project.caps = {{.name = "Caps", .power = cap, .facility = {.isCounted = true}}};
            VERIFY_NEAR(studyOf(project).capacities.at(0).gpus,
                        cap / 1.54 / (575 + 1e3 * gpuKw / 4800), 0.02);
        }
    }

    static void theBillBuysBackWhatABatteryGave() {
        Project project = steppingSite(60);
        Site& site = siteOf(project);
        site.contract.price = 0.1;
        const auto energy = [&] {
            return jsonOf(studyOf(project))["monthly_bill"]["energy"]["median"].toDouble();
        };
        const double without = energy();
        site.batteries = {
            {.mode = BatteryMode::PeakShaving, .kw = 500, .kwh = 1000, .thresholdKw = 1000}};
        VERIFY_NEAR(energy(), without, 1e-4);
    }

    static void onlyNewSitesCountTheFacility() {
        Project project = addItem(exampleProject("five-model-fleet"), kindOf<Site>())->project;
        QVERIFY(importString(projectText(project))->project.list<Site>()[0].facility.isCounted);
        QVERIFY(
            !importFile(fixture("version-1.loadline"))->project.list<Site>()[0].facility.isCounted);
        Site& site = siteOf(project);
        site.feeder.clear();
        site.powerCap = 2e6;
        site.seconds = 5;
        site.trials = 1;
        site.hosting = {true, 0.05, 8};
        const Capacity capacity = studyOf(project).capacities.at(0);
        QVERIFY2(capacity.gpus > 1000 && capacity.gpus < 1300,
                 qPrintable(QString::number(capacity.gpus)));
        QCOMPARE(capacity.binding, Binding::Cap);
    }

    static void loadingsAndVoltagesAreThoseOfTheFullPowerFlow() {
        std::mt19937 random(5);
        const auto between = [&](int low, int high) {
            return std::uniform_int_distribution(low, high)(random);
        };
        for (int round = 0; round < 12; ++round) {
            Project project = withoutReplicas(quietSite(1));
            useFeeder(project, builtInScript() +
                                   "line.to671.normamps=" + std::to_string(between(400, 1500)));
            Site& site = siteOf(project);
            site.ratings = RatingUse::Limit;
            site.baseKw = between(100, 1000);
            site.wiring = round % 2 == 0 ? Wiring::Wye : Wiring::Delta;
            site.dataCentres = {{.fleet = site.fleet,
                                 .bus = round % 3 == 0 ? "634" : "632",
                                 .wiring = round % 4 < 2 ? Wiring::Wye : Wiring::Delta,
                                 .baseKw = 1.0 * between(0, 200)}};
            // A tap that has moved is no part of the kernel's matrix.
            site.tapChanges = {{"Taps", 0, "reg1a=9, reg1c=10"}};
            const PowerFlow flow = exactFlow(project, site.tapChanges[0].taps);
            std::vector<Loading> loadings = loadingsOf(flow);
            std::erase_if(loadings, [&](const Loading& one) {
                return !one.isRatingStated || (one.name == "service" && round % 3 != 0);
            });
            const Loading worst = std::ranges::max(loadings, {}, &Loading::share);
            const TrialResult trial = trialOf(project);
            VERIFY_NEAR(trial.metrics[HighestLoading], worst.share, 1e-3);
            VERIFY_HAS(
                elementName(flow.network, static_cast<int>(trial.metrics[MostLoaded])).c_str(),
                worst.name.c_str());
            double lowest = 2;
            for (const int node : watchedNodes(scenarioOf(project, 0), flow.circuit.nodes)) {
                lowest = std::min(lowest, flow.perUnit(node));
            }
            VERIFY_NEAR(trial.metrics[LowestVoltage], lowest, 3e-5);
        }
    }

    static void aTransformerLimitsHostingAndIsNamed() {
        Project project = quietSite(5);
        Site& site = siteOf(project);
        site.bus = "634";
        site.baseKw = 0;
        site.lowestVoltage = 0.9;
        site.highestVoltage = 1.2;
        site.controller = Controller::None;
        site.hosting = {true, 0, 2, "634"};
        QCOMPARE(studyOf(project).capacities.at(0).binding, Binding::Voltage);
        site.ratings = RatingUse::Limit;
        const SiteAnswer study = studyOf(project);
        // Its 550 kVA already carry about 95 kVA on the fullest phase.
        const double kw = study.capacities.at(0).gpus * gpuKw / 4800;
        QVERIFY2(kw > 230 && kw < 310, qPrintable(QString::number(kw)));
        QCOMPARE(sectionOf(study, hostingKey).tables.at(0).rows.at(0).cells.at(4).text.render(),
                 "transformer.service");
        QCOMPARE(jsonOf(study)["hosting"][0]["limited_by"], "rating");
        VERIFY_HAS(sheetText(siteSheet(study)).c_str(), "overloaded in 100% of trials");
    }

    static void aControllerHoldsARatingOnlyIfAsked() {
        Project project = quietSite(300);
        siteOf(project).lowestVoltage = 0.8;
        siteOf(project).baseKw = 250;
        siteOf(project).ratings = RatingUse::Limit;
        siteOf(project).levers.lowestPowerLimit = 0.4;
        QCOMPARE(trialOf(project, Controller::Ofo).metrics[TicksOverloaded], 3000);
        siteOf(project).ratings = RatingUse::Held;
        QCOMPARE_LT(trialOf(project, Controller::Ofo).metrics[TicksOverloaded], 150);
    }

    static void aSiteOnAnUngroundedFeederIsADelta() {
        Project project = quietSite(2);
        useFeeder(project,
                  "new circuit.c basekv=69\n"
                  "new transformer.t buses=[sourcebus a] conns=[delta delta] kvs=[69 12.47] "
                  "kva=20000\n"
                  "new line.l bus1=a bus2=671 length=2\n");
        siteOf(project).taps.clear();
        const TrialResult automatic = trialOf(project);
        QVERIFY(automatic.converged() && automatic.metrics[HighestVoltage] < 1.01);
        siteOf(project).wiring = Wiring::Delta;
        QVERIFY(trialOf(project) == automatic);
        siteOf(project).wiring = Wiring::Wye;
        QVERIFY(trialOf(project) != automatic);
        const UnloadedFeeder grounded(*builtInFeeder().network);
        for (const char* bus : {"sourcebus", "650", "634", "680"}) {
            QVERIFY2(grounded.isGrounded(bus), bus);
        }
    }

    static void aBusThatLacksAPhaseIsRefusedByName() {
        Project project = quietSite(2);
        siteOf(project).bus = "611";
        siteOf(project).dataCentres = {{"Annex", siteOf(project).fleet, "645"}};
        siteOf(project).batteries = {{"Store", "684"}};
        const QString problems = described(scenarioOf(project, 0).problems());
        VERIFY_HAS(problems, "“Reference hour” needs three phases, but bus “611” has only C.");
        VERIFY_HAS(problems, "“Annex” needs three phases, but bus “645” has only B, C.");
        VERIFY_HAS(problems, "“Store” needs three phases, but bus “684” has only A, C.");
        QVERIFY(!scenarioOf(project, 0).canRun());
    }

    static void eachDataCentreKeepsItsOwnController() {
        Project project = quietSite(60);
        siteOf(project).feeder.clear();
        siteOf(project).powerCap = 1e6;
        siteOf(project).dataCentres = {{"Annex", siteOf(project).fleet, {}, Controller::None}};
        const auto kwOf = [&](int centre) {
            return trialOf(project, Controller::Rule)
                       .metrics[kernel::Parts::centreMetric(centre, CentreKilojoules)] /
                   60;
        };
        QCOMPARE_LT(kwOf(0), 1500 + 0.8 * gpuKw);
        VERIFY_NEAR(kwOf(1), gpuKw, 1e-5);
        siteOf(project).dataCentres[0].controller.reset();
        VERIFY_NEAR(kwOf(1), kwOf(0) - 1500, 1e-4);
    }

    static void namesFollowIntoTheFleetsOfOtherDataCentres() {
        const Project project =
            applyEdits(exampleProject("two-sites"), {{deploymentId(1, 0), "label", "Small"},
                                                     {{kindOf<Fleet>(), 1}, "name", "Far"}})
                .value();
        QCOMPARE(project.list<Site>()[0].dataCentres[0].fleet, "Far");
        QVERIFY(scenarioOf(project, 0).models.at(3).table.has_value());
        VERIFY_HAS(errorsOf(removeItem(project, {kindOf<Fleet>(), 1})), "used by");
    }

    static void shiftingKeepsEveryReplicaAndEveryCapacity() {
        for (const auto& [share, capacity, moved] :
             {std::tuple{1.0, 400, 170}, {1.0, 9000, 222}, {0.2, 9000, 46}, {1.5, 400, 48}}) {
            Project project = shiftingSite(90);
            siteOf(project).dataCentres[0].gpuCapacity = capacity;
            siteOf(project).ramps = {{"Ramp", {}, 60, 70, share}};
            const TrialResult trial = trialOf(project, Controller::Rule);
            const auto gpusAt = [&](int centre) {
                return trial.metrics[kernel::Parts::centreMetric(centre, CentreGpus)];
            };
            QCOMPARE(gpusAt(0) + gpusAt(1), std::round(460 * share));
            QVERIFY(gpusAt(0) >= 0 && gpusAt(1) <= static_cast<float>(capacity));
            // It does not stall once its largest model has run out.
            QVERIFY2(std::abs(gpusAt(1) - 230 * share - moved) < 8,
                     qPrintable(QString::number(gpusAt(1) - 230 * share)));
            const TrialResult unmoved = trialOf(project);
            QCOMPARE(unmoved.metrics[Shifts], 0);
            VERIFY_NEAR(trial.metrics[Tokens], unmoved.metrics[Tokens], 1e-5);
            VERIFY_NEAR(trial.metrics[Kilojoules], unmoved.metrics[Kilojoules], 1e-5);
        }
    }

    static void aBatteryConservesEnergyAndKeepsItsLimits() {
        std::mt19937 random(18);
        const auto between = [&](double low, double high) {
            return std::uniform_real_distribution(low, high)(random);
        };
        int emptied = 0;
        int filled = 0;
        for (int round = 0; round < 60; ++round) {
            Project project = variedSite(40);
            Site& site = siteOf(project);
            site.powerCap = between(3e6, 5e6);
            site.contract.rampLimit = between(1e5, 1e6);
            for (int i = 0; i <= round % 3; ++i) {
                site.batteries.push_back({.bus = std::array{"", "632", "675"}.at(random() % 3),
                                          .mode = static_cast<BatteryMode>(random() % 4),
                                          .kw = between(10, 600),
                                          .kwh = std::pow(10, between(-1.5, 1)),
                                          .kva = between(10, 600),
                                          .charge = between(0, 1),
                                          .reserve = between(0, 0.5),
                                          .efficiency = between(0.6, 1)});
            }
            const kernel::Parts parts = scenarioOf(project, 0).parts();
            const TrialResult trial = trialOf(project, allControllers.at(round / 3 % 3), round);
            double metered = trial.metrics[kernel::Parts::centreMetric(0, CentreKilojoules)];
            for (int i = 0; i < parts.batteries; ++i) {
                const Battery& battery = site.batteries[i];
                const auto of = [&](kernel::BatteryMetric which) -> double {
                    return trial.metrics[parts.batteryMetric(i, which)];
                };
                const double gained =
                    of(Charged) * battery.efficiency - of(Discharged) / battery.efficiency;
                QCOMPARE_LE(std::abs(of(Stored) - gained), 1e-5 * (of(Charged) + of(Discharged)));
                const double least = battery.chargeAfter(of(LeastStored));
                QCOMPARE_GE(least, std::min(battery.charge, battery.reserve) - 1e-5);
                QCOMPARE_LE(battery.chargeAfter(of(MostStored)), 1 + 1e-5);
                QCOMPARE_LE(of(MostKw), 1.00001 * battery.kw);
                QCOMPARE_LE(std::hypot(of(MostKw), of(MostKvar)), 1.00001 * *battery.kva);
                metered += of(Charged) - of(Discharged);
                emptied += std::abs(least - battery.reserve) < 1e-4 ? 1 : 0;
                filled += battery.chargeAfter(of(MostStored)) > 0.9999 ? 1 : 0;
            }
            VERIFY_NEAR(trial.metrics[Kilojoules], metered, 1e-5);
        }
        QVERIFY(emptied > 10 && filled > 10);
    }

    static void smoothingKeepsARampLimit() {
        Project project = steppingSite(400);
        siteOf(project).contract = {.rampLimit = 200e3, .rampSeconds = 10};
        VERIFY_NEAR(trialOf(project).metrics[LargestRampKw], gpuKw / 2, 1e-5);
        VERIFY_HAS(siteSheet(studyOf(project)).findings.front().text.render().c_str(),
                   "exceeds the ramp limit in 100% of trials: it changes by up to 1.25 MW");
        siteOf(project).batteries = {
            {.mode = BatteryMode::Smoothing, .kw = 1300, .smoothingSeconds = 5}};
        VERIFY_NEAR(trialOf(project).metrics[LargestRampKw], 198, 0.005);
        QCOMPARE(siteSheet(studyOf(project)).findings.front().tone, Tone::Good);
    }

    static void theRampIsTheLargestChangeWithinItsWindow() {
        Project project = steppingSite(200);
        siteOf(project).ramps = {{"Down", {}, 50, 150, 0}};
        siteOf(project).contract.rampSeconds = 41;
        VERIFY_NEAR(trialOf(project).metrics[LargestRampKw], 0.4 * gpuKw, 0.01);
    }

    static void theSmallestBatteryJustCoversThePeak() {
        Project project = steppingSite(200);
        Site& site = siteOf(project);
        site.powerCap = 3.7e6;
        site.toleratedShare = 0;
        site.hosting.trials = 2;
        site.sweeps.battery = true;
        site.batteries = {{.name = "Store", .kw = 100, .efficiency = 0.9}};
        const SiteAnswer study = sweptStudyOf(project);
        project = applyEdits(project, sectionOf(study, batteriesKey).action->edits).value();
        // It starts half full, and covers the first 100 s.
        const double kw = 1500 + gpuKw - 3700;
        const Battery sized = siteOf(project).batteries[0];
        VERIFY_NEAR(sized.kw, 1.03 * kw, 0.03);
        VERIFY_NEAR(sized.kwh, 1.03 * 2 * kw / 0.9 * 100 / 3600, 0.03);
        QCOMPARE(trialOf(project).metrics[TicksOverCap], 0);
        siteOf(project).sweeps.battery = true;
        siteOf(project).powerCap = 5e6;
        QCOMPARE(jsonOf(sweptStudyOf(project))["battery_search"]["verdict"], "not_needed");
        siteOf(project).batteries[0].kw = 1;
        siteOf(project).powerCap = 3e6;
        QCOMPARE(jsonOf(sweptStudyOf(project))["battery_search"]["verdict"], "out_of_reach");
    }

    static void fewReplicasFollowTheirMixtureAndManyItsVariance() {
        Project project = steppingSite(3600);
        siteOf(project).ramps.clear();
        project.list<Fleet>()[0].deployments.resize(1);
        OperatingTable& table = siteOf(project).tables[0];
        // Nine in ten take 10 ms and the rest 82 ms, which gives the table's mean of 17.2 ms.
        table.floorMs.assign(7, 2);
        table.stallShare.assign(7, 0.1);
        table.steadyMs.assign(7, 8);
        table.stallMs.assign(7, 80);
        table.steadySigma.assign(7, 0);
        table.stallSigma.assign(7, 0);
        const auto missed = [&](int replicas, double deadline) {
            project.list<Fleet>()[0].deployments[0].replicas = replicas;
            project.list<Fleet>()[0].deployments[0].deadline = deadline;
            return trialOf(project).metrics[LateSamples] / 36000;
        };
        VERIFY_NEAR(missed(1, 0.080), 0.1, 0.05);
        QCOMPARE(missed(1, 0.083), 0);
        VERIFY_NEAR(missed(2, 0.045), 0.19, 0.04);
        // One replica's deviation is 21.6 ms.
        VERIFY_NEAR(missed(900, 0.0172 + 0.0216 / 30), 0.1587, 0.04);
    }

    static void aPowerLimitSlowsWhatItHoldsBack() {
        Project project = steppingSite(10);
        siteOf(project).ramps.clear();
        project.list<Fleet>()[0].deployments.resize(1);
        const TrialResult free = trialOf(project);
        siteOf(project).levers.powerLimit = 0.5;
        const TrialResult held = trialOf(project);
        VERIFY_NEAR(held.metrics[PeakKw], 1500 + 720 * 0.35, 1e-5);
        VERIFY_NEAR(held.metrics[Tokens] / free.metrics[Tokens], (350.0 - 105) / (667 - 105), 1e-4);
    }

    static void curtailingKeepsATimetableAndIsPriced() {
        Project project = steppingSite(600);
        Site& site = siteOf(project);
        site.ramps.clear();
        site.controller = Controller::Rule;
        site.tuning.ruleGain = 0;
        site.periods = {{"Peak", 200, 400, 3e6}};
        site.contract = {.price = 0.1, .tokenValue = 0.2};
        QCOMPARE(trialOf(project, Controller::Rule).metrics[TicksOverCap], 2000);
        site.levers.lowestPowerLimit = 0.3;
        site.hosting = {true, 0, 2};
        QCOMPARE_LT(trialOf(project, Controller::Rule).metrics[TicksOverCap], 20);
        const SiteAnswer study = sweptStudyOf(project);
        const QJsonValue found = jsonOf(study)["curtailment"];
        // For 200 s the site stays 1% under the cap.
        const double kwh = (1500 + gpuKw - 2970) * 200 / 3600;
        VERIFY_NEAR(found["saved_kwh"].toDouble(), kwh, 0.02);
        VERIFY_NEAR(found["cost"].toDouble(), found["lost_tokens"].toDouble() * 0.2e-6 - 0.1 * kwh,
                    0.01);
        VERIFY_NEAR(found["firm_gpus"].toDouble(), 4800 * 1500 / gpuKw, 0.015);
        VERIFY_NEAR(found["flexible_gpus"].toDouble(), 1500 / (0.3 * 0.7), 0.015);
        VERIFY_HAS(sheetText(siteSheet(study)).c_str(),
                   "on a firm connection of 3.00 MW with no control");
    }

    static void ofoRecoversSoonAfterADeepCut() {
        Project project = steppingSite(900);
        Site& site = siteOf(project);
        site.ramps.clear();
        const double uncut = trialOf(project, Controller::Ofo).metrics[Tokens];
        site.periods = {{"Peak", 300, 400, 2.8e6}};
        QCOMPARE_GT(trialOf(project, Controller::Ofo).metrics[Tokens], 0.7 * uncut);
    }

    static void controlAndStorageMeetATimetableWithinTheRampLimit() {
        Project project = steppingSite(900);
        Site& site = siteOf(project);
        site.ramps.clear();
        site.tuning.ruleGain = 0;
        site.periods = {{"Peak", 300, 500, 3e6}};
        site.contract.rampLimit = 400e3;
        site.levers.lowestPowerLimit = 0.3;
        const TrialResult limited = trialOf(project, Controller::Rule);
        site.batteries = {{.mode = BatteryMode::Smoothing, .kw = 1100}};
        for (const TrialResult& trial : {limited, trialOf(project)}) {
            QCOMPARE(trial.metrics[TicksOverCap], 0);
            QCOMPARE_LT(trial.metrics[LargestRampKw], 400);
            // The battery does not make a new peak as it charges again.
            QCOMPARE_LT(trial.metrics[PeakKw], 1500 + gpuKw + 56);
        }
    }

    static void theBillFollowsThePricesAndTheHighestInterval() {
        Project project = steppingSite(120);
        Site& site = siteOf(project);
        site.periods = {{.name = "Dear", .start = 0, .end = 30, .price = 0.3}};
        VERIFY_HAS(described(scenarioOf(project, 0).problems()), "no price for 1.50 min");
        site.contract = {.price = 0.1, .demandCharge = 15, .demandSeconds = 80};
        const QJsonValue bill = jsonOf(studyOf(project))["monthly_bill"];
        const double high = 1500 + gpuKw;
        const double low = 1500 + gpuKw / 2;
        VERIFY_NEAR(bill["energy"]["median"].toDouble(), 730 * (0.4 * high + 0.2 * low) / 4, 1e-5);
        VERIFY_NEAR(bill["demand"]["median"].toDouble(), 15 * (3 * high + low) / 4, 1e-5);
    }

    static void theSpectrumFindsAWaveInTheTrainingJob() {
        Project project = steppingSite(300);
        std::vector<float> watts;
        watts.reserve(8);
        for (int tick = 0; tick < 8; ++tick) {
            watts.push_back(static_cast<float>(300 + 50 * std::sin(std::numbers::pi * tick / 4)));
        }
        project.list<PowerTrace>() = {
            {"Job", {}, {}, 1, {std::make_shared<const std::vector<float>>(watts)}}};
        siteOf(project).training = {.gpus = 2000, .start = 0, .end = 300, .measured = "Job"};
        siteOf(project).ramps.clear();
        const QJsonValue wave = jsonOf(sweptStudyOf(project))["strongest_wave"];
        VERIFY_NEAR(wave["hz"].toDouble(), 1.25, 1e-9);
        VERIFY_NEAR(wave["amplitude_w"].toDouble(), 100e3, 1e-3);
    }

    static void sitingRanksBusesAndSaysWhichCollapse() {
        Project project = quietSite(5);
        Site& site = siteOf(project);
        site.controller = Controller::None;
        site.baseKw = 700;
        site.sag = Sag::KeepsPower;
        site.sweeps = {.siting = true, .zone = "680, 634, 632", .trials = 2};
        const SiteAnswer study = sweptStudyOf(project);
        const std::vector<Row> rows = sectionOf(study, sitingKey).tables.at(0).rows;
        std::vector<std::string> buses;
        buses.reserve(rows.size());
        for (const Row& row : rows) {
            buses.push_back(row.cells[0].text.render());
        }
        QCOMPARE(joined(buses, " "), "632 671 680 634");
        QCOMPARE(rows.back().cells[1].text.render(), "Does not converge");
        QVERIFY(jsonOf(study)["siting"][3]["tokens_per_s"].isNull());
        project = applyEdits(project, rows.front().action->edits).value();
        QCOMPARE(trialOf(project).metrics[TicksOutside], 10 * rows.front().cells[1].number.value());
    }

    static void narrowedZonesStillFindTheBestPlacement() {
        Project project = withoutReplicas(quietSite(1));
        Site& site = siteOf(project);
        site.controller = Controller::None;
        site.sweeps = {.siting = true, .trials = 1};
        site.dataCentres = {{.name = "B", .fleet = site.fleet, .bus = "675", .baseKw = 400},
                            {.name = "C", .fleet = site.fleet, .bus = "680", .baseKw = 300}};
        const Siting narrowed = *sweptStudyOf(project).sweeps.siting;
        QVERIFY(!narrowed.isExhaustive);
        site.sweeps.zone = site.dataCentres[0].zone = site.dataCentres[1].zone = "632 633 670 692";
        const Siting all = *sweptStudyOf(project).sweeps.siting;
        QVERIFY(all.isExhaustive);
        QCOMPARE(countOf(all.ranking), 4 * 3 * 2 + 1);
        QVERIFY(!all.ranking.front().score.isBetterThan(narrowed.ranking.front().score));
    }

    static void aTuningsRowIsWhatItsButtonGives() {
        Project project = variedSite(120);
        siteOf(project).trials = siteOf(project).sweeps.trials = 3;
        siteOf(project).sweeps.tuning = true;
        const Section section = sectionOf(sweptStudyOf(project), controllersKey);
        const std::vector<Row>& rows = section.tables.at(0).rows;
        QCOMPARE(countOf(rows), 19);
        QCOMPARE_LT(*rows.front().cells[2].number, *rows.back().cells[2].number);
        const SiteAnswer tuned = studyOf(applyEdits(project, rows.front().action->edits).value());
        VERIFY_NEAR(tuned.outcomeOf(Controller::Ofo)->spread("beyond_any_time_s").value,
                    *rows.front().cells[2].number, 1e-6);
        // Batch 512 misses the 405B model's deadline.
        VERIFY_NEAR(*section.tables.at(2).rows.at(2).cells[4].number, 90 * (4.879 - 3.261), 1e-9);
    }

    static void theExamplesMatchOpenG2g() {
        QVERIFY(agrees(outcomeOf(exampleProject("two-sites"), Controller::None), 489.5, 2.388));
        QVERIFY(agrees(outcomeOf(exampleProject("two-sites"), Controller::Ofo), 22.8, 0.005));
        const Project four = exampleProject("four-sites-storage");
        QVERIFY(agrees(outcomeOf(four, Controller::None), 671.7, 0.734));
        QVERIFY(agrees(outcomeOf(four, Controller::Ofo), 331.1, 0.282));
    }

    static void everyScenarioMatchesOpenG2g() {
        NEEDS_DATA();
        const QJsonObject scenarios =
            QJsonDocument::fromJson(
                contentOf(dataFile("sites/site-scenarios.json")).c_str())["scenarios"]
                .toObject();
        QStringList missed;
        int rows = 0;
        for (const QString& name : scenarios.keys()) {
            for (const QJsonValue result : scenarios[name]["results"].toArray()) {
                if (result["repeat"].toBool()) {
                    continue;
                }
                ++rows;
                Project project = peerScenario(scenarios[name], result["controls"].toArray());
                if (!agrees(outcomeOf(project, siteOf(project).controller),
                            result["violation_time_s"].toDouble(),
                            result["violation_pu_s"].toDouble())) {
                    missed << name + " " + result["controls"].toVariant().toStringList().join('+');
                }
            }
        }
        QCOMPARE(rows, 11);
        QCOMPARE(missed, QStringList());
    }
};

QTEST_APPLESS_MAIN(PlanningTest)
#include "tst_planning.moc"
