#include "engine/site/formats/openg2g.h"

#include "engine/catalog/catalog.h"
#include "engine/catalog/formats/hf_config.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fleet/deployment_edits.h"
#include "engine/fleet/deployment_replica.h"
#include "engine/io/json_fields.h"
#include "engine/project/resources.h"
#include "engine/site/formats/openg2g_site.h"

#include <filesystem>
#include <map>

namespace loadline {
namespace {

using Keys = std::initializer_list<std::string_view>;

/// An entry is one model. The generations of the config spread its settings over the entry itself,
/// its `spec` and its data source.
struct Entry {
    JsonView outer;
    JsonView spec;
    JsonView source;

    JsonView find(Keys keys) const {
        for (const JsonView* object : {&outer, &spec, &source}) {
            if (JsonView value = object->firstOf(keys); value.given()) {
                return value;
            }
        }
        return spec.firstOf(keys);
    }
};

class Reader {
public:
    Reader(JsonView config, const Project& known)
        : m_config(std::move(config)), m_known(known), m_curves(curvesOf(known)) {}

    Result<Project> read(Problems& warnings) {
        const JsonView list = m_config.isArray()
                                  ? m_config
                                  : m_config.firstOf({"models", "model_specs", "deployments"});
        const std::vector<JsonView> entries = objectsIn(list, m_problems);
        if (entries.empty() && m_problems.empty()) {
            return failure(
                errorAt(list.place(),
                        phrase("The config lacks a list of models, with their model_id, GPUs per "
                               "replica and replicas."),
                        phrase("Add it, or open the config that these data sources belong to.")));
        }
        m_sources = objectsIn(m_config["data_sources"], m_problems);
        m_fleet.name = trimmed(std::filesystem::path(m_config.place().file).stem().string());
        if (m_fleet.name.empty()) {
            m_fleet.name = "Fleet";
        }
        for (const JsonView& entry : entries) {
            readEntry(entry);
        }
        readOpenG2gSite(m_config, m_fleet.name, m_project, m_problems);
        checkKeys();
        if (hasErrors(m_problems)) {
            std::erase_if(m_problems, [](const Problem& problem) {
                return problem.severity != Severity::Error;
            });
            return failure(m_problems);
        }
        for (const auto& [key, assumed] : m_lacking) {
            m_problems.push_back(warningAt(list.place(),
                                           phrase("%1 is missing for %2, so %3 is assumed.", key,
                                                  Text::join(assumed.labels, ", "), assumed.value),
                                           phrase("Set it if that is wrong.")));
        }
        append(warnings, m_problems);
        m_project.list<Fleet>() = {m_fleet};
        return m_project;
    }

private:
    struct Assumed {
        Text value;
        std::vector<Text> labels;
    };

    void assume(const std::string& key, const Text& value, const Deployment& deployment) {
        m_lacking.try_emplace(key, Assumed{value})
            .first->second.labels.emplace_back(deployment.name);
    }

    bool take(const JsonView& json, const std::string& key, Deployment& deployment) {
        m_places[key] = json.place();
        return readField(json, deploymentSchema(), key, deployment, m_problems);
    }

    void readEntry(const JsonView& outer) {
        Entry entry{outer, outer["spec"].isObject() ? outer["spec"] : outer};
        const std::size_t problemsBefore = m_problems.size();
        Deployment deployment;
        const JsonView label = entry.find({"model_label", "label"});
        if (!take(label, "label", deployment)) {
            return;
        }
        if (findNamed(m_fleet.deployments, deployment.name)) {
            m_problems.push_back(errorAt(label.place(),
                                         phrase("The label “%1” is used twice.", deployment.name),
                                         phrase("Give each model its own.")));
        }
        const auto source = std::ranges::find_if(m_sources, [&](const JsonView& other) {
            return other["model_label"].text() == deployment.name;
        });
        if (source != m_sources.end()) {
            entry.source = *source;
        }

        readCounts(entry, deployment);
        readBatches(entry, deployment);
        readModel(entry, deployment);
        readGpu(entry, deployment);
        if (!hasErrors({m_problems.begin() + static_cast<std::ptrdiff_t>(problemsBefore),
                        m_problems.end()})) {
            checkAndCount(deployment);
        }
        m_fleet.deployments.push_back(deployment);
        for (const JsonView& object :
             outer["spec"].isObject() ? std::vector{outer, entry.spec} : std::vector{outer}) {
            warnOfUnknownKeys(object,
                              {"spec",
                               "model_label",
                               "label",
                               "model_id",
                               "model_name",
                               "gpus_per_replica",
                               "num_gpus",
                               "tensor_parallel",
                               "expert_parallel",
                               "precision",
                               "num_replicas",
                               "simulated_num_replicas",
                               "initial_batch_size",
                               "itl_deadline_s",
                               "feasible_batch_sizes",
                               "batch_sizes",
                               "fit_exclude_batch_sizes",
                               "task",
                               "gpu",
                               "gpu_model",
                               "vllm_base_url",
                               "gpu_endpoints"},
                              m_problems);
        }
    }

