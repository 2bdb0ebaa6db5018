// Drops a folder of long runs on the real window, and pans and zooms their chart.
// usage: loadline-loss-benchmark [RUNS [POINTS [events|csv|jsonl|log]]]
#include "tests/support/driver.h"
#include "tests/support/logs.h"
#include "widgets/charts/chart_view.h"

#include <fmt/format.h>
#include <qcustomplot.h>
#include <random>
#include <sys/resource.h>

using namespace loadline;
using namespace loadline::test;

namespace {

std::string recordOf(const std::string& format, int step, float loss) {
    if (format == "events") {
        return scalarEvent("train/loss", step, loss, 1.7e9 + 0.4 * step);
    }
    if (format == "csv") {
        return fmt::format("{}{},{:.4f},{:.1f}\n", step == 1 ? "step,loss,elapsed\n" : "", step,
                           loss, 0.4 * step);
    }
    return format == "log"
               ? fmt::format("iter {}: loss {:.4f}, time 400.00ms\n", step, loss)
               : fmt::format("{{\"step\": {}, \"loss\": {:.4f}, \"elapsed\": {:.1f}}}\n", step,
                             loss, 0.4 * step);
}

void writeRuns(const QString& folder, int runs, int points, const std::string& format) {
    std::mt19937 random(1);
    std::normal_distribution<double> noise(0, 0.03);
    for (int run = 0; run < runs; ++run) {
        std::string bytes;
        for (int step = 1; step <= points; ++step) {
            bytes += recordOf(format, step,
                              static_cast<float>(2 + 1.0 * run / runs + 30 / std::sqrt(step + 10) +
                                                 noise(random)));
        }
        const QString own = folder + QString("/run%1").arg(run);
        QDir().mkpath(own);
        writeFile(own.toStdString() +
                      (format == "events" ? "/events.out.tfevents.1" : "/metrics." + format),
                  bytes);
    }
}

double framesPerSecond(QCustomPlot& plot, const std::function<void(int frame)>& move) {
    constexpr int frames = 120;
    QElapsedTimer clock;
    clock.start();
    for (int frame = 0; frame < frames; ++frame) {
        move(frame);
        plot.replot(QCustomPlot::rpImmediateRefresh);
        QApplication::processEvents();
    }
    return frames * 1e9 / static_cast<double>(clock.nsecsElapsed());
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const int runs = arguments.value(1, "100").toInt();
    const int points = arguments.value(2, "100000").toInt();
    const std::string format = arguments.value(3, "events").toStdString();
    Driver ui;
    writeRuns(ui.scratch("runs"), runs, points, format);

    QElapsedTimer clock;
    clock.start();
    ui.window().files().import({ui.scratch("runs")});
    if (!QTest::qWaitFor([&] { return !ui.project().list<LossSet>().empty(); }, 600000)) {
        return 1;
    }
    const qint64 read = clock.elapsed();
    ui.settle();
    QCustomPlot& plot = *ui.find<ChartView>()->findChild<QCustomPlot*>();
    const qint64 drawn = clock.elapsed();
    const double pan = framesPerSecond(plot, [&](int frame) {
        plot.xAxis->moveRange((frame % 40 < 20 ? 1 : -1) * points / 400.0);
    });
    const double zoom = framesPerSecond(
        plot, [&](int frame) { plot.xAxis->scaleRange(frame < 60 ? 0.9 : 1 / 0.9); });
    ui.type("smoothing", "0.9");
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("{} runs of {} points ({}): read in {} ms, on screen at {} ms; pan {:.0f} and zoom "
               "{:.0f} frames/s; peak {} MB\n",
               runs, points, format, read, drawn, pan, zoom, usage.ru_maxrss * 1024 / 1000000);
    return 0;
}
