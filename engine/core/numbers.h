#pragma once

#include "engine/core/text.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loadline {

inline constexpr double bytesPerMib = 1024.0 * 1024.0;
inline constexpr double bytesPerGib = 1024.0 * 1024.0 * 1024.0;

/// Formats a whole number with thousands separators: "4,800".
Numeral grouped(double value);
/// Formats to three significant figures: "0.0123", "12.3", "12,300".
Numeral significant(double value);
/// Formats to three significant figures, with M, B or T from a million up: "8.03B".
Numeral compact(double value);
/// Formats a number as the user would type it, without rounding noise: "0.9", "80".
Numeral plain(double value);
Numeral withDecimals(double value, int decimals);
std::string listed(const std::vector<int>& values);

Text percent(double share);
Text milliseconds(double seconds);
/// Formats a time in seconds, however long it is.
Text duration(double seconds);
/// Formats a time in seconds, minutes, hours or days, whichever reads best.
Text wallTime(double seconds);
/// Formats a per-unit voltage. Three figures would hide whether 0.9496 is below 0.95.
Text perUnit(double value);
Text watts(double value);
/// Returns the size in watts of the unit that `watts` uses for this value: 1, 1e3 or 1e6.
double wattsUnit(double value);
Text gibibytes(double bytes);
Text tokensPerSecond(double value);
Text gpuCount(int count);
Text gpuHours(double hours);

/// Reads "1,234.5", "1.234,5", "1 234" or "8k". Where a single mark could be either decimal or
/// grouping ("1,234"), `decimalMark` decides. Returns nothing unless all of `text` is a number.
std::optional<double> parseNumber(std::string_view text, char decimalMark = '.');

/// Rounds down into the range of `int`, and to zero from below.
int floorToCount(double value);

} // namespace loadline
