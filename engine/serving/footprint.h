#pragma once

#include "engine/catalog/model_size.h"
#include "engine/serving/replica.h"

namespace loadline {

/// Matrices that one GPU holds, over all layers of all stages.
struct Matrices {
    double bytes = 0;
    /// The time to pass one token through all of them at the GPU's peak rate.
    double secondsPerToken = 0;
};

/// A replica's weights as one tensor- and data-parallel rank sees them.
struct Footprint {
    /// Everything in the layers that each token visits.
    Matrices dense;
    Matrices routedExperts;
    Matrices head;
    /// On the pipeline stage that holds most, with embeddings, padding and any vision tower.
    double residentBytes = 0;
};

Footprint footprintOf(const Replica& replica);

/// On one rank, over all stages, in the replica's KV-cache type.
KvCache kvCacheOf(const Replica& replica);

/// Bytes that one token takes in the mean attention layer of one GPU.
double kvBytesPerLayer(const Replica& replica);

/// Bytes of KV cache behind a sequence of `context` tokens on one rank, over all stages, when a
/// window layer keeps `windowSlack` tokens beyond its window.
double kvBytesPerSequence(const Replica& replica, double context, double windowSlack = 0);

/// Of those bytes, what one decoding step reads: less than all with sparse attention.
double kvBytesRead(const Replica& replica, double context);

/// The share of the layers on the fullest pipeline stage.
double largestStageShare(const Replica& replica);

} // namespace loadline
