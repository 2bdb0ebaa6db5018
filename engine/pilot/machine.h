#pragma once

#include "engine/pilot/operations.h"

#include <string>

namespace loadline::pilot {

/// Where the pilot's matrices live and are worked on. It throws if its hardware fails.
class Machine {
public:
    virtual ~Machine() = default;

    /// "cpu" or "cuda".
    virtual std::string kind() const = 0;
    virtual std::string description() const = 0;

    /// Memory that lives as long as the machine.
    virtual void* allocate(std::size_t bytes) = 0;
    virtual void upload(void* target, const void* source, std::size_t bytes) = 0;
    /// Waits for all earlier work.
    virtual void download(void* target, const void* source, std::size_t bytes) = 0;
    virtual void run(const Product& product) = 0;
    virtual void run(const Pass& pass) = 0;
};

} // namespace loadline::pilot
