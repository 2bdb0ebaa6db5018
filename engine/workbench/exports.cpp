#include "engine/workbench/exports.h"

#include "engine/io/file_output.h"
#include "engine/workbench/areas.h"
#include "engine/workbench/import.h"
#include "engine/workbench/project_file.h"

#include <filesystem>

namespace loadline {
namespace {

bool holdsNothing(const std::string& path) {
    std::error_code absent;
    return std::filesystem::file_size(path, absent) == 0 || absent;
}

bool isProject(const std::string& path) {
    return startsAsProject(path) && readJsonFile(path).map(isProjectFile).value_or(true);
}

Result<void> refusal(const std::string& path, const Text& reason) {
    return failure(errorAt({path}, reason, phrase("Choose another name, or delete it first.")));
}

} // namespace

Result<void> checkExport(const std::string& path, std::string_view bytes,
                         const std::vector<std::string>& inputs, const ExportRule& rule) {
    return checkIsNoneOf(path, inputs).and_then([&] {
        if (holdsNothing(path) || isEarlierExport(path, bytes, rule)) {
            return Result<void>();
        }
        return refusal(path, isProject(path)
                                 ? phrase("The file is a project, so it was not changed.")
                                 : phrase("The file exists and is not an earlier export of this, "
                                          "so it was not changed."));
    });
}

Result<void> writeAgreedExport(const std::string& path, std::string_view bytes,
                               const std::vector<std::string>& inputs, const ExportRule& rule) {
    return checkIsNoneOf(path, inputs)
        .and_then([&] {
            if (holdsNothing(path) || isEarlierExport(path, bytes, rule) ||
                (!isProject(path) && !importFile(importersOf(builtInRegistry()), path))) {
                return Result<void>();
            }
            return refusal(path, phrase("The file is a project or holds data for one, so it was "
                                        "not changed."));
        })
        .and_then([&] { return writeFileAtomically(path, bytes); });
}

} // namespace loadline
