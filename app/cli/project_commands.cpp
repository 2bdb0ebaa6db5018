#include "app/cli/console.h"

#include "engine/core/names.h"
#include "engine/fleet/fleet_sheets.h"
#include "engine/formats/import.h"
#include "engine/project/analysis.h"
#include "engine/project/edits.h"
#include "engine/sheet/plain_text.h"

namespace loadline::cli {
namespace {

Result<Project> load(const Options& options) {
    const Result<Imported> imported =
        readInput(options.input).and_then([](const TextFile& file) { return importText(file); });
    if (!imported) {
        return failure(imported.error());
    }
    printProblems(imported->warnings);
    return imported->project;
}

Result<int> chooseFleet(const Project& project, const Options& options) {
    if (project.fleets.empty()) {
        return failure(errorAt({options.input}, phrase("There is no fleet in this file."),
                               phrase("Give an OpenG2G config, or a project that has one.")));
    }
    if (options.fleet.empty()) {
        if (project.fleets.size() > 1) {
            printProblems({noteAt(
                {options.input},
                phrase("The project has %1 fleets; this is the first.", countOf(project.fleets)),
                phrase("Choose another with --fleet."))});
        }
        return 0;
    }
    if (const Fleet* fleet = findNamed(project.fleets, options.fleet)) {
        return static_cast<int>(fleet - project.fleets.data());
    }
    const std::vector<std::string> names = namesOf(project.fleets);
    return failure(
        errorAt({options.input, "--fleet"}, phrase("No fleet is called “%1”.", options.fleet),
                phrase("Use one of: %1.", Text::join({names.begin(), names.end()}, ", "))));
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
    Result<Project> project = load(options);
    if (!project) {
        return refuse(options, project.error());
    }
    const Result<int> index = chooseFleet(*project, options);
    if (!index) {
        return refuse(options, index.error());
    }
    if (options.powerCapKw) {
        capPower(*project, project->fleets[*index], *options.powerCapKw * 1e3);
    }

    const Analysis analysis(*project);
    const PlannedFleet& planned = analysis.fleets()[*index];
    if (options.json) {
        warnOf(fleetProblems(planned), {options.input});
    }
    printOut(options.json ? fleetJson(planned).dump() : sheetText(fleetSheet(planned)));
    return answered;
}

int runProject(const Options& options) {
    const Result<Project> project = load(options);
    if (!project) {
        return refuse(options, project.error());
    }
    const Analysis analysis(*project);
    if (options.json) {
        warnOf(analysis.problems(), {options.input});
        printOut(analysis.json().dump());
        return answered;
    }
    const std::vector<Sheet> sheets = analysis.report();
    if (sheets.empty()) {
        printProblems({noteAt({options.input}, phrase("The project is empty."))});
    }
    for (const Sheet& sheet : sheets) {
        printOut(sheetText(sheet) + "\n");
    }
    return answered;
}

} // namespace loadline::cli
