#include "app/desktop/problem_list.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/workbench/areas.h"
#include "engine/workbench/project_file.h"
#include "tests/support/driver.h"
#include "tests/toy_area/area.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/theme.h"
#include <QToolButton>

#include <QFile>
#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace loadline;
using namespace loadline::test;

namespace {

const Registry& withArchives() {
    static const Registry all = [] {
        Registry registry = builtInRegistry();
        addArchiveArea(registry);
        return registry;
    }();
    return all;
}

Project archiveProject() {
    return addItem({}, kindOf<Archive>()).value().project;
}

// Llama 3.1 8B has 8,030,261,248 parameters, of two bytes each.
constexpr double checkpointGb = 16.060522496;

} // namespace

class ToyAreaTest : public QObject {
    Q_OBJECT

private slots:
    static void isEditedUndoneSavedAndReportedInTheWindow() {
        Driver ui(withArchives());
        ui.command("Checkpoint Archive");
        VERIFY_HAS(ui.verdict(), "64.2 GB");
        ui.type("checkpoints", "100");
        VERIFY_HAS(ui.verdict(), "1,610 GB");
        QCOMPARE(ui.window().findChild<ProblemList*>()->counter()->text(), "1 problem");
        ui.press(Qt::CTRL | Qt::Key_Z);
        VERIFY_HAS(ui.verdict(), "64.2 GB");
        ui.type("name", "Cold storage");

        const QString file = ui.scratch("toy.loadline");
        ui.answerFileDialog(file);
        ui.press(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY(!ui.window().document().isModified());
        const Project saved = ui.project();
        const QString report = ui.scratch("toy.pdf");
        ui.answerReportDialog(report);
        ui.press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY(QFile::exists(report));
        const QString printed = run("pdftotext", {report, "-"}).out.simplified();
        VERIFY_HAS(printed, "Cold storage");
        VERIFY_HAS(printed, "64.2 GB");

        ui.press(Qt::CTRL | Qt::Key_N);
        ui.drop({file});
        QVERIFY(ui.project() == saved);
        ui.choose("Cold storage");
        VERIFY_HAS(ui.verdict(), "64.2 GB");
    }

    static void followsItsModelThroughRenamesAndMerges() {
        const Project project = archiveProject();
        const ItemId model{kindOf<Model>(), 0};
        QCOMPARE(
            applyEdits(project, {{model, "name", std::string("Mine")}})->list<Archive>()[0].model,
            "Mine");
        VERIFY_HAS(errorsOf(removeItem(project, model)), "is used by “Archive”");
        QVERIFY(mergeInto(project, project).project == project);

        Project other = project;
        other.models[0].shape.layers = 2;
        other.list<Archive>()[0].saved = {{100}};
        const Project merged = mergeInto(project, other).project;
        QCOMPARE(namesOf(merged.list<Archive>()),
                 (std::vector<std::string>{"Archive", "Archive 2"}));
        QCOMPARE(findNamed(merged.models, merged.list<Archive>()[1].model)->shape.layers, 2);
        QCOMPARE(merged.list<Archive>()[1].saved.at(0).step, 100);

        const Changed copied = addWhatIf(project, {kindOf<Archive>(), 0}).value();
        QCOMPARE(Workbench(copied.project, withArchives()).sheet(copied.focus).sections.at(0).key,
                 "side_by_side");
    }

    static void runsFromTheCommandLine() {
        const QTemporaryDir folder;
        const QString steps = folder.filePath("steps.json");
        const QString file = folder.filePath("toy.loadline");
        const QString cli = program("loadline-toy-cli");
        writeFile(steps.toStdString(), R"({"checkpoint_steps": [{"step": 500}]})");
        QCOMPARE(run(cli, {"import", steps, "--format", "checkpoint-steps", "-o", file}).status, 0);
        VERIFY_HAS(contentOf(file.toStdString()).c_str(), R"({"step": 500})");
        VERIFY_NEAR(run(cli, {"run", file, "--json"}).json()["archives"][0]["gb"].toDouble(),
                    4 * checkpointGb, 1e-9);
        VERIFY_HAS(run(cli, {"run", file}).out, "64.2 GB");
        VERIFY_NEAR(run(cli, {"checkpoint", "-", "--json"}, R"({"model": "Llama-3.1-8B-Instruct"})")
                        .json()["gb"]
                        .toDouble(),
                    checkpointGb, 1e-9);
        VERIFY_HAS(run(cli, {"schema"}).out, "\"archives\"");

        // A program without the area keeps its items as it found them.
        QCOMPARE(run(program("loadline-cli"),
                     {"import", fixture("version-1.loadline").c_str(), "-o", file})
                     .status,
                 0);
        QCOMPARE(run(cli, {"run", file, "--json"}).json()["archives"].toArray().size(), 1);
    }

    static void everyKindHasItsIcon() {
        for (const Kind* kind : withParts(withArchives().kinds())) {
            const QString path = QString(":/icons/%1.svg").arg(std::string(kind->icon).c_str());
            QVERIFY2(QFile::exists(path), qPrintable(path));
        }
    }
};

QTEST_MAIN(ToyAreaTest)
#include "tst_toy_area.moc"
