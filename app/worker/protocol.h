#pragma once

#include "engine/io/json_input.h"
#include "engine/io/json_output.h"
#include "engine/site/device.h"

/// What the desktop and `loadline-cli worker` say to one another. It is private to one release.
///
///     worker   {"protocol": 1, "kind", "description"} or {"protocol": 1, "error", "is_fault"}
///     desktop  {"run": id, "project", "site", "requests"}, which also cancels any earlier run
///     desktop  {"cancel": true}
///     worker   {"run": id, "done", "total"} and {"run": id, "request", "results"}, any number
///     worker   {"run": id, "finished": true} or {"run": id, "error"}
namespace loadline::worker {

inline constexpr int protocolVersion = 1;

/// A whole number of a message, or -1.
int wholeIn(const JsonView& json);

Json runMessage(int id, const Scenario& scenario, const std::vector<TrialRequest>& requests);

struct Run {
    Scenario scenario;
    std::vector<TrialRequest> requests;
};

Result<Run> readRun(const JsonView& message);

/// Small enough each that a cancel never waits long for one to be read.
std::vector<Json> resultMessages(int id, int request, const std::vector<TrialResult>& results);

/// Nothing if the message is damaged.
std::optional<std::vector<TrialResult>> readResults(const JsonView& message);

} // namespace loadline::worker
