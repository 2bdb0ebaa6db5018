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
                  << errorCell(ratiosOf(validation, &Errors::time, source)) << " | "
                  << errorCell(ratiosOf(validation, &Errors::memory, source)) << " | "
                  << percent(medianError(unseen)).render() << " |\n";
    }
    const VerdictCounts verdicts = verdictsOf(validation);
    std::cout << "\n| check | result |\n|---|---|\n"
              << "| Ranking the LM-SimBench layouts, Spearman | "
              << withDecimals(rankCorrelation(validation, "lm-simbench"), 2) << " |\n"
              << "| Out-of-memory runs called `fits` | " << verdicts.failuresCalledFits << " of "
              << verdicts.failures << " |\n"
              << "| Runs that ran called `does_not_fit` | " << verdicts.successesCalledDoesNotFit
              << " of " << verdicts.successes << " |\n"
              << "| Step times inside their 90% range | "
              << percent(coverageOf(validation, &Errors::time, &Ranges::time)).render() << " |\n"
              << "| Peaks inside their 90% range | "
              << percent(coverageOf(validation, &Errors::memory, &Ranges::memory)).render()
              << " |\n";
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
    return writeFileAtomically(output, trainingCalibrationText(validation.calibration));
}

} // namespace loadline
