#include "app/fit/training_report.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/file_output.h"
#include "engine/training/accuracy.h"
#include "engine/training/formats/train_request.h"
#include "engine/training/formats/training_calibration_file.h"

#include <filesystem>
#include <iostream>
#include <set>

namespace loadline {
namespace {

using namespace training;

std::string errorCell(const std::vector<double>& ratios) {
    return ratios.empty()
               ? ""
               : percent(medianError(ratios)).render() + " (" + std::to_string(ratios.size()) + ")";
}

void printAccuracy(const Validation& validation) {
    std::set<std::string> sources;
    for (const LeftOutRun& one : validation.leftOut) {
        sources.insert(one.run->source);
    }
    std::cout << "\n| source | step time (runs) | peak memory (runs) | step time, framework left "
                 "out |\n|---|---|---|---|\n";
    for (const std::string& source : sources) {
        std::vector<double> unseen;
        for (std::size_t i = 0; i < validation.leftOut.size(); ++i) {
            if (const auto ratio = validation.withoutFramework[i].time;
                ratio && validation.leftOut[i].run->source == source) {
                unseen.push_back(*ratio);
            }
        }
        std::cout << "| " << source << " | "
                  << errorCell(ratiosOf(validation.leftOut, &Errors::time, source)) << " | "
                  << errorCell(ratiosOf(validation.leftOut, &Errors::memory, source)) << " | "
                  << percent(medianError(unseen)).render() << " |\n";
    }
    const VerdictCounts verdicts = verdictsOf(validation.leftOut);
    std::cout
        << "\n| check | result |\n|---|---|\n"
        << "| Ranking the LM-SimBench layouts, Spearman | "
        << withDecimals(rankCorrelation(validation, "lm-simbench"), 2) << " |\n"
        << "| Out-of-memory runs called `fits` | " << verdicts.failuresCalledFits << " of "
        << verdicts.failures << " |\n"
        << "| Runs that ran called `does_not_fit` | " << verdicts.successesCalledDoesNotFit
        << " of " << verdicts.successes << " |\n"
        << "| Step times inside their 90% range | "
        << percent(coverageOf(validation.leftOut, &Errors::time, &training::Ranges::time)).render()
        << " |\n"
        << "| Peaks inside their 90% range | "
        << percent(coverageOf(validation.leftOut, &Errors::memory, &training::Ranges::memory))
               .render()
        << " |\n";
}

std::string spreadCell(const std::vector<double>& ratios) {
    return ratios.empty() ? ""
                          : phrase("%1 / %2", withDecimals(100 * medianError(ratios), 1),
                                   withDecimals(100 * errorAtShare(ratios, 0.9), 1))
                                .render();
}

void printFineTuningErrors(const FineTuningValidation& validation) {
    std::set<std::string> sources{""};
    for (const LeftOutRun& one : validation.withoutModel) {
        sources.insert(one.run->source);
    }
    std::cout << "\n| source | timed | time, model out | time, source out | with memory | memory, "
                 "model out | memory, source out |\n|---|---|---|---|---|---|---|\n";
    for (const std::string& source : sources) {
        std::cout << "| " << (source.empty() ? "All" : source) << " |";
        for (const auto kind : {&Errors::time, &Errors::memory}) {
            const std::vector<double> ratios = ratiosOf(validation.withoutModel, kind, source);
            std::cout << ' ' << ratios.size() << " | " << spreadCell(ratios) << " | "
                      << spreadCell(ratiosOf(validation.withoutSource, kind, source)) << " |";
        }
        std::cout << '\n';
    }
}

void printFineTuningChecks(const FineTuningValidation& validation) {
    using Runs = std::vector<LeftOutRun>;
    const auto row = [&validation](const char* check, const auto& result) {
        std::cout << "| " << check << " | " << result(validation.withoutModel) << " | "
                  << result(validation.withoutSource) << " |\n";
    };
    const auto counts = [&row](const char* check, int VerdictCounts::* some,
                               int VerdictCounts::* all) {
        row(check, [=](const Runs& runs) {
            const VerdictCounts verdicts = verdictsOf(runs);
            return std::to_string(verdicts.*some) + " of " + std::to_string(verdicts.*all);
        });
    };
    const auto ranges = [&row](const char* check, std::optional<double> Errors::* kind,
                               Ratios training::Ranges::* range) {
        row(check, [=](const Runs& runs) {
            return percent(coverageOf(runs, kind, range)).render() + "; " +
                   Text(withDecimals(medianWidthOf(runs, kind, range), 2)).render();
        });
    };
    using V = VerdictCounts;
    std::cout << "\n| check | model out | source out |\n|---|---|---|\n";
    counts("Out-of-memory runs called `fits`", &V::failuresCalledFits, &V::failures);
    counts("Runs that ran called `does_not_fit`", &V::successesCalledDoesNotFit, &V::successes);
    counts("Runs that ran called `fits`", &V::successesCalledFits, &V::successes);
    ranges("Step times inside their 90% range; its top over its bottom", &Errors::time,
           &training::Ranges::time);
    ranges("Peaks inside their 90% range; its top over its bottom", &Errors::memory,
           &training::Ranges::memory);
    row("Speed-up from two GPUs to four, error in %",
        [](const Runs& runs) { return spreadCell(speedUpRatiosOf(runs, 2)); });
    row("Speed-up from any count to twice that, error in %",
        [](const Runs& runs) { return spreadCell(speedUpRatiosOf(runs)); });
}

} // namespace

Result<void> refitTraining(const std::string& runs, const std::string& output) {
    const auto runsIn = [](const std::filesystem::path& path) {
        return readJsonFile(path.string()).and_then([](const JsonView& json) {
            Problems warnings;
            return readTrainingRuns(json, {}, {}, warnings);
        });
    };
    const auto fitted = runsIn(runs);
    const auto fineTuning = runsIn(std::filesystem::path(runs).parent_path().parent_path() /
                                   "finetuning" / "finetune.json");
    if (!fitted || !fineTuning) {
        return failure(fitted ? fineTuning.error() : fitted.error());
    }
    const Validation validation = validate(*fitted, *fineTuning);
    printAccuracy(validation);
    printFineTuningErrors(validation.fineTuning);
    printFineTuningChecks(validation.fineTuning);
    return writeFileAtomically(output, trainingCalibrationText(validation.calibration));
}

} // namespace loadline
