#include "engine/core/names.h"
#include "engine/ensemble/cpu_device.h"
#include "engine/project/edits.h"
#include "engine/project/items.h"
#include "engine/sheet/plain_text.h"
#include "engine/site/sheets/site_sheets.h"
#include "engine/workbench/project_file.h"
#include "engine/workbench/workbench.h"
#include "tests/support/sites.h"

#include <random>

using namespace loadline;
using namespace loadline::test;

namespace {

const ItemId theSite{kindOf<Site>(), 0};

QString pageOf(const Project& project) {
    return QString::fromStdString(sheetText(workbenchOf(project).sheet(theSite)));
}

struct CountingDevice : ensemble::CpuDevice {
    Result<void> run(const ensemble::Kernel& kernel, const std::vector<ensemble::Request>& requests,
                     const Monitor& monitor, const ensemble::RowSink& sink) override {
        ++runs;
        return CpuDevice::run(kernel, requests, monitor, sink);
    }
    int runs = 0;
};

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    static void theReferenceHourMatchesOpenG2g() {
        const SiteAnswer study = studyOf(exampleProject("reference-hour"));
        const Outcome& free = *study.outcomeOf(Controller::None);
        VERIFY_NEAR(free.spread("violation_time_s").value, 993.8, 0.01);
        VERIFY_NEAR(free.spread("violation_pu_s").value, 31.2751, 0.1);
        VERIFY_NEAR(free.spread("min_voltage_pu").value, 0.9353, 0.002);
        VERIFY_NEAR(free.spread("tokens_per_s").value, 8080e3, 0.01);
        const Outcome& steered = *study.outcomeOf(Controller::Ofo);
        VERIFY_NEAR(steered.spread("violation_time_s").value, 70.0, 20.0 / 70);
        VERIFY_NEAR(steered.spread("violation_pu_s").value, 0.105, 0.045 / 0.105);
        VERIFY_NEAR(steered.spread("deadline_miss_share").value, 0.011, 0.002 / 0.011);
        VERIFY_HAS(sheetText(siteSheet(study)).c_str(),
                   "leaves the band in 100% of trials. OFO cuts the median time");
    }

    static void theTapTimetableMatchesOpenG2g() {
        Project project = exampleProject("reference-hour");
        project.list<Site>()[0].tapChanges = {{"Up", 1500, "reg1a=16, reg1c=17"},
                                              {"Down", 3300, "reg1a=10, reg1c=10"}};
        const TrialResult trial = trialOf(project);
        VERIFY_NEAR(trial.metrics[kernel::TicksOutside] / 10, 999.3, 0.01);
        VERIFY_NEAR(trial.metrics[kernel::ViolationIntegral], 21.6594, 0.1);
        VERIFY_NEAR(trial.metrics[kernel::HighestVoltage], 1.0568, 0.002);
    }

    static void aCapAloneIsHeldByBothControllers() {
        Project project = quietSite(600);
        project.list<Site>()[0].feeder.clear();
        project.list<Site>()[0].powerCap = 3.7e6;
        const SiteAnswer study = studyOf(project);
        QCOMPARE(study.outcomeOf(Controller::None)->spread("over_cap_time_s").value, 600);
        QCOMPARE_LT(study.outcomeOf(Controller::Rule)->spread("over_cap_time_s").value, 60);
        QCOMPARE_LT(study.outcomeOf(Controller::Ofo)->spread("over_cap_time_s").value, 200);
        VERIFY_HAS(pageOf(project), "power goes over the cap in 100% of trials");
        QVERIFY(!pageOf(project).contains("oltage"));
    }

    static void theVerdictBlamesAControllerThatBreaksALimit() {
        Project project = quietSite(600);
        project.list<Site>()[0].feeder.clear();
        project.list<Site>()[0].powerCap = 4.02e6;
        VERIFY_HAS(pageOf(project), "With OFO, power goes over the cap in 100% of trials.");
    }

    static void theHeadlineAndTheProblemsAgreeWithTheErrors() {
        Project project = quietSite(20);
        project.list<Site>()[0].baseKw = 400;
        project.list<Site>()[0].taps.clear();
        project.list<Site>()[0].lowestVoltage = 0.8;
        project.list<Site>()[0].highestVoltage = 1.2;
        QCOMPARE(siteSheet(studyOf(project)).findings.front().tone, Tone::Good);
        QVERIFY(siteProblems(studyOf(project)).empty());
        project.list<Site>()[0].powerCap = 12e3;
        const SiteAnswer study = studyOf(project);
        const std::vector<Finding> findings = siteSheet(study).findings;
        QCOMPARE(findings.front().tone, Tone::Bad);
        QCOMPARE(std::ranges::count(findings, Tone::Bad, &Finding::tone), 2);
        QCOMPARE(countOf(siteProblems(study)), 2);
        // Before its page is opened, too.
        QCOMPARE(siteProblems({scenarioOf(project, 0)}).at(0).tone, Tone::Bad);
    }

