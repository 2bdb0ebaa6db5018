#pragma once

#include "engine/core/schema.h"
#include "engine/launch/config.h"

namespace loadline {

/// A field of a job that its config does not state, with the value that the job was given.
struct AssumedField {
    std::string key;
    std::string value;

    bool operator==(const AssumedField&) const = default;
};

/// What was read from a user's launch files. It holds only the entries that bear on the job, as
/// such files often have access tokens in them too.
struct LaunchConfig {
    std::string name;
    /// The job is empty while the model is not known.
    std::string job;
    /// The project's model that the files name.
    std::string model;
    std::optional<launch::Tool> tool;
    /// The user has agreed to the `assumed` values.
    bool isChecked = false;
    launch::Entries entries;
    std::vector<AssumedField> assumed;

    launch::Config config() const { return {tool, entries}; }
    bool operator==(const LaunchConfig&) const = default;
};

template <>
const Kind* kindOf<LaunchConfig>();

} // namespace loadline
