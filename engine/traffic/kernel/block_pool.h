#pragma once

#include "engine/traffic/kernel/state.h"

namespace loadline::traffic {

/// Keeps the accounts of one replica's paged KV cache, with its shared prefixes.
///
/// Decoding sequences all grow at one pace, so their blocks follow from a few sums and from how
/// many stand at each place in a block. No step has to visit them.
class BlockPool {
public:
    /// What the cache holds of a prefix.
    struct Match {
        int hitTokens = 0;
        /// The prefix's blocks, and those of them that no request is using.
        int blocks = 0;
        int unusedBlocks = 0;
    };

    LOADLINE_INLINE BlockPool(const Program& program, const Memory& memory, int replica)
        : m_program(program),
          m_memory(memory),
          m_index(replica),
          m_state(memory.replicas[replica]) {}

    LOADLINE_INLINE static bool grows(const Program& program) {
        return program.cache.hasFullLayers && !program.scheduler.reservesOutput;
    }

    LOADLINE_INLINE static std::int64_t blocksOf(const PagedCache& cache, int tokens) {
        return cache.hasFullLayers ? (tokens + cache.blockTokens - 1) / cache.blockTokens : 0;
    }

    /// Counts the blocks of a request that has `known` tokens, or all it will have if it reserves.
    LOADLINE_INLINE static std::int64_t neededBy(const Program& program, const Request& request,
                                                 int known, bool willDecode) {
        const Scheduler& scheduler = program.scheduler;
        const PagedCache& cache = program.cache;
        const int whole = request.prompt + request.output;
        if (willDecode && scheduler.reservesOutput) {
            known = std::min(std::max(whole, request.prompt + scheduler.reservedOutput),
                             scheduler.longestSequence);
        }
        const double fixed = cache.stateBlocks + cache.windowBlocks * std::min(whole, cache.window);
        return blocksOf(cache, known) +
               (fixed > 0 ? static_cast<std::int64_t>(std::ceil(fixed)) : 0);
    }

    /// Says whether `more` blocks are free, with the decoding sequences as they are at `clock`.
    LOADLINE_INLINE bool hasRoom(std::int64_t clock, std::int64_t more) const {
        const std::int64_t room = m_program.cache.blocks - m_state.heldBlocks - more;
        if (!grows(m_program)) {
            return room >= 0;
        }
        const int size = m_program.cache.blockTokens;
        const std::int64_t spare = room * size - grownTokens(clock);
        if (spare < 0 || spare >= std::int64_t{m_state.decoding} * (size - 1)) {
            return spare >= 0;
        }
        return spare >= paddingAt(clock);
    }

    /// Counts a sequence's last block as half full.
    LOADLINE_INLINE std::int64_t roughlyUsed() const {
        const int size = m_program.cache.blockTokens;
        const std::int64_t padding = std::int64_t{m_state.decoding} * (size - 1) / 2;
        return m_state.heldBlocks +
               (grows(m_program) ? (grownTokens(m_state.clock) + padding) / size : 0);
    }

    /// Moves a request's growing blocks from the held ones to the sums, or with -1 back again.
    LOADLINE_INLINE void countAsDecoding(Request& request, int sign) const {
        m_state.decoding += sign;
        m_state.offsets += sign * request.offset;
        m_state.cappedSeconds += sign * request.cappedSeconds;
        if (grows(m_program)) {
            const int size = m_program.cache.blockTokens;
            const auto known = static_cast<int>(request.offset + m_state.clock);
            const std::int64_t blocks = blocksOf(m_program.cache, sign > 0 ? known - 1 : known);
            request.blocks -= sign * blocks;
            m_state.heldBlocks -= sign * blocks;
            const auto phase = static_cast<int>(request.offset % size);
            partOf(m_memory.phases, m_index, size)[phase < 0 ? phase + size : phase] += sign;
        }
    }

    LOADLINE_INLINE Match match(int prefix) const {
        Match found;
        int hit = -1;
        for (; prefix >= 0; prefix = m_program.source.prefixes[prefix].parent) {
            const int own = ownBlocks(prefix);
            const CachedPrefix& cached = entry(prefix + 1);
            if (cached.blocks < own || hit < 0) {
                hit = endBlock(prefix) - own + cached.blocks;
            }
            found.blocks += own;
            found.unusedBlocks += cached.users == 0 ? own : 0;
        }
        found.hitTokens = hit < 0 ? 0 : hit * m_program.cache.blockTokens;
        return found;
    }

