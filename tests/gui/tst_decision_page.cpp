#include "engine/decision/items.h"
#include "engine/training/items.h"
#include "tests/support/driver.h"
#include "widgets/message_bar.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/pages/table_view.h"

#include <QCheckBox>
#include <QLineEdit>

using namespace loadline;
using namespace loadline::test;

namespace {

/// Clicks a cell of the first table in view, in the first row that begins with `start`.
void clickCell(Driver& ui, const QString& start, int column) {
    auto* table = ui.find<TableView>();
    const QAbstractItemModel& model = *table->model();
    const int row = model.match(model.index(0, 0), Qt::DisplayRole, start).at(0).row();
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(model.index(row, column)).center());
    ui.settle();
}

void typeInCell(Driver& ui, const QString& start, int column, const QString& text) {
    clickCell(ui, start, column);
    auto* line = ui.find<QLineEdit>("cellEditor");
    QTest::keyClicks(line, text);
    QTest::keyClick(line, Qt::Key_Return);
    // A cell's editor hands its text over on the next pass of the event loop.
    QCoreApplication::processEvents();
    ui.settle();
}

double figure(Driver& ui, const std::string& key) {
    const std::vector<Figure>& figures = ui.window().page().sheet().figures;
    return figures.at(std::ranges::find(figures, key, &Figure::key) - figures.begin())
        .number.value();
}

} // namespace

class DecisionPageTest : public QObject {
    Q_OBJECT

private slots:
    static void aFineTuningJobGetsItsGpusAMemoAndAConfig() {
        Driver ui;
        ui.click("showAnswer");
        ui.type("examples", "52,000");
        ui.type("mean_seq_len", "600");
        ui.type("epochs", "3");
        VERIFY_HAS(ui.textIn<SheetPage>(), "These use list prices");
        ui.openTab("GPUs and prices");
        for (const auto& [gpu, price] :
             {std::pair{"H100", "2.5"}, {"A100", "1.8"}, {"L40S", "1.5"}}) {
            typeInCell(ui, gpu, 3, price);
        }
        clickCell(ui, "RTX 4090", 5);
        QCOMPARE(ui.project().list<Decision>()[0].gpus,
                 (std::vector<GpuOffer>{{"H100", 2.5}, {"A100 80GB", 1.8}, {"L40S", 1.5}}));
        ui.choose("GPUs for Llama-3.1-8B-Instruct");
        ui.openTab("Options");
        ui.type("deadline_hours", "6");
        VERIFY_HAS(ui.verdict(), "× H100 with LoRA");
        VERIFY_HAS(ui.textIn<SheetPage>(), "times as fast as 2");
        QVERIFY(figure(ui, "wall_time") < 6 * 3600);
        VERIFY_NEAR(figure(ui, "cost"), figure(ui, "wall_time") / 3600 * figure(ui, "gpus") * 2.5,
                    1e-9);

        typeInCell(ui, "4 × H100", 2, "cheap");
        VERIFY_HAS(ui.textIn<MessageBar>(), "Nothing was changed");
        typeInCell(ui, "4 × H100", 2, "25");
        QVERIFY(!ui.verdict().contains("H100"));
        ui.command("undo");
        VERIFY_HAS(ui.verdict(), "H100");

        const QString pdf = ui.scratch("memo.pdf");
        ui.answerReportDialog(
            pdf, [](QWidget& dialog) { dialog.findChild<QCheckBox*>("onePage")->click(); });
        ui.command("export this page");
        QTRY_VERIFY(QFile::exists(pdf));
        const QString text = run("pdftotext", {"-raw", pdf, "-"}).out.simplified();
        for (const char* words : {"Rent ", "Llama-3.1-8B", "LLaMA-Factory",
                                  "52,000 examples, 3 epochs", "mean length 600, cut-off 2,048",
                                  "global batch 32", "LoRA rank 8", "micro batch", "Page 1 of 1"}) {
            VERIFY_HAS(text, words);
        }

        const double hours = figure(ui, "wall_time");
        ui.click("Use for the job");
        ui.choose("Llama-3.1-8B-Instruct fine-tuning");
        QCOMPARE(figure(ui, "wall_time"), hours);
        ui.choose("GPUs for Llama-3.1-8B-Instruct");
        ui.type("deadline_hours", "");
        const double cost = figure(ui, "cost");
        ui.pick("objective", "DPO");
        QVERIFY(figure(ui, "cost") > 1.8 * cost);
    }

    static void aPilotThatIsDroppedOnTheExampleNarrowsItsRange() {
        Driver ui;
        ui.click("fine-tuning");
        VERIFY_HAS(ui.verdict(), "Rent ");
        ui.click("Use for the job");
        const double planned = figure(ui, "wall_time");
        const QString path = ui.scratch("trainer_log.jsonl");
        std::string log;
        for (int step = 10; step <= 40; step += 10) {
            // The job has 4,875 steps, and the pilot runs a tenth faster than planned.
            log += QString(R"({"current_steps": %1, "loss": 1.5, "elapsed_s": %2})")
                       .arg(step)
                       .arg(20 + 0.9 * planned / 4875 * step)
                       .toStdString() +
                   "\n";
        }
        writeFile(path.toStdString(), log);
        ui.drop({path});
        QTRY_COMPARE(ui.project().list<RunSet>().size(), 1U);
        ui.settle();
        VERIFY_HAS(ui.textIn<MessageBar>(), "calibrate");
        VERIFY_HAS(ui.verdict(), "Rent ");
        ui.choose("Llama-3.1-8B fine-tuning");
        VERIFY_NEAR(figure(ui, "wall_time"), 0.9 * planned, 0.05);
    }
};

QTEST_MAIN(DecisionPageTest)
#include "tst_decision_page.moc"
