#pragma once

#include "engine/catalog/model.h"

namespace loadline {

/// Parameters of the text decoder by part, over all layers. Exact: doubles hold these integers.
struct ParameterCounts {
    double embedding = 0;
    /// 0 if it is tied to the embedding.
    double head = 0;
    double attention = 0;
    /// The part of `attention` that projects keys and values, or compresses to a latent vector.
    double keyValue = 0;
    double recurrent = 0;
    double mlp = 0;
    double sharedExperts = 0;
    double routedExperts = 0;
    double routers = 0;
    double norms = 0;

    double total() const;
};

ParameterCounts countParameters(const Shape& shape);

/// All parameters but the routed experts that a token does not visit.
double activeParameters(const Shape& shape);

/// Cached values per token in one attention layer, on one of `tp` ranks.
double kvValuesPerLayer(const Shape& shape, int tp);

/// Bytes of recurrent state for one sequence, over all layers and ranks.
double recurrentStateBytes(const Shape& shape);

} // namespace loadline
