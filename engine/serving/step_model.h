#pragma once

#include "engine/serving/footprint.h"
#include "engine/serving/runtime.h"
#include "engine/serving/step_constants.h"
#include "engine/serving/step_rates.h"

namespace loadline {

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

/// A step's parts, with the time that its traffic and its arithmetic would take at peak rates.
struct PricedStep {
    StepParts parts;
    double memorySeconds = 0;
    double matrixSeconds = 0;
};

/// The mean shape of a step on one rank.
struct StepShape {
    /// The sequences that decode, and the tokens behind each.
    double sequences = 0;
    double context = 0;
    /// The prompt tokens that are computed, and the mean number of tokens before each.
    double prefillTokens = 0;
    double prefillContext = 0;
};

/// Prices any step of one replica. Building it does the work that no constant affects.
class StepModel {
public:
    StepModel(Replica replica, const Runtime& runtime);

    const Replica& replica() const { return m_replica; }
    const Runtime& runtime() const { return m_runtime; }

    StepRates rates(const StepConstants& constants) const;
    /// Prices the weights, collectives and kernels of a step of so many tokens on each rank.
    PricedStep layers(double tokens, const StepConstants& constants) const;
    PricedStep step(const StepShape& shape, const StepConstants& constants) const;

private:
    /// One kind of attention, for each token that is attended to.
    struct Attention {
        double mostTokens = 0;
        double bytes = 0;
        double decodeFlops = 0;
        double promptFlops = 0;
    };

    static std::array<Attention, attentionKinds> attentionOf(const Replica& replica);
    double vendorFactor(const StepConstants& constants) const;
    double weightEfficiency(const StepConstants& constants) const;
    double kvEfficiency(const StepConstants& constants) const;
    double matrixEfficiency(const Matrices& matrices, const StepConstants& constants) const;
    double communication(double tokens, const StepConstants& constants) const;
    double layerFactor(const StepConstants& constants) const;
    double overhead(const StepConstants& constants) const;
    double sequenceSeconds(const StepConstants& constants) const;

    Replica m_replica;
    Runtime m_runtime;
    Footprint m_footprint;
    std::array<Attention, attentionKinds> m_attention;
    double m_stateBytes;
};

} // namespace loadline
