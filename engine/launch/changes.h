#pragma once

#include "engine/launch/goal.h"

namespace loadline::launch {

/// A line to add, remove or replace.
struct Change {
    std::optional<Entry> before;
    std::optional<Entry> after;
};

struct Changes {
    std::vector<Change> lines;
    /// The user's config with those lines changed, and with any DeepSpeed config that they name.
    Config config;
};

/// Returns the changes that make `own` run the job as nearly as `written` does. None of them can be
/// left out. Keys keep the spelling that `own` gives them.
Changes changesBetween(const Config& own, const Config& written, const Goal& goal);

/// Writes the changes like a diff, under a line for each that says where it goes.
std::string changesText(const Changes& changes, const Config& own);

} // namespace loadline::launch
