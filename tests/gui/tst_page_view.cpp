#include "tests/support/driver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/pages/table_view.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>

using namespace loadline;
using namespace loadline::test;

namespace {

/// The window, on a served model's page, with the pointer at work on its latency plot.
struct ModelPage {
    Driver ui;
    SheetPage& page = ui.window().page();
    QWindow* window = ui.window().windowHandle();
    ChartView* chart = nullptr;

    ModelPage() {
        ui.click("five-model-fleet");
        ui.choose("Llama-3.1-70B");
        chart = ui.find<ChartView>();
    }

    QPoint at(double x, double y) {
        return chart->mapTo(&ui.window(), chart->pixelOf(x, y).toPoint());
    }

    void zoom() {
        const QPoint end = at(300, 10);
        QTest::mousePress(window, Qt::LeftButton, {}, at(24, 90));
        QTest::mouseMove(window, end);
        QTest::mouseRelease(window, Qt::LeftButton, {}, end);
        ui.settle();
    }

    void clickBatch256() {
        QTest::mouseClick(window, Qt::LeftButton, {}, at(256, 51.9));
        ui.settle();
    }

    const Section& section() const { return page.sheet().sections.at(0); }
    Zoom zoomInView() const { return page.view().zoomOf(section(), section().charts.at(0)); }
    std::optional<double> selection() const { return page.view().selectionIn(section()); }

    QString exported(QKeyCombination keys, const std::function<void(QWidget&)>& choose = {}) {
        const QString path = ui.scratch(QString("%1.pdf").arg(++exports));
        ui.answerReportDialog(path, choose);
        ui.press(keys);
        return path;
    }

    int exports = 0;
};

QString textOf(const QString& pdf) {
    return run("pdftotext", {"-raw", pdf, "-"}).out.simplified();
}

/// Whether the first page has a band in the colour of a selected row.
bool hasSelectedRow(const QString& pdf) {
    run("pdftoppm", {"-r", "48", "-png", "-singlefile", pdf, pdf});
    const QImage image(pdf + ".png");
    for (int y = 0; y < image.height(); ++y) {
        int count = 0;
        for (int x = 0; x < image.width(); ++x) {
            count += image.pixelColor(x, y) == lightTheme().selection ? 1 : 0;
        }
        if (count > image.width() / 2) {
            return true;
        }
    }
    return false;
}

void clickRow(TableView& table, int row) {
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(row, 0)).center());
}

} // namespace

class PageViewTest : public QObject {
    Q_OBJECT

private slots:
    static void zoomAndSelectionReachTheSheetAndAreNoEdits() {
        ModelPage model;
        const QSignalSpy changes(&model.page, &SheetPage::viewChanged);
        const Project before = model.ui.project();
        const bool wasModified = model.ui.window().document().isModified();
        model.zoom();
        QCOMPARE(changes.size(), 1);
        QVERIFY(!model.selection());
        const Zoom zoom = model.zoomInView();
        VERIFY_NEAR(zoom.x.value().low, 24, 0.05);
        VERIFY_NEAR(zoom.x.value().high, 300, 0.05);
        QVERIFY(model.section().charts[0].zoom == zoom && model.section().charts[1].zoom.empty());
        VERIFY_HAS(model.ui.textIn<SheetPage>(), "Mean TPOT, zoomed: Batch size from 2");

        model.clickBatch256();
        QCOMPARE(changes.size(), 2);
        QVERIFY(model.selection() == 256.0 && model.section().charts[1].selection == 256.0);
        const std::vector<Row>& rows = model.section().tables.back().rows;
        QCOMPARE(std::ranges::count(rows, true, &Row::isSelected), 1);
        QVERIFY(std::ranges::find(rows, 256.0, &Row::key)->isSelected);

        QTest::mouseDClick(model.window, Qt::LeftButton, {}, model.at(32, 20), 500);
        model.ui.settle();
        QVERIFY(model.page.view().zooms.empty() && model.selection() == 256.0);
        QVERIFY(!model.ui.textIn<SheetPage>().contains("zoomed"));
        QVERIFY(model.ui.project() == before);
        QCOMPARE(model.ui.window().document().history().count(), 0);
        QCOMPARE(model.ui.window().document().isModified(), wasModified);
    }

