#pragma once

#include "engine/core/text.h"

#include <tl/expected.hpp>

namespace loadline::campaign {

/// For each job, the jobs that it follows.
using Dependencies = std::vector<std::vector<int>>;

/// Returns the jobs, each after all that it follows. If there is a cycle, the error lists its jobs,
/// each of which follows the next.
tl::expected<std::vector<int>, std::vector<int>> inOrder(const Dependencies& after);

/// Names a cycle job by job.
Text cycleText(const std::vector<int>& cycle, const std::vector<std::string>& names);

} // namespace loadline::campaign
