#pragma once

#include "engine/project/registry.h"

namespace loadline {

/// Returns the JSON Schema of a project file as this version writes it, made from the fields' own
/// specs.
std::string projectSchemaText(const Registry& registry);

} // namespace loadline
