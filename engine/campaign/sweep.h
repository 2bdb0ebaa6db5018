#pragma once

#include "engine/campaign/items.h"
#include "engine/study/records.h"

namespace loadline::campaign {

using study::Entry;

/// One point of a sweep.
struct SweepRun {
    /// Every parameter, as the command gets it.
    std::vector<Entry> parameters;
    /// Those of them that are settings of the job.
    std::vector<std::pair<std::string, Value>> settings;
};

/// Reads "key = values; key = values". A problem's place is the key `sweep`.
Result<std::vector<Entry>> parametersIn(const std::string& text);

/// Returns the runs that a sweep begins with, or one plain run if it has no parameter. `settings`
/// are the fields that Loadline models.
Result<std::vector<SweepRun>> runsOf(const Sweep& sweep, const std::vector<FieldSpec>& settings);

/// A round of successive halving.
struct Round {
    int runs = 1;
    /// Its runs end at this share of the whole job.
    double share = 1;
};

std::vector<Round> roundsOf(int runs, int reduction);

} // namespace loadline::campaign
