#pragma once

#include "app/desktop/file_commands.h"
#include "engine/core/cache.h"
#include "engine/sheet/sheet.h"

namespace loadline {

/// The study in view, or else the only one that plans anything.
std::optional<int> studyMeant(const Document& document);

/// Freezes or exports the study in view, or else the project's first.
void runStudyAction(std::string_view action, Document& document, FileCommands& files, Cache& cache,
                    QWidget& window);

} // namespace loadline
