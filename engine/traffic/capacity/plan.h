#pragma once

#include "engine/project/gpu_offers.h"
#include "engine/traffic/capacity/layout_search.h"

namespace loadline::traffic {

/// The mean month has this many hours.
inline constexpr double hoursInMonth = 730;

/// What an API charges for a million tokens.
struct ApiPrice {
    std::optional<double> input;
    std::optional<double> output;

    bool isGiven() const { return input || output; }
    bool operator==(const ApiPrice&) const = default;
};

const Schema<Margin>& marginSchema();
const Schema<Freedom>& freedomSchema();
const Schema<ApiPrice>& apiPriceSchema();

struct CapacityRequest {
    Model model;
    std::vector<PricedGpu> gpus;
    Question question;
    Freedom freedom;
    Margin margin;
    ApiPrice apiPrice;
    std::vector<MeasuredCurve> measured;
};

/// A problem's place is a key of the request.
Problems checkCapacityRequest(const CapacityRequest& request);

struct Option {
    /// The fleet is `search->fleets[index]`. Its request here has the model's name.
    std::shared_ptr<const LayoutSearch::Answer> search;
    int index = 0;
    TrafficRequest request;
    /// The GPU type's place in the request's list.
    int gpu = 0;
    Price price;
    Trust trust;
    /// The search's own figures, from short trials.
    Tally atPeak;

    const SizedFleet& fleet() const { return search->fleets[index]; }
    int replicas() const { return request.question.engine.replicaCount(); }
    int gpus() const { return replicas() * request.replica.layout.gpus(); }
    double costPerHour() const { return gpus() * price.perGpuHour; }
    bool isDisaggregated() const { return request.question.engine.prefillReplicas.has_value(); }
    /// Counts the weights and the cache that have fewer bits than in the checkpoint.
    int quantisedParts() const;
    /// Names the kind of fleet, and stays the same while its size changes.
    std::string key() const;
};

/// A type and count of GPUs for which no fleet was found.
struct Exclusion {
    std::string gpu;
    int gpusPerReplica = 1;
    Miss miss;
};

struct CapacityPlan {
    /// The cheapest come first, and those in another currency last.
    std::vector<Option> options;
    std::vector<Exclusion> exclusions;
    std::optional<int> recommended;
    std::string currency;
};

/// The request must pass `checkCapacityRequest`. 0 threads means all.
CapacityPlan planCapacity(const CapacityRequest& request, Cache& cache, const Monitor& monitor,
                          int threads = 0);

} // namespace loadline::traffic
