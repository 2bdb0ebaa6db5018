#pragma once

#include "engine/io/attachment.h"
#include "engine/loss/items.h"

namespace loadline {

/// Saves a run's series as compressed blocks. Series with the same steps share that block.
Attachment<LossRun> attachSeries();

} // namespace loadline
