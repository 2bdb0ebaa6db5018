// Times a feeder's one-line diagram in the real window, on a made-up town of 10,000 buses or on the
// feeder that is named. A second argument saves a picture of the window.
#include "engine/fitting/statistics.h"
#include "tests/support/driver.h"
#include "widgets/charts/chart_view.h"

#include <QApplication>

#include <complex>
#include <ctime>
#include <fmt/format.h>
#include <random>

using namespace loadline;
using namespace loadline::test;

namespace {

/// Streets run on, and now and then one branches off an earlier bus.
std::string townScript(int buses) {
    struct Pole {
        std::complex<double> place;
        double heading = 0;
    };
    std::mt19937 random(1);
    std::normal_distribution<double> normal;
    std::vector<Pole> poles(1);
    std::string script = "new circuit.town bus1=b0 basekv=12.47 pu=1.04\nsetbusxy b0 0 0\n";
    for (int bus = 1; bus < buses; ++bus) {
        const bool branches = random() % 25 == 0;
        const std::size_t from = branches ? random() % bus : bus - 1;
        const double heading = poles[from].heading + normal(random) * (branches ? 2 : 0.2);
        poles.push_back({poles[from].place + std::polar(1.0, heading), heading});
        script += fmt::format("new line.l{0} b{1}.1 b{0}.1 phases=1 length=0.5\n"
                              "new load.l{0} 1 b{0}.1 7.2 0.2\nsetbusxy b{0} {2} {3}\n",
                              bus, from, poles.back().place.real(), poles.back().place.imag());
    }
    return script;
}

double cpuMilliseconds(clockid_t clock, const std::function<void()>& act) {
    const auto now = [clock] {
        timespec time{};
        clock_gettime(clock, &time);
        return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double start = now();
    act();
    return now() - start;
}

/// Only the window's own thread can make it stall.
void report(const char* what, const std::function<void(int)>& act) {
    std::vector<double> times(24);
    for (int step = 0; double& time : times) {
        time = cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID, [&] { act(step++); });
    }
    fmt::print("{}: median {:.1f} ms, worst {:.1f} ms on the window's thread\n", what,
               median(times), quantile(times, 1));
}

void timeDiagram() {
    Driver ui;
    const QStringList arguments = QApplication::arguments();
    const QString town = ui.scratch("town.dss");
    writeFile(town.toStdString(), townScript(10000));
    fmt::print("All times are CPU time.\nOpen and show: {:.0f} ms\n",
               cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID, [&] {
                   ui.drop({arguments.value(1, town)});
                   ui.settle();
               }));
    auto* chart = ui.find<ChartView>();
    if (arguments.size() > 2) {
        ui.window().grab().save(arguments[2]);
    }
    report("Hover", [&](int step) {
        QTest::mouseMove(chart, chart->rect().center() + QPoint(9 * step, 0));
        QCoreApplication::processEvents();
    });
    report("Zoom a step and draw", [&](int step) {
        QTest::keyClick(ui.find<ChartView>(), step < 12 ? Qt::Key_Plus : Qt::Key_Minus);
        ui.settle();
        QCoreApplication::processEvents();
    });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    try {
        timeDiagram();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return 1;
    }
    return 0;
}
