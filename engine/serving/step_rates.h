#pragma once

#include "engine/core/host_device.h"

#include <array>

namespace loadline {

/// Attention reads a sequence's whole context, or its window, or the entries that it selects.
inline constexpr int attentionKinds = 3;

/// What one rank of a replica does in one step.
struct StepWork {
    /// Prompt tokens and drafts count too.
    double tokens = 0;
    /// The sequences that a token is sampled for.
    double sequences = 0;
    /// The time of all attention, from `StepRates::decodeSeconds` and `promptSeconds`.
    double attentionSeconds = 0;
    bool hasPrefill = false;
};

/// The parts of a step's time that are linear in its work. The batch curves and the traffic kernel
/// both price their steps here, so this header compiles for CUDA too.
struct StepRates {
    struct Attention {
        /// This kind reads no more tokens of a sequence than this.
        double mostTokens = 0;
        /// The time for a decoding sequence, and for a prompt's token, to attend to one token.
        double decode = 0;
        double prompt = 0;
    };

    std::array<Attention, attentionKinds> attention{};
    /// The time for the output head, sampling, recurrent state and bookkeeping.
    double perSequence = 0;
    /// The host's time to plan a step and to take its results.
    double host = 0;
    /// The GPU waits for this share of the host's time.
    double exposedHost = 1;
    /// A step of up to this many tokens replays CUDA graphs, and others launch each kernel.
    double graphTokens = 0;
    double prefillGraphTokens = 0;
    /// The host's time to launch a step: without graphs, and with a graph for each piece between
    /// attention layers.
    double eagerLaunch = 0;
    double piecewiseLaunch = 0;

    LOADLINE_INLINE double decodeSeconds(double context) const {
        double seconds = 0;
        for (const Attention& kind : attention) {
            seconds += kind.decode * (context < kind.mostTokens ? context : kind.mostTokens);
        }
        return seconds;
    }

    /// Times the attention of `tokens` prompt tokens that follow `computed` earlier ones.
    LOADLINE_INLINE double promptSeconds(double computed, double tokens) const {
        const double context = computed + tokens / 2;
        double seconds = 0;
        for (const Attention& kind : attention) {
            seconds += kind.prompt * (context < kind.mostTokens ? context : kind.mostTokens);
        }
        return tokens * seconds;
    }

    /// `tokenSeconds` is the time of the layers' weights and collectives for the step's tokens.
    LOADLINE_INLINE double deviceSeconds(const StepWork& work, double tokenSeconds) const {
        return tokenSeconds + perSequence * work.sequences + work.attentionSeconds +
               exposedHost * host;
    }

    /// A step cannot be shorter than this, however fast the GPU is.
    LOADLINE_INLINE double floorSeconds(const StepWork& work) const {
        if (work.tokens > (work.hasPrefill ? prefillGraphTokens : graphTokens)) {
            return host + eagerLaunch;
        }
        return host + (work.hasPrefill ? piecewiseLaunch : 0);
    }
};

} // namespace loadline
