#include "engine/catalog/catalog.h"

#include "engine/core/names.h"
#include "engine/io/json_fields.h"

#include <map>
#include <stdexcept>

namespace loadline {
namespace {

std::string gpuSpelling(std::string_view name) {
    std::string spelling = folded(name);
    for (const char* noise : {"nvidia", "geforce", "tesla", "amd", "instinct", "huawei",
                              "generation", "sxm2", "sxm4", "sxm5", "sxm6", "sxm"}) {
        // "SXM4-80GB" and "SXM 40 GB" both fold to "sxm4…", so a digit before "0gb" stays.
        if (!contains(spelling, std::string(noise) + "0gb")) {
            spelling = replaced(spelling, noise, "");
        }
    }
    return spelling;
}

struct GpuCatalog {
    std::vector<Gpu> items;
    /// The index of the GPU that each spelling stands for.
    std::map<std::string, std::size_t> spellings;
};

GpuCatalog loadGpus() {
    GpuCatalog catalog;
    Problems problems;
    for (const JsonView& entry : resourceJson("catalog/gpus.json").items()) {
        const Gpu gpu = readRecord(entry, gpuSchema(), problems, {"also"});
        catalog.spellings.emplace(gpuSpelling(gpu.name), catalog.items.size());
        for (const JsonView& other : entry["also"].items()) {
            catalog.spellings.emplace(gpuSpelling(other.text()), catalog.items.size());
        }
        catalog.items.push_back(gpu);
    }
    if (!problems.empty()) {
        throw std::logic_error(problems.front().describe().render());
    }
    return catalog;
}

const GpuCatalog& gpuCatalog() {
    static const GpuCatalog catalog = loadGpus();
    return catalog;
}

} // namespace

const std::vector<Gpu>& builtInGpus() {
    return gpuCatalog().items;
}

Result<Gpu> findGpu(std::string_view name, const std::vector<Gpu>& own) {
    if (const Gpu* gpu = findNamed(own, name)) {
        return *gpu;
    }
    const GpuCatalog& catalog = gpuCatalog();
    if (const auto found = catalog.spellings.find(gpuSpelling(name));
        found != catalog.spellings.end()) {
        return catalog.items[found->second];
    }
    std::vector<std::string> names = namesOf(own);
    for (const Gpu& gpu : builtInGpus()) {
        names.push_back(gpu.name);
    }
    return failure(fieldError("gpu", phrase("The GPU “%1” is not known.", name),
                              sentences({didYouMean(name, names),
                                         phrase("Use one of %1, or describe your own GPU.",
                                                Text::join({names.begin(), names.end()}, ", "))})));
}

} // namespace loadline