    static void theyOutliveEditsTabsAndThemesButNotTheItem() {
        ModelPage model;
        const QPointF whole = model.chart->pixelOf(128, 30);
        model.zoom();
        model.clickBatch256();
        const View view = model.page.view();
        const QPointF zoomed = model.chart->pixelOf(128, 30);
        QVERIFY(zoomed != whole);
        model.ui.type("label", "Renamed");
        model.ui.command("dark");
        QVERIFY(model.page.view() == view);
        model.ui.openTab("Memory");
        QVERIFY(model.page.view().section == "memory");
        model.ui.press(Qt::CTRL | Qt::Key_PageUp);
        QVERIFY(model.page.view().section == "batch_size");
        QVERIFY(model.page.view().zooms == view.zooms && model.selection() == 256.0);
        QCOMPARE(model.chart->pixelOf(128, 30), zoomed);

        model.ui.press(Qt::CTRL | Qt::Key_Down);
        QVERIFY(model.page.view().zooms.empty() && !model.selection());
        QVERIFY(model.section().charts[0].zoom.empty());
        model.ui.press(Qt::CTRL | Qt::Key_Up);
        QCOMPARE(model.chart->pixelOf(128, 30), whole);

        model.zoom();
        model.ui.command("remove");
        QVERIFY(model.page.view().zooms.empty());
    }

    static void keysZoomAndSelect() {
        ModelPage model;
        model.chart->setFocus();
        model.ui.press(Qt::Key_Plus);
        QVERIFY(model.section().charts[0].zoom.x && model.section().charts[0].zoom.y);
        model.ui.press(Qt::Key_Minus);
        QVERIFY(model.page.view().zooms.empty());
        model.ui.press(Qt::Key_Right);
        model.ui.press(Qt::Key_Return);
        QVERIFY(model.selection() == model.section().charts[0].series[0].points[0].key);
        model.ui.press(Qt::Key_Escape);
        QVERIFY(!model.selection());

        auto* table = model.ui.find<TableView>();
        table->setFocus(Qt::TabFocusReason);
        QVERIFY(!model.selection());
        model.ui.press(Qt::Key_Down);
        const std::optional<double> second = table->table().rows.at(1).key;
        QVERIFY(model.selection() == second);
        for (int click = 0; click < 2; ++click) {
            QTest::mouseClick(table->horizontalHeader()->viewport(), Qt::LeftButton, {}, {12, 8});
        }
        const int row = table->selectionModel()->selectedRows().value(0).row();
        QVERIFY(row > 1 && table->table().rows.at(row).key == second);
        model.ui.press(Qt::Key_Escape);
        QVERIFY(!model.selection());
    }

    static void aNewSheetWaitsForTheEndOfADrag() {
        ModelPage model;
        const QPoint end = model.at(300, 10);
        const QPointF before = model.chart->pixelOf(128, 30);
        QTest::mousePress(model.window, Qt::LeftButton, {}, model.at(24, 90));
        QTest::mouseMove(model.window, end - QPoint(5, 5));
        Document& document = model.ui.window().document();
        VERIFY_OK(document.edit("TPOT SLO", {{document.current(), "itl_deadline_s", 0.9}}));
        model.ui.settle();
        QCOMPARE(model.chart->pixelOf(128, 30), before);
        QTest::mouseMove(model.window, end);
        QTest::mouseRelease(model.window, Qt::LeftButton, {}, end);
        model.ui.settle();
        VERIFY_NEAR(model.zoomInView().y.value().high, 90, 0.05);
        VERIFY_HAS(model.ui.verdict(), "900 ms");
    }

