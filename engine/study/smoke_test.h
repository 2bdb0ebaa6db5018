#pragma once

#include "engine/project/project.h"

namespace loadline::study {

/// The timing of a trial run that the user has imported, as a guide to the runs to come.
struct SmokeTest {
    /// The time includes the start-up, if the scheduler's record is there.
    double seconds = 0;
    /// A log need not give the GPU count.
    std::optional<int> gpus;
    /// The time that the log covers, if the scheduler's record is there too.
    std::optional<double> loggedSeconds;
};

/// Returns the longest completed job of a study that has no job of its own or, failing that, the
/// longest log with a clock.
std::optional<SmokeTest> smokeTestOf(const Project& project);

/// Says how long the smoke test took. The manual calls it a pilot run.
Text describe(const SmokeTest& times);

} // namespace loadline::study
