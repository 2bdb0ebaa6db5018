#include "engine/rl/published.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"

#include <cmath>

namespace loadline::rl {
namespace {

bool canDonate(const Setup& donor, const Setup& target) {
    const Settings& one = donor.settings;
    const Settings& other = target.settings;
    const auto matches = [&](std::string Tags::* tag, bool bySettings) {
        return (donor.tags.*tag).empty() || (target.tags.*tag).empty()
                   ? bySettings
                   : donor.tags.*tag == target.tags.*tag;
    };
    return matches(&Tags::level, one.microBatch == other.microBatch &&
                                     one.vllmFraction == other.vllmFraction &&
                                     one.offloadsParameters == other.offloadsParameters) &&
           matches(&Tags::workload,
                   one.maxPrompt == other.maxPrompt && one.maxResponse == other.maxResponse) &&
           donor.capacityMib == target.capacityMib && (one.loraRank > 0) == (other.loraRank > 0);
}

} // namespace

Features featuresOf(const Setup& setup) {
    const Settings& settings = setup.settings;
    const Shape& shape = setup.model.shape;
    const Sizes sizes = sizesOf(setup.model, settings.loraRank);
    const auto tokensIn = [&](int batch) {
        return std::min<double>(batch, settings.sequencesPerGpu()) * settings.longestSequence();
    };
    const double updated = tokensIn(settings.microBatch);
    const double scored =
        tokensIn(std::max(settings.rolloutScoringBatch, settings.referenceScoringBatch));
    const double shards = 4 * (sizes.parameters + sizes.adapters) / settings.gpus;
    Features features{shards,
                      settings.offloadsOptimizer ? 0 : 8 * sizes.adapters / settings.gpus,
                      settings.vllmFraction * setup.capacityMib * bytesPerMib,
                      2 * (sizes.parameters + sizes.adapters) / settings.rolloutTp,
                      4 * std::max({sizes.largestLayer, sizes.outsideLayers, sizes.largestTensor}),
                      2 * updated * (shape.layers + 1) * shape.hiddenSize,
                      2 * std::max(updated, scored) * shape.vocabulary,
                      settings.offloadsParameters ? 0 : shards};
    for (double& bytes : features) {
        bytes /= bytesPerGib;
    }
    return features;
}

bool failsStartUpCheck(const Setup& setup, const Features& features) {
    return !setup.settings.offloadsParameters &&
           1024 * (features[0] + features[2]) > setup.capacityMib;
}

const Observation* donorFor(const Setup& setup, const Observations& runs) {
    const double parameters = sizesOf(setup.model, 0).parameters;
    const auto distance = [&](const Observation* run) {
        const Model& model = run->setup.model;
        return std::tuple(run->setup.settings.gpus != setup.settings.gpus,
                          model.family != setup.model.family,
                          std::abs(std::log(sizesOf(model, 0).parameters / parameters)),
                          std::string_view(run->id));
    };
    const Observation* nearest = nullptr;
    for (const Observation& run : runs) {
        if (canDonate(run.setup, setup) &&
            (nearest == nullptr || distance(&run) < distance(nearest))) {
            nearest = &run;
        }
    }
    return nearest;
}

double Regression::peakMib(const Features& features) const {
    double gib = weights.front();
    for (int i = 0; i < featureCount; ++i) {
        gib += weights[i + 1] * features[i] / divisors[i];
    }
    return 1024 * gib;
}

std::optional<Regression> fitRegression(const Observations& runs) {
    Regression fit;
    fit.divisors.fill(1);
    Rows rows;
    std::vector<double> peaks;
    for (const Observation& run : runs) {
        if (run.peakMib) {
            const Features features = featuresOf(run.setup);
            std::ranges::transform(fit.divisors, features, fit.divisors.begin(), std::ranges::max);
            std::ranges::copy(features, std::back_inserter(rows.emplace_back(1, 1.0)));
            peaks.push_back(*run.peakMib / 1024);
        }
    }
    if (rows.empty()) {
        return std::nullopt;
    }
    for (std::vector<double>& row : rows) {
        std::transform(row.begin() + 1, row.end(), fit.divisors.begin(), row.begin() + 1,
                       std::divides());
    }
    fit.weights = nonNegativeLeastSquares(rows, peaks);
    return fit;
}

Label Classifier::labelOf(const Features& features) const {
    const auto scoreOf = [&](const std::vector<double>& row) {
        double score = row.front();
        for (int i = 0; i < featureCount; ++i) {
            score += row[i + 1] * (features[i] - means[i]) / deviations[i];
        }
        return score;
    };
    return static_cast<Label>(std::ranges::max_element(weights, {}, scoreOf) - weights.begin());
}

std::optional<Classifier> fitClassifier(const Observations& runs) {
    Rows rows;
    std::vector<int> labels;
    for (const Observation& run : runs) {
        std::ranges::copy(featuresOf(run.setup), std::back_inserter(rows.emplace_back()));
        labels.push_back(static_cast<int>(run.label));
    }
    Classifier fit;
    std::vector<double> column(rows.size());
    for (int i = 0; i < featureCount; ++i) {
        std::ranges::transform(rows, column.begin(), [i](const auto& row) { return row[i]; });
        fit.means[i] = mean(column);
        for (double& value : column) {
            value = std::pow(value - fit.means[i], 2);
        }
        // Rounding leaves a constant column a tiny deviation.
        const double deviation = std::sqrt(mean(column));
        fit.deviations[i] = deviation > 1e-9 ? deviation : 1;
        for (std::vector<double>& row : rows) {
            row[i] = (row[i] - fit.means[i]) / fit.deviations[i];
        }
    }
    std::optional<Rows> weights = balancedSoftmax(rows, labels, countOf(labelChoices()));
    if (!weights) {
        return std::nullopt;
    }
    fit.weights = std::move(*weights);
    return fit;
}

} // namespace loadline::rl
