#pragma once

#include "engine/study/accounts.h"
#include "engine/study/area.h"
#include "engine/study/sheets/sheets.h"

namespace loadline::study {

Fix actionButton(const Text& label, std::string_view action);

/// "gsm8k-c2-s151" for a pair or run of this study; any other id as it is.
std::string shortId(const Plan& plan, const std::string& id);

/// Over a column of configurations: the factors, in the order of their levels there.
Text configurationHeading(const Plan& plan);

/// "18 allocations of 4 × A100 40GB, 3 at once".
Text shapeOf(const Plan& plan);
/// Empty without a price.
Text costOf(const Plan& plan, double gpuHours);

std::vector<Figure> planFigures(const Plan& plan);

Chart timelineOf(const Plan& plan);
Section scheduleSection(const Plan& plan);
Section predictionSection(const Plan& plan);
Section launchSection(const Plan& plan);
/// Why an export is not the frozen script, where no amendment explains it; otherwise empty.
Text scriptDrift(const Plan& plan);
Section freezeSection(const Plan& plan);

/// The paired difference in a sentence, or that no pair completed. Empty if nothing is paired.
Text differenceText(const Accounts& accounts);
Section costSection(const Plan& plan, const Accounts& accounts);
Section outcomeSection(const Plan& plan, const Accounts& accounts);

} // namespace loadline::study