    static void theFleetsCapHoldsItsGpusAsWell() {
        Project project = quietSite(20);
        project.list<Site>()[0].feeder.clear();
        project.caps = {{.name = "Caps"}};
        project.list<Fleet>()[0].caps = "Caps";
        const auto secondsOver = [&](double onGpus, std::optional<double> onSite) {
            project.caps[0].power = onGpus;
            project.list<Site>()[0].powerCap = onSite;
            return studyOf(project).outcomeOf(Controller::None)->spread("over_cap_time_s").value;
        };
        // The GPUs draw 2.50 MW, beside a base load of 1.5 MW.
        QCOMPARE(secondsOver(2.6e6, {}), 0);
        QCOMPARE(secondsOver(2.6e6, 3.9e6), 20);
        QCOMPARE(secondsOver(2.4e6, 9e6), 20);
        QCOMPARE(secondsOver(2.4e6, {}), 20);
        QCOMPARE_LT(studyOf(project).outcomeOf(Controller::Rule)->spread("over_cap_time_s").value,
                    20);
    }

    static void gpusNeverPeakAboveTheirPowerLimit() {
        Project project = exampleProject("chat-service");
        project.list<Site>() = {
            {.name = "Site", .fleet = project.list<Fleet>()[0].name, .trials = 64, .seconds = 20}};
        project.list<Site>()[0].noise = 0.3;
        const SiteAnswer study = studyOf(project);
        double limit = 0;
        for (const SiteModel& model : study.scenario.models) {
            limit += model.replicas * model.gpusPerReplica * model.mostWattsPerGpu.value();
        }
        const double peak = study.outcomeOf(Controller::Ofo)->samples.at("peak_power_w").back();
        QVERIFY(peak > 0.9 * limit && peak <= 1.00001 * limit);
    }

    static void twoShortBreachesAddUp() {
        Project project = quietSite(100);
        Site& site = project.list<Site>()[0];
        site.controller = Controller::None;
        site.powerCap = 4.03e6;
        site.tapChanges = {{"Down", 10, "reg1a=0"}, {"Back", 14, "reg1a=14"}};
        site.ramps = {{"Up", {}, 50, 50, 1.02}, {"Down", {}, 54, 54, 1}};
        QCOMPARE(studyOf(project).outcomes[0].spread("beyond_either_time_s").value, 8);
        VERIFY_HAS(pageOf(project), "100% of trials are beyond a limit");
    }

    static void aTraceOfTheWrongSizeIsDoubted() {
        Project project = quietSite(2);
        project.list<PowerTrace>() = importFile(fixture("power.csv"))->project.list<PowerTrace>();
        project.list<PowerTrace>()[0].model = "Llama-3.1-405B";
        VERIFY_HAS(described(scenarioOf(project, 0).problems()), "power_traces[0].num_gpus");
        project.list<PowerTrace>()[0].gpus = 2;
        QCOMPARE(described(scenarioOf(project, 0).problems()), "");
    }

    static void hostingHoldsItsRiskUnderControlToo() {
        Project project = importFile(fixture("fleet.json"))->project;
        project.list<Site>()[0].seconds = 120;
        project.list<Site>()[0].trials = 1;
        project.list<Site>()[0].hosting = {true, 0.05, 20, "634, 675"};
        const std::vector<Capacity> capacities = studyOf(project).capacities;
        QCOMPARE(capacities.size(), 6U);
        for (const Capacity& capacity : capacities) {
            QVERIFY(capacity.gpus > 0 && capacity.risk <= 0.05);
        }
    }

    static void trialsThatCollapseAreCountedAndLeftOut() {
        Project project = quietSite(5);
        Site& site = project.list<Site>()[0];
        site.sag = Sag::KeepsPower;
        site.trials = 64;
        site.baseKw = 3000;
        site.variations.baseLoad = true;
        site.variations.baseSpread = 0.9;
        const SiteAnswer study = studyOf(project);
        const Outcome& some = *study.outcomeOf(Controller::None);
        QVERIFY(some.diverged > 5 && some.diverged < 59);
        QCOMPARE(countOf(some.samples.at("min_voltage_pu")), 64 - some.diverged);
        QCOMPARE_GT(some.samples.at("min_voltage_pu").front(), 0.4);
        VERIFY_HAS(pageOf(project), "Problem: The power flow does not converge");
        site.baseKw = 1e6;
        QVERIFY(siteSheet(studyOf(project)).figures.empty());
        VERIFY_HAS(siteJson(studyOf(project)).dump().c_str(), "\"not_converged\": 64");
    }

