#pragma once

#include "app/desktop/file_commands.h"
#include "engine/sheet/sheet.h"

namespace loadline {

/// The study in view, or else the only one that plans anything.
std::optional<int> studyMeant(const Document& document);

/// Freezes or exports the study in view, or else the project's first.
void runStudyErrand(Errand errand, Document& document, FileCommands& files, QWidget& window);

} // namespace loadline
