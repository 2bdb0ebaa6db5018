#include "engine/serving/formats/serve_request.h"

#include "engine/catalog/catalog.h"
#include "engine/catalog/formats/request_parts.h"
#include "engine/io/json_fields.h"
#include "engine/serving/start_ups.h"

#include <algorithm>

namespace loadline {
namespace {

/// In the order given and with any repeats, so that a script can pair answers with questions.
std::vector<int> batchesOf(const JsonView& json, Problems& problems) {
    std::vector<int> batches;
    for (const JsonView& item :
         json.isArray() || !json.given() ? json.items() : std::vector{json}) {
        const std::optional<Value> size = readValue(
            item, {.type = FieldType::Integer, .required = true, .minimum = 1, .maximum = 1e6},
            problems);
        if (size) {
            batches.push_back(static_cast<int>(std::get<double>(*size)));
        }
    }
    return batches;
}

/// Chat's, unless this very model has been measured and the request says nothing of lengths.
Workload defaultWorkload(const JsonView& request, const Model& model,
                         const std::vector<MeasuredCurve>& measured) {
    const Workload workload = typicalWorkload(Task::Chat);
    if (request.firstOf({"prompt_tokens", "output_tokens"}).given()) {
        return workload;
    }
    const auto same = std::ranges::find_if(measured, [&](const MeasuredCurve& curve) {
        return !curve.points.empty() && curve.replica.model.name == model.name;
    });
    return same == measured.end() ? workload : same->replica.workload;
}

} // namespace

Result<ServeRequest> readServeRequest(const JsonView& json, const std::vector<Model>& models,
                                      const std::vector<Gpu>& gpus,
                                      const std::vector<MeasuredCurve>& measured,
                                      Problems& warnings) {
    const Result<std::pair<Model, Gpu>> subject = readModelAndGpu(
        json, models, gpus,
        keysOf(servingSettingsSchema().specs(),
               keysOf(fabricSchema().specs(), {"model", "gpu", "gpu_total_gib", "batch_sizes"})),
        warnings);
    if (!subject) {
        return failure(subject.error());
    }
    const auto& [model, gpu] = *subject;
    Problems problems;
    ServeRequest request{.batches = batchesOf(json["batch_sizes"], problems), .measured = measured};
    request.settings.workload = defaultWorkload(json, model, measured);
    for (const FieldSpec& spec : servingSettingsSchema().specs()) {
        // vLLM's own word for "not given".
        if (json[spec.key].text() != "auto") {
            readField(json[spec.key], servingSettingsSchema(), spec.key, request.settings,
                      problems);
        }
    }
    Fabric fabric;
    readFields(json, fabricSchema(), fabric, problems);
    if (hasErrors(problems)) {
        return failure(problems);
    }
    Result<Replica> replica = makeReplica(model, gpu, fabric, request.settings);
    // Whoever brought a log of this very set-up runs that version.
    if (const MeasuredCurve* logged = replica ? startUpOf(*replica, measured) : nullptr;
        logged != nullptr && !json["vllm_version"].given()) {
        const VllmVersion& version = logged->replica.version;
        request.settings.vllmVersion = version.series() + "." + std::to_string(version.patch);
        replica = makeReplica(model, gpu, fabric, request.settings);
    }
    if (!replica) {
        return failure(within(json.place(), replica.error()));
    }
    request.replica = *replica;
    append(warnings, problems);
    return request;
}

} // namespace loadline
