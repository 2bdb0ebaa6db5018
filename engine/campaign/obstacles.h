#pragma once

#include "engine/campaign/work.h"

namespace loadline::campaign {

/// Drops the options that break a limit, overflow the GPUs or would never end. If none is left, the
/// job's obstacle says why.
void dropUnusableOptions(const Work& work, Job& job);

} // namespace loadline::campaign
