#include "engine/traffic/capacity/costs.h"

#include "engine/core/parallel.h"
#include "engine/fitting/statistics.h"
#include "engine/traffic/traffic.h"

#include <cmath>

namespace loadline::traffic {
namespace {

/// Asks for the size of a fleet like a known one, under another load or at another speed.
struct Resizing {
    using Answer = std::optional<FleetSize>;

    AnswerKey<LayoutSearch::Answer> search;
    int index = 0;
    double loadFactor = 1;
    double timeFactor = 1;

    Answer run(const Monitor& monitor) const {
        const SizedFleet& known = search.get()->fleets[index];
        const Question& question = known.request.question;
        Anchor anchor = known.anchor;
        anchor.adjustment.decode *= timeFactor;
        anchor.adjustment.prefill *= timeFactor;
        const Sizer sizer(streamOf(question.demand(), question.engine.cachesPrefixes),
                          known.request, anchor, loadFactor, monitor.stop);
        if (timeFactor > 1 && sloUse(sizer.lightLoad(), question.slo) > 1) {
            return std::nullopt;
        }
        const int bound = timeFactor > 1 ? mostReplicas + 1 : known.needed.replicas;
        const Answer probed =
            sizer.fewest(bound, 1.0 * known.needed.prefillReplicas / known.needed.replicas);
        if (const auto found = probed ? sizer.confirmed(*probed, bound) : std::nullopt) {
            return found->size;
        }
        return timeFactor > 1 ? Answer() : known.needed;
    }

    bool operator==(const Resizing&) const = default;
};

} // namespace

std::optional<double> Costs::apiMonth() const {
    return apiPerRequest ? std::optional(*apiPerRequest * requestsInMonth) : std::nullopt;
}

std::optional<double> Costs::breakEvenRequests() const {
    return apiPerRequest > 0 ? std::optional(fixedMonth / *apiPerRequest) : std::nullopt;
}

Costs costsOf(const CapacityRequest& request, const Option& option, Cache& cache,
              const Monitor& monitor) {
    std::vector<double> shares = request.question.load.dailyCurve;
    const double peak = shares.empty() ? 1 : std::ranges::max(shares);
    std::ranges::for_each(shares, [&](double& share) { share /= peak; });

    const double planned = 1 + request.margin.headroom;
    const Spread& speed = option.trust.spreads.throughput;
    std::vector<Resizing> sizings{{option.search, option.index, planned, 1 / speed.high},
                                  {option.search, option.index, planned, 1 / speed.low}};
    for (const double share : shares) {
        // A fleet is never scaled to nothing, as its first request would wait minutes for a
        // replica. Loads are rounded up to a fiftieth of the peak, which bounds the work on a fine
        // curve.
        constexpr double steps = 50;
        sizings.push_back({option.search, option.index,
                           planned * std::max(1.0, std::ceil(share * steps - 1e-9)) / steps});
    }
    std::vector<std::optional<int>> counts(sizings.size());
    forEachInParallel(countOf(sizings), 0, [&](int index, int /*thread*/) {
        const Resizing& sizing = sizings[index];
        const bool isPeak = sizing.loadFactor == planned && sizing.timeFactor == 1;
        if (const auto size =
                isPeak ? option.fleet().needed : *cache.answer(sizing, {monitor.stop})) {
            counts[index] = request.margin.withSpares(*size).replicas;
        }
    });

    Costs costs{
        {counts[0].value_or(option.replicas()),
         counts[1] ? std::max<std::optional<int>>(counts[1], option.replicas()) : std::nullopt}};
    costs.fixedMonth = hoursInMonth * option.costPerHour();
    costs.autoscaledMonth = shares.empty() ? costs.fixedMonth : 0;
    for (const std::optional<int>& count : std::span(counts).subspan(2)) {
        costs.replicasByPart.push_back(count.value_or(option.replicas()));
        costs.autoscaledMonth +=
            costs.fixedMonth * costs.replicasByPart.back() / option.replicas() / countOf(shares);
    }
    const Demand demand = request.question.demand();
    const Workload means = meanWorkload(demand);
    costs.requestsInMonth = 3600 * hoursInMonth * demand.offeredRate().value_or(0) *
                            (shares.empty() ? 1 : mean(shares));
    costs.perMillionOutputTokens =
        1e6 * costs.autoscaledMonth / (costs.requestsInMonth * means.outputTokens);
    if (const ApiPrice& api = request.apiPrice; api.isGiven()) {
        costs.apiPerRequest = (api.input.value_or(0) * means.promptTokens +
                               api.output.value_or(0) * means.outputTokens) /
                              1e6;
    }
    return costs;
}

} // namespace loadline::traffic
