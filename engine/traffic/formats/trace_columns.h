#pragma once

#include <optional>
#include <string>
#include <vector>

namespace loadline {

/// The columns of a table, or the keys of a JSON record, that make it a trace.
struct TraceColumns {
    std::vector<std::string> names;
    std::size_t time = 0;
    std::size_t prompt = 0;
    std::size_t output = 0;
    /// This column holds the day, where `time` may hold only the time of day.
    std::optional<std::size_t> date;
    /// This column lists the ids of the prompt's blocks.
    std::optional<std::size_t> blocks;
    /// The seconds in the unit that the name of `time` gives.
    std::optional<double> timeUnit;

    /// Whether they are named as in Mooncake's traces, which count milliseconds.
    bool areMooncakes() const;
};

/// Returns nothing unless the names include a time of arrival and both lengths.
std::optional<TraceColumns> findTraceColumns(std::vector<std::string> names);

/// Returns the seconds in a unit such as "ms" or "(seconds)".
std::optional<double> secondsInUnit(std::string_view unit);

} // namespace loadline
