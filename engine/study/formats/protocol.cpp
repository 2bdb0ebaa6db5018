#include "engine/study/formats/protocol.h"

#include "engine/catalog/catalog.h"
#include "engine/catalog/formats/request_parts.h"
#include "engine/core/names.h"
#include "engine/io/json_fields.h"
#include "engine/project/resources.h"
#include "engine/rl/evidence.h"
#include "engine/rl/formats/rl_tables.h"
#include "engine/study/formats/study_json.h"
#include "engine/study/freeze.h"

namespace loadline {
namespace {

struct Target {
    /// These are the words of the target's id, without the GPU count.
    std::vector<std::string> words;
    rl::Settings settings;
};

/// The table is of one study and the protocol may be of another, if either was edited.
void warnOfOtherHardware(const HeadedTable& table, const std::vector<RlRun>& rows,
                         const std::pair<Model, Gpu>& named, const Project& known,
                         Problems& warnings) {
    const auto warn = [&](const char* column, const auto& nameOf, const std::string& wanted) {
        const auto other =
            std::ranges::find_if(rows, [&](const RlRun& row) { return nameOf(row) != wanted; });
        if (other != rows.end()) {
            warnings.push_back(
                warningAt(table.placeOf(table.rows()[other - rows.begin()], column),
                          phrase("This is for %1, but the protocol names %2, which is used.",
                                 nameOf(*other), wanted),
                          phrase("Make the two files agree.")));
        }
    };
    warn(
        "model",
        [&known](const RlRun& row) {
            return findModel(row.model, known.models).value_or(Model{row.model}).name;
        },
        named.first.name);
    if (table.has("gpu") || table.has("accelerator")) {
        warn(
            "accelerator",
            [&known](const RlRun& row) {
                return findGpu(row.gpu, known.gpus).value_or(Gpu{row.gpu}).name;
            },
            named.second.name);
    }
}

Result<std::vector<RlRun>> rowsBeside(const std::string& file, const std::pair<Model, Gpu>& named,
                                      const Project& known, Problems& warnings) {
    for (const char* name : {"targets.csv", "matrix.csv"}) {
        if (const auto table =
                tableBeside(file, name, {"configuration_id", "vllm_gpu_memory_utilization"})) {
            return readRlRows(*table, warnings).map([&](const std::vector<RlRun>& rows) {
                warnOfOtherHardware(*table, rows, named, known, warnings);
                return rows;
            });
        }
    }
    return {};
}

/// Returns one target for each cell, in the protocol's order.
Result<std::vector<Target>> readTargets(const JsonView& ids, const std::vector<RlRun>& rows) {
    std::vector<Target> targets;
    for (const JsonView& id : ids.items()) {
        Target target{splitAt(id.text(), '-')};
        if (target.words.size() > 1 && target.words.back().ends_with("gpu")) {
            target.words.pop_back();
        }
        const auto known = std::ranges::count_if(target.words, [&](const std::string& word) {
            return rl::applyPublishedTag(word, target.settings);
        });
        if (const RlRun* row = findNamed(rows, id.text())) {
            const std::optional<double> tokens = target.settings.typicalTokens;
            target.settings = row->settings;
            rl::Settings& own = target.settings;
            own.gpus = rl::Settings().gpus;
            own.typicalTokens = own.typicalTokens ? own.typicalTokens : tokens;
            if (own.maxModelLength == own.maxPrompt + own.maxResponse) {
                own.maxModelLength.reset();
            }
        } else if (known < 2) {
            return failure(errorAt(id.place(),
                                   phrase("The settings of “%1” are not known.", id.text()),
                                   phrase("Keep targets.csv beside the protocol.")));
        }
        const auto twin = std::ranges::find(targets, target.words, &Target::words);
        if (twin == targets.end()) {
            targets.push_back(target);
        } else if (twin->settings != target.settings) {
            return failure(
                errorAt(id.place(),
                        phrase("“%1” differs from its pair in more than the GPU count.", id.text()),
                        phrase("Give both the same settings in the table beside the protocol.")));
        }
    }
    if (targets.empty() || countOf(targets) > study::mostPairs) {
        return failure(errorAt(ids.place(), phrase("A list of configurations belongs here."),
                               phrase("Name between 1 and %1.", study::mostPairs)));
    }
    return targets;
}

/// Takes the words that all ids start with off them.
std::string takePrefix(std::vector<Target>& targets) {
    std::vector<std::string> prefix;
    while (std::ranges::all_of(targets, [&](const Target& target) {
        return !target.words.empty() && target.words.front() == targets.front().words.front();
    })) {
        prefix.push_back(targets.front().words.front());
        for (Target& target : targets) {
            target.words.erase(target.words.begin());
        }
    }
    return joined(prefix, "-");
}

/// The fields that are not the same in all `targets`, as they are in `level`.
std::string settingsText(const Target& level, const std::vector<const Target*>& targets) {
    const Schema<rl::Settings>& schema = rl::settingsSchema();
    std::vector<std::string> entries;
    for (int field = 0; field < schema.size(); ++field) {
        const Value value = schema.get(level.settings, field);
        if (std::ranges::any_of(targets, [&](const Target* other) {
                return schema.get(other->settings, field) != value;
            })) {
            entries.push_back(schema.specs()[field].key + "=" +
                              editText(schema.specs()[field], value));
        }
    }
    return joined(entries, "; ");
}

/// With `bySeparateWords`, each word of the ids is a factor, varied from the first cell.
std::vector<Level> levelsOf(const std::vector<Target>& targets, bool bySeparateWords) {
    const std::vector<std::string>& first = targets.front().words;
    const std::size_t factors = bySeparateWords ? first.size() : 1;
    std::vector<Level> levels;
    for (std::size_t factor = 0; factor < factors; ++factor) {
        std::vector<const Target*> own;
        for (const Target& target : targets) {
            std::vector<std::string> others = target.words;
            if (bySeparateWords && others.size() == first.size()) {
                others[factor] = first[factor];
            }
            if (!bySeparateWords || others == first) {
                own.push_back(&target);
            }
        }
        const std::string name = factors == 2 ? std::array{"workload", "level"}.at(factor)
                                              : "factor " + std::to_string(factor + 1);
        for (const Target* target : own) {
            const std::string label =
                bySeparateWords ? target->words[factor] : joined(target->words, "-");
            appendNamed(levels, {label.empty() ? "base" : label.substr(0, 100), name,
                                 settingsText(*target, own)});
        }
    }
    return levels;
}

/// Whether the study's cells are the targets, in their order.
bool yields(const study::Plan& plan, const std::vector<Target>& targets) {
    return std::ranges::equal(
        plan.cells.cells, targets, [&](const auto& cell, const Target& target) {
            rl::Settings settings = plan.project.list<RlJob>().front().settings;
            for (const auto& [key, value] : cell.settings) {
                rl::settingsSchema().set(settings, indexOfField(rl::settingsSchema().specs(), key),
                                         value);
            }
            return cell.levels == target.words && settings == target.settings;
        });
}

void readDesign(const JsonView& json, Study& study, Problems& problems) {
    const JsonView caps = json["resource_cap"];
    readField(json["task_gpu_counts"], studySchema(), "gpu_counts", study, problems);
    readField(json["evaluation_seeds"], studySchema(), "seeds", study, problems);
    for (const char* key : {"pair_order_seed", "subset_seed", "collection_order_seed"}) {
        readField(json[key], studySchema(), key, study, problems);
    }
    readField(json["allocation_gpus"], studySchema(), "gpus_per_allocation", study, problems);
    readField(caps["initial_allocations"], studySchema(), "max_allocations", study, problems);
    readFields(caps, studyCapsSchema(), study.caps, problems);
    warnOfUnknownKeys(caps, keysOf(studyCapsSchema().specs(), {"initial_allocations"}), problems);
}

/// Returns the protocol's own time and hashes, with the three predictions that it froze.
study::Freeze freezeOf(const JsonView& json, const study::Plan& plan) {
    study::Freeze freeze = freezeOf(plan, {}, json["frozen_at_utc"].text().substr(0, 64));
    std::erase_if(freeze.guesses, [](const study::FrozenGuess& guess) {
        return guess.method == keyOf(rl::Method::Phase);
    });
    freeze.hashes.clear();
    for (const char* group : {"input_sha256", "data_sha256"}) {
        for (const std::string& key : json[group].keys()) {
            const study::Entry entry{trimmed(key), json[group][key].text()};
            if (study::entrySchema().check(entry).empty() && freeze.hashes.size() < 1000) {
                freeze.hashes.push_back(entry);
            }
        }
    }
    return freeze;
}

/// A protocol's word that it is frozen outlasts any edit, so it counts only where the plan can be
/// checked: against the record of the published study.
void freezeIfPublished(const JsonView& json, const study::Plan& plan, Study& study,
                       Problems& warnings) {
    study.freeze = readFreeze(
        resourceJson("examples/grpo-study.loadline")["studies"].items().front()["freeze"]);
    const study::Freeze claimed = freezeOf(json, plan);
    const bool isPublished = claimed.time == study.freeze->time;
    std::vector<std::string> edited;
    for (const study::Amendment& amendment : amendmentsOf(plan)) {
        // A protocol only names its model and GPU; their own settings are the project's.
        if (!contains(amendment.key, study::ownerMark)) {
            edited.push_back(amendment.key);
        }
    }
    if (isPublished && edited.empty()) {
        study.freeze = claimed;
        return;
    }
    study.freeze.reset();
    warnings.push_back(warningAt(
        json["frozen_at_utc"].place(),
        isPublished
            ? phrase("The plan has changed since then (%1), so it is not frozen.",
                     joined(edited, ", "))
            : phrase(
                  "Nothing shows what was planned and predicted then, so the study is not frozen."),
        phrase("Freeze it before its first run.")));
}

void addMargin(const JsonView& json, const rl::Setup& usual, Project& project) {
    const double capacity = json["device_capacity_mib"].number().value_or(usual.capacityMib);
    const double margin =
        1 - json["memory_margin_limit_mib"].number().value_or(usual.limitMib) / capacity;
    if (std::abs(margin - rl::usualMargin) > 1e-4 && margin >= 0 && margin <= 0.9) {
        project.caps.push_back({.name = "Protocol's margin", .memoryMargin = margin});
        project.list<RlJob>().front().caps = project.caps.front().name;
    }
}

} // namespace

bool isProtocol(const JsonView& json) {
    return json.has("resource_cap") && json.has("target_configuration_ids");
}

Result<Project> readProtocol(const JsonView& json, const Project& known, Problems& warnings) {
    const auto named = readModelAndGpu(json, known.models, known.gpus, json.keys(), warnings,
                                       {"model_id", "gpus", RlRun().gpu});
    Result<std::vector<Target>> targets =
        named
            .and_then([&](const auto& both) {
                return rowsBeside(json.place().file, both, known, warnings);
            })
            .and_then([&](const std::vector<RlRun>& rows) {
                return readTargets(json["target_configuration_ids"], rows);
            });
    if (!targets) {
        return failure(targets.error());
    }
    const auto& [model, gpu] = *named;
    Project project{.gpus = holds(builtInGpus(), gpu) ? std::vector<Gpu>() : std::vector{gpu}};
    Study& study = project.list<Study>().emplace_back(Study{model.shortName() + " study"});
    Problems problems;
    readDesign(json, study, problems);
    if (hasErrors(problems)) {
        return failure(problems);
    }
    append(warnings, problems);
    study.idPrefix = takePrefix(*targets).substr(0, 100);
    study.job = model.shortName() + " GRPO";
    project.list<RlJob>().push_back(
        {study.job,
         holdModel(project, model),
         allocate(project, gpu.name, study.caps.concurrent * study.allocationGpus()),
         {},
         targets->front().settings});
    addMargin(json, rl::setupOf(model, gpu, {}), project);

    const auto predictors = rl::predictorsFor(project);
    study.levels = levelsOf(*targets, true);
    if (!yields(study::planStudy(project, 0, {predictors}), *targets)) {
        study.levels = levelsOf(*targets, false);
    }
    const study::Plan plan = study::planStudy(project, 0, {predictors});
    if (!json["frozen_at_utc"].text().empty() && !plan.pairs.empty()) {
        freezeIfPublished(json, plan, study, warnings);
    }
    return project;
}

} // namespace loadline
