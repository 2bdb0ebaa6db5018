#include "engine/training/formats/importers.h"

#include "engine/core/names.h"
#include "engine/training/formats/recipe_names.h"
#include "engine/training/formats/simbench.h"
#include "engine/training/formats/train_request.h"
#include "engine/training/formats/training_runs.h"

namespace loadline {
namespace {

Match recogniseProfiles(const Source& source) {
    if (source.isFolder()) {
        return surelyIf(isSimBenchFolder(source.name()));
    }
    return possiblyIf(source.isPlainText() && isSimBenchTable(*source.text()));
}

Reading readProfiles(const Source& source, const ReadContext& context) {
    if (source.isFolder()) {
        return readSimBenchFolder(source.name(), context.monitor, context.warnings);
    }
    return source.table().and_then(
        [&context](const TextTable& table) { return readSimBenchTable(table, context.warnings); });
}

Match recogniseRuns(const Source& source) {
    if (isTrainingRunsFile(source.json()) ||
        source.matchColumns({"model", "gpu", "seq_len", "global_batch"}) == Match::Surely) {
        return Match::Surely;
    }
    // A table that lacks a column is still read, so that the user is told which.
    const std::string start = folded(source.head(4000));
    return possiblyIf(
        source.isPlainText() &&
        std::ranges::any_of(std::array{"seqlen", "numgpus", "globalbatch", "microbatch"},
                            [&start](const char* key) { return contains(start, key); }));
}

Reading readRuns(const Source& source, const ReadContext& context) {
    if (isTrainingRunsFile(source.json())) {
        return importTrainingRuns(source.json(), context.known, context.warnings);
    }
    return source.table() ? importTrainingTable(*source.table(), context.known, context.warnings)
                          : std::nullopt;
}

Match recogniseRecipes(const Source& source) {
    return possiblyIf(source.isPlainText());
}

Reading readRecipes(const Source& source, const ReadContext& context) {
    const std::optional<RecipeList> list = readRecipeNames(*source.text(), context.warnings);
    return list ? projectWith(*list) : Reading();
}

} // namespace

std::vector<Importer> trainingImporters() {
    return {
        {.key = "lm-simbench",
         .label = phrase("LM-SimBench profiles"),
         .recognise = recogniseProfiles,
         .read = readProfiles},
        {.key = "training-runs",
         .label = phrase("measured training runs"),
         .recognise = recogniseRuns,
         .read = readRuns,
         .needsProject = true,
         .table = runTableKind(phrase("Measured training runs"),
                               {&measuredRunSchema().specs(), &training::methodSchema().specs()})},
        {.key = "recipe-names",
         .label = phrase("a choice of recipes"),
         .recognise = recogniseRecipes,
         .read = readRecipes,
         .reach = Reach::Wide}};
}

} // namespace loadline
