#pragma once

#include "engine/traffic/kernel/meter.h"
#include "engine/traffic/kernel/planner.h"
#include "engine/traffic/kernel/router.h"

namespace loadline::traffic {

/// Moves one trial from event to event. An event is an arrival, or the end of a replica's run.
class Simulation {
public:
    LOADLINE_INLINE Simulation(const Program& program, const Memory& memory,
                               const Array<double>& row, const Array<double>& record)
        : m_program(program),
          m_memory(memory),
          m_trial(*memory.trial),
          m_requests(memory.requests),
          m_row(row),
          m_events(memory),
          m_meter(program, memory, row, record) {}

    LOADLINE_INLINE void begin(std::uint32_t trial) const {
        m_trial.arrivals = ArrivalStream(m_program.source, trial);
        m_trial.isMeasuring = m_program.window.steadyRequests == 0;
        m_events.clear();
    }

    /// Runs until so many requests have left. Returns false once the trial has ended.
    LOADLINE_INLINE bool runUntil(std::int64_t left) const {
        const int concurrency = m_program.source.concurrency;
        const int room =
            concurrency > 0 ? std::min(concurrency, m_program.slotCount) : m_program.slotCount;
        while (!m_trial.hasEnded && m_trial.left < left) {
            const bool hasMore = m_trial.sent < m_program.window.mostRequests;
            if (hasMore && m_trial.drawn == m_trial.sent) {
                m_trial.arrivals.draw(m_program.source, m_trial.drawn++);
            }
            const double due = hasMore && m_trial.inFlight < room
                                   ? std::max<double>(m_trial.arrivals.next.arrival, m_trial.now)
                                   : never;
            const int replica = m_events.earliest();
            const double time = std::min<double>(due, m_events.timeOf(replica));
            if (time >= m_program.window.seconds) {
                m_trial.now = time < never ? m_program.window.seconds : m_trial.now;
                m_trial.hasEnded = true;
                break;
            }
            m_trial.now = time;
            if (time == due) {
                arrive();
            } else {
                endRun(replica);
                m_events.set(replica, Planner(m_program, m_memory, replica, m_row).plan());
            }
        }
        if (m_trial.hasEnded) {
            m_meter.writeResults();
        }
        return !m_trial.hasEnded;
    }

private:
    LOADLINE_INLINE void arrive() const {
        const TraceRequest& next = m_trial.arrivals.next;
        const Prices& prices = m_program.prices;
        const int slot = m_trial.freeSlots != 0 ? m_trial.freeSlots : ++m_trial.slotsUsed;
        Request& request = m_requests[slot];
        m_trial.freeSlots = request.next;
        request = {.sent = m_program.source.concurrency > 0 ? m_trial.now : next.arrival,
                   .lag = prices.jitter * m_trial.arrivals.jitter,
                   .number = m_trial.sent++,
                   .prompt = next.prompt,
                   .output = next.output,
                   .prefix = m_program.source.prefixes.size > 0 ? next.prefix : -1};
        if (const int clients = m_program.source.concurrency;
            m_program.window.steadyRequests > 0 && request.number < clients) {
            // In the long run, clients that began together drift apart. Here they begin so.
            request.output =
                1 + static_cast<int>(std::int64_t{request.output - 1} * request.number / clients);
        }
        if (isTooLong(request)) {
            freeSlot(slot);
            m_meter.noteRejection();
            return;
        }
        m_meter.noteArrival(request);
        ++m_trial.inFlight;
        const int entries =
            m_program.prefillReplicas > 0 ? m_program.prefillReplicas : m_program.replicas;
        const int index = route(m_program, m_memory, request, 0, entries, request.number);
        ReplicaState& replica = m_memory.replicas[index];
        replica.frontEndFree = std::max<double>(replica.frontEndFree, request.sent) +
                               prices.requestSeconds + prices.promptTokenSeconds * request.prompt;
        request.frontEnd = replica.frontEndFree + prices.delay - request.sent;
        request.ready = std::max<double>(request.sent + request.frontEnd, m_trial.now);
        enqueue(index, replica.waiting, slot);
    }

    LOADLINE_INLINE bool isTooLong(const Request& request) const {
        const std::int64_t whole = std::int64_t{request.prompt} + request.output;
        return whole > m_program.scheduler.longestSequence ||
               BlockPool::neededBy(m_program, request,
                                   static_cast<int>(whole) + m_program.scheduler.draftTokens,
                                   true) *
                       m_program.scheduler.ranks >
                   m_program.cache.blocks;
    }

