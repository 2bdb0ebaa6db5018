#include "engine/site/formats/power_table.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/clock.h"

#include <re2/re2.h>

#include <cmath>
#include <set>
#include <span>
#include <sstream>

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

/// Returns the words of a heading, as in "power.draw [W]" or "elapsedMs".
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

bool hasWord(const std::string& heading, const std::vector<std::string>& words) {
    return std::ranges::any_of(
        partsOf(heading), [&](const std::string& part) { return holds(words, lowered(part)); });
}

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

bool isInWatts(const std::string& cell) {
    static const RE2 watts(R"([\d.,]+ ?[mkM]?W)");
    return RE2::FullMatch(cell, watts);
}

template <class Test>
std::vector<PowerColumn> columnsWhere(const TableRow& header, const Scales& units,
                                      const Test& test) {
    std::vector<PowerColumn> columns;
    for (std::size_t index = 0; index < header.cells.size(); ++index) {
        const PowerColumn column{index, header.cells[index], unitIn(header.cells[index], units)};
        if (test(column)) {
            columns.push_back(column);
        }
    }
    return columns;
}

std::vector<PowerColumn> columnsCalled(const TableRow& header,
                                       const std::vector<std::string>& names) {
    return columnsWhere(header, {},
                        [&](const PowerColumn& one) { return holds(names, folded(one.heading)); });
}

bool isUnitAlone(const std::string& heading, const Scales& units) {
    const std::vector<std::string> parts = partsOf(heading);
    return parts.size() == 1 && units.contains(lowered(parts[0]));
}

/// Takes a row of units below the headings, if this is one.
bool takeUnits(const TableRow& row, PowerTable& table) {
    if (std::ranges::any_of(row.cells, [](const std::string& cell) {
            return cell.find_first_of("0123456789") != std::string::npos;
        })) {
        return false;
    }
    const auto take = [&row](PowerColumn& column, const Scales& units) {
        if (column.unit.empty()) {
            column.unit = unitIn("(" + column.cellOf(row) + ")", units);
        }
    };
    if (table.time) {
        take(*table.time, timeUnits);
    }
    std::ranges::for_each(table.powers, [&](PowerColumn& column) { take(column, powerUnits); });
    return true;
}

/// The columns, if this row is their header.
std::optional<PowerTable> columnsUnder(const TableRow& header, const TableRow& next) {
    using enum PowerTable::Writer;
    PowerTable table{.headerLine = header.line};
    table.powers = columnsWhere(header, powerUnits, [&](const PowerColumn& one) {
        return (hasWord(one.heading, {"power", "pwr", "watts", "w", "kw"}) ||
                isUnitAlone(one.heading, powerUnits) || isInWatts(one.cellOf(next))) &&
               !isInWatts(one.heading) &&
               !hasWord(one.heading,
                        {"limit", "cap", "percent", "factor", "reasons", "management"});
    });
    const std::vector<PowerColumn> times = columnsWhere(header, timeUnits, [](const auto& one) {
        return hasWord(one.heading, {"t", "time", "timestamp", "datetime", "elapsed"}) ||
               isUnitAlone(one.heading, timeUnits);
    });
    const std::vector<PowerColumn> dates = columnsCalled(header, {"date"});
    if (!times.empty() || !dates.empty()) {
        table.time = times.empty() ? dates.front() : times.front();
        table.date = times.empty() || dates.empty() ? std::nullopt : std::optional(dates.front());
    }
    table.gpuNames = columnsCalled(header, {"index", "uuid", "pcibusid", "busid", "serial", "gpu",
                                            "gpuid", "gpuidx", "gpuindex", "gpuuuid", "gpubusid",
                                            "gpuserial", "device", "deviceid", "deviceindex"});
    std::erase_if(table.gpuNames, [&](const auto& one) { return isInWatts(one.cellOf(next)); });
    table.hostNames = columnsCalled(header, {"host", "hostname", "node", "nodename", "server"});
    if (std::ranges::any_of(
            table.powers, [](const auto& one) { return one.heading.starts_with("power.draw"); })) {
        table.writer = QueryGpu;
    } else if (holds(header.cells, "gpu") && holds(header.cells, "pwr")) {
        table.writer = Dmon;
    }
    const bool isTrainingLog = !columnsCalled(header, {"loss", "trainloss"}).empty();
    if (table.powers.empty() || isTrainingLog ||
        (table.time ? table.time->index == table.powers.front().index : table.writer == Other)) {
        return std::nullopt;
    }
    return table;
}

