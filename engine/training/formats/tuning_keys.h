#pragma once

#include "engine/io/json_input.h"
#include "engine/training/setup.h"

namespace loadline {

/// Returns a key of a request or, for the record of a run, of its `extra`.
JsonView settingIn(const JsonView& request, std::string_view key);

/// Returns the words of a list, or of one string that holds it.
std::vector<std::string> wordsIn(const JsonView& json);

/// Returns the keys that these readers take beside those of the schemas.
std::vector<std::string> otherTuningKeys();

/// Reads a request's method, starting from the defaults of its trainer.
training::Method readMethod(const JsonView& json, Problems& problems);

/// Reads the batch, the course and the host of a setup that has its method.
void readDataAndHost(const JsonView& json, training::Setup& setup, Problems& problems);

} // namespace loadline