    static void hostingFindsTheEdgeOfACap() {
        Project project = quietSite(60);
        project.list<Site>()[0].feeder.clear();
        project.list<Site>()[0].powerCap = 1.5e6 + 3 * 2502240;
        project.list<Site>()[0].hosting = {true, 0, 4};
        const SiteAnswer study = studyOf(project);
        QCOMPARE(study.capacities.size(), 2U);
        VERIFY_NEAR(study.capacities[0].gpus, 3 * 4800 * 0.995, 0.006);
    }

    static void hostingKeepsItsRiskAndItsFixWorks() {
        Project project = quietSite(40);
        Site& site = project.list<Site>()[0];
        site.controller = Controller::None;
        site.baseKw = 700;
        site.trials = 20;
        site.variations.baseLoad = true;
        site.hosting = {true, 0.1, 20, "632, 680"};
        const SiteAnswer study = studyOf(project);
        QCOMPARE(study.capacities.size(), 6U);
        const Capacity& own = study.capacities[0];
        QCOMPARE(own.bus, "671");
        QCOMPARE_LE(own.risk, 0.1);
        QCOMPARE_GT(study.capacities[2].gpus, own.gpus);
        QCOMPARE_LT(study.capacities[4].gpus, own.gpus);
        const std::vector<TrialResult> over =
            trialsOf(study.scenario, {Controller::None, firstTrials(20), 0, {}, 1.02 * own.scale});
        QCOMPARE_GT(std::ranges::count_if(over,
                                          [](const TrialResult& one) {
                                              return one.metrics[kernel::TicksStrained] > 20;
                                          }),
                    2);
        const std::vector<Fix> fixes = siteSheet(study).findings.at(1).fixes;
        QVERIFY(!fixes.empty());
        for (const Fix& fix : fixes) {
            QVERIFY2(!pageOf(applyEdits(project, fix.edits).value()).contains("Problem:"),
                     fix.label.render().c_str());
        }
    }

    static void namesAndHostingSettingsRunNoTrialAgain() {
        CountingDevice device;
        Cache cache;
        Project project = variedSite(5);
        project.list<Site>()[0].trials = 4;
        project.list<Site>()[0].ramps[0].model = project.list<Fleet>()[0].deployments[0].name;
        const auto show = [&] {
            return sheetText(siteSheet(simulate(scenarioOf(project, 0), device, cache).value()));
        };
        show();
        project = applyEdits(project, {{deploymentId(0, 0), "label", "Small"},
                                       {{kindOf<Fleet>(), 0}, "name", "Mine"},
                                       {theSite, "name", "Renamed"},
                                       {theSite, "controller", "rule"},
                                       {theSite, "hosting_risk", 0.2},
                                       {theSite, "tolerated_share", 0.2}})
                      .value();
        QCOMPARE(show(), sheetText(siteSheet(studyOf(project))));
        QCOMPARE(device.runs, 1);
        project.list<Site>()[0].ramps[0].model = project.list<Fleet>()[0].deployments[1].name;
        QCOMPARE(show(), sheetText(siteSheet(studyOf(project))));
        QCOMPARE(device.runs, 2);
        project.list<Fleet>()[0].deployments[0].replicas += 1;
        show();
        QCOMPARE(device.runs, 3);
    }

    static void aPageSearchesOnlyTheBusesThatItsFindingsNeed() {
        for (const auto& [baseKw, searches] : {std::pair{100, 2}, {700, 6}}) {
            CountingDevice device;
            Cache cache;
            Project project = quietSite(10);
            project.list<Site>()[0].controller = Controller::None;
            project.list<Site>()[0].baseKw = baseKw;
            project.list<Site>()[0].hosting = {true, 0.1, 4, "632, 680"};
            const auto findings = [&](HostingSearch search) {
                const SiteAnswer answer =
                    simulate(scenarioOf(project, 0), device, cache, {}, {.hosting = search})
                        .value();
                return sheetText({.findings = siteSheet(answer).findings});
            };
            const std::string first = findings(HostingSearch::ForFindings);
            QCOMPARE(countOf(recall(scenarioOf(project, 0), cache).capacities), searches);
            QCOMPARE(findings(HostingSearch::AllBuses), first);
            QCOMPARE(cache.runs(), 1 + 6);
            // No search depends on the number of the site's own trials, or on the other buses.
            project.list<Site>()[0].trials += 1;
            project.list<Site>()[0].hosting.buses = "680";
            findings(HostingSearch::AllBuses);
            QCOMPARE(cache.runs(), 2 + 6);
            project.list<Site>()[0].hosting.risk = 0.3;
            findings(HostingSearch::AllBuses);
            QCOMPARE(cache.runs(), 2 + 6 + 4);
        }
    }

