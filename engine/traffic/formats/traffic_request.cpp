#include "engine/traffic/formats/traffic_request.h"

#include "engine/catalog/formats/request_parts.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/json_fields.h"
#include "engine/traffic/formats/trace_file.h"

#include <filesystem>

namespace loadline::traffic {
namespace {

const Schema<Question>& trialsSchema() {
    static const Schema<Question> schema = [] {
        Schema<Question> s;
        s.add("trials", &Question::trials, {}).range(1, 1e6).orElse({});
        s.add("seed", &Question::seed, {}).range(0, std::numeric_limits<int>::max());
        return s;
    }();
    return schema;
}

bool isObjectOrAbsent(const JsonView& json, Problems& problems) {
    if (json.given() && !json.isObject()) {
        problems.push_back(
            errorAt(json.place(), phrase("An object belongs here."), phrase("Write it as { … }.")));
    }
    return json.isObject();
}

/// A limit that is misspelt would be silently met, so it is an error and not a warning.
Latencies readSlo(const JsonView& json, Problems& problems) {
    Latencies slo;
    if (!isObjectOrAbsent(json, problems)) {
        return slo;
    }
    std::vector<std::string> keys;
    for (const Latency latency : everyLatency) {
        for (const Statistic statistic : everyStatistic) {
            const FieldSpec spec{.type = FieldType::Real, .minimum = 1e-6, .maximum = 1e6};
            if (const auto limit =
                    readValue(json[keys.emplace_back(keyOf(latency, statistic))], spec, problems)) {
                slo.at(latency, statistic) = std::get<double>(*limit);
            }
        }
    }
    for (const std::string& key : json.keys()) {
        if (std::ranges::none_of(
                keys, [&](const std::string& known) { return foldsAlike(key, known); })) {
            problems.push_back(errorAt(json[key].place(), phrase("This is not a latency."),
                                       phrase("Name ttft, tpot, itl or e2e, and mean, p50, p90, "
                                              "p95 or p99, as in ttft_p99_s.")));
        }
    }
    return slo;
}

std::vector<double> numbersIn(const JsonView& list, double least, double most, Problems& problems) {
    std::vector<double> numbers;
    for (const JsonView& item : list.items()) {
        const FieldSpec spec{
            .type = FieldType::Real, .required = true, .minimum = least, .maximum = most};
        const std::optional<Value> value = readValue(item, spec, problems);
        if (!value) {
            break;
        }
        numbers.push_back(std::get<double>(*value));
    }
    return numbers;
}

Result<Trace> readListedRequests(const JsonView& json) {
    Problems problems;
    const std::vector<double> arrivals = numbersIn(json["arrival_s"], 0, 1e12, problems);
    const std::vector<double> prompts = numbersIn(json["prompt_tokens"], 0, 1e9, problems);
    const std::vector<double> outputs = numbersIn(json["output_tokens"], 0, 1e9, problems);
    if (!problems.empty()) {
        return failure(problems);
    }
    if (arrivals.empty() || prompts.size() != arrivals.size() ||
        outputs.size() != arrivals.size()) {
        return failure(errorAt(
            json.place(),
            phrase("There are %1 arrivals, %2 prompts and %3 outputs.", countOf(arrivals),
                   countOf(prompts), countOf(outputs)),
            phrase("Give arrival_s, prompt_tokens and output_tokens as lists of one length.")));
    }
    Trace trace;
    const double first = std::ranges::min(arrivals);
    for (std::size_t i = 0; i < arrivals.size(); ++i) {
        trace.requests.push_back({arrivals[i] - first, std::max(1, floorToCount(prompts[i] + 0.5)),
                                  std::max(1, floorToCount(outputs[i] + 0.5))});
    }
    std::ranges::stable_sort(trace.requests, {}, &TraceRequest::arrival);
    return trace;
}

Result<std::shared_ptr<const Trace>> traceOf(const JsonView& json, const Monitor& monitor,
                                             Problems& warnings) {
    const auto shared = [](Trace trace) { return std::make_shared<const Trace>(std::move(trace)); };
    const JsonView file = json["trace"];
    if (file.given() && (file.text().empty() || json["requests"].given())) {
        return failure(
            errorAt(file.place(), phrase("This is not one trace."),
                    phrase("Give either the path of a file here, or the lists under requests.")));
    }
    if (file.given()) {
        const std::filesystem::path folder = std::filesystem::path(json.place().file).parent_path();
        return readTraceFile((folder / file.text()).string(), monitor, warnings).map(shared);
    }
    if (json["requests"].given()) {
        return readListedRequests(json["requests"]).map(shared);
    }
    return nullptr;
}

Speculation readSpeculation(const JsonView& json, Problems& problems) {
    if (!isObjectOrAbsent(json, problems)) {
        return {};
    }
    if (!json["draft_tokens"].given()) {
        problems.push_back(
            errorAt(json["draft_tokens"].place(), phrase("This is missing."),
                    phrase("Give the number of tokens that are drafted in a step.")));
    }
    return readRecord(json, speculationSchema(), problems);
}

/// Adds the fields that differ from those of `usual`.
template <class Record>
void addChangedFields(Json& object, const Schema<Record>& schema, const Record& record,
                      const Record& usual = {}) {
    for (int i = 0; i < schema.size(); ++i) {
        if (const Value value = schema.get(record, i); value != schema.get(usual, i)) {
            object.add(schema.specs()[i].key, Json::of(value));
        }
    }
}

} // namespace

std::vector<std::string> questionKeys(std::vector<std::string> more) {
    // The stream interval changes only how a client sees ITL, which is given for each step.
    more.insert(more.end(), {"slo", "trace", "requests", "speculative", "stream_interval"});
    for (const auto* specs :
         {&servingSettingsSchema().specs(), &fabricSchema().specs(), &trafficLoadSchema().specs(),
          &engineSettingsSchema().specs(), &trialsSchema().specs()}) {
        more = keysOf(*specs, std::move(more));
    }
    return more;
}

Result<Question> readQuestion(const JsonView& json, const Monitor& monitor, Problems& warnings) {
    Problems problems;
    Question question;
    // Outputs that end before their cap are spread about as widely as chat's.
    question.settings.workload.outputCv = json["output_cap"].given() ? 1 : 0;
    for (const FieldSpec& spec : servingSettingsSchema().specs()) {
        // This is vLLM's own word for "not given".
        if (json[spec.key].text() != "auto") {
            readField(json[spec.key], servingSettingsSchema(), spec.key, question.settings,
                      problems);
        }
    }
    readFields(json, fabricSchema(), question.fabric, problems);
    readFields(json, engineSettingsSchema(), question.engine, problems);
    readFields(json, trafficLoadSchema(), question.load, problems);
    readFields(json, trialsSchema(), question, problems);
    question.engine.speculation = readSpeculation(json["speculative"], problems);
    question.slo = readSlo(json["slo"], problems);
    if (hasErrors(problems)) {
        return failure(problems);
    }
    append(warnings, problems);
    return traceOf(json, monitor, warnings).map([&](const std::shared_ptr<const Trace>& trace) {
        question.trace = trace;
        return question;
    });
}

Result<TrafficRequest> readTrafficRequest(const JsonView& json, const std::vector<Model>& models,
                                          const std::vector<Gpu>& gpus, const Monitor& monitor,
                                          Problems& warnings) {
    const auto subject =
        readModelAndGpu(json, models, gpus,
                        questionKeys({"model", "gpu", "gpu_total_gib", "batch_sizes"}), warnings);
    if (!subject) {
        return failure(subject.error());
    }
    return readQuestion(json, monitor, warnings).and_then([&](const Question& question) {
        return makeTrafficRequest(subject->first, subject->second, question)
            .map_error([&](const Problems& problems) { return within(json.place(), problems); });
    });
}

void addQuestionJson(Json& object, const Question& question) {
    ServingSettings unset;
    // No lengths equal these, so all are written.
    unset.workload = {-1, {}, -1, -1};
    addChangedFields(object, servingSettingsSchema(), question.settings, unset);
    addChangedFields(object, fabricSchema(), question.fabric);
    addChangedFields(object, engineSettingsSchema(), question.engine);
    addChangedFields(object, trafficLoadSchema(), question.load);
    addChangedFields(object, trialsSchema(), question);
    if (question.engine.speculation.draftTokens > 0) {
        object.add("speculative",
                   recordJson(speculationSchema(), question.engine.speculation).onOneLine());
    }
    Json slo = Json::object();
    for (const Latency latency : everyLatency) {
        for (const Statistic statistic : everyStatistic) {
            if (const std::optional<double> limit = question.slo.at(latency, statistic)) {
                slo.add(keyOf(latency, statistic), *limit);
            }
        }
    }
    if (question.hasSlo()) {
        object.add("slo", slo.onOneLine());
    }
}

} // namespace loadline::traffic
