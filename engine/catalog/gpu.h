#pragma once

#include "engine/core/schema.h"

#include <string>

namespace loadline {

/// Which set of fitted constants describes a GPU best.
enum class Generation { Other, Hopper, Blackwell };

struct Gpu {
    std::string name;
    /// What CUDA reports as the total, which is less than nvidia-smi shows.
    double memoryGib = 80;
    double memoryGbPerS = 2000;
    /// Dense rates; 0 where the format has no tensor-core support.
    double tflops16 = 300;
    double tflopsFp8 = 0;
    double tflopsFp4 = 0;
    double topsInt8 = 0;
    bool hasBfloat16 = true;
    /// One direction. 0 for a GPU that has only PCIe.
    double nvlinkGbPerS = 0;
    /// The GPUs of a node are joined pair by pair, without a switch, so a few get only a part of
    /// that.
    bool hasMeshLinks = false;
    double pcieGbPerS = 32;
    double tdpWatts = 400;
    int gpusPerNode = 8;
    /// vLLM's `max_num_seqs` and `max_num_batched_tokens` are four times larger on these.
    bool largeVllmDefaults = false;
    Generation generation = Generation::Other;
    /// A round figure in US dollars per hour, shown as a placeholder until the user gives a price.
    double placeholderPrice = 2;
    std::string note;

    bool operator==(const Gpu&) const = default;
};

const Schema<Gpu>& gpuSchema();

} // namespace loadline
