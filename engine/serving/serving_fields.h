#pragma once

#include "engine/catalog/model.h"
#include "engine/project/kind_rules.h"

namespace loadline {

/// Hides the serving settings that mean nothing for this model, unless they are set.
void hideIdleServingFields(const Model& model, std::vector<FieldState>& fields);

} // namespace loadline
