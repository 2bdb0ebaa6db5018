#include "engine/catalog/formats/hf_config.h"

#include "engine/catalog/catalog.h"
#include "engine/catalog/formats/hf_name.h"
#include "engine/catalog/formats/hf_quantisation.h"
#include "engine/catalog/formats/hf_shape.h"
#include "engine/catalog/formats/hf_vision.h"
#include "engine/core/names.h"
#include "engine/io/pasted_text.h"

#include <filesystem>
#include <span>

namespace loadline {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view configName = "config.json";
constexpr std::array quantisationFiles{"hf_quant_config.json", "quantize_config.json",
                                       "quantization_config.json", "quant_config.json"};
constexpr std::array processorFiles{"video_preprocessor_config.json", "preprocessor_config.json",
                                    "processor_config.json"};
constexpr int mostKeysNamed = 12;
constexpr std::size_t longestKeyNamed = 80;

/// vLLM runs only the thinker of a model that also speaks.
JsonView servedPart(const JsonView& config) {
    return config["thinker_config"].isObject() ? config["thinker_config"] : config;
}

JsonView decoderOf(const JsonView& config) {
    const JsonView nested = config.firstOf({"text_config", "llm_config", "language_config"});
    return nested.isObject() ? nested : config;
}

/// Reads the file `name` beside a config, under the same prefix as in "x_config.json". It is not
/// `given()` if there is none, or if the config is no file of its own.
JsonView sideFile(const JsonView& config, std::string_view name, Problems& problems) {
    const std::string& file = config.place().file;
    if (!config.place().field.empty() || !file.ends_with(configName)) {
        return {};
    }
    const std::string path = file.substr(0, file.size() - configName.size()) + std::string(name);
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored) || !fs::is_regular_file(path, ignored)) {
        return {};
    }
    const Result<JsonView> json = readJsonFile(path);
    if (!json) {
        append(problems, json.error());
    }
    return json.value_or(JsonView());
}

Processors processorsOf(const JsonView& config, Problems& problems) {
    if (!servedPart(config).has("vision_config")) {
        return {};
    }
    const JsonView video = sideFile(config, processorFiles[0], problems);
    const JsonView image = sideFile(config, processorFiles[1], problems);
    const JsonView both = sideFile(config, processorFiles[2], problems);
    return {both["image_processor"].given() ? both["image_processor"] : image,
            both["video_processor"].given() ? both["video_processor"] : video};
}

/// Returns the places that may describe the quantisation, in the order in which vLLM looks.
std::vector<JsonView> quantisationSettings(const JsonView& config, Problems& problems) {
    std::vector<JsonView> found{
        config.firstOf({"quantization_config", "compression_config", "quantization"}),
        decoderOf(config)["quantization_config"]};
    for (const char* name : quantisationFiles) {
        found.push_back(sideFile(config, name, problems));
    }
    std::erase_if(found, [](const JsonView& settings) { return settings.keys().empty(); });
    return found;
}

void readCheckpoint(const JsonView& config, const Family& family, const std::vector<Layer>& layers,
                    Model& model, std::vector<std::string>& unknown, Problems& problems) {
    const JsonView decoder = decoderOf(servedPart(config));
    const Spellings types = {"torch_dtype", "dtype"};
    // vLLM serves a float32 checkpoint in 16 bits.
    if ((config.firstOf(types).given() ? config : decoder).firstOf(types).text() == "float16") {
        model.checkpoint.precision = Precision::Float16;
    }
    const std::vector<JsonView> candidates = quantisationSettings(config, problems);
    for (const JsonView& settings : candidates) {
        const JsonView experts =
            (settings.has("expert_dtype") ? settings : decoder)["expert_dtype"];
        const std::optional<Scheme> scheme = readScheme(settings, lowered(experts.text()));
        const std::optional<Checkpoint> checkpoint =
            scheme ? checkpointOf(*scheme, modulesOf(layers, model.shape, family), model.shape)
                   : std::nullopt;
        if (checkpoint) {
            model.checkpoint = *checkpoint;
            model.checkpoint.unusualMethod = unusualMethodOf(settings);
            return;
        }
    }
    if (!candidates.empty()) {
        model.checkpoint.unusualMethod = unusualMethodOf(candidates.front());
        const Place& place = candidates.front().place();
        unknown.push_back(place.field.empty() ? fs::path(place.file).filename().string()
                                              : place.field);
        problems.push_back(warningAt(
            place, phrase("This quantisation is not known, so the weights count as 16-bit."),
            phrase("Choose the nearest precision yourself.")));
    }
}

/// Returns the family's rules as they hold in this config.
Family familyIn(const JsonView& decoder, const std::string& type) {
    Family family = familyOf(type);
    if (!family.isKnown && decoder.has("state_size") && !decoder.has("num_attention_heads")) {
        family.traits.emplace_back("no_attention");
        family.shape.normsPerLayer = 1;
    }
    return family;
}

