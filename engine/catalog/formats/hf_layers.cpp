#include "engine/catalog/formats/hf_layers.h"

#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <cmath>
#include <functional>
#include <map>

namespace loadline {
namespace {

JsonView typeList(ConfigKeys& keys) {
    return keys.common({"layer_types", "layers_block_type", "attention_layers"});
}

/// The layers that a list of numbers, or a string of them, names.
std::set<int> indicesIn(const JsonView& list, int first = 0) {
    std::set<int> indices;
    const auto add = [&](std::optional<double> number) {
        indices.insert(static_cast<int>(std::clamp(number.value_or(-1), -1.0, 1e6)) - first);
    };
    for (const JsonView& item : list.items()) {
        add(item.number());
    }
    for (const std::string& word : wordsOf(list.text())) {
        add(parseNumber(word));
    }
    return indices;
}

class LayerReader {
public:
    LayerReader(ConfigKeys& keys, const Family& family, const Shape& shape)
        : m_keys(keys), m_family(family), m_layers(shape.layers, {.sizes = shape}) {}

    std::vector<Layer> read() {
        readFeedForwards();
        readWindowRule();
        readRecurrenceRule();
        readTypes();
        if (m_family.has("last_layer_full")) {
            m_layers.back().mixer = Mixer::Full;
        }
        readSizesByKind();
        readSizesByLayer();
        readSearchedBlocks();
        const int firstSharing = countOf(m_layers) - m_keys.count({"num_kv_shared_layers"});
        if (firstSharing <= 0) {
            m_keys.doubt(m_keys.json()["num_kv_shared_layers"]);
        }
        const bool widens = m_keys.isOn(m_keys.special({"use_double_wide_mlp"}));
        forEach([&](int i, Layer& layer) {
            layer.sharesCache = firstSharing > 0 && i >= firstSharing;
            layer.sizes.mlpSize *= layer.sharesCache && widens ? 2 : 1;
        });
        return m_layers;
    }

private:
    void forEach(const std::function<void(int, Layer&)>& visit) {
        for (int i = 0; i < countOf(m_layers); ++i) {
            visit(i, m_layers[i]);
        }
    }

    /// Lists may go on into the layers for multi-token prediction.
    void forEachIn(const JsonView& list,
                   const std::function<void(const JsonView&, Layer&)>& visit) {
        const std::vector<JsonView> items = list.items();
        if (!items.empty() && items.size() < m_layers.size()) {
            m_keys.doubt(list);
        }
        for (std::size_t i = 0; i < std::min(items.size(), m_layers.size()); ++i) {
            visit(items[i], m_layers[i]);
        }
    }

    void chooseMixers(Mixer other, const std::function<bool(int)>& isFull) {
        forEach([&](int i, Layer& layer) { layer.mixer = isFull(i) ? Mixer::Full : other; });
    }

    void readFeedForwards() {
        const int first = m_keys.count({"first_k_dense_replace", "num_dense_layers",
                                        "moe_layer_start_index", "num_dense_blocks"});
        const double last = m_keys.special({"moe_layer_end_index"}).number().value_or(-1);
        const int step = m_keys.count(
            {"decoder_sparse_step", "interleave_moe_layer_step", "moe_layer_interval"}, 1);
        const JsonView frequency = m_keys.common({"moe_layer_freq", "expert_layer_period"});
        const int period = frequency.isArray() ? 1 : m_keys.whole(frequency, "dense_layers", 1);
        const int offset = m_keys.count({"expert_layer_offset"});
        const std::set<int> plain = indicesIn(m_keys.special({"mlp_only_layers"}));
        const JsonView listed = m_keys.special({"moe_layers", "moe_layers_enum"});
        const std::set<int> sparse = indicesIn(listed);
        const JsonView types = m_keys.special({"mlp_layer_types"});
        const auto choose = [](Layer& layer, bool hasExperts) {
            layer.feedForward =
                hasExperts && layer.sizes.experts > 0 ? FeedForward::Experts : FeedForward::Plain;
        };
        forEach([&](int i, Layer& layer) {
            choose(layer, listed.given()
                              ? sparse.contains(i)
                              : i >= first && (last < 0 || i <= last) &&
                                    (i + 1) % std::max(1, step) == 0 &&
                                    i % std::max(1, period) == offset && !plain.contains(i));
        });
        forEachIn(frequency,
                  [&](const JsonView& entry, Layer& layer) { choose(layer, entry.number() != 0); });
        forEachIn(types, [&](const JsonView& type, Layer& layer) {
            if (!holds(std::array{"dense", "sparse", "moe", "hash_moe"}, type.text())) {
                m_keys.doubt(types);
            }
            choose(layer, type.text() != "dense");
        });
    }

