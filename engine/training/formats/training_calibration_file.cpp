#include "engine/training/formats/training_calibration_file.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/json_output.h"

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

Coverage readCoverage(const JsonView& json) {
    const std::vector<Choice>& generations = gpuSchema().spec("generation").choices;
    Coverage coverage{.hasExperts = json["experts"].text() == "true",
                      .isLora = json["lora"].text() == "true",
                      .generation = static_cast<Generation>(
                          std::ranges::find(generations, json["generation"].text(), &Choice::key) -
                          generations.begin()),
                      .fewestTokens = json["fewest_tokens"].number().value_or(0),
                      .mostTokens = json["most_tokens"].number().value_or(0)};
    for (const JsonView& combination : json["combinations"].items()) {
        const std::vector<std::string> words = wordsOf(combination.text());
        Techniques& techniques = coverage.combinations.emplace_back();
        for (unsigned bit = 0; bit < techniqueKeys().size(); ++bit) {
            techniques |= holds(words, techniqueKeys()[bit]) ? 1U << bit : 0U;
        }
    }
    return coverage;
}

Json coveragesJson(const std::vector<Coverage>& coverages) {
    Json all = Json::array();
    for (const Coverage& coverage : coverages) {
        Json combinations = Json::array();
        for (const Techniques techniques : coverage.combinations) {
            std::vector<std::string> words;
            for (unsigned bit = 0; bit < techniqueKeys().size(); ++bit) {
                if ((techniques >> bit & 1U) != 0) {
                    words.emplace_back(techniqueKeys()[bit]);
                }
            }
            combinations.push(joined(words, " "));
        }
        all.push(
            Json::object()
                .add("experts", coverage.hasExperts)
                .add("lora", coverage.isLora)
                .add("generation", gpuSchema()
                                       .spec("generation")
                                       .choices.at(static_cast<std::size_t>(coverage.generation))
                                       .key)
                .add("fewest_tokens", coverage.fewestTokens)
                .add("most_tokens", coverage.mostTokens)
                .add("combinations", combinations.onOneLine()));
    }
    return all;
}

} // namespace

Calibration readTrainingCalibration(const JsonView& json) {
    Calibration calibration{.extrapolated = readRanges(json["extrapolated_ranges"]),
                            .otherGpu = readRanges(json["other_gpu_ranges"]).time,
                            .fineTuningMemory = readRanges(json["fine_tuning_ranges"]).memory,
                            .shortMicroBatchTime = readRanges(json["fine_tuning_ranges"]).time,
                            .speedUp = readRanges(json["speed_up_ranges"]).time};
    TrainerConstants& trainer = calibration.constants.shared.trainer;
    readConstants(json["trainer_time"], trainerTimeNames(), trainer);
    readConstants(json["trainer_memory"], trainerMemoryNames(), trainer);
    readConstants(json["shared"], sharedConstantNames(), calibration.constants.shared);
    for (int index = 0; index < frameworkCount; ++index) {
        const auto framework = static_cast<Framework>(index);
        const JsonView own = json["frameworks"][keyOf(framework)];
        readConstants(own["constants"], stackConstantNames(),
                      calibration.constants.of(framework) = priorOf(framework));
        Evidence& evidence = calibration.evidence.at(index);
        evidence = {.hasMemory = own["memory_checked"].text() == "true",
                    .ranges = readRanges(own["ranges"])};
        std::ranges::transform(own["timed_layouts"].items(), std::back_inserter(evidence.coverages),
                               readCoverage);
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
                           .add("timed_layouts", coveragesJson(evidence.coverages))
                           .add("memory_checked", evidence.hasMemory)
                           .add("ranges", rangesJson(evidence.ranges)));
    }
    return Json::object()
        .add("shared", namedJson(sharedConstantNames(), calibration.constants.shared))
        .add("trainer_time", namedJson(trainerTimeNames(), calibration.constants.shared.trainer))
        .add("trainer_memory",
             namedJson(trainerMemoryNames(), calibration.constants.shared.trainer))
        .add("frameworks", frameworks)
        .add("extrapolated_ranges", rangesJson(calibration.extrapolated))
        .add("other_gpu_ranges", rangesJson({calibration.otherGpu}))
        .add("fine_tuning_ranges",
             rangesJson({calibration.shortMicroBatchTime, calibration.fineTuningMemory}))
        .add("speed_up_ranges", rangesJson({calibration.speedUp}))
        .dump();
}

} // namespace loadline
