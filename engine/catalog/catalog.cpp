#include "engine/catalog/catalog.h"

#include "engine/core/names.h"
#include "engine/formats/json_fields.h"

#include <map>
#include <stdexcept>

namespace loadline {
namespace {

template <class Item>
struct Catalog {
    std::vector<Item> items;
    /// The index of the item that each spelling stands for.
    std::map<std::string, std::size_t> spellings;

    const Item* find(const std::string& spelling) const {
        const auto found = spellings.find(spelling);
        return found == spellings.end() ? nullptr : &items[found->second];
    }
};

std::string gpuSpelling(std::string_view name) {
    std::string spelling = folded(name);
    for (const char* noise : {"nvidia", "geforce", "tesla", "amd", "instinct", "huawei",
                              "generation", "sxm2", "sxm4", "sxm5", "sxm6", "sxm"}) {
        // "SXM4-80GB" and "SXM 40 GB" both fold to "sxm4…", so a digit before "0gb" stays.
        if (!contains(spelling, std::string(noise) + "0gb")) {
            spelling = replaced(spelling, noise, "");
        }
    }
    return spelling;
}

/// Points stay, as "Qwen3-1.7B" and "Qwen3-17B" would be different models.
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

template <class Item>
Catalog<Item> load(std::string_view path, const Schema<Item>& schema,
                   std::string (*spell)(std::string_view)) {
    Catalog<Item> catalog;
    Problems problems;
    for (const JsonView& entry : resourceJson(path).items()) {
        const Item item = readRecord(entry, schema, problems, {"also"});
        catalog.spellings.emplace(spell(item.name), catalog.items.size());
        for (const JsonView& other : entry["also"].items()) {
            catalog.spellings.emplace(spell(other.text()), catalog.items.size());
        }
        catalog.items.push_back(item);
    }
    if (!problems.empty()) {
        throw std::logic_error(problems.front().describe().render());
    }
    return catalog;
}

const Catalog<Gpu>& gpuCatalog() {
    static const Catalog<Gpu> catalog = load("catalog/gpus.json", gpuSchema(), gpuSpelling);
    return catalog;
}

const Catalog<Model>& modelCatalog() {
    static const Catalog<Model> catalog =
        load("catalog/models.json", modelSchema(), untunedSpelling);
    return catalog;
}

} // namespace

const std::vector<Gpu>& builtInGpus() {
    return gpuCatalog().items;
}

const std::vector<Model>& builtInModels() {
    return modelCatalog().items;
}

Result<Gpu> findGpu(std::string_view name, const std::vector<Gpu>& own) {
    if (const Gpu* gpu = findNamed(own, name)) {
        return *gpu;
    }
    if (const Gpu* gpu = gpuCatalog().find(gpuSpelling(name))) {
        return *gpu;
    }
    std::vector<std::string> names = namesOf(own);
    for (const Gpu& gpu : builtInGpus()) {
        names.push_back(gpu.name);
    }
    return failure(fieldError("gpu", phrase("The GPU “%1” is not known.", name),
                              sentences({didYouMean(name, names),
                                         phrase("Use one of %1, or describe your own GPU.",
                                                Text::join({names.begin(), names.end()}, ", "))})));
}

std::string repositoryOf(const Model& model) {
    const Model* listed = modelCatalog().find(untunedSpelling(model.name));
    const bool isAlias =
        listed != nullptr && listed->shape == model.shape && !contains(model.name, "/");
    return isAlias ? listed->name : model.name;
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
    if (const Model* listed = modelCatalog().find(untunedSpelling(name))) {
        Model model = *listed;
        if (hasPublisher) {
            model.name = name;
        } else if (modelSpelling(model.name) != spelling) {
            model.name = model.name.substr(0, model.name.rfind('/') + 1) + std::string(name);
        }
        return model;
    }
    std::vector<std::string> names = namesOf(own);
    for (const Model& model : builtInModels()) {
        names.push_back(hasPublisher ? model.name : model.shortName());
    }
    return failure(fieldError(
        "model", phrase("The model “%1” is not known.", name),
        sentences({didYouMean(name, names),
                   phrase("Use a built-in model, or give the path of its config.json.")})));
}

} // namespace loadline
