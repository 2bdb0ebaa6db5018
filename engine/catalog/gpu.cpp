#include "engine/catalog/gpu.h"

#include <cmath>

namespace loadline {
namespace {

const Schema<ListPrice>& listPriceSchema() {
    static const Schema<ListPrice> schema = [] {
        Schema<ListPrice> s;
        const Text none = phrase("none");
        const auto addPrice = [&](const char* key, std::optional<double> ListPrice::* member,
                                  const Text& label, const Text& help) {
            s.add(key, member, label)
                .range(0, 1e6)
                .shownIn(phrase("USD/h"))
                .orElse(none)
                .explained(help);
        };
        addPrice(
            "list_price", &ListPrice::median, phrase("List price"),
            phrase("The median of providers' prices, used until an allocation gives its own."));
        addPrice("lowest_list_price", &ListPrice::lowest, phrase("Lowest"),
                 phrase("What the cheapest provider asks."));
        addPrice("highest_list_price", &ListPrice::highest, phrase("Highest"),
                 phrase("What the most expensive provider asks."));
        s.add("list_price_providers", &ListPrice::providers, phrase("Providers"))
            .range(1, 1e4)
            .orElse(none)
            .explained(phrase("How many providers the list price is based on."));
        s.add("list_price_date", &ListPrice::date, phrase("Date"))
            .orElse(none)
            .explained(phrase("When the providers asked these prices."));
        return s;
    }();
    return schema;
}

} // namespace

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
        s.add("reaches_matrix_rate", &Gpu::reachesMatrixRate, phrase("Reaches peak rate"))
            .explained(phrase("Large GEMMs reach the listed rate, as on GeForce cards."));
        s.add("compute_capability", &Gpu::computeCapability, phrase("Compute capability"))
            .range(1, 100)
            .orElse(phrase("unknown"))
            .explained(
                phrase("CUDA's compute capability, such as 8.9. It decides which kernels run."));
        s.beginGroup(phrase("Links"));
        s.add("nvlink_gb_per_s", &Gpu::nvlinkGbPerS, phrase("NVLink"))
            .range(0, 1e6)
            .shownIn(phrase("GB/s"))
            .explained(phrase("The bandwidth of NVLink or a similar link, in one direction; 0 if "
                              "the GPU has only PCIe."));
        s.add("mesh_links", &Gpu::hasMeshLinks, phrase("Mesh links"))
            .explained(phrase("The GPUs of a node are joined pair by pair, without a switch, so a "
                              "few of them get only a part of the link's rate."));
        s.add("pcie_gb_per_s", &Gpu::pcieGbPerS, phrase("PCIe"))
            .range(0.1, 1e4)
            .shownIn(phrase("GB/s"))
            .explained(phrase("In one direction: 16 for PCIe 3, 32 for PCIe 4, 64 for PCIe 5."));
        s.add("peer_to_peer", &Gpu::hasPeerToPeer, phrase("Peer to peer"))
            .explained(phrase(
                "Without it, what GPUs send each other over PCIe goes through host memory."));
        s.add("gpus_per_node", &Gpu::gpusPerNode, phrase("GPUs per node"))
            .range(1, 1024)
            .explained(phrase("The default for allocations that do not set their own."));
        s.beginGroup(phrase("Price"));
        s.include(&Gpu::listPrice, listPriceSchema());
        s.add("placeholder_price", &Gpu::placeholderPrice, phrase("Placeholder"))
            .range(0, 1e6)
            .shownIn(phrase("USD/h"))
            .explained(phrase(
                "Used when no other price is known. A recommendation is never based on it."));
        s.beginGroup(phrase("Other"));
        s.add("generation", &Gpu::generation, phrase("Architecture"))
            .oneOf({{"other", phrase("Other")}, {"hopper", "Hopper"}, {"blackwell", "Blackwell"}})
            .explained(phrase("Chooses the fitted constants. Other GPUs borrow Hopper's."));
        s.add("large_vllm_defaults", &Gpu::largeVllmDefaults, phrase("Large vLLM defaults"))
            .explained(phrase("On this GPU, vLLM defaults to 1,024 sequences and 8,192 tokens per "
                              "step, instead of 256 and 2,048."));
        s.add("note", &Gpu::note, phrase("Note"))
            .orElse(phrase("none"))
            .explained(
                phrase("Anything that readers of a report should know about these figures."));
        return s;
    }();
    return schema;
}

bool sameHardware(Gpu one, const Gpu& other) {
    one.name = other.name;
    one.note = other.note;
    one.listPrice = other.listPrice;
    one.placeholderPrice = other.placeholderPrice;
    // The driver moves the total a little.
    if (std::abs(one.memoryGib - other.memoryGib) < 0.5) {
        one.memoryGib = other.memoryGib;
    }
    // A GPU that is described by hand may leave this out.
    if (!one.computeCapability || !other.computeCapability) {
        one.computeCapability = other.computeCapability;
    }
    return one == other;
}

} // namespace loadline
