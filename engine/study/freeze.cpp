#include "engine/study/freeze.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/resources.h"
#include "engine/core/sha256.h"
#include "engine/formats/json_output.h"
#include "engine/project/items.h"
#include "engine/study/slurm_export.h"

#include <fmt/chrono.h>

#include <cmath>
#include <map>
#include <set>

namespace loadline::study {
namespace {

/// Short enough for a project file, and still different from any other text.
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

/// Names, prices and remarks are left out: they change no run.
void addFields(std::vector<Entry>& entries, const std::vector<FieldSpec>& specs,
               const std::vector<Value>& values, const std::string& prefix) {
    constexpr std::array idle{"name", "note", "guessed", "placeholder_price"};
    constexpr std::array links{Reference::Job, Reference::Allocation, Reference::Caps};
    for (std::size_t i = 0; i < specs.size(); ++i) {
        const std::string text = editText(specs[i], values[i]);
        if (!text.empty() && !holds(idle, specs[i].key) && !holds(links, specs[i].reference)) {
            entries.push_back({abridged(prefix + specs[i].key), abridged(text)});
        }
    }
}

template <class Record>
void addRecord(std::vector<Entry>& entries, const Schema<Record>& schema, const Record& record,
               const std::string& prefix) {
    addFields(entries, schema.specs(), schema.values(record), prefix);
}

void addItem(std::vector<Entry>& entries, const Project& project, const ItemId& item,
             const std::string& prefix) {
    addFields(entries, specsOf(item.kind), valuesOf(project, item), prefix);
}

std::vector<Entry> settingsOf(const Plan& plan) {
    const Project& project = plan.project;
    std::vector<Entry> entries;
    Study study = plan.study();
    pinPrefix(study);
    addRecord(entries, studySchema(), study, "");
    for (const ItemId& part : childrenOf(project, plan.id())) {
        addItem(entries, project, part, nameOf(project, part) + ".");
    }
    if (plan.job) {
        addItem(entries, project, *plan.job, "job.");
        entries.push_back({"job.gpu", plan.gpu.name});
        addRecord(entries, fabricSchema(), plan.allocation->fabric, "allocation.");
        addRecord(entries, gpuSchema(), plan.gpu, plan.gpu.name + ownerMark);
    }
    for (const Model& model : modelsOf(plan)) {
        addRecord(entries, modelSchema(), model, model.name + ownerMark);
    }
    if (plan.caps) {
        addRecord(entries, capsSchema(), *plan.caps, "caps.");
    }
    return entries;
}

/// The model or GPU that a setting is of; empty for any other.
std::string ownerOf(const std::string& key) {
    const std::size_t mark = key.rfind(ownerMark);
    return mark == std::string::npos || contains(key.substr(mark), ".") ? "" : key.substr(0, mark);
}

std::set<std::string> ownersIn(const std::vector<Entry>& entries) {
    std::set<std::string> owners{""};
    for (const Entry& entry : entries) {
        owners.insert(ownerOf(entry.key));
    }
    return owners;
}

/// A refit can change a training job's layout, and so its script, with no setting changed.
std::optional<Amendment> scriptAmendment(const Plan& plan) {
    const std::vector<Entry>& hashes = plan.study().freeze->hashes;
    const auto frozen = std::ranges::find(hashes, scriptName, &Entry::key);
    if (frozen == hashes.end() || plan.pairs.empty()) {
        return std::nullopt;
    }
    const std::string now = sha256(scriptOf(plan));
    return now == frozen->value ? std::nullopt
                                : std::optional(Amendment{frozen->key, frozen->value, now});
}

std::string textOf(const std::vector<Entry>& entries) {
    Json json = Json::object();
    for (const Entry& entry : entries) {
        json.add(entry.key, entry.value);
    }
    return json.dump();
}

std::string textOf(const rl::Observations& runs) {
    Json json = Json::array();
    for (const rl::Observation& run : runs) {
        json.push(recordJson(rl::settingsSchema(), run.setup.settings)
                      .add("model", run.setup.model.name)
                      .add("gpu", run.setup.gpu.name)
                      .add("label", keyOf(run.label))
                      .add("peak_mib", run.peakMib));
    }
    return json.dump();
}

std::string modelsText(const Plan& plan) {
    Json json = Json::array();
    for (const Model& model : modelsOf(plan)) {
        json.push(recordJson(modelSchema(), model));
    }
    return json.dump();
}

} // namespace

std::string utcNow() {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
}

Freeze freezeOf(const Plan& plan, const rl::Observations& runs, const std::string& time) {
    Freeze freeze{time, std::round(plan.expectedSeconds.task),
                  std::round(plan.expectedSeconds.runs),
                  std::round(plan.expectedSeconds.allocation)};
    freeze.settings = settingsOf(plan);
    freeze.hashes = {
        {std::string(scriptName), sha256(scriptOf(plan))},
        {std::string(matrixName), sha256(matrixCsv(plan))},
        {"settings", sha256(textOf(freeze.settings))},
        {"models", sha256(modelsText(plan))},
        {"gpu", sha256(recordJson(gpuSchema(), plan.gpu).dump())},
        {"evidence", sha256(plan.job->kind == ItemKind::RlJob
                                ? textOf(runs)
                                : std::string(resource("calibration/training.json")))}};
    for (const Configuration& configuration : plan.configurations) {
        for (const rl::Method method : rl::allMethods) {
            if (const std::optional<rl::Guess>& guess = configuration.guesses.of(method)) {
                freeze.guesses.push_back(
                    {configuration.id, keyOf(method), guess->label,
                     guess->peakMib ? std::optional(std::round(*guess->peakMib)) : std::nullopt});
            }
        }
    }
    return freeze;
}

Result<Study> frozenNow(const Plan& plan, const rl::Observations& runs) {
    if (!plan.study().results.empty()) {
        return failure(errorAt({}, phrase("The study has results, so it is too late to freeze it."),
                               phrase("Duplicate it to plan a new round.")));
    }
    return checkExportable(plan).map([&] {
        Study study = plan.study();
        pinPrefix(study);
        study.freeze = freezeOf(plan, runs, utcNow());
        return study;
    });
}

Result<Study> readyForExport(const Plan& plan, const rl::Observations& runs,
                             const std::string& folder) {
    return checkExportable(plan)
        .and_then([&] { return checkFolder(plan, folder); })
        .and_then([&]() -> Result<Study> {
            Study study = plan.study();
            pinPrefix(study);
            return study.freeze || !study.results.empty() || hasLedger(folder)
                       ? study
                       : frozenNow(plan, runs);
        });
}

std::vector<Amendment> amendmentsOf(const Plan& plan) {
    if (!plan.study().freeze) {
        return {};
    }
    const std::vector<Entry>& frozen = plan.study().freeze->settings;
    const std::vector<Entry> now = settingsOf(plan);
    std::map<std::string, Amendment> byKey;
    for (const Entry& entry : frozen) {
        byKey[entry.key] = {entry.key, entry.value};
    }
    for (const Entry& entry : now) {
        byKey[entry.key].key = entry.key;
        byKey[entry.key].now = entry.value;
    }
    // Another model or GPU is one amendment, of the setting that names it.
    const std::set<std::string> before = ownersIn(frozen);
    const std::set<std::string> after = ownersIn(now);
    std::vector<Amendment> amendments;
    for (const auto& [key, amendment] : byKey) {
        if (amendment.frozen != amendment.now && before.contains(ownerOf(key)) &&
            after.contains(ownerOf(key))) {
            amendments.push_back(amendment);
        }
    }
    if (const auto script = amendments.empty() ? scriptAmendment(plan) : std::nullopt) {
        amendments.push_back(*script);
    }
    return amendments;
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
