#pragma once

#include "engine/project/project.h"

namespace loadline::study {

/// What a trial run that the user has imported says about the runs to come.
struct PilotTimes {
    /// With its start-up, if the scheduler's record is there.
    double seconds = 0;
    /// A log need not say.
    std::optional<int> gpus;
    /// The time that the log covers, if the scheduler's record is there too.
    std::optional<double> loggedSeconds;
};

/// The longest completed job of a study that has no job of its own or, failing that, the longest
/// log with a clock.
std::optional<PilotTimes> pilotTimesOf(const Project& project);

/// "Your pilot took …".
Text describe(const PilotTimes& times);

} // namespace loadline::study
