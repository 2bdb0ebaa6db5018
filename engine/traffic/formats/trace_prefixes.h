#pragma once

#include "engine/traffic/trace.h"

#include <array>
#include <cstdint>
#include <deque>
#include <memory_resource>
#include <optional>
#include <span>
#include <unordered_map>

namespace loadline {

/// Finds the beginnings that prompts share, from the ids of their blocks. It is a radix tree, so it
/// has at most two nodes for each prompt.
class PrefixTree {
public:
    /// Returns the node at which the prompt ends, or -1 if it has no blocks.
    int add(std::span<const std::uint64_t> blocks, int promptTokens);

    void reserve(std::size_t prompts) { m_children.reserve(prompts); }

    bool isEmpty() const { return m_nodes.empty(); }
    /// No file states the size of a block. This is the power of two that gives nine prompts in ten
    /// their count of blocks, if any does.
    std::optional<int> blockTokens() const;

    /// Replaces each request's node by the index of its longest shared prefix, and lists those.
    void resolve(Trace& trace, int blockTokens) const;

private:
    struct Node {
        int parent = -1;
        /// The count of blocks from the start of the prompt.
        int depth = 0;
        /// Block `k` of the prompt is at this place plus `k` in `m_blocks`.
        std::int64_t origin = 0;
        int prompts = 0;
        int shortestPrompt = 0;
    };

    static std::uint64_t edgeKey(int parent, std::uint64_t block);
    void countFits(int blocks, int promptTokens);
    int split(int node, int depth);

    std::deque<Node> m_nodes;
    std::deque<std::uint64_t> m_blocks;
    std::pmr::monotonic_buffer_resource m_memory;
    std::pmr::unordered_map<std::uint64_t, int> m_children{&m_memory};
    /// For each power of two, the prompts whose count of blocks it explains.
    std::array<int, 14> m_fits{};
    int m_prompts = 0;
};

} // namespace loadline
