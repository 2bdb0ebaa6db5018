#include "engine/catalog/formats/hf_schemes.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <algorithm>

namespace loadline {
namespace {

using Format = std::optional<WeightFormat>;

constexpr WeightFormat fp8{Precision::Fp8, 8};
constexpr WeightFormat mxfp8{Precision::Fp8, 8, 32, 8};
constexpr WeightFormat mxfp4{Precision::Mxfp4, 4, 32, 8};
constexpr WeightFormat nvfp4{Precision::Nvfp4, 4, 16, 8};

bool isTrue(const JsonView& value) {
    return value.text() == "true";
}

int sizeIn(const JsonView& value, int fallback) {
    return floorToCount(std::min(value.number().value_or(fallback), 1e7));
}

Format integers(double bits, int groupSize, bool zeroPoints, bool weightOnly = true) {
    if (bits >= 16) {
        return WeightFormat();
    }
    if (!(bits >= 1)) {
        return std::nullopt;
    }
    return WeightFormat{.precision = bits > 6 ? Precision::Int8 : Precision::Int4,
                        .bits = bits,
                        .groupSize = groupSize,
                        .scaleBits = 16,
                        .zeroPoints = zeroPoints,
                        .weightOnly = weightOnly};
}

/// Returns the first of a block's two sides.
int blockIn(const JsonView& sides, int fallback = 0) {
    return sides.items().empty() ? fallback : sizeIn(sides.items().front(), 128);
}

/// Returns a format by its name, as ModelOpt, Quark and the plain methods give it.
Format formatNamed(const std::string& name, const JsonView& settings) {
    const int groupSize = sizeIn(settings["group_size"], 128);
    Format format;
    if (contains(name, "mxfp4") || (name == "fp4" && groupSize == 32)) {
        format = mxfp4;
    } else if (contains(name, "fp4")) {
        format = nvfp4;
    } else if (contains(name, "fp6")) {
        format = WeightFormat{Precision::Fp8, 6, 32, 8};
    } else if (contains(name, "mxfp8")) {
        format = mxfp8;
    } else if (contains(name, "int4") || name.starts_with("w4a")) {
        format =
            integers(4, groupSize,
                     isTrue(settings["has_zero_point"]) || settings["symmetric"].text() == "false");
    } else if (contains(name, "fp8")) {
        format = fp8;
        format->blockSize = blockIn(settings.firstOf({"weight_block_size", "block_size"}),
                                    contains(name, "_pb") ? 128 : 0);
    } else if (contains(name, "int8") || name.starts_with("w8a") || name == "eetq") {
        format = integers(8, 0, false, name == "eetq");
    } else if (holds(std::array{"bf16", "bfloat16", "fp16", "float16", "none"}, name)) {
        return WeightFormat();
    }
    if (format && contains(name, "a16")) {
        format->weightOnly = true;
    }
    return format;
}

/// Reads one of compressed-tensors' `config_groups`.
Format formatOfGroup(const JsonView& group) {
    const JsonView weights = group["weights"];
    if (!weights.given()) {
        return WeightFormat();
    }
    const double bits = weights["num_bits"].number().value_or(0);
    const int groupSize = sizeIn(weights["group_size"], 0);
    const bool weightOnly = !group["input_activations"].given();
    if (weights["type"].text() != "float") {
        return integers(bits, groupSize, weights["symmetric"].text() == "false", weightOnly);
    }
    if (bits != 4 && bits != 8) {
        return bits >= 16 ? Format(WeightFormat()) : std::nullopt;
    }
    const bool isMicroscaled = groupSize == 32;
    WeightFormat format = isMicroscaled ? mxfp8 : fp8;
    if (bits == 4) {
        format = isMicroscaled ? mxfp4 : nvfp4;
    }
    format.blockSize =
        blockIn(weights["block_structure"], weights["strategy"].text() == "block" ? 128 : 0);
    format.weightOnly = weightOnly;
    return format;
}

Format formatOfQuark(const JsonView& entry) {
    // A list quantises in stages, of which the last is what is stored.
    const std::vector<JsonView> stages = entry["weight"].items();
    const JsonView weight = stages.empty() ? entry["weight"] : stages.back();
    Format format =
        weight.given() ? formatNamed(lowered(weight["dtype"].text()), weight) : WeightFormat();
    if (format && format->bits < 16) {
        format->weightOnly = !entry["input_tensors"].given();
    }
    return format;
}

/// GPTQ, AWQ and their kin; `own` holds what differs for some modules.
Format formatOfBits(const JsonView& settings, const JsonView& own = {}) {
    const auto find = [&](std::initializer_list<std::string_view> keys) {
        return own.firstOf(keys).given() ? own.firstOf(keys) : settings.firstOf(keys);
    };
    const bool isAwq = lowered(settings["quant_method"].text()) == "awq";
    const JsonView zeroPoint = find({"zero_point"});
    return integers(find({"bits", "w_bit", "num_bits", "nbits"}).number().value_or(0),
                    sizeIn(find({"group_size", "q_group_size"}), 128),
                    zeroPoint.given() ? isTrue(zeroPoint)
                                      : isAwq || find({"sym"}).text() == "false");
}

/// The format of whatever the settings do not single out.
Format mainFormat(const JsonView& settings) {
    const std::string method = lowered(settings["quant_method"].text());
    const std::string algorithm = lowered(settings["quant_algo"].text());
    if (isTrue(settings.firstOf({"load_in_4bit"}))) {
        // An FP32 scale for 64 weights: vLLM unpacks the scales of double quantisation.
        return integers(4, 32, false);
    }
    if (isTrue(settings.firstOf({"load_in_8bit"}))) {
        return integers(8, 0, false);
    }
    if (settings["global_quant_config"].given()) {
        return formatOfQuark(settings["global_quant_config"]);
    }
    if (algorithm == "mixed_precision" || !settings["config_groups"].keys().empty()) {
        return method == "fp8" ? formatNamed(method, settings) : WeightFormat();
    }
    for (const std::string& name : {algorithm, method, lowered(settings["format"].text()),
                                    lowered(settings["data_type"].text())}) {
        if (const Format format = formatNamed(replaced(name, "mx_fp", "mxfp"), settings)) {
            return format;
        }
    }
    const JsonView nested = settings["quant_config"]["weight_quant_params"];
    return formatOfBits(nested.given() ? nested : settings);
}

bool asksForFp8Cache(const JsonView& settings) {
    const JsonView scheme = settings.firstOf({"kv_cache_scheme", "kv_cache_quant_algo"});
    // A 4-bit cache counts as FP8, the smallest that Loadline has.
    return scheme.isObject() ? scheme["type"].text() == "float" && scheme["num_bits"].number() <= 8
                             : contains(lowered(scheme.text()), "fp");
}

/// The form of a ModelOpt or AutoRound checkpoint, if vLLM 0.36 has the method but not that form.
std::string refusedFormOf(const JsonView& settings, const std::string& method) {
    const auto unless = [](const JsonView& value, std::initializer_list<std::string_view> known) {
        return value.given() && !holds(known, lowered(value.text())) ? value.text().substr(0, 40)
                                                                     : "";
    };
    if (method != "auto-round" && method != "inc") {
        const JsonView nested = settings["quantization"];
        return unless((nested.isObject() ? nested : settings)["quant_algo"],
                      {"fp8", "fp8_per_channel_per_token", "fp8_pb_wo", "w8a16_fp8", "nvfp4",
                       "w4a16_nvfp4", "mxfp8", "int8_pb_wo", "mixed_precision"});
    }
    for (const std::string& form :
         {contains(settings["data_type"].text(), "mx_fp")
              ? ""
              : unless(settings["data_type"], {"int", "fp", "fp8"}),
          unless(settings["packing_format"], {"auto_round:auto_gptq", "auto_round:auto_awq",
                                              "auto_round:fp8", "auto_round:llm_compressor"}),
          unless(settings.firstOf({"backend", "vllm_backend"}),
                 {"auto", "gptq", "gptq:marlin", "awq", "awq:marlin", "marlin"})}) {
        if (!form.empty()) {
            return form;
        }
    }
    return {};
}

class SchemeReader {
public:
    explicit SchemeReader(JsonView settings) : m_settings(std::move(settings)) {}

