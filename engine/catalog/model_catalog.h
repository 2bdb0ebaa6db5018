#pragma once

#include "engine/catalog/model.h"

namespace loadline {

/// Version 1 of the project format held nothing of a model's rotary base, vision tower, remote
/// code or type of state. If the catalogue has this very model, takes those from there.
void completeFromCatalogue(Model& model);

} // namespace loadline
