#include "engine/formats/power_csv.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/formats/table_input.h"

#include <cmath>
#include <filesystem>
#include <map>

namespace loadline {
namespace {

using Scales = std::map<std::string, double>;

const Scales timeUnits{{"s", 1},       {"sec", 1},   {"secs", 1},      {"second", 1},
                       {"seconds", 1}, {"ms", 1e-3}, {"millis", 1e-3}, {"milliseconds", 1e-3},
                       {"us", 1e-6},   {"ns", 1e-9}, {"min", 60},      {"minutes", 60},
                       {"mins", 60},   {"h", 3600},  {"hours", 3600},  {"days", 86400}};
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

/// A known unit anywhere in a heading, or else whatever it has that must be meant as one.
std::string unitIn(const std::string& heading, const Scales& units) {
    for (const std::string& part : partsOf(heading)) {
        if (units.contains(lowered(part)) || lowered(part) == "kva") {
            return part;
        }
    }
    const std::size_t open = heading.find_first_of("([");
    return open == std::string::npos
               ? ""
               : heading.substr(open + 1, heading.find_first_of(")]", open) - open - 1);
}

std::vector<Column> columnsFor(const TableRow& header, const std::vector<std::string>& names,
                               const Scales& units) {
    std::vector<Column> columns;
    for (std::size_t index = 0; index < header.cells.size(); ++index) {
        const std::vector<std::string> parts = partsOf(header.cells[index]);
        const auto has = [&](const std::vector<std::string>& words) {
            return std::ranges::any_of(
                parts, [&](const std::string& part) { return holds(words, lowered(part)); });
        };
        const bool isUnitAlone = parts.size() == 1 && units.contains(lowered(parts[0]));
        if ((has(names) || isUnitAlone) && !has({"limit", "cap"})) {
            columns.push_back({index, header.cells[index], unitIn(header.cells[index], units)});
        }
    }
    return columns;
}

struct Layout {
    std::size_t firstRow = 0;
    Column time;
    std::vector<Column> powers;
};

/// Takes a row of units below the headings, if there is one.
Layout withUnitRow(Layout layout, const TextTable& table) {
    const std::vector<std::string> cells = layout.firstRow < table.rows.size()
                                               ? table.rows[layout.firstRow].cells
                                               : std::vector<std::string>();
    if (cells.empty() || std::ranges::any_of(cells, [](const std::string& cell) {
            return cell.find_first_of("0123456789") != std::string::npos;
        })) {
        return layout;
    }
    const auto take = [&cells](Column& column, const Scales& units) {
        if (column.unit.empty() && column.index < cells.size()) {
            column.unit = unitIn("(" + cells[column.index] + ")", units);
        }
    };
    take(layout.time, timeUnits);
    std::ranges::for_each(layout.powers, [&](Column& column) { take(column, powerUnits); });
    ++layout.firstRow;
    return layout;
}

std::optional<Layout> layoutOf(const TextTable& table) {
    constexpr std::size_t mostTitleRows = 20;
    for (std::size_t row = 0; row < std::min(mostTitleRows, table.rows.size()); ++row) {
        const TableRow& header = table.rows[row];
        const std::vector<Column> times =
            columnsFor(header, {"t", "time", "timestamp", "datetime", "elapsed"}, timeUnits);
        const std::vector<Column> powers =
            columnsFor(header, {"power", "watts", "w", "kw"}, powerUnits);
        if (!times.empty() && !powers.empty() && times.front().index != powers.front().index) {
            return withUnitRow({row + 1, times.front(), powers}, table);
        }
        if (row == 0 && header.cells.size() == 2 && parseNumber(header.cells[0]) &&
            parseNumber(header.cells[1])) {
            return Layout{0, {0}, {{1}}};
        }
    }
    return std::nullopt;
}

std::string cellOf(const TableRow& row, const Column& column) {
    return column.index < row.cells.size() ? row.cells[column.index] : "";
}

/// A cell's number in seconds or watts. Its own unit goes before its column's.
Result<double> quantityIn(const TextTable& table, const TableRow& row, const Column& column,
                          const Scales& units) {
    const std::string cell = cellOf(row, column);
    const Place place{table.name, column.heading, row.line};
    const std::size_t end = cell.find_last_of("0123456789.") + 1;
    const std::string own = trimmed(cell.substr(end));
    const std::string unit = own.empty() ? column.unit : own;
    const std::optional<double> number = parseNumber(cell.substr(0, end), table.decimalMark);
    if (!number) {
        return failure(errorAt(place, phrase("“%1” is not a number.", cell.substr(0, 60)),
                               phrase("Correct it, or remove the row.")));
    }
    if (unit.empty()) {
        return *number;
    }
    if (!units.contains(lowered(unit))) {
        return failure(errorAt(place, phrase("The unit “%1” is not known.", unit.substr(0, 60)),
                               phrase("Use s, ms, min, W or kW.")));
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

/// Reads times in order. A trace lasts a day at most, so a date in any spelling matters only in
/// that it changes at midnight.
class Clock {
public:
    Result<double> read(const TextTable& table, const TableRow& row, const Column& column) {
        const std::string cell = lowered(cellOf(row, column));
        const std::size_t colon = cell.find(':');
        if (colon == std::string::npos) {
            return quantityIn(table, row, column, timeUnits);
        }
        const std::size_t start = cell.find_last_of("t ", colon) + 1;
        const std::string clock =
            cell.substr(start, cell.find_first_not_of("0123456789:.,", start) - start);
        std::vector<double> parts;
        for (const std::string& word : wordsOf(replaced(replaced(clock, ",", "."), ":", " "))) {
            parts.push_back(parseNumber(word).value_or(-1));
        }
        const Place place{table.name, column.heading, row.line};
        if (parts.size() != 3 || std::ranges::min(parts) < 0) {
            return failure(
                errorAt(place, phrase("“%1” is not a time.", cell.substr(0, 60)),
                        phrase("Write seconds, or hours, minutes and seconds as in 12:00:00.25.")));
        }
        if (cell.ends_with("am") || cell.ends_with("pm")) {
            parts[0] = std::fmod(parts[0], 12) + (cell.ends_with("pm") ? 12 : 0);
        }
        const std::string date = cell.substr(0, start);
        const bool isNextDay = std::exchange(m_date, date).value_or(date) != date;
        m_midnight += isNextDay ? 86400 : 0;
        const double time = m_midnight + 3600 * parts[0] + 60 * parts[1] + parts[2];
        if (isNextDay && time - m_last > 3600) {
            return failure(errorAt(place, phrase("The date jumps by more than an hour."),
                                   phrase("Keep one unbroken run.")));
        }
        return m_last = time;
    }

private:
    std::optional<std::string> m_date;
    double m_midnight = 0;
    double m_last = 0;
};

/// A spreadsheet counts days from 1900, and so turns rows a minute apart into tiny steps.
bool lookLikeDays(const std::vector<double>& times) {
    return times.front() > 30000 && times.front() < 70000 &&
           (times.back() - times.front()) / countOf(times) < 0.004;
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
    Clock clock;
    for (std::size_t i = layout.firstRow; i < table.rows.size(); ++i) {
        const TableRow& row = table.rows[i];
        const Result<double> time = clock.read(table, row, layout.time);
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
    if (layout.time.unit.empty() && !contains(cellOf(table.rows.back(), layout.time), ":") &&
        lookLikeDays(seconds)) {
        return failure(errorAt({table.name, layout.time.heading},
                               phrase("These times could be seconds, or a spreadsheet's dates."),
                               phrase("Call the column time_s or time_days.")));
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
        .map([&](std::vector<float> samples) {
            // nvidia-smi writes a row for each GPU.
            const bool isOneGpu = layout.powers.front().heading.starts_with("power.draw");
            return PowerTrace{
                .name = stem.empty() ? "Trace" : stem,
                .gpus = isOneGpu ? std::optional(1) : std::nullopt,
                .samples = {std::make_shared<const std::vector<float>>(std::move(samples))}};
        });
}

} // namespace loadline
