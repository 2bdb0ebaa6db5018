#pragma once

#include "engine/serving/replica.h"

namespace loadline {

/// The memory that start-up takes on one GPU as it runs the vision tower on the largest input
/// allowed.
struct VisionProfile {
    /// Pixels and the tower's output, which stay through the decoder's own trial run.
    double heldBytes = 0;
    double peakBytes = 0;
};

VisionProfile visionProfileOf(const Replica& replica);

} // namespace loadline
