#pragma once

#include "engine/catalog/model.h"
#include "engine/formats/json_input.h"

namespace loadline {

bool isHfConfig(const JsonView& json);

/// Reads a Hugging Face `config.json`. The model is named after the config, its file or its folder.
Result<Model> readHfConfig(const JsonView& config, Problems& warnings);

/// A model from what a user wrote: the path of a config or its folder, taken from `baseFolder` or
/// the working folder, or else a name among `own` or in the catalogue.
Result<Model> resolveModel(const std::string& nameOrPath, const std::string& baseFolder,
                           const std::vector<Model>& own, Problems& warnings);

} // namespace loadline
