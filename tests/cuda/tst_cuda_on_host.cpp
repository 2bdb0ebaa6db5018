#include "cuda/gpus.h"
#include "engine/campaign/kernel/campaign_kernel.h"
#include "engine/core/names.h"
#include "engine/ensemble/cpu_device.h"
#include "engine/pilot/cpu_machine.h"
#include "engine/pilot/pilot.h"
#include "engine/site/agreement.h"
#include "engine/traffic/kernel/registration.h"
#include "tests/cuda/shim/machine.h"
#include "tests/support/queue_kernel.h"
#include "tests/support/sites.h"

using namespace loadline;
using namespace loadline::test;
using ensemble::Device;
using shim::machine;

namespace {

std::unique_ptr<Device> gpu() {
    return cuda::deviceOn(cuda::findGpus()->front());
}

/// The largest relative gap to the CPU in any metric or recorded value.
double gapToCpu(const ResolvedSite& scenario, const TrialRequest& request) {
    const std::vector<TrialResult> actual = runTrials(*gpu(), scenario, request).value();
    const std::vector<TrialResult> expected = trialsOf(scenario, request);
    double gap = actual.size() == expected.size() ? 0 : 1;
    const auto compare = [&gap](const auto& ours, const auto& theirs) {
        for (std::size_t i = 0; i < theirs.size(); ++i) {
            const double apart =
                std::abs(ours.at(i) - theirs[i]) / std::max(1.0F, std::abs(theirs[i]));
            gap = std::isnan(apart) ? 1 : std::max(gap, apart);
        }
    };
    for (std::size_t i = 0; i < actual.size(); ++i) {
        compare(actual[i].metrics, expected.at(i).metrics);
        compare(actual[i].detail, expected.at(i).detail);
    }
    return gap;
}

Scenario underCapAlone() {
    Project project = variedSite(3);
    project.list<Site>()[0].feeder.clear();
    return scenarioOf(project, 0);
}

} // namespace

/// The real launch code and kernel, on a shim of CUDA's runtime and under AddressSanitizer.
class CudaOnHostTest : public QObject {
    Q_OBJECT

private slots:
    static void init() { machine() = {}; }

    static void cleanup() { QVERIFY(machine().blocks.empty() && machine().streams.empty()); }

    static void theTrafficKernelAgreesWithTheCpu() {
        VERIFY_OK(traffic::trafficKernel().verify(*gpu()));
    }

    static void theCampaignKernelAgreesWithTheCpu() {
        VERIFY_OK(campaign::CampaignKernel::verify(*gpu()));
    }

    static void theAgreementCheckHolds() {
        const Result<Agreement> agreement = measureAgreement(*gpu(), 8, 2);
        VERIFY_OK(agreement);
        QVERIFY2(agreement->holds(), agreement->describe().render().c_str());
        QVERIFY(machine().launches > 3);
        QVERIFY(machine().sharedBytes > 0);
    }

    static void aKernelWithATrialInEachThreadGivesTheCpusRows() {
        const ensemble::Kernel queue = ensemble::kernelOf<QueueKernel>();
        // These fill two blocks and a part of a third.
        const ensemble::Request request = QueueKernel::request(30, {0.2, 0.5}, firstTrials(70), 40);
        ensemble::CpuDevice cpu;
        QVERIFY(rowsOf(*gpu(), queue, request).value() == rowsOf(cpu, queue, request).value());
        QVERIFY(machine().launches > 1);
        QCOMPARE(machine().sharedBytes, 0U);
        machine().freeBytes = 5000;
        VERIFY_OK(QueueKernel::verify(*gpu()));
        VERIFY_HAS(errorsOf(rowsOf(*gpu(), {.name = "other"}, request)), "no kernel named “other”");
    }

    static void regulatorsStepAsOnTheCpu() {
        Project project = variedSite(8);
        project.list<Feeder>() = {feederFrom(builtInScript() + "regcontrol.creg1a.delay=1")};
        Site& site = project.list<Site>()[0];
        site.feeder = project.list<Feeder>()[0].name;
        site.taps.clear();
        site.tapChanges.clear();
        site.training.gpus = 5000;
        const Scenario scenario = scenarioOf(project, 0);
        const TrialRequest request{Controller::Ofo, {5}, 6};
        QVERIFY(trialsOf(scenario, request)[0].metrics[kernel::TapChanges] > 0);
        QCOMPARE_LT(gapToCpu(scenario, request), 1e-4);
    }

