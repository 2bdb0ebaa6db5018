#pragma once

#include "engine/catalog/model_size.h"
#include "engine/serving/replica.h"

namespace loadline {

/// Matrices that one GPU holds, over all layers of all stages.
struct Matrices {
    double bytes = 0;
    /// The time to pass one token through all of them at the GPU's peak rate.
    double secondsPerToken = 0;
    /// The share of that time in which GEMMs run on weights that they must first unpack from four
    /// bits.
    double unpackedShare = 0;
};

/// A replica's weights as one tensor- and data-parallel rank sees them.
struct Footprint {
    /// The dense matrices are all those in the layers that every token passes through.
    Matrices dense;
    Matrices routedExperts;
    Matrices head;
    /// The weight bytes on the fullest pipeline stage, with embeddings, padding and any vision
    /// tower.
    double residentBytes = 0;
};

Footprint footprintOf(const Replica& replica);

/// Returns the KV cache sizes on one rank, over all stages, in the replica's KV cache dtype.
KvCache kvCacheOf(const Replica& replica);

/// Returns the bytes that one token takes in the mean attention layer of one GPU.
double kvBytesPerLayer(const Replica& replica);

/// Returns the bytes of KV cache behind a sequence of `context` tokens on one rank, over all
/// stages, when a window layer keeps `windowSlack` tokens beyond its window.
double kvBytesPerSequence(const Replica& replica, double context, double windowSlack = 0);

/// Returns the bytes of a sequence's KV cache that one decode step reads. Sparse attention reads
/// only a part.
double kvBytesRead(const Replica& replica, double context);

/// Returns the share of the layers on the fullest pipeline stage.
double largestStageShare(const Replica& replica);

} // namespace loadline
