#include "engine/training/megatron_flags.h"

#include "engine/core/names.h"
#include "engine/training/layouts.h"

#include <cmath>

namespace loadline::training {
namespace {

class Flags {
public:
    void add(const std::string& flag, bool isWanted = true) {
        if (isWanted) {
            m_text += (m_text.empty() ? "--" : " \\\n--") + flag;
        }
    }
    void addSize(const std::string& flag, int value, bool isWanted = true) {
        add(flag + " " + std::to_string(value), isWanted);
    }
    const std::string& text() const { return m_text; }

private:
    std::string m_text;
};

std::string explicitChunks(int layers, int predictionLayers, int chunks) {
    const std::string all = std::string(layers, 't') + std::string(predictionLayers, 'm');
    const int count = layers + predictionLayers;
    std::string text = "\"E";
    for (int chunk = 0, taken = 0; chunk < chunks; ++chunk) {
        const int size = layersOfPart(count, chunks, chunk);
        text += (chunk > 0 ? "|" : "") + all.substr(std::exchange(taken, taken + size), size);
    }
    return text + "L\"";
}

/// A shell comment on what the prediction assumes and no flag sets.
std::string remainderOf(const Method& method) {
    std::string rest;
    using Setting = std::pair<bool, const char*>;
    for (const auto& [isUsed, key] : {Setting{method.isLora(), "lora"},
                                      {method.options.activationOffload, "activation_offload"},
                                      {method.options.optimizerInBackward, "optimizer_in_backward"},
                                      {method.options.chunkedLoss, "chunked_loss"},
                                      {method.optimizer == Optimizer::AdamBf16, "adam_bf16"},
                                      {method.optimizer == Optimizer::Adam8Bit, "adam_8bit"}}) {
        rest += isUsed ? std::string(" ") + key : "";
    }
    return rest.empty() ? rest : "\n# These have no flag here, and must be set too:" + rest;
}

void addPipeline(Flags& flags, const Setup& setup, const Layout& layout) {
    const int layers = setup.model.shape.layers;
    const int chunks = layout.pp * layout.vp;
    flags.addSize("pipeline-model-parallel-size", layout.pp);
    if (layers % chunks != 0 && ((layers + 2) % chunks != 0 || setup.layers() > layers)) {
        flags.add("pipeline-model-parallel-layout " +
                  explicitChunks(layers, setup.layers() - layers, chunks));
        return;
    }
    flags.addSize("num-virtual-stages-per-pipeline-rank", layout.vp, layout.vp > 1);
    flags.add("account-for-embedding-in-pipeline-split --account-for-loss-in-pipeline-split",
              layers % chunks != 0);
}

} // namespace

std::string megatronFlags(const Setup& setup, const Layout& layout) {
    const Method& method = setup.method;
    const Options& options = method.options;
    const bool hasExperts = setup.model.shape.experts > 0;
    Flags flags;
    flags.addSize("tensor-model-parallel-size", layout.tp);
    flags.add("sequence-parallel", layout.sequenceParallel);
    addPipeline(flags, setup, layout);
    flags.addSize("context-parallel-size", layout.cp, layout.cp > 1);
    flags.add("cp-comm-type a2a", layout.cp > 1 && options.cpAllToAll);
    flags.addSize("expert-model-parallel-size", layout.ep, hasExperts);
    flags.addSize("expert-tensor-parallel-size", layout.etp, hasExperts);
    flags.add("seq-length " + std::to_string(setup.batch.sequenceLength) + " --micro-batch-size " +
              std::to_string(layout.microBatch) + " --global-batch-size " +
              std::to_string(setup.batch.size));
    flags.add(std::array{"bf16", "fp16", "bf16 --fp8-format hybrid --fp8-recipe tensorwise",
                         "bf16 --fp8-format hybrid --fp8-recipe delayed",
                         "bf16 --fp8-format e4m3 --fp8-recipe blockwise",
                         "bf16 --fp8-format e4m3 --fp8-recipe mxfp8",
                         "bf16 --fp4-format e2m1 --fp4-recipe nvfp4"}
                  .at(static_cast<std::size_t>(method.numerics)));
    flags.add("grad-reduce-in-bf16",
              method.gradients == GradientType::Bf16 && method.numerics != Numerics::Fp16);
    flags.add("use-distributed-optimizer", layout.zeroStage > 0);
    flags.add(std::string("use-megatron-fsdp --data-parallel-sharding-strategy ") +
                  (layout.zeroStage == 2 ? "optim_grads" : "optim_grads_params"),
              layout.zeroStage >= 2);
    flags.add("recompute-granularity selective", layout.recompute == Recompute::Selective ||
                                                     layout.recompute == Recompute::SelectiveOp);
    flags.add("recompute-granularity full --recompute-method uniform --recompute-num-layers 1",
              layout.recompute == Recompute::Full);
    flags.add("overlap-grad-reduce", options.commOverlap || options.gradientOverlap);
    flags.add("overlap-param-gather", options.commOverlap && layout.zeroStage > 0);
    flags.add("tp-comm-overlap",
              (options.commOverlap || options.tpOverlap) && layout.sequenceParallel);
    flags.add("cross-entropy-loss-fusion", options.fusedLoss);
    flags.add("moe-router-force-load-balancing", hasExperts && options.balancedRouting);
    flags.add("optimizer-cpu-offload --use-precision-aware-optimizer", options.optimizerOffload);
    flags.add("optimizer muon", method.optimizer == Optimizer::Muon);
    flags.add("deterministic-mode", options.deterministic);
    flags.add("attention-backend unfused", method.attention == Attention::Unfused);
    flags.add("moe-expert-capacity-factor 1 --moe-pad-expert-input-to-capacity",
              hasExperts && options.padToCapacity);
    flags.addSize("mtp-num-layers", setup.model.predictionLayers,
                  setup.layers() > setup.model.shape.layers);
    return flags.text() + remainderOf(method);
}

Result<MegatronLaunch> megatronLaunch(const Setup& setup, const Layout& layout, double tokens) {
    if (!traitsOf(setup.method.framework).isStrict || !remainderOf(setup.method).empty()) {
        return failure(
            fieldError("framework", phrase("Loadline knows no command that starts this job.")));
    }
    const Shape& shape = setup.model.shape;
    MegatronLaunch launch{
        .script = "pretrain_gpt.py",
        .arguments =
            splitAt(replaced(replaced(megatronFlags(setup, layout), "\\\n", ""), "\"", ""), ' '),
        .paths = {{"--data-path", "DATA_PATH"}}};
    if (layout.zeroStage < 2) {
        launch.environment.push_back({"CUDA_DEVICE_MAX_CONNECTIONS", "1"});
    }
    launch.arguments.insert(
        launch.arguments.end(),
        {"--num-layers", std::to_string(shape.layers), "--hidden-size",
         std::to_string(shape.hiddenSize), "--num-attention-heads", std::to_string(shape.heads),
         "--train-iters", std::to_string(std::llround(std::ceil(tokens / setup.batch.tokens())))});
    return launch;
}

} // namespace loadline::training
