// Times the real window on the five-model fleet. It judges nothing: see docs/performance.md.

#include "engine/fitting/statistics.h"
#include "tests/support/driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QLineEdit>
#include <QProcess>

#include <cstdio>

using namespace loadline;
using namespace loadline::test;

namespace {

void report(const char* what, const std::vector<double>& sample, const char* unit) {
    std::printf("| %s | %.0f %s | %.0f %s |\n", what, median(sample), unit, quantile(sample, 1),
                unit);
}

/// From the key press to the end of painting the new answer.
std::vector<double> timeKey(Driver& ui, const QString& field, Qt::Key forth, Qt::Key back) {
    auto* input = ui.find<QWidget>(field);
    input->setFocus();
    std::vector<double> times;
    for (int trial = 0; trial < 60; ++trial) {
        QEventLoop loop;
        QObject::connect(&ui.window(), &MainWindow::answered, &loop, &QEventLoop::quit);
        QElapsedTimer timer;
        timer.start();
        QTest::keyClick(input, trial % 2 == 0 ? forth : back);
        loop.exec();
        // A changed layout takes one pass, and the painting that follows it another.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        QTest::qWait(20);
    }
    return times;
}

double peakMegabytes(qint64 process) {
    const QString status =
        QString::fromStdString(contentOf("/proc/" + std::to_string(process) + "/status"));
    return status.section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

void timeStart(const QString& settingsFolder) {
    std::vector<double> times;
    std::vector<double> sizes;
    for (int trial = 0; trial < 10; ++trial) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_LOGGING_RULES", "loadline.timing=true");
        environment.insert("QT_FORCE_STDERR_LOGGING", "1");
        environment.insert("XDG_CONFIG_HOME", settingsFolder);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setReadChannel(QProcess::StandardError);
        QElapsedTimer timer;
        timer.start();
        process.start(
            program("loadline"),
            {QString::fromStdString(sourceFile("resources/examples/five-model-fleet.loadline"))});
        for (QByteArray log; !log.contains("answer painted"); log += process.readAll()) {
            if (!process.waitForReadyRead(30000)) {
                throw std::runtime_error("loadline did not start: " + log.toStdString());
            }
        }
        times.push_back(static_cast<double>(timer.elapsed()));
        sizes.push_back(peakMegabytes(process.processId()));
        process.terminate();
        process.waitForFinished();
    }
    report("Start to the fleet's plots", times, "ms");
    report("Peak memory then", sizes, "MB");
}

void timeEverything() {
    std::printf("| measure | median | worst |\n|---|---|---|\n");
    const QTemporaryDir settings;
    timeStart(settings.path());
    Driver ui;
    ui.click("five-model-fleet");
    ui.type("planned_hours", "100");
    report("An edit on the fleet's page", timeKey(ui, "planned_hours", Qt::Key_Up, Qt::Key_Down),
           "ms");
    ui.choose("Llama-3.1-70B");
    report("A model's deadline", timeKey(ui, "itl_deadline_s", Qt::Key_Up, Qt::Key_Down), "ms");
    report("Its replica count, which breaks and mends a limit",
           timeKey(ui, "replicas", Qt::Key_Up, Qt::Key_Down), "ms");
    report("Its GPU type", timeKey(ui, "gpu", Qt::Key_Down, Qt::Key_Up), "ms");
    report("Peak memory after those 240 edits", {peakMegabytes(QCoreApplication::applicationPid())},
           "MB");
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    try {
        timeEverything();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return 1;
    }
    return 0;
}
