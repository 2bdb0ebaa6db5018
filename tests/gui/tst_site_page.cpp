#include "app/desktop/progress_view.h"
#include "engine/site/site.h"
#include "tests/support/driver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/message_bar.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QToolButton>

using namespace loadline;
using namespace loadline::test;

namespace {

void openShortReference(Driver& ui) {
    ui.command("13-node feeder example");
    ui.type("trials", "8");
    ui.type("duration_s", "1200");
}

QList<ChartView*> chartsOf(Driver& ui) {
    QList<ChartView*> charts = ui.window().findChildren<ChartView*>();
    charts.removeIf([](const ChartView* chart) { return !chart->isVisible(); });
    return charts;
}

} // namespace

class SitePageTest : public QObject {
    Q_OBJECT

private slots:
    static void editsChangeTheVerdictAndFixesMendIt() {
        Driver ui;
        openShortReference(ui);
        VERIFY_HAS(ui.verdict(), "leaves the band in 100% of trials. OFO cuts");
        ui.pick("controller", "No control");
        VERIFY_HAS(ui.textIn<SheetPage>(), "100% of trials are beyond a limit");
        ui.click("Switch to OFO");
        QCOMPARE(ui.project().list<Site>()[0].controller, Controller::Ofo);
        ui.type("base_kw_per_phase", "300");
        ui.choose("Down to half");
        ui.type("end_s", "1");
        VERIFY_HAS(ui.verdict(), "ends before it starts");
        ui.command("undo");
        QCOMPARE(chartsOf(ui).size(), 4);
    }

    static void aBrokenCapHeadsThePageAndIsCounted() {
        Driver ui;
        openShortReference(ui);
        ui.type("duration_s", "60");
        ui.pick("controller", "No control");
        ui.type("base_kw_per_phase", "300");
        const auto* counter = ui.window().findChild<QToolButton*>("problemCount");
        VERIFY_HAS(ui.verdict(), "stays within the band");
        // The example's fleet has a warning, and its training job starts after so short a run.
        QCOMPARE(counter->text(), "2 problems");
        ui.type("power_cap_w", "12");
        VERIFY_HAS(ui.verdict(), "goes over the cap");
        QCOMPARE(counter->text(), "4 problems");
    }

    static void aBatteryIsAddedSizedAndBilled() {
        Driver ui;
        openShortReference(ui);
        ui.type("duration_s", "60");
        ui.type("base_kw_per_phase", "300");
        ui.pick("controller", "No control");
        ui.type("power_cap_w", "3200");
        VERIFY_HAS(ui.verdict(), "goes over the cap");
        ui.command("add battery");
        VERIFY_HAS(ui.textIn<SheetPage>(), "power stays under the cap");
        ui.openTab("Batteries");
        QCOMPARE(chartsOf(ui).size(), 2);
        ui.click("Find the smallest size");
        ui.click("Use these sizes");
        VERIFY_NEAR(ui.project().list<Site>()[0].batteries[0].kw, 210.0, 0.04);
        ui.choose("Reference hour");
        ui.click("Ramp and bill");
        ui.type("price_per_kwh", "0.1");
        ui.openTab("Connection");
        // The battery moves energy and makes none, so the month is 730 h of all 3,402 kW.
        VERIFY_HAS(ui.textIn<SheetPage>(), "the bill is $248,3");
        QCOMPARE(chartsOf(ui).at(0)->chart().key, "spectrum");
    }

    static void aSecondDataCentreIsAddedAndBothAreSited() {
        Driver ui;
        openShortReference(ui);
        ui.type("duration_s", "2");
        ui.command("add data centre");
        ui.pick("bus", "632");
        VERIFY_HAS(ui.textIn<SheetPage>(), "1 more data centre");
        ui.openTab("Siting");
        QCOMPARE(chartsOf(ui).at(0)->chart().series.size(), 2U);
        ui.click("Rank the buses");
        VERIFY_HAS(ui.textIn<SheetPage>(), "Placements, the best first");
    }

