#include "app/cli/devices.h"

#include "app/cli/console.h"
#include "cuda/gpus.h"
#include "engine/site/agreement.h"
#include "engine/site/auto_device.h"

namespace loadline::cli {
namespace {

Result<std::unique_ptr<Device>> openGpu() {
    const Result<std::vector<cuda::GpuInfo>> gpus = cuda::findGpus();
    if (!gpus) {
        return failure(gpus.error());
    }
    Problems problems;
    for (const cuda::GpuInfo& gpu : *gpus) {
        if (!gpu.obstacle.empty()) {
            problems.push_back(noteAt({}, phrase("%1: %2", gpu.name, gpu.obstacle)));
            continue;
        }
        std::unique_ptr<Device> device = cuda::deviceOn(gpu);
        const Result<Agreement> agreement = measureAgreement(*device);
        if (agreement && agreement->holds()) {
            return device;
        }
        problems.insert(problems.begin(),
                        agreement ? errorAt({}, phrase("%1 does not agree with the CPU.", gpu.name),
                                            agreement->describe())
                                  : agreement.error().front());
    }
    return failure(problems);
}

} // namespace

Result<std::unique_ptr<Device>> openDevice(const Options& options) {
    if (options.device == "cuda") {
        return openGpu();
    }
    if (options.device == "cpu") {
        return std::make_unique<CpuDevice>(options.threads);
    }
    return std::make_unique<AutoDevice>([](const Monitor&) { return openGpu(); }, options.threads);
}

void warnOfFallback(const Device& device) {
    if (const auto* chooser = dynamic_cast<const AutoDevice*>(&device);
        chooser && chooser->hasFailed()) {
        printProblems(
            {warningAt({}, chooser->fallbackReason(), phrase("The CPU was used instead."))});
    }
}

} // namespace loadline::cli
