#pragma once

#include "engine/project/project.h"
#include "engine/sheet/sheet.h"

namespace loadline {

/// What one training or RL job takes of its allocation.
struct Booking {
    ItemId job;
    /// The job's field for `gpus`.
    std::string gpusKey;
    std::string allocation;
    std::string caps;
    int gpus = 1;
    double seconds = 0;
};

/// Where it exceeds its allocation or its caps.
std::vector<Finding> bookingFindings(const Project& project, const Booking& booking);

} // namespace loadline
