#pragma once

#include "engine/catalog/model.h"

namespace loadline {

/// Parameters of the text decoder by part, over all layers. The counts are exact, as doubles hold
/// these integers.
struct ParameterCounts {
    double embedding = 0;
    /// The output head counts as 0 if it is tied to the embedding.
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
    /// Returns false if a negative correction is larger than its part.
    bool isSound() const;
};

ParameterCounts countParameters(const Shape& shape);

/// Returns `shape` with the attention sizes of its window layers in place of the full layers'.
Shape asWindowLayer(Shape shape);

/// Returns all parameters but the routed experts that a token does not visit.
double activeParameters(const Shape& shape);

/// A group of layers whose KV caches have the same size.
struct CacheGroup {
    int layers = 0;
    /// The bytes of one token in one layer.
    double layerBytes = 0;

    double tokenBytes() const { return layers * layerBytes; }
};

/// The layers that own a KV cache. Indexers' and compressed entries count under `full`.
struct KvCache {
    CacheGroup full;
    CacheGroup window;

    double tokenBytes() const { return full.tokenBytes() + window.tokenBytes(); }
};

/// Returns the KV cache sizes on one of `tp` tensor-parallel ranks.
KvCache kvCacheOf(const Shape& shape, int tp, double bytesPerValue);

/// Returns the 16-bit values cached per token in the mean attention layer, on one of `tp` ranks.
double kvValuesPerLayer(const Shape& shape, int tp);

/// Returns the bytes of recurrent state for one sequence, over all layers and ranks.
double recurrentStateBytes(const Shape& shape);

} // namespace loadline
