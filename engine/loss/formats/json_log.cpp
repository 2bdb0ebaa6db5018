#include "engine/core/names.h"
#include "engine/io/json_scanner.h"
#include "engine/loss/formats/readers.h"
#include "engine/loss/formats/series_names.h"

#include <cmath>

namespace loadline::logs {
namespace {

/// Reads logs with one object for each step: JSON Lines, or Hugging Face's `log_history`.
class RowScanner : public JsonScanner {
public:
    explicit RowScanner(std::string_view listKey) : m_rows(listKey) {}

    LogRows rows;

    void dropRow() {
        if (std::exchange(m_isOpen, false)) {
            rows.dropRow();
        }
        m_hasRuntime = m_hasMean = false;
    }

protected:
    void value(std::string_view path, std::string_view key, std::string_view text,
               bool isInArray) override {
        if (!path.starts_with(m_rows) || isInArray) {
            rows.common().note(key, text);
            return;
        }
        if (text == "null") {
            return;
        }
        // A counter or a date counts however deep it lies.
        const bool isNested = path.size() > m_rows.size();
        LogRows::Field* field = &rows.fieldOf(key);
        if (isNested && field->stepRank == 0 && !field->isEpoch && !field->isStamp &&
            !field->isLabel) {
            field = &rows.fieldOf(m_name.assign(path.substr(m_rows.empty() ? 0 : m_rows.size() + 1))
                                      .append("/")
                                      .append(key));
        }
        if (!field->isKept && field->stepRank == 0) {
            rows.common().note(key, text);
            return;
        }
        if (!std::exchange(m_isOpen, true)) {
            rows.beginRow();
        }
        m_hasRuntime = m_hasRuntime || key == "train_runtime";
        m_hasMean = m_hasMean || key == "train_loss";
        rows.addCell(*field, text);
    }

    void endObject(std::string_view path) override {
        if (path == m_rows) {
            // The closing row has the whole run's mean, which is no point of the curve.
            m_isOpen = m_isOpen && m_hasRuntime && m_hasMean;
            dropRow();
        }
    }

private:
    std::string_view m_rows;
    std::string m_name;
    bool m_isOpen = false;
    bool m_hasRuntime = false;
    bool m_hasMean = false;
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

/// Reads logs with one object for each run, which has its losses in an array and its settings
/// beside them.
class ArrayScanner : public JsonScanner {
public:
    ArrayScanner(const TextFile& file, Problems& warnings) : m_file(file), m_warnings(warnings) {}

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
        static_cast<void>(lossRunSchema().parse(m_run.run(), "settings", joined(settings, "; ")));
        LogRows rows = rowsOfArrays();
        rows.common() = std::exchange(m_run, {});
        std::ranges::move(
            std::move(rows)
                .finish(name.empty() ? joined(words, " ") : name, {m_file.name}, m_warnings)
                .value_or(Runs()),
            std::back_inserter(runs));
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
    LogRows rowsOfArrays() {
        std::map<std::string, std::vector<double>> arrays = std::exchange(m_arrays, {});
        const std::vector<double> knots = std::exchange(arrays["lr_knots"], {});
        for (std::size_t i = 0; i + 1 < knots.size(); i += 2) {
            m_run.add(loss::rateSeries, knots[i], knots[i + 1]);
        }
        const auto take = [&arrays](const auto& isCounter) {
            const auto named = std::ranges::find_if(arrays, isCounter,
                                                    [](const auto& entry) { return entry.first; });
            return named == arrays.end() ? std::vector<double>() : std::exchange(named->second, {});
        };
        const std::vector<double> steps =
            take([](const std::string& name) { return rankAsStep(name) > 0; });
        const std::vector<double> epochs = take(namesEpoch);
        LogRows rows;
        std::vector<std::pair<LogRows::Field*, const std::vector<double>*>> columns;
        std::size_t count = 0;
        for (const auto& [name, values] : arrays) {
            columns.emplace_back(&rows.fieldOf(name), &values);
            count = std::max(count, values.size());
        }
        for (std::size_t i = 0; i < count && (steps.empty() || i < steps.size()); ++i) {
            Position& position = rows.beginRow(
                {.epoch = epochs.size() == count && isStep(epochs[i]) ? epochs[i] : NAN});
            if (!steps.empty() || epochs.size() != count) {
                position.step = steps.empty() ? static_cast<double>(i) : steps[i];
            }
            for (const auto& [field, values] : columns) {
                if (i < values->size()) {
                    rows.add(*field, (*values)[i]);
                }
            }
        }
        return rows;
    }

    const TextFile& m_file;
    Problems& m_warnings;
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

Result<Runs> readJsonLog(const TextFile& file, const std::string& name, Problems& warnings) {
    const std::string start = lowered(file.text.substr(0, 20000));
    if (contains(start, "\"step_interval\"")) {
        GoldenScanner golden;
        scanAll(golden, file, warnings);
        return golden.run.empty() ? Runs() : Runs{std::move(golden.run).finish(name)};
    }
    const bool isTrainerState = contains(start, "\"log_history\"");
    if (!isTrainerState && hasLossArray(start)) {
        ArrayScanner arrays(file, warnings);
        scanAll(arrays, file, warnings);
        arrays.finishRun();
        if (arrays.runs.size() == 1 && arrays.runs.front().settings.empty()) {
            arrays.runs.front().name = name;
        }
        return arrays.runs;
    }
    RowScanner scanner(isTrainerState ? "log_history" : "");
    scanAll(
        scanner, file, warnings,
        isTrainerState ? std::function<void()>() : [&scanner] { scanner.dropRow(); });
    scanner.dropRow();
    return std::move(scanner.rows).finish(name, {file.name}, warnings);
}

} // namespace loadline::logs
