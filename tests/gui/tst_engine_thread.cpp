#include "app/desktop/engine_thread.h"
#include "app/desktop/progress_view.h"

#include <QProgressBar>
#include <QSignalSpy>
#include <QTest>
#include <QToolButton>

#include <atomic>

using namespace loadline;

namespace {

/// Reports some progress, and then works until it is stopped.
EngineThread::Work endless(std::atomic<bool>& stopped, QStringList& delivered) {
    return [&](const Monitor& monitor) -> EngineThread::Delivery {
        monitor.proceed(1, 4);
        while (!monitor.stop.stop_requested()) {
            std::this_thread::yield();
        }
        stopped = true;
        return [&] { delivered.push_back("endless"); };
    };
}

EngineThread::Work answering(const QString& answer, QStringList& delivered) {
    return [answer, &delivered](const Monitor&) -> EngineThread::Delivery {
        return [answer, &delivered] { delivered.push_back(answer); };
    };
}

} // namespace

class EngineThreadTest : public QObject {
    Q_OBJECT

private slots:
    static void newWorkStopsAndReplacesTheOld() {
        std::atomic stopped = false;
        QStringList delivered;
        EngineThread engine;
        QSignalSpy progress(&engine, &EngineThread::progressed);
        engine.submit(endless(stopped, delivered));
        QVERIFY(progress.wait());
        engine.submit(answering("second", delivered));
        engine.submit(answering("third", delivered));
        QTRY_VERIFY(!engine.isBusy());
        QVERIFY(stopped);
        QCOMPARE(delivered, QStringList{"third"});
    }

    static void aResultAlreadyOnItsWayIsDropped() {
        QStringList delivered;
        std::atomic finished = false;
        EngineThread engine;
        engine.submit([&](const Monitor& monitor) {
            finished = true;
            return answering("stale", delivered)(monitor);
        });
        while (!finished) {
            std::this_thread::yield();
        }
        engine.submit(answering("fresh", delivered));
        QTRY_VERIFY(!engine.isBusy());
        QCOMPARE(delivered, QStringList{"fresh"});
    }

    static void longWorkShowsProgressAndCanBeCancelled() {
        std::atomic stopped = false;
        QStringList delivered;
        EngineThread engine;
        ProgressView view(engine, "Working");
        engine.submit(endless(stopped, delivered));
        QTRY_VERIFY(view.isVisible());
        QTRY_COMPARE(view.findChild<QProgressBar*>()->value(), 1);
        QTest::mouseClick(view.findChild<QToolButton*>(), Qt::LeftButton);
        QVERIFY(!view.isVisible());
        engine.submit(answering("next", delivered));
        QTRY_VERIFY(!engine.isBusy());
        QCOMPARE(delivered, QStringList{"next"});
    }

    static void aFaultIsReportedAndTheThreadLivesOn() {
        QStringList delivered;
        EngineThread engine;
        QSignalSpy failures(&engine, &EngineThread::failed);
        engine.submit(
            [](const Monitor&) -> EngineThread::Delivery { throw std::runtime_error("broken"); });
        QVERIFY(failures.wait());
        QCOMPARE(failures.at(0).at(0).toString(), "broken");
        engine.submit(answering("next", delivered));
        QTRY_COMPARE(delivered, QStringList{"next"});
    }
};

QTEST_MAIN(EngineThreadTest)
#include "tst_engine_thread.moc"
