#pragma once

#include "engine/core/field.h"

namespace loadline::launch {

/// The programs whose configs describe a job. All but the last can also be written for.
enum class Tool { LlamaFactory, Axolotl, Trl, Torchtitan, Megatron, Verl, Vllm };

std::vector<Choice> toolChoices();
std::string keyOf(Tool tool);
Text labelOf(Tool tool);

/// How an entry is spelled: `key: value`, `key = value`, `"key": value`, `--key value`, or
/// `key=value`.
enum class Syntax { Yaml, Toml, Json, Flag, Assignment };

/// One setting of a file or a command, as text.
struct Entry {
    /// Dots join the keys of nested tables, and underscores stand for a flag's dashes.
    std::string key;
    /// Commas join the items of a list. It is empty for null, and holds a `$` if only the running
    /// script would know it.
    std::string value;
    std::string file;
    int line = 0;
    Syntax syntax = Syntax::Yaml;
    bool isList = false;

    Place place() const { return {file, key, line}; }
    bool operator==(const Entry&) const = default;
};

using Entries = std::vector<Entry>;

/// What the files of one job say. The trainer's keys stand as they are. Those of the programs
/// around it begin with "deepspeed.", "accelerate.", "launcher." or "env.".
struct Config {
    /// A DeepSpeed or Accelerate file alone has no trainer.
    std::optional<Tool> tool;
    Entries entries;

    /// Returns null if there is no such key.
    const Entry* find(std::string_view key) const;
    /// Returns the first entry whose key begins with `prefix`, or null.
    const Entry* firstUnder(std::string_view prefix) const;
    /// Adds the entry, in place of any with its key.
    void set(Entry entry);

    bool operator==(const Config&) const = default;
};

/// Whether the key is the trainer's own, and not that of a program around it.
bool isTrainersKey(std::string_view key);

/// Returns the last part of a path.
std::string fileNameOf(std::string_view path);

} // namespace loadline::launch
