#include "engine/rl/formats/rl_tables.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/io/json_fields.h"
#include "engine/io/pasted_text.h"
#include "engine/rl/evidence.h"

#include <filesystem>

namespace loadline {
namespace {

constexpr const char* fractionKey = "vllm_gpu_memory_utilization";

std::vector<std::string> settingColumns() {
    return {fractionKey, "gpu_count"};
}

std::vector<std::string> outcomeColumns() {
    return {"configuration_id", "observed_state"};
}

const Schema<RlRun>& outcomeSchema() {
    static const Schema<RlRun> schema = [] {
        Schema<RlRun> s;
        s.add({}, &RlRun::peakMib, {}) = rlRunSchema().spec("max_completed_run_peak_mib");
        s.add({}, &RlRun::stepSeconds, {}) = rlRunSchema().spec("step_time_s");
        return s;
    }();
    return schema;
}

void readOutcome(const HeadedTable& table, const TableRow& row, RlRun& run, Problems& problems) {
    table.read(row, outcomeSchema(), run, problems);
    const std::string state = table.cell(row, "observed_state");
    if (folded(state) == "unresolved") {
        run.peakMib.reset();
    } else if (Result<void> done = rlRunSchema().parse(run, "observed_state", state); !done) {
        done.error().front().place = table.placeOf(row, "observed_state");
        problems.push_back(done.error().front());
    }
}

std::vector<std::string> knownColumns() {
    std::vector<std::string> keys = rlConfigurationKeys();
    // These columns are in RLVRAMBench's outcomes and run matrix, and in our own matrix.
    std::ranges::copy(
        wordsOf("observed_state max_completed_run_peak_mib step_time_s mean_completed_run_peak_mib "
                "eligible_processes completed_eligible_processes within_margin_processes "
                "above_margin_processes memory_failure_processes recorded_attempts dataset "
                "experiment_id run_group study_stage training_seed custom_reward_function_name "
                "revision_study pair_id period gpu_subset_ordinals per_process_timeout_seconds "
                "array_index run_id gpu_ordinals seed predicted_verdict"),
        std::back_inserter(keys));
    return keys;
}

Problem missingAt(const Place& place) {
    return errorAt(place, phrase("This is missing."),
                   phrase("Enter the run's value, or remove the row."));
}

/// An empty cell would pass for the default, which nobody said that the run had.
void checkBlanks(const HeadedTable& table, Problems& problems, Problems& warnings) {
    const Schema<rl::Settings>& schema = rl::settingsSchema();
    for (int field = 0; field < schema.size(); ++field) {
        const FieldSpec& spec = schema.specs()[field];
        const auto blank = std::ranges::find_if(
            table.rows(), [&](const TableRow& row) { return table.cell(row, spec.key).empty(); });
        if (spec.optional || !table.has(spec.key) || blank == table.rows().end()) {
            continue;
        }
        const Place place = table.placeOf(*blank, spec.key);
        if (spec.key == fractionKey || spec.key == "gpu_count") {
            problems.push_back(missingAt(place));
        } else {
            warnings.push_back(warningAt(place,
                                         phrase("Empty cells in this column are taken as %1.",
                                                editText(spec, schema.get({}, field))),
                                         phrase("Enter the value if a run had another.")));
        }
    }
}

/// A peak or a time says nothing without the batch that it was measured at.
Problems checkBatches(const HeadedTable& table, const std::vector<RlRun>& runs) {
    for (std::size_t i = 0; i < runs.size(); ++i) {
        std::vector<std::string> needed;
        if (runs[i].outcome || runs[i].peakMib) {
            needed.emplace_back("actor_micro_batch");
        }
        if (runs[i].stepSeconds) {
            needed.insert(needed.end(), {"train_batch_size", "rollout_n"});
        }
        Problems problems;
        for (const std::string& key : needed) {
            if (table.cell(table.rows()[i], key).empty()) {
                problems.push_back(missingAt(table.placeOf(table.rows()[i], key)));
            }
        }
        if (!problems.empty()) {
            return problems;
        }
    }
    return {};
}

/// Names what the runs are taken to have had, where the table has no column for it.
void warnOfDefaults(const HeadedTable& table, const std::string& file, Problems& warnings) {
    const Schema<rl::Settings>& schema = rl::settingsSchema();
    std::vector<std::string> defaults;
    const auto lacksGpu = [&table](const TableRow& row) {
        return table.cell(row, "gpu").empty() && table.cell(row, "accelerator").empty();
    };
    if (std::ranges::any_of(table.rows(), lacksGpu)) {
        defaults.push_back("gpu=" + RlRun().gpu);
    }
    for (int field = 0; field < schema.size(); ++field) {
        const FieldSpec& spec = schema.specs()[field];
        const bool isImplied = spec.key == "lora_rank" && table.has("adaptation");
        if (!spec.optional && !table.has(spec.key) && !isImplied &&
            spec.key != "total_training_steps") {
            defaults.push_back(spec.key + "=" + editText(spec, schema.get({}, field)));
        }
    }
    if (!defaults.empty()) {
        warnings.push_back(
            warningAt({file},
                      phrase("Where the table gives no value, runs are taken to have had %1.",
                             joined(defaults, ", ")),
                      phrase("Add a column for any setting that was different.")));
    }
}

void warnOfRejected(const HeadedTable& table, const std::vector<RlRun>& runs, const Project& known,
                    Problems& warnings) {
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (const auto seen = rl::observationOf(known, runs[i]); !seen) {
            const Problem& problem = seen.error().front();
            warnings.push_back(warningAt(
                table.placeOf(table.rows()[i], problem.place.field),
                phrase("“%1” is left out. %2", runs[i].name, problem.message), problem.fix));
        }
    }
}

Result<Project> joinRuns(const HeadedTable& settings, const std::optional<HeadedTable>& outcomes,
                         const std::string& file, const Project& known, Problems& warnings) {
    Result<std::vector<RlRun>> runs = readRlRows(settings, warnings);
    if (!runs) {
        return failure(runs.error());
    }
    Problems problems;
    for (const TableRow& row : outcomes ? outcomes->rows() : std::vector<TableRow>()) {
        if (RlRun* run = findNamed(*runs, outcomes->cell(row, "configuration_id"))) {
            readOutcome(*outcomes, row, *run, problems);
        }
    }
    append(problems, checkBatches(settings, *runs));
    if (!problems.empty()) {
        return failure(problems);
    }
    warnOfDefaults(settings, file, warnings);
    if (std::ranges::none_of(*runs, [](const RlRun& run) { return run.outcome || run.peakMib; })) {
        warnings.push_back(warningAt(
            {file}, phrase("No configuration has an outcome, so none refits the predictors."),
            phrase("Add the columns observed_state and max_completed_run_peak_mib, or keep "
                   "outcomes.csv beside it.")));
    }
    warnOfRejected(settings, *runs, known, warnings);
    for (RlRun& run : *runs) {
        run.gpu = findGpu(run.gpu, known.gpus).value_or(Gpu{run.gpu}).name;
    }
    return projectWith(RlRunSet{.name = "Imported RL runs", .runs = *runs});
}

} // namespace

