#include "engine/catalog/formats/hf_modules.h"

#include "engine/core/names.h"

#include <re2/re2.h>
#include <re2/set.h>

#include <cctype>
#include <map>

namespace loadline {
namespace {

using Names = std::vector<std::string>;

constexpr std::size_t mostPatterns = 20000;
constexpr std::size_t mostModules = 5000;
constexpr std::size_t longestPattern = 2000;

class ModuleList {
public:
    ModuleList(const Shape& shape, const Family& family) : m_shape(shape), m_family(family) {}

    void addLayer(const Layer& layer) {
        if (layer.hasAttention()) {
            addAttention(layer.sizes);
        }
        if (layer.isRecurrent()) {
            addRecurrent();
        }
        if (layer.feedForward == FeedForward::Plain) {
            addMlp(Part::Mlp, {"mlp", "feed_forward", "ffn", "mixer", "shared_mlp"}, hidden(),
                   layer.sizes.mlpSize, 1);
        } else if (layer.feedForward == FeedForward::Experts) {
            addExperts();
        }
        ++m_layer;
    }

    std::vector<Module> finish() {
        m_modules.push_back({Part::Head,
                             -1,
                             {"", "language_model.", "thinker."},
                             {"lm_head", "head", "output_layer", "embed_out"},
                             hidden() * m_shape.vocabulary,
                             hidden()});
        return m_modules;
    }

private:
    double hidden() const { return m_shape.hiddenSize; }

    void add(Part part, const Names& parents, Names leaves, double inputs, double outputs) {
        if (inputs * outputs > 0) {
            m_modules.push_back(
                {part, m_layer, parents, std::move(leaves), inputs * outputs, inputs});
        }
    }

    void addAttention(const Shape& sizes) {
        const auto addOne = [this](Names leaves, double inputs, double outputs) {
            add(Part::Attention, {"self_attn", "attn", "attention", "self_attention", "mixer"},
                std::move(leaves), inputs, outputs);
        };
        const double heads = sizes.heads;
        const double valueSize = sizes.valueHeadSize > 0 ? sizes.valueHeadSize : sizes.headSize;
        const double queries = heads * sizes.headSize;
        addOne({"o_proj", "out_proj", "dense", "wo", "wo_a"}, heads * valueSize, hidden());
        if (!sizes.hasLatentAttention()) {
            addOne({"q_proj", "qkv_proj", "query_key_value", "wqkv"}, hidden(),
                   queries * (sizes.attentionGate ? 2 : 1));
            addOne({"k_proj", "qkv_proj", "query_key_value", "wqkv"}, hidden(),
                   1.0 * sizes.kvHeads * sizes.headSize);
            addOne({"v_proj", "qkv_proj", "query_key_value", "wqkv"}, hidden(),
                   sizes.kvHeads * valueSize);
            return;
        }
        addOne({"q_proj"}, sizes.queryRank > 0 ? 0 : hidden(), queries);
        addOne({"q_a_proj", "wq_a"}, hidden(), sizes.queryRank);
        addOne({"q_b_proj", "wq_b"}, sizes.queryRank, queries);
        addOne({"kv_a_proj_with_mqa", "wkv"}, hidden(), sizes.kvRank + sizes.ropeHeadSize);
        addOne({"kv_b_proj", "wkv_b"}, sizes.kvRank,
               heads * (sizes.headSize - sizes.ropeHeadSize + valueSize));
    }

    void addRecurrent() {
        const RecurrentKind kind = m_shape.recurrentKind;
        const bool isAttention =
            kind == RecurrentKind::KimiDelta || kind == RecurrentKind::Lightning;
        const Names parents = isAttention ? Names{"self_attn", "attention"}
                                          : Names{"linear_attn", "mamba", "mixer", "conv"};
        const double inner = 1.0 * m_shape.recurrentHeads * m_shape.recurrentHeadSize;
        const double keys = 2.0 * m_shape.stateGroups * m_shape.stateSize;
        add(Part::Recurrent, parents,
            {"in_proj", "in_proj_qkvz", "in_proj_qkv", "q_proj", "qkv_proj"}, hidden(),
            inner + keys);
        add(Part::Recurrent, parents, {"in_proj", "in_proj_qkvz", "in_proj_z", "g_proj"}, hidden(),
            inner);
        add(Part::Recurrent, parents, {"out_proj", "o_proj"}, inner, hidden());
    }

