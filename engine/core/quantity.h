#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace loadline {

struct Quantity {
    double number = 0;
    /// As it was written; empty for none.
    std::string unit;
};

/// A number as `parseNumber` takes it, or a product such as "2*4096", "2^13" or "80/2", and any
/// unit after it.
std::optional<Quantity> parseQuantity(std::string_view text, char decimalMark = '.');

/// How many of `wanted` one `unit` is. Nothing unless both measure the same thing beyond doubt.
std::optional<double> conversion(std::string_view unit, std::string_view wanted);

} // namespace loadline
