#pragma once

#include "engine/traffic/kernel/arrivals.h"
#include "engine/traffic/kernel/histogram.h"

/// The memory of one trial. All of it starts as zeros, so slots are numbered from 1.
namespace loadline::traffic {

struct Request {
    double sent;
    /// The engine sees the request from this time on.
    double ready;
    /// The part of its wait that it spent in the API server.
    double frontEnd;
    double admitted;
    double prefilled;
    double firstToken;
    /// The client sees each token this much later than the engine makes it.
    double lag;
    /// The time that a step spends on its windows and selected tokens.
    double cappedSeconds;
    /// While it decodes, its known tokens are this plus the replica's clock. While it waits after
    /// a preemption, this is the replica's `computedTokens` at that moment.
    std::int64_t offset;
    /// Its own part of the replica's `heldBlocks`.
    std::int64_t blocks;
    int number;
    int prompt;
    int output;
    int prefix;
    /// The output that it had made when it last was not decoding.
    int produced;
    /// The known tokens that are not yet computed, while it is in a prefill.
    int left;
    /// Its place in the replica's order of admission.
    int order;
    /// The prefill replica that holds its cache until the transfer.
    int holder;
    /// Where its sample starts in the records, or -1.
    int sample;
    /// The slot after it in its queue, or in the list of free slots.
    int next;
};

struct Queue {
    int head;
    int tail;

    LOADLINE_INLINE void pushBack(const Array<Request>& requests, int slot) {
        requests[slot].next = 0;
        (head == 0 ? head : requests[tail].next) = slot;
        tail = slot;
    }
    LOADLINE_INLINE void pushFront(const Array<Request>& requests, int slot) {
        requests[slot].next = head;
        tail = head == 0 ? slot : tail;
        head = slot;
    }
    LOADLINE_INLINE int pop(const Array<Request>& requests) {
        const int slot = head;
        head = requests[slot].next;
        return slot;
    }
};

/// A replica works in runs: either one step with a prefill, or any number of steps that only
/// decode.
struct Run {
    double start;
    /// Step j of the run, from 0, takes `first` + j × `slope`.
    double first;
    double slope;
    /// This is 0 while the replica is idle.
    std::int64_t steps;
    bool decodes;

    LOADLINE_INLINE double startOf(std::int64_t step) const {
        const auto k = static_cast<double>(step);
        return start + k * (first + slope * (k - 1) / 2);
    }

    /// Counts the steps that begin before `time`, but no more than the run has.
    LOADLINE_INLINE std::int64_t stepsBefore(double time) const {
        if (time <= start || time >= startOf(steps)) {
            return time <= start ? 0 : steps;
        }
        const double b = first - slope / 2;
        const double span = 2 * (time - start);
        return static_cast<std::int64_t>(std::ceil(span / (b + std::sqrt(b * b + slope * span))));
    }
};

struct ReplicaState {
    Run run;
    /// When the last step began, and when the last step that decoded ended.
    double lastStart;
    double lastDecode;
    /// The sequences that have begun to decode since then, and the sum of the times at which they
    /// did.
    int fresh;
    double freshTimes;
    /// When the API server, and the link from the prefill replicas, are next free.
    double frontEndFree;
    double linkFree;

    std::int64_t decodeSteps;
    /// The tokens that a sequence would have gained, had it decoded in all those steps.
    std::int64_t clock;
    /// Sums over the decoding requests.
    std::int64_t offsets;
    double cappedSeconds;
    /// The blocks in use, other than those that grow with the decoding requests.
    std::int64_t heldBlocks;
    /// The freed blocks that can still be hit.
    std::int64_t listedBlocks;
    std::int64_t computedTokens;

    Queue waiting;
    Queue prefilling;
    /// A decode replica's requests, before and during their transfer.
    Queue inbound;
    Queue parked;
    int decoding;
    /// These decode or prefill.
    int running;
    /// All the requests that the router has sent here, and that have not left.
    int load;
    int admissions;
};

/// One prefix in one replica's cache. Those that no request uses are in a ring, oldest first.
struct CachedPrefix {
    int users;
    /// Its leading blocks that are in the cache, beyond those of its parent.
    int blocks;
    int previous;
    int next;
    /// The blocks of no shared prefix that were freed just before it.
    std::int64_t blocksBefore;
};

struct TrialState {
    ArrivalStream arrivals;
    double now;
    int drawn;
    int sent;
    int inFlight;
    /// The requests that have finished or were rejected, and those of them that were not good.
    int left;
    int misses;
    int rejected;
    int freeSlots;
    int slotsUsed;
    int handedOver;
    int samples;
    bool isMeasuring;
    bool hasEnded;
    double windowStart;
    int inFlightAtStart;
    int progressAtEnd;
    std::array<Histogram, latencyKinds> latencies;
};

/// The parts of a trial's memory.
struct Memory {
    TrialState* trial = nullptr;
    Array<ReplicaState> replicas;
    Array<Request> requests;
    /// For each replica, a heap of its decoding requests by the clock at which they finish.
    Array<std::int64_t> finishes;
    /// For each replica, its decoding requests by their offset modulo the block size.
    Array<int> phases;
    /// For each replica, the head of the ring and then every prefix.
    Array<CachedPrefix> prefixes;
    /// The time of each replica's next event, and a tournament that finds the earliest.
    Array<double> eventTimes;
    Array<int> winners;
    std::size_t bytes = 0;

    /// With a null `state`, only `bytes` is of use.
    LOADLINE_INLINE Memory(const Program& program, void* state)
        : trial(static_cast<TrialState*>(state)), bytes(sizeof(TrialState)) {
        const int count = program.replicas;
        const int prefixCount = program.source.prefixes.size;
        place(replicas, count);
        place(requests, program.slotCount + 1);
        place(finishes, count * program.scheduler.mostRunning);
        place(prefixes, prefixCount > 0 ? count * (prefixCount + 1) : 0);
        place(eventTimes, count);
        place(winners, 2 * count);
        place(phases, count * program.cache.blockTokens);
        bytes += bytes % sizeof(double);
    }

private:
    template <class T>
    LOADLINE_INLINE void place(Array<T>& table, int size) {
        table = {trial == nullptr ? nullptr
                                  : reinterpret_cast<T*>(reinterpret_cast<char*>(trial) + bytes),
                 size};
        bytes += sizeof(T) * size;
    }
};

template <class T>
LOADLINE_INLINE Array<T> partOf(const Array<T>& all, int index, int size) {
    return {all.data + static_cast<std::ptrdiff_t>(index) * size, size};
}

} // namespace loadline::traffic
