#include "engine/catalog/formats/hf_families.h"

#include "engine/core/names.h"
#include "engine/io/json_fields.h"

#include <map>
#include <stdexcept>

namespace loadline {
namespace {

struct Listing {
    JsonView entry;
    bool isLongSupported = false;
};

using Index = std::map<std::string, Listing, std::less<>>;

Index indexOf(std::string_view path) {
    Index index;
    for (const JsonView& entry : resourceJson(path).items()) {
        for (const std::string& type : wordsOf(entry["types"].text())) {
            index[type] = {entry, true};
        }
        for (const std::string& type : wordsOf(entry["newer_types"].text())) {
            index[type] = {entry, false};
        }
    }
    return index;
}

Listing listingIn(const Index& index, std::string_view type) {
    const auto found = index.find(type);
    return found == index.end() ? Listing() : found->second;
}

Listing decoderListing(std::string_view type) {
    static const Index index = indexOf("catalog/families.json");
    return listingIn(index, type);
}

Listing towerListing(std::string_view type) {
    static const Index index = indexOf("catalog/towers.json");
    return listingIn(index, type);
}

} // namespace

bool Family::has(std::string_view trait) const {
    return holds(traits, trait);
}

Family familyOf(std::string_view modelType) {
    const JsonView entry = decoderListing(modelType).entry;
    Model model;
    Problems problems;
    for (const std::string& key : entry["shape"].keys()) {
        readField(entry["shape"][key], modelSchema(), key, model, problems);
    }
    if (!problems.empty()) {
        throw std::logic_error(problems.front().describe().render());
    }
    return {entry.given(), model.shape, entry["keys"], entry["usual_sizes"],
            wordsOf(entry["traits"].text())};
}

JsonView towerOf(std::string_view modelType) {
    return towerListing(modelType).entry;
}

bool isLongSupported(std::string_view modelType) {
    return decoderListing(modelType).isLongSupported || towerListing(modelType).isLongSupported;
}

} // namespace loadline
