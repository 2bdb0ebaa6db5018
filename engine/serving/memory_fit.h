#pragma once

#include "engine/serving/memory.h"

namespace loadline {

/// One start-up of vLLM, with the figures that it printed. Memory is in bytes on one GPU.
struct StartUp {
    Replica replica;
    bool started = true;
    std::optional<double> activations;
    std::optional<double> runtime;
    std::optional<double> kvCache;
    std::optional<double> kvTokens;
};

/// Each constant is the median of what the start-ups that show it imply; one that none shows
/// keeps its round default.
MemoryConstants fitMemoryConstants(const std::vector<StartUp>& startUps);

/// Returns the plan for each start-up, from constants fitted without any model of its shape.
std::vector<MemoryPlan> crossValidateMemory(const std::vector<StartUp>& startUps);

} // namespace loadline
