#include "engine/traffic/sheets/answer_json.h"

#include "engine/catalog/catalog.h"
#include "engine/serving/serve.h"
#include "engine/traffic/formats/traffic_request.h"
#include "engine/traffic/launch.h"
#include "engine/traffic/sheets/parts.h"

namespace loadline::traffic {
namespace {

Json launchJson(const TrafficRequest& request) {
    Json commands = Json::array();
    for (const Snippet& snippet : launchCommands(request)) {
        commands.push(
            Json::object().add("for", snippet.title.render()).add("command", snippet.code));
    }
    return commands;
}

void addLatencies(Json& json, Json& ranges, const TrafficAnswer& answer) {
    for (const Latency latency : everyLatency) {
        for (const Statistic statistic : everyStatistic) {
            const std::optional<Estimate> seconds = answer.latency(latency, statistic);
            json.add(keyOf(latency, statistic), seconds ? Json(seconds->value) : Json());
            if (statistic == Statistic::Mean) {
                ranges.add(keyOf(latency, statistic), seconds ? rangeJson(*seconds) : Json());
            }
        }
    }
}

void addCounts(Json& json, const std::optional<Tally>& known) {
    const Tally tally = known.value_or(Tally());
    const auto add = [&](const char* key, const Json& value) {
        json.add(key, known ? value : Json());
    };
    add("duration_s", tally[Seconds]);
    add("finished_requests", tally[Completed]);
    add("rejected_requests", tally[Rejected]);
    add("preemptions", tally[Preemptions]);
    add("prefix_hit_rate", std::min(1.0, tally[CachedTokens] / std::max(tally[PromptTokens], 1.0)));
    add("ttft_parts_s", Json::object()
                            .add("front_end", tally.mean(FrontEndSeconds))
                            .add("queue", tally.mean(QueueSeconds))
                            .add("prefill", tally.mean(PrefillSeconds))
                            .add("transfer", tally.mean(TransferSeconds)));
}

Json optionJson(const Option& option, const SharedMembers& shared) {
    const Replica& replica = option.request.replica;
    const EngineSettings& engine = option.request.question.engine;
    Json request = Json::object();
    for (const auto& [key, text] : shared) {
        request.graft(std::array{key}, text);
    }
    const Result<Gpu> listed = findGpu(replica.gpu.name);
    request.add("gpu", listed && sameHardware(*listed, replica.gpu)
                           ? Json(replica.gpu.name)
                           : recordJson(gpuSchema(), replica.gpu));
    const Question& question = option.request.question;
    addQuestionJson(request, question);

    Json json = Json::object()
                    .add("gpu", replica.gpu.name)
                    .add("num_gpus", replica.layout.gpus())
                    .add("replicas", option.replicas())
                    .add("prefill_replicas", engine.prefillReplicas)
                    .add("decode_replicas", engine.decodeReplicas)
                    .add("weight_precision",
                         precisionChoices().at(static_cast<std::size_t>(replica.precision)).key)
                    .add("kv_cache_dtype", replica.kvDtype == KvDtype::Fp8 ? "fp8" : "auto")
                    .add("cost_per_hour", option.costPerHour())
                    .add("currency", option.price.currency)
                    .add("placeholder_price", option.price.placeholder)
                    .add("basis", keyOf(option.trust.basis));
    for (const Latency latency : everyLatency) {
        for (const Statistic statistic : everyStatistic) {
            if (statistic == Statistic::P99 || question.slo.at(latency, statistic)) {
                json.add(keyOf(latency, statistic), option.atPeak.latency(latency, statistic));
            }
        }
    }
    return json.add("launch", launchJson(option.request)).add("request", request);
}

Json costsJson(const Costs& costs) {
    return Json::object()
        .add("replicas_range",
             Json::array().push(costs.replicas.fewest).push(costs.replicas.most).onOneLine())
        .add("replicas_by_hour",
             costs.replicasByPart.empty() ? Json() : Json::arrayOf(costs.replicasByPart))
        .add("monthly_cost_fixed", costs.fixedMonth)
        .add("monthly_cost_autoscaled", costs.autoscaledMonth)
        .add("monthly_requests", costs.requestsInMonth)
        .add("cost_per_million_output_tokens", costs.perMillionOutputTokens)
        .add("monthly_cost_api", costs.apiMonth())
        .add("break_even_monthly_requests", costs.breakEvenRequests());
}

} // namespace

Json trafficJson(const TrafficAnswer& answer) {
    const Replica& replica = answer.request.replica;
    const Question& question = answer.request.question;
    Json json =
        Json::object()
            .add("model", replica.model.name)
            .add("gpu", replica.gpu.name)
            .add("num_gpus", replica.layout.gpus())
            .add("replicas", question.engine.replicaCount())
            .add("engine", serverChoices().at(static_cast<std::size_t>(question.engine.server)).key)
            .add("verdict", keyOf(answer.memory.verdict))
            .add("kv_tokens", answer.memory.kvTokens.value)
            .add("overloaded", answer.isOverloaded())
            .add("sustained_requests_per_s", answer.sustainedRate)
            .add("requests_per_s",
                 answer.tally ? answer.tally->rate(Completed) : answer.sustainedRate)
            .add("tokens_per_s", answer.tokensPerSecond().value);
    Json ranges = Json::object();
    addLatencies(json, ranges, answer);
    addCounts(json, answer.tally);
    if (question.hasSlo()) {
        json.add("slo_met", answer.keepsSlo())
            .add("slo_met_share", 1.0 * answer.trialsWithinSlo / std::max(answer.trials, 1))
            .add("goodput_requests_per_s", answer.tally.value_or(Tally()).rate(Good));
    }
    ranges.add("tokens_per_s", rangeJson(answer.tokensPerSecond()))
        .add("sustained_requests_per_s", rangeJson(answer.sustained()))
        .add("kv_tokens", rangeJson(answer.memory.kvTokens));
    return json.add("basis", keyOf(answer.trust.basis))
        .add("calibrating_runs", answer.anchor.runs)
        .add("ranges", ranges)
        .add("device", answer.device)
        .add("trials", answer.trials)
        .add("simulated_requests", answer.simulatedRequests)
        .add("launch", launchJson(answer.request))
        .add("findings", findingsJson(trafficFindings(answer)));
}

void addPlanJson(Json& object, const CapacityRequest& request, const CapacityPlan& plan,
                 std::optional<int> chosen, const SharedMembers& shared, Cache& cache,
                 const Monitor& monitor) {
    Json options = Json::array();
    for (const Option& option : plan.options) {
        options.push(optionJson(option, shared));
    }
    Json excluded = Json::array();
    for (const Exclusion& exclusion : plan.exclusions) {
        excluded.push(Json::object()
                          .add("gpu", exclusion.gpu)
                          .add("num_gpus", exclusion.gpusPerReplica)
                          .add("reason", exclusion.miss.reason.render())
                          .onOneLine());
    }
    object.add("recommended", plan.recommended)
        .add("chosen", chosen)
        .add("costs",
             chosen ? costsJson(costsOf(request, plan.options[*chosen], cache, monitor)) : Json())
        .add("options", options)
        .add("ruled_out", excluded);
}

} // namespace loadline::traffic
