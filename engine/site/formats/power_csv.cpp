#include "engine/site/formats/power_csv.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/clock.h"
#include "engine/site/formats/power_readings.h"
#include "engine/site/formats/power_table.h"

#include <filesystem>
#include <set>

namespace loadline {
namespace {

using Writer = PowerTable::Writer;

/// nvidia-smi puts its reasons in brackets, as in "[N/A]" and "[GPU requires reset]".
bool isMissing(const std::string& cell) {
    return cell.starts_with('[') ||
           holds(std::array{"", "-", "n/a", "#n/a", "na", "nan", "null", "none", "err!"},
                 lowered(cell));
}

/// Stopping nvidia-smi can leave "65" of "650.00 W".
bool endsInMidRow(const TextFile& file, const PowerTable& table, const PowerColumn& power) {
    const std::vector<TableRow>& rows = table.body.rows;
    if (table.writer == Writer::Other || file.text.ends_with('\n') || rows.size() < 2) {
        return false;
    }
    const TableRow& before = rows[rows.size() - 2];
    return rows.back().cells.size() < before.cells.size() ||
           (contains(power.cellOf(before), ".") && !contains(power.cellOf(rows.back()), "."));
}

std::string nameIn(const TableRow& row, const std::vector<PowerColumn>& columns) {
    std::string name;
    for (const PowerColumn& column : columns) {
        name += (name.empty() ? "" : " ") + column.cellOf(row);
    }
    return name;
}

/// Whether each name has its turn before any comes again.
bool comeInRounds(const std::vector<std::string>& names, int distinct) {
    std::set<std::string> round;
    int whole = 0;
    for (const std::string& name : names) {
        if (!round.insert(name).second) {
            round = {name};
            ++whole;
        }
    }
    return whole * distinct <= 1.1 * countOf(names);
}

/// Whether a machine's GPUs are listed in turn, or one after the other.
bool areInOrder(std::vector<std::string> names) {
    const int distinct = countOf(std::set(names.begin(), names.end()));
    return comeInRounds(names, distinct) ||
           std::ranges::unique(names).begin() - names.begin() == distinct;
}

/// Whether many rows would share their time and their names without this column.
bool tellsRowsApart(const PowerTable& table, const PowerColumn& column) {
    std::vector<PowerColumn> others = table.hostNames;
    std::ranges::copy_if(table.gpuNames, std::back_inserter(others),
                         [&](const PowerColumn& other) { return other.index != column.index; });
    for (const std::optional<PowerColumn>& clock : {table.date, table.time}) {
        if (clock) {
            others.push_back(*clock);
        }
    }
    std::set<std::string> without;
    std::set<std::string> with;
    for (const TableRow& row : table.body.rows) {
        const std::string name = nameIn(row, others);
        without.insert(name);
        with.insert(joined({name, column.cellOf(row)}, " "));
    }
    return 4 * without.size() <= 3 * with.size();
}

/// Another program's "index" may number the rows, and its "gpu" may be a utilisation.
bool holdsGpuNames(const PowerTable& table, const PowerColumn& column) {
    constexpr double mostGpusInMachine = 32;
    std::set<std::string> names;
    std::map<std::string, std::vector<std::string>> byHost;
    bool areNumbers = true;
    double most = 0;
    for (const TableRow& row : table.body.rows) {
        if (const std::string& cell = column.cellOf(row); !isMissing(cell)) {
            if (cell.ends_with('%')) {
                return false;
            }
            const std::optional<double> number = parseNumber(cell);
            areNumbers = areNumbers && number;
            most = std::max(most, number.value_or(0));
            names.insert(cell);
            byHost[nameIn(row, table.hostNames)].push_back(cell);
        }
    }
    if (names.empty() || names.size() == table.body.rows.size()) {
        return false;
    }
    const bool mayBePercent = lowered(column.heading) == "gpu" && most >= mostGpusInMachine &&
                              most > countOf(names) && most <= 100;
    const auto isInOrder = [](const auto& host) { return areInOrder(host.second); };
    return !areNumbers || (!mayBePercent && std::ranges::all_of(byHost, isInOrder)) ||
           tellsRowsApart(table, column);
}

void dropFalseGpuNames(PowerTable& table) {
    std::vector<PowerColumn> kept;
    std::ranges::copy_if(table.gpuNames, std::back_inserter(kept), [&](const PowerColumn& column) {
        return table.writer != Writer::Other || holdsGpuNames(table, column);
    });
    table.gpuNames = std::move(kept);
}

/// Returns nothing if one of the row's cells has no reading.
Result<std::optional<double>> wattsOf(const PowerTable& table, const TableRow& row,
                                      const PowerSum& sum) {
    double total = 0;
    for (const PowerColumn& column : sum.terms) {
        if (isMissing(column.cellOf(row))) {
            return std::nullopt;
        }
        const Result<double> drawn = table.wattsIn(row, column);
        if (!drawn) {
            return failure(drawn.error());
        }
        if (*drawn < 0 || *drawn > mostTraceWatts) {
            return failure(errorAt({table.body.name, column.heading, row.line},
                                   phrase("%1 is not a plausible power for GPUs.", watts(*drawn)),
                                   phrase("Correct it, or remove the row.")));
        }
        total += *drawn;
    }
    return total;
}

Result<std::vector<double>> clockTimes(const PowerTable& table) {
    StampReader reader;
    StampReader dateReader;
    std::vector<Stamp> stamps;
    for (const TableRow& row : table.body.rows) {
        std::string cell = table.time->cellOf(row);
        std::optional<Stamp> stamp = reader.inCell(cell);
        if (stamp && !stamp->hasDate() && table.date) {
            const std::string& date = table.date->cellOf(row);
            const auto day = dateReader.inCell(contains(date, ":") ? date : date + " 00:00");
            stamp = day && day->hasDate()
                        ? std::optional(Stamp{day->days, day->hasYear, true, stamp->seconds})
                        : std::nullopt;
            cell = joined({date, cell}, " ");
        }
        if (!stamp) {
            return failure(
                errorAt({table.body.name, table.time->heading, row.line},
                        phrase("“%1” is not a time.", cell.substr(0, 60)),
                        phrase("Write seconds, or a time as in 2026-03-01 12:00:00.25.")));
        }
        stamps.push_back(*stamp);
    }
    return elapsedSeconds(stamps, {table.body.name, table.time->heading});
}

/// A spreadsheet counts days from 1900, and so turns rows a minute apart into tiny steps.
bool lookLikeDays(const std::vector<double>& times) {
    return times.front() > 30000 && times.front() < 70000 &&
           (times.back() - times.front()) / countOf(times) < 0.004;
}

Result<std::vector<double>> numberedTimes(const PowerTable& table) {
    std::vector<double> times;
    for (const TableRow& row : table.body.rows) {
        const Result<double> time = table.secondsIn(row);
        if (!time) {
            return failure(time.error());
        }
        times.push_back(*time);
    }
    const bool hasUnit = !table.time->unit.empty();
    if (!hasUnit && lookLikeDays(times)) {
        return failure(errorAt({table.body.name, table.time->heading},
                               phrase("These times could be seconds, or a spreadsheet's dates."),
                               phrase("Call the column time_s or time_days.")));
    }
    const double unit = hasUnit ? 1 : unixTimeUnit(times.front()).value_or(1);
    std::ranges::transform(times, times.begin(), [&, start = times.front()](double time) {
        return (time - start) * unit;
    });
    return times;
}

/// Takes each row's power, and leaves only the rows that have one in the table. Until their times
/// are read, readings count their own GPU's rows.
Result<std::vector<PowerReading>> takeReadings(PowerTable& table, const PowerSum& sum,
                                               Problems& warnings) {
    std::vector<PowerColumn> names = table.hostNames;
    names.insert(names.end(), table.gpuNames.begin(), table.gpuNames.end());
    std::vector<PowerReading> readings;
    std::vector<TableRow> kept;
    std::vector<int> lacking;
    std::map<std::string, int> counts;
    for (TableRow& row : table.body.rows) {
        const Result<std::optional<double>> drawn = wattsOf(table, row, sum);
        if (!drawn) {
            return failure(drawn.error());
        }
        const std::string name = nameIn(row, names);
        const double count = counts[name]++;
        if (*drawn) {
            readings.push_back({name, count, **drawn, row.line});
            kept.push_back(std::move(row));
        } else {
            lacking.push_back(row.line);
        }
    }
    table.body.rows = std::move(kept);
    if (readings.size() < 2 && !lacking.empty()) {
        return failure(
            errorAt({table.body.name, {}, lacking.front()},
                    phrase("Too few rows have a reading in every column of power."),
                    phrase("Fill in the empty cells, or leave out a column that has none.")));
    }
    if (!lacking.empty()) {
        warnings.push_back(
            warningAt({table.body.name, {}, lacking.front()},
                      phrase("Rows that have no reading of power, of which this is the first: %1.",
                             countOf(lacking)),
                      phrase("The readings on either side are joined by a line. A GPU that has "
                             "none at all is not counted.")));
    }
    return readings;
}

Result<void> setTimes(const PowerTable& table, PowerReadings& readings, Problems& warnings) {
    if (!table.time && table.writer == Writer::Dmon) {
        warnings.push_back(warningAt({table.body.name},
                                     phrase("The rows have no times, so they are taken to be a "
                                            "second apart, as dmon's are by default."),
                                     phrase("With -d, record them with -o DT as well.")));
        return {};
    }
    if (!table.time) {
        return failure(errorAt({table.body.name, {}, table.headerLine},
                               phrase("The rows have no times."),
                               phrase("Record them with --query-gpu=timestamp,index,power.draw.")));
    }
    const std::string& first = table.time->cellOf(table.body.rows.front());
    readings.isByClock = contains(first, ":") || StampReader().inCell(first);
    return (readings.isByClock ? clockTimes(table) : numberedTimes(table))
        .map([&](const std::vector<double>& times) {
            for (std::size_t i = 0; i < times.size(); ++i) {
                readings.all[i].seconds = times[i];
            }
        });
}

Problem tooShort(const TextFile& file) {
    return errorAt({file.name}, phrase("A trace needs at least two rows."), phrase("Add more."));
}

Result<PowerTrace> traceOf(const TextFile& file, PowerTable table, Problems& warnings) {
    std::vector<TableRow>& rows = table.body.rows;
    const Result<PowerSum> sum =
        rows.size() < 2 ? failure(tooShort(file)) : choosePower(table, warnings);
    if (!sum) {
        return failure(sum.error());
    }
    if (endsInMidRow(file, table, sum->terms.back()) || namesTotal(rows.back().cells.front())) {
        warnings.push_back(
            warningAt({file.name, {}, rows.back().line},
                      phrase("The last row is cut short or is a total, and is left out.")));
        rows.pop_back();
    }
    dropFalseGpuNames(table);
    Result<std::vector<PowerReading>> all = takeReadings(table, *sum, warnings);
    if (!all || all->size() < 2) {
        return all ? failure(tooShort(file)) : failure(all.error());
    }
    PowerReadings readings{.place = {file.name, table.time ? table.time->heading : ""},
                           .all = std::move(*all),
                           .isRowForEachGpu = table.writer != Writer::Other};
    const std::string stem = trimmed(std::filesystem::path(file.name).stem().string());
    return setTimes(table, readings, warnings)
        .and_then([&] { return summed(readings, warnings); })
        .map([&](SummedPower power) {
            const bool countsGpus =
                sum->gpus || readings.isRowForEachGpu || !table.gpuNames.empty();
            return PowerTrace{
                .name = stem.empty() ? "Trace" : stem,
                .gpus = countsGpus ? std::optional(power.sources * sum->gpus.value_or(1))
                                   : std::nullopt,
                .samples = {std::make_shared<const std::vector<float>>(std::move(power.samples))}};
        });
}

} // namespace

std::optional<Result<PowerTrace>> readPowerCsv(const TextFile& file, Problems& warnings) {
    std::optional<PowerTable> table = findPowerTable(file);
    return table ? std::optional(traceOf(file, std::move(*table), warnings)) : std::nullopt;
}

} // namespace loadline
