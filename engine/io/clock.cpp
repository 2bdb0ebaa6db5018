#include "engine/io/clock.h"

#include <date/date.h>
#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace loadline {
namespace {

constexpr double secondsPerDay = 86400;
constexpr std::string_view digits = "0123456789";
constexpr auto none = std::string_view::npos;
/// Dates without a year are placed in this leap year.
constexpr date::year anyYear{2000};

using Fields = date::fields<std::chrono::nanoseconds>;

/// A date's form may depend on whether the day or the month comes first.
struct DateForm {
    const char* dayFirst;
    const char* monthFirst = dayFirst;
};

constexpr std::array<DateForm, 22> dateForms{{{"%Y-%m-%d"},
                                              {"%Y/%m/%d"},
                                              {"%Y.%m.%d"},
                                              {"%Y%m%d"},
                                              {"%d.%m.%Y"},
                                              {"%d.%m.%y"},
                                              {"%d/%m/%Y", "%m/%d/%Y"},
                                              {"%d/%m/%y", "%m/%d/%y"},
                                              {"%d-%m-%Y", "%m-%d-%Y"},
                                              {"%d-%m-%y", "%y-%m-%d"},
                                              {"%d %b %Y"},
                                              {"%d-%b-%Y"},
                                              {"%d-%b-%y"},
                                              {"%d/%b/%Y"},
                                              {"%a, %d %b %Y"},
                                              {"%a %d %b %Y"},
                                              {"%b %d, %Y"},
                                              {"%b %d %Y"},
                                              {"%a %b %d"},
                                              {"%b %d"},
                                              {"%m-%d"},
                                              {"%d/%m", "%m/%d"}}};

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// Whether `text` starts as `shape` does, in which 0 stands for any digit.
bool startsLike(std::string_view text, std::string_view shape) {
    return std::ranges::equal(text.substr(0, shape.size()), shape, [](char c, char wanted) {
        return wanted == '0' ? isDigit(c) : c == wanted;
    });
}

std::string_view withoutEnd(std::string_view text, std::string_view marks) {
    return text.substr(0, text.find_last_not_of(marks) + 1);
}

/// The text around the time of day whose first colon is at `colon`.
struct Pieces {
    std::string_view before;
    std::string_view clock;
    std::string_view after;

    Pieces(std::string_view text, std::size_t colon) {
        const std::size_t start = text.substr(0, colon).find_last_not_of(digits) + 1;
        std::size_t end = colon;
        while (startsLike(text.substr(end), ":00")) {
            end += 3;
        }
        if (startsLike(text.substr(end), ".0") || startsLike(text.substr(end), ",0")) {
            end = std::min(text.find_first_not_of(digits, end + 1), text.size());
        }
        before = text.substr(0, start);
        clock = text.substr(start, end - start);
        after = text.substr(end);
    }
};

std::vector<double> elapsedIn(std::span<const Stamp> stamps, std::size_t order) {
    constexpr int leapDay = date::sys_days(anyYear / 2 / 29).time_since_epoch().count();
    const bool hasLeapDay =
        std::ranges::any_of(stamps, [&](const Stamp& s) { return s.days[order] == leapDay; });
    std::vector<double> elapsed;
    elapsed.reserve(stamps.size());
    const auto dayOf = [&](const Stamp& stamp) {
        const int day = stamp.days[order].value_or(0);
        return day - (!stamp.hasYear && !hasLeapDay && day > leapDay ? 1 : 0);
    };
    int days = 0;
    const Stamp* last = &stamps.front();
    for (const Stamp& stamp : stamps) {
        if (stamp.hasDate() && last->hasDate() && stamp.hasYear == last->hasYear) {
            const int step = dayOf(stamp) - dayOf(*last);
            days += step + (!stamp.hasYear && step < -182 ? 365 + int{hasLeapDay} : 0);
        } else if (last->seconds < secondsPerDay) {
            days += stamp.seconds < last->seconds - secondsPerDay / 2 ? 1 : 0;
        }
        elapsed.push_back(days * secondsPerDay + (stamp.seconds - stamps.front().seconds));
        last = &stamp;
    }
    return elapsed;
}

/// Whether no row is a week from the one before, as it is where days are taken for months.
bool isUnbroken(const std::vector<double>& elapsed) {
    return std::ranges::adjacent_find(elapsed, [](double before, double after) {
               return std::abs(after - before) > 7 * secondsPerDay;
           }) == elapsed.end();
}

} // namespace

class StampReader::Parser {
public:
    Parser() { m_stream.imbue(std::locale::classic()); }

