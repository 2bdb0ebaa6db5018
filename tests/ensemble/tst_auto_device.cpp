#include "engine/ensemble/auto_device.h"
#include "engine/ensemble/kernel.h"

#include <QTest>

using namespace loadline;
using namespace loadline::ensemble;

namespace {

constexpr double fromCpu = 1;
constexpr double fromGpu = 2;

struct Speed {
    double secondsPerTrial = 0;
    /// The device takes this long before its first trial, and reports progress meanwhile.
    double secondsToPrepare = 0;
    /// It fails once it has done this many trials.
    int failsAfter = -1;
};

/// Takes its time on a simulated clock, and marks each row as its own.
class FakeDevice : public Device {
public:
    FakeDevice(double mark, const Speed& speed, double& now)
        : m_mark(mark), m_speed(speed), m_now(now) {}

    std::string kind() const override { return m_mark == fromGpu ? "cuda" : "cpu"; }
    Text description() const override { return kind(); }

    Result<void> run(const Kernel& /*kernel*/, const std::vector<Request>& requests,
                     const Monitor& monitor, const RowSink& sink) override {
        const int total = trialsIn(requests);
        const double ready = m_now + m_speed.secondsToPrepare;
        while (m_now < ready && monitor.proceed(0, total)) {
            m_now += 0.01;
        }
        int done = 0;
        for (const int trial : requests.at(0).trials) {
            if (!monitor.proceed(done, total)) {
                break;
            }
            if (done++ == m_speed.failsAfter) {
                return failure(errorAt({}, "It fell off the bus."));
            }
            m_now += m_speed.secondsPerTrial;
            sink(0, {{trial, {m_mark}}});
        }
        return {};
    }

private:
    double m_mark;
    const Speed& m_speed;
    double& m_now;
};

struct Machine {
    Speed cpu{0.01};
    Speed gpu{0.001};
    double secondsToStart = 0.5;
    std::optional<Problem> obstacle;
    int starts = 0;
    double now = 0;
    AutoDevice device{[this](const Monitor&) -> Result<std::unique_ptr<Device>> {
                          ++starts;
                          now += secondsToStart;
                          if (obstacle) {
                              return failure(*obstacle);
                          }
                          return std::make_unique<FakeDevice>(fromGpu, gpu, now);
                      },
                      std::make_unique<FakeDevice>(fromCpu, cpu, now), [this] { return now; }};

    /// Counts the rows that the GPU gave. It gives -1 unless each trial came exactly once.
    int rowsFromGpu(int trials) {
        std::vector<int> seen;
        int count = 0;
        const std::vector<ensemble::Row> rows =
            rowsOf(device, {}, {{}, firstTrials(trials)}).value();
        for (const ensemble::Row& row : rows) {
            seen.push_back(row.trial);
            count += row.numbers.at(0) == fromGpu ? 1 : 0;
        }
        return seen == firstTrials(trials) ? count : -1;
    }
};

} // namespace

class AutoDeviceTest : public QObject {
    Q_OBJECT

private slots:
    static void aShortRunStartsNoGpuHoweverManyItsTrials() {
        Machine machine{.cpu = {1e-5}, .gpu = {1e-7}};
        QCOMPARE(machine.rowsFromGpu(50000), 0);
        QCOMPARE(machine.rowsFromGpu(1), 0);
        QCOMPARE(machine.starts, 0);
    }

    static void aLongRunGoesWhollyToAFasterGpuHoweverFewItsTrials() {
        Machine machine{.cpu = {1}, .gpu = {0.1}};
        QCOMPARE(machine.rowsFromGpu(20), 20);
        QCOMPARE(machine.device.kind(), "cuda");
        QCOMPARE_LT(machine.now, 5);
    }

    static void aSlowerGpuLosesAndMayWinLater() {
        Machine machine{.gpu = {0.02}};
        QCOMPARE(machine.rowsFromGpu(1000), 0);
        QCOMPARE(machine.device.kind(), "cpu");
        QCOMPARE_LT(machine.now, 11);
        QVERIFY(machine.device.fallbackReason().empty());
        machine.cpu.secondsPerTrial = 0.1;
        QCOMPARE(machine.rowsFromGpu(1000), 1000);
        QCOMPARE(machine.starts, 1);
    }

    static void theTimeToStartCountsOnlyOnce() {
        Machine machine{.secondsToStart = 1.9};
        QCOMPARE(machine.rowsFromGpu(60), 0);
        QCOMPARE(machine.starts, 0);
        // The CPU needs 2 s, and the GPU 0.2 s after its start.
        QCOMPARE(machine.rowsFromGpu(200), 0);
        QCOMPARE(machine.rowsFromGpu(200), 200);
        QCOMPARE(machine.rowsFromGpu(60), 60);
        QCOMPARE(machine.rowsFromGpu(20), 0);
        QCOMPARE(machine.starts, 1);
    }

    static void aGpuThatEndsBeforeItIsMeasuredWins() {
        QCOMPARE((Machine{.gpu = {1e-6}}.rowsFromGpu(500)), 500);
    }

    static void aGpuThatMakesNoProgressIsStoppedWhenTheCpuIsDue() {
        Machine machine{.gpu = {1e-6, 1000}};
        QCOMPARE(machine.rowsFromGpu(300), 0);
        // The fake CPU, unlike the real one, rests while the GPU is tried.
        QCOMPARE_LT(machine.now, 6.1);
    }

    static void aMissingGpuIsAskedForOnceAndIsNoFault() {
        Machine machine{.obstacle = noteAt({}, "There is none.")};
        QCOMPARE(machine.rowsFromGpu(500), 0);
        QCOMPARE(machine.rowsFromGpu(500), 0);
        QCOMPARE(machine.starts, 1);
        QVERIFY(!machine.device.hasFailed());
        QVERIFY(machine.device.explanation().render().ends_with("There is none."));
    }

    static void theCpuFinishesAfterAFailure() {
        // The first GPU fails while it is measured, and the second after it has won.
        for (const auto& [failsAfter, kept] : {std::pair{10, 0}, {300, 300}}) {
            Machine machine{.gpu = {0.001, 0, failsAfter}};
            QCOMPARE(machine.rowsFromGpu(500), kept);
            QVERIFY(machine.device.hasFailed());
            QCOMPARE(machine.device.kind(), "cpu");
            QCOMPARE(machine.rowsFromGpu(500), 0);
            QCOMPARE(machine.starts, 1);
        }
    }

    static void aStopReachesEitherDevice() {
        for (const double stopAt : {0.03, 0.58, 0.8}) {
            Machine machine;
            std::stop_source source;
            const Monitor monitor{source.get_token(), [&](int, int) {
                                      if (machine.now >= stopAt) {
                                          source.request_stop();
                                      }
                                  }};
            QVERIFY(machine.device.run({}, {{{}, firstTrials(1000)}}, monitor,
                                       [](int, const std::vector<ensemble::Row>&) {}));
            QCOMPARE_LT(machine.now, stopAt + 0.02);
            QVERIFY(!machine.device.hasFailed());
        }
    }
};

QTEST_APPLESS_MAIN(AutoDeviceTest)
#include "tst_auto_device.moc"
