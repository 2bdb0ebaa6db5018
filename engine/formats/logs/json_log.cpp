#include "engine/core/names.h"
#include "engine/formats/json_scanner.h"
#include "engine/formats/logs/readers.h"

#include <cmath>

namespace loadline::logs {
namespace {

/// One object a step: the lines of JSON Lines, or Hugging Face's `log_history`.
class RowScanner : public JsonScanner {
public:
    explicit RowScanner(std::string_view rows) : m_rows(rows) {}

    RunBuilder run;

    void dropRow() {
        m_values.clear();
        m_stepRank = 0;
    }

protected:
    void value(std::string_view path, std::string_view key, std::string_view text,
               bool isInArray) override {
        if (!path.starts_with(m_rows) || isInArray) {
            run.note(key, text);
            return;
        }
        const std::optional<double> number = numberIn(text);
        if (!number) {
            return;
        }
        if (path.size() > m_rows.size()) {
            m_name.assign(path.substr(m_rows.empty() ? 0 : m_rows.size() + 1))
                .append("/")
                .append(key);
        }
        const int slot = run.slotOf(path.size() > m_rows.size() ? m_name : key);
        if (slot < 0) {
            run.note(key, text);
            return;
        }
        while (slot >= countOf(m_ranks)) {
            m_ranks.push_back(-1);
        }
        m_ranks[slot] = m_ranks[slot] < 0 ? rankAsStep(key) : m_ranks[slot];
        if (m_ranks[slot] > m_stepRank) {
            m_stepRank = m_ranks[slot];
            m_step = *number;
        }
        // The closing row has the whole run's mean, which is no point of the curve.
        m_isSummary = m_isSummary || key == "train_runtime";
        m_values.emplace_back(slot, *number);
    }

    void endObject(std::string_view path) override {
        if (path != m_rows) {
            return;
        }
        for (const auto& [slot, number] : m_values) {
            if (m_ranks[slot] < std::clamp(m_stepRank, 1, 2) && !m_isSummary && m_stepRank > 0) {
                run.add(slot, m_step, number);
            }
        }
        m_isSummary = false;
        dropRow();
    }

private:
    std::string_view m_rows;
    std::string m_name;
    /// For each slot.
    std::vector<int> m_ranks;
    std::vector<std::pair<int, double>> m_values;
    int m_stepRank = 0;
    double m_step = 0;
    bool m_isSummary = false;
};

/// `{metric: {values: {step: number}}}`, where "nan" means not recorded.
class GoldenScanner : public JsonScanner {
public:
    RunBuilder run;

protected:
    void value(std::string_view path, std::string_view key, std::string_view text,
               bool /*isInArray*/) override {
        constexpr std::string_view values = "/values";
        const std::optional<double> number = numberIn(text);
        if (path.ends_with(values) && number && !std::isnan(*number)) {
            run.add(path.substr(0, path.size() - values.size()), numberIn(key).value_or(NAN),
                    *number);
        }
    }

    void endObject(std::string_view /*path*/) override {}
};

/// One object a run, with its losses in an array and its settings beside them.
class ArrayScanner : public JsonScanner {
public:
    Runs runs;

    void finishRun() {
        std::vector<std::string> settings;
        std::vector<std::string> words;
        std::string name;
        for (const auto& [key, text] : std::exchange(m_scalars, {})) {
            m_run.note(key, text);
            m_run.run().isReference =
                m_run.run().isReference || (key == "short_run" && text == "true");
            name = key == "name" ? text : name;
            if (!holds(std::array{"name", "source", "short_run", "parameters", "tokens_per_step"},
                       key) &&
                text != "null") {
                settings.push_back(key == "num_local_experts" ? "experts" : key);
                settings.back().append("=").append(text);
                // A word says enough without its key, and comes first.
                words.insert(numberIn(text) ? words.end() : words.begin(),
                             numberIn(text) ? settings.back() : text);
            }
        }
        addArrays();
        static_cast<void>(lossRunSchema().parse(m_run.run(), "settings", joined(settings, "; ")));
        if (RunBuilder done = std::exchange(m_run, {}); !done.empty()) {
            runs.push_back(std::move(done).finish(name.empty() ? joined(words, " ") : name));
        }
    }

protected:
    void value(std::string_view path, std::string_view key, std::string_view text,
               bool isInArray) override {
        if (path.ends_with("step_time")) {
            if (folded(key) == "gpu") {
                m_time.gpu = trimmed(text);
            } else {
                m_time.seconds = numberIn(text).value_or(0);
            }
        } else if (isInArray) {
            m_arrays[std::string(key)].push_back(numberIn(text).value_or(NAN));
            m_path = path;
        } else if (path.ends_with("schedule")) {
            m_run.note(key, text);
        } else {
            m_scalars.emplace_back(key, text);
        }
    }

