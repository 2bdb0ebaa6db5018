#include "engine/traffic/service.h"
#include "tests/support/driver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/pages/sheet_page.h"

#include <QDialog>

using namespace loadline;
using namespace loadline::test;

namespace {

const Sheet& sheetIn(Driver& ui) {
    ui.settle();
    return ui.find<SheetPage>()->sheet();
}

const Section& sectionIn(Driver& ui, const std::string& key) {
    return *std::ranges::find(sheetIn(ui).sections, key, &Section::key);
}

double figureIn(Driver& ui, const std::string& key) {
    return std::ranges::find(sheetIn(ui).figures, key, &Figure::key)->number.value();
}

} // namespace

class ServicePageTest : public QObject {
    Q_OBJECT

private slots:
    static void theExampleEndsInAFleetItsCostAndAReport() {
        Driver ui;
        ui.command("40 requests/s example");
        VERIFY_HAS(ui.verdict(), "FP8 weights");
        QVERIFY(figureIn(ui, "ttft_p99_s") < 1.5 && figureIn(ui, "tpot_p99_s") < 0.05);
        const double quantised = figureIn(ui, "month");
        ui.click("Show that");
        VERIFY_HAS(ui.verdict(), "BF16 weights, for $");
        QVERIFY(figureIn(ui, "month") > quantised);
        ui.click("Show the recommendation");
        QCOMPARE(figureIn(ui, "month"), quantised);

        const QString pdf = ui.scratch("service.pdf");
        ui.answerReportDialog(pdf);
        ui.press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(pdf), 120000);
        const QString text = run("pdftotext", {"-raw", pdf, "-"}).out.simplified();
        for (const char* part : {"TTFT against load", "Cost against TPOT", "Replicas by hour",
                                 "cost the same at", "vllm serve Qwen/Qwen3-32B"}) {
            VERIFY_HAS(text, part);
        }
    }

    static void aNewServiceFollowsItsLoadAndMendsAnSloOutOfReach() {
        Driver ui;
        ui.click("serveTraffic");
        ui.click("showAnswer");
        const double light = figureIn(ui, "month");
        ui.type("request_rate", "200");
        QVERIFY(figureIn(ui, "month") > 3 * light);
        ui.type("slo_tpot_s", "0.5");
        VERIFY_HAS(ui.verdict(), "No fleet meets the SLO");
        ui.click("Loosen the SLO");
        QVERIFY(ui.project().list<Service>()[0].tpot.seconds > 0.002);
        VERIFY_HAS(ui.verdict(), "Run ");
        ui.type("request_rate", "");
        VERIFY_HAS(ui.verdict(), "Give the requests/s");
    }

    /// The trace is quiet but for a burst after 100 s.
    static void brushingATimeGivesItsPercentiles() {
        Driver ui;
        std::string rows = "arrival_s,prompt_tokens,output_tokens\n";
        for (int request = 0; request < 260; ++request) {
            rows += std::to_string(request < 200 ? request : 100.5) + ",2000,20\n";
        }
        writeFile(ui.scratch("burst.csv").toStdString(), rows);
        ui.drop({ui.scratch("burst.csv")});
        ui.click("Size a fleet for it");
        ui.type("slo_ttft_s", "9000");
        ui.type("slo_tpot_s", "");
        ui.openTab("Over time");
        const auto p90 = [&] {
            return sectionIn(ui, "over_time").tables.back().rows[0].cells[3].number.value();
        };
        const double whole = p90();

        auto* chart = ui.find<ChartView>();
        auto* plot = chart->findChild<QWidget*>();
        const QPoint to = chart->pixelOf(80, 5).toPoint();
        QTest::mousePress(plot, Qt::LeftButton, {}, chart->pixelOf(20, 40).toPoint());
        QTest::mouseMove(plot, to);
        QTest::mouseRelease(plot, Qt::LeftButton, {}, to);
        QTRY_VERIFY(p90() < whole / 5);
        VERIFY_HAS(ui.textIn<SheetPage>(), "requests shown that arrived from");
    }

    static void anImportedBenchmarkIsDrawnOverItsSimulation() {
        NEEDS_DATA();
        Driver ui;
        ui.onDialog([](QWidget& setUp) { qobject_cast<QDialog*>(&setUp)->accept(); });
        ui.drop({QString::fromStdString(
            dataFile("traffic/results/guidellm/sweep-i256-o256-flattened.json"))});
        const ItemId sweep{kindOf<Measurements>(), 0};
        QVERIFY(
            ui.window().document().edit("Set-up", {{sweep, "model", std::string("Llama-3.1-8B")},
                                                   {sweep, "gpu", std::string("H100")},
                                                   {sweep, "num_gpus", 1.0}}));
        ui.settle();
        ui.openTab("Against the simulation");
        const Section& section = sectionIn(ui, "under_traffic");
        QVERIFY(section.charts[0].series.back().points.size() >= 8);
        const std::vector<Cell>& middle = section.tables[0].rows[4].cells;
        VERIFY_NEAR(middle[3].number.value(), middle[1].number.value(), 0.2);
        VERIFY_NEAR(middle[6].number.value(), middle[4].number.value(), 0.1);
    }
};

QTEST_MAIN(ServicePageTest)
#include "tst_service_page.moc"
