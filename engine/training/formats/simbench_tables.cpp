#include "engine/training/formats/simbench_tables.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <set>
#include <span>

namespace loadline::simbench {
namespace {

constexpr int mostRanks = 2000;

/// Cells by the folded name of their column. The first bad one is kept as the problem.
class Cells {
public:
    explicit Cells(const TextTable& table) : m_table(table) {
        const auto header = std::ranges::find_if(
            table.rows, [](const TableRow& row) { return row.cells.size() > 1; });
        if (header != table.rows.end()) {
            m_header = *header;
            m_rows = {header + 1, table.rows.end()};
        }
    }

    std::span<const TableRow> rows() const {
        return m_problem ? std::span<const TableRow>() : m_rows;
    }
    bool has(const std::string& name) const {
        return findColumn(m_header, {folded(name)}).has_value();
    }

    std::size_t column(const std::string& name) {
        const std::optional<std::size_t> found = findColumn(m_header, {folded(name)});
        if (!found) {
            refuse(m_header, phrase("The column “%1” is missing.", name));
        }
        return found.value_or(0);
    }

    static std::string_view text(const TableRow& row, std::size_t column) {
        return column < row.cells.size() ? std::string_view(row.cells[column]) : "";
    }

    /// An empty cell is `whenEmpty`, if that is given.
    double number(const TableRow& row, std::size_t column, std::optional<double> whenEmpty = {},
                  double most = 1e15) {
        const std::string_view cell = text(row, column);
        const std::optional<double> value =
            cell.empty() ? whenEmpty : parseNumber(cell, m_table.decimalMark);
        if (!value || *value < 0 || *value > most) {
            refuse(row, phrase("“%1” in the column “%2” is not a measurement.", cell.substr(0, 60),
                               text(m_header, column)));
            return 0;
        }
        return *value;
    }

    void refuse(const TableRow& row, const Text& message) {
        if (!m_problem) {
            m_problem = errorAt({m_table.name, {}, row.line}, message,
                                phrase("Download the file again, or correct it."));
        }
    }

