#include "engine/serving/formats/guidellm.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/serving/formats/benchmark_run.h"

#include <re2/re2.h>

#include <cmath>

namespace loadline {
namespace {

/// A metric has one name in the JSON, one in the CSV up to version 0.3, and one in the later CSV.
struct Metric {
    const char* key;
    const char* oldHeading;
    const char* heading;
};

constexpr Metric requestRate{"requests_per_second", "Requests per second",
                             "Server Throughput Successful Requests/Sec"};
constexpr Metric concurrency{"request_concurrency", "Request concurrency",
                             "Server Throughput Successful Concurrency"};
constexpr Metric requestLatency{"request_latency", "Request latency",
                                "Request Latency Successful Sec"};
constexpr Metric promptTokens{"prompt_token_count", "Prompt token count",
                              "Token Metrics Successful Input Tokens"};
constexpr Metric outputTokens{"output_token_count", "Output token count",
                              "Token Metrics Successful Output Tokens"};
constexpr Metric firstToken{"time_to_first_token_ms", "Time to first token ms",
                            "Time to First Token Successful ms"};
/// This is a request's mean, and so our TPOT. GuideLLM's own TPOT includes the first token.
constexpr Metric interToken{"inter_token_latency_ms", "Inter token latency ms",
                            "Inter Token Latency Successful ms"};
constexpr Metric tokenRate{"output_tokens_per_second", "Output tokens per second",
                           "Token Throughput Successful Output Tokens/Sec"};

/// One metric over the successful requests.
struct Distribution {
    /// This is where its mean is, or should be.
    Place place;
    std::array<std::optional<double>, everyStatistic.size()> statistics;
    std::optional<double> deviation;
    std::optional<double> least;
    std::optional<double> greatest;

    std::optional<double> mean() const { return statistics.front(); }
};

/// One benchmark, whichever form the report has.
struct Benchmark {
    Place place;
    std::string model;
    std::string strategy;
    /// The strategy's rate, or its count of streams.
    std::optional<double> level;
    std::optional<double> mostInFlight;
    std::optional<double> successful;
    std::optional<double> incomplete;
    std::optional<double> seconds;
    std::function<Distribution(const Metric&)> distributionOf;
};

JsonView firstGiven(std::initializer_list<JsonView> candidates) {
    const auto* found = std::ranges::find_if(candidates, &JsonView::given);
    return found == candidates.end() ? JsonView() : *found;
}

Benchmark nestedBenchmark(const JsonView& json) {
    const JsonView metrics = json["metrics"];
    const JsonView strategy = firstGiven(
        {json["config"]["strategy"], json["args"]["strategy"], json["scheduler"]["strategy"]});
    const JsonView totals = firstGiven({metrics["request_totals"], json["request_totals"]});
    return {.place = json.place(),
            .model =
                firstGiven({json["config"]["backend"]["model"], json["worker"]["backend_model"],
                            json["benchmarker"]["backend"]["model"]})
                    .text(),
            .strategy = strategy["type_"].text(),
            .level = strategy.firstOf({"rate", "streams"}).number(),
            .mostInFlight = strategy["max_concurrency"].number(),
            .successful = metrics[outputTokens.key]["successful"]["count"].number(),
            .incomplete = totals["incomplete"].number(),
            .seconds = json["duration"].number(),
            .distributionOf = [metrics](const Metric& metric) {
                const JsonView all = metrics[metric.key]["successful"];
                const JsonView percentiles = all["percentiles"];
                return Distribution{all["mean"].place(),
                                    {all["mean"].number(), all["median"].number(),
                                     percentiles["p90"].number(), percentiles["p95"].number(),
                                     percentiles["p99"].number()},
                                    all["std_dev"].number(),
                                    all["min"].number(),
                                    all["max"].number()};
            }};
}

/// A row of the CSV, by its folded headings.
struct FlatRow {
    Place place;
    char decimalMark = '.';
    std::map<std::string, std::string> cells;

    std::string text(std::string_view heading, std::string_view oldHeading) const {
        auto found = cells.find(folded(heading));
        found = found == cells.end() ? cells.find(folded(oldHeading)) : found;
        return found == cells.end() ? "" : found->second;
    }
    std::optional<double> number(std::string_view heading, std::string_view oldHeading) const {
        return parseNumber(text(heading, oldHeading), decimalMark);
    }

