#include "engine/launch/config_jobs.h"

#include "engine/catalog/formats/hf_config.h"
#include "engine/core/numbers.h"
#include "engine/fleet/fleet.h"
#include "engine/launch/tools/readers.h"
#include "engine/project/items.h"
#include "engine/project/resources.h"
#include "engine/project/what_ifs.h"
#include "engine/rl/formats/rl_request.h"
#include "engine/training/formats/train_request.h"
#include "engine/training/plan.h"

namespace loadline::launch {
namespace {

JsonView viewOf(const Request& request, const std::string& name) {
    return parseJson({name, request.json().dump()}).value();
}

std::string usualGpu(const Project& project) {
    return project.allocations.empty() ? "H100" : project.allocations.front().gpu;
}

/// Returns the fewest GPUs that the stated layout can run on.
double fewestGpus(const Request& request) {
    const auto size = [&request](const char* key) { return request.number(key).value_or(1); };
    return size("pp") * std::max(size("tp") * size("cp"), size("ep") * size("etp"));
}

Result<TrainingJob> trainingJobOf(const Project& project, Request request,
                                  const LaunchConfig& config) {
    const std::optional<double> steps = request.number("accumulation_steps");
    const bool statesBatch = request.has("global_batch");
    // The job works its global batch out again whenever its GPUs change.
    request.erase(steps ? "global_batch" : "accumulation_steps");
    request.setNumber("num_gpus", request.number("num_gpus").value_or(fewestGpus(request)));
    Problems ignored;
    return readTrainRequest(viewOf(request, config.name), project.models, project.gpus, ignored)
        .map([&](const TrainRequest& read) {
            const bool keepsSteps = steps && (read.setup.method.runsTransformers() || !statesBatch);
            return TrainingJob{.model = config.model,
                               .gpus = read.setup.gpus,
                               .batch = read.setup.batch,
                               .method = read.setup.method,
                               .layout = read.settled,
                               .course = read.setup.course,
                               .accumulationSteps =
                                   keepsSteps ? std::optional(floorToCount(*steps)) : std::nullopt};
        });
}

Result<RlJob> rlJobOf(const Project& project, const Request& request, const LaunchConfig& config) {
    Problems ignored;
    return readRlRequest(viewOf(request, config.name), project, {}, ignored)
        .map([&](const rl::Setup& setup) {
            return RlJob{.model = config.model, .settings = setup.settings};
        });
}

/// Returns a project that holds only the config's job, which has neither a name nor GPUs yet.
Result<Project> draftOf(const Project& project, const LaunchConfig& config) {
    return interpret(config.config()).and_then([&](const Interpretation& read) -> Result<Project> {
        Request request = read.request;
        request.shape = {};
        request.setText("model", config.model);
        request.setText("gpu", usualGpu(project));
        if (request.command == "rl") {
            return rlJobOf(project, request, config).map(projectWith<RlJob>);
        }
        return trainingJobOf(project, request, config).map(projectWith<TrainingJob>);
    });
}

/// More GPUs help only a job that shards something.
void chooseGpuCount(Project& project, int index) {
    TrainingJob& job = project.list<TrainingJob>()[index];
    const int fewest = job.gpus;
    for (int times = 1; times <= 16 && job.layout.zeroStage > 0 && fewest <= 4096; times *= 2) {
        job.gpus = fewest * times;
        if (planJob(project, index, training::Tuner(), {}, training::Purpose::BestLayout)
                .isUsable()) {
            break;
        }
        job.gpus = fewest;
    }
    job.batch.size = training::withAccumulation(job).batch.size;
}

std::string textOf(const FieldState& field) {
    return editText(field.spec, field.value);
}

void recordAssumptions(Project& project, int index, const ItemId& job) {
    LaunchConfig& config = project.list<LaunchConfig>()[index];
    const Request request = interpret(config.config())->request;
    config.assumed.clear();
    config.isChecked = false;
    for (const FieldState& field : fieldsOf(project, job)) {
        const std::string& key = field.spec.key;
        if (key != "model" &&
            (holds(request.notStated, key) || holds(request.dataNotStated, key))) {
            config.assumed.push_back({key, textOf(field)});
        }
    }
}

ItemId jobNamed(const Project& project, const std::string& name) {
    for (const Kind* kind : {kindOf<TrainingJob>(), kindOf<RlJob>()}) {
        for (const ItemId& job : itemsOf(project, kind)) {
            if (nameOf(project, job) == name) {
                return job;
            }
        }
    }
    return {};
}

/// Megatron takes its vocabulary from the tokenizer's files, which a command only names.
Result<Model> modelOfShape(Request request, Problems& warnings) {
    if (!request.shape.has("vocab_size")) {
        const auto twin = std::ranges::find_if(
            builtInModels(), [&](const Model& model) { return hasSizes(model, request.shape); });
        if (twin == builtInModels().end()) {
            return failure(fieldError(
                "vocab_size", phrase("The command does not give the size of the vocabulary."),
                phrase("Add --vocab-size, or import the model's config.json.")));
        }
        warnings.push_back(
            warningAt({}, phrase("The command does not give the size of the vocabulary, so "
                                 "the model is taken to be %1, which has its other sizes.",
                                 twin->name)));
        return *twin;
    }
    request.erase("model");
    return readHfConfig(viewOf(request, "Megatron model")["model"], warnings);
}

} // namespace

Result<Model> modelOf(const Request& request, const std::optional<std::string>& folder,
                      const std::vector<Model>& own, Problems& warnings) {
    if (!request.shape.all().empty()) {
        return modelOfShape(request, warnings);
    }
    const std::string name = request.text("model");
    if (name.empty()) {
        return failure(
            fieldError("model", phrase("The files name no model."),
                       phrase("Give them together with the trainer's config, or choose a model.")));
    }
    return (folder ? resolveModel(name, *folder, own, warnings) : findModel(name, own))
        .map_error([&name](const Problems&) {
            return Problems{fieldError("model", phrase("The model “%1” is not known.", name),
                                       phrase("Loadline needs its config.json."))};
        });
}

Result<ItemId> addJobFor(Project& project, int config) {
    const LaunchConfig read = project.list<LaunchConfig>()[config];
    return draftOf(project, read).map([&](const Project& draft) {
        std::vector<std::string> taken = namesOf(project.list<TrainingJob>());
        std::ranges::copy(namesOf(project.list<RlJob>()), std::back_inserter(taken));
        const std::size_t allocations = project.allocations.size();
        const auto add = [&](auto job, const std::string& kind, int gpus) {
            job.name =
                unusedName(Model{.name = job.model}.shortName().substr(0, 900) + " " + kind, taken);
            job.allocation =
                allocate(project, usualGpu(project), std::max(gpus, Allocation().count));
            project.list<LaunchConfig>()[config].job = job.name;
            return addNamed(project, job);
        };
        ItemId item;
        if (draft.list<RlJob>().empty()) {
            const TrainingJob& job = draft.list<TrainingJob>().front();
            item = add(job, labelOf(job.method.task).render(), job.gpus);
        } else {
            item =
                add(draft.list<RlJob>().front(), "GRPO", draft.list<RlJob>().front().settings.gpus);
        }
        if (item.is<TrainingJob>() && !interpret(read.config())->request.has("num_gpus")) {
            chooseGpuCount(project, item.index);
            if (Allocation& pool = project.allocations.back();
                project.allocations.size() > allocations) {
                pool.count = std::max(pool.count, project.list<TrainingJob>()[item.index].gpus);
            }
        }
        recordAssumptions(project, config, item);
        return item;
    });
}

Result<ItemId> extendConfig(Project& project, int config, const Config& more) {
    const LaunchConfig old = project.list<LaunchConfig>()[config];
    Config both = old.config();
    // A second DeepSpeed or Accelerate config takes the place of the first.
    for (const std::string_view prefix : {"deepspeed.", "accelerate."}) {
        std::erase_if(both.entries, [&](const Entry& entry) {
            return entry.key.starts_with(prefix) && more.firstUnder(prefix) != nullptr;
        });
    }
    std::ranges::for_each(more.entries, [&both](const Entry& entry) { both.set(entry); });
    const Result<Interpretation> read = interpret(both);
    if (!read) {
        return failure(read.error());
    }
    LaunchConfig& now = project.list<LaunchConfig>()[config];
    now.entries = read->used.entries;
    const ItemId job = jobNamed(project, old.job);
    if (job.kind == nullptr || old.model.empty()) {
        return ItemId{kindOf<LaunchConfig>(), config};
    }
    const Result<Project> before = draftOf(project, old);
    return before.and_then([&](const Project&) { return draftOf(project, now); })
        .map([&](const Project& after) {
            const ItemId draft{job.kind, 0};
            const ItemStore& store = storeOf(job.kind);
            for (int field = 1; exists(after, draft) && field < countOf(store.specs()); ++field) {
                const Value value = store.get(after, draft, field);
                const std::string& key = store.specs()[field].key;
                const bool isNewlyStated =
                    read->request.has(key) &&
                    std::ranges::count(old.assumed, key, &AssumedField::key) > 0;
                if (value != store.get(*before, draft, field) || isNewlyStated) {
                    store.set(project, job, field, value);
                }
            }
            std::erase_if(now.assumed,
                          [&](const AssumedField& field) { return read->request.has(field.key); });
            return job;
        });
}

Result<ItemId> addServer(Project& project, const Request& request, const Model& model) {
    const std::string name = holdModel(project, model);
    return addItem(project, kindOf<Deployment>(), {}, name).and_then([&](const Changed& added) {
        std::vector<Edit> edits;
        for (const auto& [key, value] : request.all()) {
            if (key != "model") {
                edits.push_back({added.focus, key, value});
            }
        }
        if (request.has("max_num_seqs")) {
            edits.push_back({added.focus, "batch_size", request.get("max_num_seqs")});
        }
        return applyEdits(added.project, edits).map([&](const Project& edited) {
            project = edited;
            return added.focus;
        });
    });
}

const LaunchConfig* configOf(const Project& project, const ItemId& job) {
    const std::vector<LaunchConfig>& configs = project.list<LaunchConfig>();
    if (configs.empty()) {
        return nullptr;
    }
    for (const ItemId& owner : {job, variantsOf(project, job).front()}) {
        const auto found = std::ranges::find(configs, nameOf(project, owner), &LaunchConfig::job);
        if (found != configs.end()) {
            return &*found;
        }
    }
    return nullptr;
}

std::vector<FieldState> assumedFields(const Project& project, const ItemId& job) {
    const LaunchConfig* config = configOf(project, job);
    std::vector<FieldState> fields =
        config != nullptr ? fieldsOf(project, job) : std::vector<FieldState>();
    // An RL job's lengths may also be given apart.
    const bool hasLengths = config != nullptr && job.is<RlJob>() &&
                            project.list<RlJob>()[job.index].settings.knowsLengths();
    std::erase_if(fields, [&](const FieldState& field) {
        return !field.applies || (hasLengths && field.spec.key == "tokens_per_sequence") ||
               !holds(config->assumed, AssumedField{field.spec.key, textOf(field)});
    });
    return fields;
}

} // namespace loadline::launch
