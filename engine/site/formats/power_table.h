#pragma once

#include "engine/io/table_input.h"

namespace loadline {

struct PowerColumn {
    std::size_t index = 0;
    std::string heading;
    std::string unit;

    const std::string& cellOf(const TableRow& row) const;
};

/// This holds a table of power over time, and what its columns hold.
struct PowerTable {
    enum class Writer { Other, QueryGpu, Dmon };

    /// The body is without headings and units, wherever they were repeated.
    TextTable body;
    Writer writer = Writer::Other;
    /// 0 if there is none.
    int headerLine = 0;
    std::optional<PowerColumn> time;
    std::optional<PowerColumn> date;
    /// Any of these columns may be the one to read.
    std::vector<PowerColumn> powers;
    /// These columns tell one GPU's rows from another's, and one machine's from another's.
    std::vector<PowerColumn> gpuNames;
    std::vector<PowerColumn> hostNames;

    /// Returns a cell's number. Its own unit goes before its column's.
    Result<double> secondsIn(const TableRow& row) const;
    Result<double> wattsIn(const TableRow& row, const PowerColumn& column) const;
};

/// Returns nothing if the file is not such a table.
std::optional<PowerTable> findPowerTable(const TextFile& file);

/// These are the columns that add up to a row's power.
struct PowerSum {
    std::vector<PowerColumn> terms;
    /// If the headings count them.
    std::optional<int> gpus;
};

Result<PowerSum> choosePower(const PowerTable& table, Problems& warnings);

} // namespace loadline
