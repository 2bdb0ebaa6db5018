#include "engine/formats/training_calibration_file.h"

#include "engine/core/numbers.h"
#include "engine/formats/json_output.h"

namespace loadline {
namespace {

using namespace training;

double threeFigures(double value) {
    return parseNumber(significant(value)).value_or(value);
}

template <class Some>
void readConstants(const JsonView& json, std::span<const Named<Some>> names, Some& constants) {
    for (const Named<Some>& named : names) {
        constants.*named.member = json[named.key].number().value_or(constants.*named.member);
    }
}

template <class Some>
Json namedJson(std::span<const Named<Some>> names, const Some& constants) {
    Json json = Json::object();
    for (const Named<Some>& named : names) {
        json.add(named.key, threeFigures(constants.*named.member));
    }
    return json;
}

Ranges readRanges(const JsonView& json) {
    const auto end = [&json](const char* key) { return json[key].number().value_or(1); };
    return {{end("time_low"), end("time_high")}, {end("memory_low"), end("memory_high")}};
}

Json rangesJson(const Ranges& ranges) {
    return Json::object()
        .add("time_low", threeFigures(ranges.time.low))
        .add("time_high", threeFigures(ranges.time.high))
        .add("memory_low", threeFigures(ranges.memory.low))
        .add("memory_high", threeFigures(ranges.memory.high))
        .onOneLine();
}

} // namespace

Calibration readTrainingCalibration(const JsonView& json) {
    Calibration calibration{.extrapolated = readRanges(json["extrapolated_ranges"]),
                            .otherGpu = readRanges(json["other_gpu_ranges"]).time};
    readConstants(json["shared"], sharedConstantNames(), calibration.constants.shared);
    for (int index = 0; index < frameworkCount; ++index) {
        const auto framework = static_cast<Framework>(index);
        const JsonView own = json["frameworks"][keyOf(framework)];
        readConstants(own["constants"], stackConstantNames(),
                      calibration.constants.of(framework) = priorOf(framework));
        Evidence& evidence = calibration.evidence.at(index);
        evidence = {{},
                    own["checked_with_experts"].text() == "true",
                    own["memory_checked"].text() == "true",
                    readRanges(own["ranges"])};
        for (const JsonView& gpu : own["checked_gpus"].items()) {
            evidence.gpus.push_back(gpu.text());
        }
    }
    return calibration;
}

std::string trainingCalibrationText(const Calibration& calibration) {
    Json frameworks = Json::object();
    for (int index = 0; index < frameworkCount; ++index) {
        const auto framework = static_cast<Framework>(index);
        const Evidence& evidence = calibration.evidence.at(index);
        frameworks.add(keyOf(framework),
                       Json::object()
                           .add("constants", namedJson(stackConstantNames(),
                                                       calibration.constants.of(framework)))
                           .add("checked_gpus", Json::arrayOf(evidence.gpus).onOneLine())
                           .add("checked_with_experts", evidence.hasExperts)
                           .add("memory_checked", evidence.hasMemory)
                           .add("ranges", rangesJson(evidence.ranges)));
    }
    return Json::object()
        .add("shared", namedJson(sharedConstantNames(), calibration.constants.shared))
        .add("frameworks", frameworks)
        .add("extrapolated_ranges", rangesJson(calibration.extrapolated))
        .add("other_gpu_ranges", rangesJson({calibration.otherGpu}))
        .dump();
}

} // namespace loadline
