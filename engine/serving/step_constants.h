#pragma once

namespace loadline {

/// The efficiencies and overheads of serving, on any GPU and engine. The values here are the fit's
/// priors. `docs/serving.md` gives the equations.
struct StepConstants {
    /// Shares of peak memory bandwidth, when reading weights and when reading the KV cache.
    double weightEfficiency = 0.85;
    double kvEfficiency = 0.9;
    /// Shares of the peak GEMM rate, in dense layers and in a prompt's attention.
    double matrixEfficiency = 0.75;
    double attentionEfficiency = 0.6;
    /// Factors on those shares: for an FP8 cache, for four-bit weights that must be unpacked, and
    /// for the experts' GEMMs.
    double fp8CacheFactor = 0.75;
    double unpackedWeightFactor = 0.8;
    double unpackedMatrixFactor = 0.6;
    double expertFactor = 0.6;
    /// Shares of a link's bandwidth that collectives reach, and the latency of one hop.
    double nvlinkEfficiency = 0.6;
    double pcieEfficiency = 0.3;
    double collectiveUs = 6;
    /// The GPU's fixed time for each layer, and a layer's extra for experts and for block-scaled
    /// FP8. The last is that of vLLM from 0.17.
    double layerUs = 40;
    double moeLayerUs = 35;
    double blockScaleUs = 80;
    double fusedBlockScaleUs = 50;
    /// How often norms, residuals and routing move a token's hidden vector in one layer.
    double hiddenPasses = 20;
    /// Tokens crowd into popular experts: T tokens hit as many as T^skew random ones would.
    double routingSkew = 0.9;
    double syntheticRoutingSkew = 0.85;

    /// The time for each sequence in a step, and its extra if it is sampled and not greedy.
    double sequenceUs = 20;
    double samplingUs = 10;
    /// Memory traffic that costs as much as top-p sampling by sorting, for one logit.
    double samplingBytes = 400;
    /// The host's time for each step, and the share that the GPU waits for when the host plans
    /// ahead.
    double stepUs = 800;
    double exposedHost = 0.3;
    /// The host's time to launch a layer without CUDA graphs, with piecewise graphs, and the extra
    /// of a recurrent one.
    double launchUs = 600;
    double piecewiseLaunchUs = 200;
    double recurrentLaunchUs = 1500;
    double moeLaunchFactor = 1.3;

    /// These GPUs depart from Hopper: Blackwell, all others, and those of other makers.
    double blackwellWeightFactor = 0.85;
    double blackwellMatrixFactor = 0.9;
    double blackwellFp8CacheFactor = 0.75;
    double otherGpuLayerFactor = 1.5;
    double otherVendorFactor = 0.6;
    /// These engines depart from vLLM's V1.
    double sglangLayerFactor = 1;
    double sglangLaunchFactor = 1.5;
    double trtllmLayerFactor = 0.8;
    double trtllmLaunchFactor = 1;
    double otherEngineSequenceFactor = 1;
    double oldEngineFactor = 2;

    /// Shares of the power limit: while busy, and at peak bandwidth and peak matrix rate.
    double basePower = 0.5;
    double memoryPower = 0.2;
    double matrixPower = 0.8;
    double blackwellBasePower = 0.4;
    double blackwellMemoryPower = 0.5;
    double blackwellMatrixPower = 0.7;

    /// The API server takes one request after another, with a time for each and for each token.
    double requestUs = 1300;
    double promptTokenUs = 2;
    /// A request's mean time on its way in and out, as a fixed part and one with a long tail.
    double delayUs = 5000;
    double jitterUs = 2000;
};

} // namespace loadline
