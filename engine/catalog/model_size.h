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
    /// Projections around latent experts, mixers of residual streams and the like.
    double other = 0;

    double total() const;
    /// False if a negative correction is larger than its part.
    bool isSound() const;
};

ParameterCounts countParameters(const Shape& shape);

/// `shape` with the attention sizes of its window layers in place of the full layers'.
Shape asWindowLayer(Shape shape);

/// All parameters but the routed experts that a token does not visit.
double activeParameters(const Shape& shape);

/// Layers that cache alike.
struct CacheGroup {
    int layers = 0;
    /// For one token in one of them.
    double layerBytes = 0;

    double tokenBytes() const { return layers * layerBytes; }
};

/// The layers that own a KV cache. Indexers' and compressed entries count under `full`.
struct KvCache {
    CacheGroup full;
    CacheGroup window;

    double tokenBytes() const { return full.tokenBytes() + window.tokenBytes(); }
};

/// On one of `tp` ranks.
KvCache kvCacheOf(const Shape& shape, int tp, double bytesPerValue);

/// 16-bit values cached per token in the mean attention layer, on one of `tp` ranks.
double kvValuesPerLayer(const Shape& shape, int tp);

/// Bytes of recurrent state for one sequence, over all layers and ranks.
double recurrentStateBytes(const Shape& shape);

} // namespace loadline
