#pragma once

#include "engine/study/accounts.h"
#include "engine/study/area.h"
#include "engine/study/sheets/sheets.h"

namespace loadline::study {

Fix actionButton(const Text& label, std::string_view action);

/// Shortens the id of a pair or run of this study, as to "gsm8k-c2-s151". Other ids are unchanged.
std::string shortId(const Plan& plan, const std::string& id);

/// Returns the heading for a column of configurations: the factors, in the order of their levels
/// there.
Text configurationHeading(const Plan& plan);

/// Returns text such as "18 allocations of 4 × A100 40GB, 3 at once".
Text shapeOf(const Plan& plan);
/// Returns empty text if there is no price.
Text costOf(const Plan& plan, double gpuHours);

std::vector<Figure> planFigures(const Plan& plan);

Chart timelineOf(const Plan& plan);
Section scheduleSection(const Plan& plan);
Section predictionSection(const Plan& plan);
Section launchSection(const Plan& plan);
/// Explains why an export differs from the frozen script, if no amendment does. Otherwise returns
/// empty text.
Text scriptDrift(const Plan& plan);
Section freezeSection(const Plan& plan);

/// States the paired difference in a sentence, or that no pair completed. Returns empty text if
/// nothing is paired.
Text differenceText(const Accounts& accounts);
Section costSection(const Plan& plan, const Accounts& accounts);
Section outcomeSection(const Plan& plan, const Accounts& accounts);

} // namespace loadline::study
