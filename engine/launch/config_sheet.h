#pragma once

#include "engine/launch/launch.h"
#include "engine/project/project.h"
#include "engine/sheet/sheet.h"

namespace loadline::launch {

/// The page of a launch config: its job, or what that still needs, and the lines that were read.
Sheet configSheet(const Project& project, int index);

/// Shows a request in the terminal.
Sheet requestSheet(const Request& request);

/// Shows in the terminal which files were saved, and how to start them.
Sheet savedSheet(const Launch& launch, const std::vector<std::string>& paths);

/// Says which of a job's fields its config left open, as long as they keep their assumed values.
std::vector<Finding> assumptionFindings(const Project& project, const ItemId& job);

/// Offers a model to each config that waits for one.
std::vector<Finding> waitingFindings(const Project& project, const std::string& model);

} // namespace loadline::launch
