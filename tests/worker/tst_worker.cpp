#include "app/worker/pilot_task.h"
#include "app/worker/worker_device.h"
#include "engine/ensemble/auto_device.h"
#include "engine/ensemble/cpu_device.h"
#include "engine/pilot/cpu_machine.h"
#include "engine/pilot/pilot.h"
#include "engine/site/agreement.h"
#include "tests/support/queue_kernel.h"
#include "tests/support/sites.h"

#include <csignal>
#include <unistd.h>

using namespace loadline;
using namespace loadline::test;
using ensemble::Device;
using worker::WorkerDevice;

namespace {

Result<std::unique_ptr<Device>> startWorker(const char* device = "cpu") {
    return WorkerDevice::start(
        {program("loadline-cli").toStdString(), "worker", "--device", device});
}

/// Starts this very program as a worker that has only the queue kernel.
Result<std::unique_ptr<Device>> startQueueWorker() {
    return WorkerDevice::start({"/proc/self/exe", "--serve"});
}

void serveQueues() {
    worker::Channel channel(STDIN_FILENO, STDOUT_FILENO);
    serve(channel, worker::deviceTasks([] { return std::make_unique<ensemble::CpuDevice>(); },
                                       {ensemble::kernelOf<QueueKernel>()}));
}

Result<Problems> runPilot(const Pilot& wanted, const Monitor& monitor, pilot::Outcome& last) {
    return worker::runPilotInWorker({program("loadline-cli").toStdString(), "worker"}, wanted,
                                    monitor, [&last](const pilot::Outcome& now) { last = now; });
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
        const ResolvedSite scenario = agreementScenario(400);
        const std::unique_ptr<Device> device = startWorker().value();
        QCOMPARE(device->kind(), "cpu");
        for (const TrialRequest& request :
             {TrialRequest{Controller::Ofo, firstTrials(50), 40},
              TrialRequest{Controller::Rule, {9, 4}, 0, "632", 1.0 / 3, 100000}}) {
            QVERIFY(runTrials(*device, scenario, request).value() == trialsOf(scenario, request));
        }
    }

    static void itReportsProgressAndLivesOnAfterACancel() {
        const ResolvedSite scenario = agreementScenario(400);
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
            VERIFY_OK(runTrials(*device, scenario, {{Controller::None, firstTrials(500000), 500}},
                                monitor, [](int, const auto&) {}));
            QVERIFY(reached > 0 && reached < 500000);
        }
        const TrialRequest request{Controller::Ofo, {1, 2}, 3};
        QVERIFY(runTrials(*device, scenario, request).value() == trialsOf(scenario, request));
    }

    static void aSecondKernelNeedsNoProtocolOfItsOwn() {
        const std::unique_ptr<Device> device = startQueueWorker().value();
        const ensemble::Kernel queue = ensemble::kernelOf<QueueKernel>();
        // Both the tables and the records are larger than one read of the channel.
        std::vector<double> servers(20000, 0.3);
        for (const ensemble::Request& request :
             {QueueKernel::request(3, servers, {4, 2}, 3),
              QueueKernel::request(1000, {0.2, 0.5}, firstTrials(130), 120)}) {
            ensemble::CpuDevice cpu;
            QVERIFY(rowsOf(*device, queue, request).value() == rowsOf(cpu, queue, request).value());
        }
        VERIFY_HAS(errorsOf(runTrials(*device, agreementScenario(2), {Controller::None, {0}})),
                   "no kernel named “site”");
        VERIFY_HAS(errorsOf(rowsOf(*device, queue, {{}, {0}})), "damaged request");
        VERIFY_OK(QueueKernel::verify(*device));
    }

    static void afterACrashTheCpuFinishesTheRun() {
        /// Seems to take an hour over its first run, so that the worker wins.
        struct SlowAtFirst : ensemble::CpuDevice {
            Result<void> run(const ensemble::Kernel& kernel,
                             const std::vector<ensemble::Request>& requests, const Monitor& monitor,
                             const ensemble::RowSink& sink) override {
                if (!std::exchange(isFirst, false)) {
                    return CpuDevice::run(kernel, requests, monitor, sink);
                }
                monitor.proceed(1, 1000000);
                monitor.proceed(2, 1000000);
                return {};
            }
            bool isFirst = true;
        };
        pid_t process = 0;
        const auto open = [&process](const Monitor&) {
            Result<std::unique_ptr<Device>> started = startQueueWorker();
            process = processOf(**started);
            return started;
        };
        ensemble::AutoDevice device(open, std::make_unique<SlowAtFirst>(),
                                    [now = 0.0]() mutable { return now += 1; });
        const ensemble::Kernel queue = ensemble::kernelOf<QueueKernel>();
        // The records are more than the socket holds, so the worker cannot have sent them all.
        const ensemble::Request request =
            QueueKernel::request(1000, {0.1}, firstTrials(2000), 2000);
        std::vector<ensemble::Row> all;
        VERIFY_OK(
            device.run(queue, {request}, {}, [&](int, const std::vector<ensemble::Row>& more) {
                if (all.empty()) {
                    kill(process, SIGKILL);
                }
                all.insert(all.end(), more.begin(), more.end());
            }));
        std::ranges::sort(all, {}, &ensemble::Row::trial);
        ensemble::CpuDevice cpu;
        QVERIFY(all == rowsOf(cpu, queue, request).value());
        QVERIFY(device.hasFailed());
        VERIFY_HAS(device.fallbackReason().render().c_str(), "ended on signal 9");
    }

    static void thePilotRunsInTheSameWorker() {
        Pilot wanted{"Pilot", {.steps = 3, .tokens = 8, .width = 16}, pilot::Where::Cpu};
        pilot::Outcome last;
        QVERIFY(runPilot(wanted, {}, last).value().empty());
        pilot::CpuMachine cpu;
        QCOMPARE(last.losses, train(wanted.settings, cpu).losses);
        QCOMPARE(last.device, "cpu");

        std::stop_source source;
        const auto stop = [&source](int done, int /*total*/) {
            if (done == 2) {
                source.request_stop();
            }
        };
        wanted.settings.steps = 2000;
        VERIFY_OK(runPilot(wanted, {source.get_token(), stop}, last));
        QCOMPARE(last.losses.size(), 2U);

        qputenv("CUDA_VISIBLE_DEVICES", "-1");
        wanted.where = pilot::Where::Cuda;
        QVERIFY(!runPilot(wanted, {}, last));
    }

    static void aWorkerThatIsNotOursIsRefused() {
        const auto errorFrom = [](const char* script) {
            return errorsOf(WorkerDevice::start({"/bin/sh", "-c", script}));
        };
        VERIFY_HAS(errorFrom("echo '{\"protocol\": 1}'"), "another release");
        VERIFY_HAS(errorFrom(R"(echo '{"protocol": 2, "version": "0"}')"), "another release");
        VERIFY_HAS(errorsOf(WorkerDevice::start({"/no/such/program"})), "could not be started");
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

int main(int argc, char** argv) {
    if (argc == 2 && std::string_view(argv[1]) == "--serve") {
        serveQueues();
        return 0;
    }
    WorkerTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_worker.moc"
