#include "app/worker/worker_device.h"
#include "engine/site/agreement.h"
#include "engine/site/auto_device.h"
#include "tests/support/sites.h"

#include <csignal>

using namespace loadline;
using namespace loadline::test;
using worker::WorkerDevice;

namespace {

Result<std::unique_ptr<Device>> startWorker(const char* device = "cpu") {
    return WorkerDevice::start(
        {program("loadline-cli").toStdString(), "worker", "--device", device});
}

pid_t processOf(const Device& device) {
    return dynamic_cast<const WorkerDevice&>(device).process();
}

} // namespace

/// The desktop's way to CUDA, with the CPU standing in for the GPU.
class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    static void itGivesTheVerySameResults() {
        const Scenario scenario = agreementScenario(400);
        const std::unique_ptr<Device> device = startWorker().value();
        QCOMPARE(device->kind(), "cpu");
        for (const TrialRequest& request :
             {TrialRequest{Controller::Ofo, firstTrials(50), 40},
              TrialRequest{Controller::Rule, {9, 4}, 0, "632", 1.0 / 3, 100000}}) {
            QVERIFY(runTrials(*device, scenario, request).value() == trialsOf(scenario, request));
        }
    }

    static void itReportsProgressAndLivesOnAfterACancel() {
        const Scenario scenario = agreementScenario(400);
        const std::unique_ptr<Device> device = startWorker().value();
        for (int round = 0; round < 3; ++round) {
            std::stop_source source;
            int reached = 0;
            const Monitor monitor{source.get_token(), [&](int done, int total) {
                                      reached = done;
                                      if (done > 0 && total == 500000) {
                                          source.request_stop();
                                      }
                                  }};
            VERIFY_OK(device->run(scenario, {{Controller::None, firstTrials(500000), 500}}, monitor,
                                  [](int, const auto&) {}));
            QVERIFY(reached > 0 && reached < 500000);
        }
        const TrialRequest request{Controller::Ofo, {1, 2}, 3};
        QVERIFY(runTrials(*device, scenario, request).value() == trialsOf(scenario, request));
    }

    static void afterACrashTheCpuFinishesTheRun() {
        pid_t process = 0;
        AutoDevice device([&](const Monitor&) {
            Result<std::unique_ptr<Device>> started = startWorker();
            process = processOf(**started);
            return started;
        });
        const Scenario scenario = agreementScenario(400);
        const TrialRequest request{Controller::Ofo, firstTrials(1000), 1000};
        std::vector<TrialResult> all;
        VERIFY_OK(
            device.run(scenario, {request}, {}, [&](int, const std::vector<TrialResult>& more) {
                if (all.empty()) {
                    kill(process, SIGKILL);
                }
                all.insert(all.end(), more.begin(), more.end());
            }));
        std::ranges::sort(all, {}, &TrialResult::trial);
        QVERIFY(all == trialsOf(scenario, request));
        QVERIFY(device.hasFailed());
        VERIFY_HAS(device.fallbackReason().render().c_str(), "ended on signal 9");
    }

    static void smallRunsStartNoWorker() {
        AutoDevice device([](const Monitor&) { return WorkerDevice::start({"/no/such/program"}); });
        const Scenario scenario = agreementScenario(2);
        VERIFY_OK(runTrials(device, scenario,
                            {Controller::None, firstTrials(AutoDevice::leastForGpu - 1)}));
        QVERIFY(!device.hasFailed());
        QCOMPARE(
            runTrials(device, scenario, {Controller::None, firstTrials(AutoDevice::leastForGpu)})
                ->size(),
            256U);
        VERIFY_HAS(device.fallbackReason().render().c_str(), "could not be started");
    }

    static void aWorkerThatIsNotOursIsRefused() {
        const auto errorFrom = [](const char* script) {
            return errorsOf(WorkerDevice::start({"/bin/sh", "-c", script}));
        };
        VERIFY_HAS(errorFrom("echo '{\"protocol\": 2}'"), "another release");
        VERIFY_HAS(errorFrom("exit 3"), "ended with status 3");
        VERIFY_HAS(errorFrom("echo hello"), "worker process ended");
    }

    static void aMachineWithoutAGpuIsNoFault() {
        qputenv("CUDA_VISIBLE_DEVICES", "-1");
        const Result<std::unique_ptr<Device>> started = startWorker("cuda");
        QVERIFY(!started && !hasErrors(started.error()));
    }

    static void theWorkerEndsWithItsDevice() {
        std::unique_ptr<Device> device = startWorker().value();
        const pid_t process = processOf(*device);
        QCOMPARE(kill(process, 0), 0);
        device.reset();
        QCOMPARE(kill(process, 0), -1);
    }
};

QTEST_APPLESS_MAIN(WorkerTest)
#include "tst_worker.moc"