/// The outer config's word goes before its decoder's, unless the family has another rule.
void settleTying(const JsonView& config, Shape& shape) {
    const JsonView outer = config["tie_word_embeddings"];
    const std::string decider = towerOf(lowered(config["model_type"].text()))["tied_by"].text();
    if (outer.given() && decider != "decoder") {
        shape.tiedHead = outer.text() == "true" || (decider == "either" && shape.tiedHead);
    }
}

/// Parts beside the decoder and its towers that a multimodal config describes, such as a resampler.
void addOtherParts(const JsonView& config, std::vector<std::string>& unknown) {
    const std::array read{"text_config",        "llm_config",   "language_config",
                          "vision_config",      "audio_config", "img_token_compression_config",
                          "tie_word_embeddings"};
    const bool isKnown = towerOf(lowered(config["model_type"].text())).given();
    for (const std::string& key : config.keys()) {
        if ((!isKnown || config[key].isObject()) && !holds(read, key) &&
            mayBearOnSize(key, config[key])) {
            unknown.push_back(config[key].place().field);
        }
    }
}

void markGuess(const JsonView& decoder, bool isKnown, std::vector<std::string> unknown,
               Model& model, Problems& problems) {
    model.guessed = !isKnown || !unknown.empty();
    const Text fix = phrase("Compare the parameter count with the publisher's.");
    if (!isKnown) {
        problems.push_back(warningAt(
            decoder.place().member("model_type"),
            phrase(
                "The architecture “%1” is not known, so its sizes are a guess from the usual keys.",
                model.family),
            fix));
        return;
    }
    std::ranges::replace_if(
        unknown, [](const std::string& key) { return key.size() > longestKeyNamed; }, "…");
    unknown.resize(std::min(countOf(unknown), mostKeysNamed));
    if (model.guessed) {
        model.unknownKeys = joined(unknown, ", ");
        problems.push_back(warningAt(decoder.place(),
                                     phrase("Its config has keys that Loadline does not "
                                            "understand, so its sizes are a guess: %1.",
                                            model.unknownKeys),
                                     fix));
    }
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
    const JsonView served = servedPart(config);
    const JsonView decoder = decoderOf(served);
    const bool isNested = decoder.place().field != served.place().field;
    Model model{.name = "model",
                .family =
                    lowered((decoder.has("model_type") ? decoder : served)["model_type"].text())};
    const Family family = familyIn(decoder, model.family);

    Problems problems;
    ConfigKeys keys(decoder, family.keys, problems);
    keys.common({"vision_config", "audio_config", "visual"});
    const std::vector<Layer> layers = readDecoder(keys, family, isNested, model);
    if (isNested) {
        settleTying(served, model.shape);
    }
    if (!hasErrors(problems)) {
        const Problems outOfRange = modelSchema().check(model);
        append(problems,
               within(decoder.place(), outOfRange.empty() ? checkModel(model) : outOfRange));
    }
    if (hasErrors(problems)) {
        return failure(problems);
    }
    std::vector<std::string> unknown = keys.unknown();
    std::ranges::copy(readTowers(served, processorsOf(config, problems), model),
                      std::back_inserter(unknown));
    if (isNested) {
        addOtherParts(served, unknown);
    }
    readCheckpoint(config, family, layers, model, unknown, problems);
    if (hasErrors(problems)) {
        return failure(problems);
    }
    nameModel(config, model);
    // vLLM has no other cache for these.
    model.checkpoint.fp8KvCache |= family.has("compressed_attention");
    model.needsRemoteCode = !config["auto_map"].keys().empty() &&
                            !isLongSupported(lowered(config["model_type"].text()));
    markGuess(decoder, family.isKnown, unknown, model, problems);
    append(warnings, problems);
    return model;
}

std::string configFileFor(const std::string& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        return (fs::path(path) / configName).string();
    }
    for (const auto& names : {std::span<const char* const>(quantisationFiles), {processorFiles}}) {
        for (const std::string_view name : names) {
            if (path.ends_with(name)) {
                const std::string config =
                    path.substr(0, path.size() - name.size()) + std::string(configName);
                return fs::is_regular_file(config, ignored) ? config : path;
            }
        }
    }
    return path;
}

Result<Model> resolveModel(const std::string& nameOrPath, const std::string& baseFolder,
                           const std::vector<Model>& own, Problems& warnings) {
    std::error_code ignored;
    for (const fs::path& path : {fs::path(baseFolder) / nameOrPath, fs::path(nameOrPath)}) {
        const fs::path file = configFileFor(path.string());
        if (fs::is_regular_file(file, ignored)) {
            return readPastedFile(file.string())
                .and_then(parseJson)
                .and_then([&](const JsonView& json) { return readHfConfig(json, warnings); });
        }
    }
    if (nameOrPath.ends_with(".json")) {
        return failure(
            errorAt({nameOrPath}, phrase("There is no such file."), phrase("Check the path.")));
    }
    return findModel(nameOrPath, own);
}

} // namespace loadline
