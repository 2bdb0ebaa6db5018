#include "engine/training/formats/simbench.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/parallel.h"
#include "engine/training/formats/simbench_tables.h"

#include <filesystem>
#include <mutex>

namespace loadline {
namespace {

namespace fs = std::filesystem;
using namespace simbench;

constexpr std::array summaryNames{"step_time_summary.csv", "peak_memory.csv",
                                  "step_trace_time_summary.csv",
                                  "operator_latency_by_category.csv"};
constexpr std::array rankTableNames{"matrix_operator_latency.csv", "comm_time.csv"};

bool isThere(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

std::vector<fs::path> foldersIn(const fs::path& parent) {
    std::vector<fs::path> folders;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(parent, ignored)) {
        if (entry.is_directory(ignored)) {
            folders.push_back(entry.path());
        }
    }
    std::ranges::sort(folders);
    return folders;
}

bool isModelFolder(const fs::path& folder) {
    return std::ranges::any_of(summaryNames,
                               [&](const char* name) { return isThere(folder / name); });
}

std::vector<fs::path> modelFoldersAt(const fs::path& path) {
    std::vector<fs::path> folders = isModelFolder(path) ? std::vector{path} : foldersIn(path);
    std::erase_if(folders, [](const fs::path& folder) { return !isModelFolder(folder); });
    return folders;
}

Result<TextTable> tableAt(const fs::path& path) {
    return readTextFile(path.string()).and_then(parseTable);
}

/// Returns the catalogue's model that "qwen25_0point5" or "gemma2_9b" stands for, if any.
std::string modelSpelled(const std::string& stem) {
    const std::string wanted = folded(replaced(stem, "point", ""));
    const auto found = std::ranges::find_if(builtInModels(), [&wanted](const Model& model) {
        const std::string name = folded(model.shortName());
        return name.starts_with(wanted) &&
               (!wanted.empty() && holds(std::array{"", "b", "it", "instruct", "instructv03"},
                                         name.substr(wanted.size())));
    });
    return found == builtInModels().end() ? "" : found->name;
}

/// The tables hold neither the model nor the batch: the folder's name gives the first and the
/// length.
RunSet setOf(const fs::path& folder, const Runs& runs, Problems& warnings) {
    std::error_code ignored;
    const std::string name = trimmed(
        fs::weakly_canonical(fs::absolute(folder / ".", ignored), ignored).filename().string());
    RunSet set{.name = name.empty() ? "Profiles" : name,
               .gpu = "Ascend 910B",
               .source = "LM-SimBench (CC BY 4.0)",
               .method = {.framework = training::Framework::MindSpeed,
                          .options = {.gradientOverlap = true, .cpAllToAll = true}}};
    std::string stem;
    int length = 0;
    for (const std::string& part : wordsOf(replaced(lowered(name), "_", " "))) {
        const double thousands =
            part.ends_with('k') ? parseNumber(part.substr(0, part.size() - 1)).value_or(0) : 0;
        length = thousands >= 1 && thousands <= 16384 ? static_cast<int>(1024 * thousands) : length;
        stem += length == 0 ? part : "";
    }
    set.model = modelSpelled(stem);
    for (const auto& [configuration, run] : runs) {
        set.runs.emplace_back(run).batch.sequenceLength =
            length > 0 ? length : run.batch.sequenceLength;
    }
    // The batch is published for one folder only.
    set.isUsed = set.model == "Qwen/Qwen1.5-1.8B" && length == 8192;
    if (!set.isUsed) {
        warnings.push_back(warningAt(
            {folder.string()},
            length > 0 ? phrase("The tables give no batch size, so these runs calibrate nothing.")
                       : phrase("The tables give no batch size, and the folder's name no sequence "
                                "length, so these runs calibrate nothing."),
            phrase("Check each run's sequence length and batch size, which are set to %1 and 64 "
                   "with a micro batch of 1. Then tick Calibrates.",
                   grouped(length > 0 ? length : training::Batch().sequenceLength))));
    }
    return set;
}

void skip(const Problems& damage, RunSet& set, Problems& warnings) {
    ++set.damagedFiles;
    warnings.push_back(
        warningAt(damage.front().place, damage.front().message, phrase("The file is skipped.")));
}

RunSet readSummaries(const fs::path& folder, Problems& warnings) {
    Runs runs;
    RunSet tally;
    for (const char* name : summaryNames) {
        if (!isThere(folder / name)) {
            continue;
        }
        if (Result<Runs> more = tableAt(folder / name).and_then([&](const TextTable& table) {
                return withSummary(runs, table);
            })) {
            runs = std::move(*more);
        } else {
            skip(more.error(), tally, warnings);
        }
    }
    for (const fs::path& configuration : foldersIn(folder)) {
        if (const std::optional<MeasuredRun> run = runNamed(configuration.filename().string())) {
            runs.emplace(run->name, *run);
        }
    }
    RunSet set = setOf(folder, runs, warnings);
    set.damagedFiles = tally.damagedFiles;
    return set;
}

struct RankFile {
    fs::path path;
    RunSet* set;
    MeasuredRun* run;
    Result<RankSums> sums;
};

void listRankFiles(const fs::path& folder, RunSet& set, std::vector<RankFile>& files) {
    for (MeasuredRun& run : set.runs) {
        for (const fs::path& rank : foldersIn(folder / run.name)) {
            for (const char* name : rankTableNames) {
                if (isThere(rank / name)) {
                    files.push_back({rank / name, &set, &run});
                } else {
                    ++set.missingFiles;
                }
            }
        }
    }
}

void takeRankFiles(const std::vector<RankFile>& files, Problems& warnings) {
    std::map<MeasuredRun*, RankSums> totals;
    for (const RankFile& file : files) {
        if (!file.sums) {
            skip(file.sums.error(), *file.set, warnings);
            continue;
        }
        RankSums& total = totals[file.run];
        total.communicationFiles += file.sums->communicationFiles;
        for (const auto member :
             {&RankSums::flops, &RankSums::matrixSeconds, &RankSums::collectiveSeconds,
              &RankSums::linkGigabytes, &RankSums::linkSeconds}) {
            total.*member += *file.sums.*member;
        }
    }
    const auto ratio = [](double amount, double over) {
        return over > 0 && amount / over >= 1e-6 && amount / over <= 1e9
                   ? std::optional(amount / over)
                   : std::nullopt;
    };
    for (const auto& [run, total] : totals) {
        run->matrixTflops = ratio(total.flops / 1e12, total.matrixSeconds);
        run->collectiveSeconds = ratio(total.collectiveSeconds, total.communicationFiles);
        run->linkGbPerS = ratio(total.linkGigabytes, total.linkSeconds);
    }
}

} // namespace

bool isSimBenchTable(const TextFile& file) {
    const std::string start = folded(file.text.substr(0, 2000));
    return contains(start, "optimizationconfig") || contains(start, "parallelconfigcount");
}

Result<Project> readSimBenchTable(const TextTable& table, Problems& warnings) {
    if (isIndex(table)) {
        return readIndex(table).map([](const ProfileIndex& index) { return projectWith(index); });
    }
    return withSummary({}, table).map([&](const Runs& runs) {
        return projectWith(setOf(fs::path(table.name).parent_path(), runs, warnings));
    });
}

bool isSimBenchFolder(const std::string& path) {
    return !modelFoldersAt(path).empty();
}

Result<Project> readSimBenchFolder(const std::string& path, const Monitor& monitor,
                                   Problems& warnings) {
    constexpr int mostAtOnce = 8;
    const std::vector<fs::path> folders = modelFoldersAt(path);
    Project project;
    project.list<RunSet>().resize(folders.size());
    if (const fs::path index = fs::path(path) / "index.csv"; isThere(index)) {
        if (const Result<ProfileIndex> read = tableAt(index).and_then(readIndex)) {
            project.list<ProfileIndex>() = {*read};
        } else {
            warnings.push_back(warningAt(read.error().front().place, read.error().front().message,
                                         phrase("The file is skipped.")));
        }
    }
    std::vector<RankFile> files;
    for (std::size_t i = 0; i < folders.size() && !monitor.stop.stop_requested(); ++i) {
        listRankFiles(folders[i], project.list<RunSet>()[i] = readSummaries(folders[i], warnings),
                      files);
    }
    std::mutex progress;
    int done = 0;
    forEachInParallel(
        countOf(files), std::min(mostAtOnce, usableThreads()), [&](int index, int /*thread*/) {
            if (RankFile& file = files[index]; !monitor.stop.stop_requested()) {
                file.sums = tableAt(file.path).and_then(file.path.filename() == rankTableNames[0]
                                                            ? readMatrixTable
                                                            : readCommunicationTable);
                const std::scoped_lock lock(progress);
                monitor.proceed(++done, countOf(files));
            }
        });
    takeRankFiles(files, warnings);
    int damaged = 0;
    int runs = 0;
    for (const RunSet& set : project.list<RunSet>()) {
        damaged += set.damagedFiles;
        runs += countOf(set.runs);
    }
    if (damaged > 0) {
        warnings.insert(
            warnings.begin(),
            warningAt({path},
                      phrase("Damaged files that were skipped: %1. Runs that were read: %2.",
                             damaged, runs)));
    }
    return project;
}

} // namespace loadline
