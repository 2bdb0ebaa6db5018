#pragma once

#include "engine/io/json_output.h"

/// Builds JSON Schema from the descriptions of fields.
namespace loadline {

/// The keys of an object that are not its fields, each with its own JSON Schema.
using SchemaMembers = std::vector<std::pair<std::string, Json>>;

Json typeSchema(const char* type);
Json countSchema();
Json textsSchema();
Json listSchema(const Json& entry);
Json objectSchema(const std::vector<FieldSpec>& specs, const SchemaMembers& more = {});

} // namespace loadline
