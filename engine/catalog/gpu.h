#pragma once

#include "engine/core/schema.h"

#include <optional>
#include <string>

namespace loadline {

/// Selects the set of fitted constants that describes a GPU best.
enum class Generation { Other, Hopper, Blackwell };

/// Providers' on-demand prices, in US dollars per GPU-hour. Each provider counts once.
struct ListPrice {
    /// The median is absent if too few providers rent the GPU out.
    std::optional<double> median;
    std::optional<double> lowest;
    std::optional<double> highest;
    std::optional<int> providers;
    std::string date;

    bool operator==(const ListPrice&) const = default;
};

struct Gpu {
    std::string name;
    /// The total memory that CUDA reports, which is less than nvidia-smi shows.
    double memoryGib = 80;
    double memoryGbPerS = 2000;
    /// The peak dense rates; 0 means that the tensor cores do not support the format.
    double tflops16 = 300;
    double tflopsFp8 = 0;
    double tflopsFp4 = 0;
    double topsInt8 = 0;
    bool hasBfloat16 = true;
    /// GeForce cards are rated so low for FP32 accumulation that large GEMMs reach the rate.
    bool reachesMatrixRate = false;
    /// The CUDA compute capability. It is absent for other makers' GPUs, or if the user left it
    /// out.
    std::optional<double> computeCapability;
    /// The NVLink bandwidth in one direction; 0 for a GPU that has only PCIe.
    double nvlinkGbPerS = 0;
    /// The GPUs of a node are joined pair by pair, without a switch, so a small group gets only a
    /// part of the link bandwidth.
    bool hasMeshLinks = false;
    double pcieGbPerS = 32;
    /// Without peer-to-peer access, PCIe traffic between GPUs goes through host memory.
    bool hasPeerToPeer = true;
    double tdpWatts = 400;
    int gpusPerNode = 8;
    /// vLLM's default `max_num_seqs` and `max_num_batched_tokens` are four times larger on this
    /// GPU.
    bool largeVllmDefaults = false;
    Generation generation = Generation::Other;
    ListPrice listPrice;
    /// A round figure in US dollars per hour, for a GPU without a list price or the user's own.
    double placeholderPrice = 2;
    std::string note;

    bool operator==(const Gpu&) const = default;
};

const Schema<Gpu>& gpuSchema();

/// Returns whether both GPUs would run a job alike, ignoring their names and prices.
bool sameHardware(Gpu one, const Gpu& other);

} // namespace loadline
