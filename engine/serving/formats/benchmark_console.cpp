#include "engine/serving/formats/benchmark_console.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/serving/formats/bench_serving.h"

#include <re2/re2.h>

namespace loadline {
namespace {

constexpr int mostBlocks = 10000;

const RE2& heading() {
    static const RE2 pattern(R"((?i)=\s*Serving\s+Benchmark\s+Result\s*=)");
    return pattern;
}

/// What was printed before a result.
struct Arguments {
    std::string model;
    std::string backend;
    /// Unlike those two, the rest hold for only one run.
    std::string rate;
    std::string burstiness;
    std::optional<double> concurrency;
    bool rampsUp = false;
    RandomLengths lengths;
};

/// This holds the rows of one result. A log may have put a time or a process's name before each.
class Block {
public:
    Block(Place place, Arguments arguments)
        : m_place(std::move(place)), m_arguments(std::move(arguments)) {}

    void add(const std::string& line, int number) {
        const std::size_t colon = line.rfind(':');
        if (colon != std::string::npos) {
            m_rows.push_back(
                {folded(line.substr(0, colon)), trimmed(line.substr(colon + 1)), number});
        }
    }

    void close() { m_isWhole = true; }

    const Place& place() const { return m_place; }
    bool isSglangs() const { return find("Backend") != nullptr; }
    bool failed() const {
        const Row* row = find("Successful requests");
        return row != nullptr && row->value == "0";
    }

    BenchmarkRun run(Problems& problems) const {
        const double completed = needed("Successful requests", problems);
        BenchmarkRun run{.place = m_place,
                         .model = m_arguments.model,
                         .load = load(),
                         .tokensPerSecond = needed("Output token throughput (tok/s)", problems),
                         .requestsPerSecond = number("Request throughput (req/s)"),
                         .concurrency = concurrency(),
                         .promptTokens = needed("Total input tokens", problems) / completed,
                         .outputTokens = needed("Total generated tokens", problems) / completed};
        run.load.requests = countFrom(completed);
        takeBenchLatencies([this](const std::string& label) { return number(label); }, run);
        // Outputs of one token have no TPOT, but a result that lacks it is more often cut off.
        const char* const tpot = "Mean TPOT (ms)";
        if (!run.timePerToken() &&
            (!m_isWhole || !run.hasMeanLatency() || (find(tpot) != nullptr && number(tpot) != 0))) {
            needed(tpot, problems);
        }
        takeRanges(m_arguments.lengths, isSglangs(), run);
        run.setup.server = serverOf(isSglangs() ? find("Backend")->value : m_arguments.backend);
        if (number("Acceptance length") > 1 || number("Accept length") > 1) {
            run.setup.unmodelled = speculativeDecoding;
        }
        return run;
    }

private:
    struct Row {
        std::string label;
        std::string value;
        int line = 0;
    };

    const Row* find(std::string_view label) const {
        const auto found = std::ranges::find_if(m_rows, [ending = folded(label)](const Row& row) {
            return row.label.ends_with(ending);
        });
        return found == m_rows.end() ? nullptr : &*found;
    }

    std::optional<double> number(std::string_view label) const {
        const Row* row = find(label);
        return row == nullptr ? std::nullopt : parseNumber(row->value);
    }

    std::optional<double> concurrency() const {
        const std::optional<double> most =
            number(isSglangs() ? "Max request concurrency" : "Maximum request concurrency");
        return most ? most : m_arguments.concurrency;
    }

    TrafficLoad load() const {
        std::string rate = m_arguments.rate;
        if (const Row* row =
                find(isSglangs() ? "Traffic request rate" : "Request rate configured (RPS)");
            row != nullptr && !(parseNumber(rate) > 0)) {
            rate = row->value;
        }
        // The versions of vLLM that print any of these rows leave out only a rate that is infinite.
        if (rate.empty() &&
            (find("Maximum request concurrency") != nullptr || find("Failed requests") != nullptr ||
             find("Peak concurrent requests") != nullptr)) {
            rate = "inf";
        }
        return m_arguments.rampsUp ? TrafficLoad()
                                   : benchLoad(rate, m_arguments.burstiness, concurrency());
    }

    double needed(const char* label, Problems& problems) const {
        const std::optional<double> value = number(label);
        if (value > 0 && value < 1e15) {
            return *value;
        }
        const Row* row = find(label);
        problems.push_back(errorAt({m_place.file, label, row == nullptr ? m_place.line : row->line},
                                   phrase("This metric is missing or not above zero."),
                                   phrase("Copy the whole result, down to its closing line.")));
        return 1;
    }

