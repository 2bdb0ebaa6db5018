#include "engine/formats/import.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/formats/aiperf.h"
#include "engine/formats/benchmark_json.h"
#include "engine/formats/dss.h"
#include "engine/formats/hf_config.h"
#include "engine/formats/logs/loss_log.h"
#include "engine/formats/mlenergy.h"
#include "engine/formats/openg2g.h"
#include "engine/formats/power_csv.h"
#include "engine/formats/project_file.h"
#include "engine/formats/protocol.h"
#include "engine/formats/recipe_names.h"
#include "engine/formats/rl_tables.h"
#include "engine/formats/server_output.h"
#include "engine/formats/simbench.h"
#include "engine/formats/study_results.h"
#include "engine/formats/train_request.h"
#include "engine/formats/training_runs.h"
#include "engine/loss/curves.h"
#include "engine/loss/loss_edits.h"
#include "engine/project/edits.h"
#include "engine/study/study_edits.h"

#include <filesystem>
#include <map>

namespace loadline {
namespace {

Result<Project> withMeasurements(const Result<std::vector<Measurements>>& all,
                                 const Project& known) {
    if (!all) {
        return failure(all.error());
    }
    Project project;
    for (Measurements measurements : *all) {
        if (const Result<Model> model = findModel(measurements.model, known.models)) {
            measurements.model = model->name;
        }
        if (const Result<Gpu> gpu = findGpu(measurements.gpu, known.gpus)) {
            measurements.gpu = gpu->name;
        }
        measurements.name = unusedName(measurements.name, namesOf(project.measurements));
        project.measurements.push_back(std::move(measurements));
    }
    return project;
}

Problem unknownContent(const std::string& name) {
    return errorAt({name}, phrase("Loadline does not recognise this file."),
                   phrase("It reads its own projects, OpenG2G fleet configs, Hugging Face "
                          "config.json files, OpenDSS feeders, tables of time and watts, training "
                          "runs, LM-SimBench profiles, RLVRAMBench's protocol and tables, launch "
                          "ledgers, sacct output, training logs, "
                          "recipe names, vLLM start-up logs, and results of ML.ENERGY, vllm bench "
                          "serve, SGLang, GuideLLM and "
                          "AIPerf. A table with other headings needs its columns named."));
}

/// Nothing if it is none of the formats.
std::optional<Result<Project>> readJson(const JsonView& json, const Project& known,
                                        Imported& imported) {
    Problems& warnings = imported.warnings;
    imported.kind = FileKind::Project;
    if (isProjectFile(json)) {
        return readProject(json, warnings);
    }
    imported.kind = FileKind::Protocol;
    if (isProtocol(json)) {
        return readProtocol(json, known, warnings);
    }
    imported.kind = FileKind::TrainingRuns;
    if (isTrainingRunsFile(json)) {
        return importTrainingRuns(json, known, warnings);
    }
    imported.kind = FileKind::Benchmark;
    if (isMlEnergyFile(json)) {
        return withMeasurements(readMlEnergy(json, warnings), known);
    }
    if (isVllmBenchmark(json)) {
        return withMeasurements(readVllmBenchmark(json, warnings), known);
    }
    if (isGuideLlmReport(json)) {
        return withMeasurements(readGuideLlm(json, warnings), known);
    }
    imported.kind = FileKind::FleetConfig;
    if (isOpenG2gConfig(json)) {
        return readOpenG2g(json, known, warnings);
    }
    imported.kind = FileKind::ModelConfig;
    if (isHfConfig(json)) {
        return readHfConfig(json, warnings).map([](const Model& model) {
            return Project{.models = {model}};
        });
    }
    return std::nullopt;
}

/// Nothing if it is none of the formats.
std::optional<Result<Project>> readOtherText(const TextFile& file, const Project& known,
                                             Imported& imported) {
    Problems& warnings = imported.warnings;
    imported.kind = FileKind::Feeder;
    if (isDssScript(file) || lowered(file.name).ends_with(".dss")) {
        return readDss(file, OtherFiles::Followed, warnings).map([](const Feeder& feeder) {
            return Project{.feeders = {feeder}};
        });
    }
    imported.kind = FileKind::StudyResults;
    if (const auto results = readStudyResults(file, warnings)) {
        return results->and_then([&](const study::Results& read) {
            Project project;
            return study::addResults(project, read, {}, {file.name}, warnings)
                .map([&project](const ItemId&) { return project; });
        });
    }
    imported.kind = FileKind::ScalingPoints;
    if (const auto law = readScalingPoints(file, warnings)) {
        return law->map([](const ScalingLaw& read) { return Project{.scalingLaws = {read}}; });
    }
    imported.kind = FileKind::RlRuns;
    if (auto runs = importRlRuns(file, known, warnings)) {
        return runs;
    }
    imported.kind = FileKind::Benchmark;
    if (isAiPerfCsv(file)) {
        return withMeasurements(readAiPerf(file), known);
    }
    imported.kind = FileKind::TrainingRuns;
    if (isSimBenchTable(file)) {
        return readSimBenchTable(file, warnings);
    }
    if (std::optional<Result<Project>> runs = importTrainingTable(file, known, warnings)) {
        return runs;
    }
    imported.kind = FileKind::PowerTrace;
    if (isPowerCsv(file)) {
        return readPowerCsv(file, warnings).map([](const PowerTrace& trace) {
            return Project{.traces = {trace}};
        });
    }
    imported.kind = FileKind::RecipeNames;
    if (const std::optional<RecipeList> list = readRecipeNames(file, warnings)) {
        return Project{.recipeLists = {*list}};
    }
    return std::nullopt;
}

/// Models come before what names them, studies before their results, and a ledger before the jobs
/// that it identifies.
int turnOf(const Result<Imported>& file) {
    if (file && file->kind == FileKind::StudyResults) {
        return file->project.studies.front().results.runs.empty() ? 3 : 2;
    }
    return file && file->kind == FileKind::ModelConfig ? 0 : 1;
}

Result<Changed> join(Project project, Imported& imported, const std::string& path,
                     const std::string& inView) {
    if (imported.kind == FileKind::LossLog) {
        const LossSet set = std::exchange(imported.project.lossSets, {}).front();
        project = mergeInto(std::move(project), std::move(imported.project)).project;
        const int earlierSets = countOf(project.lossSets);
        const ItemId focus = loss::addRuns(project, set, inView);
        if (focus.index >= earlierSets) {
            giveWayToRivals(project, focus);
        }
        return Changed{std::move(project), focus};
    }
    if (imported.kind == FileKind::Project) {
        // Other files are read with this project's GPUs and models in mind.
        spareBuiltIns(project, imported.project);
    }
    if (imported.kind == FileKind::Benchmark) {
        // The project's copy may since have been given its set-up.
        for (Measurements& incoming : imported.project.measurements) {
            const auto twin =
                std::ranges::find_if(project.measurements, [&](const Measurements& held) {
                    return held.hasResultsOf(incoming);
                });
            incoming = twin == project.measurements.end() ? incoming : *twin;
        }
    }
    if (imported.kind != FileKind::StudyResults) {
        return mergeInto(std::move(project), std::move(imported.project));
    }
    const study::Results& results = imported.project.studies.front().results;
    return study::addResults(project, results,
                             study::homeOfPilot(project, results).value_or(inView), {path},
                             imported.warnings)
        .map([&project](const ItemId& focus) { return Changed{std::move(project), focus}; });
}

/// A log without a loss must at least have a curve, or any table would do.
std::optional<Result<Imported>> readAsLog(const TextFile& file, bool needsLoss) {
    Imported log{FileKind::LossLog, {}, file.notes};
    const std::optional<Result<LossSet>> set =
        contains(file.text.substr(0, 1000), projectFormatName) ? std::nullopt
                                                               : readLossLog(file, log.warnings);
    if (set && !*set) {
        return failure(set->error());
    }
    if (!set || std::ranges::none_of((*set)->runs, [needsLoss](const LossRun& run) {
            return loss::lossOf(run) || (!needsLoss && run.series.front().steps.size() > 2);
        })) {
        return std::nullopt;
    }
    log.project.lossSets = {**set};
    return log;
}

/// A trainer's folder has its model's config beside its logs.
Result<Imported> readLogsAt(const std::string& path, const Job& job) {
    Imported log{FileKind::LossLog};
    if (const Result<Imported> config = importFile(std::filesystem::path(path) / "config.json");
        config && config->kind == FileKind::ModelConfig) {
        log.project = config->project;
    }
    return readLossLogs(path, log.warnings, job).map([&log](const LossSet& set) {
        log.project.lossSets = {set};
        return log;
    });
}

Result<Imported> importTable(const std::string& path, const ColumnMap& columns,
                             const Project& known) {
    Result<Imported> imported =
        readTextFile(path)
            .and_then([&](const TextFile& file) { return remapped(file, columns); })
            .and_then([&](const TextFile& file) { return importText(file, known); });
    if (imported && imported->kind == FileKind::LossLog) {
        // To follow the file would bring its own headings back.
        for (LossRun& run : imported->project.lossSets.front().runs) {
            run.source.clear();
        }
    }
    return imported;
}

} // namespace

Text labelOf(FileKind kind) {
    return std::array{phrase("a project"),
                      phrase("a fleet"),
                      phrase("a model"),
                      phrase("a serving benchmark"),
                      phrase("a feeder"),
                      phrase("a power trace"),
                      phrase("measured training runs"),
                      phrase("measured RL runs"),
                      phrase("a study"),
                      phrase("a study's results"),
                      phrase("a training log"),
                      phrase("the runs of a scaling law"),
                      phrase("a choice of recipes")}
        .at(static_cast<std::size_t>(kind));
}

Result<Imported> importText(const TextFile& file, const Project& known) {
    // The other readers would take long to turn down a large log.
    constexpr std::size_t large = 1 << 20;
    if (std::optional<Result<Imported>> log =
            file.text.size() > large && contains(lowered(file.text.substr(0, 20000)), "loss")
                ? readAsLog(file, true)
                : std::nullopt) {
        return std::move(*log);
    }
    Imported imported{FileKind::Benchmark, {}, file.notes};
    std::optional<Result<Project>> project;
    Problems refusal{unknownContent(file.name)};
    if (looksLikeJson(file) || file.name.ends_with(".json") || file.name.ends_with(".loadline")) {
        const Result<JsonView> json = parseJson(file);
        project = json ? readJson(*json, known, imported) : std::nullopt;
        refusal = json ? refusal : json.error();
    }
    // Before the other readers of text, as anything may stand around these lines.
    if (const auto output = project ? std::nullopt : readServerOutput(file, imported.warnings)) {
        imported.kind = FileKind::Benchmark;
        project = withMeasurements(*output, known);
    }
    if (!project && !looksLikeJson(file)) {
        project = readOtherText(file, known, imported);
    }
    if (!project) {
        return readAsLog(file, false).value_or(failure(refusal));
    }
    return std::move(*project).map([&imported](Project&& read) {
        imported.project = std::move(read);
        return std::move(imported);
    });
}

Result<Imported> importFile(const std::string& path, const Project& known, const Job& job) {
    if (isSimBenchFolder(path)) {
        Problems warnings;
        return readSimBenchFolder(path, job, warnings).map([&](const Project& project) {
            return Imported{FileKind::TrainingRuns, project, warnings};
        });
    }
    if (isSurelyLossLog(path)) {
        return readLogsAt(path, job);
    }
    std::error_code ignored;
    const auto read = [&known](const TextFile& file) { return importText(file, known); };
    const std::filesystem::path config = configFileFor(path);
    for (const std::filesystem::path& inner :
         {config, std::filesystem::path(path) / "protocol.json"}) {
        if (inner != path && exists(inner, ignored)) {
            return readTextFile(inner).and_then(read);
        }
    }
    const Result<TextFile> file = readFileOrFeederFolder(path);
    if (!file && std::filesystem::is_directory(path, ignored)) {
        return readLogsAt(path, job).map_error([&file](Problems problems) {
            problems.insert(problems.begin(), file.error().front());
            return problems;
        });
    }
    return file.and_then(read);
}

Result<Merged> importFiles(std::vector<std::string> paths, Project project, const Job& job,
                           const std::string& inView, const ColumnMap& columns) {
    const auto read = [&](const std::string& path, const Project& known) {
        return columns.empty() ? importFile(path, known, job) : importTable(path, columns, known);
    };
    std::map<std::string, int> turns;
    // Logs name nothing else, so one reading of them is enough.
    std::map<std::string, Imported> logs;
    for (const std::string& path : paths.size() > 1 ? paths : std::vector<std::string>()) {
        const Result<Imported> alone = isSimBenchFolder(path) ? Imported() : read(path, {});
        turns[path] = turnOf(alone);
        if (alone && alone->kind == FileKind::LossLog) {
            logs[path] = *alone;
        }
    }
    std::ranges::stable_sort(paths, {}, [&turns](const std::string& path) { return turns[path]; });
    Merged merged{std::move(project)};
    for (const std::string& path : paths) {
        Result<Imported> imported = logs.contains(path) ? logs[path] : read(path, merged.project);
        if (!imported) {
            return failure(imported.error());
        }
        Result<Changed> changed = join(std::move(merged.project), *imported, path, inView);
        if (!changed) {
            return failure(changed.error());
        }
        if (const Problems clashes = checkProject(changed->project); hasErrors(clashes)) {
            return failure(within({path}, clashes));
        }
        merged.project = std::move(changed->project);
        merged.focus = changed->focus;
        merged.kind = imported->kind;
        merged.isOneProject = paths.size() == 1 && imported->kind == FileKind::Project;
        append(merged.warnings, imported->warnings);
    }
    return merged;
}

std::vector<Example> examples() {
    return {{"five-model-fleet", phrase("Five models on 4,800 H100s"),
             phrase("OpenG2G's fleet, with measured curves. Which batch size suits each model?")},
            {"chat-service", phrase("A chat service under a power cap"),
             phrase("Two models, a demand to meet and 30 kW to do it with. How many replicas, at "
                    "what cost?")},
            {"reference-hour", phrase("An hour on a 13-node feeder"),
             phrase("The same 4,800 H100s, while a training job comes and goes. Does the voltage "
                    "hold, and what does holding it cost?")},
            {"lora-8b", phrase("LoRA on an 8B model"),
             phrase("One A100, two or four? What fits, how long it takes, and what it costs.")},
            {"qwen3-30b-a3b", phrase("Pre-training Qwen3-30B-A3B"),
             phrase("A mixture of experts on 16 H100s. Which of its layouts is the fastest?")},
            {"grpo-study", phrase("GRPO on two or four GPUs"),
             phrase("RLVRAMBench's study of a 7B model on 40 GB A100s. Which phase overflows, and "
                    "what did 36 runs cost?")},
            {"loss-curves", phrase("Which schedule gets there first?"),
             phrase("Loss curves of a 400M model. Which run reaches a loss soonest, and where will "
                    "the unfinished one end?")}};
}

Project exampleProject(const std::string& key) {
    Problems warnings;
    return readProject(resourceJson("examples/" + key + ".loadline"), warnings).value();
}

} // namespace loadline
