// Refits the serving and training constants and prints their accuracy, as the tables of
// docs/accuracy.md.

#include "app/fit/training_report.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/file_output.h"
#include "engine/serving/accuracy.h"
#include "engine/serving/formats/calibration_file.h"

#include <iostream>

namespace {

using namespace loadline;

std::string errors(const ErrorSummary& summary) {
    return phrase("%1 / %2", significant(100 * summary.median),
                  significant(100 * summary.ninetieth))
        .render();
}

void printErrors(const std::string& test, const std::vector<RunRatio>& ratios) {
    const Accuracy accuracy = accuracyOf(ratios);
    std::cout << "| " << test << " | " << accuracy.runs << " | " << errors(accuracy.medianItl)
              << " | " << errors(accuracy.throughput) << " | " << errors(accuracy.power) << " |\n";
}

void printCoverage(const std::string& test, const std::vector<RunRatio>& ratios) {
    std::cout << "| " << test << " | "
              << percent(coverage(ratios, &RunRatio::medianItl, &Spreads::medianItl)).render()
              << " | " << percent(coverage(ratios, &RunRatio::meanItl, &Spreads::meanItl)).render()
              << " | " << percent(coverage(ratios, &RunRatio::power, &Spreads::power)).render()
              << " |\n";
}

void printAccuracy(const ReferenceData& data, const ServingFit& fit) {
    const MemoryConstants& memory = fit.calibration.memory;
    std::cout << "| test | points | median latency | throughput | power |\n|---|---|---|---|---|\n";
    for (const auto& [gpu, leftOut] : {std::pair{fit.calibration.hopper.gpu, fit.hopper},
                                       {fit.calibration.blackwell.gpu, fit.blackwell}}) {
        printErrors(gpu + ", one model left out", leftOut);
        printErrors(gpu + ", all models of one size left out",
                    crossValidate(data.curvesOn(gpu), memory, LeftOut::Shape));
        printErrors(gpu + ", one family left out",
                    crossValidate(data.curvesOn(gpu), memory, LeftOut::Family));
    }
    std::vector<MeasuredCurve> hostBound;
    std::ranges::copy_if(data.curves, std::back_inserter(hostBound), isHostBound);
    printErrors("Host-bound B200 points, never fitted",
                ratiosOf(hostBound, fit.calibration.blackwell.constants, memory));
    printErrors("Each GPU with the other's constants", fit.otherGpu);
    printErrors("A point from its measured neighbours", fit.anchored);

    std::cout
        << "\n| inside the 90% range | median latency | throughput | power |\n|---|---|---|---|\n";
    printCoverage(fit.calibration.hopper.gpu, fit.hopper);
    printCoverage(fit.calibration.blackwell.gpu, fit.blackwell);
    printCoverage("Each GPU with the other's constants", fit.otherGpu);
    printCoverage("Anchored", fit.anchored);

    const MemoryAccuracy starts = memoryAccuracy(data.startUps);
    std::cout << "\n| vLLM start-ups | result |\n|---|---|\n"
              << "| KV tokens, " << starts.printedTokens
              << " cases: median / 90th percentile error, % | " << errors(starts.tokens) << " |\n"
              << "| Worst error, % | " << significant(100 * starts.worstTokens) << " |\n"
              << "| Failed start-ups called `fits` | " << starts.failuresCalledFits << " of "
              << starts.failures << " |\n"
              << "| Good start-ups called `does_not_fit` | " << starts.startsCalledDoesNotFit
              << " of " << countOf(data.startUps) - starts.failures << " |\n";
}

int run(const std::vector<std::string>& arguments) {
    if (arguments.size() != 2) {
        std::cerr << "usage: loadline-fit DATA_FOLDER CALIBRATION_FOLDER\n";
        return 2;
    }
    const Result<void> done = readReferenceData(arguments[0])
                                  .and_then([&](const ReferenceData& data) {
                                      const ServingFit fit = fitServing(data);
                                      printAccuracy(data, fit);
                                      return writeFileAtomically(arguments[1] + "/serving.json",
                                                                 calibrationText(fit.calibration));
                                  })
                                  .and_then([&] {
                                      return refitTraining(arguments[0] + "/training/runs.json",
                                                           arguments[1] + "/training.json");
                                  });
    if (!done) {
        for (const Problem& problem : done.error()) {
            std::cerr << "error: " << problem.describe().render() << '\n';
        }
    }
    return done ? 0 : 2;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
