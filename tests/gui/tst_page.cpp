#include "engine/fleet/fleet.h"
#include "engine/project/items.h"
#include "tests/support/driver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/pages/table_view.h"
#include "widgets/theme.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QTabBar>
#include <QTimer>
#include <QToolTip>
#include <QTranslator>
#include <QWheelEvent>

using namespace loadline;
using namespace loadline::test;

namespace {

class Shouting : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*disambiguation*/,
                      int /*n*/) const override {
        return QString(source).toUpper();
    }
};

void openModelPage(Driver& ui) {
    ui.click("five-model-fleet");
    ui.choose("Llama-3.1-70B");
}

QPoint inWindow(Driver& ui, const ChartView& chart, double x, double y) {
    return chart.mapTo(&ui.window(), chart.pixelOf(x, y).toPoint());
}

} // namespace

class PageTest : public QObject {
    Q_OBJECT

private slots:
    static void plotsReadOutAndLinkToTheTable() {
        Driver ui;
        openModelPage(ui);
        const QPoint point = inWindow(ui, *ui.find<ChartView>(), 256, 51.9);
        QTest::mouseMove(ui.window().windowHandle(), point);
        QTRY_VERIFY(QToolTip::text().contains("51.9"));
        QTest::mouseClick(ui.window().windowHandle(), Qt::LeftButton, {}, point);
        const auto* table = ui.find<TableView>();
        QCOMPARE(table->table().rows.at(table->currentIndex().row()).key, 256.0);
    }

    static void plotsZoomAndReset() {
        Driver ui;
        openModelPage(ui);
        const auto* chart = ui.find<ChartView>();
        QWindow* window = ui.window().windowHandle();
        const QPointF before = chart->pixelOf(128, 30);
        const QPoint end = inWindow(ui, *chart, 256, 10);
        QTest::mousePress(window, Qt::LeftButton, {}, inWindow(ui, *chart, 32, 90));
        QTest::mouseMove(window, end);
        QTest::mouseRelease(window, Qt::LeftButton, {}, end);
        QTRY_VERIFY(chart->pixelOf(128, 30) != before);
        QTest::mouseDClick(window, Qt::LeftButton, {}, end);
        QTRY_COMPARE(chart->pixelOf(128, 30), before);
    }

    static void theWheelScrollsThePageOverAPlot() {
        Driver ui;
        openModelPage(ui);
        const QPoint point = inWindow(ui, *ui.find<ChartView>(), 64, 150);
        QWidget* plot = ui.window().childAt(point);
        QWheelEvent wheel(plot->mapFrom(&ui.window(), point), ui.window().mapToGlobal(point), {},
                          {0, -240}, {}, {}, Qt::NoScrollPhase, false);
        // Only a wheel event from the system is passed on to parents.
        QSpontaneKeyEvent::setSpontaneous(&wheel);
        qApp->notify(plot, &wheel);
        QTRY_VERIFY(ui.find<SheetPage>()->verticalScrollBar()->value() > 0);
    }

    static void aPlotIsCopiedFromItsMenu() {
        Driver ui;
        openModelPage(ui);
        QTimer watch;
        connect(&watch, &QTimer::timeout, [] {
            if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
                QTest::mouseClick(menu, Qt::LeftButton, {},
                                  menu->actionGeometry(menu->actions().at(3)).center());
            }
        });
        watch.start(20);
        QTest::mouseClick(ui.window().windowHandle(), Qt::RightButton, {},
                          inWindow(ui, *ui.find<ChartView>(), 64, 150));
        QTRY_VERIFY(QApplication::clipboard()->text().startsWith(
            "Series,Batch size,ms per token,Low,High\n"));
    }

    static void tablesSortCopyAndAct() {
        Driver ui;
        openModelPage(ui);
        ui.openTab("GPU options");
        auto* table = ui.find<TableView>();
        const QAbstractItemModelTester tester(table->model());
        const QHeaderView* header = table->horizontalHeader();
        for (const double first : {4.0, 8.0}) {
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionPosition(2) + 12, 8});
            QCOMPARE(table->table().rows.front().cells[2].number.value_or(0), first);
        }
        QTest::keyClick(table, Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().startsWith("GPU\tRank\tGPUs\tBatch"));
        QTest::mouseClick(
            table->viewport(), Qt::LeftButton, {},
            table->visualRect(table->model()->index(0, table->model()->columnCount() - 1))
                .center());
        ui.settle();
        QCOMPARE(ui.project().list<Fleet>()[0].deployments[1].settings.gpus, 8);
        ui.openTab("Launch");
        ui.click("copy");
        QVERIFY(QApplication::clipboard()->text().startsWith(
            "vllm serve meta-llama/Llama-3.1-70B-Instruct"));
    }

    static void noPageScrollsSidewaysInEitherTheme() {
        QTest::failOnWarning(QRegularExpression("QPainter|QCP|QLayout"));
        Driver ui;
        ui.drop({QString::fromStdString(fixture("version-1.loadline"))});
        QCOMPARE(ui.window().size(), QSize(1280, 800));
        auto* page = ui.find<SheetPage>();
        auto* tabs = page->findChild<QTabBar*>();
        for (const Theme* theme : {&darkTheme(), &lightTheme()}) {
            ui.command(theme->dark ? "dark" : "light");
            for (const ItemId& item : allItems(ui.project())) {
                ui.window().document().select(item);
                ui.settle();
                for (int tab = 0; tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    ui.settle();
                    QCOMPARE(page->grab().toImage().pixelColor(2, 2), theme->page);
                    for (const QAbstractScrollArea* area :
                         ui.window().findChildren<QAbstractScrollArea*>()) {
                        QVERIFY2(!area->isVisible() || area->horizontalScrollBar()->maximum() == 0,
                                 qPrintable(tabs->tabText(tab)));
                    }
                }
            }
        }
    }

    static void usersTextStaysText() {
        Driver ui;
        openModelPage(ui);
        ui.type("label", "<img src=x> & %1");
        ui.choose("Five-model fleet");
        ui.choose("<img src=x> & %1");
        VERIFY_HAS(ui.textIn<SheetPage>(), "<img src=x> & %1");
        for (const QLabel* label : ui.window().findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains("<img") || label->textFormat() == Qt::PlainText);
        }
    }

    static void engineAndWindowTextAreTranslatable() {
        Shouting translator;
        QCoreApplication::installTranslator(&translator);
        Driver ui;
        openModelPage(ui);
        VERIFY_HAS(ui.verdict(), "BATCH 512 IS THE BEST THAT MEETS THE TPOT SLO OF 100 MS");
        VERIFY_HAS(ui.textIn<SheetPage>(), "Llama-3.1-70B");
        ui.openTab("ASSUMPTIONS");
    }
};

QTEST_MAIN(PageTest)
#include "tst_page.moc"
