#pragma once

#include "engine/traffic/kernel/block_pool.h"
#include "engine/traffic/kernel/events.h"

namespace loadline::traffic {

/// Plans one replica's next run by its engine's rules: preempts, admits, and prices the steps.
class Planner {
public:
    LOADLINE_INLINE Planner(const Program& program, const Memory& memory, int replica,
                            const Array<double>& row)
        : m_program(program),
          m_rules(program.scheduler),
          m_memory(memory),
          m_index(replica),
          m_state(memory.replicas[replica]),
          m_pool(program, memory, replica),
          m_row(row),
          m_now(memory.trial->now),
          m_seen(m_rules.plansAhead && m_state.running > 0 ? m_state.lastStart + tie
                                                           : m_now + tie) {}

    /// Returns the time of the replica's next event.
    LOADLINE_INLINE double plan() {
        bool hasPreempted = false;
        for (; m_state.decoding > 0 && !m_pool.hasRoom(m_state.clock, 0); hasPreempted = true) {
            preemptNewest();
        }
        m_budget = wholeBudget();
        for (int slot = m_state.prefilling.head; slot != 0; slot = m_memory.requests[slot].next) {
            computeChunk(m_memory.requests[slot]);
        }
        if (m_program.prefillReplicas > 0 && m_index >= m_program.prefillReplicas) {
            receiveTransfers();
        }
        if (!hasPreempted) {
            admitWaiting();
        }
        if (m_state.running == 0) {
            m_state.run.steps = 0;
            return hasPreempted ? m_now : m_wake;
        }
        price(m_state.prefilling.head != 0 || hasPreempted || !m_rules.skipsEvents);
        return m_state.run.startOf(m_state.run.steps);
    }

    /// Ends a run of decodes at the first step that can see a request that is ready at `time`.
    LOADLINE_INLINE static void cutShort(const Scheduler& rules, Run& run, double time) {
        const std::int64_t steps = run.stepsBefore(time - tie) + (rules.plansAhead ? 1 : 0);
        run.steps = std::min(run.steps, std::max<std::int64_t>(steps, 1));
    }

    LOADLINE_INLINE static std::int64_t clockAfter(const Scheduler& rules, std::int64_t steps) {
        return rules.draftTokens == 0
                   ? steps
                   : static_cast<std::int64_t>(static_cast<double>(steps) * rules.yield);
    }

private:
    /// With steps of one length, a request can be ready just as one begins. It is then seen,
    /// however the two times were rounded.
    static constexpr double tie = 1e-8;

    LOADLINE_INLINE std::int64_t wholeBudget() const {
        const int decodes = m_rules.mixesPhases ? m_state.decoding * (1 + m_rules.draftTokens) : 0;
        return std::int64_t{m_rules.chunkTokens} * m_rules.ranks * m_rules.stages - decodes;
    }

    LOADLINE_INLINE bool canSee(const Request& request) {
        m_wake = request.ready > m_seen && request.ready < m_wake ? request.ready : m_wake;
        return request.ready <= m_seen;
    }

    /// The victim keeps its output, and goes to the front of the queue.
    LOADLINE_INLINE void preemptNewest() {
        const Array<Request>& requests = m_memory.requests;
        const FinishHeap heap(m_program, m_memory, m_index);
        int newest = 0;
        for (int place = 1; place < m_state.decoding; ++place) {
            const bool isNewer =
                requests[heap.slotAt(place)].order > requests[heap.slotAt(newest)].order;
            newest = isNewer ? place : newest;
        }
        int slot = heap.slotAt(newest);
        if (Queue& queue = m_state.prefilling;
            queue.head != 0 && requests[queue.tail].order > requests[slot].order) {
            slot = queue.tail;
            Queue others{};
            while (queue.head != slot) {
                others.pushBack(requests, queue.pop(requests));
            }
            queue = others;
        } else {
            heap.remove(m_state.decoding, newest);
            m_pool.countAsDecoding(requests[slot], -1);
            requests[slot].produced =
                static_cast<int>(requests[slot].offset + m_state.clock) - requests[slot].prompt;
            requests[slot].left = 1;
        }
        Request& victim = requests[slot];
        m_pool.release(victim, victim.prefix);
        victim.offset = m_state.computedTokens;
        --m_state.running;
        m_state.waiting.pushFront(requests, slot);
        m_row[Preemptions] += m_memory.trial->isMeasuring ? 1 : 0;
    }

    LOADLINE_INLINE void computeChunk(Request& request) {
        const std::int64_t wanted = std::min<std::int64_t>(request.left, m_rules.chunkTokens);
        const std::int64_t granted = wanted < m_budget ? wanted : m_budget;
        const auto chunk = static_cast<int>(granted > 0 ? granted : 0);
        const int computed = request.prompt + request.produced - request.left;
        const double seconds = m_program.prices.rates.promptSeconds(computed, chunk);
        request.left -= chunk;
        m_budget -= chunk;
        m_prefillTokens += chunk;
        m_prefillSeconds += seconds;
        m_longestChunk = std::max(m_longestChunk, chunk);
        m_prefills += 1;
    }

