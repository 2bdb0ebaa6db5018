#pragma once

#include "engine/site/simulate.h"
#include "tests/support/support.h"

namespace loadline::test {

using ensemble::firstTrials;

/// Throws if the script is refused.
Feeder feederFrom(const std::string& script);
std::string builtInScript();

/// The reference hour cut to this length, with no training, ramp or neighbour and nothing random.
Project quietSite(int seconds);

/// The reference hour squeezed into this length, with everything varied, a cap and a trace.
Project variedSite(int seconds);

/// On the CPU, in order of trial.
std::vector<TrialResult> trialsOf(const ResolvedSite& scenario, const TrialRequest& request);
SiteAnswer studyOf(const Project& project);

/// One trial of the first site, with its record.
TrialResult trialOf(const Project& project, Controller controller = Controller::None,
                    int trial = 0);

} // namespace loadline::test
