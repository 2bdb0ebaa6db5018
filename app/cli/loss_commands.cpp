#include "app/cli/console.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/file_output.h"
#include "engine/loss/formats/loss_log.h"
#include "engine/loss/sheets/parts.h"
#include "engine/loss/sheets/sheets.h"
#include "engine/loss/standings.h"
#include "engine/sheet/plain_text.h"
#include "engine/workbench/exports.h"
#include "engine/workbench/project_paths.h"

#include <cmath>
#include <filesystem>
#include <iostream>
#include <thread>

namespace loadline::cli {
namespace {

Result<LossSet> readLogs(const std::string& path, Problems& warnings) {
    if (path != "-") {
        return readLossLogs(path, warnings, ProgressLine().monitor());
    }
    return readInput(path).and_then([&](const TextFile& file) -> Result<LossSet> {
        return readLossLog(file, warnings).value_or(failure(notALog(file.name)));
    });
}

/// The baseline is one of the runs, or else a log of one run, which joins them.
Result<void> addBaseline(LossSet& set, const std::string& baseline, Problems& warnings) {
    if (baseline.empty() || findNamed(set.runs, baseline)) {
        set.baseline = baseline;
        return {};
    }
    return readLogs(baseline, warnings).and_then([&](const LossSet& own) -> Result<void> {
        if (own.runs.size() > 1) {
            return failure(
                errorAt({baseline, "--baseline"},
                        phrase("It holds several runs: %1.", joined(namesOf(own.runs), "; ")),
                        phrase("Give it as an input too, and name one of them here.")));
        }
        set.baseline = set.runs[appendNamed(set.runs, own.runs.front())].name;
        return {};
    });
}

Result<void> chooseColumn(LossSet& set, const std::string& column) {
    bool hasLoss = false;
    for (LossRun& run : set.runs) {
        run.lossSeries = loss::seriesNamed(run, column) ? column : "";
        hasLoss =
            hasLoss || (column.empty() ? loss::lossOf(run) != nullptr : !run.lossSeries.empty());
    }
    if (hasLoss) {
        return {};
    }
    const LossRun& first = set.runs.front();
    return failure(
        column.empty()
            ? errorAt({first.source}, noLossIn(first).message, phrase("Choose one with --column."))
            : errorAt({first.source, "--column"}, phrase("There is no series called “%1”.", column),
                      phrase("Use one of: %1.", joined(namesOf(first.series), ", "))));
}

Result<void> enterGpus(LossSet& set, const Options& options) {
    const std::string& typed = options.setup.at("num_gpus");
    LossRun entered;
    if (Result<void> read =
            typed.empty() ? Result<void>() : lossRunSchema().parse(entered, "num_gpus", typed);
        !read) {
        read.error().front().place.field = "--num-gpus";
        return read;
    }
    for (LossRun& run : set.runs) {
        run.gpus = run.gpus ? run.gpus : entered.gpus;
    }
    return {};
}

Result<Project> readRuns(const Options& options, Problems& warnings) {
    LossSet all;
    for (const std::string& path : options.inputs) {
        const Result<LossSet> set = readLogs(path, warnings);
        if (!set) {
            return failure(set.error());
        }
        all.name = options.inputs.size() == 1 ? set->name : "Loss curves";
        all.runs.insert(all.runs.end(), set->runs.begin(), set->runs.end());
    }
    makeNamesUnique(all.runs);
    for (const auto& [key, typed] : options.check) {
        if (Result<void> read =
                typed.empty() ? Result<void>() : lossSetSchema().parse(all, key, typed);
            !read) {
            read.error().front().place.field = "--" + replaced(key, "_loss", "");
            return failure(read.error());
        }
    }
    return addBaseline(all, options.baseline, warnings)
        .and_then([&] { return chooseColumn(all, options.column); })
        .and_then([&] { return enterGpus(all, options); })
        .map([&] { return projectWith(all); });
}

/// Says which runs fail the check.
bool passes(const LossSet& set, bool mustBeComplete) {
    const LossRun* reference = findNamed(set.runs, set.baseline);
    bool isPassed = true;
    for (const LossRun& run : set.runs) {
        if (reference == nullptr || &run == reference) {
            continue;
        }
        if (const loss::Comparison found = compare(run, *reference, set.check);
            !found.passes() || (mustBeComplete && found.endsEarly)) {
            printProblems({errorAt({run.source}, phrase("%1: %2", run.name, describe(found)))});
            isPassed = false;
        }
    }
    return isPassed;
}

/// The last step is seldom one that is logged, so it is enough that no further loss is due.
bool isAtEnd(const LossRun& run, const SharedNumbers& steps) {
    const double interval =
        steps.size() > 2 ? std::min(steps.back() - steps[steps.size() - 2], steps[2] - steps[1])
                         : 1;
    return run.plan.totalSteps && steps.back() + interval > *run.plan.totalSteps;
}

/// Returns whether every run is at its planned end.
bool printNews(const LossSet& set, std::map<std::string, loss::LoggedSeries>& printed) {
    bool isOver = true;
    for (const LossRun& run : set.runs) {
        const loss::LoggedSeries* series = run.name == set.baseline ? nullptr : loss::lossOf(run);
        if (series) {
            // After a resume, the steps that are done again are news too.
            const SharedNumbers known = std::exchange(printed[run.name], *series).values;
            const double* first =
                std::ranges::mismatch(series->values, known, [](double one, double other) {
                    return one == other || (std::isnan(one) && std::isnan(other));
                }).in1;
            for (std::size_t i = first - series->values.begin(); i < series->steps.size(); ++i) {
                std::cout << terminalSafe(run.name) << '\t' << plain(series->steps[i]) << '\t'
                          << loss::lossText(series->values[i]) << '\n';
            }
        }
        isOver = isOver && (series == nullptr || isAtEnd(run, series->steps));
    }
    std::cout.flush();
    return isOver;
}

int follow(const Options& options, LossSet set) {
    std::map<std::string, loss::LoggedSeries> printed;
    for (std::string seen; std::cout;) {
        const bool isOver = printNews(set, printed);
        if (!passes(set, false)) {
            return failed;
        }
        if (isOver) {
            break;
        }
        for (const std::string before = seen; seen == before;) {
            std::this_thread::sleep_for(std::chrono::milliseconds(500));
            seen.clear();
            for (const std::string& path : options.inputs) {
                seen += fingerprintOf(path);
            }
        }
        // A log may be caught in the middle of being written anew.
        Problems ignored;
        if (const Result<Project> project = readRuns(options, ignored)) {
            set = project->list<LossSet>().front();
        }
    }
    return answered;
}

} // namespace

int answerLoss(const Options& options) {
    Problems warnings;
    const Result<Project> project = readRuns(options, warnings);
    printProblems(warnings);
    if (!project) {
        return refuse(options, project.error());
    }
    const LossSet& set = project->list<LossSet>().front();
    if (options.follow && !holds(options.inputs, "-")) {
        return follow(options, set);
    }
    if (!options.output.empty()) {
        const std::string table = loss::runsCsv(set);
        if (const Result<void> free =
                checkExport(options.output, table, logPathsOf(*project), loss::runsCsvRule);
            !free) {
            return refuse(options, free.error());
        }
        if (const Result<void> written = writeFileAtomically(options.output, table); !written) {
            return giveUp(options, written.error());
        }
    }
    if (options.json) {
        printOut(loss::setJson(*project, set, true).dump());
    } else {
        Sheet sheet = loss::setSheet(set, 0, loss::priceOf(*project, set));
        for (Finding& finding : sheet.findings) {
            finding.fixes.clear();
        }
        printOut(sheetText(sheet));
    }
    return passes(set, options.complete) ? answered : failed;
}

} // namespace loadline::cli
