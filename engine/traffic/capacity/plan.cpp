#include "engine/traffic/capacity/plan.h"

#include "engine/core/parallel.h"
#include "engine/traffic/traffic.h"

#include <atomic>

namespace loadline::traffic {
namespace {

/// Costs this close are within the model's error, so the simpler or better checked fleet is
/// recommended.
constexpr double sameCostWithin = 1.1;

std::vector<MeasuredCurve> measurementsOf(const CapacityRequest& request, const Gpu& gpu) {
    std::vector<MeasuredCurve> relevant;
    for (const MeasuredCurve& curve : request.measured) {
        if ((!curve.loads.empty() || curve.startUp.isGiven()) &&
            curve.replica.model.shape == request.model.shape &&
            sameHardware(curve.replica.gpu, gpu)) {
            relevant.push_back(curve);
        }
    }
    return relevant;
}

std::string currencyOf(const std::vector<PricedGpu>& gpus) {
    const auto own =
        std::ranges::find_if(gpus, [](const PricedGpu& one) { return one.price.isOwn(); });
    return currencyCode((own == gpus.end() ? gpus.front() : *own).price.currency);
}

/// A placeholder price, or one in another currency, decides only if there is no other.
std::optional<int> recommendationIn(const CapacityPlan& plan) {
    const auto isComparable = [&](const Option& option) {
        return !option.price.placeholder && currencyCode(option.price.currency) == plan.currency;
    };
    const auto cheapest = std::ranges::find_if(plan.options, isComparable);
    if (cheapest == plan.options.end()) {
        return plan.options.empty() ? std::nullopt : std::optional(0);
    }
    const auto doubts = [](const Option& option) {
        return std::tuple(option.isDisaggregated(), option.trust.basis, option.quantisedParts());
    };
    auto best = cheapest;
    for (auto option = cheapest; option != plan.options.end(); ++option) {
        const bool costsTheSame = isComparable(*option) &&
                                  option->costPerHour() <= sameCostWithin * cheapest->costPerHour();
        best = costsTheSame && doubts(*option) < doubts(*best) ? option : best;
    }
    return static_cast<int>(best - plan.options.begin());
}

} // namespace

const Schema<Margin>& marginSchema() {
    static const Schema<Margin> schema = [] {
        Schema<Margin> s;
        s.beginGroup(phrase("Fleet"));
        s.add("headroom", &Margin::headroom, phrase("Headroom"))
            .range(0, 10)
            .shownIn("%", 100)
            .explained(phrase("The fleet must meet the SLO at this much above the peak load."));
        s.add("spare_replica", &Margin::hasSpare, phrase("Spare replica"))
            .explained(phrase("The fleet must meet the SLO while one replica is down."));
        return s;
    }();
    return schema;
}

const Schema<Freedom>& freedomSchema() {
    static const Schema<Freedom> schema = [] {
        Schema<Freedom> s;
        s.beginGroup(phrase("Search"));
        s.add("try_fp8_weights", &Freedom::quantisesWeights, phrase("Try FP8 weights"))
            .explained(phrase("Also size fleets whose 16-bit weights are quantised to FP8."));
        s.add("try_fp8_cache", &Freedom::quantisesCache, phrase("Try an FP8 KV cache"))
            .explained(phrase("Also size fleets whose KV cache is in FP8."));
        s.add("try_disaggregation", &Freedom::disaggregates, phrase("Try disaggregation"))
            .explained(
                phrase("Also size fleets with separate replicas for prefill and for decode."));
        return s;
    }();
    return schema;
}

const Schema<ApiPrice>& apiPriceSchema() {
    static const Schema<ApiPrice> schema = [] {
        Schema<ApiPrice> s;
        s.beginGroup(phrase("Cost"));
        s.add("api_input_price", &ApiPrice::input, phrase("API input price"))
            .shownIn(phrase("/M tokens"))
            .orElse(phrase("none"))
            .explained(phrase(
                "What an API that you could use instead charges for a million prompt tokens."));
        s.add("api_output_price", &ApiPrice::output, phrase("API output price"))
            .shownIn(phrase("/M tokens"))
            .orElse(phrase("none"))
            .explained(phrase("What that API charges for a million output tokens."));
        return s;
    }();
    return schema;
}

Problems checkCapacityRequest(const CapacityRequest& request) {
    const Question& question = request.question;
    Problems problems = checkEngine(question.engine);
    Demand demand = question.demand();
    // A plan simulates the peak and not the day, so the day's requests are under no limit.
    demand.load.requests = demand.load.requests.value_or(1);
    append(problems, checkDemand(demand));
    if (problems.empty() && (!demand.offeredRate() || demand.load.concurrency)) {
        problems.push_back(fieldError(
            demand.load.concurrency ? "concurrency" : "arrivals",
            phrase(
                "A plan needs an open-loop load, whose requests do not wait for earlier answers."),
            phrase("Give the peak requests/s or a trace, and no concurrency.")));
    }
    if (!question.hasSlo()) {
        problems.push_back(fieldError("slo", phrase("A plan needs an SLO."),
                                      phrase("Give a limit for TTFT, TPOT, ITL or E2E latency.")));
    }
    return problems;
}

int Option::quantisedParts() const {
    const Replica& replica = request.replica;
    return static_cast<int>(isQuantised(replica.precision) &&
                            replica.precision != replica.model.checkpoint.precision) +
           static_cast<int>(replica.kvDtype == KvDtype::Fp8 &&
                            !replica.checkpointAsksForFp8Cache());
}

std::string Option::key() const {
    const Replica& replica = request.replica;
    return joined({replica.gpu.name, std::to_string(replica.layout.gpus()),
                   precisionChoices().at(static_cast<std::size_t>(replica.precision)).key,
                   replica.kvDtype == KvDtype::Fp8 ? "fp8" : "auto",
                   isDisaggregated() ? "disaggregated" : "together"},
                  "/");
}

CapacityPlan planCapacity(const CapacityRequest& request, Cache& cache, const Monitor& monitor,
                          int threads) {
    Question peak = request.question;
    peak.load.dailyCurve.clear();
    Model nameless = request.model;
    nameless.name = nameless.localName = {};
    std::vector<std::pair<int, LayoutSearch>> searches;
    for (int gpu = 0; gpu < countOf(request.gpus); ++gpu) {
        const Gpu& type = request.gpus[gpu].gpu;
        for (const Question& question : layoutVariants(request.model, type, peak)) {
            searches.push_back({gpu,
                                {nameless, type, question, request.freedom, request.margin,
                                 measurementsOf(request, type)}});
        }
    }
    std::vector<std::shared_ptr<const LayoutSearch::Answer>> answers(searches.size());
    std::atomic<int> done = 0;
    forEachInParallel(countOf(searches), threads, [&](int index, int thread) {
        answers[index] = cache.answer(searches[index].second, {monitor.stop});
        ++done;
        if (thread == 0) {
            monitor.proceed(done, countOf(searches));
        }
    });

    CapacityPlan plan{.currency = request.gpus.empty() ? "USD" : currencyOf(request.gpus)};
    for (int search = 0; search < countOf(searches); ++search) {
        const auto& [gpu, asked] = searches[search];
        const std::vector<SizedFleet>& fleets = answers[search]->fleets;
        for (int index = 0; index < countOf(fleets); ++index) {
            Option& option = plan.options.emplace_back(
                Option{answers[search], index, fleets[index].request, gpu, request.gpus[gpu].price,
                       trustIn(fleets[index].request, fleets[index].anchor), fleets[index].atPeak});
            option.request.replica.model = request.model;
        }
        if (fleets.empty()) {
            const ServingSettings& settings = asked.question.settings;
            plan.exclusions.push_back({asked.gpu.name,
                                       settings.gpus.value_or(settings.tp.value_or(1)),
                                       answers[search]->miss});
        }
    }
    std::ranges::stable_sort(plan.options, {}, [&](const Option& option) {
        return std::tuple(currencyCode(option.price.currency) != plan.currency,
                          option.costPerHour(), option.quantisedParts(),
                          sloUse(option.atPeak, request.question.slo));
    });
    plan.recommended = recommendationIn(plan);
    return plan;
}

} // namespace loadline::traffic
