#include "engine/training/items.h"
#include "tests/support/driver.h"
#include "widgets/message_bar.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/pages/table_view.h"

#include <QApplication>

using namespace loadline;
using namespace loadline::test;

namespace {

/// Clicks "Use" in a row of the first table in view.
void useRow(Driver& ui, int row) {
    auto* table = ui.find<TableView>();
    const QModelIndex cell = table->model()->index(row, table->model()->columnCount() - 1);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(cell).center());
    ui.settle();
}

} // namespace

class TrainingPageTest : public QObject {
    Q_OBJECT

private slots:
    static void aJobThatDoesNotFitIsFixedInOneClick() {
        Driver ui;
        ui.command("LoRA on an 8B example");
        VERIFY_HAS(ui.verdict(), "It fits on 1 × A100 80GB");
        ui.pick("gpu", "RTX 4090");
        VERIFY_HAS(ui.verdict(), "It fits on 1 × RTX 4090");
        VERIFY_HAS(ui.textIn<SheetPage>(), "as fast as 2");
        ui.pick("task", "Full");
        VERIFY_HAS(ui.verdict(), "does not fit");
        ui.openTab("Fixes");
        useRow(ui, 0);
        VERIFY_HAS(ui.verdict(), "It fits");
        ui.command("undo");
        VERIFY_HAS(ui.verdict(), "does not fit");
        // A drop-down joins what is typed in quick succession.
        QTest::qWait(2 * QApplication::keyboardInputInterval());
        ui.pick("gpu", "H200");
        VERIFY_HAS(ui.verdict(), "It fits on 1 × H200");
    }

    static void aLayoutIsAdoptedAndABrokenOneMended() {
        Driver ui;
        ui.command("Pre-training Qwen3 example");
        ui.openTab("Layouts");
        VERIFY_HAS(ui.textIn<SheetPage>(), "--expert-model-parallel-size");
        useRow(ui, 2);
        QVERIFY(ui.project().list<TrainingJob>()[0].layout.tp.has_value());
        ui.type("num_gpus", "15");
        VERIFY_HAS(ui.verdict(), "must be a multiple of");
        ui.type("num_gpus", "16");
        ui.type("global_batch", "1001");
        VERIFY_HAS(ui.verdict(), "must be a multiple of");
        ui.click("Use that layout");
        QVERIFY(!ui.verdict().contains("must be"));
    }

    static void aRecipeStartsAJob() {
        Driver ui;
        ui.command("job from a recipe");
        VERIFY_HAS(ui.verdict(), "87 of 87");
        ui.pick("gpu", "VR200");
        VERIFY_HAS(ui.verdict(), "5 of 87");
        useRow(ui, 0);
        VERIFY_HAS(ui.verdict(), "VR200");
        VERIFY_HAS(ui.textIn<SheetPage>(), "Extrapolated");
    }

    static void aTypedRunAdjustsTheJob() {
        Driver ui;
        ui.command("LoRA on an 8B example");
        const QString before = ui.verdict();
        ui.command("measured training run");
        ui.type("step_time_s", "40");
        VERIFY_HAS(ui.verdict(), "calibrated by 1 run");
        ui.choose("Llama 8B LoRA");
        QVERIFY(ui.verdict() != before);
    }

    static void aDroppedProfileFolderIsReadInTheBackground() {
        Driver ui;
        ui.drop({QString::fromStdString(fixture("synthetic-profiles"))});
        QTRY_COMPARE(ui.project().list<RunSet>().size(), 1U);
        ui.settle();
        VERIFY_HAS(ui.textIn<MessageBar>(), "no batch size");
        ui.openTab("Where the time went");
        VERIFY_HAS(ui.textIn<SheetPage>(), "choose another run");
    }
};

QTEST_MAIN(TrainingPageTest)
#include "tst_training_page.moc"
