#include "engine/catalog/formats/hf_vision.h"

#include "engine/catalog/formats/hf_families.h"
#include "engine/catalog/formats/hf_keys.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <cmath>

namespace loadline {
namespace {

/// A tower's config, over the config that holds it, over what its family implies.
class Tower {
public:
    Tower(JsonView own, JsonView outer, JsonView family)
        : m_own(std::move(own)), m_outer(std::move(outer)), m_family(std::move(family)) {}

    double size(Spellings keys, double fallback = 0) const { return first(m_own, keys, fallback); }
    double outerSize(Spellings keys, double fallback = 0) const {
        return first(m_outer, keys, fallback);
    }
    JsonView list(std::string_view key) const {
        return m_own.has(key) ? m_own[key] : m_family["keys"][key];
    }
    const JsonView& own() const { return m_own; }
    const JsonView& outer() const { return m_outer; }
    const JsonView& family() const { return m_family; }

private:
    double first(const JsonView& json, Spellings keys, double fallback) const {
        const JsonView own = json.firstOf(keys);
        const JsonView value = own.given() ? own : m_family["keys"].firstOf(keys);
        // A square may be given by both its sides.
        const std::vector<JsonView> sides = value.items();
        return std::clamp((sides.empty() ? value : sides[0]).number().value_or(fallback), 0.0, 1e5);
    }

