#pragma once

#include "engine/training/setup.h"

namespace loadline::training {

/// The sizes of a model under a training method, for the mean layer and before any parallelism.
struct Sizes {
    int layers = 0;
    double hidden = 0;
    double vocabulary = 0;
    /// The share of the layers that have experts.
    double expertShare = 0;

    // These sizes count parameters.
    double dense = 0;
    /// Per-layer embeddings and towers are stored like `dense`, but no text token is multiplied by
    /// them.
    double carried = 0;
    double experts = 0;
    /// The part of `experts` that one token visits.
    double visited = 0;
    double denseAdapters = 0;
    double expertAdapters = 0;
    /// The largest matrix of a layer.
    double widestMatrix = 0;
    /// The number of matrices of a layer that have an adapter.
    double adapters = 0;

    // These sizes count values per token.
    double queries = 0;
    double keysAndValues = 0;
    double attended = 0;
    /// The inner values of the MLP and of the experts that a token visits.
    double mlpWidth = 0;
    /// The inputs that LoRA adapters read, and the outputs that they add to.
    double adapterInputs = 0;
    double adapted = 0;
    /// The values that are sent to the experts.
    double dispatched = 0;

    /// The attention FLOPs per token in the forward pass, at `attendedLength`.
    double attentionFlops = 0;
    /// The attention scores per token, if attention is unfused.
    double scores = 0;

    // These sizes count the activation bytes saved per token, with fused kernels and in 16 bits.
    /// Only sequence parallelism divides `savedWhole` among ranks.
    double savedWhole = 0;
    double savedSplit = 0;
    /// The part of `savedSplit` that attention saves.
    double savedByAttention = 0;
    /// The part of both that is input to GEMMs, and so shrinks with their precision.
    double savedInputs = 0;
};

Sizes sizesOf(const Setup& setup);

/// Returns the model FLOPs per token as MFU counts them, without recomputation.
double modelFlopsPerToken(const Setup& setup);

/// Returns the number of trained parameters: the adapters', or else the whole model's.
double trainedParameters(const Setup& setup);

} // namespace loadline::training
