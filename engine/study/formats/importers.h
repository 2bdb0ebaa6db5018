#pragma once

#include "engine/project/importer.h"

namespace loadline {

/// Returns the importers of a study's protocol and of its results.
std::vector<Importer> studyImporters();

/// Whether the importer with this key reads the results of a study.
bool readsStudyResults(const std::string& key);

} // namespace loadline
