#include "engine/core/names.h"
#include "engine/training/items.h"
#include "tests/support/driver.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/pages/table_view.h"

#include <QCheckBox>

using namespace loadline;
using namespace loadline::test;

namespace {

QString sample(const std::string& name) {
    return QString::fromStdString(sourceFile("resources/samples/" + name));
}

/// The table in view whose title starts so.
Table tableInView(Driver& ui, const std::string& title) {
    for (const TableView* view : ui.window().findChildren<TableView*>()) {
        if (view->isVisible() && view->table().title.render().starts_with(title)) {
            return view->table();
        }
    }
    throw std::runtime_error("no table " + title);
}

double numberAt(const Table& table, int row, const std::string& heading) {
    const auto column = std::ranges::find_if(
        table.columns, [&](const Text& text) { return text.render().starts_with(heading); });
    return table.rows.at(row).cells.at(column - table.columns.begin()).number.value();
}

/// Clicks the first fix on the page whose label starts so.
void fix(Driver& ui, const std::string& part) {
    for (const Finding& finding : ui.window().page().sheet().findings) {
        for (const Fix& offered : finding.fixes) {
            if (const std::string label = offered.label.render(); contains(label, part)) {
                ui.click(QString::fromStdString(label));
                return;
            }
        }
    }
    throw std::runtime_error("no cure " + part + " in " + ui.textIn<SheetPage>().toStdString());
}

void planOneGpuAt8k(Driver& ui) {
    ui.drop({sample("llama-8b/config.json")});
    ui.click("Plan its training");
    ui.type("num_gpus", "1");
    ui.type("seq_len", "8Ki");
}

} // namespace

/// The tasks of docs/first-hour.md, step for step.
class FirstHourTest : public QObject {
    Q_OBJECT

private slots:
    static void theLargestMicroBatchOfEachMethod() {
        Driver ui;
        planOneGpuAt8k(ui);
        VERIFY_HAS(ui.verdict(), "does not fit on 1 × H100");
        // Twelve bytes for each of 8.03 billion parameters.
        VERIFY_HAS(ui.verdict(), "Optimizer (89.7 GiB)");
        const Table methods = tableInView(ui, "The largest micro batch");
        QCOMPARE(methods.rows.at(2).cells[0].text.render(), "QLoRA (Transformers)");
        QCOMPARE(numberAt(methods, 0, "With gradient"), 0.0);
        const double lora = numberAt(methods, 1, "With gradient");
        QVERIFY(lora > numberAt(methods, 1, "Without"));
        QVERIFY(numberAt(methods, 2, "With gradient") > numberAt(methods, 2, "Without"));

        ui.click("Train with LoRA");
        ui.click("Layout");
        for (const auto& [batch, fits] : {std::pair{lora, true}, {lora + 1, false}}) {
            ui.type("micro_batch", "1");
            ui.type("global_batch", QString::number(8 * batch));
            ui.type("micro_batch", QString::number(batch));
            QCOMPARE(ui.verdict().startsWith("It fits"), fits);
        }
    }

