#pragma once

#include "engine/training/setup.h"

namespace loadline::training {

/// What a model and a method come to, for the mean layer and before any parallelism.
struct Sizes {
    int layers = 0;
    double hidden = 0;
    double vocabulary = 0;
    /// The share of the layers that have experts.
    double expertShare = 0;

    // Parameters.
    double dense = 0;
    /// Held like `dense`, but no text token is multiplied by them: embeddings by layer and towers.
    double carried = 0;
    double experts = 0;
    /// Of `experts`, those that one token visits.
    double visited = 0;
    double denseAdapters = 0;
    double expertAdapters = 0;

    // Values a token.
    double queries = 0;
    double keysAndValues = 0;
    double attended = 0;
    /// What the adapters add to.
    double adapted = 0;
    /// What goes to the experts.
    double dispatched = 0;

    /// For a token, forwards.
    double attentionFlops = 0;
    /// For a token, if attention is unfused.
    double scores = 0;

    // Bytes saved for a token, with fused kernels and in 16 bits.
    /// Only sequence parallelism divides these.
    double savedWhole = 0;
    double savedSplit = 0;
    /// The part of both that goes into matrix products, and so shrinks with their precision.
    double savedInputs = 0;
};

Sizes sizesOf(const Setup& setup);

/// The FLOPs that a token is worth, without recomputation: what MFU counts.
double modelFlopsPerToken(const Setup& setup);

/// All that is trained: the adapters, or else the whole model.
double trainedParameters(const Setup& setup);

} // namespace loadline::training
