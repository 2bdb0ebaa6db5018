#pragma once

#include "engine/traffic/kernel/block_pool.h"

namespace loadline::traffic {

/// Measures a trial as a benchmark's client would, and says when it has seen enough.
class Meter {
public:
    enum Kind { Ttft, Tpot, Itl, E2e };

    /// `record` is empty unless the trial is recorded.
    LOADLINE_INLINE Meter(const Program& program, const Memory& memory, const Array<double>& row,
                          const Array<double>& record)
        : m_program(program),
          m_window(program.window),
          m_memory(memory),
          m_trial(*memory.trial),
          m_row(row),
          m_record(record) {}

    LOADLINE_INLINE void noteArrival(Request& request) const {
        request.sample = -1;
        if (m_record.size == 0 || !m_trial.isMeasuring || m_trial.samples == m_window.samples ||
            request.number % m_window.sampleStride != 0) {
            return;
        }
        request.sample = SampleColumnCount * m_trial.samples++;
        const Array<double> sample{&m_record[request.sample], SampleColumnCount};
        sample[SampleTime] = request.sent - m_trial.windowStart;
        for (int index = 0; index < m_program.replicas; ++index) {
            const ReplicaState& replica = m_memory.replicas[index];
            sample[SampleWaiting] += replica.load - replica.running;
            sample[SampleRunning] += replica.running;
            sample[SampleCacheShare] +=
                static_cast<double>(BlockPool(m_program, m_memory, index).roughlyUsed()) /
                static_cast<double>(m_program.cache.blocks * m_program.replicas);
        }
    }

    /// Notes the gaps between tokens in a run that has just ended.
    LOADLINE_INLINE void noteDecodes(const ReplicaState& replica) const {
        const Run& run = replica.run;
        const double sequences = replica.decoding;
        const auto steps = static_cast<double>(run.steps);
        m_row[DecodeWeight] += steps * sequences;
        m_row[DecodeSequences] += steps * sequences * sequences;
        m_row[DecodeContext] +=
            steps * (static_cast<double>(replica.offsets) +
                     sequences * (static_cast<double>(replica.clock) + steps / 2));
        if (!m_trial.isMeasuring) {
            return;
        }
        Histogram& gaps = m_trial.latencies[Itl];
        const double last = run.first + run.slope * (steps - 1);
        if (replica.lastDecode == run.start) {
            gaps.addSpread(run.first, last, steps * sequences);
            return;
        }
        // The sequences stood still while prompts were computed.
        const double end = run.start + run.first;
        const double fresh = std::min<double>(replica.fresh, sequences);
        if (fresh < sequences) {
            gaps.add(end - replica.lastDecode, sequences - fresh);
        }
        if (fresh > 0) {
            gaps.add(end - replica.freshTimes / replica.fresh, fresh);
        }
        if (run.steps > 1) {
            gaps.addSpread(run.first + run.slope, last, (steps - 1) * sequences);
        }
    }

    LOADLINE_INLINE void noteFinish(const Request& request) const {
        const double ttft = request.firstToken + request.lag - request.sent;
        const double e2e = m_trial.now + request.lag - request.sent;
        const double tpot = request.output > 1 ? (e2e - ttft) / (request.output - 1) : 0;
        const bool isGood =
            ttft <= m_window.ttftLimit && tpot <= m_window.tpotLimit && e2e <= m_window.e2eLimit;
        m_trial.misses += isGood ? 0 : 1;
        if (m_trial.isMeasuring) {
            m_trial.latencies[Ttft].add(ttft);
            m_trial.latencies[E2e].add(e2e);
            if (request.output > 1) {
                m_trial.latencies[Tpot].add(tpot);
            }
            m_row[Completed] += 1;
            m_row[Good] += isGood ? 1 : 0;
            m_row[PromptTokens] += request.prompt;
            m_row[OutputTokens] += request.output;
            m_row[PrefillSeconds] += request.prefilled - request.admitted;
            m_row[TransferSeconds] += request.firstToken - request.prefilled;
            m_row[QueueSeconds] += request.admitted - request.sent - request.frontEnd;
            m_row[FrontEndSeconds] += request.frontEnd + request.lag;
        }
        if (request.sample >= 0) {
            m_record[request.sample + SampleTtft] = ttft;
            m_record[request.sample + SampleTpot] = tpot;
            m_record[request.sample + SampleE2e] = e2e;
        }
        noteLeaving();
    }

