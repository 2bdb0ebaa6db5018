#include "engine/formats/power_csv.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/formats/table_input.h"

#include <chrono>
#include <filesystem>
#include <map>

namespace loadline {
namespace {

using Scales = std::map<std::string, double>;

const Scales timeUnits{{"s", 1},       {"sec", 1},     {"secs", 1},      {"second", 1},
                       {"seconds", 1}, {"ms", 1e-3},   {"millis", 1e-3}, {"milliseconds", 1e-3},
                       {"us", 1e-6},   {"ns", 1e-9},   {"min", 60},      {"minutes", 60},
                       {"h", 3600},    {"hours", 3600}};
/// "mw" is settled by its case.
const Scales powerUnits{{"w", 1},           {"watt", 1}, {"watts", 1},         {"kw", 1e3},
                        {"kilowatts", 1e3}, {"mw", 0},   {"milliwatts", 1e-3}, {"megawatts", 1e6}};

/// The words of a heading, as in "power.draw [W]" or "elapsedMs".
std::vector<std::string> partsOf(const std::string& heading) {
    std::string spaced;
    for (std::size_t i = 0; i < heading.size(); ++i) {
        const auto is = [&](int (*kind)(int), std::size_t at) {
            return kind(static_cast<unsigned char>(heading[at])) != 0;
        };
        if (i > 1 && is(std::isupper, i) && is(std::islower, i - 1) && is(std::isalpha, i - 2)) {
            spaced += ' ';
        }
        spaced += is(std::isalpha, i) ? heading[i] : ' ';
    }
    return wordsOf(spaced);
}

struct Column {
    std::size_t index = 0;
    std::string heading;
    std::string unit;
};

std::vector<Column> columnsFor(const TableRow& header, const std::vector<std::string>& names,
                               const Scales& units) {
    std::vector<Column> columns;
    for (std::size_t index = 0; index < header.cells.size(); ++index) {
        const std::vector<std::string> parts = partsOf(header.cells[index]);
        const auto has = [&](const std::vector<std::string>& words) {
            return std::ranges::any_of(
                parts, [&](const std::string& part) { return holds(words, lowered(part)); });
        };
        const bool hasUnit = !parts.empty() && units.contains(lowered(parts.back()));
        if ((has(names) || (hasUnit && parts.size() == 1)) && !has({"limit", "cap"})) {
            columns.push_back({index, header.cells[index], hasUnit ? parts.back() : ""});
        }
    }
    return columns;
}

struct Layout {
    std::size_t firstRow = 0;
    Column time;
    std::vector<Column> powers;
};

std::optional<Layout> layoutOf(const TextTable& table) {
    constexpr std::size_t mostTitleRows = 20;
    for (std::size_t row = 0; row < std::min(mostTitleRows, table.rows.size()); ++row) {
        const TableRow& header = table.rows[row];
        const std::vector<Column> times =
            columnsFor(header, {"t", "time", "timestamp", "datetime", "elapsed"}, timeUnits);
        const std::vector<Column> powers =
            columnsFor(header, {"power", "watts", "w", "kw"}, powerUnits);
        if (!times.empty() && !powers.empty() && times.front().index != powers.front().index) {
            return Layout{row + 1, times.front(), powers};
        }
        if (row == 0 && header.cells.size() == 2 && parseNumber(header.cells[0]) &&
            parseNumber(header.cells[1])) {
            return Layout{0, {0}, {{1}}};
        }
    }
    return std::nullopt;
}

/// "2026-03-01T12:00:00.25Z", "2026/03/01 12:00:00.250" or "12:00:00", without regard to its zone.
std::optional<double> secondsOfDate(const std::string& text) {
    const std::size_t colon = text.find(':');
    const std::size_t gap = text.find_last_of("T ", colon);
    std::string clock = text.substr(gap + 1);
    clock = clock.substr(0, clock.find_first_of("Z+-"));
    const std::string date = gap == std::string::npos ? "1970-1-1" : text.substr(0, gap);
    std::vector<double> parts;
    for (const std::string& word : wordsOf(replaced(replaced(date, "-", " "), "/", " ") + " " +
                                           replaced(replaced(clock, ",", "."), ":", " "))) {
        parts.push_back(parseNumber(word).value_or(-1));
    }
    if (parts.size() != 6 || std::ranges::min(parts) < 0 || parts[0] < 1900 || parts[0] > 9999 ||
        parts[1] > 12 || parts[2] > 31) {
        return std::nullopt;
    }
    const std::chrono::sys_days day =
        std::chrono::year(floorToCount(parts[0])) / floorToCount(parts[1]) / floorToCount(parts[2]);
    return 86400.0 * static_cast<double>(day.time_since_epoch().count()) + 3600 * parts[3] +
           60 * parts[4] + parts[5];
}

/// A cell's number in seconds or watts. Its own unit goes before its column's.
Result<double> quantityIn(const TextTable& table, const TableRow& row, const Column& column,
                          const Scales& units) {
    const std::string cell = column.index < row.cells.size() ? row.cells[column.index] : "";
    const Place place{table.name, column.heading, row.line};
    const std::size_t end = cell.find_last_of("0123456789.") + 1;
    const std::string own = trimmed(cell.substr(end));
    const std::string unit = own.empty() ? column.unit : own;
    const bool isDate = &units == &timeUnits && contains(cell, ":");
    const std::optional<double> number =
        isDate ? secondsOfDate(cell) : parseNumber(cell.substr(0, end), table.decimalMark);
    if (!number || (!isDate && !unit.empty() && !units.contains(lowered(unit)))) {
        return failure(
            errorAt(place, phrase("“%1” is not a number.", cell.substr(0, 60)),
                    isDate ? phrase("Write seconds, or a date as in 2026-03-01 12:00:00.25.")
                           : phrase("Correct it, or remove the row.")));
    }
    if (isDate || unit.empty()) {
        return *number;
    }
    if (unit == "mW" || unit == "MW") {
        return *number * (unit == "mW" ? 1e-3 : 1e6);
    }
    if (lowered(unit) == "mw") {
        return failure(errorAt(place, phrase("“%1” could be milliwatts or megawatts.", unit),
                               phrase("Write mW or MW.")));
    }
    return *number * units.at(lowered(unit));
}

Result<Column> choosePower(const TextTable& table, const Layout& layout) {
    const auto total = std::ranges::find_if(layout.powers, [](const Column& column) {
        return contains(lowered(column.heading), "total");
    });
    if (layout.powers.size() == 1 || total != layout.powers.end()) {
        return layout.powers.size() == 1 ? layout.powers.front() : *total;
    }
    return failure(errorAt({table.name, {}, table.rows[layout.firstRow - 1].line},
                           phrase("Both “%1” and “%2” hold power.", layout.powers[0].heading,
                                  layout.powers[1].heading),
                           phrase("Keep one, or add a column called total_power_w.")));
}

Result<std::vector<float>> samplesOf(const TextTable& table, const Layout& layout,
                                     const Column& power) {
    std::vector<double> seconds;
    std::vector<double> watts;
    for (std::size_t i = layout.firstRow; i < table.rows.size(); ++i) {
        const TableRow& row = table.rows[i];
        const Result<double> time = quantityIn(table, row, layout.time, timeUnits);
        const Result<double> drawn = quantityIn(table, row, power, powerUnits);
        if (!time || !drawn) {
            return failure(time ? drawn.error() : time.error());
        }
        const Place place{table.name, layout.time.heading, row.line};
        if (!seconds.empty() && *time <= seconds.back()) {
            return failure(errorAt(
                place, phrase("The time does not rise from the row before."),
                phrase("Sort the rows by time, with one row for each time and the GPUs summed.")));
        }
        if (!seconds.empty() && *time - seconds.front() > mostTraceSeconds) {
            return failure(errorAt(
                place,
                phrase("The trace is over the limit of %1 seconds.", grouped(mostTraceSeconds)),
                phrase("Shorten it or, if its times are not seconds, give their unit, as in "
                       "time_ms.")));
        }
        if (*drawn < 0 || *drawn > mostTraceWatts) {
            return failure(
                errorAt({table.name, power.heading, row.line},
                        phrase("%1 is no power that GPUs draw.", loadline::watts(*drawn)),
                        phrase("Correct it, or remove the row.")));
        }
        seconds.push_back(*time);
        watts.push_back(*drawn);
    }
    if (seconds.size() < 2) {
        return failure(
            errorAt({table.name}, phrase("A trace needs at least two rows."), phrase("Add more.")));
    }
    return resampledToTicks(seconds, watts);
}

} // namespace

bool isPowerCsv(const TextFile& file) {
    const Result<TextTable> table = parseTable(file);
    return table && layoutOf(*table);
}

Result<PowerTrace> readPowerCsv(const TextFile& file, Problems& warnings) {
    const TextTable table = parseTable(file).value();
    const Layout layout = layoutOf(table).value();
    if (layout.firstRow == 0) {
        warnings.push_back(warningAt(
            {file.name}, phrase("The table has no headings, so it is read as seconds and watts."),
            phrase("If it is not, add a first row such as time_ms,power_kw.")));
    }
    const std::string stem = trimmed(std::filesystem::path(file.name).stem().string());
    return choosePower(table, layout)
        .and_then([&](const Column& power) { return samplesOf(table, layout, power); })
        .map([&stem](std::vector<float> samples) {
            return PowerTrace{
                .name = stem.empty() ? "Trace" : stem,
                .samples = {std::make_shared<const std::vector<float>>(std::move(samples))}};
        });
}

} // namespace loadline