    void readCounts(const Entry& entry, Deployment& deployment) {
        if (!take(entry.find({"gpus_per_replica", "num_gpus"}), "num_gpus", deployment) &&
            !entry.find({"tensor_parallel"}).given()) {
            deployment.settings.gpus = 1;
            assume("gpus_per_replica", 1, deployment);
        }
        if (!take(entry.find({"num_replicas", "simulated_num_replicas"}), "replicas", deployment)) {
            assume("num_replicas", deployment.replicas, deployment);
        }
        if (!take(entry.find({"itl_deadline_s"}), "itl_deadline_s", deployment)) {
            assume("itl_deadline_s", plain(deployment.deadline), deployment);
        }
        take(entry.find({"tensor_parallel"}), "tp", deployment);
        take(entry.find({"expert_parallel"}), "ep", deployment);
        take(entry.find({"precision"}), "weight_precision", deployment);
        // Left automatic, these follow when the user changes the GPUs per replica.
        ServingSettings& settings = deployment.settings;
        if (settings.gpus && settings.tp == settings.gpus) {
            settings.tp.reset();
            if (settings.ep == settings.gpus) {
                settings.ep.reset();
            }
        }
    }

    void readBatches(const Entry& entry, Deployment& deployment) {
        const bool hasInitial = take(entry.find({"initial_batch_size"}), "batch_size", deployment);
        take(entry.find({"batch_sizes"}), "plotted_batch_sizes", deployment);
        take(entry.find({"fit_exclude_batch_sizes"}), "fit_exclude_batch_sizes", deployment);
        if (!take(entry.find({"feasible_batch_sizes"}), "feasible_batch_sizes", deployment)) {
            if (hasInitial) {
                deployment.feasibleBatches = {deployment.batch};
            } else if (!deployment.plottedBatches.empty()) {
                deployment.feasibleBatches = deployment.plottedBatches;
            } else {
                deployment.feasibleBatches = {8, 16, 32, 64, 128, 256, 512};
            }
        }
        if (!hasInitial && !deployment.feasibleBatches.empty()) {
            deployment.batch = deployment.feasibleBatches.front();
            assume("initial_batch_size", phrase("the smallest feasible size"), deployment);
        }
    }

    void readModel(const Entry& entry, Deployment& deployment) {
        const JsonView id = entry.find({"model_id", "model_name"});
        const std::string folder =
            std::filesystem::path(m_config.place().file).parent_path().string();
        const Result<Model> model = resolveModel(id.text().empty() ? deployment.name : id.text(),
                                                 folder, m_known.models, m_problems);
        if (!model) {
            report(model.error(), id.place());
            return;
        }
        if (id.text().empty()) {
            assume("model_id", phrase("the model of that name"), deployment);
        }
        Model own = *model;
        if (const Model* namesake = findNamed(m_project.models, own.name);
            namesake && *namesake != own) {
            own.name = unusedName(own.name, namesOf(m_project.models));
        }
        if (!findNamed(m_project.models, own.name)) {
            m_project.models.push_back(own);
        }
        deployment.model = own.name;
        if (deployment.settings.weightPrecision == own.checkpoint.precision) {
            deployment.settings.weightPrecision.reset();
        }

        const JsonView task = entry.find({"task"});
        Problems unknownTask;
        if (!task.given()) {
            assume("task", "lm-arena-chat", deployment);
        } else if (!readField(task, deploymentSchema(), "task", deployment, unknownTask)) {
            m_problems.push_back(
                warningAt(task.place(),
                          phrase("The task “%1” is not known, so the lengths of chat are assumed.",
                                 task.text()),
                          phrase("Enter yours under Workload.")));
        }
        applyTask(deployment, own, m_curves);
        // OpenG2G replays the benchmark's runs, with whatever their prefix cache held.
        if (deployment.task != Task::Custom) {
            deployment.settings.workload = workloadFor(deployment.task, own, m_curves);
        }
    }

