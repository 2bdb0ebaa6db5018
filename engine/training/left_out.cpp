#include "engine/training/left_out.h"

#include "engine/core/names.h"
#include "engine/fitting/statistics.h"

namespace loadline::training {

LeftOutRun leftOutRunOf(const Run& run, const Calibration& without) {
    const Tuned tuned = tunedFor(run.setup, without);
    const Prediction told = Predictor(run.setup, tuned).predict(run.layout);
    const auto ratios = [](const Estimate& estimate) {
        return Ratios{estimate.low / estimate.value, estimate.high / estimate.value};
    };
    return {&run,
            errorsOf(run, tuned.shared, tuned.stack),
            {ratios(told.stepSeconds), ratios(run.measured.allocated ? told.allocated : told.held)},
            told.verdict};
}

std::vector<double> ratiosOf(const std::vector<LeftOutRun>& runs,
                             std::optional<double> Errors::* kind, const std::string& source) {
    std::vector<double> ratios;
    for (const LeftOutRun& one : runs) {
        if (one.errors.*kind && (source.empty() || one.run->source == source)) {
            ratios.push_back(*(one.errors.*kind));
        }
    }
    return ratios;
}

double coverageOf(const std::vector<LeftOutRun>& runs, std::optional<double> Errors::* kind,
                  Ratios Ranges::* range) {
    const auto inside = std::ranges::count_if(runs, [&](const LeftOutRun& one) {
        return one.errors.*kind >= (one.ranges.*range).low &&
               one.errors.*kind <= (one.ranges.*range).high;
    });
    return static_cast<double>(inside) / countOf(ratiosOf(runs, kind));
}

double medianWidthOf(const std::vector<LeftOutRun>& runs, std::optional<double> Errors::* kind,
                     Ratios Ranges::* range) {
    std::vector<double> widths;
    for (const LeftOutRun& one : runs) {
        if (one.errors.*kind) {
            widths.push_back((one.ranges.*range).high / (one.ranges.*range).low);
        }
    }
    return median(widths);
}

std::vector<double> speedUpRatiosOf(const std::vector<LeftOutRun>& runs, std::optional<int> gpus) {
    std::vector<double> ratios;
    for (const LeftOutRun& few : runs) {
        const int count = few.run->setup.gpus;
        if (!few.errors.time || few.run->series.empty() || gpus.value_or(count) != count) {
            continue;
        }
        const auto many = std::ranges::find_if(runs, [&](const LeftOutRun& one) {
            return one.errors.time && one.run->setup.gpus == 2 * count &&
                   one.run->series == few.run->series;
        });
        if (many != runs.end()) {
            ratios.push_back(*few.errors.time / *many->errors.time);
        }
    }
    return ratios;
}

VerdictCounts verdictsOf(const std::vector<LeftOutRun>& runs) {
    VerdictCounts counts;
    for (const LeftOutRun& one : runs) {
        const int isCalledFits = one.verdict == Verdict::Fits ? 1 : 0;
        if (one.run->measured.ranOutOfMemory) {
            ++counts.failures;
            counts.failuresCalledFits += isCalledFits;
        } else {
            ++counts.successes;
            counts.successesCalledFits += isCalledFits;
            counts.successesCalledDoesNotFit += one.verdict == Verdict::DoesNotFit ? 1 : 0;
        }
    }
    return counts;
}

} // namespace loadline::training
