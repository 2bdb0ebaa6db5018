#include "app/cli/console.h"
#include "app/cli/devices.h"
#include "app/worker/pilot_task.h"
#include "app/worker/worker_device.h"
#include "cuda/gpus.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/ensemble/agreement.h"
#include "engine/ensemble/cpu_device.h"
#include "engine/sheet/plain_text.h"
#include "engine/site/agreement.h"
#include "engine/site/benchmark.h"
#include "engine/workbench/examples.h"
#include "engine/workbench/kernels.h"

#include <unistd.h>

namespace loadline::cli {
namespace {

/// The list shows the figures of the site kernel, and the other kernels must pass their checks.
Result<Agreement> checkAllKernels(ensemble::Device& device) {
    std::vector<ensemble::Kernel> others = kernelsOf(AllKernels());
    std::erase_if(others, [](const ensemble::Kernel& one) { return one.name == SiteKernel::name; });
    return verifyKernels(device, others).and_then([&device] { return measureAgreement(device); });
}

class DeviceList {
public:
    explicit DeviceList(const Options& options) : m_options(options) {}

    void addUnusable(const std::string& kind, const Text& name, const Text& why) {
        add(kind, name, false, why, Json::object());
    }

    void check(ensemble::Device& device) {
        const Result<Agreement> agreement = checkAllKernels(device);
        Result<Timing> timing = Timing();
        const bool agrees = agreement && agreement->holds();
        if (agrees && m_options.benchmark) {
            timing = timeTrials(device, scenarioOf(exampleProject("reference-hour"), 0),
                                m_options.trials.value_or(4096));
        }
        m_hasFailed = m_hasFailed || !agrees || !timing;
        if (!agreement || !timing) {
            addUnusable(device.kind(), device.description(),
                        (agreement ? timing.error() : agreement.error()).front().describe());
            return;
        }
        Json json = Json::object()
                        .add("voltage_gap_pu", agreement->voltageGap)
                        .add("total_gap", agreement->totalGap);
        if (timing->trials > 0) {
            json.add("trials", timing->trials)
                .add("time_s", timing->seconds)
                .add("cancel_s", timing->cancelSeconds)
                .add("violation_time_s", timing->violationSeconds);
            m_timings.rows.push_back({{{device.description()},
                                       countCell(timing->trials),
                                       numberCell(timing->seconds),
                                       numberCell(1e3 * timing->seconds / timing->trials),
                                       numberCell(1e3 * timing->cancelSeconds),
                                       numberCell(timing->violationSeconds)}});
        }
        add(device.kind(), device.description(), agrees, agreement->describe(), json);
    }

    int print() const {
        printOut(m_options.json ? Json::object().add("devices", m_json).dump()
                                : tableText(m_table) +
                                      (m_timings.rows.empty() ? "" : "\n" + tableText(m_timings)));
        return m_hasFailed ? failed : answered;
    }

private:
    void add(const std::string& kind, const Text& name, bool usable, const Text& note, Json json) {
        m_json.push(json.add("kind", kind)
                        .add("name", name.render())
                        .add("usable", usable)
                        .add("note", note.render()));
        m_table.rows.push_back({{{name}, {usable ? phrase("yes") : phrase("no")}, {note}}});
    }

    const Options& m_options;
    Json m_json = Json::array();
    Table m_table{{}, {phrase("Device"), phrase("Usable"), phrase("Why, or how well it agrees")}};
    Table m_timings{{},
                    {phrase("Reference hour with OFO"), phrase("Trials"), phrase("All\ns"),
                     phrase("Each\nms"), phrase("Cancel\nms"),
                     phrase("Outside the band\nmedian s")}};
    bool m_hasFailed = false;
};

} // namespace

int listDevices(const Options& options) {
    DeviceList list(options);
    for (const ensemble::InstructionSet set : ensemble::usableInstructionSets()) {
        ensemble::CpuDevice cpu(options.threads, set);
        if (options.device != "cuda") {
            list.check(cpu);
        }
    }
    const Result<std::vector<cuda::GpuInfo>> gpus =
        options.device == "cpu" ? std::vector<cuda::GpuInfo>() : cuda::findGpus();
    if (!gpus) {
        list.addUnusable("cuda", "CUDA", gpus.error().front().describe());
    }
    bool hasGpu = false;
    for (const cuda::GpuInfo& gpu : gpus.value_or(std::vector<cuda::GpuInfo>())) {
        if (gpu.obstacle.empty()) {
            list.check(*cuda::deviceOn(gpu));
            hasGpu = true;
        } else {
            list.addUnusable("cuda", phrase("CUDA, %1", gpu.name), gpu.obstacle);
        }
    }
    const int status = list.print();
    return options.device == "cuda" && !hasGpu ? failed : status;
}

int runWorker(const Options& options) {
    worker::Channel channel(STDIN_FILENO, STDOUT_FILENO);
    worker::Tasks tasks =
        worker::deviceTasks([&options] { return openDevice(options); }, kernelsOf(AllKernels()));
    tasks.merge(worker::pilotTasks([&options](const Pilot& wanted, Problems& warnings) {
        return openMachine(wanted, options.threads, warnings);
    }));
    worker::serve(channel, tasks);
    return answered;
}

} // namespace loadline::cli
