#include "engine/serving/formats/aiperf.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/table_input.h"
#include "engine/serving/formats/benchmark_run.h"

#include <map>

namespace loadline {
namespace {

/// The file is blocks of rows, each under a header that has a column "Metric".
class Metrics {
public:
    Metrics(const TextTable& table, Problems& problems) : m_table(table), m_problems(problems) {
        const TableRow* header = nullptr;
        std::size_t column = 0;
        for (const TableRow& row : table.rows) {
            if (const std::optional<std::size_t> found = findColumn(row, {"metric"})) {
                header = &row;
                column = *found;
            } else if (header && column < row.cells.size()) {
                const std::string& label = row.cells[column];
                const std::size_t bracket = std::min(label.find('('), label.size());
                m_rows.try_emplace(
                    folded(label.substr(0, bracket)),
                    Entry{header, &row,
                          folded(replaced(label.substr(bracket, label.find(')', bracket) - bracket),
                                          "µ", "u"))});
            }
        }
    }

    /// The value is in seconds, if the label gives a unit of time.
    std::optional<double> find(const std::string& metric, const std::vector<std::string>& columns) {
        const auto found = m_rows.find(folded(metric));
        if (found == m_rows.end()) {
            return std::nullopt;
        }
        const auto& [header, row, unit] = found->second;
        const Place place{m_table.name, metric, row->line};
        if (row->cells.size() > header->cells.size()) {
            m_problems.push_back(errorAt(place, phrase("The row has more cells than its header."),
                                         phrase("Put numbers that contain commas in quotes.")));
        }
        const std::optional<std::size_t> column = findColumn(*header, columns);
        if (!column || *column >= row->cells.size() ||
            holds(std::array{"", "na"}, folded(row->cells[*column]))) {
            return std::nullopt;
        }
        const std::optional<double> value = parseNumber(row->cells[*column], m_table.decimalMark);
        if (!value) {
            m_problems.push_back(errorAt(place,
                                         phrase("“%1” is not a number.", row->cells[*column]),
                                         phrase("Write digits only, without a unit.")));
        }
        const std::map<std::string, double> perSecond{
            {"s", 1}, {"sec", 1}, {"ms", 1e3}, {"us", 1e6}, {"ns", 1e9}};
        if (metric.ends_with("Latency") && !perSecond.contains(unit)) {
            m_problems.push_back(errorAt(place, phrase("The label gives no unit of time."),
                                         phrase("End it in (ms), (us) or (sec).")));
        }
        return value.value_or(1) / (perSecond.contains(unit) ? perSecond.at(unit) : 1);
    }

    double mean(const std::string& metric) {
        const std::optional<double> value = find(metric, {"avg", "mean", "value"});
        if (!(value > 0)) {
            m_problems.push_back(
                errorAt({m_table.name, metric}, phrase("This metric is missing or not above zero."),
                        phrase("Run the benchmark with streaming on, and keep the whole file.")));
        }
        return value.value_or(1);
    }

private:
    struct Entry {
        const TableRow* header;
        const TableRow* row;
        std::string unit;
    };

    const TextTable& m_table;
    Problems& m_problems;
    std::map<std::string, Entry> m_rows;
};

} // namespace

bool isAiPerfCsv(const TextFile& file) {
    const std::string start = folded(std::string_view(file.text).substr(0, 20000));
    return contains(start, "metric") &&
           (contains(start, "intertokenlatency") || contains(start, "outputtokenthroughput"));
}

Result<std::vector<Measurements>> readAiPerf(const TextTable& table) {
    Problems problems;
    Metrics metrics(table, problems);
    const BenchmarkRun run{.place = {table.name},
                           .tokensPerSecond = metrics.mean("Output Token Throughput"),
                           .meanItl = metrics.mean("Inter Token Latency"),
                           .medianItl = metrics.find("Inter Chunk Latency", {"p50", "median"}),
                           .promptTokens = metrics.mean("Input Sequence Length"),
                           .outputTokens = metrics.mean("Output Sequence Length"),
                           .outputDeviation = metrics.find("Output Sequence Length", {"std"})};
    if (!problems.empty()) {
        return failure(problems);
    }
    return measurementsFrom({run}, {table.name}, "AIPerf");
}

} // namespace loadline
