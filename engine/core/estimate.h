#pragma once

#include "engine/core/text.h"

#include <string_view>

namespace loadline {

/// A predicted value with its 90% prediction interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    Estimate operator*(double factor) const {
        return {value * factor, low * factor, high * factor};
    }
    /// Adds the bounds too: the parts of a fleet share one model, so their errors are not
    /// independent.
    Estimate& operator+=(const Estimate& other);
    bool operator==(const Estimate&) const = default;
};

/// Returns `amount` divided by an estimate.
Estimate operator/(double amount, const Estimate& divisor);

/// The evidence behind an estimate, from the firmest to the weakest.
enum class Basis { Measured, Calibrated, Extrapolated };

enum class Verdict { Fits, Tight, DoesNotFit };

std::string_view keyOf(Basis basis);
std::string_view keyOf(Verdict verdict);
Text labelOf(Basis basis);
Text labelOf(Verdict verdict);
Text explanationOf(Basis basis);

} // namespace loadline
