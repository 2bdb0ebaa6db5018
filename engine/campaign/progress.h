#pragma once

#include "engine/campaign/work.h"

namespace loadline::campaign {

/// Adds what is new. Of two records of one job, the one that ran longer or has ended stays.
void merge(std::vector<Record>& records, const std::vector<Record>& more);

/// Marks what is done or begun, charges what was spent, and corrects the estimates of the rest by
/// the times of the jobs that are done. Work without a start gets that of its first record.
void applyAccounting(Work& work, const std::vector<Record>& records);

} // namespace loadline::campaign
