#include "engine/traffic/service.h"

#include "engine/traffic/recorded_trace.h"

namespace loadline {
namespace {

Schema<LatencyLimit> limitSchema(Latency latency, const Text& help) {
    Schema<LatencyLimit> s;
    const std::string key = "slo_" + lowered(labelOf(latency).render());
    s.add(key + "_s", &LatencyLimit::seconds, phrase("%1 SLO", labelOf(latency)))
        .range(1e-6, 1e6)
        .shownIn(phrase("ms"), 1e3)
        .orElse(phrase("none"))
        .explained(help);
    s.add(key + "_on", &LatencyLimit::statistic, phrase("%1 percentile", labelOf(latency)))
        .oneOf({{"mean", phrase("The mean")},
                {"p50", "p50"},
                {"p90", "p90"},
                {"p95", "p95"},
                {"p99", "p99"}})
        .explained(phrase("The statistic that must meet the limit. At p99, one request in a "
                          "hundred may be slower."));
    return s;
}

} // namespace

const Schema<Service>& serviceSchema() {
    static const std::array limits{
        limitSchema(Latency::Ttft, phrase("The limit on the time to first token (TTFT).")),
        limitSchema(Latency::Tpot, phrase("The limit on the time per output token (TPOT): a "
                                          "request's mean over the tokens after the first.")),
        limitSchema(Latency::Itl, phrase("The limit on the inter-token latency (ITL): single gaps "
                                         "between tokens, which a long prefill stretches.")),
        limitSchema(
            Latency::E2e,
            phrase(
                "The limit on the end-to-end (E2E) latency, from a request to its last token."))};
    static const Schema<Service> schema = [] {
        using S = Service;
        Schema<S> s = namedSchema<S>(phrase("The name of this service in reports."));
        s.add("model", &S::model, phrase("Model"))
            .naming<Model>()
            .needed()
            .explained(phrase("The model that answers the requests."));
        s.include(&S::load, trafficLoadSchema());
        s.add("trace", &S::trace, phrase("Trace"))
            .naming<RecordedTrace>(Link::Optional)
            .orElse(phrase("none"))
            .explained(phrase("Recorded requests, which replace the arrivals and the lengths. "
                              "Import a file to add one."));
        s.include(&S::ttft, limits[0]);
        s.include(&S::tpot, limits[1]);
        s.beginGroup(phrase("More SLO limits"));
        s.include(&S::itl, limits[2]);
        s.include(&S::e2e, limits[3]);
        s.include(&S::engine, traffic::engineSettingsSchema());
        s.include(&S::margin, traffic::marginSchema());
        s.beginGroup(phrase("Search"));
        s.include(&S::freedom, traffic::freedomSchema());
        s.include(&S::settings, servingSettingsSchema());
        s.add("seed", &S::seed, phrase("Seed"))
            .range(0, 1e9)
            .explained(phrase("Another seed draws other requests."));
        s.add("chosen_option", &S::chosen, phrase("Chosen option"))
            .orElse(phrase("recommended"))
            .explained(phrase(
                "The option that the page describes. A button in the table of options sets it."));
        s.include(&S::apiPrice, traffic::apiPriceSchema());
        s.beginGroup(phrase("Cost"));
        s.add("currency", &S::currency, phrase("Currency"))
            .explained(phrase("The currency of the prices that you enter."));
        s.include(&S::speculation, traffic::speculationSchema());
        s.beginGroup(phrase("Parallel layout"));
        s.include(&S::fabric, fabricSchema());
        return s;
    }();
    return schema;
}

traffic::CapacityRequest requestOf(const Project& project, const Service& service) {
    traffic::CapacityRequest request{*findNamed(project.models, service.model),
                                     {},
                                     {.settings = service.settings,
                                      .fabric = service.fabric,
                                      .engine = service.engine,
                                      .load = service.load,
                                      .seed = service.seed},
                                     service.freedom,
                                     service.margin,
                                     service.apiPrice};
    traffic::Question& question = request.question;
    question.engine.speculation = service.speculation;
    if (const RecordedTrace* recorded = findNamed(project.list<RecordedTrace>(), service.trace)) {
        question.trace = recorded->trace;
        question.load.arrivals.reset();
    }
    const std::array limits{service.ttft, service.tpot, service.itl, service.e2e};
    for (const Latency latency : everyLatency) {
        const LatencyLimit& limit = limits.at(static_cast<std::size_t>(latency));
        question.slo.at(latency, limit.statistic) = limit.seconds;
    }
    for (const GpuOffer& offer : service.gpus) {
        if (const Result<PricedGpu> priced = pricedGpuOf(project, offer, service.currency)) {
            request.gpus.push_back(*priced);
        }
    }
    return request;
}

} // namespace loadline
