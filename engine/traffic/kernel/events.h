#pragma once

#include "engine/traffic/kernel/state.h"

namespace loadline::traffic {

/// The time of each replica's next event. A tournament tree finds the earliest.
class EventQueue {
public:
    LOADLINE_INLINE explicit EventQueue(const Memory& memory)
        : m_times(memory.eventTimes), m_winners(memory.winners) {}

    LOADLINE_INLINE void clear() const {
        for (int replica = 0; replica < m_times.size; ++replica) {
            m_times[replica] = never;
            m_winners[m_times.size + replica] = replica;
        }
        for (int node = m_times.size - 1; node > 0; --node) {
            m_winners[node] = m_winners[2 * node];
        }
    }

    LOADLINE_INLINE int earliest() const { return m_winners[1]; }
    LOADLINE_INLINE double timeOf(int replica) const { return m_times[replica]; }

    LOADLINE_INLINE void set(int replica, double time) const {
        m_times[replica] = time;
        for (int node = (m_times.size + replica) / 2; node > 0; node /= 2) {
            const int left = m_winners[2 * node];
            const int right = m_winners[2 * node + 1];
            m_winners[node] = m_times[right] < m_times[left] ? right : left;
        }
    }

private:
    const Array<double>& m_times;
    const Array<int>& m_winners;
};

/// One replica's decoding requests, in a heap by the clock at which each has all its output.
class FinishHeap {
public:
    /// No trial has more slots than this many bits can number.
    static constexpr int slotBits = 23;

    LOADLINE_INLINE FinishHeap(const Program& program, const Memory& memory, int replica)
        : m_keys(partOf(memory.finishes, replica, program.scheduler.mostRunning)) {}

    LOADLINE_INLINE std::int64_t firstClock() const { return m_keys[0] >> slotBits; }
    LOADLINE_INLINE int slotAt(int place) const {
        return static_cast<int>(m_keys[place] % (1 << slotBits));
    }

    /// `size` is that of the heap before the change.
    LOADLINE_INLINE void push(int size, std::int64_t clock, int slot) const {
        raise(size, (clock << slotBits) + slot);
    }

    LOADLINE_INLINE void remove(int size, int place) const {
        // The gap sinks to a leaf, and the last key rises from there.
        for (int child = 2 * place + 1; child < size - 1; child = 2 * place + 1) {
            child += static_cast<int>(m_keys[child + 1] < m_keys[child]);
            m_keys[place] = m_keys[child];
            place = child;
        }
        if (place < size - 1) {
            raise(place, m_keys[size - 1]);
        }
    }

private:
    LOADLINE_INLINE void raise(int place, std::int64_t key) const {
        for (; place > 0 && key < m_keys[(place - 1) / 2]; place = (place - 1) / 2) {
            m_keys[place] = m_keys[(place - 1) / 2];
        }
        m_keys[place] = key;
    }

    Array<std::int64_t> m_keys;
};

} // namespace loadline::traffic
