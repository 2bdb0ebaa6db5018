#include "engine/catalog/formats/hf_extras.h"

#include "engine/catalog/model_size.h"
#include "engine/core/names.h"

namespace loadline {
namespace {

/// An indexer's key is cached in FP8, with an FP32 scale for each 128 values.
double fp8KeyBytes(double size) {
    return size * (1 + 4.0 / 128);
}

/// Layers with an indexer of their own; the others reuse an earlier layer's choice, or are dense.
int indexerLayers(ConfigKeys& keys, const Shape& shape) {
    const auto among = [&](const JsonView& list, const auto& hasOne) {
        std::vector<JsonView> items = list.items();
        items.resize(std::min<std::size_t>(items.size(), shape.layers));
        return static_cast<int>(std::ranges::count_if(items, hasOne));
    };
    const JsonView types = keys.special({"indexer_types"});
    const std::string pattern = keys.special({"index_topk_pattern"}).text();
    const int every = std::max(1, keys.count({"index_topk_freq"}, 1));
    const int offset = keys.count({"index_skip_topk_offset"}, 2);
    const JsonView marks = keys.special({"sparse_attention_config"})["sparse_attention_freq"];
    if (types.isArray()) {
        return among(types, [](const JsonView& type) { return type.text() == "full"; });
    }
    if (!pattern.empty()) {
        return static_cast<int>(std::ranges::count(pattern, 'F'));
    }
    if (marks.isArray()) {
        return among(marks, [](const JsonView& mark) { return mark.number() != 0; });
    }
    if (!shape.hasLatentAttention() && shape.recurrentLayers == 0) {
        return among(keys.json()["layer_types"],
                     [](const JsonView& type) { return type.text() == "indexed_attention"; });
    }
    int count = 0;
    for (int i = 0; i < shape.fullAttentionLayers(); ++i) {
        count += std::max(0, i - offset + 1) % every == 0 ? 1 : 0;
    }
    return count;
}

void addIndexers(ConfigKeys& keys, Shape& shape) {
    const JsonView nested = keys.special({"sparse_attention_config"});
    const auto read = [&](const char* nestedKey, Spellings spellings) {
        return keys.whole(nested[nestedKey], "intermediate_size", keys.size(spellings));
    };
    const double heads = read("sparse_num_index_heads", {"index_n_heads", "indexer_n_heads"});
    const double size = read("sparse_index_dim", {"index_head_dim", "indexer_head_dim"});
    const double blocks = read("sparse_topk_blocks", {"index_topk_blocks"});
    const double blockSize = read("sparse_block_size", {"index_block_size"});
    const int selected = keys.size({"index_topk", "indexer_budget"},
                                   static_cast<int>(std::min(1e7, blocks * blockSize)));
    const double keySize = size * keys.count({"indexer_kv_heads"}, 1);
    const int compression = std::max(1, keys.count({"indexer_compress_ratio"}, 1));
    const double layers = indexerLayers(keys, shape);
    if (heads * size * layers == 0) {
        return;
    }
    const double hidden = shape.hiddenSize;
    const bool isLatent = shape.hasLatentAttention();
    const double queries =
        isLatent ? (shape.queryRank * size + hidden) * heads : hidden * heads * size;
    shape.extraAttention += layers * (queries + hidden * keySize + 2 * size);
    shape.indexerBytes = layers * (isLatent ? fp8KeyBytes(keySize) : 2 * keySize) / compression;
    shape.selectedTokens = selected;
}

/// Returns how many tokens make one lasting cache entry in each layer, or 0 for a layer that keeps
/// only its window.
std::vector<double> compressionRatios(ConfigKeys& keys, const Shape& shape) {
    const JsonView stated = keys.special({"compress_ratios"});
    const JsonView rates = keys.special({"compress_rates"});
    const JsonView types = keys.json()["layer_types"];
    std::vector<double> ratios;
    for (const JsonView& entry : (types.isArray() ? types : stated).items()) {
        ratios.push_back(
            keys.whole(types.isArray() ? rates[entry.text()] : entry, "dense_layers", 0));
    }
    if (countOf(ratios) < shape.layers) {
        keys.doubt(stated);
    }
    ratios.resize(shape.layers);
    return ratios;
}

/// DeepSeek-V4: a window in every layer, and beyond it one entry for each few or each many tokens.
void addCompressedAttention(ConfigKeys& keys, Shape& shape) {
    const double hidden = shape.hiddenSize;
    const double size = shape.headSize;
    const double queries = shape.heads * size;
    const double rank = shape.queryRank;
    const double outputRank = keys.size({"o_lora_rank"});
    const double indexHeads = keys.count({"index_n_heads"});
    const double indexSize = keys.size({"index_head_dim"});
    const auto compressor = [hidden](double width, double ratio) {
        return width * (2 * hidden + ratio);
    };
    double parameters =
        shape.layers * (hidden * (rank + size) + (rank + outputRank) * queries +
                        keys.count({"o_groups"}) * outputRank * hidden + shape.heads);
    for (const double ratio : compressionRatios(keys, shape)) {
        if (ratio == 0) {
            continue;
        }
        shape.compressedEntries += 1 / ratio;
        // The lightly compressed layers overlap their groups of tokens, and select by an indexer.
        if (ratio <= 4) {
            parameters += compressor(2 * size, ratio) + compressor(2 * indexSize, ratio) +
                          indexHeads * (rank * indexSize + hidden) + indexSize;
            shape.indexerBytes += fp8KeyBytes(indexSize) / ratio;
        } else {
            parameters += compressor(size, ratio);
        }
        parameters += size;
    }
    shape.selectedTokens = keys.size({"index_topk"});
    shape.extraAttention += parameters - countParameters(shape).attention;
}

/// Hyper-connections keep several residual streams, and mix them around each block.
void addStreamMixers(ConfigKeys& keys, const Family& family, Shape& shape) {
    const double streams = keys.count({"hc_mult", "hc_count"});
    const double rank = keys.size({"hc_lowrank"});
    const double width = streams * shape.hiddenSize;
    if (rank > 0) {
        shape.extraOther +=
            width * ((2 * shape.layers + 1) * (2 * rank + 1) + 2 * shape.layers * streams);
        return;
    }
    const double outputs = streams * (family.has("compressed_attention") ? 2 + streams : 2);
    shape.extraOther += (width + 1) * (2 * shape.layers * outputs + streams);
}

/// Gemma 3n and the small Gemma 4 models.
void addEmbeddingsByLayer(ConfigKeys& keys, Shape& shape) {
    const double hidden = shape.hiddenSize;
    const double layers = shape.layers;
    const double size = keys.size({"hidden_size_per_layer_input"});
    const double rows = keys.size({"vocab_size_per_layer_input"}, shape.vocabulary);
    if (size > 0) {
        shape.extraEmbedding += layers * rows * size;
        shape.extraOther += layers * (3 * hidden * size + hidden) + size;
    }
    const double inputs = keys.count({"altup_num_inputs"});
    const double rank = keys.size({"laurel_rank"});
    if (inputs > 0) {
        shape.extraOther +=
            2 * (inputs - 1) * hidden * hidden +
            layers * (hidden * (2 * rank + inputs + 3) + inputs * inputs * (inputs + 1));
    }
}

void adjustProjections(ConfigKeys& keys, const Family& family, const std::vector<Layer>& layers,
                       Shape& shape) {
    const bool keysAreValues = keys.isOn(keys.special({"attention_k_eq_v"}));
    const JsonView gating =
        keys.special({"use_attention_gate", "use_head_wise_attn_gate", "gating"});
    // Laguna always has a gate, and its key only says how fine that is.
    const bool gatesEachValue = family.has("head_gates") && keys.json().has("gating") &&
                                gating.text() != "true" && gating.text() != "per-head";
    const bool gatesHeads = family.has("head_gates") || gating.text() == "true";
    for (const Layer& layer : layers) {
        if (layer.sharesCache) {
            shape.extraAttention -= keyValueParameters(layer);
        } else if (keysAreValues && layer.mixer == Mixer::Full) {
            shape.extraAttention -= keyValueParameters(layer) / 2;
        }
        if (gatesHeads && layer.hasAttention()) {
            shape.extraAttention += 1.0 * shape.hiddenSize * layer.sizes.heads *
                                    (gatesEachValue ? layer.sizes.headSize : 1);
        }
    }
}

/// Zamba runs a few blocks of attention and MLP many times, on the stream beside the embedding.
void addSharedBlocks(ConfigKeys& keys, Shape& shape) {
    const double hidden = shape.hiddenSize;
    const double uses = shape.parallelLayers;
    const double blocks = std::min<double>(uses, keys.count({"num_mem_blocks"}, 1));
    const double rank = keys.size({"adapter_rank"});
    const double width = shape.mlpSize;
    const double heads = 1.0 * shape.heads * shape.headSize;
    const double keyValues = 2.0 * shape.kvHeads * shape.headSize;
    const bool adaptsAttention = keys.isOn(keys.special({"use_shared_attention_adapter"}));
    shape.extraAttention += blocks * (2 * hidden * (heads + keyValues) + heads * hidden) +
                            (adaptsAttention ? uses * 12 * rank * hidden : 0) -
                            countParameters(shape).attention;
    shape.extraOther +=
        blocks * 3 * hidden * (width + 1) + uses * (hidden * hidden + rank * (hidden + 2 * width));
}

void adjustEnds(ConfigKeys& keys, const Family& family, Shape& shape) {
    const double hidden = shape.hiddenSize;
    if (family.has("learned_positions") || (!family.isKnown && keys.json().has("n_positions"))) {
        shape.learnedPositions = keys.whole(keys.common({"n_positions", "max_position_embeddings"}),
                                            "learned_positions", 0) +
                                 (family.has("two_more_positions") ? 2 : 0);
    }
    // OPT may embed more narrowly than it computes, and project both ways.
    const double narrow = keys.size({"word_embed_proj_dim"}, shape.hiddenSize);
    if (narrow != hidden) {
        shape.extraEmbedding += shape.vocabulary * (narrow - hidden);
        shape.extraOther +=
            2 * narrow * hidden + (shape.tiedHead ? 0 : shape.vocabulary * (narrow - hidden));
    }
    const double outputs = keys.size({"output_vocab_size"}, shape.vocabulary);
    shape.extraOther += shape.tiedHead ? 0 : (outputs - shape.vocabulary) * hidden;
}

} // namespace

void reshapeLayers(const Family& family, Shape& shape, std::vector<Layer>& layers) {
    // LongCat's layer has two attentions and two MLPs, and its experts run beside one of those.
    if (family.has("double_layers")) {
        shape.sharedExpertSize = shape.mlpSize;
        std::vector<Layer> halves;
        for (const Layer& layer : layers) {
            halves.push_back(layer);
            halves.push_back(layer);
            halves.back().feedForward = FeedForward::Plain;
        }
        layers = halves;
    }
    const bool hasOnlyMixers = family.has("shared_blocks") || family.has("no_attention");
    for (Layer& layer : layers) {
        if (family.has("shared_blocks")) {
            layer.sizes.headSize = std::max(1, 2 * shape.hiddenSize / shape.heads);
        }
        layer.feedForward = hasOnlyMixers ? FeedForward::None : layer.feedForward;
        layer.mixer = family.has("no_attention") ? Mixer::Recurrent : layer.mixer;
    }
}

void addExtras(ConfigKeys& keys, const Family& family, const std::vector<Layer>& layers,
               Shape& shape) {
    if (family.has("compressed_attention")) {
        addCompressedAttention(keys, shape);
    } else {
        addIndexers(keys, shape);
    }
    if (family.has("shared_blocks")) {
        addSharedBlocks(keys, shape);
    }
    adjustProjections(keys, family, layers, shape);
    addStreamMixers(keys, family, shape);
    addEmbeddingsByLayer(keys, shape);
    adjustEnds(keys, family, shape);
    for (const Layer& layer : layers) {
        // The MLP beside a layer's experts may be wider than the others.
        if (family.has("mlp_beside_experts") && layer.feedForward == FeedForward::Experts) {
            shape.extraOther +=
                3.0 * shape.hiddenSize * (layer.sizes.mlpSize - shape.sharedExpertSize);
        }
    }
    // LongCat's routers may also choose to do nothing.
    shape.extraOther +=
        1.0 * shape.moeLayers() * shape.hiddenSize * keys.count({"zero_expert_num"});
}

} // namespace loadline
