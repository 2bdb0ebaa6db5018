#include "engine/serving/formats/measurements_json.h"

namespace loadline {
namespace {

FieldSpec latencySpec(Latency latency, Statistic statistic) {
    FieldSpec spec{.key = keyOf(latency, statistic), .type = FieldType::Real};
    return spec.range(shortestLatency, longestLatency).orElse({});
}

std::vector<FieldSpec> latencySpecs() {
    std::vector<FieldSpec> specs;
    for (const Latency latency : everyLatency) {
        for (const Statistic statistic : everyStatistic) {
            specs.push_back(latencySpec(latency, statistic));
        }
    }
    return specs;
}

void readLoads(const JsonView& json, Measurements& measurements, BlockReader& /*blocks*/,
               Problems& problems) {
    for (const JsonView& row : objectsIn(json["loads"], problems)) {
        LoadPoint& point = measurements.loads.emplace_back(
            readRecord(row, loadPointSchema(), problems, keysOf(latencySpecs())));
        for (const Latency latency : everyLatency) {
            for (const Statistic statistic : everyStatistic) {
                const FieldSpec spec = latencySpec(latency, statistic);
                if (const std::optional<Value> value = readValue(row[spec.key], spec, problems);
                    value && std::holds_alternative<double>(*value)) {
                    point.latencies.at(latency, statistic) = std::get<double>(*value);
                }
            }
        }
    }
}

void writeLoads(const Measurements& measurements, Json& json, Blocks& /*blocks*/) {
    Json rows = Json::array();
    for (const LoadPoint& point : measurements.loads) {
        Json row = recordJson(loadPointSchema(), point);
        for (const Latency latency : everyLatency) {
            for (const Statistic statistic : everyStatistic) {
                if (const std::optional<double> seconds = point.latencies.at(latency, statistic)) {
                    row.add(keyOf(latency, statistic), *seconds);
                }
            }
        }
        rows.push(std::move(row.onOneLine()));
    }
    if (!measurements.loads.empty()) {
        json.add("loads", std::move(rows));
    }
}

} // namespace

Attachments<Measurements> measurementsAttachments() {
    std::vector<FieldSpec> specs = loadPointSchema().specs();
    std::ranges::copy(latencySpecs(), std::back_inserter(specs));
    return {attachRows("points", &Measurements::points, measuredPointSchema()),
            {{{"loads", listSchema(objectSchema(specs))}}, readLoads, writeLoads}};
}

Measurements readMeasurements(const JsonView& json, Problems& problems) {
    BlockReader none{JsonView()};
    return readAttached(json, measurementsSchema(), measurementsAttachments(), none, problems);
}

Json measurementsJson(const Measurements& measurements) {
    Blocks none;
    return attachedJson(measurements, measurementsSchema(), measurementsAttachments(), none);
}

} // namespace loadline
