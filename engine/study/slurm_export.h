#pragma once

#include "engine/io/exports.h"
#include "engine/study/export_folder.h"

namespace loadline::study {

inline constexpr std::string_view scriptName = "study.sbatch";
inline constexpr std::string_view matrixName = "runs.csv";
/// Every exported script holds these words.
inline constexpr std::string_view scriptMark = "A study planned with Loadline";

/// Returns CSV with a row for each run, in launch order.
std::string matrixCsv(const Plan& plan);
/// A study's factors come and go with its plan.
inline constexpr ExportRule matrixCsvRule{.passingColumns = "factor:"};

/// Returns the script of the Slurm job array. Users' text reaches it only as quoted words.
std::string scriptOf(const Plan& plan);

/// Returns the command that submits the script, with a place for each of the user's paths.
std::string submitCommand(const Plan& plan);

/// Returns the command that writes the study's accounting to `sacct.txt`.
std::string sacctCommand(const Plan& plan);

/// Fails with each obstacle and what to trim. The run matrix needs no more than this.
Result<void> checkPlan(const Plan& plan);

/// Works like `checkPlan`, and also fails without a command that starts the runs.
Result<void> checkExportable(const Plan& plan);

} // namespace loadline::study
