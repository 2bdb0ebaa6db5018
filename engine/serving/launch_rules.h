#pragma once

#include "engine/serving/replica.h"

namespace loadline {

/// A reason, other than too little memory, why vLLM would not start.
struct Objection {
    /// The key of the setting to change.
    std::string field;
    Text reason;
    /// The objection is uncertain if it depends on the checkpoint's format or on how vLLM was
    /// built.
    bool isCertain = true;
};

/// Returns a certain objection if there is one, or else an uncertain one.
std::optional<Objection> objectionTo(const Replica& replica);

} // namespace loadline
