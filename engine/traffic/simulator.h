#pragma once

#include "engine/ensemble/device.h"
#include "engine/serving/step_model.h"
#include "engine/traffic/demand.h"
#include "engine/traffic/engine_settings.h"

namespace loadline::traffic {

/// Factors on the model's times, by which a set-up's own benchmarks correct it.
struct Adjustment {
    /// These apply to steps without and with a prefill.
    double decode = 1;
    double prefill = 1;
    double frontEnd = 1;

    bool operator==(const Adjustment&) const = default;
};

/// How many replicas there are, and how many of them only compute prompts.
struct FleetSize {
    int replicas = 1;
    int prefillReplicas = 0;

    bool operator==(const FleetSize&) const = default;
};

/// The results of a trial, or the means of several, by `Column`.
struct Tally {
    std::vector<double> row = std::vector<double>(ColumnCount);

    double operator[](Column column) const { return row.at(column); }
    double latency(Latency latency, Statistic statistic) const {
        return row.at(static_cast<std::size_t>(latency) * statisticKinds +
                      static_cast<std::size_t>(statistic));
    }
    /// Returns a column's count for each second that was measured.
    double rate(Column column) const {
        return row.at(Seconds) > 0 ? row.at(column) / row.at(Seconds) : 0;
    }
    /// Returns a column's sum for each request that finished.
    double mean(Column column) const { return row.at(column) / std::max(row.at(Completed), 1e-9); }
};

Tally meanOf(const std::vector<ensemble::Row>& rows);

/// One kind of replica under one stream of requests. It makes the kernel's program for any size of
/// fleet and any rate, and a copy of it costs little.
class Simulator {
public:
    /// `kvCacheBytes` is the room on one GPU.
    Simulator(const Stream& stream, const Replica& replica, const EngineSettings& engine,
              double kvCacheBytes, const StepConstants& constants,
              const Adjustment& adjustment = {});

    const StepModel& model() const { return *m_model; }
    const Lengths& lengths() const { return m_lengths; }
    /// The kernel takes each independent data-parallel rank for a replica. This counts them in a
    /// real one.
    int enginesEach() const;
    /// Says whether the cache can hold a request of the mean length, or of the longest that is
    /// allowed.
    bool holdsARequest() const;
    /// Returns about how many requests one engine runs at once when it is full.
    int fullBatch() const;

    void price(const StepConstants& constants, const Adjustment& adjustment = {});
    void resize(const FleetSize& size);
    /// Multiplies the rate of arrivals.
    void scaleLoad(double factor);
    /// The trial then measures a steady state, as `Window::steadyRequests` says.
    void measureSteadily(int requests, int turnovers);
    /// Requests within the SLO's limits count as good.
    void judgeBy(const Latencies& slo);
    /// Gives the program's plain values, for whatever the calls above do not set.
    Program& program() { return m_draft.root; }
    const Program& program() const { return m_draft.root; }

    /// Fails if the trial's memory would pass the limit.
    Result<void> checkSize() const;
    ensemble::Tables tables() const;
    /// Runs one trial on the calling thread. The tally is incomplete after a stop.
    Tally run(int trial = 0, const std::stop_token& stop = {}) const;
    /// Returns the requests a second that the fleet gets through when it never runs out of work.
    /// More turnovers of its batch take longer, and are more exact.
    double sustainedRate(const std::stop_token& stop = {}, int turnovers = 40) const;

private:
    Draft finished() const;

    std::shared_ptr<const StepModel> m_model;
    Draft m_draft;
    Lengths m_lengths;
};

} // namespace loadline::traffic
