#pragma once

#include "engine/study/plan.h"

namespace loadline::study {

inline constexpr std::string_view scriptName = "study.sbatch";
inline constexpr std::string_view matrixName = "runs.csv";

/// A row for each run, in launch order.
std::string matrixCsv(const Plan& plan);

/// The job array. Users' text reaches it only as quoted words.
std::string scriptOf(const Plan& plan);

/// The command that writes the study's accounting to `sacct.txt`.
std::string sacctCommand(const Plan& plan);

/// Fails with each obstacle and what to trim. The run matrix needs no more than this.
Result<void> checkPlan(const Plan& plan);

/// The same, and fails without a command that starts the runs.
Result<void> checkExportable(const Plan& plan);

/// Whether runs have begun there.
bool hasLedger(const std::string& folder);

/// Fails if the folder has the ledger of another script, whose runs would pass for this plan's.
Result<void> checkFolder(const Plan& plan, const std::string& folder);

/// Writes the script, the run matrix, the freeze and its amendments into a folder, which is made if
/// need be. A ledger that is there stays as it is, and so does the freeze that came before it.
Result<void> exportSlurm(const Plan& plan, const std::string& folder);

} // namespace loadline::study
