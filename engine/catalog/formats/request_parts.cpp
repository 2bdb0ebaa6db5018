#include "engine/catalog/formats/request_parts.h"

#include "engine/catalog/formats/hf_config.h"
#include "engine/io/json_fields.h"

#include <filesystem>

namespace loadline {
namespace {

Result<Model> modelOf(const JsonView& json, const std::vector<Model>& own, Problems& warnings) {
    if (json.isObject()) {
        return readHfConfig(json, warnings);
    }
    if (json.text().empty()) {
        return failure(fieldError(
            "model", phrase("This is missing."),
            phrase("Give a model's name, the path of its config.json, or that config itself.")));
    }
    return resolveModel(json.text(),
                        std::filesystem::path(json.place().file).parent_path().string(), own,
                        warnings);
}

Result<Gpu> gpuOf(const JsonView& request, const std::vector<Gpu>& own, const Fallbacks& fallbacks,
                  Problems& problems) {
    const JsonView json = request.firstOf({"gpu", fallbacks.gpuKey});
    const std::string name = json.text().empty() ? fallbacks.gpuName : json.text();
    if (!json.isObject() && name.empty()) {
        return failure(
            fieldError("gpu", phrase("This is missing."), phrase("Name a GPU, such as H100.")));
    }
    Result<Gpu> gpu =
        json.isObject() ? readRecord(json, gpuSchema(), problems) : findGpu(name, own);
    if (gpu && !gpu->computeCapability) {
        gpu->computeCapability = findGpu(gpu->name).value_or(Gpu()).computeCapability;
    }
    if (gpu && request["gpu_total_gib"].given()) {
        readField(request["gpu_total_gib"], gpuSchema(), "memory_gib", *gpu, problems);
    }
    return gpu;
}

} // namespace

Result<Gpu> readGpu(const JsonView& request, const std::vector<Gpu>& own, Problems& problems) {
    return gpuOf(request, own, {}, problems);
}

Result<std::pair<Model, Gpu>> readModelAndGpu(const JsonView& request,
                                              const std::vector<Model>& models,
                                              const std::vector<Gpu>& gpus,
                                              const std::vector<std::string>& known,
                                              Problems& warnings, const Fallbacks& fallbacks) {
    if (!request.isObject()) {
        return failure(errorAt(request.place(), phrase("An object belongs here."),
                               phrase("Write it as { … }.")));
    }
    Problems problems;
    warnOfUnknownKeys(request, known, problems);
    const Result<Model> model =
        modelOf(request.firstOf({"model", fallbacks.modelKey}), models, problems);
    if (!model) {
        append(problems, within(request.place(), model.error()));
    }
    const Result<Gpu> gpu = gpuOf(request, gpus, fallbacks, problems);
    if (!gpu) {
        append(problems, within(request.place(), gpu.error()));
    }
    if (hasErrors(problems)) {
        return failure(problems);
    }
    append(warnings, problems);
    return std::pair(*model, *gpu);
}

} // namespace loadline
