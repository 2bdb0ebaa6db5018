#include "engine/loss/formats/loss_log.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/parallel.h"
#include "engine/io/json_input.h"
#include "engine/io/pasted_text.h"
#include "engine/io/terminal_colours.h"
#include "engine/loss/curves.h"
#include "engine/loss/formats/readers.h"
#include "engine/loss/formats/series_names.h"
#include "engine/project/format_name.h"

#include <atomic>
#include <filesystem>
#include <mutex>
#include <set>

namespace loadline {
namespace {

namespace fs = std::filesystem;

constexpr int deepestFolder = 5;
constexpr std::size_t mostFiles = 100000;
using logs::mostRuns;

fs::path absoluteOf(const std::string& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

/// Names a run after its file, or after its folder if every run's file has that name.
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

bool hasLogName(const fs::path& file) {
    // The Trainer's summaries lie beside its logs.
    return holds(std::array{".log", ".out", ".err", ".txt", ".csv", ".tsv", ".json", ".jsonl"},
                 lowered(file.extension().string())) &&
           !holds(std::array{"all_results.json", "train_results.json", "eval_results.json"},
                  file.filename().string());
}

bool isMlflowMeta(const fs::path& file) {
    return file.filename() == "meta.yaml" && logs::isMlflowRun(file.parent_path());
}

/// One of MLflow's metrics means nothing without its run.
std::optional<fs::path> mlflowRunAbove(const std::string& path) {
    if (std::error_code ignored; !fs::exists(path, ignored)) {
        return std::nullopt;
    }
    for (fs::path above = absoluteOf(path); above.has_relative_path();
         above = above.parent_path()) {
        if (above.filename() == "metrics" && logs::isMlflowRun(above.parent_path())) {
            return above.parent_path();
        }
    }
    return std::nullopt;
}

/// A source is one run's event files, one run of MLflow's, or one other log.
struct LogSource {
    fs::path path;
    std::vector<fs::path> events;
    bool isMlflow = false;
};

/// Returns the split in a folder's name, such as "validation" or "loss_val", and the words before
/// it.
std::pair<logs::Split, std::vector<std::string>> splitOfFolder(const fs::path& folder) {
    std::vector<std::string> words = logs::wordsInName(folder.filename().string());
    const logs::Split split = words.empty() ? logs::Split::None : logs::splitOfWord(words.back());
    words.resize(words.empty() ? 0 : words.size() - 1);
    return {split, words};
}

/// Keras and `add_scalars` write a run's validation losses into a folder beside its training
/// losses.
fs::path runFolderOf(const fs::path& file) {
    fs::path folder = file.parent_path();
    const auto [split, stem] = splitOfFolder(folder);
    if (split == logs::Split::None) {
        return folder;
    }
    int trainings = 0;
    bool hasPartner = false;
    std::error_code error;
    for (fs::directory_iterator entry(folder.parent_path(), error);
         !error && entry != fs::end(entry); entry.increment(error)) {
        if (std::error_code ignored; entry->is_directory(ignored)) {
            const auto [other, otherStem] = splitOfFolder(entry->path());
            const bool isLoss = stem.empty() || holds(otherStem, "loss");
            trainings += other == logs::Split::Train && isLoss ? 1 : 0;
            hasPartner =
                hasPartner || (other != logs::Split::None && other != split && otherStem == stem);
        }
    }
    return hasPartner && trainings == 1 ? folder.parent_path() : folder;
}

/// Each checkpoint repeats the trainer's state so far, so only the latest counts.
void keepLatestStates(std::vector<LogSource>& sources) {
    const auto placeOf = [](const fs::path& file) {
        const std::string folder = file.parent_path().filename();
        return folder.starts_with("checkpoint-")
                   ? std::pair(file.parent_path().parent_path(),
                               parseNumber(folder.substr(11)).value_or(0))
                   : std::pair(file.parent_path(), 1e300);
    };
    std::map<fs::path, double> latest;
    for (const LogSource& source : sources) {
        if (source.path.filename() == "trainer_state.json") {
            const auto [folder, step] = placeOf(source.path);
            latest[folder] = std::max(latest[folder], step);
        }
    }
    std::erase_if(sources, [&](const LogSource& source) {
        const auto [folder, step] = placeOf(source.path);
        return source.path.filename() == "trainer_state.json" && step < latest[folder];
    });
}

std::vector<LogSource> sourcesIn(const std::string& folder) {
    std::vector<LogSource> sources;
    std::set<fs::path> mlflowRuns;
    for (const fs::path& file : filesIn(folder)) {
        if (hasEventName(file)) {
            const fs::path run = runFolderOf(file);
            const auto known =
                std::ranges::find(sources.rbegin(), sources.rend(), run, &LogSource::path);
            (known == sources.rend() ? sources.emplace_back(LogSource{run}) : *known)
                .events.push_back(file);
        } else if (hasLogName(file)) {
            sources.push_back({file});
        } else if (isMlflowMeta(file)) {
            sources.push_back({file.parent_path(), {}, true});
            mlflowRuns.insert(file.parent_path());
        }
    }
    // A run's artifacts may hold its log again.
    std::erase_if(sources, [&mlflowRuns](const LogSource& source) {
        fs::path above = source.path.parent_path();
        while (above.has_relative_path() && !mlflowRuns.contains(above)) {
            above = above.parent_path();
        }
        return mlflowRuns.contains(above);
    });
    keepLatestStates(sources);
    return sources;
}

void setSource(LossSet& set, const fs::path& path) {
    for (LossRun& run : set.runs) {
        static_cast<void>(lossRunSchema().parse(run, "source", path.string()));
    }
}

Result<logs::Runs> readEvents(const LogSource& source, Problems& warnings) {
    logs::LogRows rows;
    std::vector<std::pair<logs::Split, fs::path>> files;
    for (const fs::path& file : source.events) {
        const bool isBelow = file.parent_path() != source.path && file != source.path;
        files.emplace_back(isBelow ? splitOfFolder(file.parent_path()).first : logs::Split::None,
                           file);
    }
    std::ranges::stable_sort(files, {}, &std::pair<logs::Split, fs::path>::first);
    for (const auto& [split, file] : files) {
        const std::string prefix = split == logs::Split::Test ? "test/" : "validation/";
        if (const Result<void> read =
                readEventFile(file, split >= logs::Split::Validation ? prefix : "", rows, warnings);
            !read) {
            return failure(read.error());
        }
    }
    // Keras numbers these by epoch.
    const logs::Column* lead = rows.rows().lead();
    rows.common().run().countsEpochs = lead != nullptr && lead->name == "epoch_loss";
    const fs::path whole = absoluteOf(source.path);
    return std::move(rows).finish((hasEventName(whole) ? whole.parent_path() : whole).filename(),
                                  {source.path}, warnings);
}

Result<LossSet> readSource(const LogSource& source, Problems& warnings) {
    if (source.events.empty() && !source.isMlflow) {
        return readPastedFile(source.path).and_then([&](const TextFile& file) -> Result<LossSet> {
            append(warnings, file.notes);
            return readLossLog(file, warnings).value_or(failure(notALog(file.name)));
        });
    }
    Result<logs::Runs> runs =
        source.isMlflow ? logs::readMlflowRun(source.path, warnings) : readEvents(source, warnings);
    if (!runs || runs->empty()) {
        return runs ? failure(errorAt({source.path}, phrase("The events hold no scalars."),
                                      phrase("Check that it is the run you meant.")))
                    : failure(runs.error());
    }
    LossSet set{.name = runs->front().name, .runs = std::move(*runs)};
    setSource(set, absoluteOf(source.path));
    return set;
}

/// A tracker has many parameters. Only those in which its runs differ are kept as settings.
void keepTellingSettings(const std::vector<LossRun*>& runs) {
    std::map<std::string, std::set<std::string>> values;
    for (const LossRun* run : runs) {
        for (const auto& [key, value] : loss::settingsOf(*run)) {
            values[key].insert(value);
        }
    }
    for (LossRun* run : runs) {
        const std::map<std::string, std::string> own = loss::settingsOf(*run);
        run->settings.clear();
        for (std::string kept; const auto& [key, value] : own) {
            if (values[key].size() > 1) {
                kept.append(kept.empty() ? "" : "; ").append(key).append("=").append(value);
                // A setting that does not fit is left out.
                static_cast<void>(lossRunSchema().parse(*run, "settings", kept));
            }
        }
    }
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

/// A file that is no log gives nothing. One that is over a limit gives its error.
std::pair<LossSet, Problems> readInFolder(const LogSource& source) {
    Problems warnings;
    Result<LossSet> set = LossSet();
    if (!source.events.empty() || source.isMlflow) {
        set = readSource(source, warnings).value_or(LossSet());
    } else if (const Result<TextFile> file = readPastedFile(source.path)) {
        warnings = file->notes;
        set = readLossLog(*file, warnings).value_or(LossSet());
    }
    return set ? std::pair(std::move(*set), warnings) : std::pair(LossSet(), set.error());
}

Result<LossSet> readFolder(const std::string& folder, Problems& warnings, const Monitor& monitor) {
    const std::vector<LogSource> sources = sourcesIn(folder);
    std::vector<std::pair<LossSet, Problems>> parts(sources.size());
    std::atomic<int> done = 0;
    forEachInParallel(countOf(sources), 0, [&](int index, int thread) {
        if (thread == 0 ? monitor.proceed(done, countOf(sources))
                        : !monitor.stop.stop_requested()) {
            parts[index] = readInFolder(sources[index]);
        }
        ++done;
    });
    LossSet all{absoluteOf(folder).has_filename() ? absoluteOf(folder).filename().string()
                                                  : "Logs"};
    std::vector<LossRun*> tracked;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        for (LossRun& run : std::span(parts[i].first.runs)
                                .first(sources[i].isMlflow ? parts[i].first.runs.size() : 0)) {
            tracked.push_back(&run);
        }
    }
    keepTellingSettings(tracked);
    for (auto& [part, problems] : parts) {
        // A folder of logs also holds configs and other tables.
        std::erase_if(part.runs,
                      [&](const LossRun& run) { return sources.size() > 1 && !loss::lossOf(run); });
        if (hasErrors(problems)) {
            return failure(problems);
        }
        append(warnings, part.runs.empty() ? Problems() : problems);
        for (LossRun& run : part.runs) {
            shareSteps(run, all.runs.empty() ? run : all.runs.back());
            all.runs.push_back(std::move(run));
        }
        if (countOf(all.runs) > mostRuns) {
            return failure(logs::tooManyRuns({folder}, phrase("Choose a folder inside it.")));
        }
    }
    makeNamesUnique(all.runs);
    return all.runs.empty() ? failure(notALog(folder)) : Result<LossSet>(std::move(all));
}

std::optional<Result<LossSet>> readPlainLog(const TextFile& file, Problems& warnings) {
    const std::string name = runNameOf(file.name);
    for (const auto read :
         {logs::readJsonLog, logs::readTableLog, logs::readTextLog, logs::readSpacedLog}) {
        Problems own;
        Result<logs::Runs> runs = read == logs::readJsonLog && !looksLikeJson(file)
                                      ? logs::Runs()
                                      : read(file, name, own);
        if (!runs) {
            return failure(runs.error());
        }
        if (countOf(*runs) > mostRuns) {
            return failure(logs::tooManyRuns(
                {file.name}, phrase("Keep the runs that you need, or split the file.")));
        }
        if (!runs->empty()) {
            LossSet set{trimmed(name).empty() ? "Logs" : trimmed(name)};
            makeNamesUnique(set.runs = std::move(*runs));
            std::error_code ignored;
            setSource(set, fs::exists(file.name, ignored) ? absoluteOf(file.name) : fs::path());
            append(warnings, own);
            return set;
        }
    }
    return std::nullopt;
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

std::optional<Result<LossSet>> readLossLog(const TextFile& file, Problems& warnings) {
    // A project has keys that are named like a loss, and often lies beside the logs.
    if (contains(std::string_view(file.text).substr(0, 1000), projectFormatName)) {
        return std::nullopt;
    }
    return hasColours(file.text) ? readPlainLog({file.name, withoutColours(file.text)}, warnings)
                                 : readPlainLog(file, warnings);
}

Result<LossSet> readLossLogs(const std::string& path, Problems& warnings, const Monitor& monitor) {
    std::error_code ignored;
    if (const std::optional<fs::path> run = mlflowRunAbove(path)) {
        return readFolder(*run, warnings, monitor);
    }
    if (fs::is_directory(path, ignored)) {
        return readFolder(path, warnings, monitor);
    }

    return readSource(
        {path, logs::isEventFile(path) ? std::vector<fs::path>{path} : std::vector<fs::path>()},
        warnings);
}

bool isSurelyLossLog(const std::string& path) {
    return logs::isEventFile(path) || mlflowRunAbove(path) ||
           std::ranges::any_of(filesIn(path), [](const fs::path& file) {
               return hasEventName(file) || file.filename() == "trainer_state.json" ||
                      isMlflowMeta(file);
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
    return errorAt({path}, phrase("No training log was found in it."),
                   phrase("Give TensorBoard events, an MLflow folder, a trainer_state.json, JSON "
                          "Lines, a table with a loss column, or what the trainer printed."));
}

Problem noLossIn(const LossRun& run) {
    std::vector<std::string> names = namesOf(run.series);
    names.resize(std::min<std::size_t>(names.size(), 20));
    return errorAt({run.source}, phrase("“%1” has nothing that is named like a loss. It has: %2.",
                                        run.name, joined(names, ", ")));
}

} // namespace loadline
