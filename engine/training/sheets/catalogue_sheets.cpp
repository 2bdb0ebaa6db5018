#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/training/recipes.h"
#include "engine/training/rules.h"
#include "engine/training/sheets/parts.h"
#include "engine/training/sheets/sheets.h"

namespace loadline::training {
namespace {

bool shows(const RecipeList& list, const Setup& setup) {
    return setup.model.shortName().starts_with(list.model) &&
           (list.gpu.empty() || list.gpu == setup.gpu.name) &&
           list.numerics.value_or(setup.method.numerics) == setup.method.numerics &&
           list.gpus.value_or(setup.gpus) == setup.gpus;
}

Cell tick(bool isThere) {
    return isThere ? Cell{phrase("yes")} : Cell{phrase("no"), {}, Tone::Warning};
}

Cell missing(int files, int ranks) {
    return {grouped(std::max(0, ranks - files)), std::max(0, ranks - files),
            files < ranks ? Tone::Warning : Tone::Plain};
}

} // namespace

Sheet recipeSheet(const RecipeList& list, const Tuner& tuner) {
    Table table{{},
                {phrase("Qwen3"), phrase("GPUs"), phrase("Precision"), phrase("Tokens/s\nper GPU"),
                 phrase("Reserved\nGiB"), Text(), Text()}};
    Table invalid{phrase("Recipes with an invalid layout"), {phrase("Recipe"), phrase("Why")}};
    for (const Recipe& recipe : builtInRecipes()) {
        const Setup& setup = recipe.request.setup;
        if (!shows(list, setup) || (!list.chosen.empty() && !holds(list.chosen, recipe.name))) {
            continue;
        }
        const Layout layout = defaultLayout(setup, recipe.request.settled);
        const std::string model =
            replaced(replaced(setup.model.shortName(), "Qwen3-", ""), "-Instruct", "");
        const Text precision = replaced(keyOf(setup.method.numerics), "_", " ");
        Row row{.cells = {{model}, {hardwareOf(setup)}, {precision}},
                .action = Fix{.label = phrase("Start a job from %1", recipe.name),
                              .adds = {{kindOf<TrainingJob>(), recipe.name}}}};
        if (const Rule rule = brokenRule(setup, layout); rule != Rule::None) {
            row.cells.insert(
                row.cells.end(),
                {Cell(), Cell(), {phrase("Invalid"), {}, Tone::Bad}, {phrase("see below")}});
            invalid.rows.push_back({{{Text::join({hardwareOf(setup), precision}, ", ")},
                                     {explain(rule, setup, layout).message}}});
        } else {
            const Tuned tuned = tuner(setup);
            const Prediction prediction = Predictor(setup, tuned).predict(layout);
            row.cells.insert(
                row.cells.end(),
                {numberCell(tokensPerGpuSecond(setup, prediction.stepSeconds.value)),
                 numberCell(prediction.reserved.value / bytesPerGib),
                 verdictCell(prediction.verdict),
                 {Text::join(
                     {prediction.basis == Basis::Extrapolated ? labelOf(prediction.basis) : Text(),
                      recipe.variant},
                     ", ")}});
        }
        table.rows.push_back(row);
    }
    Sheet sheet{list.name, phrase("NVIDIA's performance recipes for Qwen3 in Megatron-Bridge")};
    sheet.findings = {{Tone::Plain, table.rows.empty()
                                        ? phrase("No recipe matches all the filters. Loosen one.")
                                        : phrase("%1 of %2 recipes are shown. In the window, you "
                                                 "can filter them and start a job from one.",
                                                 countOf(table.rows), countOf(builtInRecipes()))}};
    if (!table.rows.empty()) {
        sheet.sections = {
            {.key = "recipes", .title = phrase("Recipes"), .tables = {table}, .reportRows = 20}};
    }
    if (!invalid.rows.empty()) {
        sheet.findings.push_back(
            {Tone::Warning, phrase("Recipes whose layout is invalid on their own GPU count: %1.",
                                   countOf(invalid.rows))});
        sheet.sections.front().tables.push_back(invalid);
    }
    sheet.assumptions = {
        phrase("The figures are predictions, as the recipes hold only settings. They are "
               "benchmarks, with forced load balancing. Differences in their dispatchers, CUDA "
               "graphs and paged activations are not modelled."),
        phrase("The settings are from NVIDIA-NeMo/Megatron-Bridge (Apache-2.0), as of July 2026.")};
    return sheet;
}

Sheet profileIndexSheet(const Project& project, int index) {
    const ProfileIndex& profiles = project.list<ProfileIndex>()[index];
    Table table{{},
                {phrase("Folder"), phrase("Layouts"), phrase("Ranks"), phrase("Size\nGiB"),
                 phrase("Comm. files\nmissing"), phrase("GEMM files\nmissing"), phrase("Summaries"),
                 phrase("Imported")}};
    double layouts = 0;
    double ranks = 0;
    double bytes = 0;
    double lacking = 0;
    int imported = 0;
    for (const ProfileFolder& folder : profiles.folders) {
        const RunSet* set = findNamed(project.list<RunSet>(), folder.name);
        Row& row = table.rows.emplace_back(
            Row{{{folder.name},
                 countCell(folder.layouts),
                 countCell(folder.ranks),
                 numberCell(folder.bytes / bytesPerGib),
                 missing(folder.communicationFiles, folder.ranks),
                 missing(folder.matrixFiles, folder.ranks),
                 tick(folder.hasStepTimes && folder.hasMemory && folder.hasOperators),
                 {set ? phrase("yes") : Text()}}});
        if (set) {
            row.link =
                ItemId{kindOf<RunSet>(), static_cast<int>(set - project.list<RunSet>().data())};
            ++imported;
        }
        layouts += folder.layouts;
        ranks += folder.ranks;
        bytes += folder.bytes;
        lacking += std::max(0, folder.ranks - folder.communicationFiles);
    }
    return {
        .title = profiles.name,
        .subtitle = phrase("The index of a set of training profiles"),
        .findings = {{lacking > 0 ? Tone::Warning : Tone::Good,
                      phrase("%1 of %2 ranks lack their communication file.", grouped(lacking),
                             grouped(ranks))},
                     {Tone::Plain, phrase("Folders in this project: %1 of %2. Drop a model's "
                                          "folder, or the whole set's, on the window to import it.",
                                          imported, countOf(profiles.folders))}},
        .figures = {{"models", phrase("Models"), countOf(profiles.folders),
                     countOf(profiles.folders)},
                    {"layouts", phrase("Layouts"), grouped(layouts), layouts},
                    {"ranks", phrase("Ranks"), grouped(ranks), ranks},
                    {"size", phrase("On disk"), gibibytes(bytes), bytes}},
        .sections = {{.key = "coverage", .title = phrase("Coverage"), .tables = {table}}},
        .assumptions = {phrase("LM-SimBench is by the LM-SimBench authors, under CC BY 4.0.")}};
}

} // namespace loadline::training
