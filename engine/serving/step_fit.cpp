#include "engine/serving/step_fit.h"

#include "engine/core/names.h"
#include "engine/fitting/least_squares.h"
#include "engine/fitting/statistics.h"
#include "engine/serving/curve.h"

#include <cmath>

namespace loadline {
namespace {

constexpr double outlierScale = 0.1;
// A light pull towards the starting values settles constants that the data hardly touches.
constexpr double priorWeight = 0.05;

struct Run {
    std::string model;
    StepModel step;
    MeasuredPoint point;

    RunRatio ratio(const StepConstants& constants) const {
        const Performance predicted = step.predict(point.running(), constants);
        return {{},
                point.medianItl.value_or(predicted.medianItl) / predicted.medianItl,
                point.meanItl / predicted.meanItl,
                point.power.value_or(predicted.power) / predicted.power};
    }
};

std::vector<Run> runsOf(const std::vector<MeasuredCurve>& curves, const MemoryConstants& memory) {
    std::vector<Run> runs;
    for (const MeasuredCurve& curve : curves) {
        for (const MeasuredPoint& point : curve.points) {
            Replica replica = curve.replica;
            replica.maxSequences = static_cast<int>(std::ceil(point.batch / replica.layout.dp));
            runs.push_back({replica.model.name,
                            StepModel(replica, planMemory(replica, memory).kvCache), point});
        }
    }
    return runs;
}

/// A parameter multiplies a constant's starting value, or its odds if it is a share, by e^x.
StepConstants constantsAt(const std::vector<double>& parameters) {
    const Schema<StepConstants>& schema = stepConstantsSchema();
    StepConstants constants;
    for (int i = 0; i < schema.size(); ++i) {
        const double start = std::get<double>(schema.get(constants, i));
        const double scaled = start * std::exp(parameters[i]);
        schema.set(constants, i,
                   schema.specs()[i].maximum == 1 ? scaled / (1 - start + scaled) : scaled);
    }
    return constants;
}

bool belongTogether(const Model& a, const Model& b, LeftOut unit) {
    if (unit == LeftOut::Family) {
        return a.family == b.family;
    }
    return unit == LeftOut::Shape ? a.shape == b.shape : a.name == b.name;
}

} // namespace

bool isHostBound(const MeasuredCurve& curve) {
    const double limit = curve.replica.gpu.tdpWatts * curve.replica.layout.gpus();
    return !curve.points.empty() && curve.points.front().power.value_or(limit) < 0.45 * limit;
}

StepConstants fitStepConstants(const std::vector<MeasuredCurve>& curves,
                               const MemoryConstants& memory) {
    const std::vector<Run> runs = runsOf(curves, memory);
    const auto residuals = [&](const std::vector<double>& parameters) {
        const StepConstants constants = constantsAt(parameters);
        std::vector<double> all;
        for (const Run& run : runs) {
            const RunRatio ratio = run.ratio(constants);
            for (const double output : {ratio.medianItl, ratio.meanItl, ratio.power}) {
                all.push_back(cauchy(std::log(output), outlierScale));
            }
        }
        for (const double parameter : parameters) {
            all.push_back(priorWeight * parameter);
        }
        return all;
    };
    return constantsAt(leastSquares(residuals, std::vector<double>(stepConstantsSchema().size())));
}

std::vector<RunRatio> ratiosOf(const std::vector<MeasuredCurve>& curves,
                               const StepConstants& constants, const MemoryConstants& memory) {
    std::vector<RunRatio> ratios;
    for (const Run& run : runsOf(curves, memory)) {
        ratios.emplace_back(run.ratio(constants)).model = run.model;
    }
    return ratios;
}

std::vector<RunRatio> crossValidate(const std::vector<MeasuredCurve>& curves,
                                    const MemoryConstants& memory, LeftOut unit) {
    std::vector<RunRatio> ratios;
    for (const MeasuredCurve& first : curves) {
        std::vector<MeasuredCurve> seen;
        std::vector<MeasuredCurve> unseen;
        for (const MeasuredCurve& curve : curves) {
            (belongTogether(curve.replica.model, first.replica.model, unit) ? unseen : seen)
                .push_back(curve);
        }
        if (unseen.front().name == first.name) {
            std::ranges::copy(ratiosOf(unseen, fitStepConstants(seen, memory), memory),
                              std::back_inserter(ratios));
        }
    }
    return ratios;
}

std::vector<RunRatio> anchoredRatios(const std::vector<MeasuredCurve>& curves,
                                     const ServingCalibration& calibration) {
    std::vector<RunRatio> ratios;
    for (const MeasuredCurve& curve : curves) {
        for (int i = 1; i + 1 < countOf(curve.points); ++i) {
            MeasuredCurve others = curve;
            others.points.erase(others.points.begin() + i);
            const MeasuredPoint& run = curve.points[i];
            const OperatingPoint point =
                Curve(curve.replica, {others}, {}, calibration).at(run.batch);
            ratios.push_back({curve.replica.model.name,
                              run.medianItl.value_or(point.medianItl.value) / point.medianItl.value,
                              run.meanItl / point.meanItl.value,
                              run.power.value_or(point.power.value) / point.power.value});
        }
    }
    return ratios;
}

Spreads spreadsOf(const std::vector<RunRatio>& ratios) {
    const auto spread = [&](double RunRatio::* output) {
        std::vector<double> sample;
        sample.reserve(ratios.size());
        for (const RunRatio& ratio : ratios) {
            sample.push_back(ratio.*output);
        }
        return Spread{std::min(1.0, quantile(sample, 0.05)), std::max(1.0, quantile(sample, 0.95))};
    };
    return {spread(&RunRatio::medianItl), spread(&RunRatio::meanItl), spread(&RunRatio::power)};
}

double coverage(const std::vector<RunRatio>& ratios, double RunRatio::* ratio,
                Spread Spreads::* spread) {
    int inside = 0;
    for (const RunRatio& run : ratios) {
        std::vector<RunRatio> others = ratios;
        std::erase_if(others, [&](const RunRatio& other) { return other.model == run.model; });
        const Spread range = spreadsOf(others).*spread;
        inside += static_cast<int>(run.*ratio >= range.low && run.*ratio <= range.high);
    }
    return static_cast<double>(inside) / countOf(ratios);
}

} // namespace loadline
