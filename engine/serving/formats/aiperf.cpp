#include "engine/serving/formats/aiperf.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/table_input.h"
#include "engine/serving/formats/benchmark_run.h"

#include <map>

namespace loadline {
namespace {

/// Gives a statistic of a metric, by any of the statistic's names. A time is in seconds.
using Lookup = std::function<std::optional<double>(const std::string& metric,
                                                   const std::vector<std::string>& statistic)>;

/// Returns how many of the unit make a second, or 1 if the metric is no time.
double unitsPerSecond(const std::string& metric, const std::string& unit, const Place& place,
                      Problems& problems) {
    const std::map<std::string, double> perSecond{
        {"s", 1}, {"sec", 1}, {"ms", 1e3}, {"us", 1e6}, {"ns", 1e9}};
    if (perSecond.contains(unit)) {
        return perSecond.at(unit);
    }
    const bool isKnown = !problems.empty() && problems.back().place.field == place.field;
    if ((metric.ends_with("Latency") || metric.starts_with("Time")) && !isKnown) {
        problems.push_back(errorAt(place, phrase("The label gives no unit of time."),
                                   phrase("End it in (ms), (us) or (sec).")));
    }
    return 1;
}

/// The CSV is blocks of rows, each under a header that has a column "Metric".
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
        if (!m_problems.empty() && m_problems.back().place.line == row->line) {
            return 1;
        }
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
        return value.value_or(1) / unitsPerSecond(metric, unit, place, m_problems);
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

BenchmarkRun runOf(const Lookup& find, const std::string& file, Problems& problems) {
    const std::vector<std::string> mean{"avg", "mean", "value"};
    const auto missing = [&](const std::string& metric) {
        problems.push_back(
            errorAt({file, metric}, phrase("This metric is missing or not above zero."),
                    phrase("Run the benchmark with streaming on, and keep the whole file.")));
        return 1.0;
    };
    const auto needed = [&](const std::string& metric) {
        const std::optional<double> value = find(metric, mean);
        return value > 0 ? *value : missing(metric);
    };
    BenchmarkRun run{.place = {file},
                     .tokensPerSecond = needed("Output Token Throughput"),
                     .requestsPerSecond = find("Request Throughput", mean),
                     .promptTokens = needed("Input Sequence Length"),
                     .outputTokens = needed("Output Sequence Length"),
                     .promptDeviation = find("Input Sequence Length", {"std"}),
                     .outputDeviation = find("Output Sequence Length", {"std"})};
    run.load.requests = countFrom(find("Request Count", mean));
    // Its inter-token latency is a request's mean, and its inter-chunk latency pools the gaps.
    for (const auto& [latency, metric] : {std::pair(Latency::Ttft, "Time to First Token"),
                                          {Latency::Tpot, "Inter Token Latency"},
                                          {Latency::Itl, "Inter Chunk Latency"},
                                          {Latency::E2e, "Request Latency"}}) {
        run.setLatency(latency, Statistic::Mean, find(metric, mean));
        run.setLatency(latency, Statistic::P50, find(metric, {"p50", "median"}));
        run.setLatency(latency, Statistic::P90, find(metric, {"p90"}));
        run.setLatency(latency, Statistic::P95, find(metric, {"p95"}));
        run.setLatency(latency, Statistic::P99, find(metric, {"p99"}));
    }
    if (!run.hasMeanLatency()) {
        missing("Inter Token Latency");
    }
    return run;
}

/// Early versions have one `loadgen`, later ones phases, and genai-perf a `stimulus`.
TrafficLoad loadOf(const JsonView& config) {
    std::vector<JsonView> phases = config["phases"].items();
    std::erase_if(phases, [](const JsonView& phase) {
        return phase["exclude_from_results"].text() == "true" || phase["kind"].text() == "warmup" ||
               phase["name"].text() == "warmup";
    });
    for (const JsonView& only : {config["loadgen"], config["perf_analyzer"]["stimulus"]}) {
        if (only.given()) {
            phases.push_back(only);
        }
    }
    if (phases.size() != 1 || config["input"]["fixed_schedule"].text() == "true") {
        return {};
    }
    const JsonView& phase = phases.front();
    const std::optional<double> rate = phase.firstOf({"rate", "request_rate"}).number();
    const std::optional<double> concurrency = phase["concurrency"].number();
    std::string type = phase.firstOf({"type", "arrival_pattern", "request_rate_mode"}).text();
    if (type.empty()) {
        type = config["loadgen"].given() ? "poisson" : "constant";
    }
    if (!holds(std::array{"concurrency", "concurrency_burst", "poisson", "gamma", "constant"},
               type) ||
        phase.firstOf({"rate_ramp", "rate_series", "concurrency_ramp"}).given()) {
        return {};
    }
    if (!(rate > 0)) {
        return closedLoad(concurrency);
    }
    return {.arrivals = type == "constant" ? Arrivals::Constant : Arrivals::Poisson,
            .requestRate = rate,
            .burstiness = phase.firstOf({"smoothness", "arrival_smoothness"}).number().value_or(1),
            .concurrency = countFrom(concurrency)};
}

std::string modelOf(const JsonView& config) {
    for (const JsonView& list :
         {config["models"]["items"], config["endpoint"]["model_names"], config["model_names"]}) {
        if (const std::vector<JsonView> models = list.items(); models.size() == 1) {
            return (models.front().isObject() ? models.front()["name"] : models.front()).text();
        }
    }
    return {};
}

} // namespace

bool isAiPerfCsv(const TextFile& file) {
    const std::string start = folded(std::string_view(file.text).substr(0, 20000));
    return contains(start, "metric") &&
           (contains(start, "intertokenlatency") || contains(start, "outputtokenthroughput"));
}

Result<std::vector<Measurements>> readAiPerf(const TextTable& table) {
    Problems problems;
    Metrics metrics(table, problems);
    const BenchmarkRun run = runOf(std::bind_front(&Metrics::find, &metrics), table.name, problems);
    if (!problems.empty()) {
        return failure(problems);
    }
    return measurementsFrom({run}, {table.name}, "AIPerf");
}

bool isAiPerfJson(const JsonView& json) {
    return json["request_latency"].has("avg") && json["request_throughput"].has("avg");
}

Result<std::vector<Measurements>> readAiPerfJson(const JsonView& json) {
    Problems problems;
    const auto find = [&](const std::string& metric, const std::vector<std::string>& statistic) {
        const JsonView unit = json[metric]["unit"];
        const std::optional<double> value = json[metric][statistic.front()].number();
        return value ? *value / unitsPerSecond(metric, folded(unit.text()), unit.place(), problems)
                     : value;
    };
    BenchmarkRun run = runOf(find, json.place().file, problems);
    if (!problems.empty()) {
        return failure(problems);
    }
    const std::optional<int> requests = run.load.requests;
    run.load = loadOf(json["input_config"]);
    run.load.requests = requests;
    run.concurrency = run.load.concurrency;
    run.model = modelOf(json["input_config"]);
    return measurementsFrom({run}, json.place(), "AIPerf");
}

} // namespace loadline
