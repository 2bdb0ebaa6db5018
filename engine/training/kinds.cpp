#include "engine/project/described_kind.h"
#include "engine/project/items.h"
#include "engine/project/jobs.h"
#include "engine/training/job_edits.h"
#include "engine/training/job_fields.h"
#include "engine/training/plan.h"

namespace loadline {
namespace {

Result<ItemId> addJob(Project& project, const ItemId& /*near*/, const std::string& name) {
    return training::addJob(project, name.empty() ? usualModel : name);
}

Result<void> editTrainingJob(Project& project, const Edit& edit) {
    TrainingJob& job = project.list<TrainingJob>()[edit.item.index];
    job.batch.size = training::withAccumulation(job).batch.size;
    const training::Method before = job.method;
    editJob(project, edit, job.gpus);
    if (edit.key == "framework") {
        training::dropForeignOptions(job.method);
    }
    if (edit.key == "trainer" || edit.key == "task" || edit.key == "framework") {
        training::followTrainer(job, before);
    }
    if (edit.key == "global_batch") {
        job.accumulationSteps.reset();
    }
    job.batch.size = training::withAccumulation(job).batch.size;
    return {};
}

Result<ItemId> addRunSet(Project& project, const ItemId& near, const std::string& /*name*/) {
    return training::addRun(project, near.is<TrainingJob>() ? near : ItemId());
}

Result<ItemId> addRun(Project& project, const ItemId& near, const std::string& /*name*/) {
    return training::addRun(project, near);
}

Result<ItemId> addRecipes(Project& project, const ItemId& /*near*/, const std::string& /*name*/) {
    return project.list<RecipeList>().empty() ? addNamed(project, RecipeList{"Qwen3 recipes"})
                                              : ItemId{kindOf<RecipeList>(), 0};
}

void readChosen(const JsonView& json, RecipeList& list, BlockReader& /*blocks*/,
                Problems& /*problems*/) {
    for (const JsonView& name : json["recipes"].items()) {
        list.chosen.push_back(name.text());
    }
}

void writeChosen(const RecipeList& list, Json& json, Blocks& /*blocks*/) {
    if (!list.chosen.empty()) {
        json.add("recipes", Json::arrayOf(list.chosen));
    }
}

} // namespace

template <>
const Kind* kindOf<TrainingJob>() {
    static const DescribedKind<TrainingJob> described(
        {.key = "training_jobs",
         .singular = phrase("Training job"),
         .plural = phrase("Training"),
         .icon = "layers",
         .order = 300,
         .family = jobFamily},
        trainingJobSchema(),
        {.add = addJob, .edit = editTrainingJob, .refineFields = training::refineJobFields});
    return described.kind();
}

template <>
const Kind* kindOf<RecipeList>() {
    static const DescribedKind<RecipeList> described(
        {.key = "recipe_lists",
         .singular = phrase("Recipe filter"),
         .plural = phrase("Recipes"),
         .icon = "journal-text",
         .order = 400},
        recipeListSchema(), {.add = addRecipes},
        {{{{"recipes", textsSchema()}}, readChosen, writeChosen}});
    return described.kind();
}

template <>
const Kind* kindOf<RunSet>() {
    static const DescribedKind<RunSet> described(
        {.key = "run_sets",
         .singular = phrase("Measured runs"),
         .plural = phrase("Measured runs"),
         .icon = "record-circle",
         .order = 1500,
         .parts = {kindOf<MeasuredRun>},
         .isMeasured = true,
         .holdsRuns = true},
        runSetSchema(), {.add = addRunSet, .refineFields = training::refineRunSetFields});
    return described.kind();
}

template <>
const Kind* kindOf<MeasuredRun>() {
    static const DescribedKind<MeasuredRun, &RunSet::runs> described(
        {.key = "runs",
         .singular = phrase("Measured run"),
         .plural = phrase("Measured runs"),
         .icon = "dot"},
        measuredRunSchema(), {.add = addRun});
    return described.kind();
}

template <>
const Kind* kindOf<ProfileIndex>() {
    static const DescribedKind<ProfileIndex> described(
        {.key = "profile_indexes",
         .singular = phrase("Profile index"),
         .plural = phrase("Profile indexes"),
         .icon = "table",
         .order = 1700},
        profileIndexSchema(), {},
        {attachRows("folders", &ProfileIndex::folders, profileFolderSchema())});
    return described.kind();
}

} // namespace loadline
