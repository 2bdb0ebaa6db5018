#include "app/fit/serving_report.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/file_output.h"
#include "engine/serving/accuracy.h"
#include "engine/serving/formats/calibration_file.h"
#include "engine/traffic/fit/serving_fit.h"

#include <iostream>

namespace loadline {
namespace {

using namespace traffic;

/// The constants change by less than a per cent in a further round.
constexpr int rounds = 6;

void printRow(const std::vector<std::string>& cells) {
    std::cout << "| " << joined(cells, " | ") << " |\n";
}

void printHeading(const std::vector<std::string>& cells) {
    std::cout << '\n';
    printRow(cells);
    printRow(std::vector<std::string>(cells.size(), "---"));
}

std::string inPercent(std::optional<double> share) {
    return share ? withDecimals(100 * *share, 1) : std::string();
}

std::string errors(const ErrorSummary& summary) {
    return inPercent(summary.median) + " / " + inPercent(summary.ninetieth);
}

void printErrors(const std::string& name, const std::vector<Prediction>& predictions) {
    std::vector<std::string> cells{name, std::to_string(predictions.size())};
    for (const Metric metric : {Metric{Latency::Tpot},
                                {Latency::E2e},
                                {Latency::Ttft},
                                {Latency::Ttft, Statistic::P99}}) {
        cells.push_back(inPercent(medianError(predictions, ratioOf(metric))));
    }
    printRow(cells);
}

void printErrorsBy(const std::vector<Prediction>& predictions,
                   const std::function<std::string(const ReferenceRun&)>& nameOf) {
    for (const auto& [name, some] : sortedBy(predictions, nameOf)) {
        printErrors(name, some);
    }
}

void printTraffic(const ServingFit& fit) {
    const std::vector<Prediction> good = wellRecorded(fit.byGroup);
    printHeading({"group left out", "runs", "TPOT", "mean E2E", "mean TTFT", "p99 TTFT"});
    printErrors("All", good);
    printRow({"Median of the groups' medians",
              {},
              inPercent(medianOfGroups(good, ratioOf({Latency::Tpot}))),
              {},
              inPercent(medianOfGroups(good, ratioOf({Latency::Ttft}))),
              {}});
    printErrorsBy(good, &ReferenceRun::source);
    printErrorsBy(good, [](const ReferenceRun& run) {
        return labelOf(run.benchmark.request.question.engine.server).render();
    });
    printErrorsBy(good,
                  [](const ReferenceRun& run) { return run.benchmark.request.replica.gpu.name; });

    printHeading({"source left out", "runs", "TPOT", "mean E2E", "mean TTFT", "p99 TTFT"});
    printErrors("All of quality A and B", wellRecorded(fit.bySource));
    printErrors("The same, calibrated on three other runs", fit.anchored);
    printErrorsBy(fit.bySource, [](const ReferenceRun& run) {
        return run.source + (run.isWellRecorded ? "" : ", quality C");
    });

    printHeading({"figure, source left out", "median error", "inside its range"});
    const auto print = [&](const char* name, const RatioOf& ratio, const RatioOf& spreadRatio) {
        printRow({name, inPercent(medianError(fit.bySource, ratio)),
                  inPercent(coverage(fit.bySource, ratio, spreadRatio))});
    };
    print("TPOT", ratioOf({Latency::Tpot}), ratioOf({Latency::Tpot}));
    print("Mean TTFT", ratioOf({Latency::Ttft}), ratioOf({Latency::Ttft}));
    print("p99 TTFT", ratioOf({Latency::Ttft, Statistic::P99}), ratioOf({Latency::Ttft}));
    print("Mean E2E", ratioOf({Latency::E2e}), impliedE2eRatio);
    print("Throughput, where the fleet sets it", capacityRatio, impliedCapacityRatio);
    print("`serve`'s mean ITL, on closed loops", steadyRatio, steadyRatio);
}

void printSteady(const ReferenceData& data, const ServingFit& fit) {
    const auto print = [](const std::string& name, const std::vector<RunRatio>& ratios) {
        const Accuracy accuracy = accuracyOf(ratios);
        printRow({name, std::to_string(accuracy.runs), errors(accuracy.medianItl),
                  errors(accuracy.throughput), errors(accuracy.power)});
    };
    printHeading({"test", "points", "median latency", "throughput", "power"});
    std::map<std::string, std::vector<RunRatio>> byGpu;
    for (const SteadyPrediction& prediction : fit.steadyByGroup) {
        byGpu[prediction.gpu].push_back(prediction.ratio);
    }
    for (const auto& [gpu, ratios] : byGpu) {
        print(gpu + ", one model left out", ratios);
    }
    std::vector<MeasuredCurve> hostBound;
    std::ranges::copy_if(data.curves, std::back_inserter(hostBound), isHostBound);
    std::vector<RunRatio> neverFitted;
    for (const SteadyRun& run : steadyRunsOf(hostBound, fit.calibration.memory)) {
        neverFitted.push_back(run.ratio(fit.calibration.constants));
    }
    print("Host-bound B200 points, never fitted", neverFitted);
    print("A point from its measured neighbours", fit.steadyAnchored);
}

void printMemory(const ReferenceData& data) {
    const MemoryAccuracy starts = memoryAccuracy(data.startUps);
    const auto outOf = [](int part, int whole) {
        return std::to_string(part) + " of " + std::to_string(whole);
    };
    printHeading({"vLLM start-ups", "result"});
    printRow({"KV tokens, " + std::to_string(starts.printedTokens) +
                  " cases: median / 90th percentile error, %",
              errors(starts.tokens)});
    printRow({"Worst error, %", inPercent(starts.worstTokens)});
    printRow({"Failed start-ups called `fits`", outOf(starts.failuresCalledFits, starts.failures)});
    printRow({"Good start-ups called `does_not_fit`",
              outOf(starts.startsCalledDoesNotFit, countOf(data.startUps) - starts.failures)});
}

} // namespace

Result<void> refitServing(const std::string& dataFolder, const std::string& calibrationFile) {
    return readReferenceData(dataFolder).and_then([&](const ReferenceData& data) {
        return readReferenceRuns(dataFolder).and_then([&](const std::vector<ReferenceRun>& runs) {
            const ServingFit fit = fitServing(data, runs, {}, rounds);
            printTraffic(fit);
            printSteady(data, fit);
            printMemory(data);
            return writeFileAtomically(calibrationFile, calibrationText(fit.calibration));
        });
    });
}

} // namespace loadline
