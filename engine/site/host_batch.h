#pragma once

#include "engine/site/device.h"

#include <span>

namespace loadline {

/// The draws that set some trials apart, and room for their results.
struct HostBatch {
    std::vector<int> trials;
    std::vector<kernel::Variation> variations;
    std::vector<float> training;
    std::vector<float> metrics;
    std::vector<float> details;

    kernel::Batch view();
    std::vector<TrialResult> results(const kernel::Program& program) const;
};

/// Generates training traces on this many threads, and leaves them unfinished if it is stopped.
HostBatch drawBatch(const Scenario& scenario, const kernel::Program& program, int recorded,
                    std::span<const int> trials, int threads, const std::stop_token& stop);

/// The floats that one more trial adds to a batch, besides its record.
std::size_t floatsPerTrial(const Scenario& scenario, const kernel::Program& program);

} // namespace loadline
