#pragma once

#include "engine/project/importer.h"

namespace loadline::decision {

/// If a training job or its decision is in view, makes the log that was just `merged` a measured
/// run of that job too. A log that cannot be one stays a loss curve, with a warning.
void addPilotRun(Changed& merged, const Project& incoming, const MergeContext& context);

} // namespace loadline::decision
