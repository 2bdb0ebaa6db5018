#include "engine/loss/curves.h"
#include "tests/support/driver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/pages/sheet_page.h"

#include <qcustomplot.h>

using namespace loadline;
using namespace loadline::test;

namespace {

QString logOf(Driver& ui, const char* name, int steps, double height) {
    std::string text = "step,loss,elapsed_s\n";
    for (int step = 1; step <= steps; ++step) {
        text += QString("%1,%2,%3\n")
                    .arg(step)
                    .arg(2 + height / std::sqrt(step))
                    .arg(2 * step)
                    .toStdString();
    }
    writeFile(ui.scratch(name).toStdString(), text);
    return ui.scratch(name);
}

} // namespace

class LossPageTest : public QObject {
    Q_OBJECT

private slots:
    static void droppedLogsAreRankedCheckedAndExported() {
        Driver ui;
        ui.drop({logOf(ui, "adam.csv", 2000, 20), logOf(ui, "muon.csv", 2000, 10)});
        QTRY_VERIFY(!ui.project().list<LossSet>().empty());
        ui.type("target_loss", "3");
        VERIFY_HAS(ui.verdict(), "“muon” is the first to reach a loss of 3.0000");
        ui.pick("against", "Tokens");
        VERIFY_HAS(ui.textIn<SheetPage>(), "Enter their tokens a step");
        ui.click("Plot against steps");
        ui.answerFileDialog(ui.scratch("all.csv"));
        ui.click("Export all runs…");
        QTRY_VERIFY(QFile::exists(ui.scratch("all.csv")));
        QCOMPARE(std::ranges::count(contentOf(ui.scratch("all.csv").toStdString()), '\n'), 4001);
        ui.click("Baseline check");
        ui.pick("baseline", "adam");
        VERIFY_HAS(ui.verdict(), "differs from the baseline at step 1,");
        ui.choose("muon");
        ui.click("Forecast to step 4,000");
        VERIFY_HAS(ui.verdict(), "At step 4,000 its loss should be 2.158");
    }

    static void aNameLikeANumberStaysAsItIs() {
        Driver ui;
        ui.drop({logOf(ui, "lr1e-4.csv", 100, 20), logOf(ui, "lr3e-4.csv", 100, 10)});
        QTRY_VERIFY(!ui.project().list<LossSet>().empty());
        ui.settle();
        const QString report = ui.scratch("report.pdf");
        ui.answerReportDialog(report);
        ui.press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY(QFile::exists(report));
        const QString text = run("pdftotext", {report, "-"}).out;
        VERIFY_HAS(text, "Step time");
        QVERIFY(text.contains("lr3e-4") && !text.contains("lr3·10"));
    }

    static void aFollowedLogGrowsAndKeepsTheZoom() {
        Driver ui;
        ui.drop({logOf(ui, "live.csv", 1000, 10)});
        QTRY_VERIFY(!ui.project().list<LossSet>().empty());
        ui.choose("live");
        VERIFY_OK(
            ui.window().document().edit("Follow", {{{kindOf<LossRun>(), 0, 0}, "follow", true}}));
        ui.settle();
        auto* plot = ui.find<ChartView>()->findChild<QCustomPlot*>();
        const double lower = plot->xAxis->range().lower;
        QTest::mousePress(plot, Qt::LeftButton, Qt::ShiftModifier, {300, 100});
        QMouseEvent move(QEvent::MouseMove, QPointF(200, 100), QPointF(200, 100), Qt::NoButton,
                         Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(plot, &move);
        QTest::mouseRelease(plot, Qt::LeftButton, Qt::ShiftModifier, {200, 100});
        const QCPRange panned = plot->xAxis->range();
        QCOMPARE_GT(panned.lower, lower + 50);
        const int steps = ui.window().document().history().count();
        logOf(ui, "live.csv", 1500, 10);
        QTRY_VERIFY(ui.verdict().contains("at step 1,500"));
        QCOMPARE(plot->xAxis->range(), panned);
        QCOMPARE(ui.window().document().history().count(), steps);
    }

    static void theRunInViewIsPrintedWithItsZoom() {
        Driver ui;
        ui.drop({logOf(ui, "first.csv", 200, 3), logOf(ui, "second.csv", 200, 4)});
        QTRY_VERIFY(!ui.project().list<LossSet>().empty());
        ui.choose("second");
        QTest::keyClick(ui.find<ChartView>(), Qt::Key_Plus);
        ui.settle();
        ui.answerReportDialog(ui.scratch("runs.pdf"));
        ui.command("export project pdf");
        QTRY_VERIFY(QFile::exists(ui.scratch("runs.pdf")));
        VERIFY_HAS(run("pdftotext", {ui.scratch("runs.pdf"), "-"}).out.toLower(), "zoomed");
    }

    static void aColumnIsChosenWithAClick() {
        Driver ui;
        writeFile(ui.scratch("ppo.csv").toStdString(),
                  "step,reward,kl\n1,0.1,3\n2,0.2,2\n3,0.3,1\n");
        ui.drop({ui.scratch("ppo.csv")});
        QTRY_VERIFY(!ui.project().list<LossSet>().empty());
        ui.settle();
        ui.click("Use “kl”");
        VERIFY_HAS(ui.verdict(), "reaches a loss of 1.0000");
    }

    static void thePilotDrawsAsItRuns() {
        Driver ui;
        ui.command("MoE Pilot");
        ui.type("steps", "3");
        ui.click("Run the pilot");
        QTRY_VERIFY_WITH_TIMEOUT(ui.textIn<SheetPage>().contains("1 of 3"), 120000);
        QTRY_VERIFY_WITH_TIMEOUT(ui.project().list<Pilot>()[0].outcome.has_value(), 120000);
        ui.settle();
        VERIFY_HAS(ui.verdict(), "computes correctly");
        VERIFY_HAS(ui.textIn<SheetPage>(), "3 of 3");
    }
};

QTEST_MAIN(LossPageTest)
#include "tst_loss_page.moc"
