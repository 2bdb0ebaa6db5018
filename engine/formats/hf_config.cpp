#include "engine/formats/hf_config.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/formats/hf_quantisation.h"
#include "engine/formats/hf_shape.h"
#include "engine/formats/json_fields.h"

#include <cmath>
#include <filesystem>

namespace loadline {
namespace {

namespace fs = std::filesystem;
using Keys = std::initializer_list<std::string_view>;

JsonView decoderOf(const JsonView& config) {
    const JsonView nested = config.firstOf({"text_config", "llm_config", "language_config"});
    return nested.isObject() ? nested : config;
}

/// A plain vision transformer and one projection into the decoder; close enough for memory.
double visionParameters(const JsonView& config, const Family& family, const Shape& decoder) {
    const JsonView vision = config["vision_config"];
    if (!vision.given()) {
        const std::vector<JsonView> classes = config["architectures"].items();
        return !classes.empty() && classes.front().text().ends_with("ConditionalGeneration")
                   ? family.defaultVisionParameters
                   : 0;
    }
    const auto size = [&](Keys keys, double fallback) {
        return std::clamp(vision.firstOf(keys).number().value_or(fallback), 0.0, 1e5);
    };
    const double hidden = size({"embed_dim", "hidden_size"}, 0);
    const double layer = 4 * hidden * hidden + 2 * hidden * size({"intermediate_size"}, 4 * hidden);
    return std::round(std::min(1e12, size({"num_hidden_layers", "depth"}, 0) * layer +
                                         hidden * decoder.hiddenSize));
}

VisionTower visionTower(const JsonView& config) {
    const JsonView vision = config["vision_config"];
    const auto size = [&](Keys keys, double fallback) {
        return static_cast<int>(
            std::clamp(vision.firstOf(keys).number().value_or(fallback), 0.0, 1e4));
    };
    if (!vision.given()) {
        return {};
    }
    const int hidden = size({"embed_dim", "hidden_size"}, 0);
    const int patch = size({"patch_size"}, 14);
    const bool merges = vision.has("spatial_merge_size");
    return {.layers = size({"num_hidden_layers", "depth"}, 0),
            .hiddenSize = hidden,
            .mlpSize = size({"intermediate_size"}, 4 * hidden),
            .gatedMlp = vision["hidden_act"].text() == "silu",
            .heads = size({"num_attention_heads", "num_heads"}, 16),
            .patchValues = std::min(patch * patch, 100000) * (merges ? 6 : 3),
            .patchesPerToken = merges ? 4 : 16,
            .imageTokens = merges ? 16384 : 256,
            .takesVideo = merges};
}

std::string nameOf(const JsonView& config) {
    std::string stated = config["_name_or_path"].text();
    if (std::ranges::count(stated, '/') == 1 && !stated.starts_with('.') &&
        !stated.starts_with('/') && !stated.ends_with('/')) {
        return stated;
    }
    if (!config.place().field.empty()) {
        return stated.empty() ? "model" : stated;
    }
    std::error_code ignored;
    const fs::path path = fs::absolute(config.place().file, ignored).lexically_normal();
    // The Hub's cache keeps configs in models--org--name/snapshots/<hash>/.
    for (const fs::path& part : path) {
        if (part.string().starts_with("models--")) {
            return replaced(part.string().substr(8), "--", "/");
        }
    }
    const std::string name =
        (path.stem() == "config" ? path.parent_path().filename() : path.stem()).string();
    return trimmed(name).empty() ? "model" : replaced(trimmed(name), "--", "/");
}

} // namespace

bool isHfConfig(const JsonView& json) {
    return json.has("model_type") || json.has("architectures") ||
           decoderOf(json).firstOf({"hidden_size", "n_embd", "d_model"}).given();
}

Result<Model> readHfConfig(const JsonView& config, Problems& warnings) {
    if (!isHfConfig(config)) {
        return failure(errorAt(config.place(),
                               phrase("This is not a Hugging Face model config: it has neither "
                                      "model_type nor hidden_size."),
                               phrase("Use the config.json beside the model's weights.")));
    }
    const JsonView decoder = decoderOf(config);
    Model model{.name = nameOf(config),
                .family =
                    lowered((decoder.has("model_type") ? decoder : config)["model_type"].text())};
    const std::optional<Family> known = familyOf(model.family);
    Family family = known.value_or(Family());
    model.guessed = !known;
    // A multimodal config may describe a Llama decoder only where it differs from Llama 2's 7B.
    if (model.family == "llama" && config["text_config"].isObject()) {
        family.omitsUsualSizes = true;
        family.shape.mlpSize = 11008;
    }
    // Older designs have a two-matrix MLP of four times the hidden size, and do not state it.
    if (!known && !decoder
                       .firstOf({"intermediate_size", "moe_intermediate_size", "ffn_hidden_size",
                                 "ffn_config"})
                       .given()) {
        family.shape.gatedMlp = false;
    }
    if (config["tie_word_embeddings"].text() == "true") {
        family.shape.tiedHead = true;
    }

    Problems problems;
    readDecoder(decoder, family, model, problems);
    if (!hasErrors(problems)) {
        // Not Hugging Face's key, but it settles what an unknown family leaves open.
        readField(decoder["gated_mlp"], modelSchema(), "gated_mlp", model, problems);
        model.checkpoint = readCheckpoint(config, model.shape, problems);
        model.visionParameters = visionParameters(config, family, model.shape);
        model.vision = visionTower(config);
        model.needsRemoteCode = config["auto_map"].has("AutoConfig") && !known;
        readField(decoder["rope_theta"], modelSchema(), "rope_theta", model, problems);
        readField(decoder["rms_norm_eps"], modelSchema(), "rms_norm_eps", model, problems);
        readField(decoder["num_nextn_predict_layers"], modelSchema(), "num_nextn_predict_layers",
                  model, problems);
        const Problems outOfRange = modelSchema().check(model);
        append(problems,
               within(decoder.place(), outOfRange.empty() ? checkModel(model) : outOfRange));
    }
    if (hasErrors(problems)) {
        return failure(problems);
    }
    if (model.guessed) {
        problems.push_back(warningAt(
            decoder.place().member("model_type"),
            phrase(
                "The architecture “%1” is not known, so its sizes are a guess from the usual keys.",
                model.family),
            phrase("Compare the parameter count with the publisher's.")));
    }
    append(warnings, problems);
    return model;
}

Result<Model> resolveModel(const std::string& nameOrPath, const std::string& baseFolder,
                           const std::vector<Model>& own, Problems& warnings) {
    std::error_code ignored;
    for (const fs::path& path : {fs::path(baseFolder) / nameOrPath, fs::path(nameOrPath)}) {
        const fs::path file = fs::is_directory(path, ignored) ? path / "config.json" : path;
        if (fs::is_regular_file(file, ignored)) {
            return readJsonFile(file.string()).and_then([&](const JsonView& json) {
                return readHfConfig(json, warnings);
            });
        }
    }
    if (nameOrPath.ends_with(".json")) {
        return failure(
            errorAt({nameOrPath}, phrase("There is no such file."), phrase("Check the path.")));
    }
    return findModel(nameOrPath, own);
}

} // namespace loadline
