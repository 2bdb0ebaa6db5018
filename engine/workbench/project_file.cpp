#include "engine/workbench/project_file.h"

#include "engine/catalog/model_catalog.h"
#include "engine/core/names.h"
#include "engine/io/file_output.h"
#include "engine/io/json_fields.h"
#include "engine/loss/formats/loss_json.h"
#include "engine/project/foreign_keys.h"
#include "engine/project/item_lists.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/serving/formats/measurements_json.h"
#include "engine/site/formats/bulk_json.h"
#include "engine/study/formats/study_json.h"
#include "engine/workbench/project_paths.h"

#include <filesystem>
#include <fstream>
#include <set>

namespace loadline {
namespace {

constexpr const char* blocksKey = "blocks";
constexpr const char* whatIfsKey = "what_ifs";

/// The keys of an item that are not its fields.
std::vector<std::string> partKeys(ItemKind kind) {
    std::vector<std::string> keys;
    for (const ItemKind child : childKinds) {
        if (parentOf(child) == kind) {
            keys.emplace_back(infoOf(child).key);
        }
    }
    return keys;
}

class ItemReader {
public:
    ItemReader(const JsonView& file, Project& project, Problems& problems)
        : m_blocks(file[blocksKey]), m_project(project), m_problems(problems) {}

    /// Reads the list of `first`'s kind from `holder`, with the parts of each item.
    void readList(const JsonView& holder, const ItemId& first) {
        const std::vector<JsonView> entries = objectsIn(holder[infoOf(first.kind).key], m_problems);
        visitList(m_project, first, [&](auto& list, const auto& schema) {
            for (const JsonView& entry : entries) {
                list.push_back(read(entry, schema, first.kind));
            }
        });
        for (int index = 0; index < countOf(entries); ++index) {
            for (const ItemKind child : childKinds) {
                if (parentOf(child) == first.kind) {
                    readList(entries[index], {child, index});
                }
            }
        }
    }

private:
    template <class Item>
    Item read(const JsonView& json, const Schema<Item>& schema, ItemKind kind) {
        if constexpr (std::is_same_v<Item, Measurements>) {
            return readMeasurements(json, m_problems);
        } else if constexpr (std::is_same_v<Item, Feeder>) {
            return readFeederJson(json, m_problems);
        } else if constexpr (std::is_same_v<Item, PowerTrace>) {
            return readTraceJson(json, m_blocks, m_problems);
        } else if constexpr (std::is_same_v<Item, ProfileIndex>) {
            ProfileIndex index = readRecord(json, schema, m_problems, {"folders"});
            index.folders = readRows(json["folders"], profileFolderSchema(), m_problems);
            return index;
        } else if constexpr (std::is_same_v<Item, Study>) {
            return readStudyJson(json, partKeys(kind), m_problems);
        } else if constexpr (std::is_same_v<Item, LossRun>) {
            return readLossRunJson(json, m_blocks, m_problems);
        } else if constexpr (std::is_same_v<Item, ScalingLaw>) {
            ScalingLaw law = readRecord(json, schema, m_problems, {"points"});
            law.points = readRows(json["points"], loss::scalingPointSchema(), m_problems);
            return law;
        } else if constexpr (std::is_same_v<Item, RecipeList>) {
            RecipeList list = readRecord(json, schema, m_problems, {"recipes"});
            for (const JsonView& name : json["recipes"].items()) {
                list.chosen.push_back(name.text());
            }
            return list;
        } else if constexpr (std::is_same_v<Item, Pilot>) {
            Pilot pilot = readRecord(json, schema, m_problems, {"outcome"});
            if (json["outcome"].given()) {
                pilot.outcome = readRecord(json["outcome"], pilot::outcomeSchema(), m_problems);
            }
            return pilot;
        } else {
            return readRecord(json, schema, m_problems, partKeys(kind));
        }
    }

