#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace loadline {

struct Quantity {
    double number = 0;
    /// The unit as it was written; empty if there was none.
    std::string unit;
};

/// Parses a number as `parseNumber` takes it, or a product such as "2*4096", "2^13" or "80/2", and
/// any unit after it.
std::optional<Quantity> parseQuantity(std::string_view text, char decimalMark = '.');

/// Returns the factor that converts `unit` to `wanted`, or nothing unless both clearly measure the
/// same quantity.
std::optional<double> conversion(std::string_view unit, std::string_view wanted);

} // namespace loadline
