#include "engine/study/formats/study_results.h"

namespace loadline {
namespace {

using namespace study;

bool isFalse(const std::string& text) {
    return parseValue({.type = FieldType::Flag}, text, Units::Stored).value_or(true) ==
           Value(false);
}

/// RLVRAMBench keeps apart what a run reported and whether that could be trusted.
void heedFlags(const HeadedTable& table, const TableRow& row, RunRecord& run) {
    if (isFalse(table.cell(row, "launched"))) {
        run.state = RunState::NotStarted;
    } else if (isFalse(table.cell(row, "eligible"))) {
        run.state = RunState::Unresolved;
    }
    if (run.reason.empty()) {
        run.reason = table.cell(row, "failure_stage").substr(0, 100);
    }
    if (run.state != RunState::Completed) {
        run.peakMib.reset();
    }
}

Result<Results> readRuns(HeadedTable table, bool isCutShort, Problems& warnings) {
    table.alias("run_id", "experiment_id");
    table.alias("reason", "failure_kind");
    table.alias("peak_mib", "observed_task_peak_mib");
    table.alias("elapsed_seconds", "invocation_elapsed_seconds");
    Results read;
    Problems problems;
    for (const TableRow& row : table.rows()) {
        // The ledger ends each line with the time, so one without it was cut off mid-write.
        if (isCutShort && &row == &table.rows().back() && table.has("time_utc") &&
            table.cell(row, "time_utc").empty()) {
            warnings.push_back(warningAt(
                table.placeOf(row), phrase("The last line is cut short, and was left out."),
                phrase("Copy the ledger again once the study has ended.")));
            break;
        }
        RunRecord& run = read.runs.emplace_back();
        table.read(row, runRecordSchema(), run, problems);
        heedFlags(table, row, run);
        if (run.allocationGpus && run.gpus > *run.allocationGpus) {
            problems.push_back(errorAt(table.placeOf(row, "task_gpu_count"),
                                       phrase("The run has more GPUs than its allocation."),
                                       phrase("Correct one of the two counts.")));
        }
    }
    return problems.empty() ? Result<Results>(read) : failure(problems);
}

Result<Results> readAllocations(const HeadedTable& table) {
    Results read;
    Problems problems;
    for (const TableRow& row : table.rows()) {
        // A spreadsheet's sum would pass for one more allocation, on all the GPUs.
        if (namesTotal(table.cell(row, "pair_id"))) {
            continue;
        }
        AllocationRecord& job = read.allocations.emplace_back();
        table.read(row, allocationRecordSchema(), job, problems);
        if (job.pair.empty()) {
            problems.push_back(errorAt(table.placeOf(row, "pair_id"), phrase("This is missing."),
                                       phrase("Name the pair, or remove the row.")));
        }
    }
    return problems.empty() ? Result<Results>(read) : failure(problems);
}

Result<void> checkHasRows(const HeadedTable& table) {
    return table.checkHasRows(phrase("Import it once a run has begun."));
}

} // namespace

Result<Results> readLedger(const HeadedTable& table, bool isCutShort, Problems& warnings) {
    return checkHasRows(table).and_then([&] { return readRuns(table, isCutShort, warnings); });
}

Result<Results> readAllocationTable(const HeadedTable& table) {
    return checkHasRows(table).and_then([&] { return readAllocations(table); });
}

} // namespace loadline
