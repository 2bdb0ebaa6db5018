#include "engine/traffic/formats/trace_builder.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <charconv>
#include <cmath>

namespace loadline {
namespace {

constexpr int mostTokens = 100'000'000;
constexpr int mostDays = 366;

} // namespace

Problem tooManyRequests(const std::string& file) {
    return errorAt({file}, phrase("The trace is over the limit of %1 requests.", mostTraceRequests),
                   phrase("Keep a shorter stretch of time, such as the busiest day."));
}

TraceBuilder::TraceBuilder(std::string file, TraceColumns columns, char decimalMark)
    : m_file(std::move(file)), m_columns(std::move(columns)), m_decimalMark(decimalMark) {}

void TraceBuilder::reserve(std::size_t rows) {
    m_trace.requests.reserve(rows);
    if (!m_prefixes.isEmpty()) {
        m_prefixes.reserve(rows);
    }
}

std::optional<double> TraceBuilder::numberIn(std::string_view cell) const {
    double value = 0;
    const auto [end, error] = std::from_chars(cell.begin(), cell.end(), value);
    // Plain numbers take this way, which is many times faster.
    if (error == std::errc() && end == cell.end() && std::isfinite(value) &&
        (m_decimalMark == '.' || !contains(cell, "."))) {
        return value;
    }
    return contains(cell, ":") ? std::nullopt : parseNumber(cell, m_decimalMark);
}

Problem TraceBuilder::badCell(std::string_view cell, std::size_t column, int line, Text message,
                              Text fix) const {
    const Place place{m_file, m_columns.names[column], line};
    return cell.empty() ? errorAt(place, phrase("The request lacks this value."),
                                  phrase("Fill it in, or remove the row."))
                        : errorAt(place, std::move(message), std::move(fix));
}

Result<int> TraceBuilder::tokensIn(std::string_view cell, std::size_t column, int line) const {
    const double tokens = numberIn(cell).value_or(-1);
    if (tokens >= 0 && tokens <= mostTokens && tokens == std::floor(tokens)) {
        return static_cast<int>(tokens);
    }
    return failure(badCell(cell, column, line, phrase("“%1” is not a count of tokens.", cell),
                           phrase("Write a whole number up to %1.", mostTokens)));
}

Result<double> TraceBuilder::timeOf(const TraceRow& row) {
    const bool isFirst = m_trace.requests.empty();
    if (m_stamps.isEmpty()) {
        if (const std::optional<double> number = numberIn(row.time)) {
            return *number;
        }
    }
    if (isFirst || !m_stamps.isEmpty()) {
        std::optional<Stamp> stamp = m_stamps.read(row.time);
        if (stamp && !stamp->hasDate() && !row.date.empty()) {
            stamp = m_stamps.read(std::string(row.date) + ' ' + std::string(row.time));
        }
        if (stamp) {
            return m_stamps.sinceAnchor(*stamp, m_trace.requests.size());
        }
    }
    return failure(
        badCell(row.time, m_columns.time, row.line,
                isFirst ? phrase("“%1” is not a time.", row.time)
                        : phrase("“%1” is not a time like those above it.", row.time),
                phrase("Write seconds, or a date and a time as in 2026-03-01 12:00:00.25.")));
}

Result<void> TraceBuilder::add(const TraceRow& row) {
    if (rows() >= std::size_t{mostTraceRequests}) {
        return failure(tooManyRequests(m_file));
    }
    const Result<int> prompt = tokensIn(row.prompt, m_columns.prompt, row.line);
    const Result<int> output = tokensIn(row.output, m_columns.output, row.line);
    if (!prompt || !output) {
        return failure((prompt ? output : prompt).error());
    }
    if (*prompt == 0 || *output == 0) {
        m_firstEmptyLine = m_emptyRows++ == 0 ? row.line : m_firstEmptyLine;
        return {};
    }
    return timeOf(row).map([&](double time) {
        m_trace.requests.push_back({time, *prompt, *output, m_prefixes.add(row.blocks, *prompt)});
    });
}

double TraceBuilder::unitOfNumbers(Problems& warnings) const {
    const auto [first, last] = std::ranges::minmax(m_trace.requests, {}, &TraceRequest::arrival);
    if (const std::optional<double> unit =
            m_columns.timeUnit ? m_columns.timeUnit : unixTimeUnit(last.arrival);
        unit && (m_columns.timeUnit || first.arrival > last.arrival / 2)) {
        return *unit;
    }
    const bool hasMooncakesBlocks = !m_prefixes.isEmpty() && m_prefixes.blockTokens() == 512;
    if (m_columns.areMooncakes() && hasMooncakesBlocks) {
        return 1e-3;
    }
    const bool isInMs = m_columns.areMooncakes() &&
                        std::ranges::all_of(m_trace.requests, [](const TraceRequest& request) {
                            return request.arrival == std::floor(request.arrival);
                        });
    const double unit = isInMs ? 1e-3 : 1;
    const Text length = wallTime(unit * (last.arrival - first.arrival));
    warnings.push_back(warningAt(
        {m_file, m_columns.names[m_columns.time]},
        isInMs ? phrase("The times have no unit. As milliseconds, they span %1.", length)
               : phrase("The times have no unit. As seconds, they span %1.", length),
        phrase("If that is wrong, name the column time_s, time_ms, time_us or time_ns.")));
    return unit;
}

Result<Trace> TraceBuilder::finish(Problems& warnings) {
    std::vector<TraceRequest>& requests = m_trace.requests;
    const Place times{m_file, m_columns.names[m_columns.time]};
    if (requests.empty()) {
        return failure(errorAt({m_file},
                               phrase("The trace has no request with a prompt and an output."),
                               phrase("Check that it was copied or downloaded in full.")));
    }
    if (m_emptyRows > 0) {
        warnings.push_back(warningAt(
            {m_file, {}, m_firstEmptyLine},
            counted(
                m_emptyRows, "%1 request has no prompt or no output, and is left out.",
                "%1 requests have no prompt or no output, and are left out. This is the first.")));
    }
    const double unit = m_stamps.isEmpty() ? unitOfNumbers(warnings) : 1;
    if (const Result<void> done =
            m_stamps.isEmpty() ? Result<void>() : m_stamps.resolve(requests, times);
        !done) {
        return failure(done.error());
    }
    if (!std::ranges::is_sorted(requests, {}, &TraceRequest::arrival)) {
        std::ranges::stable_sort(requests, {}, &TraceRequest::arrival);
    }
    const double start = requests.front().arrival;
    if (!((requests.back().arrival - start) * unit <= 86400.0 * mostDays)) {
        return failure(errorAt(times, phrase("The trace spans more than %1 days.", mostDays),
                               phrase("Look for a wrong time, or give the unit in the column's "
                                      "name, as in time_ms.")));
    }
    for (TraceRequest& request : requests) {
        // Whole microseconds make the same times equal, however the file wrote them.
        request.arrival = std::round((request.arrival - start) * unit * 1e6) / 1e6;
    }
    if (const std::optional<int> blockTokens = m_prefixes.blockTokens()) {
        m_prefixes.resolve(m_trace, *blockTokens);
    } else {
        for (TraceRequest& request : requests) {
            request.prefix = -1;
        }
        warnings.push_back(warningAt(
            {m_file},
            phrase(
                "The number of block ids matches no block size, so shared prefixes are left out."),
            phrase("Give one id for each block of the prompt, where the block size is a power of "
                   "two.")));
    }
    return std::move(m_trace);
}

} // namespace loadline
