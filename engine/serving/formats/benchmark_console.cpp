#include "engine/serving/formats/benchmark_console.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/serving/formats/benchmark_run.h"

#include <re2/re2.h>

namespace loadline {
namespace {

constexpr int mostBlocks = 10000;

const RE2& heading() {
    static const RE2 pattern(R"((?i)=\s*Serving\s+Benchmark\s+Result\s*=)");
    return pattern;
}

/// This holds the rows of one result. A log may have put a time or a process's name before each.
class Block {
public:
    Block(Place place, std::string model, std::string backend)
        : m_place(std::move(place)), m_model(std::move(model)), m_backend(std::move(backend)) {}

    void add(const std::string& line, int number) {
        const std::size_t colon = line.rfind(':');
        if (colon != std::string::npos) {
            m_rows.push_back(
                {folded(line.substr(0, colon)), trimmed(line.substr(colon + 1)), number});
        }
    }

    const Place& place() const { return m_place; }
    bool isSglangs() const { return find("Backend") != nullptr; }
    bool failed() const {
        const Row* row = find("Successful requests");
        return row != nullptr && row->value == "0";
    }

    BenchmarkRun run(Problems& problems) const {
        const double completed = needed("Successful requests", problems);
        const char* const latency =
            find("Mean TPOT (ms)") == nullptr && find("Mean ITL (ms)") != nullptr
                ? "Mean ITL (ms)"
                : "Mean TPOT (ms)";
        BenchmarkRun run{.place = m_place,
                         .model = m_model,
                         .tokensPerSecond = needed("Output token throughput (tok/s)", problems),
                         .meanItl = needed(latency, problems) / 1e3,
                         .concurrency = number(isSglangs() ? "Max request concurrency"
                                                           : "Maximum request concurrency"),
                         .promptTokens = needed("Total input tokens", problems) / completed,
                         .outputTokens = needed("Total generated tokens", problems) / completed};
        if (const std::optional<double> median = number("Median ITL (ms)"); median > 0) {
            run.medianItl = *median / 1e3;
        }
        run.setup.server = serverOf(isSglangs() ? find("Backend")->value : m_backend);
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
    std::string m_model;
    std::string m_backend;
    std::vector<Row> m_rows;
};

/// The tools echo their arguments before a run, and scripts often echo the command.
void noteArguments(const std::string& line, std::string& model, std::string& backend) {
    static const RE2 modelArgument(R"((?:[(\s]model=|--model[\s=]+)["']?([\w./][^\s"',)]*))");
    static const RE2 backendArgument(R"((?:[(\s]backend=|--backend[\s=]+)["']?([\w-]+))");
    static const RE2 isOfBenchmark(R"(Namespace\(|bench serve|bench(?:mark)?_serving|^\s*--)");
    if (!RE2::PartialMatch(line, isOfBenchmark)) {
        return;
    }
    if (std::string name; RE2::PartialMatch(line, modelArgument, &name) && name != "None") {
        model = name;
    }
    RE2::PartialMatch(line, backendArgument, &backend);
}

std::vector<Block> blocksOf(const TextFile& file) {
    static const RE2 closing(R"(={20}\s*$)");
    // No result is longer, so one whose closing line was cut off ends here.
    constexpr int mostRows = 100;
    std::vector<Block> blocks;
    std::string model;
    std::string backend;
    bool isInside = false;
    int number = 0;
    for (const std::string& line : splitAt(file.text, '\n')) {
        ++number;
        if (RE2::PartialMatch(line, heading()) && countOf(blocks) <= mostBlocks) {
            blocks.emplace_back(Place{file.name, {}, number}, model, backend);
            isInside = true;
        } else if (isInside) {
            blocks.back().add(line, number);
            isInside =
                !RE2::PartialMatch(line, closing) && number < blocks.back().place().line + mostRows;
        } else {
            noteArguments(line, model, backend);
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
