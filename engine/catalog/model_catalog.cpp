#include "engine/catalog/model_catalog.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/io/json_fields.h"

#include <map>
#include <stdexcept>

namespace loadline {
namespace {

/// Decimal points are kept, as "Qwen3-1.7B" and "Qwen3-17B" would be different models.
std::string modelSpelling(std::string_view name) {
    const std::string shortName =
        replaced(lowered(name.substr(name.rfind('/') + 1)), "meta-llama-", "llama-");
    return folded(replaced(shortName, ".", "point"));
}

std::string untunedSpelling(std::string_view name) {
    std::string base = lowered(name) + "-";
    for (const char* tuning : {"-instruct-", "-chat-", "-it-", "-base-", "-hf-"}) {
        base = replaced(base, tuning, "-");
    }
    return modelSpelling(base);
}

/// Returns the spelling without tuning suffixes, but with a mark if the model is instruction-tuned.
std::string looseSpelling(std::string_view name) {
    const std::string words = lowered(name) + "-";
    const bool isTuned =
        contains(words, "-instruct-") || contains(words, "-chat-") || contains(words, "-it-");
    return untunedSpelling(name) + (isTuned ? "+" : "");
}

std::string publisherOf(std::string_view name) {
    return contains(name, "/") ? lowered(name.substr(0, name.rfind('/'))) : "";
}

class ModelCatalog {
public:
    ModelCatalog() {
        for (const JsonView& entry : resourceJson("catalog/models.json").items()) {
            m_listed.push_back(add(entry, {}));
            for (const JsonView& variant : entry["variants"].items()) {
                add(variant, m_listed.back());
            }
        }
    }

    const std::vector<Model>& listed() const { return m_listed; }
    const std::vector<Model>& all() const { return m_all; }

    /// Returns the checkpoint of that name, or else its nearest tuned or untuned variant, or null.
    const Model* find(std::string_view name) const {
        for (const auto keyOf : spellings) {
            if (const auto found = m_indices.find(keyOf(name)); found != m_indices.end()) {
                return &m_all[found->second];
            }
        }
        return nullptr;
    }

private:
    /// An entry states what differs from `model`.
    Model add(const JsonView& entry, Model model) {
        Problems problems;
        for (const std::string& key : entry.keys()) {
            if (key != "also" && key != "variants") {
                readField(entry[key], modelSchema(), key, model, problems);
            }
        }
        if (!problems.empty()) {
            throw std::logic_error(problems.front().describe().render());
        }
        index(model.name);
        for (const JsonView& other : entry["also"].items()) {
            index(other.text());
        }
        return m_all.emplace_back(model);
    }

    void index(const std::string& name) {
        for (const auto keyOf : spellings) {
            m_indices.emplace(keyOf(name), m_all.size());
        }
    }

    /// These give the keys from the strictest spelling to the loosest, each marked so that they
    /// never collide.
    static constexpr std::array<std::string (*)(std::string_view), 4> spellings{
        [](std::string_view name) { return "=" + lowered(name); },
        [](std::string_view name) { return "~" + modelSpelling(name); },
        [](std::string_view name) { return "?" + looseSpelling(name); },
        [](std::string_view name) { return "*" + untunedSpelling(name); }};

    std::vector<Model> m_listed;
    /// This list includes the variants: base, tuned and quantised checkpoints of a listed model.
    std::vector<Model> m_all;
    std::map<std::string, std::size_t> m_indices;
};

const ModelCatalog& modelCatalog() {
    static const ModelCatalog catalog;
    return catalog;
}

/// Returns whether `name` is someone else's copy of `listed`, which keeps its own name.
bool isCopyOf(std::string_view name, const Model& listed) {
    const std::string publisher = publisherOf(name);
    return !publisher.empty() && publisher != publisherOf(listed.name);
}

/// Compares only the fields that every record of a model states, however old it is or however it
/// was read.
bool hasWeightsOf(const Model& model, const Model& listed) {
    const auto outline = [](const Model& one) {
        const Shape& shape = one.shape;
        const Precision precision = one.checkpoint.precision;
        return std::tuple(shape.layers, shape.hiddenSize, shape.vocabulary, shape.heads,
                          shape.kvHeads, shape.plainMlpLayers() > 0 ? shape.mlpSize : 0,
                          shape.experts, shape.expertSize,
                          isQuantised(precision) ? precision : Precision::Bfloat16);
    };
    const std::string& method = model.checkpoint.unusualMethod;
    return outline(model) == outline(listed) &&
           (method.empty() || method == listed.checkpoint.unusualMethod);
}

} // namespace

const std::vector<Model>& builtInModels() {
    return modelCatalog().listed();
}

std::string repositoryOf(const Model& model) {
    const Model* listed = modelCatalog().find(model.name);
    if (!model.localName.empty() || (listed != nullptr && !hasWeightsOf(model, *listed))) {
        return "YOUR_CHECKPOINT";
    }
    return listed != nullptr && !isCopyOf(model.name, *listed) ? listed->name : model.name;
}

void completeFromCatalogue(Model& model) {
    const Model* listed = modelCatalog().find(model.name);
    Shape shape = model.shape;
    shape.stateIsFloat32 = listed != nullptr && listed->shape.stateIsFloat32;
    if (listed == nullptr || shape != listed->shape) {
        return;
    }
    model.shape = shape;
    model.ropeTheta = listed->ropeTheta;
    model.ropeScaling = listed->ropeScaling;
    model.routerScaling = listed->routerScaling;
    if (!model.guessed) {
        model.unknownKeys = listed->unknownKeys;
    }
    model.rotaryShare = listed->rotaryShare;
    model.normEpsilon = listed->normEpsilon;
    model.needsRemoteCode = listed->needsRemoteCode;
    if (model.checkpoint.precision == listed->checkpoint.precision) {
        model.checkpoint.unusualMethod = listed->checkpoint.unusualMethod;
    }
    if (model.visionParameters > 0) {
        model.vision = listed->vision;
    }
}

Result<Model> findModel(std::string_view name, const std::vector<Model>& own) {
    if (const Model* model = findNamed(own, name)) {
        return *model;
    }
    const std::string spelling = modelSpelling(name);
    const bool hasPublisher = contains(name, "/");
    for (const Model& model : own) {
        if (modelSpelling(model.name) == spelling && !(hasPublisher && contains(model.name, "/"))) {
            return model;
        }
    }
    if (const Model* listed = modelCatalog().find(name)) {
        if (isCopyOf(name, *listed)) {
            Model copy = *listed;
            copy.name = name;
            return copy;
        }
        const Model* held = findNamed(own, listed->name);
        return held != nullptr ? *held : *listed;
    }
    std::vector<std::string> names = namesOf(own);
    for (const Model& model : modelCatalog().all()) {
        names.push_back(hasPublisher ? model.name : model.shortName());
    }
    return failure(fieldError(
        "model", phrase("The model “%1” is not known.", name),
        sentences({didYouMean(name, names),
                   phrase("Use a built-in model, or give the path of its config.json.")})));
}

} // namespace loadline
