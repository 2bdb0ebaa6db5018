#include "engine/training/settings.h"

namespace loadline::training {

const Schema<Tuning>& tuningSchema() {
    static const Schema<Tuning> schema = [] {
        using T = Tuning;
        Schema<T> s;
        const auto flag = [&s](const char* key, bool T::* member, Text label, Text help) {
            s.add(key, member, std::move(label)).explained(std::move(help));
        };
        s.add("lora_dropout", &T::loraDropout, phrase("LoRA dropout"))
            .range(0, 1)
            .explained(phrase("Any dropout costs a mask and a copy of each adapter's input."));
        flag("trainable_embeddings", &T::trainableEmbeddings, phrase("Train embeddings"),
             phrase("The embedding and the head are trained in full beside the adapters, as with "
                    "modules_to_save."));
        s.add("quantization", &T::quantization, phrase("Quantisation"))
            .oneOf({{"nf4", "NF4", {"bnb", "fp4", "bitsandbytes"}},
                    {"gptq4", phrase("GPTQ or AWQ"), {"gptq", "awq", "awq4"}},
                    {"int8", "INT8", {"bnb8", "8bit"}}})
            .explained(phrase("The format of the frozen weights, which each pass dequantises."));
        flag("kbit_upcast", &T::kbitUpcast, phrase("K-bit preparation"),
             phrase("prepare_model_for_kbit_training leaves the hidden states in FP32, which costs "
                    "time and memory."));
        flag("autocast", &T::autocast, phrase("Autocast"),
             phrase("As with bf16: true. FP32 adapters then compute in 16 bits, and a trainer "
                    "holds FSDP's shards in FP32."));
        flag("fp32_weights", &T::fp32Weights, phrase("FP32 base model"),
             phrase("The frozen weights are loaded in FP32, as TRL does unless it is given a "
                    "dtype."));
        s.add("sharding", &T::sharding, phrase("FSDP version"))
            .oneOf({{"fsdp1", "FSDP 1", {"1", "fsdp1 no_shard"}}, {"fsdp2", "FSDP 2", {"2"}}})
            .explained(phrase("With LoRA, FSDP 1 wraps each adapter by itself, which is slower and "
                              "needs more memory."));
        s.add("expert_kernel", &T::expertKernel, phrase("Expert kernels"))
            .oneOf({{"loop", phrase("In a loop"), {"loop over experts", "eager"}},
                    {"grouped", phrase("Grouped"), {"grouped_mm", "scattermoe", "megablocks"}}})
            .explained(phrase("Transformers 4 loops over the experts in Python. Version 5 groups "
                              "them, and bitsandbytes then leaves them in 16 bits."));
        s.beginGroup(phrase("Saving memory"));
        flag("fused_linear_loss", &T::fusedLinearLoss, phrase("Fused linear loss"),
             phrase("The full logits are never held in memory, as with Liger, Cut Cross Entropy or "
                    "Unsloth."));
        s.add("fused_kernels", &T::fusedKernels, phrase("Fused kernels"))
            .orElse(phrase("none"))
            .explained(phrase("Any of norm, rope, swiglu, cross_entropy and lora. Liger has the "
                              "first three."));
        flag("fused_optimizer", &T::fusedOptimizer, phrase("Fused optimizer"),
             phrase("As with adamw_torch_fused. PyTorch's plain AdamW allocates a temporary as "
                    "large as the trained weights."));
        flag("parameter_offload", &T::parameterOffload, phrase("Offload weights"),
             phrase("With ZeRO-3 or FSDP, the weights are kept in host memory."));
        flag("bf16_master_weights", &T::bf16MasterWeights, phrase("16-bit master"),
             phrase("DeepSpeed keeps its master weights and gradients in 16 bits."));
        return s;
    }();
    return schema;
}

const Schema<Host>& hostSchema() {
    static const Schema<Host> schema = [] {
        Schema<Host> s;
        s.beginGroup(phrase("Host"));
        s.add("host_memory_gib", &Host::memoryGib, phrase("Host memory"))
            .range(1, 1e6)
            .shownIn(phrase("GiB"))
            .orElse(phrase("enough"))
            .explained(phrase("The RAM of one node, which must hold all that is offloaded."));
        s.add("pcie_gb_per_s", &Host::pcieGbPerS, phrase("PCIe slot"))
            .range(0.1, 1e4)
            .shownIn(phrase("GB/s"))
            .orElse(phrase("the GPU's"))
            .explained(phrase("The rate of each GPU's slot: 32 for PCIe 4 with 16 lanes, 16 with 8 "
                              "lanes, and 4 for PCIe 3 with 4."));
        s.add("pcie_peer_to_peer", &Host::peerToPeer, phrase("Peer-to-peer"))
            .oneOf({{"false", phrase("Off"), {"no", "0", "off"}},
                    {"true", phrase("On"), {"yes", "1", "on"}}})
            .orElse(phrase("The GPU's"))
            .explained(phrase(
                "Without peer-to-peer, all PCIe traffic between GPUs goes through host memory."));
        s.add("power_limit_w", &Host::powerLimitWatts, phrase("Power limit"))
            .range(10, 1e4)
            .shownIn(phrase("W"))
            .orElse(phrase("the GPU's"))
            .explained(phrase("A limit below the GPU's rated power lowers its clock."));
        return s;
    }();
    return schema;
}

} // namespace loadline::training
