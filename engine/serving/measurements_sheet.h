#pragma once

#include "engine/io/json_output.h"
#include "engine/project/project.h"
#include "engine/serving/measurements.h"
#include "engine/sheet/sheet.h"

namespace loadline {

/// Returns what these measurements still lack, if anything.
std::optional<Finding> measurementsProblem(const Project& project, int index);

/// Shows the measurements beside what the model predicts without them.
Sheet measurementsSheet(const Project& project, int index);
Json measurementsAnswerJson(const Project& project, int index);

} // namespace loadline
