#include "engine/core/numbers.h"

#include "engine/core/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace loadline {
namespace {

double roundToThreeFigures(double value) {
    if (value == 0 || !std::isfinite(value)) {
        return value;
    }
    const double unit = std::pow(10.0, std::floor(std::log10(std::abs(value))) - 2);
    return std::round(value / unit) * unit;
}

double takeMultiplier(std::string& text) {
    constexpr std::string_view suffixes = "kKMBT";
    const std::size_t which = text.empty() ? std::string::npos : suffixes.find(text.back());
    if (which == std::string::npos) {
        return 1;
    }
    text.pop_back();
    return std::pow(1000.0, static_cast<double>(std::max<std::size_t>(which, 1)));
}

/// Returns whether every `mark` stands between a sensible first group and exactly three digits.
bool groupsThousands(std::string_view text, char mark) {
    const std::size_t start = std::min(text.find_first_not_of('-'), text.size());
    const std::size_t first = text.find(mark);
    if (first == start || first - start > 3 || text[start] == '0') {
        return false;
    }
    for (std::size_t at = first; at != std::string::npos; at = text.find(mark, at + 1)) {
        const std::size_t end = std::min(text.find_first_not_of("0123456789", at + 1), text.size());
        if (end - at != 4) {
            return false;
        }
    }
    return true;
}

void removeGrouping(std::string& text, char mark) {
    if (text.find(mark) != std::string::npos && groupsThousands(text, mark)) {
        std::erase(text, mark);
    }
}

} // namespace

Numeral grouped(double value) {
    std::string digits = fmt::format("{:.0f}", std::abs(value));
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return Numeral(value <= -0.5 ? "-" + digits : digits);
}

Numeral significant(double value) {
    if (!std::isfinite(value)) {
        return Numeral("–");
    }
    const double rounded = roundToThreeFigures(value);
    if (rounded == 0 || std::abs(rounded) >= 99.95) {
        return grouped(rounded);
    }
    const int decimals = 2 - static_cast<int>(std::floor(std::log10(std::abs(rounded)) + 1e-9));
    return Numeral(fmt::format("{:.{}f}", rounded, std::min(decimals, 9)));
}

Numeral compact(double value) {
    const double size = std::abs(roundToThreeFigures(value));
    if (size >= 1e12) {
        return Numeral(significant(value / 1e12) + "T");
    }
    if (size >= 1e9) {
        return Numeral(significant(value / 1e9) + "B");
    }
    return size >= 1e6 ? Numeral(significant(value / 1e6) + "M") : significant(value);
}

Numeral plain(double value) {
    // Most are counts, for which rounding to twelve figures takes long and changes nothing.
    if (value >= 1 && value < 1e12 && value == std::floor(value)) {
        return Numeral(std::to_string(static_cast<long long>(value)));
    }
    return Numeral(fmt::format("{:.12g}", value));
}

Numeral withDecimals(double value, int decimals) {
    const bool showsAsZero = std::abs(value) < 0.5 * std::pow(10.0, -decimals);
    return Numeral(fmt::format("{:.{}f}", showsAsZero ? 0 : value, decimals));
}

std::string listed(const std::vector<int>& values) {
    std::string text;
    for (const int value : values) {
        text += (text.empty() ? "" : ", ") + std::to_string(value);
    }
    return text;
}

Text percent(double share) {
    const double value = 100 * share;
    return phrase("%1%", std::abs(value) < 9.95 ? withDecimals(value, 1) : grouped(value));
}

Text milliseconds(double seconds) {
    return phrase("%1 ms", significant(seconds * 1e3));
}

Text duration(double seconds) {
    // The unit is chosen after rounding, so that 59.99 s does not read "60.0 s".
    const auto isBelow = [seconds](double limit, double unit) {
        return std::abs(seconds / unit) < limit - 0.05;
    };
    // A whole number of units is a setting, such as a deadline of 8 h, and needs no decimals.
    const auto inUnits = [seconds](double unit) {
        const double count = seconds / unit;
        return count == std::round(count) && std::abs(count) < 100 ? grouped(count)
                                                                   : compact(count);
    };
    if (isBelow(60, 1)) {
        return phrase("%1 s", inUnits(1));
    }
    if (isBelow(60, 60)) {
        return phrase("%1 min", inUnits(60));
    }
    return isBelow(48, 3600) ? phrase("%1 h", inUnits(3600)) : phrase("%1 days", inUnits(86400));
}

Text wallTime(double seconds) {
    return duration(seconds);
}

Text perUnit(double value) {
    return phrase("%1 pu", withDecimals(value, 4));
}

double wattsUnit(double value) {
    const double size = std::abs(roundToThreeFigures(value));
    if (size >= 1e6) {
        return 1e6;
    }
    return size >= 1e3 ? 1e3 : 1;
}

Text watts(double value) {
    const double unit = wattsUnit(value);
    const Numeral number = significant(value / unit);
    if (unit == 1e6) {
        return phrase("%1 MW", number);
    }
    return unit == 1e3 ? phrase("%1 kW", number) : phrase("%1 W", number);
}

Text gibibytes(double bytes) {
    return phrase("%1 GiB", significant(bytes / bytesPerGib));
}

Text tokensPerSecond(double value) {
    return phrase("%1 tokens/s", compact(value));
}

Text gpuCount(int count) {
    return counted(count, "%1 GPU", "%1 GPUs");
}

Text gpuHours(double hours) {
    return phrase("%1 GPU-h", compact(hours));
}

std::optional<double> parseNumber(std::string_view text, char decimalMark) {
    std::string digits = replaced(replaced(std::string(text), "\u00A0", " "), "\u202F", " ");
    digits = trimmed(replaced(digits, "\u2212", "-"));
    if (digits.starts_with('+')) {
        digits.erase(0, 1);
    }
    const double multiplier = takeMultiplier(digits);
    removeGrouping(digits, ' ');
    removeGrouping(digits, '\'');

    const auto commas = std::ranges::count(digits, ',');
    const auto points = std::ranges::count(digits, '.');
    if (commas > 0 && points > 0) {
        decimalMark = digits[digits.find_last_of(".,")];
    } else if (commas + points > 1) {
        decimalMark = commas > 0 ? '.' : ',';
    }
    removeGrouping(digits, decimalMark == '.' ? ',' : '.');
    std::ranges::replace(digits, ',', '.');

    double value = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc() || stop != end || !std::isfinite(value * multiplier)) {
        return std::nullopt;
    }
    return value * multiplier;
}

int floorToCount(double value) {
    constexpr double largest = std::numeric_limits<int>::max();
    return value > 0 ? static_cast<int>(std::min(value, largest)) : 0;
}

} // namespace loadline
