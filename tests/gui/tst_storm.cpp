#include "app/desktop/progress_view.h"
#include "engine/project/items.h"
#include "engine/sheet/plain_text.h"
#include "engine/workbench/workbench.h"
#include "tests/support/driver.h"
#include "tests/support/random_edits.h"
#include "widgets/pages/sheet_page.h"

#include <QLabel>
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
        ui.window().findChild<SheetPage*>()->findChild<QTabBar*>()->setCurrentIndex(
            static_cast<int>(random() % 4));
    } else {
        ui.window().findChild<ProgressView*>("computing")->findChild<QToolButton*>()->click();
    }
}

} // namespace

/// LOADLINE_STORM sets the number of actions; `./dev storm` runs 5,000 under the sanitizers.
class StormTest : public QObject {
    Q_OBJECT

private slots:
    static void noStaleAnswerPassesForCurrentAndAllCanBeUndone() {
        const int actions = qEnvironmentVariableIsSet("LOADLINE_STORM")
                                ? qEnvironmentVariableIntValue("LOADLINE_STORM")
                                : 400;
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
};

QTEST_MAIN(StormTest)
#include "tst_storm.moc"