/// Whether a column holds GPUs' own names, or goes round 0, 1, 2 and so on.
bool namesGpus(const std::vector<TableRow>& rows, const PowerColumn& column) {
    static const RE2 name("GPU-[[:xdigit:]-]+|[[:xdigit:]]{4,8}(:[[:xdigit:]]{2}){2}\\.\\d");
    if (RE2::FullMatch(column.cellOf(rows.front()), name)) {
        return true;
    }
    std::set<std::string> round;
    while (round.size() < rows.size() &&
           column.cellOf(rows[round.size()]) == std::to_string(round.size())) {
        round.insert(column.cellOf(rows[round.size()]));
    }
    const auto repeats = [&](const TableRow& one, const TableRow& next) {
        return column.cellOf(one) == column.cellOf(next);
    };
    return round.size() > 1 && round.size() < rows.size() &&
           std::ranges::adjacent_find(rows, repeats) == rows.end() &&
           std::ranges::all_of(
               rows,
               [&](const TableRow& row) {
                   return column.cellOf(row).empty() || round.contains(column.cellOf(row));
               });
}

/// Two columns of numbers, or nvidia-smi's `noheader` form. There, power alone has two decimals.
std::optional<PowerTable> columnsWithoutHeader(const std::vector<TableRow>& rows) {
    static const RE2 smiStamp(R"(\d{4}/\d\d/\d\d \d\d:\d\d:\d\d(\.\d+)?)");
    static const RE2 twoDecimals(R"(\d+\.\d\d)");
    const std::vector<std::string>& first = rows.front().cells;
    const std::span start = std::span(rows).first(std::min<std::size_t>(rows.size(), 20));
    StampReader stamps;
    PowerTable table;
    for (std::size_t index = 0; index < first.size(); ++index) {
        if (!table.time && stamps.inCell(first[index])) {
            table.time = {index};
            table.writer = RE2::FullMatch(first[index], smiStamp) ? PowerTable::Writer::QueryGpu
                                                                  : PowerTable::Writer::Other;
        }
    }
    for (PowerColumn column; column.index < first.size(); ++column.index) {
        if (std::ranges::any_of(start, [&](const TableRow& row) {
                return isInWatts(column.cellOf(row)) ||
                       (table.writer == PowerTable::Writer::QueryGpu &&
                        RE2::FullMatch(column.cellOf(row), twoDecimals));
            })) {
            table.powers.push_back(column);
        } else if (first.size() > 2 && namesGpus(rows, column)) {
            table.gpuNames.push_back(column);
        }
    }
    if (first.size() == 2 &&
        (table.time ? table.time->index == 0 : parseNumber(first[0]).has_value()) &&
        (parseNumber(first[1]) || isInWatts(first[1]))) {
        table.time = {0};
        table.powers = {{1}};
    }
    return table.time && !table.powers.empty() ? std::optional(table) : std::nullopt;
}