    void readWindowRule() {
        const JsonView rule =
            m_keys.common({"sliding_window_pattern", "global_attn_every_n_layers",
                           "global_attention_every_n_layers", "no_rope_layer_interval"});
        const int firstWindow =
            m_keys.whole(m_keys.common({"max_window_layers"}), "dense_layers", 0);
        // A cycle of letters has G for a global layer and L for a local one.
        const std::string cycle = rule.number() ? "" : rule.text();
        const int every = cycle.empty() ? m_keys.whole(rule, "dense_layers", 0) : 0;
        chooseMixers(Mixer::Window, [&](int i) {
            if (!cycle.empty()) {
                return cycle[i % cycle.size()] == 'G';
            }
            return every > 0 ? (i + 1) % every == 0 : i < firstWindow;
        });
        forEachIn(m_keys.special({"hybrid_layer_pattern"}),
                  [](const JsonView& entry, Layer& layer) {
                      layer.mixer = entry.number() == 0 ? Mixer::Full : Mixer::Window;
                  });
    }

    void readRecurrenceRule() {
        const int every = m_keys.count({"full_attention_interval", "layer_group_size"});
        const int period = m_keys.count({"attn_layer_period"});
        const int offset = m_keys.count({"attn_layer_offset"});
        const JsonView fromZero = m_keys.special({"attn_layer_indices", "full_attn_idxs"});
        const JsonView fromOne = m_keys.special({"linear_attn_config"})["full_attn_layers"];
        if (m_family.has("all_parallel")) {
            chooseMixers(Mixer::Both, [](int) { return false; });
        } else if (fromZero.given() || fromOne.given() || m_family.has("recurrent_unless_listed")) {
            const std::set<int> full =
                fromOne.given() ? indicesIn(fromOne, 1) : indicesIn(fromZero);
            chooseMixers(Mixer::Recurrent, [&](int i) { return full.contains(i); });
        } else if (every > 0) {
            chooseMixers(Mixer::Recurrent, [&](int i) { return (i + 1) % every == 0; });
        } else if (period > 0) {
            chooseMixers(Mixer::Recurrent, [&](int i) { return i % period == offset; });
        }
        forEachIn(m_keys.special({"attn_type_list"}), [](const JsonView& entry, Layer& layer) {
            layer.mixer = entry.number() == 0 ? Mixer::Recurrent : Mixer::Full;
        });
    }

    void setType(const std::string& type, const JsonView& source, Layer& layer) {
        static const std::map<std::string, Mixer> mixers{
            {"full_attention", Mixer::Full},
            {"attention", Mixer::Full},
            {"global", Mixer::Full},
            {"*", Mixer::Full},
            {"indexed_attention", Mixer::Full},
            {"deepseek_sparse_attention", Mixer::Full},
            {"sliding_attention", Mixer::Window},
            {"chunked_attention", Mixer::Window},
            {"local", Mixer::Window},
            {"compressed_sparse_attention", Mixer::Window},
            {"heavily_compressed_attention", Mixer::Window},
            {"linear_attention", Mixer::Recurrent},
            {"mamba", Mixer::Recurrent},
            {"conv", Mixer::Recurrent},
            {"M", Mixer::Recurrent},
            {"hybrid", Mixer::Both},
            {"mlp", Mixer::None},
            {"-", Mixer::None},
            {"moe", Mixer::None},
            {"E", Mixer::None}};
        const auto found = mixers.find(type);
        layer.mixer = found == mixers.end() ? Mixer::Full : found->second;
        const bool isAtHome = layer.isRecurrent()
                                  ? m_family.has("recurrent")
                                  : layer.hasAttention() || m_family.has("one_block");
        if (found == mixers.end() || !isAtHome) {
            m_keys.doubt(source);
        }
        // Families that are not known use "hybrid" for other things than a recurrent state.
        if (!isAtHome && layer.mixer == Mixer::Both) {
            layer.mixer = Mixer::Full;
        }
        if (layer.mixer == Mixer::None) {
            const bool hasExperts = (type == "moe" || type == "E") && layer.sizes.experts > 0;
            layer.feedForward = hasExperts ? FeedForward::Experts : FeedForward::Plain;
        }
    }

