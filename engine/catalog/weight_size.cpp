#include "engine/catalog/weight_size.h"

#include <algorithm>

namespace loadline {

double mainBits(const Checkpoint& checkpoint) {
    if (checkpoint.precision == Precision::Int4) {
        return 4 + (checkpoint.zeroPoints ? 20.0 : 16.0) / checkpoint.groupSize;
    }
    return 8 * bytesPerWeight(checkpoint.precision);
}

StoredBits storedBits(const Shape& shape, const Checkpoint& checkpoint) {
    if (!isQuantised(checkpoint.precision)) {
        return {};
    }
    const double main = mainBits(checkpoint);
    // MXFP4 is usually for the routed experts alone.
    const double dense = checkpoint.precision == Precision::Mxfp4 && shape.experts > 0 ? 16 : main;
    const double mlpShare16Bit =
        std::min(1.0, checkpoint.mlpLayers16Bit / std::max(1.0, 1.0 * shape.plainMlpLayers()));
    return {.attention =
                checkpoint.keepsAttention16Bit ? 16 : checkpoint.attentionBits.value_or(dense),
            .recurrent = checkpoint.recurrentBits.value_or(dense),
            .mlp = checkpoint.mlpBits.value_or(dense + mlpShare16Bit * (16 - dense)),
            .sharedExperts = checkpoint.sharedExpertBits.value_or(dense),
            .routedExperts = checkpoint.expertBits.value_or(main),
            .head = shape.tiedHead ? 16 : checkpoint.headBits.value_or(16)};
}

Checkpoint checkpointIn(const Model& model, Precision precision) {
    return precision == model.checkpoint.precision ? model.checkpoint : Checkpoint{precision};
}

} // namespace loadline
