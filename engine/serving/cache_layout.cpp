#include "engine/serving/cache_layout.h"

#include "engine/serving/footprint.h"
#include "engine/serving/vllm_releases.h"

#include <cmath>

namespace loadline {
namespace {

/// A group of layers with equal KV caches, and the pages that a sequence takes in each.
struct LayerKind {
    double layers = 0;
    double tokensPerPage = 0;
    double longestPages = 0;
    double runningPages = 0;
};

/// Attention's pages grow until one can hold a layer's recurrent state.
double pageBytes(const Replica& replica, const KvCache& cache) {
    const Shape& shape = replica.model.shape;
    const double state =
        recurrentStateBytes(shape) / std::max(1, shape.recurrentLayers) / replica.layout.tp;
    const double token = std::max(cache.full.layers > 0 ? cache.full.layerBytes : 0,
                                  cache.window.layers > 0 ? cache.window.layerBytes : 0);
    if (token == 0) {
        return std::max(state, 1.0);
    }
    const int alignment = state > 0 && shape.hasLatentAttention() ? std::max(replica.blockSize, 128)
                                                                  : replica.blockSize;
    const double step = alignment * token;
    return step * std::max(1.0, std::ceil(state / step));
}

std::vector<LayerKind> kindsOf(const Replica& replica, const KvCache& cache, double page) {
    const Shape& shape = replica.model.shape;
    const double longest = replica.maxModelLength;
    const double context = replica.workload.meanContext();
    std::vector<LayerKind> kinds;
    const auto addAttention = [&](const CacheGroup& group, bool slides) {
        if (group.tokenBytes() <= 0) {
            return;
        }
        const double tokens = std::round(page / group.layerBytes);
        // A sequence's last page is half empty on average.
        LayerKind kind{1.0 * group.layers, tokens, std::ceil(longest / tokens),
                       context / tokens + 0.5};
        if (slides) {
            const double steps =
                replica.version >= since::windowsHoldStepsInFlight ? replica.layout.pp + 1 : 1;
            const double held = shape.window - 1 + steps * replica.maxBatchedTokens;
            kind.longestPages = std::ceil(std::min(held, longest) / tokens) + 1;
            kind.runningPages = std::min(kind.runningPages, shape.window / tokens + 1);
        }
        kinds.push_back(kind);
    };
    addAttention(cache.full, false);
    addAttention(cache.window, replica.groupsLayers());
    if (shape.recurrentLayers > 0) {
        // With prefix caching, a prefill holds the state of its last chunk beside the new one.
        const bool isCached = !kinds.empty() && replica.version >= since::hybridPrefixCaching;
        kinds.push_back({1.0 * shape.recurrentLayers, longest, isCached ? 2.0 : 1.0, 1});
    }
    return kinds.empty() ? std::vector{LayerKind{1, longest, 1, 1}} : kinds;
}

/// A group has as many layers as the rarest kind or, if the counts are near, as the commonest.
double groupSize(const Replica& replica, const std::vector<LayerKind>& kinds) {
    if (!replica.groupsLayers()) {
        return 1;
    }
    const auto [rarest, commonest] = std::ranges::minmax(kinds, {}, &LayerKind::layers);
    double near = replica.version >= since::groupsOfNearCounts ? 1.25 : 1;
    if (replica.version >= since::groupsOfFartherCounts) {
        near = 1.5;
    }
    return commonest.layers < near * rarest.layers ? commonest.layers : rarest.layers;
}

} // namespace

CacheLayout::CacheLayout(const Replica& replica)
    : m_printsFractions(replica.version >= since::tokensFromConcurrency) {
    const KvCache cache = kvCacheOf(replica);
    const double page = pageBytes(replica, cache);
    const std::vector<LayerKind> kinds = kindsOf(replica, cache, page);
    const double size = groupSize(replica, kinds);
    m_blockBytes = page * size * largestStageShare(replica);
    double allGroups = 0;
    for (const LayerKind& kind : kinds) {
        const double groups = std::ceil(kind.layers / size);
        allGroups += groups;
        m_longestBlocks += groups * kind.longestPages;
        m_runningBlocks += groups * kind.runningPages;
    }
    m_printedBlocks = m_printsFractions ? m_longestBlocks : allGroups;
    m_printedTokens = m_printsFractions
                          ? replica.maxModelLength
                          : std::ranges::min(kinds, {}, &LayerKind::tokensPerPage).tokensPerPage;
}

double CacheLayout::blocksIn(double bytes) const {
    return std::floor(std::max(0.0, bytes) / m_blockBytes);
}

double CacheLayout::printedTokens(double bytes) const {
    const double blocks = blocksIn(bytes);
    return m_printsFractions ? std::floor(blocks * m_printedTokens / m_printedBlocks)
                             : std::floor(blocks / m_printedBlocks) * m_printedTokens;
}

double CacheLayout::bytesBehind(double printedTokens) const {
    // Half a block is added, so that rounding down gives the same count again.
    return (std::round(printedTokens / m_printedTokens * m_printedBlocks) + 0.5) * m_blockBytes;
}

} // namespace loadline
