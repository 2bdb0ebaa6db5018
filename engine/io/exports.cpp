#include "engine/io/exports.h"

#include "engine/core/names.h"
#include "engine/io/file_output.h"
#include "engine/workbench/import.h"
#include "engine/workbench/importers.h"
#include "engine/workbench/project_file.h"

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

/// What all exports of a kind start with: a format's magic number, or the first two headings.
std::string_view signatureOf(std::string_view bytes) {
    if (isReport(bytes)) {
        return bytes.substr(0, 4);
    }
    return bytes.substr(0, std::min(bytes.find('\n'), bytes.find(',', bytes.find(',') + 1)));
}

/// Whether `newer` has each column, such as one of outcomes that the user has added.
bool keepsColumns(const std::string& earlier, std::string_view newer) {
    const std::vector<std::string> headings = splitAt(newer.substr(0, newer.find('\n')), ',');
    return std::ranges::all_of(splitAt(earlier, ','), [&headings](const std::string& heading) {
        // A study's factors come and go with its plan.
        return holds(headings, heading) || contains(heading, "factor:");
    });
}

/// The run, the step and the first value of each row.
std::set<std::string> pointsOf(std::istream& table) {
    std::set<std::string> points;
    for (std::string line; std::getline(table, line);) {
        points.insert(line.substr(0, line.find(',', line.find(',', line.find(',') + 1) + 1)));
    }
    return points;
}

bool isEarlierExport(const std::string& path, std::string_view bytes) {
    const std::string_view signature = signatureOf(bytes);
    std::ifstream file(path, std::ios::binary);
    std::string start(signature.size(), ' ');
    if (!file.read(start.data(), std::ssize(start)) || start != signature) {
        return false;
    }
    if (isReport(bytes)) {
        return true;
    }
    if (!std::getline(file.seekg(0), start) || !keepsColumns(start, bytes)) {
        return false;
    }
    if (signature != "run,step") {
        return true;
    }
    // People's own logs have these headings too, so no point of the file may go missing.
    std::istringstream newer{std::string(bytes)};
    return std::ranges::includes(pointsOf(newer), pointsOf(file.seekg(0)));
}

bool holdsNothing(const std::string& path) {
    std::error_code absent;
    return fs::file_size(path, absent) == 0 || absent;
}

bool isProject(const std::string& path) {
    return startsAsProject(path) && readJsonFile(path).map(isProjectFile).value_or(true);
}

Result<void> refusal(const std::string& path, const Text& reason) {
    return failure(errorAt({path}, reason, phrase("Choose another name, or delete it first.")));
}

} // namespace

Result<void> checkExport(const std::string& path, std::string_view bytes,
                         const std::vector<std::string>& inputs) {
    return checkIsNoneOf(path, inputs).and_then([&] {
        if (holdsNothing(path) || isEarlierExport(path, bytes)) {
            return Result<void>();
        }
        return refusal(path, isProject(path)
                                 ? phrase("The file is a project, so it was not changed.")
                                 : phrase("The file exists and is no earlier export of this, so it "
                                          "was not changed."));
    });
}

Result<void> writeAgreedExport(const std::string& path, std::string_view bytes,
                               const std::vector<std::string>& inputs) {
    return checkIsNoneOf(path, inputs)
        .and_then([&] {
            if (holdsNothing(path) || isEarlierExport(path, bytes) ||
                (!isProject(path) && !importFile(builtInImporters(), path))) {
                return Result<void>();
            }
            return refusal(path, phrase("The file is a project or holds data for one, so it was "
                                        "not changed."));
        })
        .and_then([&] { return writeFileAtomically(path, bytes); });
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
