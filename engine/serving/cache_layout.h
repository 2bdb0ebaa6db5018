#pragma once

#include "engine/serving/replica.h"

namespace loadline {

/// Models how vLLM divides one GPU's KV cache into blocks. Layers form groups of one size and kind,
/// and a block is one page in each layer of a group, whether it holds tokens or a recurrent state.
class CacheLayout {
public:
    explicit CacheLayout(const Replica& replica);

    double blocksIn(double bytes) const;
    /// Returns the bytes that start-up requires for one sequence of `max_model_len`.
    double longestSequenceBytes() const { return m_longestBlocks * m_blockBytes; }
    /// Returns the mean bytes that a sequence holds while it decodes.
    double runningSequenceBytes() const { return m_runningBlocks * m_blockBytes; }

    /// Returns the "GPU KV cache size" that this version prints for a cache of `bytes`.
    double printedTokens(double bytes) const;
    double bytesBehind(double printedTokens) const;

private:
    double m_blockBytes = 0;
    double m_longestBlocks = 0;
    double m_runningBlocks = 0;
    /// The printed size is `m_printedTokens` for every `m_printedBlocks`.
    double m_printedTokens = 1;
    double m_printedBlocks = 1;
    bool m_printsFractions = false;
};

} // namespace loadline
