#include "engine/formats/project_file.h"

#include "engine/formats/json_fields.h"
#include "engine/formats/measurements_json.h"
#include "engine/project/item_lists.h"
#include "engine/project/items.h"

namespace loadline {
namespace {

constexpr std::string_view formatName = "loadline-project";

template <class Item>
Item readItem(const JsonView& json, const Schema<Item>& schema, Problems& problems) {
    return readRecord(json, schema, problems);
}

Measurements readItem(const JsonView& json, const Schema<Measurements>& /*schema*/,
                      Problems& problems) {
    return readMeasurements(json, problems);
}

Fleet readItem(const JsonView& json, const Schema<Fleet>& schema, Problems& problems) {
    const std::string key(infoOf(ItemKind::Deployment).key);
    Fleet fleet = readRecord(json, schema, problems, {key});
    for (const JsonView& entry : objectsIn(json[key], problems)) {
        fleet.deployments.push_back(readRecord(entry, deploymentSchema(), problems));
    }
    return fleet;
}

template <class Item>
Json itemJson(const Item& item, const Schema<Item>& schema) {
    return recordJson(schema, item);
}

Json itemJson(const Measurements& measurements, const Schema<Measurements>& /*schema*/) {
    return measurementsJson(measurements);
}

Json itemJson(const Fleet& fleet, const Schema<Fleet>& schema) {
    Json deployments = Json::array();
    for (const Deployment& deployment : fleet.deployments) {
        deployments.push(recordJson(deploymentSchema(), deployment));
    }
    return recordJson(schema, fleet).add(infoOf(ItemKind::Deployment).key, deployments);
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
    return json["format"].text() == formatName;
}

Result<Project> readProject(const JsonView& json, Problems& warnings) {
    if (const Result<void> version = checkVersion(json); !version) {
        return failure(version.error());
    }
    Project project;
    Problems problems;
    std::vector<std::string> known{"format", "version"};
    for (const ItemKind kind : topLevelKinds) {
        const std::string_view key = known.emplace_back(infoOf(kind).key);
        visitList(project, {kind}, [&](auto& list, const auto& schema) {
            for (const JsonView& entry : objectsIn(json[key], problems)) {
                list.push_back(readItem(entry, schema, problems));
            }
        });
    }
    warnOfUnknownKeys(json, known, problems);
    if (!hasErrors(problems)) {
        append(problems, within(json.place(), checkProject(project)));
    }
    if (hasErrors(problems)) {
        return failure(problems);
    }
    append(warnings, problems);
    return project;
}

std::string projectText(const Project& project) {
    Json json = Json::object().add("format", formatName).add("version", projectFormatVersion);
    for (const ItemKind kind : topLevelKinds) {
        Json items = Json::array();
        visitList(project, {kind}, [&](const auto& list, const auto& schema) {
            for (const auto& item : list) {
                items.push(itemJson(item, schema));
            }
        });
        json.add(infoOf(kind).key, items);
    }
    return json.dump();
}

Result<void> saveProject(const std::string& path, const Project& project) {
    // A newer Loadline may have saved there since this one opened the file.
    if (const Result<JsonView> earlier = readJsonFile(path);
        earlier && isProjectFile(*earlier) &&
        (*earlier)["version"].number() > projectFormatVersion) {
        return failure(errorAt(
            {path}, phrase("The file holds a project of a newer Loadline, and was not changed."),
            phrase("Save under another name.")));
    }
    return writeFileAtomically(path, projectText(project));
}

} // namespace loadline