    static void batteriesShiftsAndPowerLimitsActAsOnTheCpu() {
        ResolvedSite scenario = agreementScenario(6);
        scenario.settings.baseKw = 900;
        scenario.settings.tuning.ruleGain = 1000;
        scenario.settings.ratings = RatingUse::Held;
        scenario.settings.dataCentres[0].bus = "650";
        const TrialRequest request{Controller::Rule, {1}, 2};
        const TrialResult trial = trialsOf(scenario, request)[0];
        QVERIFY(trial.metrics[kernel::Shifts] > 0 && trial.metrics[kernel::SecondsLimited] > 0);
        QCOMPARE_LT(gapToCpu(scenario, request), 1e-3);
    }

    static void sweepsAndSwitchedBanksActAsOnTheCpu() {
        std::string script =
            builtInScript() +
            "regcontrol.creg1a.delay=1\nnew capacitor.c bus1=spur0 kv=4.16 states=[0]\n"
            "new capcontrol.c line.spur0 1 c voltage 20 on=200 off=300 delay=1\n"
            "set controlmode=time\n";
        for (int i = 0; i < 45; ++i) {
            script +=
                replaced("new line.spur# 680 spur# trunk 0.05\nnew load.spur# 3 spur# 4.16 5\n",
                         "#", std::to_string(i));
        }
        Project project = variedSite(3);
        project.list<Feeder>() = {feederFrom(script)};
        Site& site = project.list<Site>()[0];
        site.feeder = project.list<Feeder>()[0].name;
        site.taps.clear();
        site.tapChanges.clear();
        site.ratings = RatingUse::Limit;
        const Scenario scenario = scenarioOf(project, 0);
        const TrialRequest request{Controller::Ofo, {5}, 6};
        QVERIFY(trialsOf(scenario, request)[0].metrics[kernel::TapChanges] > 0);
        QCOMPARE_LT(gapToCpu(scenario, request), 1e-4);
    }

    static void aStateTooLargeForSharedMemoryStaysInGlobal() {
        std::string script = builtInScript();
        for (int i = 0; i < 315; ++i) {
            const std::string bus = "spur" + std::to_string(i);
            script.append("new line.")
                .append(bus)
                .append(" bus1=680 linecode=trunk length=0.01 bus2=")
                .append(bus)
                .append("\n");
            script.append(i < 110 ? "new load." + bus + " kv=4.16 kw=1 bus1=" : "! ")
                .append(bus)
                .append("\n");
        }
        Project project = variedSite(1);
        project.list<Feeder>() = {feederFrom(script)};
        project.list<Site>()[0].feeder = project.list<Feeder>()[0].name;
        for (int i = 0; i < 58; ++i) {
            project.list<Fleet>()[0].deployments.push_back(project.list<Fleet>()[0].deployments[0]);
            project.list<Fleet>()[0].deployments.back().name += std::to_string(i);
            project.list<Fleet>()[0].deployments.back().replicas = 1;
        }
        QCOMPARE_LT(gapToCpu(scenarioOf(project, 0), {Controller::None, {0, 1}, 2}), 1e-3);
        QCOMPARE(machine().sharedBytes, 0U);
    }

    static void littleMemoryMakesSmallBatches() {
        machine().freeBytes = 5000;
        QCOMPARE_LT(gapToCpu(underCapAlone(), {Controller::Rule, {7, 0, 3, 1, 9}, 2}), 1e-5);
        QVERIFY(machine().launches >= 6);
    }

    static void requestsTakeTurns() {
        machine().freeBytes = 1;
        std::vector<int> order;
        VERIFY_OK(runTrials(*gpu(), underCapAlone(),
                            {{Controller::None, {0, 1, 2}}, {}, {Controller::Ofo, {0, 1}}}, {},
                            [&](int request, const auto&) { order.push_back(request); }));
        QCOMPARE(order, (std::vector{0, 2, 0, 2, 0}));
        QCOMPARE(machine().mostInFlight, 2);
    }

