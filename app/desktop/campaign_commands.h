#pragma once

#include "app/desktop/file_commands.h"

namespace loadline {

class Answers;

/// The campaign in view, or else the project's first.
std::optional<int> campaignMeant(const Document& document);

/// Asks where to, and exports that campaign's scripts or its grant request. `engine` plans it.
void runCampaignAction(std::string_view action, Document& document, FileCommands& files,
                       Answers& answers, EngineThread& engine, QWidget& window);

} // namespace loadline
