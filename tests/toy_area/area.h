#pragma once

#include "engine/project/registry.h"

/// A whole analysis in one folder, which nothing outside the tests knows of: how much disk a
/// model's checkpoints take. docs/architecture.md points here as the example to follow.
namespace loadline {

/// A checkpoint that was written.
struct SavedCheckpoint {
    int step = 0;

    bool operator==(const SavedCheckpoint&) const = default;
};

struct Archive {
    std::string name;
    std::string model;
    int checkpoints = 4;
    double diskGb = 1000;
    std::vector<SavedCheckpoint> saved;

    bool operator==(const Archive&) const = default;
};

template <>
const Kind* kindOf<Archive>();

void addArchiveArea(Registry& registry);

} // namespace loadline
