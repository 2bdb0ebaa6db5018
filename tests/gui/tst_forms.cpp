#include "engine/project/items.h"
#include "tests/support/driver.h"
#include "widgets/command_search.h"
#include "widgets/editors/field_editor.h"
#include "widgets/editors/property_form.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/pages/start_page.h"
#include "widgets/pages/table_view.h"
#include "widgets/project_tree.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

using namespace loadline;
using namespace loadline::test;

namespace {

QList<FieldEditor*> editorsInView(Driver& ui) {
    QList<FieldEditor*> editors = ui.window().findChildren<FieldEditor*>();
    editors.removeIf([](const FieldEditor* editor) { return !editor->isVisible(); });
    return editors;
}

QList<QPoint> placesOfFields(Driver& ui) {
    QList<QPoint> places;
    for (const FieldEditor* editor : editorsInView(ui)) {
        places.push_back(editor->focusProxy()->mapToGlobal(QPoint()));
    }
    return places;
}

bool isOffered(Driver& ui, const std::string& key) {
    std::vector<FieldState> fields = fieldsOf(ui.project(), ui.window().document().current());
    return fieldNamed(fields, key).applies;
}

void layOut(Driver& ui) {
    for (int pass = 0; pass < 4; ++pass) {
        ui.settle();
    }
}

} // namespace

class FormsTest : public QObject {
    Q_OBJECT

private slots:
    static void aMessageMovesNoField() {
        Driver ui;
        ui.click("lora-8b");
        layOut(ui);
        const QList<QPoint> before = placesOfFields(ui);
        ui.type("num_gpus", "many");
        layOut(ui);
        VERIFY_HAS(ui.find<QLabel>("fieldMessages")->text(), "GPUs: Not changed.");
        QCOMPARE(placesOfFields(ui), before);
    }

    static void theEditedFieldStaysWhileOthersComeAndGo() {
        Driver ui;
        ui.click("Start a Training Job");
        auto* form = ui.find<PropertyForm>();
        for (QToolButton* fold : form->findChildren<QToolButton*>()) {
            fold->setChecked(true);
        }
        layOut(ui);
        int shifts = 0;
        for (const FieldEditor* editor : editorsInView(ui)) {
            QWidget* input = editor->focusProxy();
            if (qobject_cast<QLineEdit*>(input) != nullptr || !input->isVisible()) {
                continue;
            }
            form->focusField(editor->key());
            const QPoint place = input->mapToGlobal(QPoint());
            const int below = editor->mapTo(form->widget(), QPoint()).y() -
                              form->widget()->contentsMargins().top();
            QTest::keyClick(input, qobject_cast<QCheckBox*>(input) ? Qt::Key_Space : Qt::Key_Down);
            layOut(ui);
            QVERIFY2(!input->isVisible() || input->mapToGlobal(QPoint()) == place,
                     editor->key().c_str());
            shifts += below != editor->mapTo(form->widget(), QPoint()).y() -
                                   form->widget()->contentsMargins().top()
                          ? 1
                          : 0;
        }
        QVERIFY2(shifts > 0, "No edit changed the fields above it, so nothing was checked.");
    }

    static void aTableStaysWhileItsVerdictChanges() {
        Driver ui;
        ui.click("showAnswer");
        layOut(ui);
        auto* table = ui.find<TableView>();
        const QPoint place = table->mapToGlobal(QPoint());
        const QString before = ui.textIn<SheetPage>();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 2)).center());
        auto* price = ui.find<QLineEdit>("cellEditor");
        QTest::keyClicks(price, "0.1");
        QTest::keyClick(price, Qt::Key_Return);
        layOut(ui);
        QVERIFY(ui.textIn<SheetPage>() != before);
        QCOMPARE(ui.find<TableView>()->mapToGlobal(QPoint()), place);
    }

    static void aQuestionIsNotAnsweredForAValueThatItRefused() {
        Driver ui;
        const QList<QPoint> before = placesOfFields(ui);
        auto* examples = ui.find<QLineEdit>("examples");
        examples->selectAll();
        QTest::keyClicks(examples, "lots");
        ui.click("showAnswer");
        VERIFY_HAS(ui.textIn<StartPage>(), "Examples: Not changed.");
        QCOMPARE(placesOfFields(ui), before);
        ui.type("examples", "3k");
        ui.click("showAnswer");
        VERIFY_HAS(ui.textIn<SheetPage>(), "3,000 examples");
        ui.command("undo");
        QCOMPARE(ui.find<QLineEdit>("examples")->text(), "3000");
    }

    static void fieldsShowOnlyWhereTheyApply() {
        Driver ui;
        ui.command("add served Qwen3-32B");
        QVERIFY(!isOffered(ui, "ep") && !isOffered(ui, "multimodal_input"));
        ui.pick("model", "Qwen3-30B-A3B");
        QVERIFY(isOffered(ui, "ep"));
        ui.command("add RL job Qwen2.5-7B");
        ui.type("lora_rank", "32");
        QVERIFY(isOffered(ui, "layered_summon"));
        ui.type("lora_rank", "0");
        QVERIFY(!isOffered(ui, "layered_summon"));
    }

    static void aLongNameTakesASecondLineInTheTree() {
        Driver ui;
        ui.click("showAnswer");
        layOut(ui);
        auto* tree = ui.find<ProjectTree>();
        QCOMPARE_GT(tree->visualItemRect(tree->currentItem()).height(),
                    1.5 * tree->visualItemRect(tree->currentItem()->child(0)).height());
    }

    static void aSearchSaysThatNothingMatches() {
        Driver ui;
        ui.press(Qt::CTRL | Qt::Key_K);
        QTest::keyClicks(ui.find<CommandSearch>(), "xyzzy");
        const auto* list = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
        QCOMPARE(list->model()->index(0, 0).data().toString(), "No command matches.");
    }
};

QTEST_MAIN(FormsTest)
#include "tst_forms.moc"