std::vector<std::string> rlConfigurationKeys() {
    return keysOf(
        rl::settingsSchema().specs(),
        keysOf(rl::tagsSchema().specs(),
               wordsOf("model model_id gpu accelerator gpu_total_gib device_capacity_mib "
                       "margin_limit_mib algorithm adaptation configuration_id case_id study "
                       "model_family model_name workload_name legacy_dataset_id condition "
                       "train_max_samples val_max_samples gpu_monitor_interval_ms "
                       "allocator_trace_enabled allocator_trace_sync save_freq test_freq "
                       "val_before_train resume_mode max_actor_ckpt_to_keep peak_measurement")));
}

Result<std::vector<RlRun>> readRlRows(HeadedTable table, Problems& warnings) {
    constexpr int mostRows = 10000;
    if (const Result<void> filled = table.checkHasRows(phrase("Add a row for each configuration."));
        !filled) {
        return failure(filled.error());
    }
    table.warnOfUnknownColumns(knownColumns(), warnings);
    table.alias("model", "model_id");
    table.alias("gpu", "accelerator");
    table.alias("workload_id", "dataset");
    if (countOf(table.rows()) > mostRows) {
        return failure(errorAt(table.placeOf(table.rows()[mostRows]),
                               phrase("The list is over the count limit of %1 entries.", mostRows),
                               phrase("Split it over several files.")));
    }
    Schema<RlRun> names;
    names.add("configuration_id", &RlRun::name, {});
    names.add("model", &RlRun::model, {}).needed();
    names.add("gpu", &RlRun::gpu, {});
    std::vector<RlRun> runs;
    Problems problems;
    checkBlanks(table, problems, warnings);
    for (const TableRow& row : table.rows()) {
        RlRun run{"Run " + std::to_string(runs.size() + 1)};
        if (contains(lowered(table.cell(row, "adaptation")), "full")) {
            run.settings.loraRank = 0;
        }
        table.read(row, names, run, problems);
        table.read(row, rl::settingsSchema(), run.settings, problems);
        table.read(row, rl::tagsSchema(), run.tags, problems);
        readOutcome(table, row, run, problems);
        runs.push_back(run);
    }
    if (!problems.empty()) {
        return failure(problems);
    }
    return runs;
}

