#include "engine/catalog/formats/hf_quantisation.h"

#include "engine/catalog/weight_size.h"
#include "engine/core/names.h"

#include <cmath>
#include <map>

namespace loadline {
namespace {

struct Tally {
    double weights = 0;
    double bits = 0;

    void add(const Module& module, const WeightFormat& format) {
        weights += module.weights;
        bits += module.weights * format.bitsPerWeight(module.inputs);
    }
    bool isUnquantised() const { return weights > 0 && bits >= 16 * weights; }
};

/// Takes the settings of the format that holds the most weights.
Checkpoint checkpointOfMost(const std::map<WeightFormat, double>& weights) {
    Checkpoint checkpoint;
    double most = 0;
    for (const auto& [format, count] : weights) {
        if (format.blockSize > 0) {
            checkpoint.blockScaled = true;
            checkpoint.blockSize = format.blockSize;
        }
        if (format.bits >= 16 || count <= most) {
            continue;
        }
        most = count;
        const bool isInt4 = format.precision == Precision::Int4;
        checkpoint.precision = format.precision;
        checkpoint.groupSize = isInt4 && format.groupSize > 0 ? format.groupSize : 128;
        checkpoint.zeroPoints = isInt4 && format.zeroPoints;
        checkpoint.weightOnly = !isInt4 && format.weightOnly;
    }
    return checkpoint;
}

/// States the bits of each part for which the checkpoint's other settings give the wrong figure.
void stateOddParts(std::map<Part, Tally> parts, const Shape& shape, Checkpoint& checkpoint) {
    const StoredBits usual = storedBits(shape, checkpoint);
    const auto oddBits = [&](Part part, double usualBits) -> std::optional<double> {
        const Tally& tally = parts[part];
        const double bits = tally.weights > 0 ? tally.bits / tally.weights : usualBits;
        if (std::abs(bits - usualBits) < 0.01) {
            return std::nullopt;
        }
        return std::round(1000 * bits) / 1000;
    };
    checkpoint.attentionBits = oddBits(Part::Attention, usual.attention);
    checkpoint.recurrentBits = oddBits(Part::Recurrent, usual.recurrent);
    checkpoint.mlpBits = oddBits(Part::Mlp, usual.mlp);
    checkpoint.sharedExpertBits = oddBits(Part::SharedExperts, usual.sharedExperts);
    checkpoint.expertBits = oddBits(Part::RoutedExperts, usual.routedExperts);
    checkpoint.headBits = shape.tiedHead ? std::nullopt : oddBits(Part::Head, usual.head);
}

} // namespace

std::optional<Checkpoint> checkpointOf(const Scheme& scheme, const std::vector<Module>& modules,
                                       const Shape& shape) {
    const std::optional<std::vector<int>> matches = matchModules(modules, scheme.patterns);
    if (!matches) {
        return std::nullopt;
    }
    std::map<WeightFormat, double> weights;
    std::map<Part, Tally> parts;
    std::map<int, Tally> mlps;
    for (int i = 0; i < countOf(modules); ++i) {
        const Module& module = modules[i];
        const WeightFormat unnamed = module.part == Part::Head ? WeightFormat() : scheme.others;
        const WeightFormat& format = (*matches)[i] < 0 ? unnamed : scheme.formats[(*matches)[i]];
        weights[format] += module.weights;
        parts[module.part].add(module, format);
        if (module.part == Part::Mlp) {
            mlps[module.layer].add(module, format);
        }
    }
    Checkpoint checkpoint = checkpointOfMost(weights);
    checkpoint.fp8KvCache = scheme.fp8KvCache;
    if (!isQuantised(checkpoint.precision)) {
        // Patterns that name nothing must be of a naming that is not known.
        return std::nullopt;
    }
    checkpoint.keepsAttention16Bit = parts[Part::Attention].isUnquantised();
    checkpoint.mlpLayers16Bit = static_cast<int>(
        std::ranges::count_if(mlps, [](const auto& mlp) { return mlp.second.isUnquantised(); }));
    stateOddParts(parts, shape, checkpoint);
    return checkpoint;
}

} // namespace loadline
