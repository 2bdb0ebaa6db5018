#pragma once

#include "engine/io/json_input.h"
#include "engine/project/format_name.h"
#include "engine/project/project.h"

namespace loadline {

/// Raise this whenever an older program would misread or drop what a newer one writes.
inline constexpr int projectFormatVersion = 2;

bool isProjectFile(const JsonView& json);
/// Guesses quickly, from the first lines of the file at `path`, whether it is a project.
bool startsAsProject(const std::string& path);

/// Refuses a file of a newer format. The project that it returns passes `checkProject`.
Result<Project> readProject(const std::vector<const Kind*>& kinds, const JsonView& json,
                            Problems& warnings);

/// Every field is written, defaults too, so that the file means the same to later versions.
std::string projectText(const Project& project);

Result<void> saveProject(const std::string& path, const Project& project);

} // namespace loadline
