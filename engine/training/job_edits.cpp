#include "engine/training/job_edits.h"

#include "engine/catalog/catalog.h"
#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "engine/project/items.h"
#include "engine/project/resources.h"
#include "engine/training/megatron_rules.h"
#include "engine/training/plan.h"
#include "engine/training/recipes.h"
#include "engine/training/trainers.h"

namespace loadline::training {
namespace {

template <class Record>
void addEdits(std::vector<Edit>& edits, const ItemId& job, const Schema<Record>& schema,
              const Record& record) {
    for (int field = 0; field < schema.size(); ++field) {
        edits.push_back({job, schema.specs()[field].key, schema.get(record, field)});
    }
}

ItemId addFromRecipe(Project& project, const Recipe& recipe) {
    const Setup& setup = recipe.request.setup;
    TrainingJob job{setup.model.shortName() + " on " + std::to_string(setup.gpus) + " " +
                        setup.gpu.name,
                    holdModel(project, setup.model),
                    {},
                    setup.gpus,
                    1e11,
                    {},
                    {},
                    {},
                    setup.batch,
                    setup.method,
                    recipe.request.settled};
    job.allocation = allocate(project, setup.gpu.name, job.gpus);
    return {kindOf<TrainingJob>(), appendNamed(project.list<TrainingJob>(), job)};
}

} // namespace

Result<ItemId> addJob(Project& project, const std::string& modelOrRecipe) {
    if (const Recipe* recipe = findNamed(builtInRecipes(), modelOrRecipe)) {
        return addFromRecipe(project, *recipe);
    }
    return findModel(modelOrRecipe, project.models).map([&project](const Model& model) {
        TrainingJob job{model.shortName() + " training", holdModel(project, model)};
        job.method.options = {.fusedLoss = true, .gradientOverlap = true};
        const std::string name =
            project.allocations.empty() ? "H100" : project.allocations.front().gpu;
        const Gpu gpu = findGpu(name, project.gpus).value();
        job.method.numerics = gpu.hasBfloat16 ? Numerics::Bf16 : Numerics::Fp16;
        job.method.attention = usualAttention(gpu, job.method.framework);
        // This leaves room for 18 bytes per parameter, and half as much again.
        while (job.gpus < 4096 &&
               job.gpus * gpu.memoryGib * 1e9 < 27 * countParameters(model.shape).total()) {
            job.gpus *= 2;
        }
        job.batch.size = std::max(job.batch.size, 4 * job.gpus);
        job.allocation = allocate(project, name, job.gpus);
        return ItemId{kindOf<TrainingJob>(), appendNamed(project.list<TrainingJob>(), job)};
    });
}

ItemId addRun(Project& project, const ItemId& near) {
    const bool isInSet = exists(project, near) && near.owner().is<RunSet>();
    MeasuredRun run{"Run"};
    if (!isInSet) {
        RunSet set{unusedName("My runs", namesOf(project.list<RunSet>()))};
        if (!project.list<TrainingJob>().empty()) {
            const bool isAtJob = exists(project, near) && near.is<TrainingJob>();
            const Plan plan =
                planJob(project, isAtJob ? near.index : 0, Tuner(), {}, Purpose::BestLayout);
            set = {.name = set.name,
                   .model = plan.job.model,
                   .gpu = plan.setup.gpu.name,
                   .method = plan.job.method,
                   .fabric = plan.setup.fabric,
                   .host = plan.job.host};
            run = {.name = run.name,
                   .gpus = plan.job.gpus,
                   .batch = plan.job.batch,
                   .layout =
                       plan.best ? PartialLayout::exactly(plan.best->layout) : plan.job.layout};
        }
        project.list<RunSet>().push_back(set);
    }
    const int index = isInSet ? near.index : countOf(project.list<RunSet>()) - 1;
    std::vector<MeasuredRun>& runs = project.list<RunSet>()[index].runs;
    if (!runs.empty()) {
        run = {.name = unusedName(run.name, namesOf(runs)),
               .gpus = runs.back().gpus,
               .batch = runs.back().batch,
               .layout = runs.back().layout};
    }
    runs.push_back(run);
    return {kindOf<MeasuredRun>(), index, countOf(runs) - 1};
}

void dropForeignOptions(Method& method) {
    Options& options = method.options;
    options.fusedLoss = options.fusedLoss && method.framework == Framework::Megatron;
    options.chunkedLoss = options.chunkedLoss && (method.framework == Framework::Torchtune ||
                                                  method.framework == Framework::Torchtitan);
    options.commOverlap = options.commOverlap && method.framework == Framework::Megatron;
    method.tuning.fusedLinearLoss =
        method.tuning.fusedLinearLoss && !traitsOf(method.framework).isStrict;
    for (const std::string& key : lackingInMegatron(method)) {
        if (const int field = indexOfField(optionsSchema().specs(), key); field >= 0) {
            optionsSchema().set(options, field, false);
        }
    }
}

void followTrainer(TrainingJob& job, const Method& before) {
    Method& method = job.method;
    if (method.trainer != before.trainer && method.trainer) {
        method.task = std::max(method.task, Task::Sft);
        if (!method.runsTransformers()) {
            method.framework = Framework::Transformers;
            method.options = {};
            job.layout = {.microBatch = job.layout.microBatch};
        }
    } else if (!method.runsTransformers()) {
        method.trainer.reset();
        method.objective = Objective::Sft;
    }
    if (!method.trainer && !before.trainer) {
        return;
    }
    const TrainerDefaults from = defaultsOf(before);
    const TrainerDefaults to = defaultsOf(method);
    followDefaults(method, methodSchema(), from.method, to.method);
    followDefaults(job.course, courseSchema(), from.course, to.course);
    if (job.batch.attendsWithinExamples == from.batch.attendsWithinExamples) {
        job.batch.attendsWithinExamples = to.batch.attendsWithinExamples;
    }
    if (method.trainer && job.batch.sequenceLength == from.batch.sequenceLength) {
        job.batch.sequenceLength = to.batch.sequenceLength;
    }
}

Method withTask(Method method, Task task) {
    const Method before = defaultsOf(method).method;
    method.task = task;
    followDefaults(method, methodSchema(), before, defaultsOf(method).method);
    if (!lackingInMegatron({task, method.framework}).empty()) {
        method.framework = Framework::Transformers;
        dropForeignOptions(method);
    }
    return method;
}

Text labelOfTask(const Method& method, const Method& before) {
    return method.framework == before.framework
               ? labelOf(method.task)
               : phrase("%1 (%2)", labelOf(method.task), labelOf(method.framework));
}

std::vector<Edit> editsFor(const ItemId& job, const PartialLayout& layout) {
    // The global batch stays as it is, whatever the new micro batch.
    std::vector<Edit> edits{{job, "accumulation_steps", Value()}};
    addEdits(edits, job, layoutSchema(), layout);
    return edits;
}

std::vector<Edit> editsFor(const ItemId& job, const Setup& setup, const PartialLayout& layout) {
    // A change of trainer or framework has consequences, which the later edits overrule.
    std::vector<Edit> edits;
    addEdits(edits, job, methodSchema(), setup.method);
    std::ranges::move(editsFor(job, layout), std::back_inserter(edits));
    addEdits(edits, job, batchSchema(), setup.batch);
    edits.push_back({job, "num_gpus", 1.0 * setup.gpus});
    return edits;
}

} // namespace loadline::training