    /// Gives a request `blocks` of its own, and a share in those of `prefix`.
    LOADLINE_INLINE void take(Request& request, std::int64_t blocks, int prefix) const {
        request.blocks = blocks;
        m_state.heldBlocks += blocks;
        for (; prefix >= 0; prefix = m_program.source.prefixes[prefix].parent) {
            if (CachedPrefix& cached = entry(prefix + 1); cached.users++ == 0) {
                if (cached.blocks > 0) {
                    m_state.listedBlocks -= cached.blocks;
                    unlink(cached);
                }
                cached.blocks = ownBlocks(prefix);
                m_state.heldBlocks += cached.blocks;
            }
        }
    }

    /// A sequence's tail is listed before its head, so that it is evicted first.
    LOADLINE_INLINE void release(const Request& request, int prefix) const {
        evict();
        m_state.heldBlocks -= request.blocks;
        if (m_program.source.prefixes.size == 0) {
            return;
        }
        CachedPrefix& ring = entry(0);
        ring.blocksBefore += request.blocks;
        m_state.listedBlocks += request.blocks;
        for (; prefix >= 0; prefix = m_program.source.prefixes[prefix].parent) {
            if (CachedPrefix& cached = entry(prefix + 1);
                --cached.users == 0 && cached.blocks > 0) {
                cached = {0, cached.blocks, ring.previous, 0, ring.blocksBefore};
                ring.blocksBefore = 0;
                entry(ring.previous).next = prefix + 1;
                ring.previous = prefix + 1;
                m_state.listedBlocks += cached.blocks;
                m_state.heldBlocks -= cached.blocks;
            }
        }
    }

    /// Forgets the freed blocks that have been handed out again, least recently freed first.
    /// Returns whether a prefix lost any.
    LOADLINE_INLINE bool evict() const {
        if (m_state.listedBlocks == 0) {
            return false;
        }
        bool hasCutPrefix = false;
        const std::int64_t free = std::max<std::int64_t>(0, m_program.cache.blocks - roughlyUsed());
        while (m_state.listedBlocks > free) {
            CachedPrefix& oldest = entry(entry(0).next);
            const std::int64_t excess = m_state.listedBlocks - free;
            const std::int64_t unshared = std::min(excess, oldest.blocksBefore);
            const std::int64_t shared = std::min<std::int64_t>(excess - unshared, oldest.blocks);
            oldest.blocksBefore -= unshared;
            oldest.blocks -= static_cast<int>(shared);
            m_state.listedBlocks -= unshared + shared;
            if (shared > 0 && oldest.blocks == 0) {
                unlink(oldest);
            }
            hasCutPrefix = hasCutPrefix || shared > 0;
        }
        return hasCutPrefix;
    }

private:
    /// A step needs room for each sequence's known tokens and its drafts.
    LOADLINE_INLINE std::int64_t grownTokens(std::int64_t clock) const {
        return m_state.offsets + m_state.decoding * (clock + m_program.scheduler.draftTokens);
    }

    LOADLINE_INLINE std::int64_t paddingAt(std::int64_t clock) const {
        const int size = m_program.cache.blockTokens;
        const Array<int> phases = partOf(m_memory.phases, m_index, size);
        auto empty =
            static_cast<int>((size - (clock + m_program.scheduler.draftTokens) % size) % size);
        std::int64_t padding = 0;
        for (int phase = 0; phase < size; ++phase) {
            padding += std::int64_t{phases[phase]} * empty;
            empty = empty == 0 ? size - 1 : empty - 1;
        }
        return padding;
    }

    LOADLINE_INLINE CachedPrefix& entry(int place) const {
        return partOf(m_memory.prefixes, m_index, m_program.source.prefixes.size + 1)[place];
    }

    LOADLINE_INLINE int endBlock(int prefix) const {
        return prefix < 0 ? 0
                          : m_program.source.prefixes[prefix].tokens / m_program.cache.blockTokens;
    }

    LOADLINE_INLINE int ownBlocks(int prefix) const {
        return endBlock(prefix) - endBlock(m_program.source.prefixes[prefix].parent);
    }

    LOADLINE_INLINE void unlink(const CachedPrefix& cached) const {
        entry(cached.next).blocksBefore += cached.blocksBefore;
        entry(cached.next).previous = cached.previous;
        entry(cached.previous).next = cached.next;
    }

    const Program& m_program;
    const Memory& m_memory;
    int m_index;
    ReplicaState& m_state;
};

} // namespace loadline::traffic
