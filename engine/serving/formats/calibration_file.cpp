#include "engine/serving/formats/calibration_file.h"

#include "engine/core/numbers.h"
#include "engine/io/json_fields.h"
#include "engine/io/json_output.h"

namespace loadline {
namespace {

double rounded(double value) {
    return parseNumber(significant(value)).value_or(value);
}

Spreads readSpreads(const JsonView& json) {
    const auto read = [&](std::string_view key) {
        return Spread{json[key]["low"].number().value_or(1),
                      json[key]["high"].number().value_or(1)};
    };
    return {read("median_itl"), read("mean_itl"), read("power")};
}

Json spreadsJson(const Spreads& spreads) {
    const auto write = [](const Spread& spread) {
        return Json::object()
            .add("low", rounded(spread.low))
            .add("high", rounded(spread.high))
            .onOneLine();
    };
    return Json::object()
        .add("median_itl", write(spreads.medianItl))
        .add("mean_itl", write(spreads.meanItl))
        .add("power", write(spreads.power));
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
    const auto readGpu = [&](const JsonView& entry) {
        return GpuCalibration{entry["gpu"].text(),
                              readRecord(entry["constants"], stepConstantsSchema(), problems),
                              readSpreads(entry["ranges"])};
    };
    ServingCalibration calibration{readGpu(json["hopper"]), readGpu(json["blackwell"]),
                                   readSpreads(json["other_gpu_ranges"]),
                                   readSpreads(json["anchored_ranges"]),
                                   readRecord(json["memory"], memoryConstantsSchema(), problems)};
    if (!problems.empty()) {
        return failure(problems);
    }
    return calibration;
}

std::string calibrationText(const ServingCalibration& calibration) {
    const auto gpuJson = [](const GpuCalibration& entry) {
        return Json::object()
            .add("gpu", entry.gpu)
            .add("constants", constantsJson(stepConstantsSchema(), entry.constants))
            .add("ranges", spreadsJson(entry.spreads));
    };
    return Json::object()
        .add("hopper", gpuJson(calibration.hopper))
        .add("blackwell", gpuJson(calibration.blackwell))
        .add("other_gpu_ranges", spreadsJson(calibration.otherGpu))
        .add("anchored_ranges", spreadsJson(calibration.anchored))
        .add("memory", constantsJson(memoryConstantsSchema(), calibration.memory))
        .dump();
}

} // namespace loadline
