#pragma once

#include "engine/core/schema.h"
#include "engine/pilot/dtype.h"

namespace loadline::pilot {

/// One mixture-of-experts layer, as Tutel's own test trains it. The defaults are its float64 run.
struct Settings {
    Dtype dtype = Dtype::Float64;
    int top = 2;
    int experts = 2;
    /// The baseline has 1 in float64, and 16 otherwise.
    std::optional<int> sequences;
    int steps = 10;
    int tokens = 1024;
    int width = 2048;

    int sequenceCount() const { return sequences.value_or(dtype == Dtype::Float64 ? 1 : 16); }
    int expertsPerToken() const { return std::min(top, experts); }
    /// Counts the FLOPs of a step's five large matrix products.
    double flops() const {
        return 10.0 * sequenceCount() * tokens * width * width * expertsPerToken();
    }

    bool operator==(const Settings&) const = default;
};

/// A pilot as far as it has run.
struct Outcome {
    Settings settings;
    /// Each loss is from before its step's update. The list ends early if the loss stops being a
    /// number.
    std::vector<double> losses;
    /// The mean of the last ten steps, without the first if there are others.
    double stepSeconds = 0;
    std::string device;
    std::string machine;

    bool operator==(const Outcome&) const = default;
};

enum class Where { Auto, Cpu, Cuda };

std::string keyOf(Dtype dtype);

const Schema<Settings>& settingsSchema();
const Schema<Outcome>& outcomeSchema();

} // namespace loadline::pilot

namespace loadline {

struct Pilot {
    std::string name;
    pilot::Settings settings;
    pilot::Where where = pilot::Where::Auto;
    /// The outcome of the last run, which may have had other settings.
    std::optional<pilot::Outcome> outcome;

    bool operator==(const Pilot&) const = default;
};

const Schema<Pilot>& pilotSchema();

template <>
const Kind* kindOf<Pilot>();

} // namespace loadline
