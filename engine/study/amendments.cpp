#include "engine/study/amendments.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/sha256.h"
#include "engine/project/items.h"

#include <set>

namespace loadline::study {
namespace {

constexpr const char* gpuKey = "job.gpu";
constexpr const char* sourceKey = "source";
constexpr const char* fromCatalogue = "catalogue";

/// Shortens a text for a project file, and keeps it distinct from any other text.
std::string abridged(const std::string& text) {
    std::size_t kept = 800;
    if (text.size() <= kept) {
        return text;
    }
    while ((static_cast<unsigned char>(text[kept]) & 0xC0U) == 0x80) {
        --kept;
    }
    return text.substr(0, kept) + "… " + sha256(text);
}

/// Names, prices and remarks change no run.
bool changesRuns(const FieldSpec& spec) {
    constexpr std::array idle{"name", "note", "guessed"};
    const bool isLink = spec.reference.names(kindOf<RlJob>()) ||
                        spec.reference.names(kindOf<Allocation>()) ||
                        spec.reference.names(kindOf<Caps>());
    return !holds(idle, spec.key) && !contains(spec.key, "price") && !isLink;
}

struct Field {
    const FieldSpec* spec = nullptr;
    std::string text;
    /// The field's value if the project file does not mention it.
    std::string unstated;
};

/// The fields of one item, whose keys in a freeze start with `prefix`.
struct Group {
    std::string prefix;
    std::vector<Field> fields;

    std::string keyOf(const Field& field) const { return abridged(prefix + field.spec->key); }
};

/// Without a record, the group's fields are empty.
template <class Record>
Group groupOf(std::string prefix, const Schema<Record>& schema, const Record* record) {
    Group group{std::move(prefix)};
    const Record blank{};
    for (int index = 0; index < schema.size(); ++index) {
        const FieldSpec& spec = schema.specs()[index];
        const auto textIn = [&](const Record& source) {
            return record ? abridged(editText(spec, schema.get(source, index))) : "";
        };
        if (changesRuns(spec)) {
            group.fields.push_back({&spec, textIn(record ? *record : blank), textIn(blank)});
        }
    }
    return group;
}

/// A model or a GPU, which is either the project's own or the catalogue's.
struct Resource {
    std::string name;
    bool isOwn = false;
    Group figures;
    /// The catalogue's figures under that name; none if it has no such entry.
    std::vector<Field> listed;
};

template <class Record>
Resource resourceOf(const Record& record, const Schema<Record>& schema,
                    const std::vector<Record>& own, const Result<Record>& listed) {
    return {record.name, findNamed(own, record.name) != nullptr,
            groupOf(record.name + ownerMark, schema, &record),
            listed ? groupOf("", schema, &*listed).fields : std::vector<Field>()};
}

/// All that a study's runs depend on, as the project has it now.
struct Inputs {
    std::vector<Group> groups;
    std::optional<Resource> gpu;
    std::vector<Resource> models;
};

std::vector<Resource> modelsIn(const Project& project, int index, const std::string& jobsModel) {
    std::vector<std::string> names;
    for (const StudyCell& cell : cellsOf(project, index).value_or(Cells{.cells = {{}}}).cells) {
        const auto level = std::ranges::find_if(
            cell.settings, [](const auto& setting) { return setting.first == "model"; });
        const std::string& name =
            level == cell.settings.end() ? jobsModel : std::get<std::string>(level->second);
        if (!holds(names, name)) {
            names.push_back(name);
        }
    }
    std::vector<Resource> models;
    for (const std::string& name : names) {
        const Result<Model> model = findModel(name, project.models);
        if (model && findNamed(models, model->name) == nullptr) {
            models.push_back(
                resourceOf(*model, modelSchema(), project.models, findModel(model->name)));
        }
    }
    return models;
}

Inputs inputsOf(const Project& project, int index) {
    Study study = project.list<Study>()[index];
    pinPrefix(study);
    Inputs inputs{{groupOf("", studySchema(), &study)}};
    for (const Level& level : study.levels) {
        inputs.groups.push_back(groupOf(level.name + ".", levelSchema(), &level));
    }
    for (const Factor& factor : study.factors) {
        inputs.groups.push_back(groupOf(factor.name + ".", factorSchema(), &factor));
    }
    const Fabric* fabric = nullptr;
    const Caps* caps = nullptr;
    const auto addJob = [&](const auto& job, const auto& schema) {
        const Allocation& allocation = *findNamed(project.allocations, job.allocation);
        const Gpu gpu = findGpu(allocation.gpu, project.gpus).value();
        fabric = &allocation.fabric;
        caps = findNamed(project.caps, job.caps);
        inputs.groups.push_back(groupOf("job.", schema, &job));
        inputs.gpu = resourceOf(gpu, gpuSchema(), project.gpus, findGpu(gpu.name));
        inputs.models = modelsIn(project, index, job.model);
    };
    if (const std::optional<ItemId> job = jobOf(project, study)) {
        job->is<RlJob>() ? addJob(project.list<RlJob>()[job->index], rlJobSchema())
                         : addJob(project.list<TrainingJob>()[job->index], trainingJobSchema());
    }
    inputs.groups.push_back(groupOf("allocation.", fabricSchema(), fabric));
    inputs.groups.push_back(groupOf("caps.", capsSchema(), caps));
    return inputs;
}

/// Compares today's inputs with a freeze, whichever release made it.
class Comparison {
public:
    Comparison(const Project& project, const Freeze& freeze)
        : m_project(project), m_freeze(freeze) {
        for (const Entry& entry : freeze.settings) {
            m_frozen.emplace(entry.key, entry.value);
        }
    }

