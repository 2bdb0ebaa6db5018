#include "engine/traffic/formats/trace_columns.h"

#include "engine/core/names.h"

#include <array>

namespace loadline {
namespace {

using Names = std::vector<std::string>;

const std::map<std::string, double>& timeUnits() {
    static const std::map<std::string, double> units{
        {"s", 1},     {"sec", 1},      {"secs", 1},           {"seconds", 1},
        {"ms", 1e-3}, {"msec", 1e-3},  {"millis", 1e-3},      {"milliseconds", 1e-3},
        {"us", 1e-6}, {"µs", 1e-6},    {"μs", 1e-6},          {"microseconds", 1e-6},
        {"ns", 1e-9}, {"nanos", 1e-9}, {"nanoseconds", 1e-9}, {"micros", 1e-6},
        {"min", 60},  {"minutes", 60}, {"h", 3600},           {"hours", 3600}};
    return units;
}

/// The likeliest name comes first, as a log's "time" may be a latency beside its "timestamp".
const Names& timeNames() {
    static const Names names{"arrival",      "arrivaltime", "arrivaltimestamp",
                             "arrivedat",    "receivedat",  "starttime",
                             "requeststart", "sendtime",    "sentat",
                             "timestamp",    "createdat",   "created",
                             "datetime",     "ts",          "time",
                             "start",        "offset",      "t",
                             "date"};
    return names;
}

/// Returns the names for a count of the tokens that one of `parts` holds, the likeliest first.
Names lengthNames(const Names& parts, const Names& others) {
    Names names;
    for (const std::string& part : parts) {
        for (const char* count : {"tokens", "toks", "tokencount", "length", "len", "lengthtokens",
                                  "sequencelength", "seqlen"}) {
            for (const char* lead : {"", "num", "n", "usage"}) {
                names.push_back(lead + part + count);
            }
        }
    }
    names.insert(names.end(), others.begin(), others.end());
    return names;
}

std::optional<std::size_t> findFirst(const Names& columns, const Names& wanted) {
    const auto name = std::ranges::find_first_of(wanted, columns);
    if (name == wanted.end()) {
        return std::nullopt;
    }
    return std::ranges::find(columns, *name) - columns.begin();
}

bool findTime(const Names& columns, TraceColumns& found) {
    for (const std::string& name : timeNames()) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            if (!columns[column].starts_with(name)) {
                continue;
            }
            const std::string unit = columns[column].substr(name.size());
            // "Timestamps" is a plural, and "ts" no count of seconds.
            const bool isPlural =
                unit == "s" &&
                lowered(found.names[column]).ends_with(name.substr(name.size() - 1) + "s");
            if (holds(std::array{"", "utc", "unix", "epoch"}, unit) || secondsInUnit(unit)) {
                found.time = column;
                found.timeUnit = isPlural ? std::nullopt : secondsInUnit(unit);
                return true;
            }
        }
    }
    return false;
}

} // namespace

bool TraceColumns::areMooncakes() const {
    return folded(names[time]) == "timestamp" && folded(names[prompt]) == "inputlength";
}

std::optional<TraceColumns> findTraceColumns(std::vector<std::string> names) {
    static const Names promptNames =
        lengthNames({"prompt", "input", "prefill", "context", "request"},
                    {"isl", "tokensin", "promptsize", "prompt", "input"});
    static const Names outputNames =
        lengthNames({"output", "generated", "completion", "response", "decode"},
                    {"osl", "tokensout", "tokensize", "output", "completion"});
    Names columns;
    std::ranges::transform(names, std::back_inserter(columns), folded);
    TraceColumns found{std::move(names)};
    // The results of a benchmark and the log of a training run may also have a date and lengths.
    const bool isOfRuns =
        holds(columns, "outputthroughput") || holds(columns, "loss") || holds(columns, "trainloss");
    if (isOfRuns || !findTime(columns, found)) {
        return std::nullopt;
    }
    const std::optional<std::size_t> prompt = findFirst(columns, promptNames);
    const std::optional<std::size_t> output = findFirst(columns, outputNames);
    if (!prompt || !output) {
        return std::nullopt;
    }
    found.prompt = *prompt;
    found.output = *output;
    found.date = columns[found.time] == "date" ? std::nullopt : findFirst(columns, {"date"});
    found.blocks = findFirst(columns, {"hashids", "blockhashes"});
    return found;
}

std::optional<double> secondsInUnit(std::string_view unit) {
    const auto found = timeUnits().find(folded(unit));
    return found == timeUnits().end() ? std::nullopt : std::optional(found->second);
}

} // namespace loadline
