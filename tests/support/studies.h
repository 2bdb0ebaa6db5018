#pragma once

#include "engine/study/accounts.h"
#include "tests/support/support.h"
#include <QProcess>

namespace loadline::test {

/// A 3B GRPO job on 40 GB A100s, and a study of it called "Trial" without factors.
Project studyProject();

/// Of the project's first study.
study::Plan planOf(const Project& project);

/// The project with these files imported. Throws if one is refused.
Project withFiles(const Project& project, const std::vector<std::string>& paths);

/// Imports one file with this content.
Result<Merged> importedInto(const Project& project, const std::string& text);
/// The same, but throws if it is refused.
Project withText(const Project& project, const std::string& text);

/// This process's environment, with a pretend `nvidia-smi` on the path.
QProcessEnvironment withPretendGpus();

} // namespace loadline::test
