#include "engine/fleet/fleet.h"
#include "tests/support/driver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/editors/property_form.h"
#include "widgets/message_bar.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/pages/start_page.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace loadline;
using namespace loadline::test;

namespace {

QString file(const char* name) {
    return QString::fromStdString(fixture(name));
}

void answerWith(Driver& ui, QDialogButtonBox::StandardButton button) {
    ui.onDialog([button](QWidget& dialog) {
        QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(button), Qt::LeftButton);
    });
}

} // namespace

class WorkbenchTest : public QObject {
    Q_OBJECT

private slots:
    static void openEditUndoSaveReopenExport() {
        Driver ui;
        ui.answerFileDialog(file("fleet.json"));
        ui.click("Open a File…");
        VERIFY_HAS(ui.textIn<MessageBar>(), "ieee_case_dir");
        ui.choose("chat");
        VERIFY_HAS(ui.verdict(), "Batch 256 is the best that meets the TPOT SLO of 60 ms");
        const Project opened = ui.project();

        ui.type("itl_deadline_s", "30");
        VERIFY_HAS(ui.verdict(), "Batch 64 is the best that meets the TPOT SLO of 30 ms");
        QCOMPARE(ui.find<ChartView>()->chart().limits.back().value, 30.0);
        ui.type("replicas", "5");
        ui.pick("gpu", "B200");
        VERIFY_HAS(ui.textIn<SheetPage>(), "4 × B200");
        QVERIFY(ui.window().isWindowModified());
        QCOMPARE(ui.window().document().history().count(), 3);

        for (int step = 0; step < 3; ++step) {
            ui.press(Qt::CTRL | Qt::Key_Z);
        }
        QVERIFY(ui.project() == opened && !ui.window().isWindowModified());
        QCOMPARE(ui.find<QLineEdit>("itl_deadline_s")->text(), "60");
        VERIFY_HAS(ui.verdict(), "Batch 256");
        for (int step = 0; step < 2; ++step) {
            ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        }
        const Project edited = ui.project();
        QCOMPARE(edited.list<Fleet>()[0].deployments[0].replicas, 5);

        ui.answerFileDialog(ui.scratch("plan"));
        ui.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(!ui.window().isWindowModified());
        ui.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(ui.find<StartPage>() && ui.project() == Project());
        ui.click(ui.scratch("plan.loadline"));
        QVERIFY(ui.project() == edited);

        ui.answerReportDialog(ui.scratch("all.pdf"));
        ui.press(Qt::CTRL | Qt::Key_E);
        VERIFY_HAS(run("pdftotext", {ui.scratch("all.pdf"), "-"}).out,
                   "Batch 64 is the best that meets the TPOT SLO of 30 ms");
        ui.answerReportDialog(ui.scratch("page.png"));
        ui.command("export page");
        QVERIFY(QImage(ui.scratch("page.png")).height() > 1000);
    }

    static void aBadValueIsExplainedAndChangesNothing() {
        Driver ui;
        ui.click("five-model-fleet");
        ui.choose("Llama-3.1-70B");
        const Project before = ui.project();
        using Mistake = std::array<const char*, 3>;
        for (const auto& [field, text, message] : {Mistake{"replicas", "-3", "Use 0 or more"},
                                                   {"batch_size", "100", "not among the allowed"},
                                                   {"num_gpus", "3", "heads do not divide"}}) {
            ui.type(field, text);
            VERIFY_HAS(ui.find<QLabel>("fieldMessages")->text(), message);
        }
        QCOMPARE(ui.find<QLineEdit>("replicas")->text(), "180");
        QVERIFY(ui.project() == before && !ui.window().document().history().canUndo());
    }

    static void aBadFileLeavesTheProjectOpen() {
        Driver ui;
        ui.click("five-model-fleet");
        const Project before = ui.project();
        writeFile(ui.scratch("broken.json").toStdString(), "{\n\"models\": [}");
        ui.answerFileDialog(ui.scratch("broken.json"));
        ui.press(Qt::CTRL | Qt::Key_O);
        VERIFY_HAS(ui.textIn<MessageBar>(), "broken.json, line 2");
        ui.drop({file("tiny-llama.json"), ui.scratch("broken.json")});
        QVERIFY(ui.project() == before);
    }

    static void typingIsPreviewedAndEscapeDropsIt() {
        Driver ui;
        ui.click("five-model-fleet");
        ui.choose("Llama-3.1-70B");
        auto* deadline = ui.find<QLineEdit>("itl_deadline_s");
        deadline->setFocus();
        deadline->selectAll();
        QTest::keyClicks(deadline, "40");
        QTRY_VERIFY(ui.verdict().contains("SLO of 40 ms"));
        ui.press(Qt::Key_Escape);
        VERIFY_HAS(ui.verdict(), "SLO of 100 ms");
        QVERIFY(!ui.window().isWindowModified());
        ui.press(Qt::Key_Up);
        VERIFY_HAS(ui.verdict(), "SLO of 101 ms");
    }