    BlockReader m_blocks;
    Project& m_project;
    Problems& m_problems;
};

template <class Item>
Json itemJson(const Item& item, const Schema<Item>& schema, std::vector<std::string>& blocks) {
    if constexpr (std::is_same_v<Item, Measurements>) {
        return measurementsJson(item);
    } else if constexpr (std::is_same_v<Item, Feeder>) {
        return feederJson(item);
    } else if constexpr (std::is_same_v<Item, PowerTrace>) {
        return traceJson(item, blocks);
    } else if constexpr (std::is_same_v<Item, ProfileIndex>) {
        return recordJson(schema, item)
            .add("folders", rowsJson(profileFolderSchema(), item.folders));
    } else if constexpr (std::is_same_v<Item, Study>) {
        return studyJson(item);
    } else if constexpr (std::is_same_v<Item, LossRun>) {
        return lossRunJson(item, blocks);
    } else if constexpr (std::is_same_v<Item, ScalingLaw>) {
        return recordJson(schema, item)
            .add("points", rowsJson(loss::scalingPointSchema(), item.points));
    } else if constexpr (std::is_same_v<Item, RecipeList>) {
        Json json = recordJson(schema, item);
        return item.chosen.empty() ? json : json.add("recipes", Json::arrayOf(item.chosen));
    } else if constexpr (std::is_same_v<Item, Pilot>) {
        Json json = recordJson(schema, item);
        return item.outcome ? json.add("outcome", recordJson(pilot::outcomeSchema(), *item.outcome))
                            : json;
    } else {
        return recordJson(schema, item);
    }
}

void addForeignKeys(Json& json, const Project& project, const ItemPath& path) {
    if (const auto found = project.foreignKeys.find(path); found != project.foreignKeys.end()) {
        for (const auto& [steps, text] : found->second) {
            json.graft(steps, text);
        }
    }
}

/// Finds the keys that the readers have warned of, and keeps them.
class ForeignKeyFinder {
public:
    ForeignKeyFinder(Project& project, Problems& warnings) : m_project(project) {
        for (Problem& warning : warnings) {
            if (warning.message.render() == unknownKeyMessage().render()) {
                m_places.insert(warning.place.field);
                warning.message = phrase("This version does not know this key. It has no effect, "
                                         "and is saved as it is.");
            }
        }
        for (const ItemId& item : m_places.empty() ? std::vector<ItemId>() : allItems(project)) {
            m_items[placeOf(item).field] = item;
        }
    }