    void readGpu(const Entry& entry, Deployment& deployment) {
        const JsonView named = entry.find({"gpu", "gpu_model"});
        if (!named.given()) {
            assume("gpu", Allocation().gpu, deployment);
        }
        const Result<Gpu> gpu =
            findGpu(named.given() ? named.text() : Allocation().gpu, m_known.gpus);
        if (!gpu) {
            report(gpu.error(), named.place());
            return;
        }
        if (findNamed(m_known.gpus, gpu->name) && !findNamed(m_project.gpus, gpu->name)) {
            m_project.gpus.push_back(*gpu);
        }
        deployment.allocation = allocate(m_project, gpu->name, 0);
    }

    void checkAndCount(const Deployment& deployment) {
        for (const Problem& problem : checkDeployment(m_project, deployment)) {
            report({problem}, m_places[problem.place.field]);
        }
        if (const Result<Replica> replica = replicaOf(m_project, deployment)) {
            int& count = findNamed(m_project.allocations, deployment.allocation)->count;
            count =
                floorToCount(std::min(allocationSchema().spec("count").maximum,
                                      count + 1.0 * deployment.replicas * replica->layout.gpus()));
        }
    }

    /// Puts problems that name one of our keys at the config's key for it.
    void report(Problems problems, const Place& place) {
        for (Problem& problem : problems) {
            if (problem.place.file.empty()) {
                problem.place = place;
            }
        }
        append(m_problems, problems);
    }

    void checkKeys() {
        warnOfUnknownKeys(m_config,
                          {"models", "model_specs", "deployments", "data_sources",
                           "training_trace_params", "data_dir", "mlenergy_data_dir",
                           "ieee_case_dir", "v_min", "v_max", "dc_bus", "initial_taps",
                           "augmentation", "prompts_file", "load_gen", "requests", "requests_dir"},
                          m_problems);
        for (const JsonView& source : m_sources) {
            warnOfUnknownKeys(
                source, {"model_label", "task", "gpu", "batch_sizes", "fit_exclude_batch_sizes"},
                m_problems);
            if (const std::string label = source["model_label"].text();
                !findNamed(m_fleet.deployments, label)) {
                m_problems.push_back(warningAt(
                    source["model_label"].place(),
                    phrase("No model has the label “%1”, so this data source is ignored.", label),
                    didYouMean(label, namesOf(m_fleet.deployments))));
            }
        }
        if (m_config.firstOf({"deployments", "load_gen"}).given()) {
            m_problems.push_back(
                noteAt(m_config.place(), phrase("Server addresses and load-generator settings are "
                                                "left out: Loadline connects to nothing.")));
        }
    }

    JsonView m_config;
    const Project& m_known;
    std::vector<MeasuredCurve> m_curves;
    std::vector<JsonView> m_sources;
    Project m_project;
    Fleet m_fleet;
    Problems m_problems;
    /// This gives the place of each deployment key in the entry that is being read.
    std::map<std::string, Place> m_places;
    std::map<std::string, Assumed> m_lacking;
};

} // namespace

bool isOpenG2gConfig(const JsonView& json) {
    const std::vector<JsonView> items = json.items();
    if (!items.empty()) {
        return items.front().firstOf({"model_label", "label"}).given();
    }
    return json.has("models") || json.has("model_specs") || json.has("deployments") ||
           json.has("data_sources");
}

Result<Project> readOpenG2g(const JsonView& config, const Project& known, Problems& warnings) {
    return Reader(config, known).read(warnings);
}

} // namespace loadline