    void readTypes() {
        const JsonView list = typeList(m_keys);
        const JsonView pattern = m_keys.special({"hybrid_override_pattern"});
        const std::string letters = pattern.text();
        if (list.isArray()) {
            forEachIn(list, [&](const JsonView& type, Layer& layer) {
                setType(type.text(), list, layer);
            });
        } else if (letters.size() == m_layers.size()) {
            forEach([&](int i, Layer& layer) { setType({letters[i]}, pattern, layer); });
        } else if (m_family.has("lists_layers")) {
            m_keys.doubt(list);
        }
        const bool oneBlockEach =
            m_family.has("one_block") || std::ranges::any_of(m_layers, [](const Layer& layer) {
                return layer.mixer == Mixer::None;
            });
        for (Layer& layer : m_layers) {
            if (oneBlockEach && layer.mixer != Mixer::None) {
                layer.feedForward = FeedForward::None;
            }
        }
    }

    void readSizesByKind() {
        const JsonView other = m_keys.special({"attention_other_setting"});
        const int windowHeads =
            m_keys.count({"swa_num_attention_heads", "num_sliding_attention_heads"},
                         m_keys.whole(other["num_attention_heads"], "window_heads", 0));
        const int windowKvHeads = m_keys.count({"swa_num_key_value_heads"});
        const int windowHeadSize = m_keys.size({"swa_head_dim"});
        const int windowValueSize = m_keys.size({"swa_v_head_dim"});
        // A list by layer replaces Gemma 4's keys, and the heads count only where keys are values.
        const bool byLayer = m_keys.json().has("per_layer_config");
        const int fullHeadSize = m_keys.size({"global_head_dim"});
        const int fullKvHeads = m_keys.count({"num_global_key_value_heads"});
        const bool keysAreValues = m_keys.isOn(m_keys.special({"attention_k_eq_v"}));
        const auto replace = [](int& size, int own) { size = own > 0 ? own : size; };
        for (Layer& layer : m_layers) {
            Shape& sizes = layer.sizes;
            if (layer.mixer == Mixer::Window) {
                sizes.kvHeads *= m_family.has("windows_double_kv") ? 2 : 1;
                replace(sizes.heads, windowHeads);
                replace(sizes.kvHeads, windowKvHeads);
                replace(sizes.headSize, windowHeadSize);
                replace(sizes.valueHeadSize, windowValueSize);
            } else if (!byLayer) {
                replace(sizes.headSize, fullHeadSize);
                replace(sizes.kvHeads, keysAreValues ? fullKvHeads : 0);
            }
        }
    }

    void readOwnSizes(const JsonView& own, Shape& sizes) {
        const auto replace = [&](const char* key, int& size) {
            size = m_keys.whole(own[key], key, size);
        };
        replace("num_attention_heads", sizes.heads);
        replace("num_key_value_heads", sizes.kvHeads);
        replace("intermediate_size", sizes.mlpSize);
        replace("v_head_dim", sizes.valueHeadSize);
        if (sizes.hasLatentAttention()) {
            replace("kv_lora_rank", sizes.kvRank);
            replace("q_lora_rank", sizes.queryRank);
            sizes.headSize =
                sizes.ropeHeadSize + m_keys.whole(own["qk_nope_head_dim"], "window_head_dim",
                                                  sizes.headSize - sizes.ropeHeadSize);
        } else {
            replace("head_dim", sizes.headSize);
        }
        m_keys.doubtOthers(own, {"num_attention_heads", "num_key_value_heads", "intermediate_size",
                                 "v_head_dim", "kv_lora_rank", "q_lora_rank", "qk_nope_head_dim",
                                 "head_dim"});
    }

