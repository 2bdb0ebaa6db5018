#include "engine/site/power_trace.h"
#include "engine/workbench/project_file.h"
#include "tests/support/driver.h"
#include "widgets/message_bar.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>

using namespace loadline;
using namespace loadline::test;

namespace {

Project withCaps(int gpus) {
    return {.caps = {{"Grant", gpus}}};
}

QString openSaved(Driver& ui) {
    const QString path = ui.scratch("plan.loadline");
    writeFile(path.toStdString(), projectText(withCaps(8)));
    ui.drop({path});
    return path;
}

void setGpus(Driver& ui, double gpus) {
    VERIFY_OK(ui.window().document().edit(
        "Change", {{{kindOf<Caps>(), 0}, capsSchema().specs()[1].key, gpus}}));
}

qsizetype drafts() {
    return QDir(stateFolder()).entryList({"*.loadline"}).size();
}

std::function<void(QWidget&)> clicking(const QString& text) {
    return [text](QWidget& dialog) {
        for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
            if (button->text().remove('&').contains(text)) {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
    };
}

} // namespace

class SafekeepingTest : public QObject {
    Q_OBJECT

private slots:
    static void unsavedWorkOutlivesACrash() {
        QString path;
        {
            Driver ui;
            path = openSaved(ui);
            setGpus(ui, 24);
            QTRY_COMPARE(drafts(), 1);
            QVERIFY(!Recovery::findOrphan());
            ui.keepDrafts();
        }
        Driver ui;
        VERIFY_HAS(ui.textIn<MessageBar>(), "plan.loadline: Loadline ended with unsaved work");
        ui.click("Recover");
        QVERIFY(ui.project() == withCaps(24));
        QVERIFY(ui.window().isWindowModified());
        QCOMPARE(ui.window().document().path(), path);
        QCOMPARE(drafts(), 1);
        ui.onDialog([](QWidget& box) {
            dynamic_cast<QMessageBox&>(box).button(QMessageBox::Discard)->click();
        });
        QVERIFY(ui.window().close());
        QCOMPARE(drafts(), 0);
    }

    static void recoveredWorkDoesNotOverwriteALaterChangeUnasked() {
        std::string path;
        const QTemporaryDir folder;
        {
            Driver ui;
            path = folder.filePath("plan.loadline").toStdString();
            VERIFY_OK(saveProject(path, withCaps(8)));
            ui.drop({QString::fromStdString(path)});
            setGpus(ui, 24);
            QTRY_COMPARE(drafts(), 1);
            ui.keepDrafts();
        }
        VERIFY_OK(saveProject(path, withCaps(512)));
        Driver ui;
        ui.click("Recover");
        ui.onDialog(clicking("Cancel"));
        ui.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentOf(path), projectText(withCaps(512)));
        ui.onDialog(clicking("Overwrite"));
        ui.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentOf(path), projectText(withCaps(24)));
        QTRY_COMPARE(drafts(), 0);
    }

    static void aSaveRemovesTheDraft() {
        Driver ui;
        openSaved(ui);
        setGpus(ui, 24);
        QTRY_COMPARE(drafts(), 1);
        ui.press(Qt::CTRL | Qt::Key_S);
        QTRY_COMPARE(drafts(), 0);
    }

    static void aChangeOnDiskIsNoticedAndNotOverwrittenUnasked() {
        Driver ui;
        const std::string path = openSaved(ui).toStdString();
        setGpus(ui, 24);
        VERIFY_OK(saveProject(path, withCaps(512)));
        VERIFY_HAS(ui.textIn<MessageBar>(), "Something else has changed the file");
        ui.onDialog(clicking("Cancel"));
        ui.press(Qt::CTRL | Qt::Key_S);
        ui.click("Reload");
        QVERIFY(ui.project() == withCaps(512) && !ui.window().isWindowModified());
        ui.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(ui.project() == withCaps(24) && ui.window().isWindowModified());
        VERIFY_OK(saveProject(path, withCaps(7)));
        ui.onDialog(clicking("Overwrite"));
        ui.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentOf(path), projectText(withCaps(24)));
    }

    static void aSecondWindowIsTold() {
        Driver first;
        const QString path = openSaved(first);
        Driver second;
        first.keepDrafts();
        second.keepDrafts();
        second.drop({path});
        VERIFY_HAS(second.textIn<MessageBar>(), "open in another window");
    }

    static void anUnclearTableIsPreviewedAndMapped() {
        Driver ui;
        writeFile(ui.scratch("rack.csv").toStdString(), "wann;Leistung\n0;1,5\n1;2,5\n");
        ui.drop({ui.scratch("rack.csv")});
        QString outcome;
        ui.onDialog([&outcome](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QComboBox*>("tableKind"), "Power");
            for (QComboBox* box : dialog.findChildren<QComboBox*>()) {
                if (box->objectName().isEmpty()) {
                    QTest::keyClick(box,
                                    box->accessibleName() == "wann" ? Qt::Key_Down : Qt::Key_End);
                }
            }
            outcome = dialog.findChild<QLabel*>("outcome")->text();
            clicking("Import")(dialog);
        });
        ui.click("Preview and Map Columns…");
        VERIFY_HAS(outcome, "as: a power trace");
        QCOMPARE(ui.project().list<PowerTrace>().at(0).samples.values->front(), 1500);
    }
};

QTEST_MAIN(SafekeepingTest)
#include "tst_safekeeping.moc"
