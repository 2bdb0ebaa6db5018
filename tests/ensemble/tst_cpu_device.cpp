#include "engine/ensemble/cpu_device.h"
#include "tests/support/queue_kernel.h"

#include <QTest>

#include <numeric>
#include <thread>

using namespace loadline;
using namespace loadline::ensemble;
using test::QueueKernel;

namespace {

std::vector<Row> queueRows(const Request& request, int threads = 0) {
    CpuDevice cpu(threads);
    return rowsOf(cpu, kernelOf<QueueKernel>(), request).value();
}

} // namespace

/// The ensemble layer with a kernel that is not the site's.
class CpuDeviceTest : public QObject {
    Q_OBJECT

private slots:
    static void oneServerWaitsAsQueueingTheorySays() {
        double jobs = 0;
        double waited = 0;
        for (const Row& row : queueRows(QueueKernel::request(1000, {0.1}, firstTrials(100)))) {
            jobs += row.numbers[QueueKernel::Jobs];
            waited += row.numbers[QueueKernel::SecondsWaited];
        }
        QCOMPARE_LT(std::abs(jobs / 500000 - 1), 0.01);
        // M/M/1 waits ρ / (μ − λ) = 0.5 / (10 − 5).
        QCOMPARE_LT(std::abs(waited / jobs - 0.1), 0.003);
    }

    static void rowsDependOnNeitherThreadsNorOtherTrials() {
        const Request request = QueueKernel::request(30, {0.2, 0.5}, firstTrials(37), 6);
        const std::vector<Row> all = queueRows(request, 1);
        QVERIFY(queueRows(request, 5) == all);
        QVERIFY((queueRows({request.program, {36, 5}, 6}) == std::vector{all[5], all[36]}));
        QVERIFY(all[5].numbers != all[6].numbers);
    }

    static void onlyTheFirstTrialsKeepARecord() {
        const std::vector<Row> rows = queueRows(QueueKernel::request(30, {0.1}, {2, 1}, 2));
        QCOMPARE(rows[0].record.size(), 30U);
        QCOMPARE(std::reduce(rows[0].record.begin(), rows[0].record.end()),
                 rows[0].numbers[QueueKernel::Jobs]);
        QVERIFY(rows[1].record.empty());
    }

    static void progressCountsStepsAndAStopDeliversNoHalfTrial() {
        static std::stop_source source;
        // Each trial waits at its middle step until the run is stopped.
        Kernel waiting = kernelOf<QueueKernel>();
        waiting.cpuCode = [](InstructionSet) {
            return CpuCode{1, [](const void*, const void*, const Batch&, void*, int step) {
                               while (step == 50 && !source.stop_requested()) {
                                   std::this_thread::yield();
                               }
                               return true;
                           }};
        };
        const auto stopAtOne = [](int done, int /*total*/) {
            if (done == 1) {
                source.request_stop();
            }
        };
        int delivered = 0;
        QVERIFY(CpuDevice(2).run(waiting, {QueueKernel::request(100, {0.1}, {0, 1})},
                                 {source.get_token(), stopAtOne},
                                 [&](int, const std::vector<Row>&) { ++delivered; }));
        QCOMPARE(delivered, 0);
    }

    static void theCheckCatchesAWrongDevice() {
        struct Skewed : CpuDevice {
            Result<void> run(const Kernel& kernel, const std::vector<Request>& requests,
                             const Monitor& monitor, const RowSink& sink) override {
                return CpuDevice::run(kernel, requests, monitor,
                                      [&](int request, std::vector<Row> rows) {
                                          rows.back().numbers.back() += 1e-3;
                                          sink(request, std::move(rows));
                                      });
            }
        } skewed;
        CpuDevice right;
        QVERIFY(verifyKernels(right, {kernelOf<QueueKernel>()}));
        const Result<void> verified = verifyKernels(skewed, {kernelOf<QueueKernel>()});
        QVERIFY(!verified);
        QVERIFY(verified.error().front().message.render().ends_with("agree with the CPU."));
    }
};

QTEST_APPLESS_MAIN(CpuDeviceTest)
#include "tst_cpu_device.moc"
