#include "app/cli/console.h"

#include "app/cli/devices.h"
#include "engine/core/names.h"
#include "engine/fleet/fleet_sheets.h"
#include "engine/project/edits.h"
#include "engine/sheet/plain_text.h"
#include "engine/workbench/import.h"
#include "engine/workbench/workbench.h"

namespace loadline::cli {
namespace {

Result<int> chooseFleet(const Project& project, const Options& options) {
    if (project.list<Fleet>().empty()) {
        return failure(errorAt({options.input}, phrase("There is no fleet in this file."),
                               phrase("Give an OpenG2G config, or a project that has one.")));
    }
    return chooseByName(namesOf(project.list<Fleet>()), options.fleet, {options.input, "--fleet"});
}

void capPower(Project& project, Fleet& fleet, double watts) {
    if (fleet.caps.empty()) {
        fleet.caps = unusedName("Caps", namesOf(project.caps));
        project.caps.push_back({.name = fleet.caps});
    }
    findNamed(project.caps, fleet.caps)->power = watts;
}

} // namespace

int answerFleet(const Options& options) {
    Result<Project> project = loadProject(options, options.input);
    if (!project) {
        return refuse(options, project.error());
    }
    const Result<int> index = chooseFleet(*project, options);
    if (!index) {
        return refuse(options, index.error());
    }
    if (options.powerCapKw) {
        capPower(*project, project->list<Fleet>()[*index], *options.powerCapKw * 1e3);
    }

    Cache cache;
    const FleetPlanner planner(*project, cache);
    const PlannedFleet planned = plannedFleet(*project, planner, *index);
    if (options.json) {
        warnOf(fleetProblems(planned), {options.input});
    }
    printOut(options.json ? fleetJson(planned).dump() : sheetText(fleetSheet(planned)));
    return answered;
}

int runProject(const Options& options) {
    const Result<Project> project = loadProject(options, options.input);
    if (!project) {
        return refuse(options, project.error());
    }
    const Result<std::unique_ptr<ensemble::Device>> device = openDevice(options);
    if (!device) {
        return giveUp(options, device.error());
    }
    Cache cache;
    const ProgressLine progress;
    Workbench workbench(*project, *options.registry, cache, **device);
    if (options.json) {
        // Sites are simulated for the answer, and only then are their problems known.
        const Json answer = workbench.json(progress.monitor());
        warnOf(workbench.problems({stopToken()}), {options.input});
        printOut(answer.dump());
        warnOfFallback(**device);
        return answered;
    }
    const std::vector<Sheet> sheets = workbench.report(progress.monitor());
    warnOfFallback(**device);
    if (sheets.empty()) {
        printProblems({noteAt({options.input}, phrase("The project is empty."))});
    }
    for (const Sheet& sheet : sheets) {
        printOut(sheetText(sheet) + "\n");
    }
    return answered;
}

} // namespace loadline::cli