    Distribution distributionOf(const Metric& metric) const {
        const std::string heading = metric.heading;
        const std::string old = std::string("Successful ") + metric.oldHeading;
        const auto statistic = [&](const char* name) { return number(heading + name, old + name); };
        std::string list =
            text(heading + "Percentiles", old + "[min, 0.1, 1, 5, 10, 25, 75, 90, 95, 99, max]");
        std::erase_if(list, [](char letter) { return letter == '[' || letter == ']'; });
        const std::vector<std::string> entries = splitAt(list, ',');
        const auto entry = [&entries](std::size_t index) {
            return entries.size() == 11 ? parseNumber(entries[index]) : std::nullopt;
        };
        return {place.member(metric.oldHeading),
                {statistic("Mean"), statistic("Median"), entry(7), entry(8), entry(9)},
                statistic("Std Dev"),
                entry(0),
                entry(10)};
    }
};

Benchmark flatBenchmark(const FlatRow& row) {
    static const RE2 modelKey(R"re("(?:backend_)?model":\s*"([^"]+)")re");
    // A strategy is written as "constant@5.98" or "concurrent@16".
    const std::string name = row.text("Benchmark Strategy", "Name");
    const std::size_t at = std::min(name.find('@'), name.size());
    Benchmark benchmark{
        .place = row.place,
        .strategy = name.substr(0, at),
        .level = parseNumber(name.substr(std::min(at + 1, name.size()))),
        .successful = row.number("Request Counts Successful", "Successful Requests"),
        .incomplete = row.number("Request Counts Incomplete", "Incomplete Requests"),
        .seconds = row.number("Timings Duration Sec", "Duration"),
        .distributionOf = [row](const Metric& metric) { return row.distributionOf(metric); }};
    RE2::PartialMatch(row.text("Run Info Backend", "Worker"), modelKey, &benchmark.model);
    if (benchmark.strategy == "throughput") {
        benchmark.mostInFlight = benchmark.level;
    }
    return benchmark;
}

TrafficLoad loadOf(const Benchmark& benchmark) {
    TrafficLoad load;
    const std::string& strategy = benchmark.strategy;
    if (strategy == "synchronous" || strategy == "concurrent") {
        load = closedLoad(strategy == "concurrent" ? benchmark.level : 1);
    } else if (strategy == "throughput") {
        // Old versions took their cap from the environment, so only the run itself shows it.
        load = closedLoad(benchmark.mostInFlight ? benchmark.mostInFlight
                                                 : benchmark.distributionOf(concurrency).greatest);
    } else if ((strategy == "constant" || strategy == "poisson") && benchmark.level > 0) {
        load = {.arrivals = strategy == "constant" ? Arrivals::Constant : Arrivals::Poisson,
                .requestRate = benchmark.level,
                .concurrency = countFrom(benchmark.mostInFlight)};
    }
    // A run that ends on the clock leaves requests unfinished.
    if (benchmark.incomplete > 0 && benchmark.seconds > 0) {
        load.seconds = benchmark.seconds;
    } else {
        load.requests = countFrom(benchmark.successful);
    }
    return load;
}

void takeLatency(const Distribution& distribution, Latency latency, double unit, BenchmarkRun& run,
                 Problems& warnings) {
    for (const Statistic statistic : everyStatistic) {
        run.setLatency(latency, statistic,
                       distribution.statistics.at(static_cast<std::size_t>(statistic)), unit);
    }
    // GuideLLM takes a first token that never came for one at the start of 1970.
    if (distribution.least < -1 && distribution.least) {
        run.latencies.at(latency, Statistic::Mean).reset();
        warnings.push_back(
            warningAt(distribution.place,
                      phrase("Some of these times are negative, so their mean is left out.")));
    }
}

BenchmarkRun runOf(const Benchmark& benchmark, Problems& problems, Problems& warnings) {
    const auto needed = [&problems](const Distribution& distribution, double least) {
        if (!(distribution.mean() >= least && distribution.mean() < 1e15)) {
            problems.push_back(
                errorAt(distribution.place, phrase("This metric is missing or not above zero."),
                        phrase("Run the benchmark with streaming on, and keep the whole file.")));
            return 1.0;
        }
        return *distribution.mean();
    };
    const Distribution prompts = benchmark.distributionOf(promptTokens);
    const Distribution outputs = benchmark.distributionOf(outputTokens);
    BenchmarkRun run{.place = benchmark.place,
                     .model = benchmark.model,
                     .load = loadOf(benchmark),
                     .requestsPerSecond = benchmark.distributionOf(requestRate).mean(),
                     .concurrency = benchmark.distributionOf(concurrency).mean(),
                     .promptTokens = needed(prompts, 0),
                     .outputTokens = needed(outputs, 1),
                     .promptDeviation = prompts.deviation,
                     .outputDeviation = outputs.deviation};
    // The same fault leaves the rate of tokens near zero.
    const Distribution ttft = benchmark.distributionOf(firstToken);
    const bool isCorrupt = ttft.least && ttft.least < -1;
    run.tokensPerSecond = isCorrupt && run.requestsPerSecond > 0
                              ? *run.requestsPerSecond * run.outputTokens
                              : needed(benchmark.distributionOf(tokenRate), 1e-6);
    takeLatency(ttft, Latency::Ttft, 1e-3, run, warnings);
    takeLatency(benchmark.distributionOf(interToken), Latency::Tpot, 1e-3, run, warnings);
    takeLatency(benchmark.distributionOf(requestLatency), Latency::E2e, 1, run, warnings);
    if (!run.hasMeanLatency()) {
        needed(benchmark.distributionOf(interToken), 1e15);
    }
    return run;
}

Result<std::vector<Measurements>> readAll(const std::vector<Benchmark>& benchmarks,
                                          const Place& file, Problems& warnings) {
    Problems problems;
    std::vector<BenchmarkRun> runs;
    for (const Benchmark& benchmark : benchmarks) {
        if (benchmark.successful == 0) {
            warnings.push_back(failedRun(benchmark.place));
        } else {
            runs.push_back(runOf(benchmark, problems, warnings));
        }
    }
    if (!problems.empty()) {
        return failure(problems);
    }
    return measurementsFrom(runs, file, "GuideLLM");
}

} // namespace

bool isGuideLlmReport(const JsonView& json) {
    const std::vector<JsonView> rows = json.items();
    return json["benchmarks"].isArray() ||
           (!rows.empty() && rows.front()["Successful Request latency mean"].given());
}

Result<std::vector<Measurements>> readGuideLlm(const JsonView& json, Problems& warnings) {
    std::vector<Benchmark> benchmarks;
    for (const JsonView& entry : json["benchmarks"].items()) {
        benchmarks.push_back(nestedBenchmark(entry));
    }
    for (const JsonView& entry : json.items()) {
        FlatRow row{entry.place()};
        for (const std::string& key : entry.keys()) {
            row.cells[folded(key)] = entry[key].isArray() ? entry[key].dump() : entry[key].text();
        }
        benchmarks.push_back(flatBenchmark(row));
    }
    return readAll(benchmarks, json.place(), warnings);
}

bool isGuideLlmCsv(const TextFile& file) {
    const std::string start = folded(std::string_view(file.text).substr(0, 20000));
    return contains(start, "successfulrequestlatencymean") ||
           (contains(start, "runinfo") && contains(start, "serverthroughput"));
}

Result<std::vector<Measurements>> readGuideLlmCsv(const TextTable& table, Problems& warnings) {
    const auto header = std::ranges::find_if(table.rows, [](const TableRow& row) {
        return findColumn(row, {"successfulrequestlatencymean", "runinfo"}).has_value();
    });
    // The later form spreads each heading over three rows.
    const std::ptrdiff_t left = table.rows.end() - header;
    const auto body = header + std::min<std::ptrdiff_t>(
                                   left, left > 0 && findColumn(*header, {"runinfo"}) ? 3 : 1);
    std::vector<std::string> headings;
    for (auto row = header; row != body; ++row) {
        headings.resize(std::max(headings.size(), row->cells.size()));
        for (std::size_t column = 0; column < row->cells.size(); ++column) {
            headings[column] += folded(row->cells[column]);
        }
    }
    std::vector<Benchmark> benchmarks;
    for (auto line = body; line != table.rows.end(); ++line) {
        FlatRow row{{table.name, {}, line->line}, table.decimalMark};
        for (std::size_t column = 0; column < std::min(headings.size(), line->cells.size());
             ++column) {
            row.cells[headings[column]] = line->cells[column];
        }
        if (line->cells != header->cells && !isRemark(*line, *header)) {
            benchmarks.push_back(flatBenchmark(row));
        }
    }
    return readAll(benchmarks, {table.name}, warnings);
}

} // namespace loadline
