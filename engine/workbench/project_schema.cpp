#include "engine/workbench/project_schema.h"

#include "engine/io/json_schema.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/workbench/project_file.h"

namespace loadline {
namespace {

std::pair<std::string, Json> listFor(const Kind* kind) {
    SchemaMembers more = storeOf(kind).attachedMembers();
    for (const KindGetter part : kind->parts) {
        more.push_back(listFor(part()));
    }
    return {std::string(kind->key), listSchema(objectSchema(specsOf(kind), more))};
}

} // namespace

std::string projectSchemaText(const Registry& registry) {
    SchemaMembers lists;
    std::ranges::transform(registry.kinds(), std::back_inserter(lists), listFor);
    lists.emplace_back("what_ifs", listSchema(objectSchema(whatIfSchema().specs())));
    lists.emplace_back(
        "blocks", listSchema(typeSchema("string").add("contentEncoding", "base64")).onOneLine());
    return objectSchema({{.key = "format",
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
