#include "engine/campaign/calendar.h"

#include "engine/core/numbers.h"

#include <date/date.h>

#include <array>
#include <cmath>
#include <sstream>

namespace loadline::campaign {
namespace {

date::year_month_day dateOf(double moment) {
    return date::sys_days(date::days(floorToCount(moment / secondsPerDay)));
}

} // namespace

std::optional<double> momentIn(const std::string& text) {
    for (const char* format : {"%FT%T", "%F"}) {
        std::istringstream stream(text);
        date::sys_seconds moment;
        date::from_stream(stream, format, moment);
        if (!stream.fail() && stream.peek() == EOF && moment.time_since_epoch().count() >= 0) {
            return static_cast<double>(moment.time_since_epoch().count());
        }
    }
    return std::nullopt;
}

std::string isoDate(double moment) {
    return date::format("%F", dateOf(moment));
}

std::string today() {
    return isoDate(static_cast<double>(std::time(nullptr)));
}

Text dayText(const std::optional<double>& start, double seconds) {
    // Work that ends at midnight is done on the day before.
    const double days = std::floor(std::max(0.0, seconds - 1) / secondsPerDay);
    constexpr double mostDays = 36500;
    if (!start || days > mostDays) {
        return phrase("day %1", grouped(days + 1));
    }
    const date::year_month_day when = dateOf(*start + days * secondsPerDay);
    const Text day = std::to_string(static_cast<unsigned>(when.day()));
    const Text year = std::to_string(static_cast<int>(when.year()));
    return std::array{phrase("%1 January %2", day, year),   phrase("%1 February %2", day, year),
                      phrase("%1 March %2", day, year),     phrase("%1 April %2", day, year),
                      phrase("%1 May %2", day, year),       phrase("%1 June %2", day, year),
                      phrase("%1 July %2", day, year),      phrase("%1 August %2", day, year),
                      phrase("%1 September %2", day, year), phrase("%1 October %2", day, year),
                      phrase("%1 November %2", day, year),  phrase("%1 December %2", day, year)}
        .at(static_cast<unsigned>(when.month()) - 1);
}

} // namespace loadline::campaign
