#include "engine/project/items.h"
#include "tests/support/driver.h"
#include "widgets/pages/sheet_page.h"

#include <QRegularExpression>

using namespace loadline;
using namespace loadline::test;

namespace {

constexpr int mostActions = 25;

double figure(Driver& ui, const std::string& key) {
    const std::vector<Figure>& figures = ui.window().page().sheet().figures;
    return figures.at(std::ranges::find(figures, key, &Figure::key) - figures.begin())
        .number.value();
}

QString squeezed(QString text) {
    return text.remove(QRegularExpression(R"(\s)"));
}

/// Exports the page in view, and returns its text. Throws unless that opens with the verdict.
QString exportedPage(Driver& ui, const QString& name) {
    const QString pdf = ui.scratch(name);
    ui.answerReportDialog(pdf);
    ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    if (!QTest::qWaitFor([&pdf] { return QFile::exists(pdf); }, 120000)) {
        throw std::runtime_error("no report was written");
    }
    const QString text = run("pdftotext", {"-raw", pdf, "-"}).out.simplified();
    if (!squeezed(text).left(700).contains(squeezed(ui.verdict()).left(60))) {
        throw std::runtime_error("the report does not open with the verdict: " +
                                 text.toStdString());
    }
    return text;
}

QString savedConfig(Driver& ui, const QString& folder) {
    QDir().mkpath(ui.scratch(folder));
    ui.click("Use for the job");
    ui.answerFileDialog(ui.scratch(folder));
    ui.click("Save Launch Files…");
    QString all;
    for (const QFileInfo& file : QDir(ui.scratch(folder)).entryInfoList(QDir::Files)) {
        all += QString::fromStdString(contentOf(file.filePath().toStdString()));
    }
    return all;
}

/// The loss falls as `floor` + 20 / √step.
void writeLog(const QString& path, int steps, double floor) {
    std::string text = "step,loss\n";
    for (int step = 10; step <= steps; step += 10) {
        text += QString("%1,%2\n").arg(step).arg(floor + 20 / std::sqrt(step)).toStdString();
    }
    writeFile(path.toStdString(), text);
}

} // namespace

#define VERIFY_FEW_ACTIONS(ui)                                                                     \
    qInfo() << (ui).actions() << "actions";                                                        \
    QCOMPARE_LE((ui).actions(), mostActions)

/// The five questions of the start page, as docs/first-hour.md works through them.
class FiveTasksTest : public QObject {
    Q_OBJECT

private slots:
    static void twoOrFourOfWhichGpuForLoraAndThenDpo() {
        Driver ui;
        ui.type("examples", "52,000");
        ui.type("mean_seq_len", "600");
        ui.click("showAnswer");
        ui.click("Options to compare");
        ui.type("gpu_counts", "2, 4");
        QVERIFY2(ui.verdict().contains(QRegularExpression("^Rent [24] × ")),
                 qPrintable(ui.verdict()));
        const QString memo = exportedPage(ui, "8b.pdf");
        VERIFY_HAS(memo, "52,000 examples, 3 epochs");
        const QString launch = savedConfig(ui, "8b");
        VERIFY_HAS(launch, "llamafactory-cli train");
        const double small = figure(ui, "cost");

        ui.pick("model", "Qwen3-14B");
        ui.pick("trainer", "TRL");
        const double large = figure(ui, "cost");
        QCOMPARE_GT(large, 1.2 * small);
        ui.pick("objective", "DPO");
        QCOMPARE_GT(figure(ui, "cost"), 1.8 * large);
        const QString dpoMemo = exportedPage(ui, "dpo.pdf");
        VERIFY_HAS(dpoMemo, "GPUs for Qwen3-14B");
        const QString config = savedConfig(ui, "dpo");
        VERIFY_HAS(config, "trl dpo");
        VERIFY_HAS(config, "Qwen/Qwen3-14B");
        VERIFY_FEW_ACTIONS(ui);
    }

    static void aChatServiceOnADailyCurveAgainstAnApi() {
        Driver ui;
        ui.click("serveTraffic");
        ui.pick("model", "Qwen3-32B");
        ui.type("request_rate", "40");
        ui.type("prompt_tokens", "2000");
        ui.type("output_tokens", "400");
        ui.type("slo_ttft_s", "1500");
        ui.click("showAnswer");
        VERIFY_HAS(ui.verdict(), "Run ");
        QVERIFY(figure(ui, "ttft_p99_s") <= 1.5 && figure(ui, "tpot_p99_s") <= 0.05);
        ui.openTab("Cost");
        ui.click("Assume a daily curve with nights at 20% of the peak");
        ui.click("Cost");
        ui.type("api_input_price", "0.3");
        ui.type("api_output_price", "0.6");
        const std::vector<Section>& sections = ui.window().page().sheet().sections;
        const Table& costs = std::ranges::find(sections, "cost", &Section::key)->tables.at(0);
        // The mean load is 60% of the peak, and a month has 730 hours.
        VERIFY_NEAR(costs.rows.at(2).cells.at(2).number.value(),
                    0.6 * 40 * 3600 * 730 * (2000 * 0.3 + 400 * 0.6) / 1e6, 0.01);
        QVERIFY(costs.rows[1].cells[2].number < costs.rows[0].cells[2].number);
        const QString report = exportedPage(ui, "chat.pdf");
        VERIFY_HAS(report, "vllm serve Qwen/Qwen3-32B");
        VERIFY_FEW_ACTIONS(ui);
    }

