#pragma once

#include "engine/io/json_output.h"
#include "engine/project/commitment.h"
#include "engine/rl/plan.h"
#include "engine/rl/scores.h"
#include "engine/sheet/tabs.h"

namespace loadline::rl {

/// Shows one configuration. Its fixes are edits of `job`, if that is given.
Sheet setupSheet(const Plan& plan, const Predictors& predictors, const std::optional<ItemId>& job,
                 const View& view = {});

Sheet jobSheet(const Project& project, int index, const Predictors& predictors,
               const View& view = {});
Commitment commitmentOf(const Project& project, int index, const Predictors& predictors);
std::vector<Finding> jobProblems(const Project& project, int index, const Predictors& predictors);

/// `chosen` is the run in view, or -1.
Sheet runSetSheet(const Project& project, int index, int chosen, const Predictors& predictors,
                  const View& view = {});
std::vector<Finding> runSetProblems(const Project& project, int index);

Json guessesJson(const Guesses& guesses);
Json scoresJson(const Scores& scores);
Json planJson(const Plan& plan);
Json jobJson(const Project& project, int index, const Predictors& predictors);
/// Returns the fitted numbers, and the scores of leaving each family out.
Json fitJson(const Predictors& predictors);

} // namespace loadline::rl
