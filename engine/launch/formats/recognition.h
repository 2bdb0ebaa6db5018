#pragma once

#include "engine/io/text_file.h"
#include "engine/launch/config.h"

namespace loadline::launch {

enum class Form { Yaml, Toml, Json, Script };

/// Goes by the file's name or, failing that, by its lines. It parses nothing, so that a broken
/// config is still known for one.
std::optional<Form> formOf(const TextFile& file);

/// Whether the text has a key or a command that only a launch config has.
bool looksLikeConfig(const TextFile& file);

/// Whether it is DeepSpeed's or Accelerate's, or a script. These add to a trainer's config.
bool looksLikeCompanion(const TextFile& file);

/// Returns the trainer or server whose keys these are.
std::optional<Tool> toolOf(const Config& file);

/// Returns "deepspeed." or "accelerate." for a config of theirs, and otherwise empty text.
std::string prefixOf(const Config& file);

} // namespace loadline::launch
