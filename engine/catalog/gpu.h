#pragma once

#include "engine/core/schema.h"

#include <optional>
#include <string>

namespace loadline {

/// Which set of fitted constants describes a GPU best.
enum class Generation { Other, Hopper, Blackwell };

/// What providers ask on demand, in US dollars per GPU-hour. Each provider counts once.
struct ListPrice {
    /// Not given where too few providers rent the GPU out.
    std::optional<double> median;
    std::optional<double> lowest;
    std::optional<double> highest;
    std::optional<int> providers;
    std::string date;

    bool operator==(const ListPrice&) const = default;
};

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
    /// GeForce cards are rated so low for FP32 accumulation that large products reach the rate.
    bool reachesMatrixRate = false;
    /// CUDA's. Not given for other makers' GPUs, or where the user has not said.
    std::optional<double> computeCapability;
    /// One direction. 0 for a GPU that has only PCIe.
    double nvlinkGbPerS = 0;
    /// The GPUs of a node are joined pair by pair, without a switch, so a few get only a part of
    /// that.
    bool hasMeshLinks = false;
    double pcieGbPerS = 32;
    /// Without it, what GPUs send each other over PCIe goes through host memory.
    bool hasPeerToPeer = true;
    double tdpWatts = 400;
    int gpusPerNode = 8;
    /// vLLM's `max_num_seqs` and `max_num_batched_tokens` are four times larger on these.
    bool largeVllmDefaults = false;
    Generation generation = Generation::Other;
    ListPrice listPrice;
    /// A round figure in US dollars per hour, for a GPU without a list price or the user's own.
    double placeholderPrice = 2;
    std::string note;

    bool operator==(const Gpu&) const = default;
};

const Schema<Gpu>& gpuSchema();

/// Whether both would run a job alike, whatever they are called and cost.
bool sameHardware(Gpu one, const Gpu& other);

} // namespace loadline