    /// Fills in the date, if all of `text` is one.
    bool readDate(std::string_view text, Stamp& stamp) {
        for (const DateForm& form : dateForms) {
            stamp.days = {dayIn(text, form.dayFirst), dayIn(text, form.monthFirst)};
            if (stamp.hasDate()) {
                stamp.hasYear = std::string_view(form.dayFirst).find_first_of("Yy") != none;
                return true;
            }
        }
        return false;
    }

    /// The date that is all of `text` or, if it `mayFollowWords`, its end.
    const Stamp& dateOf(std::string_view text, bool mayFollowWords) {
        if (text != m_dateText || mayFollowWords != m_mayFollowWords) {
            m_dateText = text;
            m_mayFollowWords = mayFollowWords;
            m_date = {};
            for (std::size_t at = 0; at < text.size() && !readDate(text.substr(at), m_date);) {
                at = mayFollowWords ? std::min(text.find_first_of(" [(|=\"'", at), text.size()) + 1
                                    : text.size();
            }
        }
        return m_date;
    }

    /// Adds the time of day, and takes any AM or PM off `pieces.after`.
    bool readClock(Pieces& pieces, Stamp& stamp) {
        stamp.hasSeconds = std::ranges::count(pieces.clock, ':') == 2;
        std::string text(pieces.clock);
        std::ranges::replace(text, ',', '.');
        const std::optional<Fields> read = parse(text, stamp.hasSeconds ? "%4H:%M:%S" : "%H:%M");
        if (!read || read->tod.minutes().count() > 59 || read->tod.seconds().count() > 60) {
            return false;
        }
        const std::chrono::hours hour = read->tod.hours();
        auto time = read->tod.to_duration();
        const std::size_t gap = pieces.after.starts_with(' ') ? 1 : 0;
        const std::string_view word =
            pieces.after.substr(gap, pieces.after.find_first_of(" ]", gap) - gap);
        if (const bool isPm = word == "PM" || word == "pm"; isPm || word == "AM" || word == "am") {
            time += date::make24(hour, isPm) - hour;
            pieces.after.remove_prefix(gap + word.size());
        }
        stamp.seconds = std::chrono::duration<double>(time).count();
        // Without a date it may be a stopwatch, which passes 24 hours.
        return stamp.seconds <= secondsPerDay || !stamp.hasDate();
    }

    /// Takes off the offset from UTC, if all of `text` is one or names a zone.
    bool readZone(std::string_view text, Stamp& stamp) {
        if (text != m_zoneText) {
            m_zoneText = text;
            // The library overflows on a minus sign that no offset follows.
            std::string east(text);
            std::ranges::replace(east, '-', '+');
            const bool isZone = std::ranges::any_of(
                std::array{" %Ez", " %z", " UTC%Ez", " GMT%Ez", " %Z", " %Z %Y"},
                [&](const char* form) { return parse(east, form).has_value(); });
            m_zone = isZone ? std::optional(east == text ? m_offset : -m_offset) : std::nullopt;
        }
        stamp.seconds -=
            std::chrono::duration<double>(m_zone.value_or(std::chrono::minutes())).count();
        return m_zone.has_value();
    }

private:
    std::optional<Fields> parse(std::string_view text, const char* form) {
        m_stream.clear();
        m_stream.str(std::string(text));
        Fields fields;
        std::string zone;
        m_offset = {};
        date::from_stream(m_stream, form, fields, &zone, &m_offset);
        return !m_stream.fail() && m_stream.rdbuf()->in_avail() <= 0 ? std::optional(fields)
                                                                     : std::nullopt;
    }

    std::optional<int> dayIn(std::string_view text, const char* form) {
        const std::optional<Fields> read = parse(text, form);
        if (!read) {
            return std::nullopt;
        }
        const date::year year = read->ymd.year().ok() ? read->ymd.year() : anyYear;
        const date::year_month_day day = year / read->ymd.month() / read->ymd.day();
        return day.ok() && year >= date::year(1900)
                   ? std::optional(date::sys_days(day).time_since_epoch().count())
                   : std::nullopt;
    }

    std::istringstream m_stream;
    std::chrono::minutes m_offset{};
    std::string m_dateText;
    bool m_mayFollowWords = false;
    Stamp m_date;
    std::string m_zoneText;
    std::optional<std::chrono::minutes> m_zone{0};
};

StampReader::StampReader() : m_parser(std::make_unique<Parser>()) {}
StampReader::~StampReader() = default;

