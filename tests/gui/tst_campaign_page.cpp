#include "engine/campaign/items.h"
#include "engine/training/items.h"
#include "tests/support/driver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/pages/sheet_page.h"

using namespace loadline;
using namespace loadline::test;

namespace {

double figure(Driver& ui, const std::string& key) {
    const std::vector<Figure>& figures = ui.window().page().sheet().figures;
    return figures.at(std::ranges::find(figures, key, &Figure::key) - figures.begin())
        .number.value();
}

void addBlock(Driver& ui, const QString& name, const QString& hours, const QString& after) {
    ui.command("add task of the campaign");
    ui.type("name", name);
    ui.type("hours", hours);
    ui.type("num_gpus", "4");
    ui.type("after", after);
}

} // namespace

class CampaignPageTest : public QObject {
    Q_OBJECT

private slots:
    static void aGrantIsPlannedFromNothingUntilItFits() {
        Driver ui;
        ui.click("Start a Training Job");
        ui.type("name", "Main");
        ui.type("num_gpus", "8");
        ui.type("tokens", "500B");
        ui.command("add RL job Qwen3-4B");
        ui.type("name", "GRPO");
        ui.press(Qt::CTRL | Qt::Key_0);
        ui.click("Add a campaign");
        ui.type("start", "2027-01-04");
        ui.type("max_gpu_hours", "20,000");
        ui.type("period_days", "5");
        addBlock(ui, "Sweep", "9", "");
        ui.click("Sweep");
        ui.type("sweep", "lr = 1e-4, 3e-4, 1e-3");
        addBlock(ui, "Evaluation", "10", "Main; GRPO; Sweep");
        ui.choose("Campaign");
        VERIFY_HAS(ui.textIn<SheetPage>(), "“Main” needs 8 GPUs, and the limit is 4 GPUs");
        ui.click("Raise it to 8 GPUs");
        VERIFY_HAS(ui.verdict(), "It does not fit.");
        VERIFY_HAS(ui.verdict(), "0% of trials are done by 8 January 2027");
        ui.press(Qt::CTRL | Qt::Key_0);
        VERIFY_HAS(ui.verdict(), "Campaign: It does not fit.");

        ui.choose("Campaign");
        ui.click(QString::fromStdString(
            ui.window().page().sheet().findings[0].fixes.back().label.render()));
        QVERIFY2(ui.verdict().startsWith("The campaign finishes by"), qPrintable(ui.verdict()));
        QVERIFY(figure(ui, "chance") >= 0.9);
        QVERIFY(figure(ui, "finish") < ui.project().list<Campaign>()[0].conditions.periodDays);
    }

    static void theExampleEndsInARequestAndScripts() {
        Driver ui;
        ui.click("grant");
        VERIFY_HAS(ui.verdict(), "in 9 of 10 trials, using");
        VERIFY_HAS(ui.verdict(), "of 20,000 GPU-hours");

        const QString pdf = ui.scratch("request.pdf");
        ui.openTab("Spending");
        ui.answerFileDialog(pdf);
        ui.click("Export Grant Request…");
        QTRY_VERIFY(QFile::exists(pdf));
        const QString text = run("pdftotext", {"-raw", pdf, "-"}).out.simplified();
        for (const char* words :
             {"We ask for", "Main run", "Contingency", "Expected timeline", "Page 1 of 1"}) {
            VERIFY_HAS(text, words);
        }

        const QString folder = ui.scratch("scripts");
        QVERIFY(QDir().mkdir(folder));
        ui.openTab("Slurm");
        ui.answerFileDialog(folder);
        ui.click("Export for Slurm…");
        QTRY_VERIFY(QFile::exists(folder + "/submit.sh"));
        QTRY_COMPARE(ui.project().list<Campaign>()[0].tasks[0].id, "tokenise-the-data");

        const QString sacct = ui.scratch("sacct.txt");
        writeFile(sacct.toStdString(), "JobID|State|Submit|Start|ElapsedRaw|AllocTRES|JobName\n"
                                       "1|COMPLETED|2027-01-04T09:00:00|2027-01-05T09:00:00|36000|"
                                       "gres/gpu=2|llc-spring-grant.baseline-evaluation\n");
        ui.drop({sacct});
        VERIFY_HAS(ui.textIn<SheetPage>(),
                   "with 20.0 GPU-h spent. The rest is planned from 5 January 2027");
    }

    static void aBarOpensItsJob() {
        Driver ui;
        ui.click("grant");
        auto* chart = ui.find<ChartView>();
        // The main run takes most of the time, so its bar is the nearest to the middle.
        QWidget* plot = chart->childAt(chart->rect().center());
        QTest::mouseClick(plot, Qt::LeftButton, {}, {plot->width() / 2, plot->height() * 11 / 20});
        ui.settle();
        const ItemId open = ui.window().document().current();
        QVERIFY(open.is<TrainingJob>());
        QCOMPARE(ui.project().list<TrainingJob>()[open.index].name, "Qwen3-4B pre-training");
    }
};

QTEST_MAIN(CampaignPageTest)
#include "tst_campaign_page.moc"