    void readSizesByLayer() {
        const auto readList = [this](const JsonView& list, const char* field, int Shape::* size) {
            forEachIn(list, [&](const JsonView& entry, Layer& layer) {
                layer.sizes.*size = m_keys.whole(entry, field, layer.sizes.*size);
            });
        };
        readList(m_keys.json()["intermediate_size"], "intermediate_size", &Shape::mlpSize);
        readList(m_keys.special({"num_attention_heads_per_layer"}), "num_attention_heads",
                 &Shape::heads);
        readList(m_keys.special({"num_key_value_heads_per_layer"}), "num_key_value_heads",
                 &Shape::kvHeads);
        const JsonView byLayer = m_keys.special({"per_layer_config"});
        for (const std::string& key : byLayer.keys()) {
            const double index = parseNumber(key).value_or(-1);
            if (index >= 0 && index < countOf(m_layers)) {
                readOwnSizes(byLayer[key], m_layers[static_cast<std::size_t>(index)].sizes);
            }
        }
    }

    /// Layers that an architecture search thinned out, as in Llama-Nemotron.
    void readSearchedBlocks() {
        forEachIn(m_keys.special({"block_configs"}), [this](const JsonView& block, Layer& layer) {
            Shape& sizes = layer.sizes;
            const JsonView attention = block["attention"];
            const JsonView mlp = block["ffn"];
            m_keys.doubtOthers(block, {"attention", "ffn"});
            m_keys.doubtOthers(attention, {"n_heads_in_group"});
            m_keys.doubtOthers(mlp, {"ffn_mult", "intermediate_size"});
            const int group = m_keys.whole(attention["n_heads_in_group"], "window_heads", 0);
            sizes.kvHeads = group > 0 ? std::max(1, sizes.heads / group) : sizes.kvHeads;
            if (const std::optional<double> multiple = mlp["ffn_mult"].number()) {
                const double width = std::floor(2 * *multiple * sizes.hiddenSize / 3);
                sizes.mlpSize = floorToCount(std::min(1e7, std::ceil(width / 256) * 256));
            }
            sizes.mlpSize =
                m_keys.whole(mlp["intermediate_size"], "intermediate_size", sizes.mlpSize);
            const auto isLeftOut = [&](const JsonView& part) {
                const bool isLinear = m_keys.isOn(part["replace_with_linear"]);
                const bool isGone = m_keys.isOn(part["no_op"]);
                const double hidden = sizes.hiddenSize;
                // A part that is gone has no norm either.
                sizes.extraOther += isGone ? -hidden : static_cast<int>(isLinear) * hidden * hidden;
                return isLinear || isGone;
            };
            layer.mixer = isLeftOut(attention) ? Mixer::None : layer.mixer;
            layer.feedForward = isLeftOut(mlp) ? FeedForward::None : layer.feedForward;
        });
    }

