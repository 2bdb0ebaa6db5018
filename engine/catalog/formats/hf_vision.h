#pragma once

#include "engine/catalog/model.h"
#include "engine/io/json_input.h"

namespace loadline {

/// The image and video processors' settings, from the files beside a config, where there are any.
struct Processors {
    JsonView image;
    JsonView video;
};

/// Reads the vision and audio towers of a whole config into `model`, whose shape must be known.
/// Returns the keys of those that could only be estimated.
std::vector<std::string> readTowers(const JsonView& config, const Processors& processors,
                                    Model& model);

} // namespace loadline