    LOADLINE_INLINE void noteRejection() const {
        m_row[Rejected] += m_trial.isMeasuring ? 1 : 0;
        ++m_trial.rejected;
        // Clients that only get errors never reach the end of a run, as an error takes no time.
        constexpr int mostAtOneTime = 10'000;
        const bool isStuck =
            m_window.seconds < never && m_trial.now == 0 && m_trial.rejected >= mostAtOneTime;
        m_trial.hasEnded = m_trial.hasEnded || (isStuck && m_program.source.concurrency > 0);
        noteLeaving();
    }

    LOADLINE_INLINE void writeResults() const {
        constexpr std::array<double, statisticKinds> shares{0, 0.5, 0.9, 0.95, 0.99};
        for (int kind = 0; kind < latencyKinds; ++kind) {
            const Histogram& times = m_trial.latencies[kind];
            m_row[kind * statisticKinds] = times.mean();
            for (int statistic = 1; statistic < statisticKinds; ++statistic) {
                m_row[kind * statisticKinds + statistic] = times.percentile(shares[statistic]);
            }
        }
        const double seconds = m_trial.now - m_trial.windowStart;
        m_row[Seconds] = seconds;
        m_row[Sent] = m_trial.sent;
        m_row[Unfinished] = m_trial.now == m_window.seconds ? m_trial.inFlight : 0;
        // Requests that found no slot have arrived all the same.
        const double overdue =
            m_program.source.gap > 0 && m_program.source.concurrency == 0
                ? (m_trial.now - m_trial.arrivals.next.arrival) / m_program.source.gap
                : 0;
        m_row[BacklogGrowth] =
            (m_trial.inFlight + std::max<double>(overdue, 0) - m_trial.inFlightAtStart) /
            std::max<double>(m_row[Completed], 1);
        for (int index = 0; index < m_program.replicas; ++index) {
            m_row[BlocksLeft] +=
                static_cast<double>(BlockPool(m_program, m_memory, index).roughlyUsed());
        }
    }

private:
    /// The state is steady once those in flight have been replaced this many times.
    static constexpr int warmUpTurnovers = 3;
    static constexpr int leastWarmUp = 50;

    LOADLINE_INLINE void noteLeaving() const {
        TrialState& trial = m_trial;
        ++trial.left;
        if (trial.misses > m_window.mostMisses &&
            trial.misses > m_window.mostMissShare * trial.left) {
            m_row[GaveUp] = 1;
            trial.hasEnded = true;
        }
        // Rejections say nothing of the fleet, and count only so that a trial of nothing else ends.
        const int progress = trial.left - trial.rejected + trial.rejected / rejectionsForOne;
        if (trial.isMeasuring) {
            trial.hasEnded =
                trial.hasEnded || (trial.progressAtEnd > 0 && progress >= trial.progressAtEnd);
        } else if (progress >= warmUpTurnovers * trial.inFlight + leastWarmUp) {
            trial.isMeasuring = true;
            trial.windowStart = trial.now;
            trial.inFlightAtStart = trial.inFlight;
            trial.progressAtEnd =
                progress + std::max(m_window.steadyRequests, m_window.turnovers * trial.inFlight);
        }
    }

    const Program& m_program;
    const Window& m_window;
    const Memory& m_memory;
    TrialState& m_trial;
    const Array<double>& m_row;
    const Array<double>& m_record;
};

} // namespace loadline::traffic
