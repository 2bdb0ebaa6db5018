#include "engine/study/freeze.h"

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

void addSettings(std::vector<Entry>& entries, const Project& project, const ItemId& item,
                 const std::string& prefix) {
    const std::vector<FieldSpec>& specs = specsOf(item.kind);
    const std::vector<Value> values = valuesOf(project, item);
    // Names are left out: to rename a thing amends nothing.
    for (std::size_t i = 1; i < specs.size(); ++i) {
        const std::string text = editText(specs[i], values[i]);
        if (!text.empty() &&
            !holds(std::array{Reference::Job, Reference::Allocation, Reference::Caps},
                   specs[i].reference)) {
            entries.push_back({abridged(prefix + specs[i].key), abridged(text)});
        }
    }
}

std::vector<Entry> settingsOf(const Plan& plan) {
    const Project& project = plan.project;
    std::vector<Entry> entries;
    addSettings(entries, project, plan.id(), "");
    for (const ItemId& part : childrenOf(project, plan.id())) {
        addSettings(entries, project, part, nameOf(project, part) + ".");
    }
    if (plan.job) {
        addSettings(entries, project, *plan.job, "job.");
        entries.push_back({"job.gpu", plan.gpu.name});
    }
    if (plan.caps) {
        addSettings(entries, project,
                    {ItemKind::Caps, static_cast<int>(plan.caps - project.caps.data())}, "caps.");
    }
    return entries;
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
    for (const Model& model : plan.project.models) {
        if (std::ranges::any_of(plan.configurations, [&model](const Configuration& one) {
                return holds(one.settings, Entry{"model", model.name});
            })) {
            json.push(recordJson(modelSchema(), model));
        }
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

Result<Freeze> freezeNow(const Plan& plan, const rl::Observations& runs) {
    if (!plan.study().results.empty()) {
        return failure(errorAt({}, phrase("The study has results, so it is too late to freeze it."),
                               phrase("Duplicate it to plan a new round.")));
    }
    return checkExportable(plan).map([&] { return freezeOf(plan, runs, utcNow()); });
}

std::vector<Amendment> amendmentsOf(const Plan& plan) {
    if (!plan.study().freeze) {
        return {};
    }
    std::map<std::string, Amendment> byKey;
    for (const Entry& entry : plan.study().freeze->settings) {
        byKey[entry.key] = {entry.key, entry.value};
    }
    for (const Entry& entry : settingsOf(plan)) {
        byKey[entry.key].key = entry.key;
        byKey[entry.key].now = entry.value;
    }
    std::vector<Amendment> amendments;
    for (const auto& [key, amendment] : byKey) {
        if (amendment.frozen != amendment.now) {
            amendments.push_back(amendment);
        }
    }
    return amendments;
}

} // namespace loadline::study
