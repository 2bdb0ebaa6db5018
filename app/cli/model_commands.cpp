#include "app/cli/console.h"

#include "engine/catalog/catalog.h"
#include "engine/catalog/formats/hf_config.h"
#include "engine/serving/model_sheet.h"
#include "engine/sheet/plain_text.h"
#include "engine/workbench/resource_sheets.h"

namespace loadline::cli {

int describeModel(const Options& options) {
    Problems warnings;
    const auto fromInput = [&](const JsonView& json) { return readHfConfig(json, warnings); };
    const Result<Model> model = options.input == "-"
                                    ? readInput("-").and_then(parseJson).and_then(fromInput)
                                    : resolveModel(options.input, {}, {}, warnings);
    if (!model) {
        return refuse(options, model.error());
    }
    printProblems(warnings);
    printOut(options.json ? modelJson(*model).dump() : sheetText(modelSheet(*model)));
    return answered;
}

int listCatalogue(const Options& options) {
    if (!options.json) {
        const Sheet sheet = inputsSheet({.models = builtInModels(), .gpus = builtInGpus()});
        for (const Table& table : sheet.sections.front().tables) {
            printOut(tableText(table) + "\n");
        }
        return answered;
    }
    Json models = Json::array();
    for (const Model& model : builtInModels()) {
        models.push(modelJson(model));
    }
    Json gpus = Json::array();
    for (const Gpu& gpu : builtInGpus()) {
        gpus.push(recordJson(gpuSchema(), gpu));
    }
    printOut(Json::object().add("models", models).add("gpus", gpus).dump());
    return answered;
}

} // namespace loadline::cli
