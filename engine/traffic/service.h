#pragma once

#include "engine/traffic/capacity/plan.h"

namespace loadline {

/// A limit on one statistic of one latency.
struct LatencyLimit {
    std::optional<double> seconds;
    Statistic statistic = Statistic::P99;

    bool operator==(const LatencyLimit&) const = default;
};

/// A model that is to be served under a load and an SLO, on whichever fleet costs least.
struct Service {
    std::string name;
    std::string model;
    TrafficLoad load;
    /// The name of a trace, which replaces the arrivals and the lengths.
    std::string trace;
    LatencyLimit ttft;
    LatencyLimit tpot;
    LatencyLimit itl;
    LatencyLimit e2e;
    ServingSettings settings;
    Fabric fabric;
    traffic::EngineSettings engine;
    /// The speculation stands apart from the engine's settings, as its fields do in the file.
    traffic::Speculation speculation;
    traffic::Freedom freedom;
    traffic::Margin margin;
    traffic::ApiPrice apiPrice;
    std::string currency = "USD";
    int seed = 1;
    /// The key of the option that the page shows in place of the recommended one.
    std::string chosen;
    std::vector<GpuOffer> gpus;

    bool operator==(const Service&) const = default;
};

const Schema<Service>& serviceSchema();

template <>
const Kind* kindOf<Service>();

/// Looks up the service's names. GPU types that are not known are left out, and so are
/// measurements.
traffic::CapacityRequest requestOf(const Project& project, const Service& service);

} // namespace loadline
