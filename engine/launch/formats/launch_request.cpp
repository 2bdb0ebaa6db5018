#include "engine/launch/formats/launch_request.h"

#include "engine/rl/formats/rl_request.h"
#include "engine/training/formats/train_request.h"
#include "engine/training/tuner.h"

namespace loadline::launch {
namespace {

JsonView withDefaults(const JsonView& request, Tool tool) {
    if (!request.isObject() || request.keys().empty()) {
        return request;
    }
    const bool isFineTuner = tool <= Tool::Trl;
    std::string added;
    if (!request["framework"].given()) {
        const std::string backend =
            request["zero_stage"].number() == 1 ? "deepspeed" : "transformers";
        added += R"(, "framework": ")" + (isFineTuner ? backend : keyOf(tool)) + '"';
    }
    if (isFineTuner && !request.firstOf({"task", "lora_rank", "lora_targets", "trainer"}).given()) {
        added += R"(, "task": "sft")";
    }
    std::string text = request.dump();
    return parseJson({request.place().file, text.insert(text.size() - 1, added)}).value_or(request);
}

Result<Launch> trainingLaunch(const JsonView& json, Tool tool, const Project& known,
                              Problems& warnings) {
    return readTrainRequest(withDefaults(json, tool), known.models, known.gpus, warnings)
        .and_then([&](const TrainRequest& request) {
            return layoutOf(request)
                .and_then([&](const training::Layout& layout) {
                    const training::Predictor predictor(request.setup,
                                                        training::Tuner()(request.setup));
                    if (predictor.predict(layout).verdict == Verdict::DoesNotFit) {
                        warnings.push_back(
                            warningAt(json.place(), phrase("This job is predicted not to fit."),
                                      phrase("loadline-cli search finds layouts that do.")));
                    }
                    const auto tokens =
                        json["tokens"].given() ? std::optional(request.tokens) : std::nullopt;
                    return launchOf({request.setup, layout, tokens}, tool);
                })
                .map_error(
                    [&json](const Problems& problems) { return within(json.place(), problems); });
        });
}

} // namespace

Result<Launch> launchOfRequest(const JsonView& request, Tool tool, const Project& known,
                               Problems& warnings) {
    if (tool != Tool::Verl) {
        return trainingLaunch(request, tool, known, warnings);
    }
    return readRlRequest(request, known, {}, warnings).and_then([&request](const rl::Setup& setup) {
        return launchOf(setup).map_error(
            [&](const Problems& problems) { return within(request.place(), problems); });
    });
}

} // namespace loadline::launch
