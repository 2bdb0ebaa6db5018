#pragma once

#include "engine/launch/launch.h"
#include "engine/launch/lookup.h"

/// What runs beneath a trainer: a launcher, Accelerate, DeepSpeed and FSDP.
namespace loadline::launch {

/// Sets `num_gpus`, if a launcher, Accelerate or the visible devices give it.
void readGpuCount(Lookup& config, Request& request);

/// Sets the framework, the ZeRO stage and what is offloaded, and any precision and batch sizes
/// that DeepSpeed or Accelerate state.
void readSharding(Lookup& config, Request& request);

/// Works out the global batch or the accumulation steps from the other, and lists what is missing.
void completeTraining(Request& request);

bool usesDeepSpeed(const SettledJob& job);
bool usesFsdp(const SettledJob& job);
bool offloads(const SettledJob& job);

/// Files of one name have the same text, as the trainer fills in the batch sizes.
File deepSpeedFile(const SettledJob& job);

struct Nodes {
    int count = 1;
    int gpusEach = 1;
};

Nodes nodesOf(const training::Setup& setup);
std::string torchrunFlags(const training::Setup& setup);

} // namespace loadline::launch
