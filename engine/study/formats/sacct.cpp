#include "engine/study/formats/sacct.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/clock.h"
#include "engine/io/headed_table.h"

#include <array>

namespace loadline {
namespace {

using study::AllocationRecord;

/// The submit time tells apart jobs of one id. A spreadsheet's spelling of it would part a job from
/// itself, so that is mended or dropped.
std::string timeIn(const std::string& cell) {
    const std::string time = replaced(replaced(cell, "/", "-"), " ", "T");
    return time.size() == 19 && time[4] == '-' ? time : "";
}

Text wantedOptions() {
    return phrase("Run sacct --parsable2 -o JobID,State,Submit,ElapsedRaw,AllocTRES,JobName.");
}

bool startsWithDigit(const std::string& text) {
    return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

/// sacct neither quotes nor escapes, so a bar or a quote in a job's name is just text.
void rejoinName(TableRow& row, std::size_t name, std::size_t columns) {
    while (row.cells.size() > columns) {
        row.cells[name] += "|" + row.cells[name + 1];
        row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(name) + 1);
    }
}

/// Returns nothing unless the header is as sacct writes it: with bars, and without quotes.
std::optional<TextTable> splitAtBars(const TextFile& file, Problems& warnings) {
    TextTable table{file.name};
    const Text fix = phrase("Run sacct again, and copy all of its output.");
    const std::vector<std::string> lines = splitAt(file.text, '\n');
    for (int line = 1; line <= countOf(lines); ++line) {
        TableRow row{line, splitAt(lines[line - 1], '|')};
        if (table.rows.empty()) {
            if (row.cells.size() > 1 && !contains(lines[line - 1], "\"") &&
                findColumn(row, {"jobid", "jobidraw"})) {
                table.rows.push_back(row);
            }
            continue;
        }
        const TableRow& header = table.rows.front();
        const std::size_t columns = header.cells.size();
        rejoinName(row, findColumn(header, {"jobname"}).value_or(columns - 1), columns);
        const bool isShort = row.cells.size() < columns;
        if (isShort && (row.cells.size() > 1 || startsWithDigit(row.cells.front()))) {
            warnings.push_back(warningAt({file.name, {}, line},
                                         phrase("The line is cut short, and was left out."), fix));
        } else if (!isShort) {
            // sacct ends every line, and a number that is cut off still reads as one.
            if (line == countOf(lines) && holds(std::array{"elapsedraw", "elapsed", "alloctres"},
                                                folded(header.cells.back()))) {
                warnings.push_back(warningAt(
                    {file.name, header.cells.back(), line},
                    phrase("The last line has no end, so this value may be cut short."), fix));
            }
            table.rows.push_back(row);
        }
    }
    return table.rows.empty() ? std::nullopt : std::optional(table);
}

/// Whether the first line is a job's id and state, as `--noheader` leaves it.
bool lacksHeader(const std::string& start) {
    constexpr std::array states{
        "completed", "failed",   "timeout",   "cancelled", "cancelled+",    "running",   "pending",
        "suspended", "requeued", "preempted", "node_fail", "out_of_memory", "out_of_me+"};
    const std::string text = trimmed(start);
    const std::string line = text.substr(0, text.find('\n'));
    return startsWithDigit(line) &&
           std::ranges::any_of(wordsOf(replaced(line, "|", " ")), [&](const std::string& word) {
               return holds(states, word) || word.starts_with("cpu=") ||
                      word.starts_with("gres/gpu");
           });
}

/// Typed and untyped entries describe the same GPUs. A site that tracks none says nothing.
std::optional<double> gpusIn(const std::string& resources) {
    std::optional<double> typed;
    for (const std::string& entry : splitAt(lowered(resources), ',')) {
        const std::optional<double> count = parseNumber(entry.substr(entry.find('=') + 1));
        if (entry.starts_with("gres/gpu=")) {
            return count;
        }
        if (entry.starts_with("gres/gpu:") && count) {
            typed = typed.value_or(0) + *count;
        }
    }
    return typed;
}

std::string gpuTypeIn(const std::string& resources) {
    constexpr std::string_view start = "gres/gpu:";
    for (const std::string& entry : splitAt(lowered(resources), ',')) {
        if (entry.starts_with(start)) {
            return entry.substr(start.size(), entry.find('=') - start.size());
        }
    }
    return {};
}

/// Before 20.11, Slurm also listed a job's GPUs as AllocGRES, such as "gpu:a100:2".
std::optional<double> gpusOf(const HeadedTable& table, const TableRow& row) {
    std::string resources = table.cell(row, "AllocTRES");
    for (std::string entry : splitAt(table.cell(row, "AllocGRES"), ',')) {
        if (const std::size_t colon = entry.rfind(':'); colon != std::string::npos) {
            resources +=
                gpusIn(table.cell(row, "AllocTRES")) ? "" : ",gres/" + entry.replace(colon, 1, "=");
        }
    }
    return gpusIn(resources);
}

/// Whether its resources are listed, and hold neither a GPU nor a share of one.
bool listsNoGpu(const HeadedTable& table, const TableRow& row) {
    const std::string resources = lowered(table.cell(row, "AllocTRES"));
    return contains(resources, "cpu=") &&
           std::ranges::none_of(std::array{"gres/gpu", "gres/shard", "gres/mps"},
                                [&](const char* name) { return contains(resources, name); });
}

void readJob(const HeadedTable& table, const TableRow& row, AllocationRecord& job,
             Problems& problems) {
    const auto set = [&](const char* key, const std::string& column, const std::string& text) {
        if (Result<void> done =
                study::allocationRecordSchema().parse(job, key, text, table.decimalMark());
            !done) {
            done.error().front().place = table.placeOf(row, column);
            problems.push_back(done.error().front());
        }
    };
    const std::string state = table.cell(row, "State");
    set("job_id", "JobID", table.cell(row, "JobID"));
    set("submitted", "Submit", timeIn(table.cell(row, "Submit")));
    set("job_name", "JobName", table.cell(row, "JobName"));
    set("scheduler_state", "State", uppered(state.substr(0, state.find_first_of(" +"))));
    if (const std::optional<double> gpus = gpusOf(table, row)) {
        set("allocation_gpu_count", "AllocTRES", plain(*gpus));
    }
    const std::string clock = table.cell(row, "Elapsed");
    if (const std::string raw = table.cell(row, "ElapsedRaw"); !raw.empty()) {
        set("allocation_seconds", "ElapsedRaw", raw == "INVALID" ? "" : raw);
    } else if (const std::optional<double> seconds = secondsInDuration(clock)) {
        set("allocation_seconds", "Elapsed", plain(*seconds));
    } else if (!clock.empty() && clock != "INVALID") {
        problems.push_back(errorAt(table.placeOf(row, "Elapsed"),
                                   phrase("“%1” is not a duration.", clock), wantedOptions()));
    }
}

Result<std::vector<SacctJob>> readJobs(HeadedTable table, const std::string& file,
                                       Problems& warnings) {
    table.alias("JobID", "JobIDRaw");
    if (!table.has("Elapsed") && !table.has("ElapsedRaw")) {
        return failure(
            errorAt({file}, phrase("sacct's output has no elapsed time."), wantedOptions()));
    }
    const bool tracksGpus = std::ranges::any_of(
        table.rows(), [&table](const TableRow& row) { return gpusOf(table, row).has_value(); });
    std::vector<SacctJob> read;
    Problems problems;
    for (const TableRow& row : table.rows()) {
        const std::string id = table.cell(row, "JobID");
        if (id.empty() || contains(id, ".") || contains(id, "[") ||
            lowered(table.cell(row, "State")) == "pending") {
            continue;
        }
        AllocationRecord job;
        readJob(table, row, job, problems);
        if (!job.gpus && tracksGpus && listsNoGpu(table, row)) {
            job.gpus = 0;
        }
        // One that was cancelled in the queue never held a GPU.
        if (job.seconds != 0.0 || !table.cell(row, "AllocTRES").empty()) {
            read.push_back(
                {job, timeIn(table.cell(row, "Start")), gpuTypeIn(table.cell(row, "AllocTRES"))});
        }
    }
    if (!problems.empty()) {
        return failure(problems);
    }
    if (read.empty()) {
        return failure(errorAt({file}, phrase("sacct lists no job that has begun."),
                               phrase("Without -S it lists only today's jobs; give it a date.")));
    }
    if (std::ranges::none_of(read, [](const auto& job) { return job.record.gpus.has_value(); })) {
        warnings.push_back(
            warningAt({file}, phrase("It does not say how many GPUs the jobs had."),
                      phrase("Add the column AllocTRES, or import the ledger too.")));
    }
    return read;
}

std::string startOf(const Source& source) {
    return lowered(source.head(4000));
}

} // namespace

Match recogniseSacct(const Source& source) {
    const std::string start = source.isPlainText() ? startOf(source) : "";
    if (!contains(start, "jobid")) {
        return possiblyIf(lacksHeader(start));
    }
    return possiblyIf(contains(start, "state") || contains(start, "elapsed"));
}

std::optional<Result<std::vector<SacctJob>>> readSacctJobs(const Source& source,
                                                           Problems& warnings) {
    const TextFile& file = *source.text();
    const std::string start = startOf(source);
    if (!contains(start, "jobid")) {
        return Result<std::vector<SacctJob>>(failure(errorAt(
            {file.name, {}, 1},
            phrase("This is sacct's output without its header, so its columns are not known."),
            sentences({wantedOptions(), phrase("Leave out --noheader.")}))));
    }
    // It has other delimiters once a spreadsheet has saved it.
    const std::optional<TextTable> barred = splitAtBars(file, warnings);
    const Result<TextTable> table = barred ? *barred : source.table();
    for (const char* id : {"JobID", "JobIDRaw"}) {
        if (const auto found = table ? HeadedTable::find(*table, {id}) : std::nullopt) {
            return readJobs(*found, file.name, warnings);
        }
    }
    if (!contains(start, "\n-----")) {
        return std::nullopt;
    }
    return Result<std::vector<SacctJob>>(failure(
        errorAt({file.name}, phrase("This is sacct's fixed-width output, which cuts values short."),
                wantedOptions())));
}

std::optional<Result<study::Results>> readSacct(const Source& source, Problems& warnings) {
    const auto jobs = readSacctJobs(source, warnings);
    if (!jobs) {
        return std::nullopt;
    }
    return jobs->map([](const std::vector<SacctJob>& all) {
        study::Results results;
        std::ranges::transform(all, std::back_inserter(results.allocations), &SacctJob::record);
        return results;
    });
}

} // namespace loadline
