#pragma once

#include "engine/study/amendments.h"

namespace loadline::study {

/// Now, as a freeze records it.
std::string utcNow();

/// The record of a plan that has pairs, at this time. `runs` are those that its predictors rest on.
Freeze freezeOf(const Plan& plan, const rl::Observations& runs, const std::string& time);

/// The study, frozen and with its ids pinned. Refuses a plan that cannot be exported, and one whose
/// runs have begun.
Result<Study> frozenNow(const Plan& plan, const rl::Observations& runs);

/// The study as it must be to go into `folder`: with its ids pinned, and frozen unless it already
/// is or its runs have begun.
Result<Study> readyForExport(const Plan& plan, const rl::Observations& runs,
                             const std::string& folder);

/// Whether an export would give the very script that was frozen. A refit or another release can
/// change it with no setting changed. Nothing if no script was frozen.
std::optional<bool> hasFrozenScript(const Plan& plan);

} // namespace loadline::study
