#pragma once

#include "engine/core/monitor.h"
#include "engine/io/json_input.h"
#include "engine/io/json_output.h"
#include "engine/traffic/question.h"

namespace loadline::traffic {

/// Returns the keys that `readQuestion` reads, and then `more`.
std::vector<std::string> questionKeys(std::vector<std::string> more);

/// Reads all of a request but its model and its GPU. Lengths are fixed unless it says otherwise.
Result<Question> readQuestion(const JsonView& json, const Monitor& monitor, Problems& warnings);

/// Reads one request of `loadline-cli traffic`. It may name any of `models` and `gpus`.
Result<TrafficRequest> readTrafficRequest(const JsonView& json, const std::vector<Model>& models,
                                          const std::vector<Gpu>& gpus, const Monitor& monitor,
                                          Problems& warnings);

/// Adds the keys from which `readQuestion` would make this question, other than its trace.
void addQuestionJson(Json& object, const Question& question);

} // namespace loadline::traffic