    void addMlp(Part part, const Names& parents, double inputs, double width, double copies) {
        if (m_shape.gatedMlp) {
            add(part, parents, {"gate_proj", "gate_up_proj", "w1", "input_linear"}, inputs,
                copies * width);
        }
        add(part, parents,
            {"up_proj", "gate_up_proj", "w3", "fc1", "dense_h_to_4h", "input_linear"}, inputs,
            copies * width);
        add(part, parents, {"down_proj", "w2", "fc2", "dense_4h_to_h", "output_linear"}, width,
            copies * inputs);
    }

    void addExperts() {
        // Gemma 4 has its experts outside the MLP that every token visits.
        const bool isBeside = m_family.has("mlp_beside_experts");
        Names routed{"experts.0", "moe.experts.0", "moe"};
        Names shared{isBeside ? "mlp" : "shared_mlp", "share_expert"};
        for (const std::string parent :
             {"mlp", "block_sparse_moe", "feed_forward", "ffn", "mixer"}) {
            if (!isBeside) {
                // vLLM wants one scheme for a layer's experts, so the first stands for all.
                routed.insert(routed.end(), {parent + ".experts.0", parent + ".experts"});
                shared.insert(shared.end(),
                              {parent + ".shared_experts", parent + ".shared_expert"});
            }
        }
        addMlp(Part::RoutedExperts, routed, m_shape.expertInputSize(), m_shape.expertSize,
               m_shape.experts);
        addMlp(Part::SharedExperts, shared, hidden(), m_shape.sharedExpertSize, 1);
    }

    const Shape& m_shape;
    const Family& m_family;
    std::vector<Module> m_modules;
    int m_layer = 0;
};

/// RE2 has no look-ahead, so a pattern with a negative one becomes what must match and what must
/// not. `unless` is empty for any other.
struct Expression {
    std::string wanted;
    std::string unless;
};

Expression splitLookAhead(const std::string& pattern) {
    const std::size_t start = pattern.find("(?!");
    int depth = 0;
    for (std::size_t i = start; i < pattern.size(); ++i) {
        const char letter = pattern[i];
        i += letter == '\\' ? 1 : 0;
        depth += static_cast<int>(letter == '(') - static_cast<int>(letter == ')');
        if (depth == 0) {
            const std::string before = pattern.substr(0, start);
            return {"^(?:" + before + pattern.substr(i + 1) + ")",
                    "^" + before + "(?:" + pattern.substr(start + 3, i - start - 2)};
        }
    }
    return {"^(?:" + pattern + ")", {}};
}

Expression expressionOf(const std::string& pattern) {
    if (pattern.starts_with("re:")) {
        return splitLookAhead(pattern.substr(3));
    }
    if (pattern == "Linear") {
        return {R"(\.\d+\.)"};
    }
    if (!pattern.empty() && std::isupper(static_cast<unsigned char>(pattern[0])) != 0 &&
        (pattern.ends_with("MoE") || pattern.ends_with("Experts"))) {
        return {R"(\.experts\.)"};
    }
    // A name matches from one dot to another, unless it plainly breaks off.
    const bool breaksOff = pattern.ends_with('.') || pattern.ends_with('_');
    const std::string name =
        pattern.ends_with(".weight") ? pattern.substr(0, pattern.size() - 7) : pattern;
    return {(name.starts_with('.') ? "" : R"((?:^|\.))") +
            replaced(RE2::QuoteMeta(name), "\\*", ".*") + (breaksOff ? "" : R"((?:$|\.))")};
}

/// Checkpoints that list every expert have tens of thousands of names, of which the first tell all.
bool namesALaterExpert(const std::string& pattern) {
    static const RE2 later(R"(experts\.[1-9]\d*(\.|$))");
    return RE2::PartialMatch(pattern, later);
}

/// Returns the words that may stand before a layer's number: the usual ones, and any others that
/// the patterns use.
Names stemsFor(const Names& patterns) {
    const std::string text = replaced(joined(patterns, " "), "\\", "");
    Names stems{"model.layers."};
    for (const char* stem :
         {"model.language_model.layers.", "language_model.model.layers.", "backbone.layers.",
          "language_model.layers.", "language_model.backbone.layers.", "thinker.model.layers.",
          "model.decoder.layers.", "transformer.encoder.layers.", "transformer.h.",
          "model.text_model.layers."}) {
        if (contains(text, stem)) {
            stems.emplace_back(stem);
        }
    }
    return stems;
}

Names namesOf(const Module& module, const Names& stems) {
    Names parents;
    for (const std::string& parent : module.parents) {
        for (const std::string& stem : stems) {
            std::string path = stem + std::to_string(module.layer);
            parents.push_back(module.layer < 0 ? parent
                                               : path.append(".").append(parent).append("."));
        }
    }
    Names names;
    for (const std::string& parent : parents) {
        for (const std::string& leaf : module.leaves) {
            names.push_back(parent + leaf);
        }
    }
    return names;
}

/// Tries all patterns on a name in one pass.
class PatternSet {
public:
    bool add(const std::string& pattern, int index) {
        if (m_origins.size() >= mostPatterns || pattern.size() > longestPattern) {
            return false;
        }
        const auto [wanted, unless] = expressionOf(pattern);
        return addExpression(wanted, {index, false}) &&
               (unless.empty() || addExpression(unless, {index, true}));
    }

