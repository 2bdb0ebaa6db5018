#include "engine/catalog/gpu.h"

namespace loadline {

const Schema<Gpu>& gpuSchema() {
    static const Schema<Gpu> schema = [] {
        Schema<Gpu> s;
        s.add("name", &Gpu::name, phrase("Name"))
            .needed()
            .explained(phrase("The name that allocations use for this GPU."));
        s.add("memory_gib", &Gpu::memoryGib, phrase("Memory"))
            .range(1, 1e5)
            .shownIn(phrase("GiB"))
            .needed()
            .explained(phrase(
                "The total that CUDA reports, which is a little less than nvidia-smi shows."));
        s.add("memory_gb_per_s", &Gpu::memoryGbPerS, phrase("Bandwidth"))
            .range(1, 1e6)
            .shownIn(phrase("GB/s"))
            .needed()
            .explained(phrase("Peak memory bandwidth."));
        s.add("tflops_16bit", &Gpu::tflops16, phrase("16-bit rate"))
            .range(0.1, 1e6)
            .shownIn(phrase("TFLOP/s"))
            .needed()
            .explained(phrase(
                "The dense tensor-core rate. Vendors often quote twice this, with sparsity."));
        s.add("tdp_w", &Gpu::tdpWatts, phrase("Power limit"))
            .range(10, 1e5)
            .shownIn(phrase("W"))
            .needed()
            .explained(phrase("The most that one GPU draws."));
        s.beginGroup(phrase("Number formats"));
        const Text rateHelp =
            phrase("The dense rate, or 0 if the GPU computes this format in 16 bits.");
        s.add("tflops_fp8", &Gpu::tflopsFp8, phrase("FP8 rate"))
            .range(0, 1e6)
            .shownIn(phrase("TFLOP/s"))
            .explained(rateHelp);
        s.add("tflops_fp4", &Gpu::tflopsFp4, phrase("FP4 rate"))
            .range(0, 1e6)
            .shownIn(phrase("TFLOP/s"))
            .explained(rateHelp);
        s.add("tops_int8", &Gpu::topsInt8, phrase("INT8 rate"))
            .range(0, 1e6)
            .shownIn(phrase("TOP/s"))
            .explained(rateHelp);
        s.add("bfloat16", &Gpu::hasBfloat16, phrase("Has BF16"))
            .explained(phrase("Without it, 16-bit models run as FP16."));
        s.beginGroup(phrase("Links"));
        s.add("nvlink_gb_per_s", &Gpu::nvlinkGbPerS, phrase("NVLink"))
            .range(0, 1e6)
            .shownIn(phrase("GB/s"))
            .explained(phrase("NVLink or its like, in one direction; 0 if the GPU has only PCIe."));
        s.add("mesh_links", &Gpu::hasMeshLinks, phrase("Mesh links"))
            .explained(phrase("The GPUs of a node are joined pair by pair, without a switch, so a "
                              "few of them get only a part of the link's rate."));
        s.add("pcie_gb_per_s", &Gpu::pcieGbPerS, phrase("PCIe"))
            .range(0.1, 1e4)
            .shownIn(phrase("GB/s"))
            .explained(phrase("In one direction: 16 for PCIe 3, 32 for PCIe 4, 64 for PCIe 5."));
        s.add("gpus_per_node", &Gpu::gpusPerNode, phrase("GPUs per node"))
            .range(1, 1024)
            .explained(phrase("The usual node, for allocations that do not say."));
        s.beginGroup(phrase("Other"));
        s.add("generation", &Gpu::generation, phrase("Architecture"))
            .oneOf({{"other", phrase("Other")}, {"hopper", "Hopper"}, {"blackwell", "Blackwell"}})
            .explained(phrase("Chooses the fitted constants. Other GPUs borrow Hopper's."));
        s.add("large_vllm_defaults", &Gpu::largeVllmDefaults, phrase("Large defaults"))
            .explained(phrase("vLLM allows 1,024 sequences and 8,192 tokens a step by default on "
                              "this GPU, instead of 256 and 2,048."));
        s.add("placeholder_price", &Gpu::placeholderPrice, phrase("Placeholder"))
            .range(0, 1e6)
            .shownIn(phrase("USD/h"))
            .explained(phrase("The price used until an allocation gives its own."));
        s.add("note", &Gpu::note, phrase("Note"))
            .orElse(phrase("none"))
            .explained(
                phrase("Anything that readers of a report should know about these figures."));
        return s;
    }();
    return schema;
}

} // namespace loadline
