#pragma once

#include "engine/workbench/workbench.h"

namespace loadline {

/// Returns `{"error": "…"}`.
Json errorJson(const Problems& problems);

/// Takes the outcome of one request, and its warnings, as soon as it has been answered.
using AnswerSink = std::function<void(const Result<CommandAnswer>&, const Problems& warnings)>;

/// Answers one request, or each of an array of them. Returns their JSON in the same form, with
/// `errorJson` for each that was refused.
Json answerRequests(Workbench& workbench, const Command& command, const JsonView& requests,
                    const CommandOptions& options, const Monitor& monitor, const AnswerSink& sink);

} // namespace loadline
