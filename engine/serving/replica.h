#pragma once

#include "engine/catalog/fabric.h"
#include "engine/catalog/model.h"
#include "engine/serving/settings.h"

namespace loadline {

struct Parallelism {
    int tp = 1;
    int pp = 1;
    int dp = 1;
    bool expertParallel = false;

    int gpus() const { return tp * pp * dp; }
    /// Experts are spread over all GPUs of a stage, with or without expert parallelism.
    int gpusPerStage() const { return tp * dp; }

    bool operator==(const Parallelism&) const = default;
};

/// The vLLM releases that size their memory differently.
enum class EngineEra { V0, EarlyV1, Current };

/// One copy of a served model, with every default filled in and a layout that the model allows.
struct Replica {
    Model model;
    Gpu gpu;
    Fabric fabric;
    Parallelism layout;
    Precision precision = Precision::Bfloat16;
    /// `Auto` stands for any 16-bit cache.
    KvDtype kvDtype = KvDtype::Auto;
    double memoryUtilization = 0.9;
    int maxModelLength = 0;
    int maxSequences = 0;
    int maxBatchedTokens = 0;
    int blockSize = 16;
    MediaInput mediaInput = MediaInput::All;
    VllmVersion version = newestVllm;
    EngineEra era = EngineEra::Current;
    Workload workload;

    int gpusPerNode() const { return fabric.gpusPerNode.value_or(gpu.gpusPerNode); }
    bool usesNvLink() const {
        return gpu.nvlinkGbPerS > 0 && fabric.interconnect != Interconnect::Pcie;
    }
    bool isBlockScaled() const {
        return precision == Precision::Fp8 && model.checkpoint.blockScaled;
    }
    double kvBytesPerValue() const { return kvDtype == KvDtype::Fp8 ? 1 : 2; }
    bool computesInFloat16() const { return precision == Precision::Float16 || !gpu.hasBfloat16; }
    bool checkpointAsksForFp8Cache() const {
        return model.checkpoint.fp8KvCache && precision == model.checkpoint.precision;
    }
    /// Returns whether window and recurrent layers hold only what they need.
    bool groupsLayers() const;
    bool loadsTowers() const;
    /// Returns the number of machines that the replica spans, each with an equal share of its GPUs.
    int hosts() const;

    bool operator==(const Replica&) const = default;
};

/// Returns vLLM's `gpu_memory_utilization` where none is given.
double defaultMemoryShare(const VllmVersion& version);

/// Returns whether both replicas put the same weights on the same hardware in the same way.
bool loadsAlike(const Replica& one, const Replica& other);

/// A problem's place is a key of the settings.
Result<Replica> makeReplica(const Model& model, const Gpu& gpu, const Fabric& fabric,
                            const ServingSettings& settings);

/// Returns text such as "4 × H100, BF16", with the layout unless it is plain tensor parallelism.
Text describeReplica(const Replica& replica);

} // namespace loadline
