#include "engine/traffic/formats/trace_prefixes.h"

#include "engine/core/names.h"

#include <ranges>

namespace loadline {

std::uint64_t PrefixTree::edgeKey(int parent, std::uint64_t block) {
    // Ids are hashes already, so two of these keys agree by chance once in 2^64 times.
    return block + 0x9E3779B97F4A7C15U * static_cast<std::uint64_t>(parent);
}

void PrefixTree::countFits(int blocks, int promptTokens) {
    ++m_prompts;
    for (int power = 0; power < countOf(m_fits); ++power) {
        // A last block that is not full may have an id or not.
        const bool fits =
            blocks == promptTokens >> power || blocks == ((promptTokens - 1) >> power) + 1;
        m_fits[power] += fits ? 1 : 0;
    }
}

/// Puts a new node above `node`, which keeps its number because requests refer to it.
int PrefixTree::split(int node, int depth) {
    const int upper = countOf(m_nodes);
    m_nodes.push_back(m_nodes[node]);
    m_nodes.back().depth = depth;
    m_nodes[node].parent = upper;
    m_children[edgeKey(upper, m_blocks[m_nodes[node].origin + depth])] = node;
    return upper;
}

int PrefixTree::add(std::span<const std::uint64_t> blocks, int promptTokens) {
    const int count = countOf(blocks);
    if (count > 0) {
        countFits(count, promptTokens);
    }
    int node = -1;
    for (int depth = 0; depth < count;) {
        const auto [edge, isNew] =
            m_children.try_emplace(edgeKey(node, blocks[depth]), countOf(m_nodes));
        if (isNew) {
            m_nodes.push_back({node, count, std::ssize(m_blocks) - depth, 1, promptTokens});
            m_blocks.insert(m_blocks.end(), blocks.begin() + depth, blocks.end());
            return edge->second;
        }
        int& child = edge->second;
        const Node& known = m_nodes[child];
        ++depth;
        while (depth < std::min(count, known.depth) &&
               m_blocks[known.origin + depth] == blocks[depth]) {
            ++depth;
        }
        node = child = depth < known.depth ? split(child, depth) : child;
        ++m_nodes[node].prompts;
        m_nodes[node].shortestPrompt = std::min(m_nodes[node].shortestPrompt, promptTokens);
    }
    return node;
}

std::optional<int> PrefixTree::blockTokens() const {
    // Short prompts fit many sizes, and Mooncake's is then the likeliest.
    constexpr int mooncakesPower = 9;
    const auto* best = std::ranges::max_element(m_fits);
    if (*best < 0.9 * m_prompts) {
        return std::nullopt;
    }
    return 1 << (*best == m_fits[mooncakesPower] ? mooncakesPower : best - m_fits.begin());
}

void PrefixTree::resolve(Trace& trace, int blockTokens) const {
    std::vector<int> prefixOf(m_nodes.size(), -1);
    std::vector<int> unlisted;
    for (TraceRequest& request : trace.requests) {
        int node = request.prefix;
        unlisted.clear();
        for (; node >= 0 && prefixOf[node] < 0; node = m_nodes[node].parent) {
            if (m_nodes[node].prompts > 1) {
                unlisted.push_back(node);
            }
        }
        request.prefix = node < 0 ? -1 : prefixOf[node];
        for (const int next : std::views::reverse(unlisted)) {
            const std::int64_t tokens = std::int64_t{m_nodes[next].depth} * blockTokens;
            trace.prefixes.push_back({request.prefix, static_cast<int>(std::min<std::int64_t>(
                                                          tokens, m_nodes[next].shortestPrompt))});
            request.prefix = prefixOf[next] = countOf(trace.prefixes) - 1;
        }
    }
}

} // namespace loadline