    LOADLINE_INLINE void start(int slot) {
        m_memory.requests[slot].order = ++m_state.admissions;
        ++m_state.running;
        m_state.prefilling.pushBack(m_memory.requests, slot);
    }

    /// Counts the leading tokens of a request that need not be computed.
    LOADLINE_INLINE int cachedTokens(const Request& request, int prefixHit) const {
        const int known = request.prompt + request.produced;
        const int size = m_program.cache.blockTokens;
        int cached =
            std::max(prefixHit, static_cast<int>(m_program.source.hitShare * request.prompt));
        if (request.order > 0 && m_program.cache.keepsFreedBlocks) {
            // A victim's blocks were the only free ones, so every token since has taken from them.
            const std::int64_t kept =
                known - request.left - (m_state.computedTokens - request.offset);
            cached = std::max(cached, static_cast<int>(std::max<std::int64_t>(kept, 0)));
        }
        return cached == 0 ? 0 : std::min(cached, known - 1) / size * size;
    }

    /// Nobody overtakes the head of the queue.
    LOADLINE_INLINE void admitWaiting() {
        while (m_state.waiting.head != 0 && m_state.running < m_rules.mostRunning && m_budget > 0) {
            Request& request = m_memory.requests[m_state.waiting.head];
            if (!canSee(request)) {
                return;
            }
            const int known = request.prompt + request.produced;
            const BlockPool::Match match = m_pool.match(request.prefix);
            const bool willDecode = m_index >= m_program.prefillReplicas;
            const std::int64_t blocks =
                BlockPool::neededBy(m_program, request, known, willDecode) - match.blocks;
            if (!m_pool.hasRoom(m_state.clock, blocks + match.unusedBlocks + spareBlocks())) {
                return;
            }
            const int cached = cachedTokens(
                request, m_pool.evict() ? m_pool.match(request.prefix).hitTokens : match.hitTokens);
            if (!m_rules.splitsPrompts && known - cached > m_budget &&
                known - cached <= wholeBudget()) {
                return;
            }
            if (request.order == 0) {
                request.admitted = m_now;
                m_row[CachedTokens] += m_memory.trial->isMeasuring ? cached : 0;
            }
            m_pool.take(request, blocks, request.prefix);
            request.left = known - cached;
            start(m_state.waiting.pop(m_memory.requests));
            computeChunk(request);
        }
    }

    LOADLINE_INLINE std::int64_t spareBlocks() const {
        return m_rules.spareTokens == 0 ? 0
                                        : std::int64_t{m_state.running} * m_rules.spareTokens /
                                              m_program.cache.blockTokens;
    }

    /// A request holds its blocks from the start of its transfer, but no slot until the end.
    LOADLINE_INLINE void receiveTransfers() {
        const Array<Request>& requests = m_memory.requests;
        while (m_state.inbound.head != 0 && m_state.waiting.head == 0 &&
               canSee(requests[m_state.inbound.head])) {
            Request& request = requests[m_state.inbound.head];
            const std::int64_t blocks =
                BlockPool::neededBy(m_program, request, request.prompt, true);
            if (!m_pool.hasRoom(m_state.clock, blocks + spareBlocks())) {
                break;
            }
            BlockPool(m_program, m_memory, request.holder).release(request, request.prefix);
            if (m_memory.replicas[request.holder].run.steps == 0) {
                // Replicas that woke at one instant would step in time, and rounding would order
                // them.
                constexpr double noticeSeconds = 1e-6;
                EventQueue(m_memory).set(request.holder,
                                         m_now + noticeSeconds * (1 + request.number % 97));
            }
            request.prefix = -1;
            m_pool.take(request, blocks, -1);
            const auto moved = BlockPool::neededBy(m_program, request, request.prompt, false);
            m_state.linkFree =
                std::max<double>(m_state.linkFree, m_now) +
                static_cast<double>(moved) * m_program.prices.transferSecondsPerBlock;
            request.ready = m_state.linkFree + m_program.prices.transferSeconds;
            m_state.parked.pushBack(requests, m_state.inbound.pop(requests));
        }
        while (m_state.parked.head != 0 && m_state.running < m_rules.mostRunning &&
               canSee(requests[m_state.parked.head])) {
            start(m_state.parked.pop(requests));
            ++m_joining;
        }
    }

    LOADLINE_INLINE double tokenSeconds(double tokens) const {
        using Grid = LogGrid<tokenBits>;
        const int cell = Grid::cellOf(tokens);
        const int at = cell - Grid::cellOf(1);
        const Array<const double>& table = m_program.prices.tokenSeconds;
        const double from = Grid::startOf(cell);
        return table[at] +
               (table[at + 1] - table[at]) * (tokens - from) / (Grid::startOf(cell + 1) - from);
    }

