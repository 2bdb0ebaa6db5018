#include "app/cli/console.h"
#include "cuda/gpus.h"
#include "engine/pilot/cpu_machine.h"
#include "engine/pilot/pilot.h"
#include "engine/pilot/pilot_sheet.h"
#include "engine/sheet/plain_text.h"

#include <iostream>

namespace loadline::cli {
namespace {

using OwnMachine = std::unique_ptr<pilot::Machine>;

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

Result<OwnMachine> openMachine(const Options& options, pilot::Dtype dtype) {
    if (options.device != "cpu") {
        Result<OwnMachine> gpu =
            cuda::findGpus().and_then([dtype](const std::vector<cuda::GpuInfo>& gpus) {
                return checkedMachine(gpus.front(), dtype);
            });
        if (gpu || options.device == "cuda") {
            return gpu;
        }
        if (hasErrors(gpu.error())) {
            printProblems({warningAt({}, gpu.error().front().describe(),
                                     phrase("The CPU was used instead."))});
        }
    }
    return std::make_unique<pilot::CpuMachine>(options.threads);
}

} // namespace

int runPilot(const Options& options) {
    Pilot wanted{"MoE pilot"};
    for (const auto& [key, typed] : options.pilot) {
        if (Result<void> read = typed.empty()
                                    ? Result<void>()
                                    : pilot::settingsSchema().parse(wanted.settings, key, typed);
            !read) {
            read.error().front().place.field = "--" + key;
            return refuse(options, read.error());
        }
    }
    const Result<OwnMachine> machine = openMachine(options, wanted.settings.dtype);
    if (!machine) {
        return giveUp(options, machine.error());
    }
    const auto stream = [&options](const pilot::Outcome& outcome) {
        if (options.follow) {
            std::cout << recordJson(pilot::outcomeSchema(), outcome).onOneLine().dump()
                      << std::flush;
        }
    };
    wanted.outcome = train(wanted.settings, **machine, ProgressLine().monitor(), stream);
    if (options.follow) {
        stream(*wanted.outcome);
    } else {
        printOut(options.json ? outcomeJson(*wanted.outcome).dump()
                              : sheetText(pilot::pilotSheet(wanted)));
    }
    return answered;
}

} // namespace loadline::cli