    Place m_place;
    Arguments m_arguments;
    bool m_isWhole = false;
    std::vector<Row> m_rows;
};

/// Both tools say how they will send requests.
void noteLoad(const std::string& line, Arguments& arguments) {
    static const RE2 setting(
        R"((Traffic request rate|Burstiness factor|Maximum request concurrency|Traffic ramp-up strategy): (\S+))");
    std::string label;
    std::string value;
    if (!RE2::PartialMatch(line, setting, &label, &value)) {
        return;
    }
    if (label.ends_with("rate")) {
        arguments.rate = value;
    } else if (label.ends_with("factor")) {
        arguments.burstiness = value;
    } else if (label.ends_with("concurrency")) {
        arguments.concurrency = parseNumber(value);
    } else {
        arguments.rampsUp = true;
    }
}

void noteLengths(const std::string& line, RandomLengths& lengths) {
    static const RE2 argument(
        R"((dataset[-_]name|random[-_](?:input[-_]len|output[-_]len|range[-_]ratio))[\s=]+["']?([\w.-]+))");
    re2::StringPiece rest(line);
    for (std::string key, value; RE2::FindAndConsume(&rest, argument, &key, &value);) {
        if (key.starts_with("dataset")) {
            lengths.dataset = value;
        } else if (key.ends_with("ratio")) {
            lengths.rangeRatio = parseNumber(value);
        } else {
            (contains(key, "input") ? lengths.input : lengths.output) = parseNumber(value);
        }
    }
}

/// The tools echo their arguments before a run, and scripts often echo the command.
void noteArguments(const std::string& line, Arguments& arguments) {
    static const RE2 modelArgument(R"((?:[(\s]model=|--model[\s=]+)["']?([\w./][^\s"',)]*))");
    static const RE2 backendArgument(R"((?:[(\s]backend=|--backend[\s=]+)["']?([\w-]+))");
    static const RE2 isOfBenchmark(R"(Namespace\(|bench serve|bench(?:mark)?_serving|^\s*--)");
    if (!RE2::PartialMatch(line, isOfBenchmark)) {
        return;
    }
    if (std::string name; RE2::PartialMatch(line, modelArgument, &name) && name != "None") {
        arguments.model = name;
    }
    RE2::PartialMatch(line, backendArgument, &arguments.backend);
    noteLengths(line, arguments.lengths);
}

std::vector<Block> blocksOf(const TextFile& file) {
    static const RE2 closing(R"(={20}\s*$)");
    // No result is longer, so one whose closing line was cut off ends here.
    constexpr int mostRows = 100;
    std::vector<Block> blocks;
    Arguments arguments;
    bool isInside = false;
    int number = 0;
    for (const std::string& line : splitAt(file.text, '\n')) {
        ++number;
        if (RE2::PartialMatch(line, heading()) && countOf(blocks) <= mostBlocks) {
            blocks.emplace_back(Place{file.name, {}, number}, arguments);
            arguments = {arguments.model, arguments.backend};
            isInside = true;
        } else if (isInside) {
            blocks.back().add(line, number);
            const bool isLast = RE2::PartialMatch(line, closing);
            if (isLast) {
                blocks.back().close();
            }
            isInside = !isLast && number < blocks.back().place().line + mostRows;
        } else {
            noteArguments(line, arguments);
            noteLoad(line, arguments);
        }
    }
    return blocks;
}

} // namespace

bool isBenchmarkConsole(const TextFile& file) {
    return RE2::PartialMatch(file.text, heading());
}

Result<std::vector<Measurements>> readBenchmarkConsole(const TextFile& file, Problems& warnings) {
    const std::vector<Block> blocks = blocksOf(file);
    if (countOf(blocks) > mostBlocks) {
        return failure(errorAt(
            {file.name}, phrase("The list is over the count limit of %1 entries.", mostBlocks),
            phrase("Split it over several files.")));
    }
    Problems problems;
    std::vector<BenchmarkRun> runs;
    for (const Block& block : blocks) {
        if (block.failed()) {
            warnings.push_back(failedRun(block.place()));
        } else {
            runs.push_back(block.run(problems));
        }
    }
    if (!problems.empty()) {
        return failure(problems);
    }
    return measurementsFrom(runs, {file.name},
                            std::ranges::any_of(blocks, &Block::isSglangs) ? sglangBenchmarkTool
                                                                           : vllmBenchmarkTool);
}

} // namespace loadline