    static void halfTypedTextGoesToItsOwnItem() {
        Driver ui;
        ui.click("five-model-fleet");
        ui.choose("Llama-3.1-70B");
        auto* replicas = ui.find<QLineEdit>("replicas");
        replicas->setFocus();
        replicas->selectAll();
        QTest::keyClicks(replicas, "7");
        ui.choose("Llama-3.1-8B");
        QCOMPARE(ui.project().list<Fleet>()[0].deployments[1].replicas, 7);
        QCOMPARE(ui.project().list<Fleet>()[0].deployments[0].replicas, 720);
    }

    static void aFormThatComesBackHoldsNothingOfItsLastItem() {
        Driver ui;
        ui.click("five-model-fleet");
        ui.choose("Llama-3.1-70B");
        const Project before = ui.project();
        auto* replicas = ui.find<QLineEdit>("replicas");
        replicas->setFocus();
        QTest::keyClicks(replicas, "9");
        ui.window().document().select({kindOf<Fleet>(), 0});
        ui.choose("Llama-3.1-8B");
        QCOMPARE(ui.find<QLineEdit>("replicas"), replicas);
        QCOMPARE(replicas->text(), "720");
        QVERIFY(ui.project() == before);
        ui.type("replicas", "7");
        QCOMPARE(ui.project().list<Fleet>()[0].deployments[0].replicas, 7);
    }

    static void aBrokenCapShowsWhereItIsSetAndHasAFix() {
        Driver ui;
        ui.click("chat-service");
        ui.click("problemCount");
        ui.choose("Rack limits");
        VERIFY_HAS(ui.find<QLabel>("fieldMessages")->text(), "Over by");
        ui.click("Use the best batch sizes");
        QCOMPARE(ui.verdict(), "Every cap is met.");
        QVERIFY(!ui.textIn<PropertyForm>().contains("Over by"));
    }

    static void everyKindIsAddedDuplicatedRemovedAndUndone() {
        Driver ui;
        ui.click("Start a New Fleet");
        for (const char* words : {"add allocation", "add caps", "custom gpu", "model 32B-FP8",
                                  "served 32B-FP8", "add fleet"}) {
            const Project before = ui.project();
            ui.command(words);
            const Project added = ui.project();
            QVERIFY2(added != before, words);
            ui.press(Qt::CTRL | Qt::Key_D);
            QVERIFY2(ui.project() != added, words);
            ui.command("Remove");
            QVERIFY2(ui.project() == added, words);
            for (int step = 0; step < 3; ++step) {
                ui.press(Qt::CTRL | Qt::Key_Z);
            }
            QVERIFY2(ui.project() == before, words);
        }
    }

    static void aDroppedConfigCanBeServed() {
        Driver ui;
        ui.drop({file("tiny-llama.json")});
        VERIFY_HAS(ui.textIn<SheetPage>(), "214,336");
        ui.command("served model in view");
        VERIFY_HAS(ui.verdict(), "is the best that meets the TPOT SLO of");
        QCOMPARE(ui.project().list<Fleet>().at(0).deployments.at(0).model, "tiny-llama");
    }

    static void aBenchmarkIsAskedAboutAndThenAnchorsTheCurve() {
        Driver ui;
        ui.drop({file("fleet.json")});
        ui.onDialog([](QWidget& dialog) {
            auto* accept = dialog.findChild<QDialogButtonBox*>()->buttons().front();
            QTest::keyClick(dialog.findChild<QComboBox*>("gpu"), Qt::Key_Down);
            QTest::mouseClick(accept, Qt::LeftButton);
            QVERIFY(dialog.isVisible());
            auto* count = dialog.findChild<QLineEdit*>("num_gpus");
            count->setFocus();
            QTest::keyClicks(count, "1");
            QTest::mouseClick(accept, Qt::LeftButton);
        });
        ui.drop({file("vllm-bench.json")});
        QCOMPARE(ui.project().list<Measurements>().at(0).gpu, "H100");
        ui.click("Give them this workload");
        ui.choose("thinker");
        ui.type("itl_deadline_s", "39");
        VERIFY_HAS(ui.textIn<SheetPage>(), "38.0 ms");
        QCOMPARE(ui.find<QLabel>("basis")->text(), "Measured");
    }

    static void aNameWithAPointGetsItsEndingAndReplacesNothingUnasked() {
        Driver ui;
        ui.click("Start a New Fleet");
        ui.answerFileDialog(ui.scratch("Llama-3.1"));
        ui.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(ui.window().document().path(), ui.scratch("Llama-3.1.loadline"));
        writeFile(ui.scratch("v1.2.pdf").toStdString(), "precious");
        ui.onDialog([](QWidget& report) { report.findChild<QPushButton*>("pdf")->click(); });
        ui.answerFileDialog(ui.scratch("v1.2"));
        answerWith(ui, QDialogButtonBox::No);
        answerWith(ui, QDialogButtonBox::Cancel);
        ui.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(contentOf(ui.scratch("v1.2.pdf").toStdString()), "precious");
    }

    static void unsavedWorkIsNotClosedWithoutAsking() {
        Driver ui;
        ui.click("Start a New Fleet");
        answerWith(ui, QDialogButtonBox::Cancel);
        QVERIFY(!ui.window().close());
        answerWith(ui, QDialogButtonBox::Discard);
        QVERIFY(ui.window().close());
    }
};

QTEST_MAIN(WorkbenchTest)
#include "tst_workbench.moc"
