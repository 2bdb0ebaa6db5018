#pragma once

#include "engine/io/json_output.h"
#include "engine/project/project.h"
#include "engine/training/own_runs.h"
#include "engine/training/plan.h"

namespace loadline::training {

/// Returns a layout's settings and figures.
Json predictionJson(const Setup& setup, const Prediction& prediction);

/// Returns `predictionJson` with itemised memory and time, the headroom, any fixes, and Megatron's
/// command for a run over `tokens`.
Json trainJson(const Setup& setup, const Layout& layout, double tokens, const Tuner& tuner);

Json searchJson(const Setup& setup, const Search& found, double tokens);
Json jobJson(const Project& project, const Plan& plan, const Tuner& tuner);
Json runSetJson(const Project& project, const RunSet& set, const Tuner& tuner);
Json recipesJson(const Tuner& tuner);

} // namespace loadline::training
