#include "app/cli/devices.h"

#include "app/cli/console.h"
#include "cuda/gpus.h"
#include "engine/ensemble/agreement.h"
#include "engine/ensemble/auto_device.h"
#include "engine/ensemble/cpu_device.h"
#include "engine/pilot/cpu_machine.h"
#include "engine/pilot/pilot.h"
#include "engine/workbench/kernels.h"

namespace loadline::cli {
namespace {

using ensemble::AutoDevice;
using ensemble::Device;
using OwnMachine = std::unique_ptr<pilot::Machine>;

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
        const Result<void> verified = verifyKernels(*device, kernelsOf(AllKernels()));
        if (verified) {
            return device;
        }
        problems.insert(problems.begin(), verified.error().front());
    }
    return failure(problems);
}

Result<OwnMachine> checkedMachine(const cuda::GpuInfo& gpu, pilot::Dtype dtype) {
    if (!gpu.obstacle.empty()) {
        return failure(noteAt({}, phrase("%1: %2", gpu.name, gpu.obstacle)));
    }
    try {
        Result<OwnMachine> machine = cuda::pilotMachineOn(gpu);
        if (machine && !agreesWithCpu(**machine, dtype)) {
            return failure(errorAt({}, phrase("%1 does not agree with the CPU.", gpu.name)));
        }
        return machine;
    } catch (const std::runtime_error& fault) {
        return failure(errorAt({}, phrase("%1: %2", gpu.name, fault.what())));
    }
}

} // namespace

Result<std::unique_ptr<Device>> openDevice(const Options& options) {
    if (options.device == "cuda") {
        return openGpu();
    }
    if (options.device == "cpu") {
        return std::make_unique<ensemble::CpuDevice>(options.threads);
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

Result<OwnMachine> openMachine(const Pilot& wanted, int threads, Problems& warnings) {
    if (wanted.where != pilot::Where::Cpu) {
        Result<OwnMachine> gpu =
            cuda::findGpus().and_then([&wanted](const std::vector<cuda::GpuInfo>& gpus) {
                return checkedMachine(gpus.front(), wanted.settings.dtype);
            });
        if (gpu || wanted.where == pilot::Where::Cuda) {
            return gpu;
        }
        if (hasErrors(gpu.error())) {
            warnings.push_back(
                warningAt({}, gpu.error().front().describe(), phrase("The CPU was used instead.")));
        }
    }
    return std::make_unique<pilot::CpuMachine>(threads);
}

} // namespace loadline::cli