    static void everyCallIsChecked() {
        const Scenario scenario = underCapAlone();
        const std::unique_ptr<Device> device = gpu();
        int failures = 0;
        // The count of launches follows the clock, so go on until the failing call is not reached.
        for (bool isReached = true; isReached;) {
            machine() = {.failingCall = failures + 1};
            const Result<std::vector<TrialResult>> ran =
                runTrials(*device, scenario, {Controller::None, {0}, 1});
            isReached = machine().calls >= machine().failingCall;
            QCOMPARE(ran.has_value(), !isReached);
            QVERIFY(machine().blocks.empty());
            failures += isReached ? 1 : 0;
            VERIFY_HAS(isReached ? errorsOf(ran) : "failed in cuda", "failed in cuda");
        }
        QVERIFY(failures > 30);
    }

    static void aStopEndsTheRunAfterTheLaunch() {
        std::stop_source source;
        const Monitor monitor{source.get_token(), [&](int, int) {
                                  if (machine().launches == 1) {
                                      source.request_stop();
                                  }
                              }};
        int delivered = 0;
        VERIFY_OK(runTrials(*gpu(), agreementScenario(3600), {{Controller::None, {0}}}, monitor,
                            [&](int, const auto&) { ++delivered; }));
        QCOMPARE(machine().launches, 1);
        QCOMPARE(delivered, 0);
    }

    static void thePilotGivesTheCpusLosses() {
        using pilot::Dtype;
        for (const auto& [dtype, tolerance] :
             {std::pair{Dtype::Float64, 1e-10}, {Dtype::Float32, 1e-4}, {Dtype::Float16, 0.03}}) {
            for (const auto& [top, experts] : {std::pair{1, 1}, {1, 2}, {2, 2}}) {
                // The first is wider than a block, so that a thread takes several entries.
                const pilot::Settings settings{
                    dtype, top, experts, 2, 3, 5, experts == 1 ? 260 : 37};
                pilot::CpuMachine cpu(1);
                const std::vector<double> wanted = train(settings, cpu).losses;
                const std::vector<double> losses =
                    train(settings, **cuda::pilotMachineOn({})).losses;
                QCOMPARE(losses.size(), 3U);
                for (std::size_t step = 0; step < losses.size(); ++step) {
                    QCOMPARE_LT(std::abs(losses[step] - wanted[step]), tolerance);
                }
            }
        }
    }

    static void thePilotChecksEveryCall() {
        const auto runs = [] {
            try {
                return !train({.steps = 1, .tokens = 2, .width = 2}, **cuda::pilotMachineOn({}))
                            .losses.empty();
            } catch (const std::runtime_error&) {
                return false;
            }
        };
        QVERIFY(runs());
        int failures = 0;
        for (machine() = {.failingCall = 1}; !runs(); machine() = {.failingCall = ++failures + 1}) {
            QVERIFY(machine().blocks.empty());
        }
        QCOMPARE_GT(failures, 40);
        // Only the frees at the very end may fail unnoticed.
        QCOMPARE(machine().calls - failures, machine().frees);
        machine() = {.hasBlas = false};
        VERIFY_HAS(errorsOf(cuda::pilotMachineOn({})), "cuBLAS");
    }

    static void discoverySaysWhyNot() {
        machine() = {.discovery = cudaErrorInsufficientDriver, .driverVersion = 0};
        VERIFY_HAS(errorsOf(cuda::findGpus()), "No NVIDIA driver");
        QVERIFY(!hasErrors(cuda::findGpus().error()));
        machine().driverVersion = 12040;
        VERIFY_HAS(errorsOf(cuda::findGpus()), "supports CUDA 12, and this build needs 13");
        QVERIFY(hasErrors(cuda::findGpus().error()));
        machine() = {.discovery = cudaErrorNoDevice};
        VERIFY_HAS(errorsOf(cuda::findGpus()), "No NVIDIA GPU");
        machine() = {.capability = 70};
        VERIFY_HAS(cuda::findGpus()->front().obstacle.render().c_str(), "sm_70");
    }
};

QTEST_APPLESS_MAIN(CudaOnHostTest)
#include "tst_cuda_on_host.moc"