    std::vector<Amendment> amendments(const Inputs& inputs, const Study& study) {
        for (const Group& group : inputs.groups) {
            compare(group);
        }
        // What the study has lost, and what a job of the other kind had, is now empty.
        for (const std::string& name : frozenParts()) {
            compare(groupOf<Level>(name + ".", levelSchema(), nullptr));
            compare(groupOf<Factor>(name + ".", factorSchema(), nullptr));
        }
        compare(groupOf<RlJob>("job.", rlJobSchema(), nullptr));
        compare(groupOf<TrainingJob>("job.", trainingJobSchema(), nullptr));
        compareOrder(study);
        compareGpu(inputs.gpu);
        for (const Resource& model : inputs.models) {
            compareModel(model);
        }
        std::ranges::sort(m_amendments, {}, &Amendment::key);
        return m_amendments;
    }

private:
    std::optional<std::string> frozen(const std::string& key) const {
        const auto found = m_frozen.find(abridged(key));
        return found == m_frozen.end() ? std::nullopt : std::optional(found->second);
    }

    /// The frozen text as this release would write it.
    std::string frozenText(const std::string& prefix, const Field& field) const {
        const std::string text = frozen(prefix + field.spec->key).value_or(field.unstated);
        const Result<Value> value =
            text == field.text ? failure(Problems()) : parseValue(*field.spec, text, Units::Shown);
        return value ? editText(*field.spec, *value) : text;
    }

    void compare(const Group& group) {
        for (const Field& field : group.fields) {
            const std::string then = frozenText(group.prefix, field);
            if (m_compared.insert(group.keyOf(field)).second && then != field.text) {
                m_amendments.push_back({group.keyOf(field), then, field.text});
            }
        }
    }

    /// Returns the names of the frozen levels and factors, in the order that they had.
    std::vector<std::string> frozenParts() const {
        std::vector<std::string> names;
        for (const Entry& entry : m_freeze.settings) {
            if (entry.key.ends_with(".factor") || entry.key.ends_with(".setting")) {
                names.push_back(entry.key.substr(0, entry.key.rfind('.')));
            }
        }
        return names;
    }

