#pragma once

#include "engine/core/cache.h"
#include "engine/traffic/capacity/sizer.h"
#include "engine/traffic/capacity/variants.h"

namespace loadline::traffic {

struct Margin {
    /// The fleet keeps the SLO at this share above the peak.
    double headroom = 0;
    /// It also keeps the SLO with one replica down. A disaggregated fleet has a spare of each kind.
    bool hasSpare = false;

    FleetSize withSpares(const FleetSize& size) const;

    bool operator==(const Margin&) const = default;
};

/// A fleet that keeps the SLO.
struct SizedFleet {
    /// The request has all the settings and replicas, spares included, and the peak load.
    TrafficRequest request;
    Anchor anchor;
    /// This size is without the spares.
    FleetSize needed;
    Tally atPeak;
};

/// Why a kind of replica cannot keep the SLO.
struct Miss {
    Text reason;
    /// The latencies that it has when it is nearly idle, if it starts at all.
    std::optional<Tally> lightLoad;
};

/// Asks for the smallest fleets with one type and count of GPUs in each replica.
struct LayoutSearch {
    struct Answer {
        /// Each is smaller than the one before it, through a lower precision or disaggregation.
        std::vector<SizedFleet> fleets;
        /// This is of the most promising settings, and matters only if there is no fleet.
        Miss miss;
    };
    static constexpr std::size_t spareAnswers = 64;

    /// The model has no name here, as that does not change the answer.
    Model model;
    Gpu gpu;
    /// The question is that of the peak, without a daily curve.
    Question question;
    Freedom freedom;
    Margin margin;
    std::vector<MeasuredCurve> measured;

    Answer run(const Monitor& monitor) const;
    bool operator==(const LayoutSearch&) const = default;
};

} // namespace loadline::traffic
