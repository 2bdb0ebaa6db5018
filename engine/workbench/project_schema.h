#pragma once

#include <string>

namespace loadline {

/// The JSON Schema of a project file as this version writes it, made from the fields' own specs.
std::string projectSchemaText();

} // namespace loadline
