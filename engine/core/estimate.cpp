#include "engine/core/estimate.h"

#include <array>

namespace loadline {

Estimate& Estimate::operator+=(const Estimate& other) {
    value += other.value;
    low += other.low;
    high += other.high;
    return *this;
}

Estimate operator/(double amount, const Estimate& divisor) {
    return {amount / divisor.value, amount / divisor.high, amount / divisor.low};
}

std::string_view keyOf(Basis basis) {
    return std::array{"measured", "calibrated", "extrapolated"}.at(static_cast<int>(basis));
}

std::string_view keyOf(Verdict verdict) {
    return std::array{"fits", "tight", "does_not_fit"}.at(static_cast<int>(verdict));
}

Text labelOf(Basis basis) {
    return std::array{phrase("Measured"), phrase("Calibrated"), phrase("Extrapolated")}.at(
        static_cast<int>(basis));
}

Text labelOf(Verdict verdict) {
    return std::array{phrase("Fits"), phrase("Tight"), phrase("Does not fit")}.at(
        static_cast<int>(verdict));
}

Text explanationOf(Basis basis) {
    return std::array{phrase("Measured: this model was run on this GPU, layout and workload."),
                      phrase("Calibrated: predicted by a model that was checked on this GPU, or "
                             "fitted to your measurements."),
                      phrase("Extrapolated: predicted beyond what the model was checked on. "
                             "Measure before you commit.")}
        .at(static_cast<int>(basis));
}

} // namespace loadline
