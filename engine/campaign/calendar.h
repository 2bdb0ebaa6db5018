#pragma once

#include "engine/core/text.h"

#include <optional>

namespace loadline::campaign {

inline constexpr double secondsPerDay = 86400;

/// Reads "2027-03-14" or "2027-03-14T09:30:00" as seconds since 1970, in no time zone.
std::optional<double> momentIn(const std::string& text);

/// Returns the day of a moment as "2027-03-14".
std::string isoDate(double moment);
std::string today();

/// Names the day that is `seconds` into a campaign: "14 March 2027" or, without a start, "day 70".
Text dayText(const std::optional<double>& start, double seconds);

} // namespace loadline::campaign
