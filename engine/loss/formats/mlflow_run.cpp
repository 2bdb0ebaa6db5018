#include "engine/core/names.h"
#include "engine/loss/formats/readers.h"

#include <filesystem>

namespace loadline::logs {
namespace {

namespace fs = std::filesystem;

/// Returns each file below the folder under its path from there, as a key may have slashes.
std::map<std::string, fs::path> entriesIn(const fs::path& folder) {
    std::map<std::string, fs::path> entries;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        if (std::error_code ignored; entry->is_regular_file(ignored) &&
                                     !entry->path().filename().string().starts_with('.')) {
            entries[entry->path().lexically_relative(folder)] = entry->path();
        }
    }
    return entries;
}

std::string textIn(const fs::path& file) {
    const Result<TextFile> read = readTextFile(file);
    return read ? trimmed(read->text) : "";
}

struct Entry {
    double milliseconds = 0;
    double value = 0;
    double step = 0;
    LogRows::Field* field = nullptr;
};

/// Each line is the Unix time in milliseconds, the value, and since MLflow 1.0 the step.
void addEntries(const TextFile& file, LogRows::Field& field, std::vector<Entry>& entries,
                Problems& warnings) {
    Place place{file.name};
    for (std::size_t start = 0, end = 0; start < file.text.size(); start = end + 1) {
        end = std::min(file.text.find('\n', start), file.text.size());
        ++place.line;
        const std::vector<std::string> words =
            wordsOf(std::string_view(file.text).substr(start, end - start));
        const auto numberAt = [&words](std::size_t i) {
            return i < words.size() ? numberIn(words[i]) : std::nullopt;
        };
        const bool isBehind =
            place.line > 1 && !entries.empty() && numberAt(2) < entries.back().step;
        if (end == file.text.size() && (words.size() < 3 || isBehind)) {
            warnings.push_back(cutShort(place));
        } else if (numberAt(0) >= 0 && numberAt(1)) {
            entries.push_back({*numberAt(0), *numberAt(1), numberAt(2).value_or(0), &field});
        } else if (!words.empty()) {
            reportDamage(place, start, warnings);
        }
    }
}

/// Returns the value of one of the flat keys in the run's meta.yaml.
std::string metaOf(const std::string& meta, const std::string& key) {
    for (const std::string& line : splitAt(meta, '\n')) {
        if (line.starts_with(key + ": ")) {
            return replaced(line.substr(key.size() + 2), "'", "");
        }
    }
    return {};
}

} // namespace

bool isMlflowRun(const std::string& folder) {
    std::error_code ignored;
    const fs::path path = folder;
    // A logged model has copies of its run's metrics.
    return fs::is_directory(path / "metrics", ignored) && fs::exists(path / "meta.yaml", ignored) &&
           !contains(textIn(path / "meta.yaml"), "source_run_id:");
}

Result<Runs> readMlflowRun(const std::string& folder, Problems& warnings) {
    const fs::path path = folder;
    const std::string meta = textIn(path / "meta.yaml");
    if (metaOf(meta, "lifecycle_stage") == "deleted") {
        return Runs();
    }
    LogRows rows;
    std::vector<Entry> entries;
    for (const auto& [name, file] : entriesIn(path / "metrics")) {
        if (const Result<TextFile> text = readTextFile(file)) {
            addEntries(*text, rows.fieldOf(name), entries, warnings);
        } else {
            warnings.emplace_back(text.error().front()).severity = Severity::Warning;
        }
    }
    // In the order of logging, so that a resume is seen in all the metrics at once.
    std::ranges::stable_sort(entries, {}, &Entry::milliseconds);
    for (const Entry& entry : entries) {
        rows.beginRow({.step = entry.step, .time = entry.milliseconds / 1000});
        rows.add(*entry.field, entry.value);
    }
    std::string settings;
    for (const auto& [key, file] : entriesIn(path / "params")) {
        const std::string value = textIn(file);
        rows.common().note(key, value);
        if (!value.empty() && value.size() <= 40 &&
            (key + value).find_first_of(";=\n") == std::string::npos) {
            settings.append(key).append("=").append(value).append("; ");
        }
    }
    rows.common().run().settings = settings;
    std::string name = textIn(path / "tags" / "mlflow.runName");
    name = name.empty() ? metaOf(meta, "run_name") : name;
    return std::move(rows).finish(name.empty() ? path.filename().string().substr(0, 8) : name,
                                  {folder}, warnings);
}

} // namespace loadline::logs
