#pragma once

#include "engine/study/plan.h"

namespace loadline::study {

inline constexpr std::string_view scriptName = "study.sbatch";
inline constexpr std::string_view matrixName = "runs.csv";

/// The study's own command, or the usual one for its kind of job.
std::string commandOf(const Plan& plan);

/// Words in braces in the command that stand for nothing, and so stay as they are.
std::vector<std::string> unknownPlaceholders(const Plan& plan);

/// A row for each run, in launch order.
std::string matrixCsv(const Plan& plan);

/// The job array. Users' text reaches it only as quoted words.
std::string scriptOf(const Plan& plan);

/// The command that writes the study's accounting to `sacct.txt`.
std::string sacctCommand(const Plan& plan);

/// Fails with each obstacle and what to trim.
Result<void> checkExportable(const Plan& plan);

/// Writes the script, the run matrix and the record of the freeze into a folder, which is made if
/// need be. A ledger that is there stays as it is.
Result<void> exportSlurm(const Plan& plan, const std::string& folder);

} // namespace loadline::study
