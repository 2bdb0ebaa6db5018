#pragma once

#include "engine/io/json_output.h"
#include "engine/project/commitment.h"
#include "engine/sheet/tabs.h"
#include "engine/training/own_runs.h"
#include "engine/training/plan.h"

namespace loadline::training {

/// `onPartial` first gets the page without the parts that need further searches.
Sheet jobSheet(const Project& project, const Plan& plan, const Tuner& tuner, const View& view = {},
               const Monitor& monitor = {}, const std::function<void(Sheet)>& onPartial = {});

Commitment commitmentOf(const Project& project, const Plan& plan);

/// Returns a job's problems, each at its field.
std::vector<Finding> jobProblems(const Project& project, const Plan& plan);

/// Shows one layout, with no price, for `loadline-cli train`. `tokens` go into Megatron's command.
Sheet layoutSheet(const Setup& setup, const Layout& layout, double tokens, const Tuner& tuner);

/// Shows the result of `loadline-cli search`.
Sheet searchSheet(const Setup& setup, const Search& found, double tokens, const Tuned& tuned);

/// Includes the breakdown of run `focus`. For -1 it takes the fastest run, preferring those with a
/// trace.
Sheet runSetSheet(const Project& project, int index, int focus, const Tuner& tuner,
                  const View& view = {});
std::vector<Finding> runSetProblems(const Project& project, int index, const Tuner& tuner);

Sheet profileIndexSheet(const Project& project, int index);
Sheet recipeSheet(const RecipeList& list, const Tuner& tuner);

} // namespace loadline::training
