#pragma once

#include <cmath>

namespace loadline::training {

/// The seconds of a step on the slowest stage, by part. Only the exposed time of collectives
/// counts.
struct StepTime {
    double matrix = 0;
    double attention = 0;
    double elementwise = 0;
    /// The GPU waits for the host to launch kernels.
    double host = 0;
    double tensorParallel = 0;
    double contextParallel = 0;
    double expertParallel = 0;
    double pipeline = 0;
    double dataParallel = 0;
    double bubble = 0;
    double offload = 0;
    double optimizer = 0;
    double dequantising = 0;
    /// The GPU waits for the rank with the most tokens.
    double longestRank = 0;

    double computing() const { return matrix + attention + elementwise + dequantising; }
    double total() const {
        return computing() + host + tensorParallel + contextParallel + expertParallel + pipeline +
               dataParallel + bubble + offload + optimizer + longestRank;
    }
};

/// Returns a smooth maximum of two concurrent times, which is a little larger if they are close.
inline double softMax(double one, double other) {
    const double a = one * one;
    const double b = other * other;
    return std::sqrt(std::sqrt(a * a + b * b));
}

/// The bytes on one GPU of a stage, at the moment of its peak.
struct StageMemory {
    int layers = 0;
    double weights = 0;
    double gradients = 0;
    double optimizer = 0;
    double activations = 0;
    double logits = 0;
    double buffers = 0;
    /// The bytes that the allocator keeps in its cache while there is room, and frees before it
    /// fails.
    double cached = 0;
    /// The part of `activations` that is the inputs of recomputed layers.
    double checkpoints = 0;

    double allocated() const {
        return weights + gradients + optimizer + activations + logits + buffers;
    }
};

/// The bytes of host memory that a node needs.
struct HostMemory {
    double processes = 0;
    double weights = 0;
    /// The optimizer's state, with the gradients that wait for it.
    double optimizer = 0;
    double activations = 0;

    double total() const { return processes + weights + optimizer + activations; }
};

/// Returns the bytes of the CUDA context and NCCL's buffers, which no allocator counts.
inline double outsideBytesFor(int gpus) {
    return (gpus > 1 ? 1.5 : 0.6) * (1 << 30);
}

/// A rank's Python, PyTorch and data loader take about this much host memory. No run checks it.
inline constexpr double processBytes = 4e9;

} // namespace loadline::training
