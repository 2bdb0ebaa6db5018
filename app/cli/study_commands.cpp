#include "app/cli/console.h"
#include "engine/core/names.h"
#include "engine/io/file_output.h"
#include "engine/project/edits.h"
#include "engine/rl/evidence.h"
#include "engine/rl/sheets/parts.h"
#include "engine/sheet/plain_text.h"
#include "engine/study/filing.h"
#include "engine/study/formats/importers.h"
#include "engine/study/freeze.h"
#include "engine/study/sheets/sheets.h"
#include "engine/study/slurm_export.h"
#include "engine/workbench/exports.h"
#include "engine/workbench/import.h"
#include "engine/workbench/project_file.h"

#include <filesystem>

namespace loadline::cli {
namespace {

int showFit(const Options& options) {
    const Result<Project> project =
        options.project.empty() ? Project() : loadProject(options, options.project);
    if (!project) {
        return refuse(options, project.error());
    }
    const auto predictors = rl::predictorsFor(*project);
    printOut(options.json ? fitJson(*predictors).dump()
                          : sheetText({.title = phrase("RL memory predictors"),
                                       .sections = {predictorSection(*predictors, nullptr)}}));
    return answered;
}

/// The study that the results are of: the one that was asked for, or else the one that they name.
Result<int> studyOfResults(const Options& options, const Project& project, int index) {
    bool isSettled = !options.study.empty();
    for (const std::string& path : options.inputs) {
        const Result<Imported> file = importFile(importersOf(*options.registry), path);
        if (!file) {
            return failure(file.error());
        }
        if (!readsStudyResults(file->format)) {
            return failure(errorAt({path}, phrase("This file holds no results of a study."),
                                   phrase("Give a ledger, sacct's output, or a table of runs or "
                                          "allocations.")));
        }
        const std::string& wanted = project.list<Study>()[index].name;
        const std::optional<int> named =
            study::studyNamedBy(project, file->project.list<Study>().front().results, wanted);
        if (named && *named != index && isSettled) {
            return failure(errorAt({path},
                                   phrase("These are results of “%1”, not of “%2”.",
                                          project.list<Study>()[*named].name, wanted),
                                   phrase("Name that study with --study, or give other files.")));
        }
        index = named.value_or(index);
        isSettled = isSettled || named;
    }
    return index;
}

/// The project with the command line's results and command, and which study is meant.
Result<Changed> loadStudy(const Options& options) {
    Result<Project> project = loadProject(options, options.input);
    if (!project) {
        return failure(project.error());
    }
    if (project->list<Study>().empty()) {
        return failure(errorAt({options.input}, phrase("There is no study in this file."),
                               phrase("Give a protocol, or a project that has one.")));
    }
    const Result<int> index =
        chooseByName(namesOf(project->list<Study>()), options.study, {options.input, "--study"})
            .and_then([&](int chosen) { return studyOfResults(options, *project, chosen); });
    if (!index) {
        return failure(index.error());
    }
    const ItemId id{kindOf<Study>(), *index};
    if (!options.command.empty()) {
        project = applyEdits(*project, {{id, "command", options.command}});
    }
    return project
        .and_then([&](const Project& read) {
            return importFiles(importersOf(*options.registry), options.inputs, read, {},
                               read.list<Study>()[*index].name);
        })
        .map([&id](const Merged& merged) {
            printProblems(merged.warnings);
            return Changed{merged.project, id};
        });
}

/// The study as the options leave it: frozen, or with its ids pinned.
Result<Study> prepared(const Options& options, const study::Plan& plan,
                       const rl::Observations& runs) {
    Study chosen = plan.study();
    if (!options.slurm.empty()) {
        return readyForExport(plan, runs, options.slurm)
            .and_then([&](const Study& ready) -> Result<Study> {
                if (options.freeze && !ready.freeze) {
                    return failure(errorAt({},
                                           phrase("The runs have begun, so it is too late to "
                                                  "freeze the study."),
                                           phrase("Leave out --freeze.")));
                }
                return ready;
            });
    }
    if (options.freeze && !chosen.freeze) {
        return frozenNow(plan, runs);
    }
    if (options.matrix.empty()) {
        return chosen;
    }
    study::pinPrefix(chosen);
    return checkPlan(plan).map([&chosen] { return chosen; });
}

/// The project that was read may be saved over; no other file that has content.
Result<void> checkOutput(const Options& options) {
    std::error_code absent;
    if (options.output.empty() || std::filesystem::file_size(options.output, absent) == 0 ||
        absent ||
        (std::filesystem::equivalent(options.input, options.output, absent) &&
         readJsonFile(options.output).map(isProjectFile).value_or(false))) {
        return {};
    }
    return failure(errorAt({options.output}, phrase("The file exists, so it was not changed."),
                           phrase("Choose another name.")));
}

/// No export may replace an input, the project that is saved, or a file that is the user's own.
Result<void> checkExports(const Options& options, const study::Plan& plan) {
    std::vector<std::string> inUse = options.inputs;
    inUse.insert(inUse.end(), {options.input, options.output});
    if (Result<void> free = checkIsNoneOf(
            options.matrix,
            {options.slurm.empty() ? "" : options.slurm + "/" + std::string(study::scriptName)});
        !free) {
        return free;
    }
    for (const std::string_view name : {study::scriptName, study::matrixName}) {
        const std::string path = std::filesystem::path(options.slurm) / name;
        if (Result<void> free = options.slurm.empty() ? Result<void>() : checkIsNoneOf(path, inUse);
            !free) {
            return free;
        }
    }
    return options.matrix.empty()
               ? Result<void>()
               : checkExport(options.matrix, matrixCsv(plan), inUse, study::matrixCsvRule);
}

Result<void> writeFiles(const Options& options, const study::Plan& plan) {
    Result<void> done;
    if (!options.slurm.empty()) {
        done = exportSlurm(plan, options.slurm);
    }
    if (done && !options.matrix.empty()) {
        done = writeFileAtomically(options.matrix, matrixCsv(plan));
    }
    return done && !options.output.empty() ? saveProject(options.output, plan.project) : done;
}

} // namespace

int answerRl(const Options& options) {
    if (options.input.empty()) {
        return options.scores
                   ? showFit(options)
                   : refuse(options, {errorAt({{}, "REQUEST"}, phrase("This is missing."),
                                              phrase("Give a request, or --scores."))});
    }
    return answerRequest(options);
}

int answerStudy(const Options& options) {
    Result<Changed> loaded = checkOutput(options).and_then([&] { return loadStudy(options); });
    if (!loaded) {
        return refuse(options, loaded.error());
    }
    Project& project = loaded->project;
    Study& chosen = project.list<Study>()[loaded->focus.index];
    const auto predictors = rl::predictorsFor(project);
    const study::Plan plan =
        study::planStudy(project, loaded->focus.index, {predictors, training::Tuner(project)});
    const Result<Study> ready = prepared(options, plan, predictors->runs());
    if (!ready) {
        Problems problems = ready.error();
        for (Problem& problem : problems) {
            problem.place.file = problem.place.file.empty() ? options.input : problem.place.file;
        }
        return refuse(options, problems);
    }
    if (ready->freeze && !chosen.freeze && options.output.empty()) {
        printProblems({noteAt({options.input}, phrase("The freeze is only in the exported folder."),
                              phrase("Add -o PROJECT to keep it for scoring."))});
    }
    chosen = *ready;
    if (const Result<void> free = checkExports(options, plan); !free) {
        return refuse(options, free.error());
    }
    if (const Result<void> written = writeFiles(options, plan); !written) {
        return giveUp(options, written.error());
    }
    if (options.json) {
        warnOf(studyProblems(plan), {options.input});
    }
    printOut(options.json ? studyAnswerJson(plan).dump() : sheetText(studySheet(plan)));
    return answered;
}

} // namespace loadline::cli
