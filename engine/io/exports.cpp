#include "engine/io/exports.h"

#include "engine/core/names.h"

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

namespace loadline {
namespace {

namespace fs = std::filesystem;

bool isReport(std::string_view bytes) {
    return bytes.starts_with("%PDF") || bytes.starts_with("\x89PNG");
}

/// All exports of one kind start alike: with a format's magic number, or with two headings.
std::string_view signatureOf(std::string_view bytes) {
    if (isReport(bytes)) {
        return bytes.substr(0, 4);
    }
    return bytes.substr(0, std::min(bytes.find('\n'), bytes.find(',', bytes.find(',') + 1)));
}

/// Whether `newer` has each column, such as one of outcomes that the user has added.
bool keepsColumns(const std::string& earlier, std::string_view newer, const ExportRule& rule) {
    const std::vector<std::string> headings = splitAt(newer.substr(0, newer.find('\n')), ',');
    return std::ranges::all_of(splitAt(earlier, ','), [&](const std::string& heading) {
        return holds(headings, heading) ||
               (!rule.passingColumns.empty() && contains(heading, rule.passingColumns));
    });
}

/// Returns the first `cells` cells of each row.
std::set<std::string> rowStartsOf(std::istream& table, int cells) {
    std::set<std::string> starts;
    for (std::string line; std::getline(table, line);) {
        std::size_t end = line.find(',');
        for (int cell = 1; cell < cells && end != std::string::npos; ++cell) {
            end = line.find(',', end + 1);
        }
        starts.insert(line.substr(0, end));
    }
    return starts;
}

} // namespace

bool isEarlierExport(const std::string& path, std::string_view bytes, const ExportRule& rule) {
    const std::string_view signature = signatureOf(bytes);
    std::ifstream file(path, std::ios::binary);
    std::string start(signature.size(), ' ');
    if (!file.read(start.data(), std::ssize(start)) || start != signature) {
        return false;
    }
    if (isReport(bytes)) {
        return true;
    }
    if (!std::getline(file.seekg(0), start) || !keepsColumns(start, bytes, rule)) {
        return false;
    }
    if (rule.keptCells == 0) {
        return true;
    }
    std::istringstream newer{std::string(bytes)};
    return std::ranges::includes(rowStartsOf(newer, rule.keptCells),
                                 rowStartsOf(file.seekg(0), rule.keptCells));
}

Result<void> checkIsNoneOf(const std::string& path, const std::vector<std::string>& others) {
    std::error_code ignored;
    const auto resolved = [&ignored](const std::string& name) {
        return fs::weakly_canonical(fs::absolute(name, ignored), ignored);
    };
    const bool exists = fs::exists(path, ignored);
    for (const std::string& other : others) {
        if (exists ? fs::equivalent(path, other, ignored)
                   : !other.empty() && resolved(other) == resolved(path)) {
            return failure(errorAt({path},
                                   phrase("This file is already in use as an input or an output, "
                                          "so it was not changed."),
                                   phrase("Choose another name.")));
        }
    }
    return {};
}

} // namespace loadline