    static void timePlotsZoomTogether() {
        Driver ui;
        openShortReference(ui);
        const QList<ChartView*> charts = chartsOf(ui);
        const double before = charts[3]->pixelOf(900, 1).x() - charts[3]->pixelOf(600, 1).x();
        auto* plot = charts[0]->findChild<QWidget*>();
        const QPoint from = charts[0]->pixelOf(600, 4.4).toPoint();
        const QPoint to = charts[0]->pixelOf(900, 4.1).toPoint();
        QTest::mousePress(plot, Qt::LeftButton, {}, from);
        QTest::mouseMove(plot, to);
        QTest::mouseRelease(plot, Qt::LeftButton, {}, to);
        VERIFY_NEAR(charts[3]->pixelOf(900, 1).x() - charts[3]->pixelOf(600, 1).x(), 4 * before,
                    0.1);
        QTest::mouseDClick(plot, Qt::LeftButton);
        VERIFY_NEAR(charts[3]->pixelOf(900, 1).x() - charts[3]->pixelOf(600, 1).x(), before, 0.05);
    }

    static void aLongRunFillsInAndCanBeCancelled() {
        Driver ui;
        openShortReference(ui);
        QVERIFY(ui.window()
                    .document()
                    .edit("Trials", {{{kindOf<Site>(), 0}, "trials", 1e6}})
                    .has_value());
        QTRY_VERIFY_WITH_TIMEOUT(ui.textIn<SheetPage>().contains("of 1,000,000 trials so far"),
                                 60000);
        QCOMPARE(chartsOf(ui).size(), 4);
        QTest::mouseClick(ui.find<ProgressView>()->findChild<QToolButton*>(), Qt::LeftButton);
        QVERIFY(!ui.window().isComputing());
        VERIFY_HAS(ui.textIn<ProgressView>(), "Cancelled");
        VERIFY_HAS(ui.textIn<SheetPage>(), "Unfinished");
        ui.window().setTheme(currentTheme());
        VERIFY_HAS(ui.textIn<SheetPage>(), "Unfinished");
        QTest::keyClick(chartsOf(ui).at(0), Qt::Key_Plus);
        QVERIFY(!ui.window().isComputing() &&
                !ui.window().page().sheet().sections[0].charts[0].zoom.empty());
        VERIFY_HAS(ui.textIn<SheetPage>(), "Unfinished");
        ui.command("undo");
        QVERIFY(!ui.textIn<SheetPage>().contains("Unfinished"));
        VERIFY_HAS(ui.textIn<SheetPage>(), "8 trials of 20 min");
    }

    static void aDroppedFeederTakesTheSiteAndShowsItsCapacity() {
        Driver ui;
        ui.drop({QString::fromStdString(fixture("fleet.json"))});
        ui.drop({QString::fromStdString(fixture("small-feeder.dss"))});
        VERIFY_HAS(ui.verdict(), "All 10 nodes are between");
        QVERIFY(chartsOf(ui).at(0)->chart().isDiagram);
        ui.click("Move “fleet site” here");
        ui.choose("fleet site");
        ui.type("duration_s", "20");
        VERIFY_HAS(ui.verdict(), "voltage stays within the band");
        ui.openTab("Hosting capacity");
        ui.click("Find the hosting capacity");
        QCOMPARE(chartsOf(ui).at(0)->chart().y.categories.size(), 2U);
        ui.answerReportDialog(ui.scratch("site.pdf"));
        ui.command("export project pdf");
        QTRY_VERIFY(QFile::exists(ui.scratch("site.pdf")));
        VERIFY_HAS(run("pdftotext", {ui.scratch("site.pdf"), "-"}).out,
                   "The most GPUs at each bus");
    }

    static void aLongRunTriesTheWorkerAndSaysWhyItCannotBeUsed() {
        Driver ui(builtInRegistry(), {"/bin/false"});
        Project project = exampleProject("reference-hour");
        project.list<Site>()[0].seconds = 60;
        project.list<Site>()[0].trials = 1000000;
        ui.window().document().reset(project, {});
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QLabel>("device")->toolTip().contains("status 1"), 60000);
        VERIFY_HAS(ui.textIn<MessageBar>(), "ended with status 1");
        VERIFY_HAS(ui.textIn<SheetPage>(), "of 1,000,000 trials so far");
    }
};

QTEST_MAIN(SitePageTest)
#include "tst_site_page.moc"