    LOADLINE_INLINE void price(bool isSingle) {
        const Prices& prices = m_program.prices;
        const bool hasPrefill = m_prefillTokens > 0;
        Run& run = m_state.run;
        run = {m_now, 0, 0, 1, m_state.decoding > 0 && (m_rules.mixesPhases || !hasPrefill)};
        const double decoding = run.decodes ? m_state.decoding : 0;
        // Ranks and micro batches share the sequences out, but cannot share one sequence.
        const double ways = m_rules.ranks * m_rules.stages;
        const double share =
            ways == 1 ? 1 : 1 / std::min<double>(ways, std::max<double>(decoding + m_joining, 1));
        const double prefill =
            std::max<double>(m_prefillTokens / ways, 1.0 * m_longestChunk / m_rules.stages);
        const double context =
            run.decodes ? static_cast<double>(m_state.offsets) +
                              decoding * static_cast<double>(m_state.decodeSteps) * m_rules.yield
                        : 0;
        const double perToken = share * prices.rates.attention[0].decode;
        const StepWork work{
            std::max<double>(1,
                             share * (decoding * (1 + m_rules.draftTokens) + m_joining) + prefill),
            std::max<double>(1, share * (decoding + m_joining) + m_prefills / ways),
            perToken * context + (run.decodes ? share * m_state.cappedSeconds : 0) +
                (hasPrefill ? m_prefillSeconds * prefill / m_prefillTokens : 0),
            hasPrefill};
        if (hasPrefill) {
            run.first =
                prices.prefillFactor *
                std::max<double>(prices.rates.deviceSeconds(work, tokenSeconds(work.tokens)),
                                 prices.rates.floorSeconds(work));
            notePrefill(share * decoding, prefill);
            return;
        }
        const double factor = prices.decodeFactor;
        const double floor = factor * prices.rates.floorSeconds(work);
        run.first = factor * prices.rates.deviceSeconds(work, tokenSeconds(work.tokens));
        run.slope = factor * perToken * decoding * m_rules.yield;
        run.steps = isSingle ? 1 : stepsThatFit(stepsToFirstFinish());
        if (run.first < floor) {
            const double below = std::ceil((floor - run.first) / run.slope);
            run.steps = below < static_cast<double>(run.steps) ? static_cast<std::int64_t>(below)
                                                               : run.steps;
            run.first = floor;
            run.slope = 0;
        }
        if (run.steps > 1 && m_wake < never) {
            cutShort(m_rules, run, m_wake);
        }
    }

    LOADLINE_INLINE void notePrefill(double sequences, double tokens) {
        m_state.computedTokens += static_cast<std::int64_t>(m_prefillTokens);
        m_row[PrefillWeight] += m_prefillTokens;
        m_row[PrefillTokens] += m_prefillTokens * tokens;
        m_row[PrefillSequences] += m_prefillTokens * sequences;
        if (m_rules.stages > 1) {
            // A prompt costs each stage only its share, but has to pass through them in turn.
            const double passage =
                m_program.prices.prefillFactor * tokenSeconds(m_longestChunk) - m_state.run.first;
            for (int slot = m_state.prefilling.head; slot != 0;
                 slot = m_memory.requests[slot].next) {
                Request& request = m_memory.requests[slot];
                request.lag +=
                    request.left == 0 && request.produced == 0 ? std::max<double>(passage, 0) : 0;
            }
        }
    }

    LOADLINE_INLINE std::int64_t stepsToFirstFinish() const {
        const std::int64_t clock = FinishHeap(m_program, m_memory, m_index).firstClock();
        if (m_rules.draftTokens == 0) {
            return clock - m_state.clock;
        }
        const auto steps = static_cast<std::int64_t>(static_cast<double>(clock) / m_rules.yield);
        return std::max<std::int64_t>(1, steps + (clockAfter(m_rules, steps) < clock ? 1 : 0) -
                                             m_state.decodeSteps);
    }

    /// The first step is known to fit, unless admissions have taken the room.
    LOADLINE_INLINE std::int64_t stepsThatFit(std::int64_t wanted) const {
        std::int64_t fitting = 1;
        for (std::int64_t tried = wanted; fitting < wanted; tried = (fitting + wanted + 1) / 2) {
            if (m_pool.hasRoom(clockAfter(m_rules, m_state.decodeSteps + tried - 1), 0)) {
                fitting = tried;
            } else {
                wanted = tried - 1;
            }
        }
        return fitting;
    }

    const Program& m_program;
    const Scheduler& m_rules;
    const Memory& m_memory;
    int m_index;
    ReplicaState& m_state;
    BlockPool m_pool;
    const Array<double>& m_row;
    double m_now;
    /// The step holds the requests that were ready by this time.
    double m_seen;
    /// The earliest time at which a request that could be taken becomes ready.
    double m_wake = never;
    std::int64_t m_budget = 0;
    double m_prefillTokens = 0;
    double m_prefillSeconds = 0;
    double m_prefills = 0;
    double m_joining = 0;
    int m_longestChunk = 0;
};

} // namespace loadline::traffic
