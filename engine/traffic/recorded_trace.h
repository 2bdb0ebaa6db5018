#pragma once

#include "engine/core/item_id.h"
#include "engine/traffic/trace.h"

#include <memory>
#include <string>

namespace loadline {

/// A trace as an item of a project.
struct RecordedTrace {
    std::string name;
    /// In a project that has been read without errors, it has at least one request.
    std::shared_ptr<const Trace> trace = std::make_shared<const Trace>();

    bool operator==(const RecordedTrace& other) const {
        return name == other.name && (trace == other.trace || *trace == *other.trace);
    }
};

template <>
const Kind* kindOf<RecordedTrace>();

} // namespace loadline
