#pragma once

#include "engine/training/settings.h"

#include <array>
#include <span>

namespace loadline::training {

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