    void walk(const JsonView& json, ItemPath owner = {}, std::vector<std::string> steps = {}) {
        if (m_places.contains(json.place().field)) {
            m_project.foreignKeys[owner][steps] = json.dump();
            return;
        }
        if (m_places.empty() || (!json.isObject() && !json.isArray())) {
            return;
        }
        if (const auto item = m_items.find(json.place().field); item != m_items.end()) {
            owner = pathOf(m_project, item->second);
            steps.clear();
        }
        steps.emplace_back();
        for (const std::string& key : json.keys()) {
            steps.back() = key;
            walk(json[key], owner, steps);
        }
        for (int index = 0; const JsonView& entry : json.items()) {
            steps.back() = std::to_string(index++);
            walk(entry, owner, steps);
        }
    }

private:
    Project& m_project;
    std::set<std::string> m_places;
    std::map<std::string, ItemId> m_items;
};

std::string headOf(const std::string& path) {
    std::error_code ignored;
    std::string head(1000, ' ');
    if (std::filesystem::is_regular_file(path, ignored)) {
        std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
    }
    std::erase(head, '\0');
    return head;
}

/// Adds the list of `first`'s kind to `holder`, with the parts of each item.
void addList(Json& holder, const Project& project, const ItemId& first,
             std::vector<std::string>& blocks) {
    std::vector<Json> items;
    visitList(project, first, [&](const auto& list, const auto& schema) {
        for (const auto& item : list) {
            items.push_back(itemJson(item, schema, blocks));
        }
    });
    for (int index = 0; index < countOf(items); ++index) {
        for (const ItemKind child : childKinds) {
            if (parentOf(child) == first.kind) {
                addList(items[index], project, {child, index}, blocks);
            }
        }
        if (!project.foreignKeys.empty()) {
            addForeignKeys(items[index], project, pathOf(project, movedTo(first, index)));
        }
    }
    if (!items.empty()) {
        Json list = Json::array();
        for (Json& item : items) {
            list.push(std::move(item));
        }
        holder.add(infoOf(first.kind).key, std::move(list));
    }
}

Result<void> checkVersion(const JsonView& json) {
    Problems problems;
    const std::optional<Value> version = readValue(
        json["version"], {.type = FieldType::Integer, .required = true, .minimum = 1}, problems);
    if (!version) {
        return failure(problems);
    }
    if (const int number = static_cast<int>(std::get<double>(*version));
        number > projectFormatVersion) {
        return failure(errorAt(json["version"].place(),
                               phrase("The project was saved by a newer Loadline, in format "
                                      "version %1; this one reads up to version %2.",
                                      number, projectFormatVersion),
                               phrase("Update Loadline to open it. The file was not changed.")));
    }
    return {};
}

} // namespace

bool isProjectFile(const JsonView& json) {
    return json["format"].text() == projectFormatName;
}

bool startsAsProject(const std::string& path) {
    return contains(headOf(path), projectFormatName) || path.ends_with(".loadline");
}

Result<Project> readProject(const JsonView& json, Problems& warnings) {
    if (const Result<void> version = checkVersion(json); !version) {
        return failure(version.error());
    }
    Project project;
    Problems problems;
    std::vector<std::string> known{"format", "version", blocksKey, whatIfsKey};
    ItemReader reader(json, project, problems);
    for (const ItemKind kind : topLevelKinds) {
        known.emplace_back(infoOf(kind).key);
        reader.readList(json, {kind});
    }
    if (json["version"].number() == 1) {
        std::ranges::for_each(project.models, completeFromCatalogue);
    }
    project.whatIfs = readRows(json[whatIfsKey], whatIfSchema(), problems);
    for (const WhatIf& loose : pruneWhatIfs(project)) {
        problems.push_back(warningAt(json[whatIfsKey].place(),
                                     phrase("“%1” cannot be a what-if of “%2”, so that is ignored.",
                                            loose.name, loose.original),
                                     phrase("Name two items of one list.")));
    }
    warnOfUnknownKeys(json, known, problems);
    if (!hasErrors(problems)) {
        append(problems, within(json.place(), checkProject(project)));
    }
    if (hasErrors(problems)) {
        return failure(problems);
    }
    ForeignKeyFinder(project, problems).walk(json);
    resolvePaths(json.place().file, project);
    append(warnings, problems);
    return project;
}

std::string projectText(const Project& project) {
    Json json =
        Json::object().add("format", projectFormatName).add("version", projectFormatVersion);
    std::vector<std::string> blocks;
    for (const ItemKind kind : topLevelKinds) {
        addList(json, project, {kind}, blocks);
    }
    if (!project.whatIfs.empty()) {
        json.add(whatIfsKey, rowsJson(whatIfSchema(), project.whatIfs));
    }
    addForeignKeys(json, project, {});
    return json.add(blocksKey, Json::arrayOf(blocks)).dump();
}

Result<void> saveProject(const std::string& path, const Project& project) {
    // A newer Loadline may have saved there since this one opened the file.
    const bool isOurs =
        contains(headOf(path), "\"version\": " + std::to_string(projectFormatVersion) + ",");
    if (const Result<JsonView> earlier = isOurs ? JsonView() : readJsonFile(path);
        earlier && isProjectFile(*earlier) &&
        (*earlier)["version"].number() > projectFormatVersion) {
        return failure(errorAt(
            {path}, phrase("The file holds a project of a newer Loadline, and was not changed."),
            phrase("Save under another name.")));
    }
    const std::string text = projectText(withPathsFor(path, project));
    if (text.size() > std::size_t{largestFileMib} << 20U) {
        return failure(errorAt(
            {path},
            phrase("The project is over the size limit of %1 MiB, and could not be opened again.",
                   largestFileMib),
            phrase("Remove some runs or traces.")));
    }
    return writeFileAtomically(path, text);
}

} // namespace loadline
