#pragma once

#include "engine/io/json_output.h"
#include "engine/project/commitment.h"

namespace loadline {

/// One limit, against all that the project plans under it.
struct SharedLimit {
    /// The use with everything running at once.
    CapUse together;
    /// The use with every fleet running, and the jobs and studies taking turns.
    CapUse inTurn;
    /// The amount that each commitment takes, by its index in the overview.
    std::map<int, double> shares;
};

/// Everything that a project plans, against its allocations and caps.
struct Overview {
    std::vector<Commitment> commitments;
    std::vector<SharedLimit> limits;
};

/// Leaves out what-ifs, and what runs only as part of a study or a campaign.
Overview overviewOf(const Project& project, std::vector<Commitment> all);

/// Returns how much of a limit is left, or by how much it is exceeded.
Cell statusOf(const SharedLimit& limit);
/// Says what is over a broken limit, and by how much.
Finding excessFinding(const SharedLimit& limit);

/// Returns the total GPU-hours, cost, GPUs and power.
std::vector<Figure> totalFigures(const Overview& overview);

/// `problems` are the whole project's, and give each job its status.
Sheet overviewSheet(const Project& project, const Overview& overview,
                    const std::vector<Finding>& problems, const std::vector<Fix>& waysToBegin);

Json overviewJson(const Project& project, const Overview& overview);

} // namespace loadline
