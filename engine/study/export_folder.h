#pragma once

#include "engine/study/plan.h"

/// The folder that a study is exported into, and in which its ledger then grows.
namespace loadline::study {

/// Returns whether runs have begun there.
bool hasLedger(const std::string& folder);

/// Fails if the export would replace a file that no export wrote, or if the folder has the ledger
/// of another script, whose runs would pass for this plan's.
Result<void> checkFolder(const Plan& plan, const std::string& folder);

/// Writes the script, the run matrix, the freeze and its amendments into a folder, which is made if
/// need be. A ledger that is there stays as it is, and so does the freeze that came before it.
Result<void> exportSlurm(const Plan& plan, const std::string& folder);

} // namespace loadline::study
