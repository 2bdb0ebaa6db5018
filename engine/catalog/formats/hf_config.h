#pragma once

#include "engine/catalog/model.h"
#include "engine/io/json_input.h"

namespace loadline {

bool isHfConfig(const JsonView& json);

/// Reads a Hugging Face `config.json`, with the files on quantisation and image sizes beside it.
/// The model is named after the config, its file or its folder.
Result<Model> readHfConfig(const JsonView& config, Problems& warnings);

/// The config that a model's folder holds, or that a file such as `hf_quant_config.json` lies
/// beside. Any other path is given back as it is.
std::string configFileFor(const std::string& path);

/// Finds the model that a user named: by the path of a config or its folder, taken from
/// `baseFolder` or the working folder, or else by a name among `own` or in the catalogue.
Result<Model> resolveModel(const std::string& nameOrPath, const std::string& baseFolder,
                           const std::vector<Model>& own, Problems& warnings);

} // namespace loadline