    std::optional<Scheme> read(const std::string& expertType) {
        const Format main = mainFormat(m_settings);
        if (!main) {
            return std::nullopt;
        }
        m_scheme.others = *main;
        m_scheme.fp8KvCache = asksForFp8Cache(m_settings);
        const JsonView byLayer = m_settings["quantized_layers"];
        // Where ModelOpt converted parts of an FP8 checkpoint, what it left is FP8.
        const bool overlaysFp8 = byLayer.isObject() && main->bits < 16;
        if (!overlaysFp8) {
            readExclusions();
        }
        for (const std::string& name : byLayer.keys()) {
            add(name, formatNamed(lowered(byLayer[name]["quant_algo"].text()), byLayer[name]));
        }
        if (!byLayer.isObject()) {
            readGroups();
        }
        readOverrides();
        if (!expertType.empty() && expertType != "fp8") {
            add("re:.*\\.experts\\.", expertType == "fp4" ? mxfp4 : formatNamed(expertType, {}));
        }
        if (isTrue(m_settings["lm_head"])) {
            add("lm_head", main);
        }
        readTargets(*main);
        if (m_settings["quant_method"].text() == "experts_int8") {
            add("re:.*\\.experts\\.", main);
            m_scheme.others = {};
        }
        const bool quantisesAny =
            m_scheme.others.bits < 16 ||
            std::ranges::any_of(
                m_scheme.formats, [](const auto& format) { return format.bits < 16; });
        return m_isUnderstood && quantisesAny ? std::optional(m_scheme) : std::nullopt;
    }

private:
    void add(std::string pattern, const Format& format) {
        m_isUnderstood = m_isUnderstood && format;
        m_scheme.patterns.push_back(std::move(pattern));
        m_scheme.formats.push_back(format.value_or(WeightFormat()));
    }

