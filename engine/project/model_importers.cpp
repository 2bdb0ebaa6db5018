#include "engine/project/model_importers.h"

#include "engine/catalog/formats/hf_config.h"

#include <filesystem>

namespace loadline {
namespace {

Match recogniseConfig(const Source& source) {
    const JsonView json = source.json();
    // Other tools' files may repeat one of these keys.
    return json.has("model_type") && json.has("architectures") ? Match::Surely
                                                               : possiblyIf(isHfConfig(json));
}

Reading readConfig(const Source& source, const ReadContext& context) {
    return readHfConfig(source.json(), context.warnings).map([](const Model& model) {
        return Project{.models = {model}};
    });
}

} // namespace

std::vector<Importer> modelImporters() {
    return {{.key = "hf-config",
             .label = phrase("a Hugging Face config"),
             .recognise = recogniseConfig,
             .read = readConfig,
             .reach = Reach::Wide,
             .stage = Stage::Definitions,
             .fileFor = configFileFor}};
}

Project modelIn(const std::string& folder) {
    const Source config(std::filesystem::path(folder) / "config.json");
    Problems ignored;
    const Result<Model> model = readHfConfig(config.json(), ignored);
    return model ? Project{.models = {*model}} : Project();
}

} // namespace loadline
