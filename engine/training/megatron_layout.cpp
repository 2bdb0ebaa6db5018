#include "engine/training/megatron_layout.h"

#include "engine/io/json_output.h"
#include "engine/training/layouts.h"
#include "engine/training/speedups.h"

#include <fmt/format.h>

namespace loadline::training {
namespace {

/// Writes the layout in Megatron's notation, with as many layers on each stage as the cost model
/// gives it.
std::string explicitChunks(const Setup& setup, const Layout& layout) {
    const int predictionLayers = setup.layers() - setup.model.shape.layers;
    std::vector<std::string> chunks;
    int left = setup.model.shape.layers;
    for (int round = 0; round < layout.vp; ++round) {
        for (int stage = 0; stage < layout.pp; ++stage) {
            const int layers = layersOfPart(setup.layers(), layout.pp, stage);
            // The embedding's chunk is the last to get a layer more, and so is the loss's unless
            // it has the prediction layers, which Megatron wants together at the end.
            const bool fillsFromEnd = stage == 0 || predictionLayers > 0;
            const int place = fillsFromEnd ? layout.vp - 1 - round : round;
            const int size =
                std::min(left, layers / layout.vp + (place < layers % layout.vp ? 1 : 0));
            chunks.emplace_back(size, 't');
            left -= size;
        }
    }
    return "E" + joined(chunks, "|") + std::string(predictionLayers, 'm') + "L";
}

void addPipeline(FlagList& flags, const Setup& setup, const Layout& layout) {
    const int layers = setup.model.shape.layers;
    const int chunks = layout.pp * layout.vp;
    const bool predicts = setup.layers() > layers;
    if (layout.pp > 1 && (predicts || (layers % chunks != 0 && (layers + 2) % chunks != 0))) {
        flags.addText("--pipeline-model-parallel-layout", explicitChunks(setup, layout));
        return;
    }
    flags.addNumber("--num-virtual-stages-per-pipeline-rank", layout.vp, layout.vp > 1);
    flags.add("--account-for-embedding-in-pipeline-split --account-for-loss-in-pipeline-split",
              layers % chunks != 0);
}

void addNumerics(FlagList& flags, const Method& method) {
    flags.add(std::array{"--bf16", "--fp16", "--bf16 --fp8-format hybrid --fp8-recipe tensorwise",
                         "--bf16 --fp8-format hybrid --fp8-recipe delayed",
                         "--bf16 --fp8-format e4m3 --fp8-recipe blockwise",
                         "--bf16 --fp8-format e4m3 --fp8-recipe mxfp8",
                         "--bf16 --fp4-format e2m1 --fp4-recipe nvfp4"}
                  .at(static_cast<std::size_t>(method.numerics)));
    flags.add("--grad-reduce-in-bf16",
              method.gradients == GradientType::Bf16 && method.numerics != Numerics::Fp16);
    flags.add("--optimizer muon", method.optimizer == Optimizer::Muon);
    flags.add("--deterministic-mode", method.options.deterministic);
    flags.add("--attention-backend unfused", method.attention == Attention::Unfused);
}

void addMemorySavings(FlagList& flags, const Setup& setup, const Layout& layout) {
    const Options& options = setup.method.options;
    flags.add("--use-distributed-optimizer", layout.zeroStage > 0);
    if (layout.zeroStage >= 2) {
        flags.add("--use-megatron-fsdp --ckpt-format fsdp_dtensor");
        flags.addText("--data-parallel-sharding-strategy",
                      layout.zeroStage == 2 ? "optim_grads" : "optim_grads_params");
        flags.add("--megatron-fsdp-main-grads-dtype fp32",
                  setup.method.gradients != GradientType::Bf16);
    }
    flags.add("--recompute-granularity selective", layout.recompute == Recompute::Selective);
    flags.add("--recompute-granularity full --recompute-method uniform --recompute-num-layers 1",
              layout.recompute == Recompute::Full);
    // Only Transformer Engine's loss works in place; Megatron's own keeps the logits in FP32.
    flags.add("--cross-entropy-loss-fusion --cross-entropy-fusion-impl te", options.fusedLoss);
    flags.add("--optimizer-cpu-offload --use-precision-aware-optimizer", options.optimizerOffload);
    flags.addNumber("--cpu-offloading-num-layers", setup.model.shape.layers - 1,
                    options.activationOffload);
}

void addOverlaps(FlagList& flags, const Setup& setup, const Layout& layout) {
    const Options& options = setup.method.options;
    const Speedups speedups(setup);
    flags.add("--overlap-grad-reduce", options.commOverlap || options.gradientOverlap);
    flags.add("--overlap-param-gather", options.commOverlap && layout.zeroStage > 0);
    flags.add("--tp-comm-overlap",
              layout.sequenceParallel && speedups.overlapsTensorCollectives(layout));
    flags.add("--overlap-moe-expert-parallel-comm", speedups.overlapsDispatch(layout));
    if (setup.method.framework == Framework::Megatron && speedups.savesLaunches(layout)) {
        // The experts' sizes change from step to step, so only what leads up to them is captured.
        flags.add("--cuda-graph-impl transformer_engine --cuda-graph-modules attn");
        flags.add("mlp",
                  setup.model.shape.plainMlpLayers() > 0 && !speedups.overlapsDispatch(layout));
        flags.add("moe_router", setup.model.shape.experts > 0);
        flags.add("moe_preprocess", setup.model.shape.experts > 0 && !options.padToCapacity);
    }
}

void addExperts(FlagList& flags, const Setup& setup, const Layout& layout) {
    const Options& options = setup.method.options;
    flags.addNumber("--expert-model-parallel-size", layout.ep);
    flags.addNumber("--expert-tensor-parallel-size", layout.etp);
    flags.add(Speedups(setup).fusesDispatch(layout)
                  ? "--moe-token-dispatcher-type flex --moe-flex-dispatcher-backend hybridep"
                  : "--moe-token-dispatcher-type alltoall");
    flags.add(setup.gpu.hasBfloat16 ? "--moe-grouped-gemm --moe-permute-fusion"
                                    : "--no-moe-grouped-gemm");
    flags.add("--moe-router-dtype fp32");
    flags.add("--moe-router-force-load-balancing", options.balancedRouting);
    flags.add("--moe-expert-capacity-factor 1 --moe-pad-expert-input-to-capacity",
              options.padToCapacity);
}

void addCoreFlags(FlagList& flags, const Setup& setup, const Layout& layout) {
    const Shape& shape = setup.model.shape;
    addPipeline(flags, setup, layout);
    if (layout.cp > 1) {
        flags.addNumber("--context-parallel-size", layout.cp);
        flags.add("--cp-comm-type a2a", setup.method.options.cpAllToAll);
        // Ring attention does not support a sliding window.
        flags.add("--cp-comm-type all_gather",
                  !setup.method.options.cpAllToAll && shape.windowLayers > 0);
    }
    if (shape.experts > 0) {
        addExperts(flags, setup, layout);
    }
    addNumerics(flags, setup.method);
    addMemorySavings(flags, setup, layout);
    addOverlaps(flags, setup, layout);
    flags.addNumber("--mtp-num-layers", setup.model.predictionLayers,
                    setup.layers() > shape.layers);
}

void addDeepSpeedFlags(FlagList& flags, const Setup& setup, const Layout& layout) {
    const Method& method = setup.method;
    flags.add(method.numerics == Numerics::Fp16 ? "--fp16" : "--bf16");
    flags.add("--use-flash-attn-v2", method.attention == Attention::Flash);
    flags.add("--recompute-granularity selective", layout.recompute == Recompute::Selective);
    flags.add("--checkpoint-activations --deepspeed-activation-checkpointing",
              layout.recompute == Recompute::Full);
    flags.add("--cpu-optimizer", method.options.optimizerOffload);
    // DeepSpeed's pipeline engine shards only the optimizer.
    flags.add("--no-pipeline-parallel", layout.zeroStage >= 2);
    flags.add("--deepspeed");
    flags.addNumber("--zero-stage", layout.zeroStage);
}

} // namespace

void addLayoutFlags(FlagList& flags, const Setup& setup, const Layout& layout) {
    flags.addNumber("--seq-length", setup.batch.sequenceLength);
    flags.addNumber("--micro-batch-size", layout.microBatch);
    flags.addNumber("--global-batch-size", setup.batch.size);
    flags.addNumber("--tensor-model-parallel-size", layout.tp);
    flags.add("--sequence-parallel", layout.sequenceParallel);
    flags.addNumber("--pipeline-model-parallel-size", layout.pp);
    if (setup.method.framework == Framework::MegatronDeepSpeed) {
        addDeepSpeedFlags(flags, setup, layout);
    } else {
        addCoreFlags(flags, setup, layout);
    }
    flags.add(setup.method.options.dropout ? "--attention-dropout 0.1 --hidden-dropout 0.1"
                                           : "--attention-dropout 0 --hidden-dropout 0");
}

std::vector<std::string> settingsWithoutFlag(const Method& method, const Layout& layout) {
    const Options& options = method.options;
    const bool isFork = method.framework == Framework::MegatronDeepSpeed;
    std::vector<std::string> keys;
    using Setting = std::pair<bool, const char*>;
    for (const auto& [isUsed, key] : {Setting{method.task == Task::Lora, "lora"},
                                      {method.task == Task::Qlora, "qlora"},
                                      {options.optimizerInBackward, "optimizer_in_backward"},
                                      {options.chunkedLoss && !options.fusedLoss, "chunked_loss"},
                                      {method.tuning.fusedLinearLoss, "fused_linear_loss"},
                                      {method.optimizer == Optimizer::AdamBf16, "adam_bf16"},
                                      {method.optimizer == Optimizer::Adam8Bit, "adam_8bit"},
                                      {layout.recompute == Recompute::SelectiveOp, "selective_op"},
                                      {isFork && method.optimizer == Optimizer::Muon, "muon"},
                                      {isFork && options.fusedLoss, "fused_loss"},
                                      {isFork && options.activationOffload, "activation_offload"},
                                      {isFork && options.deterministic, "deterministic"},
                                      {isFork && options.compile, "compile"},
                                      {isFork && options.commOverlap, "comm_overlap"},
                                      {isFork && options.tpOverlap, "tp_overlap"}}) {
        if (isUsed) {
            keys.emplace_back(key);
        }
    }
    return keys;
}

std::vector<MegatronLaunch::Variable> environmentOf(const Setup& setup, const Layout& layout) {
    const bool isCore = setup.method.framework == Framework::Megatron;
    // One queue keeps collectives in the order of their launch, which TP and CP rely on before
    // Blackwell. FSDP refuses it, and NGC's containers may have set it.
    const bool needsOneQueue = !isCore || (layout.zeroStage < 2 && layout.tp * layout.cp > 1 &&
                                           setup.gpu.generation != Generation::Blackwell);
    std::vector<MegatronLaunch::Variable> variables{
        {"CUDA_DEVICE_MAX_CONNECTIONS", needsOneQueue ? "1" : "8"}};
    if (isCore && Speedups(setup).overlapsTensorCollectives(layout) &&
        setup.gpu.generation == Generation::Other) {
        // Multicast between GPUs came with Hopper.
        variables.push_back({"UB_SKIPMC", "1"});
    }
    if (isCore && setup.model.shape.experts > 0 && Speedups(setup).fusesDispatch(layout)) {
        variables.push_back({"NUM_OF_HYBRID_EP_RANKS_PER_NVLINK_DOMAIN",
                             std::to_string(std::min(layout.ep * layout.etp, setup.domain()))});
    }
    return variables;
}

MegatronLaunch::File deepSpeedConfig(const Setup& setup, const Layout& layout) {
    const Method& method = setup.method;
    const char* precision = method.numerics == Numerics::Fp16 ? "fp16" : "bf16";
    const bool hasWideGradients = method.gradients == GradientType::Fp32;
    Json zero = Json::object().add("stage", layout.zeroStage);
    if (method.options.optimizerOffload) {
        zero.add("offload_optimizer", Json::object().add("device", "cpu"));
    }
    Json config = Json::object()
                      .add("train_batch_size", setup.batch.size)
                      .add("train_micro_batch_size_per_gpu", layout.microBatch)
                      .add("gradient_clipping", 1)
                      .add(precision, Json::object().add("enabled", true).onOneLine())
                      .add("zero_optimization", zero.onOneLine());
    if (hasWideGradients) {
        config.add("data_types", Json::object().add("grad_accum_dtype", "fp32").onOneLine());
    }
    if (layout.sequenceParallel) {
        // Activations are split over the tensor ranks already.
        config.add("pipeline", Json::object()
                                   .add("pipe_partitioned", false)
                                   .add("grad_partitioned", false)
                                   .onOneLine());
    }
    return {fmt::format("deepspeed-{}x{}-zero{}-{}{}{}{}.json", setup.batch.size, layout.microBatch,
                        layout.zeroStage, precision, hasWideGradients ? "-fp32" : "",
                        method.options.optimizerOffload ? "-offload" : "",
                        layout.sequenceParallel ? "-sp" : ""),
            config.dump()};
}

} // namespace loadline::training
