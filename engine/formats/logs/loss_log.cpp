#include "engine/formats/logs/loss_log.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/parallel.h"
#include "engine/formats/headed_table.h"
#include "engine/formats/json_input.h"
#include "engine/formats/logs/readers.h"
#include "engine/loss/curves.h"

#include <atomic>
#include <filesystem>
#include <mutex>
#include <set>

namespace loadline {
namespace {

namespace fs = std::filesystem;

constexpr int deepestFolder = 5;
constexpr std::size_t mostFiles = 100000;
constexpr int mostRuns = 10000;

fs::path absoluteOf(const std::string& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

/// After the file, or after its folder if the file has a name that every run's has.
std::string runNameOf(const std::string& file) {
    const fs::path path = absoluteOf(file);
    std::string stem = replaced(replaced(path.stem(), ".trainer_state", ""), ".trainer_log", "");
    constexpr std::array usual{"trainer_state", "trainer_log", "output", "log",
                               "train",         "metrics",     "stdout", "history"};
    const fs::path folder = path.parent_path();
    if (!holds(usual, lowered(stem)) || !folder.has_filename()) {
        return stem;
    }
    return folder.filename().string().starts_with("checkpoint-") ? folder.parent_path().filename()
                                                                 : folder.filename();
}

std::vector<fs::path> filesIn(const std::string& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    fs::recursive_directory_iterator entry(absoluteOf(folder),
                                           fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::end(entry) && files.size() < mostFiles; entry.increment(error)) {
        if (entry.depth() >= deepestFolder || entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (std::error_code ignored; entry->is_regular_file(ignored)) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

bool hasEventName(const fs::path& file) {
    return contains(file.filename().string(), "tfevents");
}

bool hasLogEnding(const fs::path& file) {
    return holds(std::array{".log", ".out", ".txt", ".csv", ".tsv", ".json", ".jsonl"},
                 lowered(file.extension().string()));
}

/// One run's event files, or one other log.
struct Source {
    fs::path path;
    std::vector<fs::path> events;
};

/// Keras writes a run's validation losses into a folder beside its training losses.
fs::path runFolderOf(const fs::path& file) {
    const fs::path folder = file.parent_path();
    std::error_code ignored;
    const bool isSplit = holds(std::array{"train", "validation"}, folder.filename().string()) &&
                         fs::exists(folder.parent_path() / "train", ignored) &&
                         fs::exists(folder.parent_path() / "validation", ignored);
    return isSplit ? folder.parent_path() : folder;
}

/// Each checkpoint repeats the trainer's state so far, so only the latest counts.
void keepLatestStates(std::vector<Source>& sources) {
    const auto placeOf = [](const fs::path& file) {
        const std::string folder = file.parent_path().filename();
        return folder.starts_with("checkpoint-")
                   ? std::pair(file.parent_path().parent_path(),
                               parseNumber(folder.substr(11)).value_or(0))
                   : std::pair(file.parent_path(), 1e300);
    };
    std::map<fs::path, double> latest;
    for (const Source& source : sources) {
        if (source.path.filename() == "trainer_state.json") {
            const auto [folder, step] = placeOf(source.path);
            latest[folder] = std::max(latest[folder], step);
        }
    }
    std::erase_if(sources, [&](const Source& source) {
        const auto [folder, step] = placeOf(source.path);
        return source.path.filename() == "trainer_state.json" && step < latest[folder];
    });
}

std::vector<Source> sourcesIn(const std::string& folder) {
    std::vector<Source> sources;
    for (const fs::path& file : filesIn(folder)) {
        if (hasEventName(file)) {
            const fs::path run = runFolderOf(file);
            const auto known =
                std::ranges::find(sources.rbegin(), sources.rend(), run, &Source::path);
            (known == sources.rend() ? sources.emplace_back(Source{run}) : *known)
                .events.push_back(file);
        } else if (hasLogEnding(file)) {
            sources.push_back({file});
        }
    }
    keepLatestStates(sources);
    return sources;
}

void setSource(LossSet& set, const fs::path& path) {
    for (LossRun& run : set.runs) {
        static_cast<void>(lossRunSchema().parse(run, "source", path.string()));
    }
}

Result<LossSet> readSource(const Source& source, Problems& warnings) {
    if (source.events.empty()) {
        return readTextFile(source.path).and_then([&](const TextFile& file) -> Result<LossSet> {
            append(warnings, file.notes);
            std::optional<LossSet> set = readLossText(file, warnings);
            return set ? Result<LossSet>(std::move(*set)) : failure(notALog(file.name));
        });
    }
    logs::RunBuilder run;
    for (const fs::path& file : source.events) {
        const bool isValidation =
            file.parent_path() != source.path && file.parent_path().filename() == "validation";
        if (const Result<void> read =
                readEventFile(file, isValidation ? "validation/" : "", run, warnings);
            !read) {
            return failure(read.error());
        }
    }
    if (run.empty()) {
        return failure(errorAt({source.path}, phrase("The events hold no scalars."),
                               phrase("Check that it is the run you meant.")));
    }
    const fs::path whole = absoluteOf(source.path);
    const std::string name = (hasEventName(whole) ? whole.parent_path() : whole).filename();
    LossSet set{.runs = {std::move(run).finish(name)}};
    set.name = set.runs.front().name;
    setSource(set, whole);
    return set;
}

/// Runs that were logged at the same steps keep one copy of them.
void shareSteps(LossRun& run, const LossRun& earlier) {
    for (loss::LoggedSeries& series : run.series) {
        if (const auto* twin = findNamed(earlier.series, series.name);
            twin && twin->steps == series.steps) {
            series.steps = twin->steps;
        }
    }
}

Result<LossSet> readFolder(const std::string& folder, Problems& warnings, const Job& job) {
    const std::vector<Source> sources = sourcesIn(folder);
    std::vector<std::pair<LossSet, Problems>> parts(sources.size());
    std::atomic<int> done = 0;
    forEachInParallel(countOf(sources), 0, [&](int index, int thread) {
        if (thread == 0 ? job.proceed(done, countOf(sources)) : !job.stop.stop_requested()) {
            parts[index].first =
                readSource(sources[index], parts[index].second).value_or(LossSet());
        }
        ++done;
    });
    LossSet all{absoluteOf(folder).has_filename() ? absoluteOf(folder).filename().string()
                                                  : "Logs"};
    for (auto& [part, problems] : parts) {
        // A folder of logs also holds configs and other tables.
        std::erase_if(part.runs,
                      [&](const LossRun& run) { return sources.size() > 1 && !loss::lossOf(run); });
        append(warnings, part.runs.empty() ? Problems() : problems);
        for (LossRun& run : part.runs) {
            shareSteps(run, all.runs.empty() ? run : all.runs.back());
            all.runs.push_back(std::move(run));
        }
        if (countOf(all.runs) > mostRuns) {
            return failure(errorAt(
                {folder}, phrase("The list is over the count limit of %1 entries.", mostRuns),
                phrase("Choose a folder inside it.")));
        }
    }
    makeNamesUnique(all.runs);
    return all.runs.empty() ? failure(notALog(folder)) : Result<LossSet>(std::move(all));
}

} // namespace

Problem logs::cutShort(const Place& place) {
    return noteAt(place, phrase("The last record is cut short; all before it were read."));
}

void logs::reportDamage(const Place& place, std::size_t offset, Problems& warnings) {
    constexpr std::size_t mostReports = 10;
    if (warnings.size() < mostReports) {
        warnings.push_back(
            warningAt(place,
                      phrase("The record at byte offset %1 is damaged, and was left out.",
                             std::to_string(offset)),
                      warnings.size() + 1 == mostReports ? phrase("Further damage is not reported.")
                                                         : Text()));
    }
}

std::optional<LossSet> readLossText(const TextFile& file, Problems& warnings) {
    const std::string name = runNameOf(file.name);
    for (const auto read : {logs::readJsonLog, logs::readTableLog, logs::readTextLog}) {
        Problems own;
        logs::Runs runs = read == logs::readJsonLog && !looksLikeJson(file) ? logs::Runs()
                                                                            : read(file, name, own);
        // A name or a step that is out of range leaves nothing to keep.
        std::erase_if(runs, [](const LossRun& run) { return run.series.empty(); });
        if (!runs.empty() && countOf(runs) <= mostRuns) {
            LossSet set{trimmed(name).empty() ? "Logs" : trimmed(name)};
            makeNamesUnique(set.runs = std::move(runs));
            std::error_code ignored;
            setSource(set, fs::exists(file.name, ignored) ? absoluteOf(file.name) : fs::path());
            append(warnings, own);
            return set;
        }
    }
    return std::nullopt;
}

Result<LossSet> readLossLogs(const std::string& path, Problems& warnings, const Job& job) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        return readFolder(path, warnings, job);
    }
    return readSource(
        {path, logs::isEventFile(path) ? std::vector<fs::path>{path} : std::vector<fs::path>()},
        warnings);
}

bool isSurelyLossLog(const std::string& path) {
    return logs::isEventFile(path) || std::ranges::any_of(filesIn(path), [](const fs::path& file) {
               return hasEventName(file) || file.filename() == "trainer_state.json";
           });
}

std::string fingerprintOf(const std::string& path) {
    std::vector<fs::path> files = filesIn(path);
    files.emplace_back(path);
    std::string print;
    for (std::error_code ignored; const fs::path& file : files) {
        print += std::to_string(fs::file_size(file, ignored)) + " " +
                 std::to_string(fs::last_write_time(file, ignored).time_since_epoch().count()) +
                 " ";
    }
    return print;
}

Problem notALog(const std::string& path) {
    return errorAt(
        {path}, phrase("No training log was found in it."),
        phrase("Give TensorBoard events, a trainer_state.json, JSON Lines, a table with a "
               "step column, or a log with a step and a loss on each line."));
}

Problem noLossIn(const LossRun& run) {
    std::vector<std::string> names = namesOf(run.series);
    names.resize(std::min<std::size_t>(names.size(), 20));
    return errorAt({run.source}, phrase("“%1” has nothing that is named like a loss. It has: %2.",
                                        run.name, joined(names, ", ")));
}

std::optional<Result<ScalingLaw>> readScalingPoints(const TextFile& file, Problems& warnings) {
    const auto table = HeadedTable::in(file, {"parameters", "tokens", "loss"});
    if (!table || (*table && (*table)->has("step"))) {
        return std::nullopt;
    }
    return table->and_then([&](const HeadedTable& found) -> Result<ScalingLaw> {
        ScalingLaw law{"Scaling law"};
        Problems problems;
        for (const TableRow& row : found.rows()) {
            if (!holds(std::array{"1", "true", "yes"}, lowered(found.cell(row, "outlier")))) {
                found.read(row, loss::scalingPointSchema(), law.points.emplace_back(), problems);
            }
        }
        if (const int outliers = countOf(found.rows()) - countOf(law.points); outliers > 0) {
            warnings.push_back(noteAt(
                {file.name}, phrase("Rows marked as outliers were left out: %1.", outliers)));
        }
        if (countOf(law.points) > mostRuns) {
            problems = {errorAt(
                {file.name}, phrase("The list is over the count limit of %1 entries.", mostRuns))};
        }
        return problems.empty() ? Result<ScalingLaw>(law) : failure(problems);
    });
}

} // namespace loadline