    ConfigKeys& m_keys;
    const Family& m_family;
    std::vector<Layer> m_layers;
};

ParameterCounts countAlone(const Layer& layer) {
    Shape alone = layer.sizes;
    alone.layers = 1;
    return countParameters(alone);
}

void summariseAttention(const std::vector<Layer>& layers, Shape& shape) {
    // Each kind takes its largest sizes, so that the cache is never too small.
    const auto largest = [&](bool ofWindows, int Shape::* size) {
        int most = 0;
        for (const Layer& layer : layers) {
            if (layer.hasAttention() && (layer.mixer == Mixer::Window) == ofWindows) {
                most = std::max(most, layer.sizes.*size);
            }
        }
        return most;
    };
    using Pair = std::pair<int Shape::*, int Shape::*>;
    for (const auto& [size, windowSize] : {Pair{&Shape::heads, &Shape::windowHeads},
                                           {&Shape::kvHeads, &Shape::windowKvHeads},
                                           {&Shape::headSize, &Shape::windowHeadSize},
                                           {&Shape::kvRank, &Shape::windowKvRank}}) {
        const int full = largest(false, size);
        const int window = largest(true, size);
        shape.*size = window > 0 ? window : shape.*size;
        shape.*size = full > 0 ? full : shape.*size;
        shape.*windowSize = window == shape.*size ? 0 : window;
    }
    double kvHeads = 0;
    double parameters = 0;
    for (const Layer& layer : layers) {
        kvHeads += layer.hasAttention() ? layer.sizes.kvHeads : 0;
        parameters += attentionParameters(layer);
    }
    if (shape.windowLayers == 0 && kvHeads < 1.0 * shape.kvHeads * shape.attentionLayers()) {
        shape.meanKvHeads = kvHeads / shape.attentionLayers();
    }
    shape.extraAttention = parameters - countParameters(shape).attention;
}

} // namespace

int listedLayers(ConfigKeys& keys) {
    const int listed = countOf(typeList(keys).items());
    return listed > 0 ? listed : countOf(keys.special({"hybrid_override_pattern"}).text());
}

std::vector<Layer> readLayers(ConfigKeys& keys, const Family& family, const Shape& shape) {
    return LayerReader(keys, family, shape).read();
}

double attentionParameters(const Layer& layer) {
    return layer.hasAttention() ? countAlone(layer).attention : 0;
}

double keyValueParameters(const Layer& layer) {
    return layer.hasAttention() ? countAlone(layer).keyValue : 0;
}

void summarise(const std::vector<Layer>& layers, Shape& shape) {
    const auto count = [&](const auto& matches) {
        return static_cast<int>(std::ranges::count_if(layers, matches));
    };
    const auto mixers = [&](Mixer mixer) {
        return count([mixer](const Layer& layer) { return layer.mixer == mixer; });
    };
    const auto feedForwards = [&](FeedForward kind) {
        return count([kind](const Layer& layer) { return layer.feedForward == kind; });
    };
    shape.layers = countOf(layers);
    shape.windowLayers = mixers(Mixer::Window);
    shape.parallelLayers = mixers(Mixer::Both);
    shape.recurrentLayers = count(std::mem_fn(&Layer::isRecurrent));
    const bool oneBlockEach =
        mixers(Mixer::None) > 0 &&
        count([](const Layer& layer) {
            return (layer.mixer == Mixer::None) == (layer.feedForward == FeedForward::None);
        }) == 0;
    shape.mlpOnlyLayers = oneBlockEach ? mixers(Mixer::None) : 0;
    shape.attentionFreeLayers = oneBlockEach ? 0 : mixers(Mixer::None);
    shape.mlpFreeLayers = oneBlockEach ? 0 : feedForwards(FeedForward::None);
    const int plain = feedForwards(FeedForward::Plain);
    if (feedForwards(FeedForward::Experts) == 0) {
        shape.experts = 0;
        shape.expertsPerToken = 0;
        shape.expertSize = 0;
        shape.sharedExpertSize = 0;
        shape.expertLatentSize = 0;
    }
    shape.denseLayers = shape.experts > 0 ? plain : 0;

    double widths = 0;
    int widest = 0;
    for (const Layer& layer : layers) {
        const int width = layer.feedForward == FeedForward::Plain ? layer.sizes.mlpSize : 0;
        widths += width;
        widest = std::max(widest, width);
        shape.extraOther += layer.sizes.extraOther;
        if (layer.sharesCache && layer.hasAttention()) {
            ++(layer.mixer == Mixer::Window ? shape.sharingWindowLayers : shape.sharingFullLayers);
        }
    }
    shape.mlpSize = plain > 0 ? widest : shape.mlpSize;
    shape.meanMlpSize = widths < 1.0 * widest * plain ? widths / plain : 0;
    summariseAttention(layers, shape);
}

} // namespace loadline
