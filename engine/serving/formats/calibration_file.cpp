#include "engine/serving/formats/calibration_file.h"

#include "engine/core/numbers.h"
#include "engine/io/json_fields.h"
#include "engine/io/json_output.h"

namespace loadline {
namespace {

double rounded(double value) {
    return parseNumber(significant(value)).value_or(value);
}

/// Calls `visit` with the key of each interval, and the interval.
template <class AnyRanges, class Visit>
void forEachSpread(AnyRanges& ranges, const Visit& visit) {
    visit("median_itl", ranges.steady.medianItl);
    visit("mean_itl", ranges.steady.meanItl);
    visit("power", ranges.steady.power);
    visit("ttft", ranges.traffic.ttft);
    visit("tpot", ranges.traffic.tpot);
    visit("e2e", ranges.traffic.e2e);
    visit("throughput", ranges.traffic.throughput);
}

Ranges readRanges(const JsonView& json) {
    Ranges ranges;
    forEachSpread(ranges, [&](const char* key, Spread& spread) {
        spread = {json[key]["low"].number().value_or(1), json[key]["high"].number().value_or(1)};
    });
    return ranges;
}

Json rangesJson(const Ranges& ranges) {
    Json json = Json::object();
    forEachSpread(ranges, [&](const char* key, const Spread& spread) {
        json.add(key, Json::object()
                          .add("low", rounded(spread.low))
                          .add("high", rounded(spread.high))
                          .onOneLine());
    });
    return json;
}

template <class Constants>
Json constantsJson(const Schema<Constants>& schema, const Constants& constants) {
    Json json = Json::object();
    for (int i = 0; i < schema.size(); ++i) {
        json.add(schema.specs()[i].key, rounded(std::get<double>(schema.get(constants, i))));
    }
    return json;
}

} // namespace

Result<ServingCalibration> readCalibration(const JsonView& json) {
    Problems problems;
    ServingCalibration calibration{readRecord(json["constants"], stepConstantsSchema(), problems),
                                   readRanges(json["calibrated_ranges"]),
                                   readRanges(json["extrapolated_ranges"]),
                                   readRanges(json["anchored_ranges"]),
                                   readRecord(json["memory"], memoryConstantsSchema(), problems)};
    if (!problems.empty()) {
        return failure(problems);
    }
    return calibration;
}

std::string calibrationText(const ServingCalibration& calibration) {
    return Json::object()
        .add("constants", constantsJson(stepConstantsSchema(), calibration.constants))
        .add("calibrated_ranges", rangesJson(calibration.calibrated))
        .add("extrapolated_ranges", rangesJson(calibration.extrapolated))
        .add("anchored_ranges", rangesJson(calibration.anchored))
        .add("memory", constantsJson(memoryConstantsSchema(), calibration.memory))
        .dump();
}

} // namespace loadline