    static void aGrantWithASweepAMainRunGrpoAndAnEvaluation() {
        Driver ui;
        ui.click("planGrant");
        ui.type("max_gpu_hours", "20,000");
        ui.pick("model", "Qwen3-4B");
        ui.type("tokens", "650B");
        ui.click("showAnswer");
        ui.choose("LR sweep");
        ui.click("Sweep");
        ui.type("sweep", "lr = 3e-4, 1e-3, 3e-3; model = Qwen3-0.6B, Qwen3-1.7B");
        ui.choose("Campaign");
        VERIFY_HAS(ui.textIn<SheetPage>(), "9 jobs, on up to 8 GPUs");
        VERIFY_HAS(ui.verdict(), "The campaign finishes by");
        QVERIFY(figure(ui, "chance") >= 0.9 && figure(ui, "gpu_hours") < 20000);
        // The jobs run in turn, nearly always on all eight GPUs.
        VERIFY_NEAR(figure(ui, "finish"), figure(ui, "gpu_hours") / 8 / 24, 0.03);
        const double usual = figure(ui, "finish");
        ui.click("Queue and failures");
        ui.type("gpu_mtbf_hours", "100");
        QCOMPARE_GT(figure(ui, "finish"), 1.02 * usual);
        const QString text = exportedPage(ui, "grant.pdf");
        for (const char* task : {"LR sweep", "Main run", "GRPO", "Evaluation"}) {
            VERIFY_HAS(text, task);
        }
        VERIFY_FEW_ACTIONS(ui);
    }

    static void threeLogsAForecastAndAFigureForAPaper() {
        Driver ui;
        QDir().mkpath(ui.scratch("runs"));
        writeLog(ui.scratch("runs/adam.csv"), 10000, 2.3);
        writeLog(ui.scratch("runs/lion.csv"), 10000, 2.4);
        writeLog(ui.scratch("runs/muon.csv"), 3000, 2);
        ui.click("compareRuns");
        ui.answerFileDialog(ui.scratch("runs"));
        ui.click("Choose a Folder of Runs…");
        VERIFY_HAS(ui.verdict(), "“muon” is the first to reach a loss of");
        const ItemId set = ui.window().document().current();
        ui.choose("muon");
        ui.click("Forecast");
        ui.type("total_steps", "10,000");
        ui.choose(QString::fromStdString(nameOf(ui.project(), set)));
        const QString page = ui.textIn<SheetPage>();
        const QString end =
            QRegularExpression(R"(“muon” should end lowest, at ([\d.]+) )").match(page).captured(1);
        QVERIFY2(!end.isEmpty(), qPrintable(page));
        VERIFY_NEAR(end.toDouble(), 2 + 20 / std::sqrt(10000), 0.01);
        // The file dialog is nested, so Return must come after this answer has returned.
        ui.onDialog([](QWidget& dialog) {
            QTimer::singleShot(0, &dialog, [&dialog] { QTest::keyClick(&dialog, Qt::Key_Return); });
        });
        ui.answerFileDialog(ui.scratch("figure.pdf"));
        ui.click("saveFigure");
        const QString legend = run("pdftotext", {ui.scratch("figure.pdf"), "-"}).out;
        QVERIFY2(legend.contains("adam") && legend.contains("muon"), qPrintable(legend));
        const QString report = exportedPage(ui, "runs.pdf");
        VERIFY_HAS(report, "should end lowest");
        VERIFY_FEW_ACTIONS(ui);
    }

    static void theGpusThatFitUnderTwoMegawatts() {
        Driver ui;
        ui.click("powerSite");
        ui.type("power_cap_w", "2000");
        ui.click("showAnswer");
        VERIFY_HAS(ui.verdict(), "The site can");
        // An H100 near its 700 W brings 575 W of server with it, at a PUE of 1.54.
        VERIFY_NEAR(figure(ui, "hosting_capacity"), 2e6 / ((700 + 575) * 1.54), 0.02);
        ui.openTab("Hosting capacity");
        const std::vector<Section>& sections = ui.window().page().sheet().sections;
        const std::vector<Cell>& capacities = sections.back().tables.at(0).rows.at(0).cells;
        // OFO cannot raise this fleet's batch, so it never draws more than no control does.
        QCOMPARE_GE(capacities.at(2).number.value(), 0.99 * capacities.at(1).number.value());
        const QString report = exportedPage(ui, "site.pdf");
        VERIFY_HAS(report, "capped at 2.00 MW");
        VERIFY_FEW_ACTIONS(ui);
    }
};

QTEST_MAIN(FiveTasksTest)
#include "tst_five_tasks.moc"
