#include "engine/serving/formats/reference_data.h"

#include "engine/catalog/catalog.h"
#include "engine/catalog/formats/hf_config.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/json_fields.h"
#include "engine/serving/formats/mlenergy.h"
#include "engine/serving/step_fit.h"

#include <filesystem>
#include <set>

namespace loadline {
namespace {

namespace fs = std::filesystem;

Result<void> addCurves(const fs::path& file, const fs::path& configs,
                       std::vector<MeasuredCurve>& curves) {
    Problems ignored;
    const auto all = readJsonFile(file.string()).and_then([&](const JsonView& json) {
        return readMlEnergy(json, ignored);
    });
    if (!all) {
        return failure(all.error());
    }
    for (const Measurements& measurements : *all) {
        Result<Model> model = resolveModel(replaced(measurements.model, "/", "--") + ".json",
                                           configs.string(), {}, ignored);
        if (!model) {
            return failure(model.error());
        }
        model->name = measurements.model;
        const Result<MeasuredCurve> curve = resolveMeasurements(measurements, {*model}, {});
        if (!curve) {
            return failure(within({file.string()}, curve.error()));
        }
        curves.push_back(*curve);
    }
    return {};
}

Result<StartUp> readStartUp(const JsonView& json) {
    Problems problems;
    Result<Model> model = readHfConfig(json["config"], problems);
    if (!model) {
        return failure(model.error());
    }
    model->name = json["model"].text();
    Result<Gpu> gpu = findGpu(json["gpu"].text());
    if (!gpu) {
        return failure(within(json.place(), gpu.error()));
    }
    ServingSettings settings;
    readFields(json, servingSettingsSchema(), settings, problems);
    if (hasErrors(problems)) {
        return failure(problems);
    }
    const Result<Replica> replica = makeReplica(*model, *gpu, {}, settings);
    if (!replica) {
        return failure(within(json.place(), replica.error()));
    }

    const auto bytes = [&](std::string_view key) {
        const std::optional<double> gib = json["printed"][key].number();
        return gib ? std::optional(*gib * bytesPerGib) : std::nullopt;
    };
    return StartUp{*replica,
                   json["outcome"].text() == "started",
                   bytes("activation_peak_gib"),
                   bytes("non_torch_gib"),
                   bytes("available_kv_gib"),
                   json["printed"]["kv_tokens"].number()};
}

} // namespace

std::vector<MeasuredCurve> ReferenceData::fittedCurves() const {
    std::vector<MeasuredCurve> chosen = curves;
    std::erase_if(chosen, isHostBound);
    return chosen;
}

Result<ReferenceData> readReferenceData(const std::string& folder) {
    const fs::path root = fs::absolute(folder);
    const Result<JsonView> cases = readJsonFile((root / "vllm-kv/cases.json").string());
    if (!cases) {
        return failure(cases.error());
    }
    ReferenceData data;
    for (const JsonView& entry : (*cases)["cases"].items()) {
        const Result<StartUp> startUp = readStartUp(entry);
        if (!startUp) {
            return failure(startUp.error());
        }
        data.startUps.push_back(*startUp);
    }
    std::error_code ignored;
    const std::set<fs::path> files(fs::directory_iterator(root / "mlenergy", ignored), {});
    for (const fs::path& file : files) {
        if (file.extension() != ".json") {
            continue;
        }
        if (const Result<void> added = addCurves(file, root / "model-configs", data.curves);
            !added) {
            return failure(added.error());
        }
    }
    if (data.curves.empty()) {
        return failure(errorAt({(root / "mlenergy").string()},
                               phrase("There are no measurements here."),
                               phrase("Check the path.")));
    }
    return data;
}

} // namespace loadline
