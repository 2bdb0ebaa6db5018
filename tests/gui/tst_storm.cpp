#include "app/desktop/progress_view.h"
#include "engine/project/items.h"
#include "engine/sheet/plain_text.h"
#include "engine/workbench/workbench.h"
#include "tests/support/driver.h"
#include "tests/support/random_edits.h"
#include "widgets/editors/field_editor.h"
#include "widgets/pages/question_form.h"
#include "widgets/pages/sheet_page.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

using namespace loadline;
using namespace loadline::test;

namespace {

void act(Driver& ui, std::mt19937& random) {
    Document& document = ui.window().document();
    const std::vector<ItemId> items = allItems(document.project());
    const auto choice = random() % 20;
    if (choice < 8) {
        if (const Result<Changed> changed = randomChange(document.project(), random)) {
            document.change("Edit", *changed);
        }
    } else if (choice < 11) {
        document.history().undo();
    } else if (choice < 12) {
        document.history().redo();
    } else if (choice < 16) {
        document.select(items[random() % items.size()]);
    } else if (choice < 18) {
        auto* tabs = ui.window().findChild<SheetPage*>()->findChild<QTabBar*>();
        tabs->setCurrentIndex(static_cast<int>(random() % std::max(1, tabs->count())));
    } else {
        ui.window().findChild<ProgressView*>("computing")->findChild<QToolButton*>()->click();
    }
}

int stormSize() {
    return qEnvironmentVariableIsSet("LOADLINE_STORM")
               ? qEnvironmentVariableIntValue("LOADLINE_STORM")
               : 400;
}

void fillInAtRandom(const QuestionForm& form, std::mt19937& random) {
    const QList<FieldEditor*> editors = form.findChildren<FieldEditor*>();
    QWidget* input = editors[static_cast<int>(random() % editors.size())]->focusProxy();
    if (auto* line = qobject_cast<QLineEdit*>(input)) {
        line->selectAll();
        QTest::keyClicks(line, std::array{"1", "8", "600", "1e9", "0", "<b>"}.at(random() % 6));
    } else {
        QTest::keyClick(input, qobject_cast<QCheckBox*>(input) ? Qt::Key_Space : Qt::Key_Down);
    }
}

} // namespace

/// LOADLINE_STORM sets the number of actions; `./dev storm` runs 5,000 under the sanitizers.
class StormTest : public QObject {
    Q_OBJECT

private slots:
    static void noStaleAnswerPassesForCurrentAndAllCanBeUndone() {
        const int actions = stormSize();
        std::mt19937 random(11);
        Driver ui;
        Document& document = ui.window().document();
        Result<Changed> small = failure(Problems());
        while (!small) {
            small = randomChange(everything(), random);
        }
        document.reset(small->project, {});
        const auto* page = ui.window().findChild<SheetPage*>();
        int compared = 0;
        for (int action = 1; action <= actions; ++action) {
            act(ui, random);
            QTest::qWait(static_cast<int>(random() % 3 == 0 ? random() % 20 : 0));
            if (action % 25 == 0) {
                ui.settle();
            }
            const auto* badge = page->findChild<QLabel*>("basis");
            const bool isMarked = !badge->isHidden() &&
                                  (badge->text() == "Out of date" || badge->text() == "Unfinished");
            if (random() % 3 == 0 && !ui.window().isComputing() && !isMarked) {
                QCOMPARE(QString::fromStdString(sheetText(page->sheet())),
                         QString::fromStdString(sheetText(
                             workbenchOf(ui.project()).sheet(document.current(), page->view()))));
                ++compared;
            }
            if (action % 200 == 0) {
                document.history().setIndex(0);
                QVERIFY(ui.project() == small->project && !document.isModified());
            }
        }
        QCOMPARE_GT(compared, actions / 100);
    }

    static void everyAnswerToAQuestionIsSoundAndCanBeUndoneAtOnce() {
        std::mt19937 random(12);
        Driver ui;
        Document& document = ui.window().document();
        const QList<QuestionForm*> forms = ui.window().findChildren<QuestionForm*>();
        const int rounds = stormSize() / 10;
        int answered = 0;
        for (int round = 0; round < rounds; ++round) {
            const QuestionForm& form = *forms[round % forms.size()];
            fillInAtRandom(form, random);
            form.findChild<QPushButton*>("showAnswer")->click();
            QTest::qWait(static_cast<int>(random() % 40));
            answered += document.isModified() ? 1 : 0;
            QVERIFY(!hasErrors(checkProject(ui.project())));
            document.history().undo();
            QVERIFY(ui.project() == Project());
        }
        QCOMPARE_GT(answered, rounds / 5);
    }
};

QTEST_MAIN(StormTest)
#include "tst_storm.moc"
