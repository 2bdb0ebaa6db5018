#pragma once

#include "engine/project/project.h"

/// In memory, the paths of a project's logs are absolute. Its file holds them relative to itself,
/// so that it can be moved with them, and mailed without naming a home folder.
namespace loadline {

Project withPathsFor(const std::string& projectFile, Project project);

/// Leaves the paths as they are if `projectFile` is no file, such as standard input.
void resolvePaths(const std::string& projectFile, Project& project);

/// Returns the files and folders that the project's runs were read from.
std::vector<std::string> logPathsOf(const Project& project);

} // namespace loadline
