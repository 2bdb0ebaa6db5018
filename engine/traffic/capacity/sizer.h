#pragma once

#include "engine/traffic/anchor.h"

namespace loadline::traffic {

/// Finds the fewest replicas of one kind that keep an SLO. Short probes find the size, and longer
/// trials then confirm it.
class Sizer {
public:
    struct Confirmed {
        FleetSize size;
        /// The mean of the trials that confirmed it.
        Tally tally;
    };

    /// The fleet must carry `loadFactor` times the stream's load.
    Sizer(const Stream& stream, const TrafficRequest& request, const Anchor& anchor,
          double loadFactor, std::stop_token stop);

    const TrafficRequest& request() const { return m_request; }

    /// Returns the fewest replicas below `bound` that pass a probe, of which this share prefill.
    std::optional<FleetSize> fewest(int bound, double prefillShare = 0) const;
    /// Works like `fewest`, and also chooses how many replicas prefill.
    std::optional<FleetSize> fewestDisaggregated(int bound) const;
    /// Adds replicas until the SLO holds on about nine seeds in ten, unless that reaches `bound`.
    std::optional<Confirmed> confirmed(FleetSize size, int bound) const;

    /// Returns one trial of this fleet, at so many times the load.
    Tally tallyOf(const FleetSize& size, double loadFactor) const;
    /// Returns the latencies of replicas that are nearly idle, which more of them cannot improve.
    Tally lightLoad() const;
    double sustainedRate(const FleetSize& size) const;

private:
    struct Trials {
        Tally mean;
        bool keepSlo = false;
    };

    /// Returns the simulator of a fleet or, if that is large, of a part of it under its share of
    /// the load.
    Simulator cellOf(const FleetSize& size) const;
    bool passes(const FleetSize& size) const;
    /// Spares a fleet that is far from saturation the search for the rate that it sustains.
    bool isSurelyStable(const FleetSize& size) const;
    Simulator confirmingCellOf(const FleetSize& size) const;
    Trials trialsOf(const FleetSize& size) const;
    /// Returns a rough figure for what one replica sustains. Most sizers are never asked for it.
    double sustainedEach() const;
    double prefillReplicasNeeded() const;
    /// This errs on the high side.
    double decodeReplicasNeeded() const;
    /// Says which pool of a disaggregated fleet to enlarge.
    bool needsPrefill(const FleetSize& size, const Tally& failed) const;

    TrafficRequest m_request;
    Simulator m_simulator;
    Adjustment m_adjustment;
    double m_rate;
    std::stop_token m_stop;
    mutable std::optional<double> m_sustainedEach;
};

} // namespace loadline::traffic
