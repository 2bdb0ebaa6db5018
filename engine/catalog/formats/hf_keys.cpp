#include "engine/catalog/formats/hf_keys.h"

#include "engine/catalog/model.h"
#include "engine/core/names.h"
#include "engine/io/json_fields.h"

#include <re2/re2.h>

#include <cmath>

namespace loadline {
namespace {

/// Settings of training, sampling, routing, positions and kernels, and the layers for multi-token
/// prediction, which are not counted.
bool isHarmless(const std::string& key) {
    static const RE2 surely("mtp|nextn|next_n|chunk_size|repeat_ngram_size|^pruned_heads$|no_rope|"
                            "^rotary_dim$|^ep_size$|^mup_|^_");
    static const RE2 sizes("_(size|dim|rank|width|layers|heads|experts|dim_multiplier)$");
    static const RE2 settings(
        "token_(id|index)|dropout|pdrop|layerdrop|rope|rotary|(^|_)(eps(ilon)?$|init)|loss|jitter|"
        "^(num_)?logits|output_(router|hidden|attentions)|beam|return|task_specific|"
        "^(id2label|label2id|num_labels|n_group|n_ctx|generation_config|is_llama_config)$|"
        "^(n|num)_expert_groups?$|topk_group|grouped_topk|renormalize|_scal(e|ing|ar)|scale_|"
        "multipliers?$|softcap|_limits?(_shared|_list)?$|clip|norm|bias|(^|_)act(ivation|_|$)|fp32|"
        "position_embeddings$|^time_step|^mamba_dt_(m|l)|^summary_|kernels$|_impl|flash|version|"
        "^(use_)?cache|^unsloth|^transformers|^quantization|^compression_config$|^tokenizer|"
        "_plan$|^moe_router|^router_|^tie_encoder|^gradient|^dim_model_base$");
    return RE2::PartialMatch(key, surely) ||
           (RE2::PartialMatch(key, settings) && !RE2::PartialMatch(key, sizes));
}

bool namesASize(const std::string& key) {
    static const RE2 words(
        "(^|_)(n|d|num|size|sizes|dims?|headdim|rank|width|depth|count|channels|heads?|layers?|"
        "blocks?|groups?|experts?|moe|mlp|ffn?|hidden|intermediate|vocab|embed|embd|embeddings?|"
        "kv|attn|attention|lora|latent|shared?|state|ssm|mamba|conv|window|pattern|index|indexer|"
        "expand|expansion|mult|loops?|ratios?|gated?|gating|glu|tied?|adapters?|memory|"
        "bits|config|ut|looped|recurrences?|recursions?)($|_)");
    return RE2::PartialMatch(key, words);
}

} // namespace

ConfigKeys::ConfigKeys(JsonView json, JsonView defaults, Problems& problems)
    : m_json(std::move(json)), m_defaults(std::move(defaults)), m_problems(problems) {
    for (const std::string& key : m_defaults.keys()) {
        m_understood.insert(folded(key));
    }
}

JsonView ConfigKeys::find(Spellings keys) const {
    JsonView own = m_json.firstOf(keys);
    // A null in the config switches a default off.
    if (std::ranges::any_of(keys, [this](std::string_view key) { return m_json.has(key); })) {
        return own;
    }
    // DBRX and MPT keep sizes in sections.
    for (const JsonView& other : {m_json["attn_config"], m_json["ffn_config"], m_defaults}) {
        if (JsonView found = other.firstOf(keys); found.given()) {
            return found;
        }
    }
    return own;
}

JsonView ConfigKeys::common(Spellings keys) {
    for (const std::string_view key : keys) {
        m_understood.insert(folded(key));
    }
    return find(keys);
}

JsonView ConfigKeys::special(Spellings keys) {
    const bool isListed =
        std::ranges::any_of(keys, [this](std::string_view key) { return m_defaults.has(key); });
    return isListed ? common(keys) : find(keys);
}

int ConfigKeys::whole(const JsonView& value, std::string_view field, std::optional<int> fallback) {
    FieldSpec spec = modelSchema().spec(field);
    spec.required = !fallback;
    // Some configs repeat one size for every layer.
    const std::vector<JsonView> each = value.items();
    if (std::ranges::any_of(each,
                            [&](const JsonView& one) { return one.text() != each[0].text(); })) {
        doubt(value);
    }
    const auto largest = std::ranges::max_element(each, {}, &JsonView::number);
    const std::optional<Value> read =
        value.text() == "auto" && fallback
            ? std::nullopt
            : readValue(each.empty() ? value : *largest, spec, m_problems);
    return read ? static_cast<int>(std::get<double>(*read)) : fallback.value_or(1);
}

int ConfigKeys::size(Spellings keys, int fallback) {
    return whole(special(keys), "intermediate_size", fallback);
}

int ConfigKeys::count(Spellings keys, int fallback) {
    return whole(special(keys), "dense_layers", fallback);
}

bool ConfigKeys::isOn(const JsonView& value, bool fallback) {
    const std::optional<Value> read = readValue(value, {.type = FieldType::Flag}, m_problems);
    return read ? std::get<bool>(*read) : fallback;
}

void ConfigKeys::doubt(const JsonView& value) {
    // Entries of one list are named once.
    std::string path = value.place().field;
    static const RE2 index(R"(\[\d+\])");
    RE2::GlobalReplace(&path, index, "");
    m_doubted.insert(path);
}

void ConfigKeys::doubtOthers(const JsonView& object, Spellings known) {
    for (const std::string& key : object.keys()) {
        if (!holds(known, key) && mayBearOnSize(key, object[key])) {
            doubt(object[key]);
        }
    }
}

std::vector<std::string> ConfigKeys::unknown() const {
    std::set<std::string> paths = m_doubted;
    for (const std::string& key : m_json.keys()) {
        if (!m_understood.contains(folded(key)) && mayBearOnSize(key, m_json[key])) {
            paths.insert(m_json[key].place().field);
        }
    }
    return {paths.begin(), paths.end()};
}

bool mayBearOnSize(const std::string& key, const JsonView& value) {
    const std::string name = lowered(key);
    if (!value.given() || isHarmless(name)) {
        return false;
    }
    if (value.isArray() || value.isObject()) {
        return namesASize(name) && !(value.items().empty() && value.keys().empty());
    }
    if (const std::optional<double> number = value.number()) {
        // A fraction is a size only as a ratio of two, while a whole number hardly is anything
        // else.
        static const RE2 ratios("ratio|mult|expan|factor");
        const bool isWhole = *number == std::floor(*number);
        return *number != 0 && namesASize(name) && (isWhole || RE2::PartialMatch(name, ratios));
    }
    static const RE2 leavesOut("(^|_)(gated|glu|tied?)($|_)");
    static const RE2 choosesLayers("layer|pattern|block|(attention|attn|mlp|ffn|expert)_d?type");
    if (value.text() == "false") {
        return RE2::PartialMatch(name, leavesOut);
    }
    return value.text() == "true" ? namesASize(name)
                                  : !value.text().empty() && RE2::PartialMatch(name, choosesLayers);
}

} // namespace loadline
