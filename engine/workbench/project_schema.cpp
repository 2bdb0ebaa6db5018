#include "engine/workbench/project_schema.h"

#include "engine/io/json_output.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/workbench/project_file.h"

namespace loadline {
namespace {

using Members = std::vector<std::pair<std::string, Json>>;

Json typed(const char* type) {
    return Json::object().add("type", type);
}

Json listOf(const Json& entry) {
    return typed("array").add("items", entry);
}

Json fieldSchema(const FieldSpec& spec) {
    const bool isWhole = spec.type == FieldType::Integer || spec.type == FieldType::IntegerList;
    Json json = typed(isWhole ? "integer" : "number")
                    .add("minimum", spec.minimum)
                    .add("maximum", spec.maximum);
    if (spec.type == FieldType::IntegerList || spec.type == FieldType::RealList) {
        json = listOf(json);
    } else if (spec.type == FieldType::Choice) {
        Json keys = Json::array();
        for (const Choice& choice : spec.choices) {
            keys.push(choice.key);
        }
        json = Json::object().add("enum", keys);
    } else if (spec.type == FieldType::Flag || spec.type == FieldType::String) {
        json = typed(spec.type == FieldType::Flag ? "boolean" : "string");
    }
    return (spec.label.empty() ? json : json.add("title", spec.label.render())).onOneLine();
}

Json objectOf(const std::vector<FieldSpec>& specs, const Members& more = {}) {
    Json properties = Json::object();
    Json required = Json::array();
    for (const FieldSpec& spec : specs) {
        properties.add(spec.key, fieldSchema(spec));
        if (spec.required) {
            required.push(spec.key);
        }
    }
    for (const auto& [key, schema] : more) {
        properties.add(key, schema);
    }
    return typed("object")
        .add("additionalProperties", true)
        .add("required", required.onOneLine())
        .add("properties", properties);
}

template <class Record>
Json rowsOf(const Schema<Record>& schema, const Members& more = {}) {
    return listOf(objectOf(schema.specs(), more));
}

/// What an item has besides its fields and its parts.
Members bulkOf(ItemKind kind) {
    const Json count = typed("integer").add("minimum", 0).onOneLine();
    const Json texts = listOf(typed("string")).onOneLine();
    switch (kind) {
    case ItemKind::Measurements:
        return {{"points", rowsOf(measuredPointSchema())}};
    case ItemKind::Feeder:
        return {{"script", texts}};
    case ItemKind::RecipeList:
        return {{"recipes", texts}};
    case ItemKind::Trace:
        return {{"samples", count}, {"block", count}};
    case ItemKind::ProfileIndex:
        return {{"folders", rowsOf(profileFolderSchema())}};
    case ItemKind::Study:
        return {{"freeze", objectOf(study::freezeSchema().specs(),
                                    {{"sha256", rowsOf(study::entrySchema())},
                                     {"settings", rowsOf(study::entrySchema())},
                                     {"predictions", rowsOf(study::frozenGuessSchema())}})},
                {"run_records", rowsOf(study::runRecordSchema())},
                {"allocation_records", rowsOf(study::allocationRecordSchema())}};
    case ItemKind::LossRun:
        return {{"series", rowsOf(loss::loggedSeriesSchema(),
                                  {{"samples", count}, {"steps_block", count}, {"block", count}})},
                {"gpu_times", rowsOf(loss::gpuTimeSchema())}};
    case ItemKind::ScalingLaw:
        return {{"points", rowsOf(loss::scalingPointSchema())}};
    case ItemKind::Pilot:
        return {{"outcome", objectOf(pilot::outcomeSchema().specs())}};
    default:
        return {};
    }
}

std::pair<std::string, Json> listFor(ItemKind kind) {
    Members more = bulkOf(kind);
    for (const ItemKind child : childKinds) {
        if (parentOf(child) == kind) {
            more.push_back(listFor(child));
        }
    }
    return {std::string(infoOf(kind).key), listOf(objectOf(specsOf(kind), more))};
}

} // namespace

std::string projectSchemaText() {
    Members lists;
    std::ranges::transform(topLevelKinds, std::back_inserter(lists), listFor);
    lists.emplace_back("what_ifs", rowsOf(whatIfSchema()));
    lists.emplace_back("blocks",
                       listOf(typed("string").add("contentEncoding", "base64")).onOneLine());
    return objectOf({{.key = "format",
                      .type = FieldType::Choice,
                      .required = true,
                      .choices = {{std::string(projectFormatName)}}},
                     {.key = "version",
                      .type = FieldType::Integer,
                      .required = true,
                      .minimum = 1,
                      .maximum = projectFormatVersion}},
                    lists)
        .add("$schema", "http://json-schema.org/draft-07/schema#")
        .add("title", "Loadline project")
        .dump();
}

} // namespace loadline