std::optional<Stamp> StampReader::inCell(std::string_view cell) {
    constexpr std::size_t longestCell = 64;
    if (cell.size() > longestCell || cell.find_first_not_of(digits) == none) {
        return std::nullopt;
    }
    const std::size_t colon = cell.find(':');
    if (colon == none) {
        const bool isNumber = std::ranges::count_if(cell, std::not_fn(isDigit)) < 2;
        const Stamp day = isNumber ? Stamp{} : m_parser->dateOf(cell, false);
        return day.hasYear ? std::optional(day) : std::nullopt;
    }
    Pieces pieces(cell, colon);
    Stamp stamp = m_parser->dateOf(withoutEnd(pieces.before, " Tt_,-"), false);
    const bool isRead = (stamp.hasDate() || pieces.before.empty()) &&
                        m_parser->readClock(pieces, stamp) &&
                        (pieces.after.empty() || m_parser->readZone(pieces.after, stamp));
    return isRead ? std::optional(stamp) : std::nullopt;
}

std::optional<Stamp> StampReader::inLine(std::string_view line) {
    constexpr std::size_t reach = 80;
    constexpr std::size_t longestDate = 20;
    const std::string_view start = line.substr(0, reach);
    std::size_t colon = start.find(':', 1);
    while (colon != none && !startsLike(line.substr(colon - 1), "0:00:00")) {
        colon = start.find(':', colon + 1);
    }
    if (colon == none) {
        return std::nullopt;
    }
    Pieces pieces(line, colon);
    std::string_view before = withoutEnd(pieces.before, " T_,-|");
    // Text further from the clock may change from line to line, and is no part of the date.
    before.remove_prefix(before.size() - std::min(before.size(), longestDate));
    Stamp stamp = m_parser->dateOf(before, true);
    if (!m_parser->readClock(pieces, stamp)) {
        return std::nullopt;
    }
    // In a line, a sign and four digits after a space may be anything.
    for (const std::string_view shape : {"+00:00", "-00:00", "+0000", "-0000", " +00:00"}) {
        if (startsLike(pieces.after, shape) &&
            !startsLike(pieces.after.substr(shape.size()), "0")) {
            m_parser->readZone(pieces.after.substr(0, shape.size()), stamp);
        }
    }
    return stamp;
}

Result<std::vector<double>> elapsedSeconds(std::span<const Stamp> stamps, const Place& place) {
    if (stamps.empty()) {
        return {};
    }
    const auto isShort = [](const Stamp& stamp) { return !stamp.hasDate() && !stamp.hasSeconds; };
    if (std::ranges::all_of(stamps, isShort) &&
        (stamps.front().seconds < 3600 ||
         std::ranges::max(stamps, {}, &Stamp::seconds).seconds > secondsPerDay)) {
        return failure(errorAt(
            place, phrase("These times could be hours and minutes, or minutes and seconds."),
            phrase("Write seconds, or hours, minutes and seconds as in 12:00:00.25.")));
    }
    std::vector<std::vector<double>> readings;
    for (const std::size_t order : {0U, 1U}) {
        if (std::ranges::all_of(stamps,
                                [&](const Stamp& s) { return s.days[order] || !s.hasDate(); })) {
            readings.push_back(elapsedIn(stamps, order));
        }
    }
    if (readings.size() == 2 && readings[0] != readings[1]) {
        std::erase_if(readings, std::not_fn(isUnbroken));
    }
    if (readings.empty() || readings.front() != readings.back()) {
        return failure(errorAt(place,
                               phrase("These dates do not show whether the day or the month "
                                      "comes first."),
                               phrase("Write them as in 2026-03-01.")));
    }
    return std::move(readings.front());
}

std::optional<double> secondsInDuration(std::string_view text) {
    // The library converts seconds that it could not read, or that overflow its nanoseconds.
    static const RE2 shape(R"(\d[^:]*(:\d{1,9})+(\.\d*)?)");
    if (!RE2::FullMatch(text, shape)) {
        return std::nullopt;
    }
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    for (const char* form : {"%6H:%6M:%20S", "%6M:%20S", "%4j-%H:%M:%20S", "%4j-%M:%20S",
                             "%4j day, %H:%M:%20S", "%4j days, %H:%M:%20S"}) {
        stream.clear();
        Fields read;
        if (date::from_stream(stream.seekg(0), form, read) && stream.rdbuf()->in_avail() <= 0) {
            using Seconds = std::chrono::duration<double>;
            return Seconds(read.tod.hours() + read.tod.minutes()).count() +
                   Seconds(read.tod.seconds() + read.tod.subseconds()).count();
        }
    }
    return std::nullopt;
}

std::optional<double> unixTimeUnit(double value) {
    // The years 2001 to 2096.
    for (const double unit : {1.0, 1e-3, 1e-6, 1e-9}) {
        if (value * unit >= 1e9 && value * unit < 4e9) {
            return unit;
        }
    }
    return std::nullopt;
}

} // namespace loadline
