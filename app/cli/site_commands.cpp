#include "app/cli/console.h"
#include "app/cli/devices.h"
#include "engine/core/names.h"
#include "engine/feeder/feeder_sheet.h"
#include "engine/feeder/formats/dss.h"
#include "engine/project/edits.h"
#include "engine/sheet/plain_text.h"
#include "engine/site/sheets/site_sheets.h"

namespace loadline::cli {
namespace {

Result<Feeder> loadFeeder(const std::string& path) {
    Problems warnings;
    Result<Feeder> feeder = (path == "-" ? readInput(path) : readFileOrFeederFolder(path))
                                .and_then([&](const TextFile& file) {
                                    return readDss(file, OtherFiles::Followed, warnings);
                                });
    printProblems(warnings);
    return feeder;
}

Result<int> chooseSite(Project& project, const Options& options) {
    if (project.list<Site>().empty() && !project.list<Fleet>().empty()) {
        project = addItem(project, kindOf<Site>())->project;
        printProblems(
            {noteAt({options.input},
                    phrase("There is no site in this file, so its fleet is put at bus %1 of %2.",
                           project.list<Site>()[0].bus, project.list<Site>()[0].feeder))});
    }
    if (project.list<Site>().empty()) {
        return failure(errorAt({options.input}, phrase("There is no site in this file."),
                               phrase("Give an OpenG2G config, or a project that has one.")));
    }
    return chooseByName(namesOf(project.list<Site>()), options.site, {options.input, "--site"});
}

Result<void> applyOptions(const Options& options, Project& project, Site& site) {
    if (!options.controller.empty()) {
        const Schema<Site>& schema = siteSchema();
        schema.set(site, indexOfField(schema.specs(), "controller"), options.controller);
    }
    site.trials = options.trials.value_or(site.trials);
    site.variations.seed = options.seed.value_or(site.variations.seed);
    site.bus = options.bus.empty() ? site.bus : options.bus;
    site.hosting.wanted = options.hosting;
    if (options.feeder.empty()) {
        return {};
    }
    return loadFeeder(options.feeder).map([&](Feeder feeder) {
        site.feeder = feeder.name = unusedName(feeder.name, namesOf(project.list<Feeder>()));
        project.list<Feeder>().push_back(std::move(feeder));
    });
}

Result<Scenario> loadScenario(const Options& options) {
    Result<Project> project = loadProject(options, options.input);
    const Result<int> index =
        project.and_then([&](const Project&) { return chooseSite(*project, options); });
    if (!index) {
        return failure(index.error());
    }
    if (const Result<void> applied = applyOptions(options, *project, project->list<Site>()[*index]);
        !applied) {
        return failure(applied.error());
    }
    Scenario scenario = scenarioOf(*project, *index);
    if (!scenario.canRun()) {
        return failure(within({options.input}, scenario.problems()));
    }
    return scenario;
}

} // namespace

int solveFeeder(const Options& options) {
    const Result<Feeder> feeder = loadFeeder(options.input);
    if (!feeder) {
        return refuse(options, feeder.error());
    }
    Network network = *feeder->network;
    for (const std::string& tap : options.taps) {
        Result<std::vector<TapSetting>> settings = parseTaps(network, tap);
        if (!settings) {
            settings.error().front().place = {options.input, "--tap"};
            return refuse(options, settings.error());
        }
        if (const Text beyond = beyondRange(*settings); !beyond.empty()) {
            printProblems({warningAt({options.input, "--tap"}, beyond)});
        }
        fixTaps(network, *settings);
    }
    const Result<PowerFlow> flow = solvePowerFlow(network);
    if (!flow) {
        return giveUp(options, within({options.input}, flow.error()));
    }
    const Sheet sheet = feederSheet(*feeder, flow);
    if (options.json) {
        warnOf({sheet.findings.begin() + 1, sheet.findings.end()}, {options.input});
    }
    printOut(options.json ? powerFlowJson(*feeder, flow).dump() : sheetText(sheet));
    return answered;
}

int simulateSite(const Options& options) {
    const Result<Scenario> scenario = loadScenario(options);
    if (!scenario) {
        return refuse(options, scenario.error());
    }
    const Result<SiteAnswer> study =
        openDevice(options).and_then([&](const std::unique_ptr<ensemble::Device>& device) {
            const ProgressLine progress;
            Cache cache;
            Result<SiteAnswer> found = simulate(
                *scenario, *device, cache, progress.monitor(),
                {.compare = options.compare,
                 .record = false,
                 .sweeps = {Sweep::Curtailment, Sweep::Battery, Sweep::Tuning, Sweep::Siting}});
            warnOfFallback(*device);
            return found;
        });
    if (stopToken().stop_requested()) {
        return failed;
    }
    if (!study) {
        return giveUp(options, study.error());
    }
    if (!options.json) {
        printOut(sheetText(siteSheet(*study)) + "\n" +
                 phrase("Simulated on: %1", study->deviceDescription).render() + "\n");
        return answered;
    }
    warnOf(scenario->findings, {options.input});
    if (std::ranges::any_of(study->outcomes,
                            [](const Outcome& outcome) { return outcome.diverged > 0; })) {
        warnOf({siteSheet(*study).findings.front()}, {options.input});
    }
    printOut(siteJson(*study).dump());
    return answered;
}

} // namespace loadline::cli
