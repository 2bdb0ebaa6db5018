#include "engine/catalog/formats/hf_name.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"

#include <re2/re2.h>

#include <filesystem>

namespace loadline {
namespace {

namespace fs = std::filesystem;

bool isRepositoryId(const std::string& name) {
    static const RE2 id(R"(\w[\w.-]*/\w[\w.-]*)");
    return RE2::FullMatch(name, id);
}

/// Whether the catalogue has a checkpoint of just this name, the publisher aside.
bool isListed(const Model& model) {
    const Result<Model> listed = findModel(model.shortName());
    return listed && lowered(listed->shortName()) == lowered(model.shortName());
}

/// Quantisers keep the name of the model that they read.
bool namesItsSource(const Model& model) {
    static const RE2 marks(R"(gptq|awq|fp\d|int\d|bit|bnb|w\da\d|quant|exl|mlx|gguf|bpw)");
    return isQuantised(model.checkpoint.precision) && !isListed(model) &&
           !RE2::PartialMatch(lowered(model.name), marks);
}

/// The Hub's cache keeps configs in models--org--name/snapshots/<hash>/.
std::string cachedRepository(const fs::path& file) {
    const std::string folder = file.parent_path().parent_path().parent_path().filename().string();
    return folder.starts_with("models--") ? replaced(folder.substr(8), "--", "/") : "";
}

std::string orModel(const std::string& name) {
    return name.empty() ? "model" : name;
}

} // namespace

void nameModel(const JsonView& config, Model& model) {
    const std::string stated = config["_name_or_path"].text();
    const bool statesRepository = isRepositoryId(stated);
    if (!config.place().field.empty()) {
        model.name = statesRepository ? stated : orModel(fs::path(stated).filename().string());
        const bool isLocal = statesRepository ? namesItsSource(model) : !isListed(model);
        model.localName = isLocal ? model.shortName() : "";
        return;
    }
    std::error_code ignored;
    const fs::path file = fs::absolute(config.place().file, ignored).lexically_normal();
    if (const std::string cached = cachedRepository(file); !cached.empty()) {
        model.name = cached;
        return;
    }
    const bool isFolder = file.stem() == "config";
    const std::string written = (isFolder ? file.parent_path().filename() : file.stem()).string();
    model.name = orModel(replaced(std::string(trimmed(written)), "--", "/"));
    if (!isFolder && isRepositoryId(model.name)) {
        return;
    }
    if (!statesRepository) {
        model.localName = isListed(model) ? "" : model.name;
        return;
    }
    // Training keeps the name of the model that it started from, so the place must bear it out.
    const std::string place = orModel(model.shortName());
    model.name = stated;
    const bool isLocal = lowered(place) != lowered(model.shortName()) || namesItsSource(model);
    model.localName = isLocal ? place : "";
}

} // namespace loadline
