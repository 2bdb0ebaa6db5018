#include "engine/formats/hf_quantisation.h"

#include "engine/core/names.h"

#include <set>

namespace loadline {
namespace {

/// The settings that give the weights' width: compressed-tensors keeps them in its first group.
JsonView weightSettings(const JsonView& quantisation) {
    const JsonView groups = quantisation["config_groups"];
    const std::vector<std::string> names = groups.keys();
    return names.empty() ? quantisation : groups[names.front()]["weights"];
}

std::optional<Precision> quantisedPrecision(const JsonView& quantisation) {
    const std::string method =
        lowered(quantisation["quant_method"].text() + quantisation["quant_algo"].text() +
                quantisation["format"].text());
    if (contains(method, "mxfp4")) {
        return Precision::Mxfp4;
    }
    if (contains(method, "fp4")) {
        return Precision::Nvfp4;
    }
    if (contains(method, "fp8")) {
        return Precision::Fp8;
    }
    const JsonView weights = weightSettings(quantisation);
    const bool isFloat = weights["type"].text() == "float";
    const double bits = weights.firstOf({"bits", "num_bits", "w_bit"}).number().value_or(0);
    if (bits == 4 || quantisation["load_in_4bit"].text() == "true") {
        return isFloat ? Precision::Nvfp4 : Precision::Int4;
    }
    if (bits == 8 || quantisation["load_in_8bit"].text() == "true") {
        return isFloat ? Precision::Fp8 : Precision::Int8;
    }
    return std::nullopt;
}

void readExclusions(const JsonView& quantisation, const Shape& shape, Checkpoint& checkpoint) {
    std::set<std::string> mlps;
    for (const JsonView& entry :
         quantisation
             .firstOf({"modules_to_not_convert", "ignore", "exclude_modules", "ignored_layers"})
             .items()) {
        const std::string name = entry.text();
        if (contains(name, "vision") || contains(name, "visual") || contains(name, "norm")) {
            continue;
        }
        // Copies often shorten this list, so one layer's attention stands for all.
        checkpoint.keepsAttention16Bit =
            checkpoint.keepsAttention16Bit || contains(name, "self_attn");
        if (name.ends_with(".mlp.down_proj")) {
            mlps.insert(name);
        }
    }
    checkpoint.mlpLayers16Bit = std::min(countOf(mlps), shape.plainMlpLayers());
}

} // namespace

Checkpoint readCheckpoint(const JsonView& config, const Shape& shape, Problems& problems) {
    Checkpoint checkpoint;
    // vLLM serves a float32 checkpoint in 16 bits.
    if (config.firstOf({"torch_dtype", "dtype"}).text() == "float16") {
        checkpoint.precision = Precision::Float16;
    }
    JsonView quantisation = config.firstOf({"quantization_config", "compression_config"});
    if (!quantisation.given()) {
        quantisation = config["text_config"]["quantization_config"];
    }
    if (quantisation.keys().empty()) {
        return checkpoint;
    }

    const std::optional<Precision> precision = quantisedPrecision(quantisation);
    if (!precision) {
        problems.push_back(
            warningAt(quantisation.place(),
                      phrase("This quantisation is not known, so the weights count as 16-bit."),
                      phrase("Choose the nearest precision yourself.")));
        return checkpoint;
    }
    checkpoint.precision = *precision;
    checkpoint.blockScaled = quantisation["weight_block_size"].given() ||
                             weightSettings(quantisation)["strategy"].text() == "block";
    readExclusions(quantisation, shape, checkpoint);
    return checkpoint;
}

} // namespace loadline
