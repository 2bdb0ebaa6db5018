#pragma once

#include "engine/training/settings.h"

#include <array>
#include <span>

namespace loadline::training {

/// The constants of `TrainerModel`, fitted on fine-tuning runs alone. The values here are the fit's
/// priors.
struct TrainerConstants {
    // Whatever a GPU's peak, work beside the products limits GEMMs and FlashAttention 2 to these
    // FLOP/s. The rate is the harmonic sum of the two.
    double matrixCeiling = 2.2e15;
    double attentionCeiling = 4.5e14;
    /// The matrix width at which a GEMM runs at half its rate.
    double halfWidth = 100;
    // Multiples of the counted bytes that element-wise kernels move: a layer's, its adapters', what
    // FP32 hidden states add, and the loss's.
    double traffic = 1.3;
    double adapterTraffic = 1;
    double upcastTraffic = 1.2;
    double logitTraffic = 2.5;
    /// The share of the adapters' traffic that is left with fused LoRA kernels.
    double fusedAdapters = 0.5;
    /// The share of element-wise time that is left on a GPU with a very large L2 cache.
    double largeCache = 0.7;
    // Bytes moved to dequantise a weight.
    double nf4Traffic = 6;
    double gptqTraffic = 25;
    /// Bytes moved by an unfused optimizer for each byte of its state, weights and gradients.
    double optimizerTraffic = 6;
    /// The host's seconds for a layer's forward and backward passes.
    double host = 2e-3;
    // The shares of that which each adapter, and quantised weights, add.
    double adapterHost = 0.12;
    double quantisedHost = 0.5;
    // The host's seconds for an expert in a loop, for a layer's hooks under ZeRO-3, and for a unit
    // of FSDP. The GPU also stalls at each such unit.
    double expertHost = 5e-4;
    double zeroHost = 8e-3;
    double unitHost = 1e-3;
    double unitStall = 1e-3;
    // The shares of NVLink's and PCIe's rates that collectives reach.
    double link = 0.5;
    double pcie = 0.6;
    /// The share of a collective's time that no computation hides.
    double unhidden = 0.45;
    /// The bytes per second that all GPUs of a node get from the host's memory.
    double hostRate = 3e10;
    /// The parameters per second of Adam on a node's cores.
    double hostOptimizerRate = 1e9;
    /// A multiple of the time for which, by the spread of lengths, ranks wait for the longest.
    double waiting = 1.2;

    // Multiples of the counted bytes that a layer saves, and that its backward pass adds.
    double saved = 1;
    double working = 1;
    /// The factor on saved bytes if LitGPT's quantised layers are not recomputed.
    double quantisedSaved = 1.3;
    /// Bytes for a logit under Transformers' loss: 16-bit logits, and three FP32 tensors.
    double logits = 14;
    // The bytes of DeepSpeed's gradient buckets, and of the weights that its ZeRO-3 keeps gathered.
    double buckets = 2e9;
    double gathered = 2e9;
    // The allocator's cache: bytes at any size, and shares of the activations and the state.
    double leastCache = 5e8;
    double activationCache = 0.2;
    double stateCache = 0.05;
    /// With varying lengths, the GiB of cache for the first GiB of activations, and the exponent by
    /// which it follows them.
    double varyingCache = 1.5;
    double varyingExponent = 0.8;

