// Opens, browses, edits and saves a project of 500 models and 10,000 runs in the real window.
#include "engine/catalog/catalog.h"
#include "engine/project/items.h"
#include "engine/training/items.h"
#include "engine/workbench/project_file.h"
#include "tests/support/driver.h"
#include "tests/support/logs.h"

#include <QComboBox>
#include <fmt/format.h>

using namespace loadline;
using namespace loadline::test;

namespace {

Project largeProject(bool hasLoggedRuns) {
    Project project = addItem({}, kindOf<RunSet>()).value().project;
    while (project.models.size() < 500) {
        Model& model = project.models.emplace_back(
            builtInModels()[project.models.size() % builtInModels().size()]);
        model.name += fmt::format("-{}", project.models.size());
    }
    const MeasuredRun measured = project.list<RunSet>()[0].runs.at(0);
    project.list<RunSet>()[0].runs.clear();
    project.list<LossSet>().resize(hasLoggedRuns ? 1 : 0, {"Sweep"});
    for (int index = 0; index < 10000; ++index) {
        const std::string name = fmt::format("Run {}", index);
        if (hasLoggedRuns) {
            project.list<LossSet>()[0].runs.push_back(
                runOf(name, 40, [index](double step) { return 2 + index / 1e4 + 5 / step; }));
        } else {
            MeasuredRun& run = project.list<RunSet>()[0].runs.emplace_back(measured);
            run.name = name;
            run.stepSeconds = 1 + index / 1e4;
        }
    }
    return project;
}

void measure(bool hasLoggedRuns) {
    Driver ui;
    const QString path = ui.scratch("large.loadline");
    writeFile(path.toStdString(), projectText(largeProject(hasLoggedRuns)));
    QElapsedTimer beat;
    qint64 stall = 0;
    QTimer heart;
    QObject::connect(&heart, &QTimer::timeout, [&] { stall = std::max(stall, beat.restart()); });
    heart.start(1);
    const auto time = [&](const char* what, const std::function<void()>& act) {
        QElapsedTimer clock;
        clock.start();
        beat.start();
        stall = 0;
        act();
        ui.settle();
        const qint64 total = clock.elapsed();
        QTest::qWait(50);
        fmt::print("  {}: {} ms, longest stall {} ms\n", what, total, stall);
    };
    fmt::print("500 models and 10,000 {} runs, {:.1f} MB\n", hasLoggedRuns ? "logged" : "measured",
               static_cast<double>(QFileInfo(path).size()) / 1e6);
    Document& document = ui.window().document();
    const ItemId run{hasLoggedRuns ? kindOf<LossRun>() : kindOf<MeasuredRun>(), 0, 5000};
    time("open", [&] { ui.window().files().open({path}); });
    time("drop down its longest list", [&] {
        QComboBox* box =
            std::ranges::max(ui.window().findChildren<QComboBox*>(), {}, &QComboBox::count);
        box->showPopup();
        QTest::qWait(1);
        box->hidePopup();
    });
    time("show a model", [&] { document.select({kindOf<Model>(), 400}); });
    time("show a run", [&] { document.select(run); });
    time("rename it", [&] { ui.type("name", "Other"); });
    time("undo", [&] { document.history().undo(); });
    time("save", [&] { ui.window().files().save(); });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    measure(false);
    measure(true);
    return 0;
}
