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
enum class Switch { Off, On };
enum class Objective { Sft, Dpo };
enum class Trainer { LlamaFactory, Axolotl, Trl, Unsloth, MsSwift, HfTrainer, LitGpt };
enum class Quantization { Nf4, Gptq4, Int8 };
enum class Sharding { Fsdp1, Fsdp2 };
enum class ExpertKernel { Loop, Grouped };
enum class Padding { Longest, None, Sorted };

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

/// The settings of the trainers that run Transformers' models. Of these, the other frameworks have
/// only the fused linear loss.
struct Tuning {
    bool fusedLinearLoss = false;
    std::string fusedKernels;
    bool fusedOptimizer = false;
    bool autocast = true;
    bool fp32Weights = false;
    bool kbitUpcast = false;
    Quantization quantization = Quantization::Nf4;
    bool trainableEmbeddings = false;
    double loraDropout = 0;
    bool parameterOffload = false;
    bool bf16MasterWeights = false;
    Sharding sharding = Sharding::Fsdp2;
    ExpertKernel expertKernel = ExpertKernel::Loop;

    bool operator==(const Tuning&) const = default;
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
    Objective objective = Objective::Sft;
    /// The trainer is absent for a loop of one's own.
    std::optional<Trainer> trainer;
    Tuning tuning;

    /// Returns whether the layers are those of Transformers, whose costs `TrainerModel` has.
    bool runsTransformers() const {
        return framework == Framework::Transformers || framework == Framework::DeepSpeed;
    }
    /// DPO takes a chosen and a rejected answer for each example.
    int sequencesPerExample() const { return objective == Objective::Dpo ? 2 : 1; }
    bool isLora() const { return task == Task::Lora || task == Task::Qlora; }
    bool operator==(const Method&) const = default;
};

struct Batch {
    /// The cut-off. Without a mean or a table of lengths, every sequence is this long.
    int sequenceLength = 4096;
    /// The global batch size, in sequences.
    int size = 128;
    /// The mean length of an example, before padding.
    std::optional<double> meanLength;
    /// A table of the examples' lengths, in place of the mean. Without counts, each counts once.
    std::vector<double> lengths;
    std::vector<double> lengthCounts;
    bool packing = false;
    bool attendsWithinExamples = false;
    std::optional<Padding> padding;

    bool statesLengths() const { return meanLength || !lengths.empty(); }
    /// Returns the mean length of an example, once it is cut off.
    double exampleLength() const;
    /// Returns the mean tokens of a sequence, without padding.
    double usefulLength() const { return packing ? sequenceLength : exampleLength(); }
    double tokens() const { return usefulLength() * size; }
    bool operator==(const Batch&) const = default;
};

/// How long a job trains, if not by a token budget, and what it does beside training.
struct Course {
    std::optional<double> examples;
    double epochs = 1;
    std::optional<int> maxSteps;
    double evalExamples = 0;
    /// Without these intervals, a job evaluates and saves once an epoch.
    std::optional<int> evalSteps;
    std::optional<int> saveSteps;
    std::optional<double> startUpSeconds;

    bool isGiven() const { return examples || maxSteps; }
    bool operator==(const Course&) const = default;
};

/// The machine around the GPUs, where it departs from what is usual for their type.
struct Host {
    std::optional<double> memoryGib;
    std::optional<double> pcieGbPerS;
    std::optional<double> powerLimitWatts;
    std::optional<Switch> peerToPeer;

    bool operator==(const Host&) const = default;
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
const Schema<Tuning>& tuningSchema();
const Schema<Method>& methodSchema();
const Schema<Batch>& batchSchema();
const Schema<Course>& courseSchema();
const Schema<Host>& hostSchema();
const Schema<PartialLayout>& layoutSchema();

Text labelOf(Framework framework);
Text labelOf(Numerics numerics);
Text labelOf(Task task);
Text labelOf(Trainer trainer);
std::string keyOf(Trainer trainer);
std::string keyOf(Framework framework);
std::string keyOf(Numerics numerics);
std::string keyOf(Recompute recompute);

/// Returns text such as "TP 2 · PP 4 · DP 8 · micro batch 1 · ZeRO-1", without the parts that are 1
/// or off.
Text describe(const Layout& layout);

} // namespace loadline::training