    /// The order of the parts decides the order of the launches.
    void compareOrder(const Study& study) {
        std::vector<std::string> then = frozenParts();
        std::vector<std::string> now = namesOf(study.levels);
        std::ranges::copy(namesOf(study.factors), std::back_inserter(now));
        if (then != now && std::ranges::is_permutation(then, now)) {
            m_amendments.push_back({"order", joined(then, ", "), joined(now, ", ")});
        }
    }

    /// A different GPU is one amendment. The same GPU under another of its names is not an
    /// amendment.
    void compareGpu(const std::optional<Resource>& gpu) {
        const std::string then = frozen(gpuKey).value_or("");
        const std::string now = gpu ? abridged(gpu->name) : "";
        if (gpu && (then == now || findGpu(then, m_project.gpus).value_or(Gpu()).name == now)) {
            compareFigures(*gpu, then == now ? gpu->name : then);
        } else if (then != now) {
            m_amendments.push_back({gpuKey, then, now});
        }
    }

    /// A model that was not frozen is one amendment, of the setting that names it.
    void compareModel(const Resource& model) {
        const std::string mark = std::string(ownerMark) + "hidden_size";
        if (frozen(model.name + mark)) {
            compareFigures(model, model.name);
            return;
        }
        for (const Entry& entry : m_freeze.settings) {
            const Model then{entry.key.substr(0, entry.key.rfind(ownerMark))};
            if (entry.key.ends_with(mark) &&
                findModel(then.shortName(), m_project.models).value_or(Model()).name ==
                    model.name) {
                compareFigures(model, then.name);
                return;
            }
        }
    }

    void compareFigures(const Resource& resource, const std::string& frozenName) {
        const std::string prefix = frozenName + ownerMark;
        const std::optional<std::string> source = frozen(prefix + sourceKey);
        const bool wasListed = source ? *source == fromCatalogue : !resource.isOwn;
        for (int index = 0; const Field& field : resource.figures.fields) {
            // A freeze without a source is older than some of the catalogue's figures.
            const bool isNew = !source && !frozen(prefix + field.spec->key);
            const bool isCorrected = (wasListed || isNew) && !resource.listed.empty() &&
                                     resource.listed[index].text == field.text;
            if (const std::string then = frozenText(prefix, field);
                then != field.text && !isCorrected) {
                m_amendments.push_back({resource.figures.keyOf(field), then, field.text});
            }
            ++index;
        }
    }

    const Project& m_project;
    const Freeze& m_freeze;
    std::map<std::string, std::string> m_frozen;
    std::set<std::string> m_compared;
    std::vector<Amendment> m_amendments;
};

} // namespace

std::vector<Entry> settingsOf(const Project& project, int index) {
    const Inputs inputs = inputsOf(project, index);
    std::vector<Entry> entries;
    const auto addGroup = [&entries](const Group& group) {
        for (const Field& field : group.fields) {
            if (!field.text.empty() || !field.unstated.empty()) {
                entries.push_back({group.keyOf(field), field.text});
            }
        }
    };
    const auto addResource = [&](const Resource& resource) {
        entries.push_back({abridged(resource.figures.prefix + sourceKey),
                           resource.isOwn ? "project" : fromCatalogue});
        addGroup(resource.figures);
    };
    std::ranges::for_each(inputs.groups, addGroup);
    if (inputs.gpu) {
        entries.push_back({gpuKey, abridged(inputs.gpu->name)});
        addResource(*inputs.gpu);
    }
    std::ranges::for_each(inputs.models, addResource);
    return entries;
}

std::vector<Amendment> amendmentsOf(const Plan& plan) {
    const Study& study = plan.study();
    return study.freeze ? Comparison(plan.project, *study.freeze)
                              .amendments(inputsOf(plan.project, plan.index), study)
                        : std::vector<Amendment>();
}

Json amendmentsJson(const Plan& plan) {
    Json json = Json::array();
    for (const Amendment& amendment : amendmentsOf(plan)) {
        json.push(Json::object()
                      .add("key", amendment.key)
                      .add("frozen", amendment.frozen)
                      .add("now", amendment.now));
    }
    return json;
}

} // namespace loadline::study
