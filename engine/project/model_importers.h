#pragma once

#include "engine/project/importer.h"

namespace loadline {

/// Returns the importer of Hugging Face configs.
std::vector<Importer> modelImporters();

/// Returns the model that the `config.json` in this folder describes, or else an empty project.
Project modelIn(const std::string& folder);

} // namespace loadline
