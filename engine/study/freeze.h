#pragma once

#include "engine/study/amendments.h"

namespace loadline::study {

/// Returns the current time as a freeze records it.
std::string utcNow();

/// Records a plan that has pairs, as of `time`. `runs` are those that its predictors rest on.
Freeze freezeOf(const Plan& plan, const rl::Observations& runs, const std::string& time);

/// Returns the study, frozen and with its ids pinned. Refuses a plan that cannot be exported, and
/// one whose runs have begun.
Result<Study> frozenNow(const Plan& plan, const rl::Observations& runs);

/// Returns the study as it must be to go into `folder`: with its ids pinned, and frozen unless it
/// already is or its runs have begun.
Result<Study> readyForExport(const Plan& plan, const rl::Observations& runs,
                             const std::string& folder);

/// Returns whether an export would give exactly the script that was frozen, or nothing if none was.
/// A refit or another release can change the script with no setting changed.
std::optional<bool> hasFrozenScript(const Plan& plan);

} // namespace loadline::study
