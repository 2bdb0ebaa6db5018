#pragma once

#include "engine/rl/items.h"
#include "engine/serving/replica.h"

namespace loadline::rl {

/// The share of each GPU that stays free, unless caps say otherwise.
inline constexpr double usualMargin = 0.05;

/// A configuration with every name looked up. Its settings pass `checkSettings`.
struct Setup {
    Model model;
    Gpu gpu;
    Fabric fabric;
    Settings settings;
    Tags tags;
    /// The total memory that nvidia-smi shows, and the most of it that a peak may reach.
    double capacityMib = 0;
    double limitMib = 0;

    /// Returns the total memory that CUDA reports, of which vLLM takes its fraction.
    double cudaMib() const;
    Label labelOf(double peakMib) const;

    bool operator==(const Setup&) const = default;
};

Setup setupOf(const Model& model, const Gpu& gpu, const Settings& settings,
              double margin = usualMargin);

/// Counts of a checkpoint's elements.
struct Sizes {
    double parameters = 0;
    /// The parameters of LoRA adapters on every matrix in the decoder layers.
    double adapters = 0;
    double largestLayer = 0;
    double outsideLayers = 0;
    double largestTensor = 0;
};

Sizes sizesOf(const Model& model, int loraRank);

/// A configuration and what became of it.
struct Observation {
    std::string id;
    Setup setup;
    Label label = Label::WithinMargin;
    /// A run that hit OOM has no peak.
    std::optional<double> peakMib;
    std::optional<double> stepSeconds;
    bool isOwn = false;

    bool operator==(const Observation&) const = default;
};

using Observations = std::vector<Observation>;

struct Guess {
    Label label = Label::WithinMargin;
    std::optional<double> peakMib;
};

} // namespace loadline::rl
