#include "engine/training/settings.h"

namespace loadline::training {
namespace {

template <class Record, class Enum>
const Choice& choiceOf(const Schema<Record>& schema, std::string_view key, Enum value) {
    return schema.spec(key).choices.at(static_cast<std::size_t>(value));
}

} // namespace

PartialLayout PartialLayout::exactly(const Layout& layout) {
    return {layout.tp,         layout.pp,        layout.vp,
            layout.cp,         layout.ep,        layout.etp,
            layout.microBatch, layout.zeroStage, layout.sequenceParallel ? Switch::On : Switch::Off,
            layout.recompute};
}

const Schema<Options>& optionsSchema() {
    static const Schema<Options> schema = [] {
        using O = Options;
        Schema<O> s;
        const auto flag = [&s](const char* key, bool O::* member, Text label, Text help) {
            s.add(key, member, std::move(label)).explained(std::move(help));
        };
        s.beginGroup(phrase("Saving memory"));
        flag("fused_loss", &O::fusedLoss, phrase("Fused loss"),
             phrase("One kernel works on the 16-bit logits in place."));
        flag("chunked_loss", &O::chunkedLoss, phrase("Chunked loss"),
             phrase("Only a part of the logits is in FP32 at a time."));
        flag("optimizer_in_backward", &O::optimizerInBackward, phrase("Step in backward"),
             phrase(
                 "Each gradient is applied and freed at once. That rules out accumulating them."));
        flag("activation_offload", &O::activationOffload, phrase("Offload activations"),
             phrase("Saved activations are kept in host memory."));
        flag("optimizer_offload", &O::optimizerOffload, phrase("Offload optimizer"),
             phrase("The optimizer's state and its step are on the host."));
        s.beginGroup(phrase("Speed"));
        flag("compile", &O::compile, phrase("torch.compile"),
             phrase("Fuses element-wise work, which also saves fewer activations."));
        flag("comm_overlap", &O::commOverlap, phrase("Overlap all"),
             phrase("Every collective overlaps with computation, as in NVIDIA's tuned recipes, "
                    "with their CUDA graphs."));
        flag("grad_reduce_overlap", &O::gradientOverlap, phrase("Overlap gradients"),
             phrase("Gradients are reduced during the last backward pass."));
        flag("tp_overlap", &O::tpOverlap, phrase("Overlap TP"),
             phrase("Tensor-parallel collectives overlap with their GEMMs."));
        flag("cp_all_to_all", &O::cpAllToAll, phrase("All-to-all CP"),
             phrase("Context parallelism swaps the sequence split for a head split, as Ulysses "
                    "does, instead of using ring attention."));
        flag("dropout", &O::dropout, phrase("Dropout"),
             phrase("Dropout masks are saved for the backward pass."));
        flag("deterministic", &O::deterministic, phrase("Deterministic"),
             phrase("Uses reproducible kernels, whose attention is slower."));
        s.beginGroup(phrase("Experts"));
        flag("balanced_routing", &O::balancedRouting, phrase("Balanced routing"),
             phrase("Tokens are forced to spread evenly, as in benchmarks. Real routing loads the "
                    "busiest GPU more."));
        flag("pad_to_capacity", &O::padToCapacity, phrase("Pad to capacity"),
             phrase("Every expert takes a fixed number of tokens."));
        flag("no_mtp", &O::noPredictionLayers, phrase("No MTP layer"),
             phrase("Leaves out the model's layers for multi-token prediction, if it has any."));
        return s;
    }();
    return schema;
}

const Schema<Method>& methodSchema() {
    static const Schema<Method> schema = [] {
        Schema<Method> s;
        s.add("task", &Method::task, phrase("Task"))
            .oneOf({{"pretrain", phrase("Pre-training"), {"pretraining"}},
                    {"sft", phrase("Full fine-tuning"), {"full", "finetune"}},
                    {"lora", "LoRA"},
                    {"qlora", "QLoRA"}})
            .explained(phrase(
                "LoRA trains small adapters on frozen weights, and QLoRA holds those in 4 bits."));
        s.add("framework", &Method::framework, phrase("Framework"))
            .oneOf({{"megatron",
                     "Megatron",
                     {"megatron-lm", "megatron-core", "megatron-bridge", "nemo"}},
                    {"megatron-deepspeed", "Megatron-DeepSpeed"},
                    {"deepspeed", "DeepSpeed"},
                    {"fsdp", "FSDP", {"fsdp2", "llm-foundry", "composer"}},
                    {"torchtitan", "torchtitan"},
                    {"torchtune", "torchtune"},
                    {"transformers", "Transformers", {"huggingface", "hf", "trl", "peft"}},
                    {"nanotron", "nanotron"},
                    {"mindspeed-llm", "MindSpeed", {"mindspeed"}}})
            .explained(phrase("Each framework has its own fitted constants, and its own kinds of "
                              "parallelism that a search may use."));
        s.add("trainer", &Method::trainer, phrase("Trainer"))
            .oneOf({{"llamafactory", "LLaMA-Factory"},
                    {"axolotl", "Axolotl"},
                    {"trl", "TRL", {"trl-sfttrainer", "trl-dpotrainer"}},
                    {"unsloth", "Unsloth"},
                    {"ms-swift", "ms-swift", {"swift"}},
                    {"hf-trainer", "Transformers Trainer", {"transformers-trainer"}},
                    {"litgpt", "LitGPT"}})
            .orElse(phrase("Your own loop"))
            .explained(phrase("Choosing a trainer applies its defaults to the settings that you "
                              "have not changed."));
        s.add("objective", &Method::objective, phrase("Objective"))
            .oneOf({{"sft", "SFT"}, {"dpo", "DPO"}})
            .explained(phrase("DPO trains on pairs of answers, which a frozen reference model also "
                              "scores. Batches and examples then count pairs."));
        s.add("precision", &Method::numerics, phrase("Precision"))
            .oneOf({{"bf16", "BF16", {"bfloat16"}},
                    {"fp16", "FP16", {"float16"}},
                    {"fp8_cs", phrase("FP8, current scaling"), {"fp8"}},
                    {"fp8_ds", phrase("FP8, delayed scaling")},
                    {"fp8_block", phrase("FP8, blockwise")},
                    {"mxfp8", "MXFP8", {"fp8_mx"}},
                    {"nvfp4", "NVFP4"}})
            .explained(phrase("The precision of the layers' GEMMs. Master weights, attention and "
                              "the loss stay as they are."));
        s.beginGroup(phrase("Method"));
        s.add("optimizer", &Method::optimizer, phrase("Optimizer"))
            .oneOf({{"adam_mixed", phrase("Adam, FP32 state"), {"adam", "adamw"}},
                    {"adam_bf16", phrase("Adam, 16-bit state")},
                    {"adam_8bit", phrase("Adam, 8-bit state"), {"adamw_8bit"}},
                    {"muon", "Muon"}})
            .explained(phrase("Its state takes 12, 4, 2 or 8 bytes per trained parameter."));
        s.add("grad_dtype", &Method::gradients, phrase("Gradients"))
            .oneOf({{"fp32", "FP32", {"float32"}},
                    {"bf16", phrase("16-bit"), {"bfloat16", "fp16", "float16"}}})
            .orElse(phrase("The framework's"))
            .explained(phrase("The type in which gradients are accumulated and reduced."));
        s.add("attention", &Method::attention, phrase("Attention"))
            .oneOf({{"flash", phrase("Flash"), {"sdpa", "flash_attention_2", "fused"}},
                    {"unfused", phrase("Unfused"), {"eager"}}})
            .explained(phrase("Unfused attention saves every score, which grows with the square of "
                              "the sequence."));
        s.add("lora_rank", &Method::loraRank, phrase("LoRA rank"))
            .range(1, 65536)
            .explained(phrase("The rank of each LoRA adapter."));
        s.add("lora_targets", &Method::loraTargets, phrase("LoRA targets"))
            .orElse(phrase("all"))
            .explained(
                phrase("The matrices that get adapters: any of q, k, v, o, gate, up and down."));
        s.include(&Method::tuning, tuningSchema());
        s.include(&Method::options, optionsSchema());
        return s;
    }();
    return schema;
}

const Schema<PartialLayout>& layoutSchema() {
    static const Schema<PartialLayout> schema = [] {
        using W = PartialLayout;
        Schema<W> s;
        const Text open = phrase("auto");
        const auto size = [&](const char* key, std::optional<int> W::* member, Text label,
                              Text help) {
            s.add(key, member, std::move(label))
                .range(1, mostGpus)
                .orElse(open)
                .explained(std::move(help));
        };
        s.beginGroup(phrase("Layout"));
        size("micro_batch", &W::microBatch, phrase("Micro batch size"),
             phrase("The sequences per device in one forward and backward pass, as in "
                    "per_device_train_batch_size."));
        s.add("recompute", &W::recompute, phrase("Gradient checkpointing"))
            .oneOf({{"none", phrase("None")},
                    {"selective", phrase("Attention only")},
                    {"selective_op", phrase("Selective")},
                    {"full", phrase("Every layer")}})
            .orElse(open)
            .explained(phrase("Which activations the backward pass recomputes instead of saving "
                              "them; also called activation checkpointing. Flash attention saves "
                              "no attention scores anyway."))
            .group = phrase("Saving memory");
        s.add("zero_stage", &W::zeroStage, phrase("ZeRO stage"))
            .range(0, 3)
            .orElse(open)
            .explained(phrase("1 shards the optimizer, as Megatron's distributed one does; 2 also "
                              "the gradients; 3 also the weights, as FSDP does."));
        size("tp", &W::tp, phrase("Tensor (TP)"),
             phrase("The tensor-parallel size: the GPUs that share each matrix."));
        size("pp", &W::pp, phrase("Pipeline (PP)"),
             phrase("The pipeline-parallel size: the stages that share the layers."));
        size("vp", &W::vp, phrase("Virtual stages (VP)"),
             phrase("Interleaved chunks on each stage, which shrink the pipeline's bubble."));
        size("cp", &W::cp, phrase("Context (CP)"),
             phrase("The context-parallel size: the GPUs that share each sequence."));
        size("ep", &W::ep, phrase("Expert (EP)"),
             phrase("The expert-parallel size: the GPUs that share the experts."));
        size("etp", &W::etp, phrase("Expert TP"),
             phrase("GPUs that share each expert's matrices."));
        s.add("sequence_parallel", &W::sequenceParallel, phrase("Seq. parallel"))
            .oneOf({{"false", phrase("Off"), {"no", "0", "off"}},
                    {"true", phrase("On"), {"yes", "1", "on"}}})
            .orElse(open)
            .explained(phrase("Tensor-parallel GPUs also share the norms and their activations."));
        return s;
    }();
    return schema;
}

Text labelOf(Framework framework) {
    return choiceOf(methodSchema(), "framework", framework).label;
}

Text labelOf(Numerics numerics) {
    return choiceOf(methodSchema(), "precision", numerics).label;
}

Text labelOf(Task task) {
    return choiceOf(methodSchema(), "task", task).label;
}

Text labelOf(Trainer trainer) {
    return choiceOf(methodSchema(), "trainer", trainer).label;
}

std::string keyOf(Trainer trainer) {
    return choiceOf(methodSchema(), "trainer", trainer).key;
}

std::string keyOf(Framework framework) {
    return choiceOf(methodSchema(), "framework", framework).key;
}

std::string keyOf(Numerics numerics) {
    return choiceOf(methodSchema(), "precision", numerics).key;
}

std::string keyOf(Recompute recompute) {
    return choiceOf(layoutSchema(), "recompute", recompute).key;
}

Text describe(const Layout& layout) {
    const auto part = [](const std::string& name, int size) {
        return size > 1 ? Text(name + std::to_string(size)) : Text();
    };
    const bool isSharded = layout.zeroStage > 0 && layout.dp * layout.cp > 1;
    const std::array recompute{Text(), phrase("attention checkpointing"),
                               phrase("selective checkpointing"), phrase("grad ckpt")};
    return Text::join({part("TP ", layout.tp),
                       layout.tp > 1 && !layout.sequenceParallel ? phrase("no SP") : Text(),
                       part("PP ", layout.pp), part("VP ", layout.vp), part("CP ", layout.cp),
                       part("EP ", layout.ep), part("ETP ", layout.etp), part("DP ", layout.dp),
                       isSharded ? "ZeRO-" + std::to_string(layout.zeroStage) : std::string(),
                       phrase("micro batch %1", layout.microBatch),
                       recompute.at(static_cast<std::size_t>(layout.recompute))},
                      " · ");
}

} // namespace loadline::training
