#pragma once

#include "engine/campaign/plan.h"

namespace loadline::campaign {

inline constexpr const char* submitName = "submit.sh";

/// The jobs in Slurm that one job of the plan becomes. Each goes on where the one before stopped.
struct Chain {
    int links = 1;
    int minutes = 1;
    /// It may need more links than are submitted at once.
    bool isShort = false;
};

Chain chainOf(const Plan& plan, const Booking& booking);

/// Only the user knows how the cluster tells allocations apart. If the plan uses several, this
/// names for each the variable from which `submit.sh` takes its options.
std::map<std::string, std::string> allocationVariablesOf(const Plan& plan);

/// Returns the command that writes the campaign's accounting to `sacct.txt`.
std::string sacctCommand(const Work& work);

/// Fails if a job cannot be planned, lacks a command, or has one that would not do what is planned.
Result<void> checkExportable(const Plan& plan);

/// Writes the scripts into a folder. It submits nothing, leaves the logs, checkpoints and marks of
/// earlier jobs alone, and replaces no script that the user has edited.
using Export = std::function<Result<void>(const std::string& folder)>;

/// Returns the export of all that is left to run. The context's project must outlive it.
Result<Export> slurmExportOf(const Plan& plan, Context& context);

} // namespace loadline::campaign
