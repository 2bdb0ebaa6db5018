#pragma once

#include "engine/serving/footprint.h"

namespace loadline {

/// The efficiencies and overheads of a GPU generation under vLLM. `docs/serving.md` gives the
/// equations.
struct StepConstants {
    /// Shares of peak memory bandwidth, when reading weights and when reading the KV cache.
    double weightEfficiency = 0.8;
    double kvEfficiency = 0.85;
    /// The share of the peak GEMM rate that kernels reach.
    double matrixEfficiency = 0.7;
    /// Fixed time for each step and each layer, and a layer's extra for experts and block-scaled
    /// FP8.
    double stepUs = 500;
    double layerUs = 45;
    double moeLayerUs = 50;
    double blockScaleUs = 90;
    /// The latency of one hop of a collective.
    double collectiveUs = 7;
    /// Memory traffic that costs as much as sampling from one logit.
    double samplingBytes = 700;
    /// The launch time per layer in a step with a prefill, which runs without a CUDA graph.
    double launchUs = 400;
    double recurrentLaunchUs = 1500;
    /// The host's time for each sequence in a step.
    double hostUs = 20;
    /// How often norms, residuals and routing move a token's hidden vector in one layer.
    double hiddenPasses = 20;
    /// Tokens crowd into popular experts: T tokens hit as many as T^skew random ones would.
    double routingSkew = 0.8;
    /// Shares of the power limit: while busy, and at peak bandwidth and peak matrix rate.
    double basePower = 0.45;
    double memoryPower = 0.3;
    double matrixPower = 0.8;
};

/// Seconds of one engine step, by what they are spent on.
struct StepParts {
    double dense = 0;
    double experts = 0;
    double attention = 0;
    double communication = 0;
    double sampling = 0;
    double overhead = 0;

    double total() const {
        return dense + experts + attention + communication + sampling + overhead;
    }
};

struct Performance {
    double medianItl = 0;
    double meanItl = 0;
    /// The power of all GPUs in the replica.
    double power = 0;
};

/// Predicts one replica at any batch. Building it does the work that no constant affects.
class StepModel {
public:
    /// `kvCacheBytes` is the room on one GPU, which bounds what a step can read.
    StepModel(Replica replica, double kvCacheBytes);

    Performance predict(double batch, const StepConstants& constants) const;
    /// Times a step that carries no prefill.
    StepParts decodeStep(double batch, const StepConstants& constants) const;

private:
    struct Step {
        StepParts parts;
        /// The time that the step's traffic and arithmetic would take at peak rates.
        double memorySeconds = 0;
        double matrixSeconds = 0;
    };

    Step step(double batch, double prefillTokens, const StepConstants& constants) const;
    double contextAt(double batch) const;
    double attentionFlops(double context, bool decoding) const;
    double communication(double tokens, const StepConstants& constants) const;
    double overhead(const StepConstants& constants) const;
    double launchSeconds(const StepConstants& constants) const;

    Replica m_replica;
    Footprint m_footprint;
    double m_kvCacheBytes;
    double m_stateBytes;
};

} // namespace loadline