std::optional<HeadedTable> tableBeside(const std::string& file, const std::string& name,
                                       const std::vector<std::string>& columns) {
    const Result<TextFile> text =
        readPastedFile(std::filesystem::path(file).replace_filename(name));
    const auto table = text ? HeadedTable::in(*text, columns) : std::nullopt;
    return table && *table ? std::optional(**table) : std::nullopt;
}

Match recogniseRlRuns(const Source& source) {
    const Match settings = source.matchColumns(settingColumns());
    const bool hasOutcomes = std::ranges::any_of(
        std::array{"observed_state", "max_completed_run_peak_mib", "step_time_s"},
        [&source](const char* key) {
            return source.matchColumns({fractionKey, key}) == Match::Surely;
        });
    if (settings == Match::Surely && hasOutcomes) {
        return Match::Surely;
    }
    return possiblyIf(settings != Match::No ||
                      source.matchColumns({fractionKey, "actor_micro_batch"}) != Match::No ||
                      source.matchColumns(outcomeColumns()) != Match::No);
}

Reading importRlRuns(const Source& source, const ReadContext& context) {
    const std::string& file = source.name();
    if (const auto settings = source.tableWith(settingColumns())) {
        return settings->and_then([&](const HeadedTable& table) {
            return joinRuns(table,
                            table.has("observed_state")
                                ? std::nullopt
                                : tableBeside(file, "outcomes.csv", outcomeColumns()),
                            file, context.known, context.warnings);
        });
    }
    if (source.tableWith({fractionKey, "actor_micro_batch"})) {
        return Result<Project>(failure(
            errorAt({file, "gpu_count"}, phrase("This is missing."), phrase("Add the column."))));
    }
    const auto outcomes = source.tableWith(outcomeColumns());
    if (!outcomes) {
        return std::nullopt;
    }
    return outcomes->and_then([&](const HeadedTable& table) -> Result<Project> {
        if (const auto settings = tableBeside(file, "configurations.csv", settingColumns())) {
            return joinRuns(*settings, table, file, context.known, context.warnings);
        }
        return failure(errorAt({file}, phrase("These outcomes come without their settings."),
                               phrase("Keep configurations.csv beside the file. For a study, "
                                      "import its table of runs instead.")));
    });
}

} // namespace loadline
