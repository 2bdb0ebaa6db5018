#pragma once

#include "engine/io/json_output.h"
#include "engine/project/project.h"
#include "engine/training/own_runs.h"
#include "engine/training/plan.h"

namespace loadline::training {

/// What the time and the cost of a whole job follow from.
struct Billing {
    double tokens = 0;
    /// The price of one GPU.
    std::optional<double> pricePerHour;
};

/// Returns a layout's settings and figures, and with `billing` those of the whole job.
Json predictionJson(const Setup& setup, const Prediction& prediction,
                    const std::optional<Billing>& billing = {});

/// Returns `predictionJson` with itemised memory and time, the headroom, any fixes, and Megatron's
/// command. Finding the fixes takes a search, and so far longer than the rest.
Json trainJson(const Setup& setup, const Layout& layout, const Billing& billing, const Tuner& tuner,
               bool findsFixes = true);

Json searchJson(const Setup& setup, const Search& found, const Billing& billing);
Json jobJson(const Project& project, const Plan& plan, const Tuner& tuner);
Json runSetJson(const Project& project, const RunSet& set, const Tuner& tuner);
Json recipesJson(const Tuner& tuner);

} // namespace loadline::training