    bool operator==(const TrainerConstants&) const = default;
};

/// The constants that all frameworks share. The values here are the fit's priors.
struct SharedConstants {
    // Shares of the peak FLOP/s, by GPU generation, at that generation's usual watts per FLOP/s.
    double matrixOther = 0.8;
    double matrixHopper = 0.72;
    double matrixBlackwell = 0.65;
    double attentionOther = 0.55;
    double attentionHopper = 0.55;
    double attentionBlackwell = 0.45;
    /// The share of the attention rate that FlashAttention 2 keeps on Hopper and later, for which
    /// it was not written.
    double olderAttention = 0.6;
    /// The exponent by which the rate follows the power limit.
    double powerExponent = 0.5;
    // The efficiency of each low-precision format, relative to the 16-bit efficiency.
    double fp8 = 0.95;
    double blockScaled = 0.88;
    double fp4 = 0.6;
    /// The sequence length at which attention runs at half its rate.
    double attentionHalfLength = 500;
    /// The exponent by which the attention rate follows heads narrower than 128.
    double narrowHeads = 0.3;
    double deterministicAttention = 1.5;
    /// The matrix width at which a GEMM runs at half its rate.
    double halfWidth = 150;
    // Bytes moved: for an attention score, a logit, a weight's byte, and an adapter's output.
    double scoreTraffic = 30;
    double logitTraffic = 3;
    double weightTraffic = 1;
    double adapterTraffic = 10;
    double dispatchTraffic = 12;
    /// The extra dispatch traffic if experts have biases, which grouped GEMMs cannot fuse.
    double biasTraffic = 36;
    /// The ratio of element-wise traffic without kernel fusion to that with it.
    double eagerTraffic = 2.5;
    /// The host time of an MoE layer, and of any layer with CUDA graphs or compilation, relative to
    /// a plain layer's.
    double expertHost = 3;
    double graphHost = 0.4;
    /// The extra host seconds for each expert on a GPU, whose GEMMs are launched one by one.
    double hostPerExpert = 1e-4;
    /// Seconds for each hop of a collective.
    double linkLatency = 4e-6;
    double networkLatency = 1e-5;
    /// The share of an overlapped collective's time that still slows the concurrent compute.
    double interference = 0.2;
    /// The bandwidth of all-to-all inside a node, relative to a ring's.
    double allToAll = 0.7;
    /// The share of a network card's bandwidth that all-to-all reaches. Unlike a ring, it can
    /// neither hide nor shrink the traffic that leaves the node.
    double allToAllNetwork = 0.7;

    /// The ratio of saved activations without kernel fusion to those with it.
    double eagerActivations = 1.4;
    /// The share of the activations that per-operator selective checkpointing keeps.
    double keptByOperators = 0.45;
    /// Further bytes saved for each value sent to an expert.
    double dispatchBytes = 1;
    /// The part of a plain loss's bytes that a chunked one still needs.
    double chunkedLoss = 0.08;

    TrainerConstants trainer;

    bool operator==(const SharedConstants&) const = default;
};

/// The constants that differ between frameworks.
struct StackConstants {
    // Multipliers on the time of GEMMs and of attention.
    double matrix = 1;
    double attention = 1;
    /// Bytes of element-wise work in both passes, for each byte saved.
    double traffic = 5;
    /// The host's seconds for a layer's forward and backward passes.
    double host = 1.5e-3;
    /// The relative growth of host time with each tensor-parallel rank in a pipeline.
    double pipelineHost = 0.02;
    // Shares of the rates of the fast link and of the network.
    double link = 0.6;
    double network = 0.7;
    /// Bytes moved by the optimizer for each byte of its state, weights and gradients.
    double optimizer = 2.5;

    /// A multiple of the saved activations.
    double activations = 1;
    /// Bytes for a logit under a plain loss.
    double logits = 11;
    /// Bytes of buffers for each local parameter, once the optimizer is sharded.
    double buffers = 0.1;
    /// The memory that the allocator reserves beyond what is allocated, as a share of the
    /// allocated.
    double slack = 0.07;

    bool operator==(const StackConstants&) const = default;
};

template <class Constants>
struct Named {
    const char* key;
    double Constants::* member;
    /// The prior standard deviation of the constant's logarithm.
    double spread;
};

std::span<const Named<SharedConstants>> sharedConstantNames();
std::span<const Named<TrainerConstants>> trainerTimeNames();
std::span<const Named<TrainerConstants>> trainerMemoryNames();
std::span<const Named<StackConstants>> stackConstantNames();

/// Returns the priors of a framework.
StackConstants priorOf(Framework framework);

struct Constants {
    SharedConstants shared;
    std::array<StackConstants, frameworkCount> stacks;

    const StackConstants& of(Framework framework) const {
        return stacks.at(static_cast<std::size_t>(framework));
    }
    StackConstants& of(Framework framework) {
        return stacks.at(static_cast<std::size_t>(framework));
    }
};

} // namespace loadline::training
