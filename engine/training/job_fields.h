#pragma once

#include "engine/project/kind_rules.h"

namespace loadline::training {

// These mark the fields that mean nothing under an item's other settings.
void refineJobFields(const Project& project, const ItemId& item, std::vector<FieldState>& fields);
void refineRunSetFields(const Project& project, const ItemId& item,
                        std::vector<FieldState>& fields);

} // namespace loadline::training