    JsonView m_own;
    JsonView m_outer;
    JsonView m_family;
};

int bounded(double value, double most) {
    return floorToCount(std::min(value, most));
}

double patchSide(const Tower& tower) {
    return std::max(1.0, tower.size({"patch_size"}, 14));
}

double patchesPerTile(const Tower& tower) {
    return std::pow(std::floor(tower.size({"image_size"}, 448) / patchSide(tower)), 2);
}

double patchesPerToken(const Tower& tower) {
    if (const double tokens = tower.outerSize({"mm_tokens_per_image"}); tokens > 0) {
        return patchesPerTile(tower) / tokens;
    }
    const double share =
        tower.size({"pixel_shuffle_ratio"}, tower.outerSize({"downsample_ratio"}, 1));
    const double outerSide = tower.outerSize(
        {"spatial_merge_size", "scale_factor", "downsample_factor"}, 1 / std::max(0.01, share));
    const Spellings sides = {"spatial_merge_size", "merge_kernel_size", "pooling_kernel_size",
                             "merge_size"};
    return std::pow(
        tower.outer().has("spatial_merge_size") ? outerSide : tower.size(sides, outerSide), 2);
}

/// The most pixels that a processor lets through; 0 if it does not say.
double pixelLimit(const JsonView& processor) {
    const JsonView stated = processor["max_pixels"];
    const double limit =
        (stated.given() ? stated : processor["size"].firstOf({"max_pixels", "longest_edge"}))
            .number()
            .value_or(0);
    // Qwen's "edge" is an area, while others' is the side of a square.
    const double pixels = limit < 1e4 ? limit * limit : limit;
    // Some processors hold a mere placeholder here.
    return pixels < 1e4 ? 0 : pixels;
}

void readLimits(const Tower& tower, const Processors& processors, VisionTower& vision) {
    const JsonView& family = tower.family();
    const double merged = std::max(1, vision.patchesPerToken);
    const double pixelsPerToken = merged * std::pow(patchSide(tower), 2);
    const auto tokensWithin = [&](const JsonView& processor, const char* key, double frames) {
        const double stated = pixelLimit(processor);
        return (stated > 0 ? stated : family[key].number().value_or(0)) / pixelsPerToken / frames;
    };
    double tokens = tokensWithin(processors.image, "image_pixels", 1);
    if (tokens == 0) {
        // A large image is cut into tiles, beside a small copy of the whole.
        const double stated = processors.image.firstOf({"max_patches", "max_tiles"})
                                  .number()
                                  .value_or(tower.outerSize({"max_dynamic_patch"}));
        const double tiles = stated > 0 ? stated + 1 : family["tiles"].number().value_or(1);
        tokens = tower.outerSize({"vision_soft_tokens_per_image"},
                                 tiles * patchesPerTile(tower) / merged);
    }
    vision.imageTokens = bounded(tokens, 1e7);
    vision.takesVideo =
        family["video"].given()
            ? family["video"].text() == "true"
            : tower.outer().firstOf({"video_token_id", "video_token_index"}).given();
    if (family["video_pixels"].given()) {
        const double frames = std::max(1.0, tower.size({"temporal_patch_size"}, 1));
        vision.videoTokens = bounded(tokensWithin(processors.video, "video_pixels", frames), 1e7);
    } else {
        vision.videoTokens = bounded(family["video_tokens"].number().value_or(0), 1e7);
    }
}

VisionTower describe(const Tower& tower, const Processors& processors) {
    const double hidden =
        tower.size({"embed_dim", "vt_hidden_size", "hidden_size", "mm_embed_dim", "width"});
    const double mlp = tower.family()["projector"].text() == "gated_merger" &&
                               tower.size({"projection_intermediate_size"}) == 0
                           ? tower.size({"out_hidden_size"})
                           : tower.size({"vt_intermediate_size", "intermediate_size"},
                                        tower.size({"mlp_ratio"}, 4) * hidden);
    const bool isGated = tower.own()["model_type"].text() == "pixtral" ||
                         (tower.family().given() ? tower.family()["gated"].given()
                                                 : tower.own()["hidden_act"].text() == "silu");
    VisionTower vision{
        .layers = bounded(
            tower.size({"vt_num_hidden_layers", "num_hidden_layers", "depth", "layers"}), 1e4),
        .hiddenSize = bounded(hidden, 1e7),
        .mlpSize = bounded(mlp, 1e7),
        .gatedMlp = isGated,
        .heads = bounded(
            tower.size({"vt_num_attention_heads", "num_attention_heads", "num_heads", "heads"}, 16),
            1e4),
        .patchValues = bounded(
            3 * std::pow(patchSide(tower), 2) * tower.size({"temporal_patch_size"}, 1), 1e7),
        .patchesPerToken = std::max(1, bounded(patchesPerToken(tower), 1e5))};
    readLimits(tower, processors, vision);
    return vision;
}

/// The projector carries the encoder's output to the decoder's width.
double projectorParameters(const Tower& tower, const VisionTower& vision, double decoder) {
    const double hidden = vision.hiddenSize;
    const double merged = vision.patchesPerToken * hidden;
    const double out = tower.size({"out_hidden_size"}, decoder);
    const double inner = tower.outerSize({"projector_hidden_size"}, decoder);
    const std::string kind = tower.family()["projector"].text();
    if (kind == "pooled") {
        return hidden * decoder;
    }
    if (kind == "no_encoder") {
        return (merged - hidden) * vision.patchValues + hidden * decoder;
    }
    if (kind == "linear") {
        return merged * decoder;
    }
    if (kind == "merger") {
        const int mergers = 1 + countOf(tower.list("deepstack_visual_indexes").items());
        return mergers * (merged + 1) * (merged + out);
    }
    if (kind == "gated_merger") {
        return out * (merged + out +
                      3 * tower.size({"projection_intermediate_size", "intermediate_size"}));
    }
    if (kind == "merged_mlp") {
        return (merged + decoder) * hidden + decoder * decoder;
    }
    if (kind == "two_mlps") {
        return inner * (hidden + (vision.patchesPerToken + 2) * decoder);
    }
    if (kind == "adapter") {
        const double width = tower.size({"projector_output_dim"});
        return width * (vision.mlpSize + width) + tower.size({"vision_output_dim"}) * decoder;
    }
    if (kind == "convolutions") {
        return 90 * hidden * hidden + 4 * hidden * decoder;
    }
    return inner * (merged + decoder);
}

double visionParameters(const Tower& tower, const VisionTower& vision, double decoder) {
    if (const std::optional<double> fixed = tower.family()["parameters"].number()) {
        return *fixed;
    }
    const double hidden = vision.hiddenSize;
    const double layer = 4 * hidden * tower.size({"qkv_hidden_size"}, hidden) +
                         (vision.gatedMlp ? 3 : 2) * hidden * vision.mlpSize;
    // About ten vectors of norms and biases.
    const double vectors = 9 * hidden + vision.mlpSize;
    const bool hasPoolingHead = tower.own()["vision_use_head"].text() == "true";
    const double positions =
        tower.size({"num_position_embeddings"},
                   2 * tower.size({"position_embedding_size", "mm_posemb_size"})) +
        (tower.family()["learned_positions"].given() ? patchesPerTile(tower) : 0);
    return (vision.layers + (hasPoolingHead ? 1 : 0)) * (layer + vectors) +
           hidden * (vision.patchValues + positions) + projectorParameters(tower, vision, decoder);
}

/// A conformer has two MLPs and a convolution in a layer, where Whisper's encoder has one MLP.
double audioParameters(const Tower& tower, double decoder) {
    const JsonView& own = tower.own();
    if (own.has("audio_embed_dim")) {
        return tower.size({"audio_embed_dim"}) * decoder;
    }
    const double hidden = tower.size({"d_model", "hidden_size"}, 1024);
    const double layers = tower.size(
        {"conf_num_hidden_layers", "encoder_layers", "num_hidden_layers", "num_blocks"}, 12);
    const double mlp = tower.size({"encoder_ffn_dim", "intermediate_size"}, 4 * hidden);
    const bool isConformer = own["model_type"].text().starts_with("gemma");
    const double layer = isConformer ? 24 * hidden * hidden : hidden * (4 * hidden + 2 * mlp);
    return layers * layer + hidden * (hidden + decoder);
}

} // namespace

std::vector<std::string> readTowers(const JsonView& config, const Processors& processors,
                                    Model& model) {
    const JsonView family = towerOf(replaced(lowered(config["model_type"].text()), "_text", ""));
    const JsonView vision = config.firstOf({"vision_config", "visual", "vit_config"});
    const JsonView audio = config["audio_config"];
    const double decoder = model.shape.hiddenSize;
    std::vector<std::string> estimated;
    // Some copies of a multimodal config leave out a tower that is the same in every model.
    const std::vector<JsonView> classes = config["architectures"].items();
    const bool isLeftOut = family.given() && !config.has("vision_config") && !classes.empty() &&
                           classes[0].text().ends_with("ConditionalGeneration");
    const bool isImplied = isLeftOut && family["implied"].given();
    if (isLeftOut && !isImplied) {
        estimated.push_back(vision.place().field);
    }
    if (vision.isObject() || isImplied) {
        const Tower tower(isImplied ? family["implied"] : vision, config, family);
        model.vision = describe(tower, processors);
        model.visionParameters = visionParameters(tower, model.vision, decoder);
        if (!family.given()) {
            estimated.push_back(vision.place().field);
        }
    }
    if (audio.isObject()) {
        model.visionParameters += audioParameters({audio, {}, {}}, decoder);
        if (!family["audio"].given()) {
            estimated.push_back(audio.place().field);
        }
    }
    model.visionParameters = std::round(std::min(1e12, model.visionParameters));
    return estimated;
}

} // namespace loadline
