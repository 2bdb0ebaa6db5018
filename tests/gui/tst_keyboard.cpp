#include "engine/project/items.h"
#include "tests/support/driver.h"
#include "tests/support/random_edits.h"
#include "widgets/charts/chart_view.h"
#include "widgets/command_search.h"
#include "widgets/editors/property_form.h"
#include "widgets/labels.h"
#include "widgets/language.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/project_tree.h"
#include "widgets/tab_order.h"

#include <QAccessible>
#include <QClipboard>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>

using namespace loadline;
using namespace loadline::test;

namespace {

QString spokenName(QWidget* widget) {
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

/// The entries of these menus that share a mnemonic with another.
QStringList clashesIn(const QList<QAction*>& actions) {
    QStringList clashes;
    QMap<QKeySequence, QString> taken;
    for (const QAction* action : actions) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key)) {
            clashes.push_back(taken[key] + " / " + action->text());
        }
        taken[key] = action->text();
        clashes += action->menu() ? clashesIn(action->menu()->actions()) : QStringList();
    }
    return clashes;
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { useLanguage("en"); }

    static void shortcutsReachEveryItemTabAndPanel() {
        Driver ui;
        ui.command("LoRA on an 8B example");
        const ItemId job = ui.window().document().current();
        ui.press(Qt::CTRL | Qt::Key_Up);
        QVERIFY(ui.window().document().current() == overviewId);
        ui.press(Qt::CTRL | Qt::Key_Down);
        QVERIFY(ui.window().document().current() == job);
        ui.press(Qt::CTRL | Qt::Key_PageUp);
        QVERIFY(ui.window().page().view().section == assumptionsKey);
        ui.press(Qt::CTRL | Qt::Key_PageDown);
        QVERIFY(ui.window().page().view().section == "memory_and_time");

        ui.press(Qt::CTRL | Qt::Key_3);
        QCOMPARE(QApplication::focusWidget()->objectName(), "name");
        ui.press(Qt::Key_Tab);
        const QWidget* second = QApplication::focusWidget();
        QCOMPARE(ui.find<QLabel>("fieldHelp")->text(), second->accessibleDescription());
        ui.command("recalculate");
        QCOMPARE(QApplication::focusWidget(), second);
        ui.press(Qt::CTRL | Qt::Key_1);
        QVERIFY(ui.find<ProjectTree>()->hasFocus());
    }

    static void tabGoesThroughThePanelsInReadingOrder() {
        Driver ui;
        ui.command("LoRA on an 8B example");
        ui.pick("task", "Full");
        ui.press(Qt::CTRL | Qt::Key_1);
        QList<QWidget*> stops;
        for (const QWidget* panel : ui.window().panels()) {
            stops += tabStopsIn(*panel);
        }
        QVERIFY(stops.size() > 15);
        for (const QWidget* stop : stops) {
            QCOMPARE(QApplication::focusWidget(), stop);
            ui.press(Qt::Key_Tab);
        }
    }

    static void aPlotIsReadZoomedAndCopiedByKey() {
        Driver ui;
        ui.click("five-model-fleet");
        ui.choose("Llama-3.1-70B");
        auto* chart = ui.find<ChartView>();
        chart->setFocus();
        ui.press(Qt::Key_Right);
        const QString first = chart->accessibleDescription();
        VERIFY_HAS(first, "Batch");
        ui.press(Qt::Key_Right);
        QVERIFY(chart->accessibleDescription() != first);

        const auto span = [chart] { return chart->pixelOf(64, 1).x() - chart->pixelOf(8, 1).x(); };
        const double whole = span();
        ui.press(Qt::Key_Plus);
        VERIFY_NEAR(span(), 1.5 * whole, 0.1);
        const double before = chart->pixelOf(64, 1).x();
        ui.press(Qt::SHIFT | Qt::Key_Right);
        QVERIFY(chart->pixelOf(64, 1).x() < before - 10);
        ui.press(Qt::Key_0);
        VERIFY_NEAR(span(), whole, 0.01);
        ui.press(Qt::CTRL | Qt::Key_C);
        QVERIFY(QGuiApplication::clipboard()->image().width() > 500);
    }

    static void everyStopHasANameAndEveryFieldHelp() {
        Driver ui;
        const Project project = everything();
        ui.window().document().reset(project, {});
        for (const ItemId& item : allItems(project)) {
            for (const FieldState& field : fieldsOf(project, item)) {
                QVERIFY2(!field.spec.label.empty() && !field.spec.help.empty(),
                         field.spec.key.c_str());
            }
            ui.window().document().select(item);
            ui.settle();
            for (QWidget* stop : tabStopsIn(ui.window())) {
                QVERIFY2(!spokenName(stop).isEmpty(), stop->metaObject()->className());
            }
        }
    }

    static void noTwoCommandsShareAKeyInAnyLanguage() {
        for (const Language& language : languages()) {
            useLanguage(language.code);
            Driver ui;
            const QList<QAction*> menus = ui.window().menuBar()->actions();
            QCOMPARE(clashesIn(menus).join("; "), "");
            QSet<QKeySequence> taken;
            for (const auto& [name, action] : commandsIn(menus)) {
                QVERIFY2(!name.contains('&') && !taken.contains(action->shortcut()),
                         qPrintable(name));
                if (!action->shortcut().isEmpty()) {
                    taken.insert(action->shortcut());
                }
            }
        }
    }

    static void aHiddenPanelStaysHiddenInTheNextProject() {
        Driver ui;
        ui.click("five-model-fleet");
        ui.command("view properties");
        ui.press(Qt::CTRL | Qt::Key_N);
        ui.click("lora-8b");
        QVERIFY(ui.find<ProjectTree>() && !ui.window().findChild<PropertyForm*>()->isVisible());
        ui.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(ui.find<PropertyForm>()->isAncestorOf(QApplication::focusWidget()));
    }
};

QTEST_MAIN(KeyboardTest)
#include "tst_keyboard.moc"
