#include "engine/io/json_schema.h"

namespace loadline {
namespace {

Json fieldSchema(const FieldSpec& spec) {
    const bool isWhole = spec.type == FieldType::Integer || spec.type == FieldType::IntegerList;
    Json json = typeSchema(isWhole ? "integer" : "number")
                    .add("minimum", spec.minimum)
                    .add("maximum", spec.maximum);
    if (spec.type == FieldType::IntegerList || spec.type == FieldType::RealList) {
        json = listSchema(json);
    } else if (spec.type == FieldType::Choice) {
        Json keys = Json::array();
        for (const Choice& choice : spec.choices) {
            keys.push(choice.key);
        }
        json = Json::object().add("enum", keys);
    } else if (spec.type == FieldType::Flag || spec.type == FieldType::String) {
        json = typeSchema(spec.type == FieldType::Flag ? "boolean" : "string");
    }
    return (spec.label.empty() ? json : json.add("title", spec.label.render())).onOneLine();
}

} // namespace

Json typeSchema(const char* type) {
    return Json::object().add("type", type);
}

Json listSchema(const Json& entry) {
    return typeSchema("array").add("items", entry);
}

Json countSchema() {
    return typeSchema("integer").add("minimum", 0).onOneLine();
}

Json textsSchema() {
    return listSchema(typeSchema("string")).onOneLine();
}

Json objectSchema(const std::vector<FieldSpec>& specs, const SchemaMembers& more) {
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
    return typeSchema("object")
        .add("additionalProperties", true)
        .add("required", required.onOneLine())
        .add("properties", properties);
}

} // namespace loadline
