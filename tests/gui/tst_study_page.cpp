#include "engine/core/sha256.h"
#include "engine/study/items.h"
#include "tests/support/driver.h"
#include "widgets/message_bar.h"
#include "widgets/pages/sheet_page.h"

using namespace loadline;
using namespace loadline::test;

class StudyPageTest : public QObject {
    Q_OBJECT

private slots:
    static void anOverflowingPhaseIsNamedAndFixed() {
        Driver ui;
        ui.command("GRPO on two or four example");
        VERIFY_HAS(ui.verdict(), "No pair completed");
        ui.choose("Qwen2.5-7B-Instruct GRPO");
        VERIFY_HAS(ui.verdict(), "Start-up runs out of memory");
        ui.click(ui.find<SheetPage>()->sheet().findings[0].fixes.at(0).label.render().c_str());
        VERIFY_HAS(ui.verdict(), "It fits");
        ui.openTab("What fits");
        ui.openTab("verl");
        VERIFY_HAS(ui.textIn<SheetPage>(), "gpu_memory_utilization=0.");
        ui.choose("Qwen2.5-7B-Instruct study");
        VERIFY_HAS(ui.textIn<SheetPage>(), "amended after the plan was frozen");
    }

    static void aStudyIsTrimmedExportedAndAccountedFor() {
        Driver ui;
        ui.command("Study of the job");
        ui.type("name", "Trial");
        ui.type("maximum_reserved_gpu_hours", "5");
        VERIFY_HAS(ui.verdict(), "cannot be exported");
        ui.command("Export for Slurm");
        VERIFY_HAS(ui.textIn<MessageBar>(), "Cut the time limit");
        ui.type("maximum_reserved_gpu_hours", "500");
        VERIFY_HAS(ui.verdict(), "is within its caps");

        ui.answerFileDialog(ui.scratch("request.pdf"));
        ui.click("GPU-hour request…");
        const QString request = run("pdftotext", {ui.scratch("request.pdf"), "-"}).out;
        VERIFY_HAS(request, "We ask for");
        VERIFY_HAS(request, "Page 1 of 1");

        QVERIFY(QDir().mkpath(ui.scratch("out")));
        ui.answerFileDialog(ui.scratch("out"));
        ui.click("Export for Slurm…");
        QCOMPARE(ui.project().list<Study>()[0].freeze->hashes[0].value,
                 sha256(contentOf(ui.scratch("out/study.sbatch").toStdString())));

        ui.type("name", "Renamed");
        ui.drop({fixture("sacct.txt").c_str(), fixture("ledger.csv").c_str()});
        QTRY_VERIFY(!ui.project().list<Study>()[0].results.empty());
        ui.settle();
        VERIFY_HAS(ui.verdict(), "wall time by −45.0 s (95% interval");
        ui.openTab("Outcomes");
        ui.click("Refit the predictors on these");
        VERIFY_HAS(ui.verdict(), "gets 0 of 1 right");
    }
};

QTEST_MAIN(StudyPageTest)
#include "tst_study_page.moc"