    static void reportsPrintTheViewOfThePageInView() {
        ModelPage model;
        const QKeyCombination exportPage = Qt::CTRL | Qt::SHIFT | Qt::Key_E;
        const QString plain = model.exported(exportPage);
        VERIFY_HAS(textOf(plain), "Mean TPOT");
        QVERIFY(!textOf(plain).contains("zoomed", Qt::CaseInsensitive) && !hasSelectedRow(plain));

        model.zoom();
        model.clickBatch256();
        const QString page = model.exported(exportPage);
        const QString summary = QString::fromStdString(model.section().tables.at(0).title.render());
        for (const QString& part : {summary, QString("The selection is highlighted.")}) {
            VERIFY_HAS(textOf(page), part);
        }
        QCOMPARE(textOf(page).count("Zoomed"), 2);
        QVERIFY(hasSelectedRow(page));

        const QString all = textOf(model.exported(Qt::CTRL | Qt::Key_E));
        QCOMPARE_GE(all.count("Mean TPOT"), 5);
        QCOMPARE(all.count("Zoomed to a part of the data: “Mean TPOT”."), 1);
        QCOMPARE(all.count("The selection is highlighted."), 1);

        model.ui.openTab("Memory");
        const QString one = textOf(model.exported(Qt::CTRL | Qt::Key_E, [](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QCheckBox*>("onePage"), Qt::Key_Space);
        }));
        VERIFY_HAS(one, "Memory of one GPU");
        QVERIFY(one.contains("Llama-3.1-70B") && !one.contains("Mean TPOT"));
    }

    static void aDeferredSectionIsPendingAndKeyZeroIsAKey() {
        const Table table{{}, {"Name"}, {{.cells = {{"zero"}}, .key = 0}}};
        Sheet sheet{.sections = {{.key = "one", .title = "Same", .tables = {table}},
                                 {.key = "two", .title = "Same", .isDeferred = true}}};
        SheetPage page;
        page.show();
        page.setSheet(sheet);
        QCoreApplication::processEvents();
        clickRow(*page.findChild<TableView*>(), 0);
        QVERIFY(page.view().selectionIn(sheet.sections[0]) == 0.0);
        page.stepTab(1);
        const auto* pending = page.findChild<QLabel*>("pending");
        QVERIFY(pending->isVisible() && !page.findChild<TableView*>()->isVisible());
        sheet.sections[1] = {.key = "two", .title = "Other", .tables = {table}};
        page.setSheet(sheet);
        QVERIFY(page.view().section == "two");
        QVERIFY(!pending->isVisible() && page.findChild<TableView*>()->isVisible());
    }

    static void eachOfVeryManySnippetsCanBeCopied() {
        Section launch{"launch"};
        for (int index = 0; index < 100; ++index) {
            launch.snippets.push_back({index, "serve " + std::to_string(index)});
        }
        SheetPage page;
        page.show();
        page.setSheet({.sections = {launch}});
        QTest::keyClick(page.findChild<QComboBox*>(), Qt::Key_End);
        QTest::keyClick(page.findChild<QPushButton*>("copy"), Qt::Key_Space);
        QCOMPARE(QGuiApplication::clipboard()->text(), "serve 99");
    }

    static void everyLineOfACrowdedChartIsDrawn() {
        Chart chart{"crowd"};
        for (int line = 1; line <= 60; ++line) {
            chart.series.push_back(
                {{},
                 Mark::Line,
                 0,
                 {{0, exactly(line == 60 ? 200 : line)}, {10, exactly(line == 60 ? 200 : line)}}});
        }
        chart.series.push_back({{}, Mark::Dots, badColour, {{5, exactly(120)}}});
        ChartView view;
        view.resize(400, 200);
        view.show();
        view.setChart(std::make_shared<const Chart>(chart), {});
        const QImage image = view.grab().toImage();
        // Smoothing may shift a channel by one.
        QCOMPARE_LE(std::abs(image.pixelColor(view.pixelOf(5, 120).toPoint()).green() -
                             currentTheme().bad.green()),
                    2);
        const auto isInked = [&](double y) {
            const QPoint pixel = view.pixelOf(5.5, y).toPoint();
            return std::ranges::any_of(std::array{-1, 0, 1}, [&](int down) {
                return image.pixelColor(pixel + QPoint(0, down)).hsvSaturation() > 80;
            });
        };
        QVERIFY(isInked(200) && isInked(30) && !isInked(170));
    }
};

QTEST_MAIN(PageViewTest)
#include "tst_page_view.moc"
