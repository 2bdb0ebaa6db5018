#pragma once

#include "engine/project/kind_rules.h"

/// What the forms of a site and its parts show.
namespace loadline {

/// A neighbour can hang on one phase, while all else needs three.
void offerBuses(const Project& project, const ItemId& item, std::vector<FieldState>& fields);
void refineSite(const Project& project, const ItemId& item, std::vector<FieldState>& fields);
void refineCentre(const Project& project, const ItemId& item, std::vector<FieldState>& fields);
void refineBattery(const Project& project, const ItemId& item, std::vector<FieldState>& fields);

} // namespace loadline
