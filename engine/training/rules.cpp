#include "engine/training/rules.h"

#include "engine/core/numbers.h"
#include "engine/training/frameworks.h"
#include "engine/training/megatron_layout.h"
#include "engine/training/megatron_rules.h"

namespace loadline::training {
namespace {

/// The factors are at most `mostGpus` each, so three of them cannot overflow.
bool divides(std::int64_t count, std::int64_t a, std::int64_t b = 1, std::int64_t c = 1) {
    return count % (a * b * c) == 0;
}

Rule brokenByModel(const Setup& setup, const Layout& layout) {
    const Shape& shape = setup.model.shape;
    const bool isStrict = traitsOf(setup.method.framework).isStrict;
    if (!divides(shape.heads, layout.tp)) {
        return Rule::Heads;
    }
    if (!divides(shape.kvHeads, layout.tp) && !divides(layout.tp, shape.kvHeads)) {
        return Rule::KeyValueHeads;
    }
    if (shape.plainMlpLayers() > 0 && !divides(shape.mlpSize, layout.tp)) {
        return Rule::MlpWidth;
    }
    if (layout.vp > setup.layers() / layout.pp + (layout.vp > 1 ? 1 : 0) ||
        std::int64_t{layout.pp} * layout.vp > setup.layers() + 2) {
        return Rule::Layers;
    }
    if (shape.experts == 0) {
        return layout.ep > 1 ? Rule::NoExperts : Rule::None;
    }
    if (!divides(setup.gpus, layout.etp, layout.ep, layout.pp)) {
        return Rule::ExpertGpuCount;
    }
    if (!divides(shape.experts, layout.ep)) {
        return Rule::ExpertCount;
    }
    if (!divides(shape.expertSize, layout.etp)) {
        return Rule::ExpertWidth;
    }
    return isStrict && layout.tp > 1 && !layout.sequenceParallel ? Rule::ExpertsNeedSequence
                                                                 : Rule::None;
}

Rule brokenByBatch(const Setup& setup, const Layout& layout) {
    const Options& options = setup.method.options;
    if (!divides(setup.batch.size, layout.dp, layout.microBatch)) {
        return Rule::BatchSize;
    }
    const int microBatches = setup.batch.size / layout.dp / layout.microBatch;
    if (layout.vp > 1 && layout.pp == 1) {
        return Rule::InterleaveNeedsPipeline;
    }
    if (layout.vp > 1 && !divides(microBatches, layout.pp)) {
        return Rule::InterleaveBatches;
    }
    if (layout.cp > 1 && !divides(setup.batch.sequenceLength, 2, layout.cp)) {
        return Rule::ContextLength;
    }
    if (options.cpAllToAll && !divides(setup.model.shape.heads, layout.tp, layout.cp)) {
        return Rule::ContextHeads;
    }
    if (layout.sequenceParallel && !divides(setup.batch.sequenceLength, layout.cp, layout.tp)) {
        return Rule::SequenceSplit;
    }
    if (options.activationOffload && layout.pp > 1) {
        return Rule::OffloadInPipeline;
    }
    return options.optimizerInBackward && microBatches > 1 ? Rule::StepNeedsOneBatch : Rule::None;
}

/// Follows Transformer Engine's checks of the compute capability. If a GPU states none, its rates
/// decide.
bool canRun(const Gpu& gpu, Numerics numerics) {
    const auto isWithin = [&gpu](double least, double below = 99) {
        return !gpu.computeCapability ||
               (*gpu.computeCapability >= least && *gpu.computeCapability < below);
    };
    switch (numerics) {
    case Numerics::Bf16:
        return gpu.hasBfloat16;
    case Numerics::Fp16:
        return true;
    case Numerics::Fp8Block:
        return gpu.tflopsFp8 > 0 && isWithin(9);
    case Numerics::Mxfp8:
        return gpu.tflopsFp8 > 0 && gpu.tflopsFp4 > 0 && isWithin(10, 12);
    case Numerics::Nvfp4:
        // Other makers' 4-bit format is MXFP4.
        return gpu.tflopsFp4 > 0 && isWithin(10) &&
               (gpu.computeCapability || gpu.generation == Generation::Blackwell);
    default:
        return gpu.tflopsFp8 > 0;
    }
}

Problems checkTuning(const Setup& setup) {
    const Method& method = setup.method;
    const Batch& batch = setup.batch;
    Problems problems;
    if (const Result<FusedKernels> kernels = parseFusedKernels(method.tuning.fusedKernels);
        !kernels && method.runsTransformers()) {
        append(problems, kernels.error());
    }
    if (method.objective == Objective::Dpo && !method.runsTransformers()) {
        problems.push_back(
            fieldError("objective", phrase("DPO is modelled only for Transformers and DeepSpeed."),
                       phrase("Choose one of them, or SFT.")));
    }
    if (!batch.lengthCounts.empty() && (batch.lengthCounts.size() != batch.lengths.size() ||
                                        std::ranges::max(batch.lengthCounts) <= 0)) {
        problems.push_back(fieldError(
            "seq_len_counts", phrase("Each length needs a count, and not all of them can be 0."),
            phrase("Give as many counts as lengths, or none.")));
    }
    return problems;
}

} // namespace

Text notAMultiple(const Text& what, double count, const Text& of, double factor) {
    return phrase("%1 (%2) must be a multiple of %3 (%4).", what, grouped(count), of,
                  grouped(factor));
}

Rule brokenRule(const Setup& setup, const Layout& layout) {
    const Rule rule = brokenByDivision(setup, layout);
    return rule == Rule::None ? brokenBySavings(setup, layout) : rule;
}

Rule brokenByDivision(const Setup& setup, const Layout& layout) {
    if (!divides(setup.gpus, layout.tp, layout.pp, layout.cp)) {
        return Rule::GpuCount;
    }
    for (const auto brokenBy : {brokenByModel, brokenByBatch, brokenInMegatron}) {
        if (const Rule rule = brokenBy(setup, layout); rule != Rule::None) {
            return rule;
        }
    }
    return Rule::None;
}

Problem explain(Rule rule, const Setup& setup, const Layout& layout) {
    const Shape& shape = setup.model.shape;
    const Text gpus = phrase("The GPU count");
    const Text length = phrase("The sequence length");
    const Text heads = phrase("The number of attention heads");
    const double tp = layout.tp;
    const int microBatches = setup.batch.size / layout.dp / layout.microBatch;
    switch (rule) {
    case Rule::GpuCount:
        return fieldError(
            "tp", notAMultiple(gpus, setup.gpus, "tp × pp × cp", tp * layout.pp * layout.cp));
    case Rule::ExpertGpuCount:
        return fieldError("ep", notAMultiple(gpus, setup.gpus, "etp × ep × pp",
                                             1.0 * layout.etp * layout.ep * layout.pp));
    case Rule::BatchSize:
        return fieldError(
            "global_batch",
            phrase("The global batch (%1) must be a multiple of the data-parallel size times the "
                   "micro batch (%2 × %3), so that every GPU gets whole micro batches.",
                   grouped(setup.batch.size), layout.dp, layout.microBatch));
    case Rule::Heads:
        return fieldError("tp", notAMultiple(heads, shape.heads, "tp", tp));
    case Rule::KeyValueHeads:
        return fieldError(
            "tp",
            phrase("The number of key-value heads (%1) must be a multiple or a divisor of tp (%2).",
                   shape.kvHeads, layout.tp));
    case Rule::MlpWidth:
        return fieldError(
            "tp", notAMultiple(phrase("The MLP's intermediate size"), shape.mlpSize, "tp", tp));
    case Rule::ExpertWidth:
        return fieldError("etp", notAMultiple(phrase("An expert's intermediate size"),
                                              shape.expertSize, "etp", layout.etp));
    case Rule::Layers:
        return fieldError("pp", phrase("%1 layers are too few for pp × vp (%2) chunks.",
                                       setup.layers(), grouped(1.0 * layout.pp * layout.vp)));
    case Rule::InterleaveNeedsPipeline:
        return fieldError(
            "vp",
            phrase("Interleaving (vp %1) needs a pipeline of at least two stages.", layout.vp));
    case Rule::InterleaveBatches:
        return fieldError(
            "vp", notAMultiple(phrase("With interleaving, the number of micro batches in a step"),
                               microBatches, "pp", layout.pp));
    case Rule::ContextLength:
        return fieldError(
            "cp", notAMultiple(length, setup.batch.sequenceLength, "2 × cp", 2.0 * layout.cp));
    case Rule::ContextHeads:
        return fieldError(
            "cp", notAMultiple(phrase("With all-to-all context parallelism, the number of heads"),
                               shape.heads, "tp × cp", tp * layout.cp));
    case Rule::SequenceSplit:
        return fieldError("sequence_parallel",
                          notAMultiple(phrase("With sequence parallelism, the sequence length"),
                                       setup.batch.sequenceLength, "tp × cp", tp * layout.cp));
    case Rule::NoExperts:
        return fieldError("ep",
                          phrase("The model has no experts for ep (%1) to share.", layout.ep));
    case Rule::ExpertCount:
        return fieldError(
            "ep", notAMultiple(phrase("The number of experts"), shape.experts, "ep", layout.ep));
    case Rule::ExpertsNeedSequence:
        return fieldError("sequence_parallel",
                          phrase("An MoE model needs sequence parallelism when tp is above 1."));
    case Rule::OffloadInPipeline:
        return fieldError("pp", phrase("Activations cannot be offloaded in a pipeline."));
    case Rule::StepNeedsOneBatch:
        return fieldError("optimizer_in_backward",
                          phrase("An optimizer step in the backward pass rules out gradient "
                                 "accumulation, but a step has %1 micro batches.",
                                 microBatches));
    default:
        return explainInMegatron(rule, setup, layout);
    }
}

Problems checkSetup(const Setup& setup) {
    const Gpu& gpu = setup.gpu;
    const Numerics numerics = setup.method.numerics;
    Problems problems;
    if (!canRun(gpu, numerics)) {
        const bool hasCores = numerics >= Numerics::Fp8Current &&
                              (numerics >= Numerics::Mxfp8 ? gpu.tflopsFp4 : gpu.tflopsFp8) > 0;
        problems.push_back(fieldError(
            "precision",
            hasCores ? phrase("The %1 has no training kernels for %2.", gpu.name, labelOf(numerics))
                     : phrase("The %1 has no tensor cores for %2.", gpu.name, labelOf(numerics)),
            numerics == Numerics::Bf16
                ? phrase("Use FP16.")
                : phrase("FP8 needs Ada or later, blockwise FP8 Hopper or later, NVFP4 Blackwell, "
                         "and MXFP8 a data centre's Blackwell.")));
    }
    append(problems, checkMegatronSetup(setup));
    if (const Result<LoraTargets> targets = parseLoraTargets(setup.method.loraTargets);
        !targets && setup.method.isLora()) {
        append(problems, targets.error());
    }
    append(problems, checkTuning(setup));
    return problems;
}

Problems layoutWarnings(const Setup& setup, const Layout& layout) {
    Problems warnings;
    const auto warn = [&warnings](const char* field, const Text& text, const Text& fix = {}) {
        warnings.push_back(warningAt({{}, field}, text, fix));
    };
    const Traits& traits = traitsOf(setup.method.framework);
    const int chunks = layout.pp * layout.vp;
    const int microBatches = setup.batch.size / layout.dp / layout.microBatch;
    if (setup.layers() % chunks != 0 && (setup.layers() + 2) % chunks != 0) {
        warn("pp", phrase("%1 layers do not divide over %2 chunks, so they are split unevenly, "
                          "with the fewest at the ends.",
                          setup.layers(), chunks));
    }
    if (layout.tp > setup.domain()) {
        warn(
            "tp",
            phrase("Tensor parallelism over %1 GPUs spans more than one node of %2, which is slow.",
                   layout.tp, setup.domain()));
    }
    if (layout.pp > 1 && layout.vp == 1 && microBatches < 4 * layout.pp) {
        warn("pp",
             phrase("With %1 for %2 stages, the pipeline bubble is large.",
                    counted(microBatches, "%1 micro batch", "%1 micro batches"), layout.pp),
             phrase("Raise the global batch, or interleave."));
    }
    if ((!traits.splitsModel && layout.tp * layout.pp > 1) ||
        (!traits.splitsFurther && layout.vp * layout.cp * layout.ep > 1)) {
        warn("framework",
             phrase("%1 does not usually run this kind of layout; it is modelled as if it did.",
                    labelOf(setup.method.framework)));
    }
    if (const std::vector<std::string> keys = settingsWithoutFlag(setup.method, layout);
        traits.isStrict && keys.size() > (setup.method.isLora() ? 1U : 0U)) {
        warn("framework", phrase("%1 lacks some of these, and is modelled as if it had them: %2.",
                                 labelOf(setup.method.framework), joined(keys, ", ")));
    }
    if (traits.isStrict && layout.zeroStage >= 2 && layout.pp > 1) {
        warn("zero_stage", phrase("Megatron does not shard gradients or weights in a pipeline; it "
                                  "is modelled as if it did."));
    }
    const Tuning& tuning = setup.method.tuning;
    if (tuning.parameterOffload && setup.method.runsTransformers() && layout.zeroStage < 3) {
        warn("parameter_offload", phrase("Weights are offloaded only with ZeRO-3 or FSDP."),
             phrase("Set the ZeRO stage to 3."));
    }
    if (!setup.gpu.hasBfloat16 && setup.method.attention == Attention::Flash) {
        warn("attention", phrase("FlashAttention does not run on the %1.", setup.gpu.name),
             phrase("PyTorch's memory-efficient attention saves as much, but is slower."));
    }
    return warnings;
}

} // namespace loadline::training