    static void aStoppedStudyIsNotRemembered() {
        ensemble::CpuDevice device;
        Cache cache;
        const Scenario scenario = scenarioOf(exampleProject("reference-hour"), 0);
        std::stop_source source;
        int partialTrials = 0;
        const auto stop = [&](const SiteAnswer& partial) {
            partialTrials = partial.trialsDone();
            source.request_stop();
        };
        VERIFY_OK(simulate(scenario, device, cache, {source.get_token()}, {.onPartial = stop}));
        QVERIFY(partialTrials > 0 && partialTrials < scenario.site().trials);
        QCOMPARE(recall(scenario, cache).trialsDone(), 0);
    }

    static void whatCannotRunSaysWhyAndOffersAFix() {
        Project project = quietSite(5);
        project.list<Feeder>() = importFile(fixture("small-feeder.dss"))->project.list<Feeder>();
        project = applyEdits(project, {{theSite, "feeder", "small-feeder"}}).value();
        VERIFY_HAS(pageOf(project), "The feeder has no bus “671”");
        for (const Finding& finding : workbenchOf(project).sheet(theSite).findings) {
            project = finding.fixes.empty() ? project
                                            : applyEdits(project, finding.fixes[0].edits).value();
        }
        QVERIFY(scenarioOf(project, 0).canRun());
    }

    static void namesFollowAndWhatIsUsedStays() {
        Project project =
            applyEdits(exampleProject("reference-hour"), {{deploymentId(0, 0), "label", "Small"},
                                                          {{kindOf<Fleet>(), 0}, "name", "Mine"}})
                .value();
        QCOMPARE(project.list<Site>()[0].tables[0].model, "Small");
        QCOMPARE(project.list<Site>()[0].fleet, "Mine");
        VERIFY_HAS(errorsOf(removeItem(project, {kindOf<Fleet>(), 0})), "used by “Reference hour”");
        project = removeItem(project, deploymentId(0, 0))->project;
        VERIFY_HAS(described(scenarioOf(project, 0).problems()), "serves no “Small”");
    }

    static void everyKindCanBeAddedToAnEmptyProject() {
        for (const Kind* kind : {kindOf<Site>(), kindOf<Ramp>(), kindOf<TapChange>(),
                                 kindOf<Neighbour>(), kindOf<OperatingTable>(), kindOf<Feeder>(),
                                 kindOf<DataCentre>(), kindOf<Battery>(), kindOf<TariffPeriod>()}) {
            const Changed added = addItem({}, kind).value();
            QCOMPARE(added.focus.kind, kind);
            QVERIFY(importString(projectText(added.project))->project == added.project);
            QCOMPARE(workbenchOf(added.project).problems().size(), 0U);
        }
    }

    static void anyValueOfAnyFieldGivesAPage() {
        std::mt19937 random(21);
        Project start = variedSite(3);
        start.list<Site>()[0].trials = start.list<Site>()[0].sweeps.trials = 2;
        start.list<Site>()[0].ratings = RatingUse::Held;
        start.list<Site>()[0].dataCentres = {{"Annex", start.list<Fleet>()[0].name, "650"}};
        start.list<Site>()[0].batteries = {{"Shaver"}, {"Droop", "675", BatteryMode::RealDroop}};
        start.list<Site>()[0].periods = {{"Peak", 1, 2, 4e6}};
        std::vector<ItemId> items = childrenOf(start, theSite);
        items.insert(items.end(), 20, theSite);
        int shown = 0;
        for (int round = 0; round < 300; ++round) {
            const ItemId item = items[random() % items.size()];
            const std::vector<FieldState> fields = fieldsOf(start, item);
            const FieldSpec& spec = fields[random() % fields.size()].spec;
            const bool isCostly = spec.key.ends_with("trials") || spec.key == "duration_s";
            const std::string text =
                spec.choices.empty()
                    ? std::array<std::string, 4>{"", "1", std::to_string(spec.minimum),
                                                 std::to_string(spec.maximum)}
                          .at(random() % (isCostly ? 3 : 4))
                    : spec.choices[random() % spec.choices.size()].key;
            const Result<Project> edited =
                parseValue(spec, text, Units::Stored).and_then([&](const Value& value) {
                    return applyEdits(start, {{item, spec.key, value}});
                });
            if (edited && !edited->list<Site>()[0].hosting.wanted) {
                const QString page = pageOf(*edited);
                QVERIFY2(!page.contains("nan") && !page.contains("inf") && !page.contains(" – "),
                         qPrintable(spec.key.c_str() + ("=" + page)));
                ++shown;
            }
        }
        QVERIFY(shown > 150);
    }
};

QTEST_APPLESS_MAIN(StudyTest)
#include "tst_study.moc"
