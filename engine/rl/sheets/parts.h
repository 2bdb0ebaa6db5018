#pragma once

#include "engine/rl/sheets/sheets.h"

namespace loadline::rl {

Text inGib(double mib);
Cell gibCell(const std::optional<double>& mib);
/// Shows a dash if there is no guess.
Cell labelCell(const std::optional<Guess>& guess);

/// Shows a bar for each phase, divided into its parts.
Section memorySection(const Plan& plan);
/// Maps the verdict over vLLM's fraction and the micro batch, on the plan's GPUs and on twice as
/// many.
Section mapSection(const Plan& plan, const Predictors& predictors);

/// Starts a table of scores, whose first column names the method.
Table scoreTable(const Text& title);
Row scoreRow(const Text& name, const Score& score);

/// Shows scores and confusion tables from leaving each family out, after the guesses for any
/// `plan`.
Section predictorSection(const Predictors& predictors, const Plan* plan);

Text evidenceCredit();

} // namespace loadline::rl
