#include "engine/serving/step_fit.h"

#include "engine/core/names.h"
#include "engine/fitting/least_squares.h"
#include "engine/fitting/statistics.h"
#include "engine/serving/curve.h"

#include <cmath>

namespace loadline {
namespace {

constexpr double outlierScale = 0.1;
// The two latencies of a run say much the same, so each counts for less than a whole figure.
constexpr double figureWeight = 0.7;

std::string groupOf(const MeasuredCurve& curve) {
    return joined({steadySource, curve.replica.model.name, curve.replica.gpu.name}, "/");
}

double oddsOf(const FieldSpec& spec, double value) {
    return spec.maximum == 1 ? value / (1 - value) : value;
}

} // namespace

RunRatio SteadyRun::ratio(const StepConstants& constants) const {
    const Performance predicted = batch.predict(point.running(), constants);
    return {{},
            point.medianItl.value_or(predicted.medianItl) / predicted.medianItl,
            point.meanItl / predicted.meanItl,
            point.power.value_or(predicted.power) / predicted.power};
}

void SteadyRun::addResiduals(const StepConstants& constants, double weight,
                             std::vector<double>& residuals) const {
    const RunRatio ratios = ratio(constants);
    for (const double output : {ratios.medianItl, ratios.meanItl, ratios.power}) {
        residuals.push_back(weight * figureWeight * cauchy(std::log(output), outlierScale));
    }
}

bool isHostBound(const MeasuredCurve& curve) {
    const double limit = curve.replica.gpu.tdpWatts * curve.replica.layout.gpus();
    return !curve.points.empty() && curve.points.front().power.value_or(limit) < 0.45 * limit;
}

std::vector<SteadyRun> steadyRunsOf(const std::vector<MeasuredCurve>& curves,
                                    const MemoryConstants& memory) {
    std::vector<SteadyRun> runs;
    for (const MeasuredCurve& curve : curves) {
        for (const MeasuredPoint& point : curve.points) {
            Replica replica = curve.replica;
            replica.maxSequences = static_cast<int>(std::ceil(point.batch / replica.layout.dp));
            runs.push_back({groupOf(curve), replica.gpu.name,
                            SteadyBatch(replica, planMemory(replica, memory).kvCache), point});
        }
    }
    return runs;
}

StepConstants constantsAt(const std::vector<double>& parameters) {
    const Schema<StepConstants>& schema = stepConstantsSchema();
    StepConstants constants;
    for (int i = 0; i < schema.size(); ++i) {
        const FieldSpec& spec = schema.specs()[i];
        const double odds =
            oddsOf(spec, std::get<double>(schema.get(constants, i))) * std::exp(parameters[i]);
        schema.set(constants, i, spec.maximum == 1 ? odds / (1 + odds) : odds);
    }
    return constants;
}

std::vector<double> parametersOf(const StepConstants& constants) {
    const Schema<StepConstants>& schema = stepConstantsSchema();
    std::vector<double> parameters;
    for (int i = 0; i < schema.size(); ++i) {
        const auto odds = [&](const StepConstants& some) {
            return oddsOf(schema.specs()[i], std::get<double>(schema.get(some, i)));
        };
        parameters.push_back(std::log(odds(constants) / odds({})));
    }
    return parameters;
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
            ratios.push_back({groupOf(curve),
                              run.medianItl.value_or(point.medianItl.value) / point.medianItl.value,
                              run.meanItl / point.meanItl.value,
                              run.power.value_or(point.power.value) / point.power.value});
        }
    }
    return ratios;
}

Spread spreadOf(const std::vector<double>& ratios) {
    return {std::min(1.0, quantile(ratios, 0.05)), std::max(1.0, quantile(ratios, 0.95))};
}

Spreads spreadsOf(const std::vector<RunRatio>& ratios) {
    const auto spread = [&](double RunRatio::* output) {
        std::vector<double> sample;
        sample.reserve(ratios.size());
        for (const RunRatio& ratio : ratios) {
            sample.push_back(ratio.*output);
        }
        return spreadOf(sample);
    };
    return {spread(&RunRatio::medianItl), spread(&RunRatio::meanItl), spread(&RunRatio::power)};
}

} // namespace loadline