    bool isEmpty() const { return m_origins.empty(); }
    bool compile() { return m_set.Compile(); }

    /// The lowest index of a pattern that takes one of `names` and rules out none, or -1.
    /// Gives nothing if RE2 runs out of memory.
    std::optional<int> firstMatch(const Names& names) const {
        std::map<int, bool> isRuledOut;
        for (const std::string& name : names) {
            std::vector<int> matches;
            RE2::Set::ErrorInfo error{};
            if (!m_set.Match(name, &matches, &error) && error.kind != RE2::Set::kNoError) {
                return std::nullopt;
            }
            for (const int match : matches) {
                isRuledOut[m_origins[match].pattern] |= m_origins[match].rulesOut;
            }
        }
        const auto first =
            std::ranges::find_if(isRuledOut, [](const auto& match) { return !match.second; });
        return first == isRuledOut.end() ? -1 : first->first;
    }

private:
    struct Origin {
        int pattern = 0;
        bool rulesOut = false;
    };

    static RE2::Options options() {
        RE2::Options roomy(RE2::Quiet);
        roomy.set_max_mem(256 << 20);
        return roomy;
    }

    bool addExpression(const std::string& expression, Origin origin) {
        m_origins.push_back(origin);
        return m_set.Add(expression, nullptr) >= 0;
    }

    RE2::Set m_set{options(), RE2::UNANCHORED};
    std::vector<Origin> m_origins;
};

} // namespace

std::vector<Module> modulesOf(const std::vector<Layer>& layers, const Shape& shape,
                              const Family& family) {
    ModuleList list(shape, family);
    for (const Layer& layer : layers) {
        list.addLayer(layer);
    }
    return list.finish();
}

std::optional<std::vector<int>> matchModules(const std::vector<Module>& modules,
                                             const std::vector<std::string>& patterns) {
    PatternSet set;
    for (int i = 0; i < countOf(patterns); ++i) {
        if (!namesALaterExpert(patterns[i]) && !set.add(patterns[i], i)) {
            return std::nullopt;
        }
    }
    if (set.isEmpty()) {
        return std::vector(modules.size(), -1);
    }
    if (modules.size() > mostModules || !set.compile()) {
        return std::nullopt;
    }
    const Names stems = stemsFor(patterns);
    std::vector<int> firsts;
    for (const Module& module : modules) {
        const std::optional<int> first = set.firstMatch(namesOf(module, stems));
        if (!first) {
            return std::nullopt;
        }
        firsts.push_back(*first);
    }
    return firsts;
}

} // namespace loadline