    /// A replica that is idle or only decoding must look at its queue again when the request is
    /// ready.
    LOADLINE_INLINE void enqueue(int index, Queue& queue, int slot) const {
        ReplicaState& replica = m_memory.replicas[index];
        const double ready = m_requests[slot].ready;
        const bool isHead = queue.head == 0;
        ++replica.load;
        queue.pushBack(m_requests, slot);
        if (isHead && replica.run.steps != 1 && ready < m_events.timeOf(index)) {
            if (replica.run.steps > 1) {
                Planner::cutShort(m_program.scheduler, replica.run, ready);
            }
            m_events.set(index,
                         replica.run.steps == 0 ? ready : replica.run.startOf(replica.run.steps));
        }
    }

    LOADLINE_INLINE void freeSlot(int slot) const {
        m_requests[slot].next = m_trial.freeSlots;
        m_trial.freeSlots = slot;
    }

    LOADLINE_INLINE void endRun(int index) const {
        ReplicaState& replica = m_memory.replicas[index];
        const Run& run = replica.run;
        if (run.steps == 0) {
            return;
        }
        replica.lastStart = run.startOf(run.steps - 1);
        if (run.decodes) {
            m_meter.noteDecodes(replica);
            replica.decodeSteps += run.steps;
            const std::int64_t clock =
                Planner::clockAfter(m_program.scheduler, replica.decodeSteps);
            const std::int64_t gained = (clock - replica.clock) * replica.decoding;
            replica.clock = clock;
            replica.computedTokens += gained;
            m_row[GeneratedTokens] += static_cast<double>(gained);
            replica.lastDecode = m_trial.now;
            replica.fresh = 0;
            replica.freshTimes = 0;
        }
        if (replica.prefilling.head != 0) {
            endPrefills(index);
        }
        finishDecodes(index);
    }

    LOADLINE_INLINE void endPrefills(int index) const {
        ReplicaState& replica = m_memory.replicas[index];
        Queue unfinished{};
        while (replica.prefilling.head != 0) {
            const int slot = replica.prefilling.pop(m_requests);
            Request& request = m_requests[slot];
            if (request.left > 0) {
                unfinished.pushBack(m_requests, slot);
                continue;
            }
            request.prefilled = request.prefilled == 0 ? m_trial.now : request.prefilled;
            if (index < m_program.prefillReplicas) {
                handOver(index, slot);
            } else {
                beginDecoding(index, slot);
            }
        }
        replica.prefilling = unfinished;
    }

    /// The prefill replica keeps the blocks until the transfer begins.
    LOADLINE_INLINE void handOver(int index, int slot) const {
        Request& request = m_requests[slot];
        --m_memory.replicas[index].running;
        --m_memory.replicas[index].load;
        const int target =
            route(m_program, m_memory, request, m_program.prefillReplicas,
                  m_program.replicas - m_program.prefillReplicas, m_trial.handedOver++);
        request.holder = index;
        request.ready = m_trial.now + m_program.prices.delay;
        enqueue(target, m_memory.replicas[target].inbound, slot);
    }

    /// The step that ends a prompt yields a token.
    LOADLINE_INLINE void beginDecoding(int index, int slot) const {
        ReplicaState& replica = m_memory.replicas[index];
        Request& request = m_requests[slot];
        const StepRates& rates = m_program.prices.rates;
        if (request.produced++ == 0) {
            request.firstToken = m_trial.now;
            // A window's cost is taken at the middle of the output, so that steps stay linear.
            const double context = request.prompt + request.output / 2.0;
            request.cappedSeconds =
                rates.decodeSeconds(context) - rates.attention[0].decode * context;
        }
        m_row[GeneratedTokens] += 1;
        request.offset = request.prompt + request.produced - replica.clock;
        FinishHeap(m_program, m_memory, index)
            .push(replica.decoding, replica.clock + request.output - request.produced, slot);
        BlockPool(m_program, m_memory, index).countAsDecoding(request, 1);
        if (request.produced < request.output) {
            ++replica.fresh;
            replica.freshTimes += m_trial.now;
        }
    }

    LOADLINE_INLINE void finishDecodes(int index) const {
        ReplicaState& replica = m_memory.replicas[index];
        const FinishHeap heap(m_program, m_memory, index);
        const BlockPool pool(m_program, m_memory, index);
        while (replica.decoding > 0 && heap.firstClock() <= replica.clock && !m_trial.hasEnded) {
            const int slot = heap.slotAt(0);
            Request& request = m_requests[slot];
            // Drafts beyond the end of an output are dropped.
            m_row[GeneratedTokens] -= static_cast<double>(replica.clock - heap.firstClock());
            heap.remove(replica.decoding, 0);
            pool.countAsDecoding(request, -1);
            pool.release(request, request.prefix);
            --replica.running;
            --replica.load;
            --m_trial.inFlight;
            m_meter.noteFinish(request);
            freeSlot(slot);
        }
    }

    const Program& m_program;
    const Memory& m_memory;
    TrialState& m_trial;
    const Array<Request>& m_requests;
    const Array<double>& m_row;
    EventQueue m_events;
    Meter m_meter;
};

} // namespace loadline::traffic