    static void twoOrFourGpusOnOnePage() {
        Driver ui;
        planOneGpuAt8k(ui);
        ui.click("Use 4 GPUs");
        ui.choose("H100 pool");
        ui.type("price_per_gpu_hour", "2.5");
        ui.press(Qt::CTRL | Qt::Key_D);
        ui.pick("interconnect", "PCIe");
        ui.type("price_per_gpu_hour", "1.8");
        ui.choose("llama-8b training");
        ui.openTab("GPU count");
        const Table links = tableInView(ui, "NVLink or PCIe");
        QCOMPARE(links.rows.size(), 4U);
        for (int row = 0; row < 4; ++row) {
            QCOMPARE(numberAt(links, row, "GPUs"), row % 2 == 0 ? 2.0 : 4.0);
            VERIFY_NEAR(numberAt(links, row, "Cost"),
                        (row < 2 ? 2.5 : 1.8) * numberAt(links, row, "GPU-\nhours"), 1e-9);
        }
        QVERIFY(numberAt(links, 3, "Time") > numberAt(links, 1, "Time"));

        ui.answerReportDialog(ui.scratch("memo.pdf"), [](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QCheckBox*>("onePage"), Qt::Key_Space);
        });
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        const QString memo = run("pdftotext", {ui.scratch("memo.pdf"), "-"}).out;
        for (const char* part : {"Page 1 of 1", "as fast as 2", "tie for the cheapest",
                                 "Extrapolated", "$1.80", "$2.50"}) {
            VERIFY_HAS(memo, part);
        }
        QVERIFY(!memo.contains("Memory and time"));
    }

    static void thePhaseThatOverflowsIsFixed() {
        Driver ui;
        ui.command("add RL job Qwen2.5-7B");
        VERIFY_HAS(ui.verdict(), "2 × A100 40GB. Start-up runs out of memory");
        fix(ui, "Use 4 GPUs");
        VERIFY_HAS(ui.verdict(), "It fits on 4 × A100 40GB");
    }

    static void aModelAndAJudgeUnderAPowerCap() {
        Driver ui;
        for (const auto& [model, demand] : {std::pair{"Qwen3-32B", "16k"}, {"Qwen3-8B", "20k"}}) {
            ui.command(QString("add served ") + model);
            ui.type("itl_deadline_s", "40");
            ui.type("demand_tokens_per_s", demand);
            fix(ui, " replicas");
        }
        ui.command("add caps");
        ui.type("max_power_w", "12");
        ui.type("server_w_per_gpu", "0");
        ui.type("pue", "1");
        ui.choose("Fleet");
        fix(ui, "Raise it to");
        QCOMPARE(ui.window().page().sheet().findings[0].tone, Tone::Good);
        const Table models = tableInView(ui, "Each model");
        QCOMPARE_GE(numberAt(models, 0, "Output"), 16e3);
        QCOMPARE_GE(numberAt(models, 1, "Output"), 20e3);
        QVERIFY(numberAt(models, 0, "Power") + numberAt(models, 1, "Power") <= 12);
        QVERIFY(std::max(numberAt(models, 0, "TPOT"), numberAt(models, 1, "TPOT")) <= 40);
        QVERIFY(numberAt(models, 0, "Cost") > numberAt(models, 1, "Cost"));
        ui.openTab("Launch");
        QCOMPARE(ui.textIn<SheetPage>().count("vllm serve"), 2);
        QVERIFY2(ui.window().page().sheet().findings.size() == 1,
                 qPrintable(ui.textIn<SheetPage>()));
    }

    static void aPilotBecomesAStudyWithinItsCaps() {
        Driver ui;
        ui.drop({sample("pilot.log"), sample("pilot-sacct.txt")});
        VERIFY_HAS(ui.verdict(), "Your pilot took 3.50 h on 4 GPUs");
        ui.click("Plan a study from it");
        ui.type("seeds", "1-24");
        ui.press(Qt::CTRL | Qt::Key_0);
        ui.click("Add caps");
        ui.type("max_gpus", "8");
        ui.type("max_gpu_hours", "500");
        ui.choose("Qwen3-0.6B training study");
        VERIFY_HAS(ui.verdict(), "cannot be exported");
        fix(ui, "Run 2 at once");
        fix(ui, "Cut the time limit");
        VERIFY_HAS(ui.verdict(), "24 runs");
        VERIFY_HAS(ui.verdict(), "is within its caps");
        QVERIFY(!ui.textIn<SheetPage>().contains("time-outs"));

        QVERIFY(QDir().mkpath(ui.scratch("out")));
        ui.answerFileDialog(ui.scratch("out"));
        ui.press(Qt::CTRL | Qt::Key_0);
        ui.command("export for Slurm");
        const QString script = contentOf(ui.scratch("out/study.sbatch").toStdString()).c_str();
        VERIFY_HAS(script, "--array=0-23%2");
        // 24 × 4 GPUs × 312 min are 499.2 GPU-hours.
        VERIFY_HAS(script, "--time=312");

        const Project planned = ui.project();
        ui.answerFileDialog(ui.scratch("plan"));
        ui.press(Qt::CTRL | Qt::Key_S);
        ui.press(Qt::CTRL | Qt::Key_N);
        ui.click(ui.scratch("plan.loadline"));
        QVERIFY(ui.project() == planned);
        ui.press(Qt::CTRL | Qt::Key_0);
        VERIFY_HAS(ui.verdict(), "is within its limits");
    }

    static void theFeedersRoomWithAndWithoutControl() {
        Driver ui;
        ui.click("five-model-fleet");
        ui.command("add site");
        VERIFY_HAS(ui.textIn<SheetPage>(), "4,800 GPUs at bus 671 of IEEE 13");
        // The other buses would only make the test longer.
        ui.click("Hosting capacity");
        ui.type("hosting_buses", "671");
        ui.openTab("Hosting capacity");
        ui.click("Find the hosting capacity");
        const QRegularExpressionMatch room =
            QRegularExpression(
                R"(take ([\d,]+) GPUs \(([\d,]+) fewer\) with no control and .* What limits it: transformer)")
                .match(ui.textIn<SheetPage>());
        QVERIFY2(room.hasMatch(), qPrintable(ui.textIn<SheetPage>()));
        QCOMPARE(room.captured(1).remove(',').toInt() + room.captured(2).remove(',').toInt(), 4800);
    }

    static void aWhatIfIsComparedAndAdopted() {
        Driver ui;
        ui.click("lora-8b");
        ui.openTab("Layouts");
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        ui.type("tokens", "200M");
        QCOMPARE(tableInView(ui, "Settings that differ").rows.size(), 1U);
        ui.click("Adopt it in place of the original");
        QCOMPARE(ui.project().list<TrainingJob>().size(), 1U);
        QCOMPARE(ui.project().list<TrainingJob>()[0].tokens, 200e6);
    }
};

QTEST_MAIN(FirstHourTest)
#include "tst_first_hour.moc"
