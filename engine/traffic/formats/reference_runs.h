#pragma once

#include "engine/traffic/benchmark.h"

namespace loadline::traffic {

/// A published benchmark run, which the constants are fitted on and checked against.
struct ReferenceRun {
    std::string id;
    std::string source;
    /// A group is one source's runs of one model on one GPU.
    std::string group;
    /// The run's settings were recorded or could be inferred, which is quality A or B.
    bool isWellRecorded = false;
    Benchmark benchmark;
};

/// Reads `traffic/runs.json` under `folder`, each run as the request that a user would write.
Result<std::vector<ReferenceRun>> readReferenceRuns(const std::string& folder);

} // namespace loadline::traffic
