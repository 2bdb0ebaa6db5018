#pragma once

#include "engine/core/problem.h"

#include <array>
#include <memory>
#include <optional>
#include <span>

namespace loadline {

/// A date or a time of day, or both, as one cell or line gives them.
struct Stamp {
    /// These are days since 1970, with the day read first and with the month read first. They
    /// differ only for the likes of 01/03/2026. Both are empty without a date.
    std::array<std::optional<int>, 2> days;
    bool hasYear = false;
    bool hasSeconds = false;
    /// The seconds count from midnight, less any offset from UTC.
    double seconds = 0;

    bool hasDate() const { return days[0] || days[1]; }
};

/// Reads the stamps of one file. It remembers the last date, so keep one for all the file's rows.
class StampReader {
public:
    StampReader();
    ~StampReader();
    StampReader(const StampReader&) = delete;
    StampReader& operator=(const StampReader&) = delete;

    /// A cell that is all stamp: "2026-03-01T10:00+01:00", "1 Mar 2026 9:00:00 PM", "23:58:00".
    /// Plain numbers are none; see `unixTimeUnit`.
    std::optional<Stamp> inCell(std::string_view cell);
    /// Returns the first hours, minutes and seconds near the start of a log's line, with any date
    /// before them: "[2026-03-01 10:00:00,123] …", "INFO 03-01 10:00:00 …".
    std::optional<Stamp> inLine(std::string_view line);

private:
    class Parser;
    std::unique_ptr<Parser> m_parser;
};

/// Returns the seconds from the first stamp to each. Times without a date may pass midnight, and
/// dates without a year New Year; otherwise a clock that goes back shows as such. Fails, at
/// `place`, if the stamps together do not settle what they mean.
Result<std::vector<double>> elapsedSeconds(std::span<const Stamp> stamps, const Place& place);

/// Reads a duration as Slurm, Python and tqdm write it: "03:04", "2:03:04.5", "1-02:03:04" or
/// "1 day, 2:03:04".
std::optional<double> secondsInDuration(std::string_view text);

/// The seconds in the unit (s, ms, µs or ns) in which this is a Unix time of our age, if any.
std::optional<double> unixTimeUnit(double value);

} // namespace loadline
