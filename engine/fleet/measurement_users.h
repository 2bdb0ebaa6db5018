#pragma once

#include "engine/project/project.h"
#include "engine/sheet/sheet.h"

namespace loadline {

/// Says which served models the project's measurements at `index` apply to, if they are usable.
std::optional<Finding> measurementUsers(const Project& project, int index);

} // namespace loadline