    void endObject(std::string_view path) override {
        if (path.ends_with("step_time")) {
            if (loss::gpuTimeSchema().check(m_time).empty()) {
                m_run.run().gpuTimes.push_back(m_time);
            }
            m_time = {};
        } else if (path == m_path && !m_arrays.empty()) {
            finishRun();
        }
    }

private:
    void addArrays() {
        std::map<std::string, std::vector<double>> arrays = std::exchange(m_arrays, {});
        const std::vector<double> knots = std::exchange(arrays["lr_knots"], {});
        for (std::size_t i = 0; i + 1 < knots.size(); i += 2) {
            m_run.add(loss::rateSeries, knots[i], knots[i + 1]);
        }
        const auto named = std::ranges::find_if(
            arrays, [](const auto& entry) { return rankAsStep(entry.first) > 1; });
        const std::vector<double> steps =
            named == arrays.end() ? std::vector<double>() : std::exchange(named->second, {});
        for (const auto& [name, values] : arrays) {
            for (std::size_t i = 0; i < values.size() && (steps.empty() || i < steps.size()); ++i) {
                m_run.add(name, steps.empty() ? static_cast<double>(i) : steps[i], values[i]);
            }
        }
    }

    RunBuilder m_run;
    std::string m_path;
    std::vector<std::pair<std::string, std::string>> m_scalars;
    std::map<std::string, std::vector<double>> m_arrays;
    loss::GpuTime m_time;
};

/// Reports where the JSON breaks. Given `onBreak`, it goes on from the next line.
void scanAll(JsonScanner& scanner, const TextFile& file, Problems& warnings,
             const std::function<void()>& onBreak = {}) {
    Place place{file.name, {}, 1};
    for (std::size_t offset = 0, counted = 0;;) {
        const JsonScanner::End end = scanner.scan(file.text, offset);
        if (end == JsonScanner::End::Whole) {
            return;
        }
        // A line that breaks off is noticed at the start of the next, which is sound.
        const bool isAtNext =
            offset > counted && file.text[offset - 1] == '\n' && file.text[offset] == '{';
        const std::size_t fault = isAtNext ? offset - 1 : offset;
        place.line += static_cast<int>(
            std::count(&file.text[std::exchange(counted, fault)], &file.text[fault], '\n'));
        if (end == JsonScanner::End::CutShort) {
            warnings.push_back(cutShort(place));
            return;
        }
        reportDamage(place, fault, warnings);
        if (!onBreak) {
            return;
        }
        onBreak();
        offset = std::min(file.text.find('\n', fault), file.text.size() - 1) + 1;
    }
}

bool hasLossArray(std::string_view text) {
    for (std::size_t at = text.find("loss"); at != std::string_view::npos;
         at = text.find("loss", at + 1)) {
        const std::size_t next = text.find_first_not_of("es\": \t\n", at + 4);
        if (next != std::string_view::npos && text[next] == '[') {
            return true;
        }
    }
    return false;
}

} // namespace

Runs readJsonLog(const TextFile& file, const std::string& name, Problems& warnings) {
    const std::string start = lowered(file.text.substr(0, 20000));
    if (contains(start, "\"step_interval\"")) {
        GoldenScanner golden;
        scanAll(golden, file, warnings);
        return golden.run.empty() ? Runs() : Runs{std::move(golden.run).finish(name)};
    }
    const bool isTrainerState = contains(start, "\"log_history\"");
    if (!isTrainerState && hasLossArray(start)) {
        ArrayScanner arrays;
        scanAll(arrays, file, warnings);
        arrays.finishRun();
        if (arrays.runs.size() == 1 && arrays.runs.front().settings.empty()) {
            arrays.runs.front().name = name;
        }
        return arrays.runs;
    }
    RowScanner rows(isTrainerState ? "log_history" : "");
    scanAll(
        rows, file, warnings,
        isTrainerState ? std::function<void()>() : [&rows] { rows.dropRow(); });
    return rows.run.empty() ? Runs() : Runs{std::move(rows.run).finish(name)};
}

} // namespace loadline::logs
