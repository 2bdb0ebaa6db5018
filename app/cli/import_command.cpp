#include "app/cli/console.h"

#include "engine/catalog/catalog.h"
#include "engine/catalog/formats/hf_config.h"
#include "engine/core/names.h"
#include "engine/project/items.h"
#include "engine/serving/measurements.h"
#include "engine/serving/measurements_sheet.h"
#include "engine/sheet/plain_text.h"
#include "engine/training/items.h"
#include "engine/workbench/import.h"
#include "engine/workbench/project_file.h"
#include "engine/workbench/project_schema.h"

#include <filesystem>

namespace loadline::cli {
namespace {

/// An existing project is added to. Any other file at that path is the user's, and is kept.
Result<Project> startingProject(const Registry& registry, const std::string& path) {
    std::error_code absent;
    if (std::filesystem::file_size(path, absent) == 0 || absent) {
        return Project();
    }
    const Result<JsonView> json = readJsonFile(path);
    if (!json || !isProjectFile(*json)) {
        return failure(errorAt(
            {path}, phrase("The file exists and is not a Loadline project, so it was not changed."),
            phrase("Choose another name.")));
    }
    Problems warnings;
    Result<Project> project = readProject(registry.kinds(), *json, warnings);
    printProblems(warnings);
    return project;
}

Result<Value> setupValue(const std::string& key, const std::string& typed, Project& project) {
    if (key == "gpu") {
        return findGpu(typed, project.gpus).map([](const Gpu& gpu) { return Value(gpu.name); });
    }
    if (key != "model") {
        return parseValue(measurementsSchema().spec(key), typed, Units::Stored);
    }
    Problems warnings;
    const Result<Model> model = resolveModel(typed, {}, project.models, warnings);
    printProblems(warnings);
    if (model && !findNamed(project.models, model->name)) {
        project.models.push_back(*model);
    }
    return model.map([](const Model& found) { return Value(found.name); });
}

/// Returns the results in the imported files that do not record their GPU. The project may have
/// held them before.
std::vector<Measurements> undescribedIn(const std::vector<Imported>& files) {
    std::vector<Measurements> all;
    for (const Imported& file : files) {
        std::ranges::copy_if(file.project.list<Measurements>(), std::back_inserter(all),
                             [](const Measurements& read) { return read.gpu.empty(); });
    }
    return all;
}

/// Gives the options' set-up to the project's copies of `undescribed`.
Result<void> describeSetup(const Options& options, Project& project,
                           const std::vector<Measurements>& undescribed) {
    for (Measurements& measurements : project.list<Measurements>()) {
        if (std::ranges::none_of(undescribed, [&](const Measurements& read) {
                return read.hasResultsOf(measurements);
            })) {
            continue;
        }
        for (const auto& [key, typed] : options.setup) {
            if (typed.empty()) {
                continue;
            }
            Result<Value> value = setupValue(key, typed, project);
            if (!value) {
                if (Place& place = value.error().front().place; place.file.empty()) {
                    place.field = "--" + replaced(key, "_", "-");
                }
                return failure(value.error());
            }
            measurementsSchema().set(measurements, indexOfField(measurementsSchema().specs(), key),
                                     *value);
        }
    }
    return {};
}

/// Names the option for `field`, and any others that are still needed.
Text adviceFor(const Options& options, const Measurements& measurements, const std::string& field) {
    if (!options.setup.contains(field)) {
        return {};
    }
    std::vector<std::string> names{replaced(field, "_", "-")};
    if (field != "gpu" && measurements.gpu.empty()) {
        names.emplace_back("gpu");
    }
    if (field != "num_gpus" && !measurements.settings.gpus) {
        names.emplace_back("num-gpus");
    }
    return phrase("Import it again with --%1.", joined(names, ", --"));
}

void printSummary(const Options& options, const Project& project) {
    Json json = Json::object().add("project", options.output);
    Table table{{}, {{}, {}}};
    for (const Kind* kind : options.registry->kinds()) {
        Json names = Json::array();
        for (const ItemId& item : itemsOf(project, kind)) {
            names.push(nameOf(project, item));
            table.rows.push_back({{{kind->singular}, {nameOf(project, item)}}});
        }
        json.add(kind->key, names);
    }
    printOut(options.json ? json.dump()
                          : terminalSafe(phrase("%1 now holds:", options.output).render()) + "\n" +
                                tableText(table));
}

} // namespace

std::string formatsHelp(const Registry& registry) {
    constexpr std::size_t keyWidth = 16;
    std::string help = "Formats:";
    for (const Importer& importer : importersOf(registry)) {
        std::string key = importer.key;
        key.resize(std::max(keyWidth, key.size() + 1), ' ');
        help.append("\n  ").append(key).append(importer.label.render());
    }
    return help;
}

int importIntoProject(const Options& options) {
    Result<Project> project = startingProject(*options.registry, options.output);
    if (!project) {
        return refuse(options, project.error());
    }
    if (const std::vector<std::string> jobs = namesOf(project->list<TrainingJob>());
        !options.job.empty() && !holds(jobs, options.job)) {
        return refuse(options, {missingItem("--job", options.job, jobs)});
    }
    ColumnMap columns;
    for (const std::string& column : options.columns) {
        const std::size_t sign = column.rfind('=');
        if (sign == std::string::npos) {
            return refuse(options, {fieldError("--column", phrase("“%1” has no key.", column),
                                               phrase("Write HEADING=KEY, as in draw=power_w."))});
        }
        columns[trimmed(column.substr(0, sign))] = trimmed(column.substr(sign + 1));
    }
    Result<Merged> merged =
        importFiles(importersOf(*options.registry), options.inputs, *project,
                    ProgressLine().monitor(), options.job, columns, options.format);
    if (!merged) {
        return refuse(options, merged.error());
    }
    printProblems(merged->warnings);
    project = std::move(merged->project);
    if (const Result<void> described =
            describeSetup(options, *project, undescribedIn(merged->files));
        !described) {
        return refuse(options, described.error());
    }
    for (const ItemId& item : itemsOf(*project, kindOf<Measurements>())) {
        if (const std::optional<Finding> lacking = measurementsProblem(*project, item.index)) {
            printProblems({warningAt(
                {options.output}, lacking->text,
                adviceFor(options, project->list<Measurements>()[item.index], lacking->field))});
        }
    }
    if (const Result<void> saved = saveProject(options.output, *project); !saved) {
        refuse(options, saved.error());
        return failed;
    }
    printSummary(options, *project);
    return answered;
}

int printSchema(const Options& options) {
    printOut(projectSchemaText(*options.registry));
    return answered;
}

} // namespace loadline::cli
