#pragma once

#include "engine/core/schema.h"

#include <optional>

namespace loadline::training {

enum class Framework {
    Megatron,
    MegatronDeepSpeed,
    DeepSpeed,
    Fsdp,
    Torchtitan,
    Torchtune,
    Transformers,
    Nanotron,
    MindSpeed
};
inline constexpr int frameworkCount = 9;

enum class Task { Pretrain, Sft, Lora, Qlora };
enum class Numerics { Bf16, Fp16, Fp8Current, Fp8Delayed, Fp8Block, Mxfp8, Nvfp4 };
inline constexpr int numericsCount = 7;
enum class GradientType { Fp32, Bf16 };
enum class Optimizer { AdamMixed, AdamBf16, Adam8Bit, Muon };
enum class Recompute { None, Selective, SelectiveOp, Full };
enum class Attention { Flash, Unfused };

struct Options {
    bool compile = false;
    bool fusedLoss = false;
    bool chunkedLoss = false;
    bool commOverlap = false;
    bool gradientOverlap = false;
    bool tpOverlap = false;
    bool cpAllToAll = false;
    bool balancedRouting = false;
    bool padToCapacity = false;
    bool noPredictionLayers = false;
    bool dropout = false;
    bool deterministic = false;
    bool optimizerInBackward = false;
    bool activationOffload = false;
    bool optimizerOffload = false;

    bool operator==(const Options&) const = default;
};

/// How a model is trained, whatever the GPUs.
struct Method {
    Task task = Task::Pretrain;
    Framework framework = Framework::Megatron;
    Numerics numerics = Numerics::Bf16;
    Optimizer optimizer = Optimizer::AdamMixed;
    std::optional<GradientType> gradients;
    Attention attention = Attention::Flash;
    int loraRank = 16;
    std::string loraTargets;
    Options options;

    bool isLora() const { return task == Task::Lora || task == Task::Qlora; }
    bool operator==(const Method&) const = default;
};

struct Batch {
    int sequenceLength = 4096;
    /// The global batch size, in sequences.
    int size = 128;

    double tokens() const { return 1.0 * sequenceLength * size; }
    bool operator==(const Batch&) const = default;
};

/// How a step is divided over GPUs and time. The GPUs number `tp` × `pp` × `cp` × `dp`.
struct Layout {
    int tp = 1;
    int pp = 1;
    int vp = 1;
    int cp = 1;
    int ep = 1;
    int etp = 1;
    int dp = 1;
    int microBatch = 1;
    int zeroStage = 0;
    bool sequenceParallel = false;
    Recompute recompute = Recompute::None;

    int gpus() const { return tp * pp * cp * dp; }
    auto operator<=>(const Layout&) const = default;
};

enum class Switch { Off, On };

/// The parts of a layout that are settled. The rest is searched, or takes its default.
struct PartialLayout {
    std::optional<int> tp;
    std::optional<int> pp;
    std::optional<int> vp;
    std::optional<int> cp;
    std::optional<int> ep;
    std::optional<int> etp;
    std::optional<int> microBatch;
    std::optional<int> zeroStage;
    std::optional<Switch> sequenceParallel;
    std::optional<Recompute> recompute;

    static PartialLayout exactly(const Layout& layout);
    bool operator==(const PartialLayout&) const = default;
};

inline constexpr int mostGpus = 1 << 17;

const Schema<Options>& optionsSchema();
const Schema<Method>& methodSchema();
const Schema<Batch>& batchSchema();
const Schema<PartialLayout>& layoutSchema();

Text labelOf(Framework framework);
Text labelOf(Numerics numerics);
Text labelOf(Task task);
std::string keyOf(Framework framework);
std::string keyOf(Numerics numerics);
std::string keyOf(Recompute recompute);

/// Returns text such as "TP 2 · PP 4 · DP 8 · micro batch 1 · ZeRO-1", without the parts that are 1
/// or off.
Text describe(const Layout& layout);

} // namespace loadline::training
