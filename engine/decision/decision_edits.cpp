#include "engine/decision/decision_edits.h"

#include "engine/project/items.h"
#include "engine/project/job_names.h"
#include "engine/project/references.h"
#include "engine/project/resources.h"
#include "engine/project/what_ifs.h"
#include "engine/training/job_edits.h"
#include "engine/training/plan.h"
#include "engine/training/trainers.h"

#include <set>

namespace loadline::decision {
namespace {

using training::Task;

/// These fields of the job are always in view, in this order.
constexpr std::array leadingKeys{"model",        "trainer",      "objective", "examples",
                                 "epochs",       "mean_seq_len", "seq_len",   "packing",
                                 "global_batch", "lora_rank"};

/// The table varies these itself, or has no use for them.
bool isLeftOut(const FieldSpec& spec) {
    constexpr std::array keys{"name", "allocation",        "gpu",        "num_gpus",
                              "task", "compare_from",      "compare_to", "compare_hardware",
                              "caps", "accumulation_steps"};
    return holds(keys, spec.key) || indexOfField(training::layoutSchema().specs(), spec.key) >= 0;
}

/// The job of a decision stands in until an option is used for it. It gets the GPUs that its model
/// needs, so that it raises no OOM that the user never planned.
void giveRoom(Project& project, const ItemId& item) {
    constexpr int mostTried = 64;
    const TrainingJob& job = project.list<TrainingJob>()[item.index];
    if (!job.method.runsTransformers()) {
        return;
    }
    const training::Tuner tuner;
    Project trial = project;
    for (int gpus = job.gpus; gpus <= mostTried; gpus *= 2) {
        trial.list<TrainingJob>()[item.index].gpus = gpus;
        const training::Plan plan =
            planJob(trial, item.index, tuner, {}, training::Purpose::BestLayout);
        if (plan.best && plan.best->verdict == Verdict::Fits) {
            Allocation& pool =
                *std::ranges::find(trial.allocations, job.allocation, &Allocation::name);
            pool.count = gpus > job.gpus && !pool.price ? std::max(pool.count, gpus) : pool.count;
            project = std::move(trial);
            return;
        }
    }
}

Result<ItemId> addFineTuningJob(Project& project, const std::string& name) {
    return findModel(name.empty() ? usualModel : name, project.models).map([&](const Model& model) {
        const training::TrainerDefaults usual =
            training::defaultsOf(training::Trainer::LlamaFactory, Task::Lora);
        TrainingJob job{.name = model.shortName() + " fine-tuning",
                        .model = holdModel(project, model),
                        .batch = usual.batch,
                        .method = usual.method,
                        .course = usual.course};
        job.batch.size = 32;
        job.batch.meanLength = 512;
        job.course.examples = 50000;
        job.allocation = project.allocations.empty() ? allocate(project, "H100", Allocation().count)
                                                     : project.allocations.front().name;
        const ItemId added = addNamed(project, job);
        giveWayToRivals(project, added);
        giveRoom(project, added);
        return added;
    });
}

/// Returns a job that only this decision names.
ItemId ownJobOf(Project& project, const ItemId& item) {
    const Decision& decision = project.list<Decision>()[item.index];
    const ItemId job = jobOf(project, decision);
    if (std::ranges::count(project.list<Decision>(), decision.job, &Decision::job) == 1) {
        return job;
    }
    Changed copied =
        isWhatIf(project, item) ? addWhatIf(project, job).value() : duplicateItem(project, job);
    project = std::move(copied.project);
    project.list<Decision>()[item.index].job = nameOf(project, copied.focus);
    return copied.focus;
}

std::string modelOf(const Project& project, const ItemId& job) {
    return Model{.name = project.list<TrainingJob>()[job.index].model}.shortName();
}

} // namespace

ItemId jobOf(const Project& project, const Decision& decision) {
    const std::vector<TrainingJob>& jobs = project.list<TrainingJob>();
    return {kindOf<TrainingJob>(), static_cast<int>(findNamed(jobs, decision.job) - jobs.data())};
}

Result<ItemId> addDecision(Project& project, const ItemId& near, const std::string& model) {
    const bool isAtJob = model.empty() && exists(project, near) && near.is<TrainingJob>();
    return (isAtJob ? near : addFineTuningJob(project, model)).map([&](const ItemId& item) {
        const TrainingJob& job = project.list<TrainingJob>()[item.index];
        Decision decision{.name = "GPUs for " + modelOf(project, item),
                          .job = job.name,
                          .triesLora = job.method.isLora(),
                          .triesQlora = job.method.isLora(),
                          .triesFull = !job.method.isLora(),
                          .gpus = firstOffers(project, {"H100", "A100 80GB", "L40S", "RTX 4090"})};
        if (const Allocation& own = *findNamed(project.allocations, job.allocation); own.price) {
            decision.limits.currency = own.currency;
        }
        if (job.gpus > decision.counts.back()) {
            const std::set<int> counts{job.gpus / 2, job.gpus,
                                       std::min(training::mostGpus, 2 * job.gpus)};
            decision.counts = {counts.begin(), counts.end()};
        }
        return addNamed(project, std::move(decision));
    });
}

void addJobFields(const Project& project, const ItemId& item, std::vector<FieldState>& fields) {
    const Decision& decision = project.list<Decision>()[item.index];
    std::vector<FieldState> ofJob = fieldsOf(project, jobOf(project, decision));
    fieldNamed(ofJob, "lora_rank").applies = decision.triesLora || decision.triesQlora;
    std::erase_if(ofJob, [](const FieldState& field) { return isLeftOut(field.spec); });
    auto place = fields.begin();
    for (const char* key : leadingKeys) {
        const auto found =
            std::ranges::find(ofJob, key, [](const auto& one) { return one.spec.key; });
        if (found != ofJob.end()) {
            place = fields.insert(place + 1, *found);
            place->spec.group = {};
            ofJob.erase(found);
        }
    }
    for (FieldState& field : ofJob) {
        field.spec.group =
            field.spec.group.empty() ? phrase("More job settings") : field.spec.group;
        fields.push_back(std::move(field));
    }
}

Result<void> editDecision(Project& project, const Edit& edit) {
    if (indexOfField(decisionSchema().specs(), edit.key) >= 0) {
        assign(project, edit);
        return {};
    }
    const ItemId job = ownJobOf(project, edit.item);
    const std::string before = modelOf(project, job);
    std::vector<Edit> edits{{job, edit.key, edit.value}};
    if (edit.key == "global_batch") {
        // The micro batch that the job was given may not divide the new batch.
        edits.push_back({job, "micro_batch", Value()});
    }
    return applyEdits(project, edits).map([&](Project edited) {
        project = std::move(edited);
        if (edit.key == "model") {
            giveRoom(project, job);
        }
        const std::string name =
            nameWithModel(nameOf(project, edit.item), before, modelOf(project, job));
        if (name != nameOf(project, edit.item)) {
            rename(project, edit.item, unusedName(name, takenNames(project, edit.item.kind)));
        }
    });
}

Result<void> adoptJob(Project& project, const ItemId& whatIf, const ItemId& /*original*/) {
    const ItemId job = jobOf(project, project.list<Decision>()[whatIf.index]);
    if (!isWhatIf(project, job)) {
        return {};
    }
    return adoptWhatIf(project, job).map([&project](Changed changed) {
        project = std::move(changed.project);
    });
}

std::vector<Edit> editsToUse(const Project& project, const ItemId& job, const Option& option) {
    const training::Setup& setup = option.setup;
    std::vector<Edit> edits{{job, "accumulation_steps", Value()},
                            {job, "num_gpus", 1.0 * setup.gpus},
                            {job, "gpu", setup.gpu.name}};
    const std::vector<Edit> rest =
        training::editsFor(job, setup, training::PartialLayout::exactly(option.best->layout));
    edits.insert(edits.end(), rest.begin(), rest.end());
    // The change of GPU type adds an allocation if there is none of that type.
    const std::vector<Allocation>& all = project.allocations;
    const Allocation* held =
        allocationFor(project, project.list<TrainingJob>()[job.index], setup.gpu);
    const ItemId allocation{kindOf<Allocation>(),
                            held != nullptr ? static_cast<int>(held - all.data()) : countOf(all)};
    if (held != nullptr) {
        edits[2] = {job, "allocation", held->name};
    }
    if (held != nullptr && held->count < setup.gpus) {
        edits.push_back({allocation, "count", 1.0 * setup.gpus});
    }
    if (option.price.isOwn()) {
        edits.insert(edits.end(), {{allocation, "price_per_gpu_hour", option.price.perGpuHour},
                                   {allocation, "currency", option.price.currency}});
    }
    return edits;
}

bool areInEffect(const Project& project, const std::vector<Edit>& edits) {
    return std::ranges::all_of(edits, [&project](const Edit& edit) {
        const int field = indexOfField(specsOf(edit.item.kind), edit.key);
        return field >= 0 && exists(project, edit.item) &&
               storeOf(edit.item.kind).get(project, edit.item, field) == edit.value;
    });
}

} // namespace loadline::decision
