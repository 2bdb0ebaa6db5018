#include "engine/training/trainers.h"

#include "engine/training/setup.h"

namespace loadline::training {

TrainerDefaults defaultsOf(Trainer trainer, Task task, Framework framework) {
    TrainerDefaults usual{
        .method = {.task = task,
                   .framework = framework,
                   .trainer = trainer,
                   .tuning = {.fusedOptimizer = true, .expertKernel = ExpertKernel::Grouped}},
        .batch = {2048},
        .course = {.epochs = 3, .saveSteps = 500},
        .microBatch = 8,
        .recompute = Recompute::Full};
    Method& method = usual.method;
    Tuning& tuning = method.tuning;
    // Weights that are trained as they were loaded have no FP32 copy, unless DeepSpeed makes one.
    const Optimizer asLoaded = method.isLora() || framework == Framework::DeepSpeed
                                   ? Optimizer::AdamMixed
                                   : Optimizer::AdamBf16;
    switch (trainer) {
    case Trainer::LlamaFactory:
        method.loraRank = 8;
        break;
    case Trainer::Axolotl:
        method.optimizer = asLoaded;
        tuning.fusedKernels = method.isLora() ? "swiglu, lora" : "";
        usual.batch = {.sequenceLength = 512, .attendsWithinExamples = true};
        usual.course = {};
        usual.microBatch = 1;
        usual.recompute = Recompute::None;
        break;
    case Trainer::Trl:
        method.loraTargets = "q, v";
        tuning.loraDropout = 0.05;
        tuning.fusedLinearLoss = true;
        usual.batch = {.sequenceLength = 1024, .attendsWithinExamples = true};
        break;
    case Trainer::Unsloth:
        method.optimizer = Optimizer::Adam8Bit;
        method.options.activationOffload = true;
        tuning.fusedLinearLoss = true;
        tuning.fusedKernels = "norm, rope, swiglu, lora";
        usual.batch.attendsWithinExamples = true;
        usual.microBatch = 4;
        usual.accumulationSteps = 2;
        break;
    case Trainer::MsSwift:
        method.optimizer = asLoaded;
        method.loraRank = 8;
        tuning.loraDropout = 0.05;
        usual.batch.attendsWithinExamples = true;
        usual.microBatch = 1;
        usual.accumulationSteps = 16;
        break;
    case Trainer::HfTrainer:
        method.optimizer = asLoaded;
        method.loraRank = 8;
        method.loraTargets = "q, v";
        // PEFT's guide to quantised models calls for it.
        tuning.kbitUpcast = task == Task::Qlora;
        usual.recompute = Recompute::None;
        break;
    case Trainer::LitGpt:
        method.optimizer = Optimizer::AdamBf16;
        method.loraRank = 8;
        method.loraTargets = "q, v";
        method.options.chunkedLoss = true;
        tuning = {.autocast = false, .loraDropout = 0.05, .sharding = Sharding::Fsdp1};
        usual.course = {.epochs = 5, .saveSteps = 1000};
        usual.microBatch = 1;
        usual.accumulationSteps = 16;
        usual.recompute = Recompute::None;
        break;
    }
    usual.batch.size = usual.microBatch * usual.accumulationSteps;
    return usual;
}

TrainerDefaults defaultsOf(const Method& method) {
    return method.trainer ? defaultsOf(*method.trainer, method.task, method.framework)
                          : TrainerDefaults{{method.task, method.framework}};
}

bool hasExpandableSegments(const std::optional<Trainer>& trainer) {
    return trainer == Trainer::Axolotl || trainer == Trainer::Unsloth;
}

} // namespace loadline::training