    template <class T>
    Result<T> result(T value) const {
        return m_problem ? Result<T>(failure(*m_problem)) : std::move(value);
    }

private:
    const TextTable& m_table;
    TableRow m_header;
    std::span<const TableRow> m_rows;
    std::optional<Problem> m_problem;
};

std::optional<double> measured(double value) {
    return value >= 1e-6 ? std::optional(value) : std::nullopt;
}

/// Calls `take` with each row and its run, which is added if it is new.
void forEachRun(Cells& cells, Runs& runs,
                const std::function<void(const TableRow&, MeasuredRun&)>& take) {
    const std::size_t configuration = cells.column("optimization_config");
    for (const TableRow& row : cells.rows()) {
        const std::string name(Cells::text(row, configuration));
        if (const std::optional<MeasuredRun> run =
                runs.contains(name) ? std::nullopt : runNamed(name)) {
            runs.emplace(name, *run);
        }
        if (runs.contains(name)) {
            take(row, runs[name]);
        } else {
            cells.refuse(row, phrase("“%1” is not a layout such as dp2-tp2-pp2-cp1-RC.",
                                     name.substr(0, 60)));
        }
    }
}

void takeStepTimes(Cells& cells, Runs& runs) {
    const std::size_t time = cells.column(
        cells.has("iteration_time_ms") ? "iteration_time_ms" : "avg_elapsed_time_per_iteration_ms");
    forEachRun(cells, runs, [&](const TableRow& row, MeasuredRun& run) {
        run.stepSeconds = measured(cells.number(row, time, 0, 1e12) / 1e3);
    });
}

void takePeaks(Cells& cells, Runs& runs) {
    const std::size_t rank = cells.column("rank_id");
    const std::size_t peak = cells.column("peak_memory_mb");
    forEachRun(cells, runs, [&](const TableRow& row, MeasuredRun& run) {
        const auto index = static_cast<std::size_t>(cells.number(row, rank, {}, mostRanks - 1));
        run.rankGib.resize(std::max(run.rankGib.size(), index + 1));
        run.rankGib[index] = cells.number(row, peak, {}, 1e9) / 1024;
        run.allocatedGib = measured(std::ranges::max(run.rankGib));
    });
}

/// `add` sums a row's microseconds into the list, which then becomes a mean over the ranks.
void takeMeans(Cells& cells, Runs& runs, std::vector<double> MeasuredRun::* list, std::size_t size,
               const std::function<void(const TableRow&, MeasuredRun&)>& add) {
    const std::size_t rank = cells.column("rank_id");
    std::map<std::string, std::set<std::string_view>> ranks;
    forEachRun(cells, runs, [&](const TableRow& row, MeasuredRun& run) {
        ranks[run.name].insert(Cells::text(row, rank));
        (run.*list).resize(size);
        add(row, run);
    });
    for (const auto& [name, seen] : ranks) {
        for (double& sum : runs[name].*list) {
            sum = std::min(1e9, sum / 1e6 / countOf(seen));
        }
    }
}

void takeTrace(Cells& cells, Runs& runs) {
    const std::array parts{cells.column("computing"),
                           cells.column("communication_not_overlapped_and_exclude_receive"),
                           cells.column("free"), cells.column("bubble")};
    const std::size_t stage = cells.column("stage");
    std::map<std::string, double> longest;
    takeMeans(cells, runs, &MeasuredRun::traceSeconds, parts.size(),
              [&](const TableRow& row, MeasuredRun& run) {
                  for (std::size_t i = 0; i < parts.size(); ++i) {
                      run.traceSeconds[i] += cells.number(row, parts.at(i), 0);
                  }
                  longest[run.name] =
                      std::max(longest[run.name], cells.number(row, stage, 0, 1e14) +
                                                      cells.number(row, parts.back(), 0, 1e14));
              });
    for (const auto& [name, microseconds] : longest) {
        runs[name].stepSeconds =
            runs[name].stepSeconds ? runs[name].stepSeconds : measured(microseconds / 1e6);
    }
}

void takeOperators(Cells& cells, Runs& runs) {
    const std::size_t category = cells.column("op_category");
    const std::size_t time = cells.column("total_time_us");
    takeMeans(cells, runs, &MeasuredRun::operatorSeconds, operatorCategories.size(),
              [&](const TableRow& row, MeasuredRun& run) {
                  // A name that is not listed falls to the last category, "other".
                  const auto* found =
                      std::find(operatorCategories.begin(), operatorCategories.end() - 1,
                                lowered(Cells::text(row, category)));
                  run.operatorSeconds[found - operatorCategories.begin()] +=
                      cells.number(row, time);
              });
}

} // namespace

std::optional<MeasuredRun> runNamed(const std::string& configuration) {
    std::map<std::string, double> sizes{{"dp", 1}, {"tp", 1}, {"pp", 1}, {"cp", 1}, {"ep", 1}};
    const std::vector<std::string> words = wordsOf(replaced(lowered(configuration), "-", " "));
    double gpus = 1;
    for (const std::string& word : words) {
        const int size = floorToCount(
            parseNumber(word.substr(std::min<std::size_t>(2, word.size()))).value_or(0));
        if (sizes.contains(word.substr(0, 2)) && size > 0) {
            gpus *= sizes[word.substr(0, 2)] = size;
        } else if (word != "rc" && word != "norc") {
            return std::nullopt;
        }
    }
    if (words.size() < 2 || gpus > mostRanks || configuration.size() > 100) {
        return std::nullopt;
    }
    const auto size = [&sizes](const char* key) { return static_cast<int>(sizes[key]); };
    // The launcher for models with experts recomputes in its "noRC" runs too.
    const bool recomputes = holds(words, "rc") || contains(lowered(configuration), "ep");
    return MeasuredRun{.name = configuration,
                       .gpus = static_cast<int>(gpus),
                       .batch = {.size = 64},
                       .layout = {.tp = size("tp"),
                                  .pp = size("pp"),
                                  .cp = size("cp"),
                                  .ep = size("ep"),
                                  .microBatch = 1,
                                  .zeroStage = 1,
                                  .recompute = recomputes ? training::Recompute::Full
                                                          : training::Recompute::None}};
}

bool isIndex(const TextTable& table) {
    return Cells(table).has("parallel_config_count");
}

Result<ProfileIndex> readIndex(const TextTable& table) {
    const Schema<ProfileFolder>& schema = profileFolderSchema();
    Cells cells(table);
    ProfileIndex index{"LM-SimBench"};
    for (const TableRow& row : cells.rows()) {
        ProfileFolder& folder = index.folders.emplace_back();
        for (int field = 0; field < schema.size(); ++field) {
            const FieldSpec& spec = schema.specs()[field];
            if (!spec.required && !cells.has(spec.key)) {
                continue;
            }
            if (const Result<Value> value =
                    parseValue(spec, Cells::text(row, cells.column(spec.key)), Units::Stored,
                               table.decimalMark)) {
                schema.set(folder, field, *value);
            } else {
                cells.refuse(row, phrase("%1: %2", spec.key, value.error().front().message));
            }
        }
    }
    return cells.result(index);
}

Result<Runs> withSummary(Runs runs, const TextTable& table) {
    Cells cells(table);
    if (cells.has("peak_memory_mb")) {
        takePeaks(cells, runs);
    } else if (cells.has("computing")) {
        takeTrace(cells, runs);
    } else if (cells.has("op_category")) {
        takeOperators(cells, runs);
    } else {
        takeStepTimes(cells, runs);
    }
    return cells.result(runs);
}

Result<RankSums> readMatrixTable(const TextTable& table) {
    Cells cells(table);
    const std::array sides{cells.column("m"), cells.column("n"), cells.column("k")};
    const std::size_t batch = cells.column("batch");
    const std::size_t duration = cells.column("duration_us");
    RankSums sums;
    for (const TableRow& row : cells.rows()) {
        double flops = 2 * cells.number(row, batch, 1);
        for (const std::size_t side : sides) {
            flops *= cells.number(row, side, 0);
        }
        sums.flops += flops;
        // An operator without its sizes has no rate.
        sums.matrixSeconds += (flops > 0 ? 1e-6 : 0) * cells.number(row, duration);
    }
    return cells.result(sums);
}

Result<RankSums> readCommunicationTable(const TextTable& table) {
    Cells cells(table);
    const std::size_t name = cells.column("op_name");
    const std::size_t start = cells.column("start_timestamp_us");
    const std::size_t elapsed = cells.column("elapsed_time_ms");
    const std::size_t size = cells.column("link_transit_size_mb");
    const std::size_t transit = cells.column("link_transit_time_ms");
    RankSums sums{.communicationFiles = 1};
    // An operation has a row for each kind of link, and each repeats its whole time.
    std::set<std::pair<std::string_view, std::string_view>> seen;
    for (const TableRow& row : cells.rows()) {
        const double seconds = cells.number(row, elapsed) / 1e3;
        sums.collectiveSeconds +=
            seen.emplace(Cells::text(row, name), Cells::text(row, start)).second ? seconds : 0;
        sums.linkGigabytes += cells.number(row, size, 0) / 1e3;
        sums.linkSeconds += cells.number(row, transit, 0) / 1e3;
    }
    return cells.result(sums);
}

} // namespace loadline::simbench
