#include "engine/workbench/project_file.h"

#include "engine/catalog/model_catalog.h"
#include "engine/core/names.h"
#include "engine/io/file_output.h"
#include "engine/io/json_fields.h"
#include "engine/project/foreign_keys.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/workbench/project_paths.h"

#include <filesystem>
#include <fstream>
#include <set>

namespace loadline {
namespace {

constexpr const char* blocksKey = "blocks";
constexpr const char* whatIfsKey = "what_ifs";

/// Reads the list that holds `first` from `holder`, with the parts of each item.
void readList(const JsonView& holder, const ItemId& first, Project& project, BlockReader& blocks,
              Problems& problems) {
    const std::vector<JsonView> entries = objectsIn(holder[first.kind->key], problems);
    for (const JsonView& entry : entries) {
        storeOf(first.kind).read(project, first, entry, blocks, problems);
    }
    for (int index = 0; index < countOf(entries); ++index) {
        for (const KindGetter part : first.kind->parts) {
            readList(entries[index], {part(), index}, project, blocks, problems);
        }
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

/// Adds the list that holds `first` to `holder`, with the parts of each item.
void addList(Json& holder, const Project& project, const ItemId& first,
             std::vector<std::string>& blocks) {
    const std::vector<ItemId> items = siblingsOf(project, first);
    Json list = Json::array();
    for (const ItemId& item : items) {
        Json json = storeOf(item.kind).write(project, item, blocks);
        for (const KindGetter part : item.kind->parts) {
            addList(json, project, {part(), item.index}, blocks);
        }
        if (!project.foreignKeys.empty()) {
            addForeignKeys(json, project, pathOf(project, item));
        }
        list.push(std::move(json));
    }
    if (!items.empty()) {
        holder.add(first.kind->key, std::move(list));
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

Result<Project> readProject(const std::vector<const Kind*>& kinds, const JsonView& json,
                            Problems& warnings) {
    if (const Result<void> version = checkVersion(json); !version) {
        return failure(version.error());
    }
    Project project;
    Problems problems;
    std::vector<std::string> known{"format", "version", blocksKey, whatIfsKey};
    BlockReader blocks(json[blocksKey]);
    for (const Kind* kind : kinds) {
        known.emplace_back(kind->key);
        readList(json, {kind}, project, blocks, problems);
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
    for (const Kind* kind : kindsIn(project)) {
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
