#pragma once

#include "engine/rl/sheets/sheets.h"

namespace loadline::rl {

Text inGib(double mib);
Cell gibCell(const std::optional<double>& mib);
/// A dash for no guess.
Cell labelCell(const std::optional<Guess>& guess);

/// A bar for each phase, and its parts.
Section memorySection(const Plan& plan);
/// The verdict over vLLM's fraction and the micro batch, on its GPUs and on twice as many.
Section mapSection(const Plan& plan, const Predictors& predictors);

/// With a first column that says which method it is.
Table scoreTable(const Text& title);
Row scoreRow(const Text& name, const Score& score);

/// Scores and confusion tables from leaving each family out, after the guesses for any `plan`.
Section predictorSection(const Predictors& predictors, const Plan* plan);

Text evidenceCredit();

} // namespace loadline::rl