    void readExclusions() {
        // Meta's FBGEMM checkpoints convert no attention, and copies of them shorten the list.
        const bool isFbgemm = m_settings["quant_method"].text() == "fbgemm_fp8";
        for (const char* key : {"modules_to_not_convert", "ignore", "exclude_modules", "exclude",
                                "ignored_layers", "llm_int8_skip_modules", "skip_modules"}) {
            for (const JsonView& entry : m_settings[key].items()) {
                const std::string name = entry.text();
                add(isFbgemm && contains(name, "self_attn") ? "self_attn" : name, WeightFormat());
            }
        }
    }

    /// A group that names a module goes before one that names its class.
    void readGroups() {
        const JsonView groups = m_settings["config_groups"];
        for (const std::string& name : groups.keys()) {
            const Format format = formatOfGroup(groups[name]);
            const std::vector<JsonView> targets = groups[name]["targets"].items();
            bool takesAll = targets.empty();
            for (const JsonView& target : targets) {
                if (target.text() == "Linear") {
                    takesAll = true;
                } else {
                    add(target.text(), format);
                }
            }
            if (takesAll && m_scheme.others.bits == 16) {
                m_isUnderstood = m_isUnderstood && format;
                m_scheme.others = format.value_or(WeightFormat());
            }
        }
    }

    void readOverrides() {
        // GPTQModel's expressions: "-:" leaves out, and "+:" or nothing changes the settings.
        const JsonView dynamic = m_settings["dynamic"];
        for (const bool leavesOut : {true, false}) {
            for (const std::string& key : dynamic.keys()) {
                if (key.starts_with("-:") == leavesOut) {
                    add("re:" + key.substr(leavesOut || key.starts_with("+:") ? 2 : 0),
                        leavesOut ? WeightFormat() : formatOfBits(m_settings, dynamic[key]));
                }
            }
        }
        const JsonView autoRound = m_settings["extra_config"];
        for (const std::string& key : autoRound.keys()) {
            add(key.find_first_of("*\\") == std::string::npos ? key : "re:.*" + key,
                formatOfBits(m_settings, autoRound[key]));
        }
        const JsonView quark = m_settings["layer_quant_config"];
        for (const std::string& key : quark.keys()) {
            add(key, formatOfQuark(quark[key]));
        }
    }

    /// GPTQ may list what it converted in each layer, in groups.
    void readTargets(const WeightFormat& format) {
        for (const JsonView& group : m_settings["modules_in_block_to_quantize"].items()) {
            for (const JsonView& name : group.isArray() ? group.items() : std::vector{group}) {
                add(name.text(), format);
                m_scheme.others = {};
            }
        }
    }

    JsonView m_settings;
    Scheme m_scheme;
    bool m_isUnderstood = true;
};

} // namespace

double WeightFormat::bitsPerWeight(double inputs) const {
    const double sharing = groupSize > 0 ? std::min<double>(groupSize, inputs) : inputs;
    return bits + (scaleBits + (zeroPoints ? bits : 0)) / sharing;
}

std::string unusualMethodOf(const JsonView& settings) {
    if (isTrue(settings["load_in_4bit"]) || isTrue(settings["load_in_8bit"])) {
        return "bitsandbytes";
    }
    const std::string method = lowered(settings["quant_method"].text());
    if (const std::string form = refusedFormOf(settings, method); !form.empty()) {
        return (method.empty() ? "modelopt" : method.substr(0, 40)) + " (" + form + ")";
    }
    if (method.empty()) {
        // Early GPTQ and AWQ checkpoints name no method either, but have a file of their own.
        const bool isMlx = !settings.place().field.empty() && settings.has("bits") &&
                           settings.has("group_size") && !settings.has("desc_act");
        return isMlx ? "mlx" : "";
    }
    constexpr std::array usual{"awq",
                               "auto_awq",
                               "awq_marlin",
                               "gptq",
                               "auto_gptq",
                               "gptq_marlin",
                               "fp8",
                               "w4afp8",
                               "mxfp4",
                               "mxfp8",
                               "gpt_oss_mxfp4",
                               "deepseek_v4_fp8",
                               "compressed-tensors",
                               "compressed_tensors",
                               "quark",
                               "auto-round",
                               "inc",
                               "humming",
                               "inkling2"};
    return holds(usual, method) || method.starts_with("modelopt") ? "" : method.substr(0, 40);
}

std::optional<Scheme> readScheme(const JsonView& settings, const std::string& expertType) {
    // ModelOpt's own file has its settings one level down.
    return SchemeReader(settings["quantization"].isObject() ? settings["quantization"] : settings)
        .read(expertType);
}

} // namespace loadline