/// `nvidia-smi dmon` pads its cells with spaces, and marks its headings as comments.
std::optional<TextTable> dmonCells(const TextFile& file) {
    static const RE2 header(R"((?m)^\s*#.*\bgpu\b.*\bpwr\b)");
    if (!RE2::PartialMatch(file.text.substr(0, 2000), header)) {
        return std::nullopt;
    }
    TextTable table{file.name};
    std::istringstream lines(file.text);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        if (TableRow row{++number, wordsOf(replaced(line, "#", " "))}; !row.cells.empty()) {
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

Result<double> quantityIn(const TextTable& table, const TableRow& row, const PowerColumn& column,
                          const Scales& units) {
    const std::string& cell = column.cellOf(row);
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

/// Without headings, a limit shows as whole watts that are the same for long.
PowerColumn likeliestDraw(const PowerTable& table) {
    return std::ranges::min(table.powers, {}, [&](const PowerColumn& column) {
        std::set<double> values;
        double sum = 0;
        for (const TableRow& row : table.body.rows) {
            sum += *values.insert(table.wattsIn(row, column).value_or(0)).first;
        }
        const bool isLimit = values.size() <= 2 && std::ranges::all_of(values, [](double watts) {
                                 return watts == std::floor(watts);
                             });
        return std::pair(isLimit, sum);
    });
}

/// Returns the columns whose headings differ only in a GPU's number.
std::vector<PowerColumn> columnsOfGpus(std::vector<PowerColumn> powers) {
    static const RE2 numbered(
        R"((?i)(gpu|cuda|card|device)[ _.:\[-]*\d|^(power|power\.draw)[ _.]?\d)");
    static const RE2 number(R"(\d+)");
    std::erase_if(powers,
                  [](const auto& one) { return !RE2::PartialMatch(one.heading, numbered); });
    std::set<std::string> stems;
    std::set<std::string> headings;
    for (PowerColumn column : powers) {
        headings.insert(column.heading);
        RE2::GlobalReplace(&column.heading, number, "");
        stems.insert(column.heading);
    }
    return stems.size() == 1 && headings.size() == powers.size() ? powers
                                                                 : std::vector<PowerColumn>();
}

} // namespace

const std::string& PowerColumn::cellOf(const TableRow& row) const {
    static const std::string none;
    return index < row.cells.size() ? row.cells[index] : none;
}

Result<double> PowerTable::secondsIn(const TableRow& row) const {
    return quantityIn(body, row, time.value(), timeUnits);
}

Result<double> PowerTable::wattsIn(const TableRow& row, const PowerColumn& column) const {
    return quantityIn(body, row, column, powerUnits);
}

std::optional<PowerTable> findPowerTable(const TextFile& file) {
    constexpr std::size_t mostTitleRows = 20;
    std::optional<TextTable> dmon = dmonCells(file);
    Result<TextTable> cells = dmon ? std::move(*dmon) : parseTable(file);
    if (!cells || cells->rows.empty()) {
        return std::nullopt;
    }
    std::vector<TableRow>& rows = cells->rows;
    std::optional<PowerTable> table = columnsWithoutHeader(rows);
    for (std::size_t at = 0; !table && at < std::min(mostTitleRows, rows.size()); ++at) {
        const TableRow header = rows[at];
        const TableRow next = at + 1 < rows.size() ? rows[at + 1] : TableRow();
        table = columnsUnder(header, next);
        if (table) {
            const bool hasUnits = takeUnits(next, *table);
            std::erase_if(rows, [&](const TableRow& row) {
                return row.line < header.line || row.cells == header.cells ||
                       (hasUnits && row.cells == next.cells);
            });
        }
    }
    if (table) {
        table->body = std::move(*cells);
    }
    return table;
}

Result<PowerSum> choosePower(const PowerTable& table, Problems& warnings) {
    const std::vector<PowerColumn>& powers = table.powers;
    if (table.headerLine == 0) {
        const PowerColumn draw = powers.size() == 1 ? powers.front() : likeliestDraw(table);
        if (powers.size() > 1 || !isInWatts(draw.cellOf(table.body.rows.front()))) {
            warnings.push_back(warningAt(
                {table.body.name},
                powers.size() == 1 && table.writer == PowerTable::Writer::Other
                    ? phrase("The table has no headings, so it is read as seconds and watts.")
                    : phrase("The table has no headings, so column %1 is read as the power drawn.",
                             static_cast<int>(draw.index) + 1),
                phrase("If it is not, add a first row such as time_ms,power_kw.")));
        }
        return PowerSum{{draw}};
    }
    const std::vector<PowerColumn> ofGpus = columnsOfGpus(powers);
    const std::optional<int> gpus = ofGpus.empty() ? std::nullopt : std::optional(countOf(ofGpus));
    const auto total = std::ranges::find_if(powers, [](const PowerColumn& column) {
        return contains(lowered(column.heading), "total");
    });
    if (powers.size() == 1 || total != powers.end()) {
        return PowerSum{{powers.size() == 1 ? powers.front() : *total}, gpus};
    }
    if (!ofGpus.empty()) {
        if (ofGpus.size() < powers.size()) {
            warnings.push_back(warningAt(
                {table.body.name, {}, table.headerLine},
                phrase("Only the columns of GPUs, such as “%1”, are added up.", ofGpus[0].heading),
                phrase("For any other power, add a column called total_power_w.")));
        }
        return PowerSum{ofGpus, gpus};
    }
    // nvidia-smi gives one GPU's draw in several forms.
    for (const char* name : {"power.draw.instant", "power.draw", "power.draw.average"}) {
        for (const PowerColumn& column : powers) {
            if (column.heading.substr(0, column.heading.find(' ')) == name &&
                table.wattsIn(table.body.rows.front(), column)) {
                return PowerSum{{column}};
            }
        }
    }
    return failure(
        errorAt({table.body.name, {}, table.headerLine},
                phrase("Both “%1” and “%2” hold power.", powers[0].heading, powers[1].heading),
                phrase("Keep one, or add a column called total_power_w.")));
}

} // namespace loadline
