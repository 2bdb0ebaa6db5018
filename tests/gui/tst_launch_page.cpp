#include "engine/training/items.h"
#include "tests/support/driver.h"
#include "widgets/pages/sheet_page.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace loadline;
using namespace loadline::test;

class LaunchPage : public QObject {
    Q_OBJECT

private slots:
    static void goesFromAPastedConfigToSavedFiles() {
        Driver driver;
        QGuiApplication::clipboard()->setText(
            "model_name_or_path: Qwen/Qwen3-8B\nfinetuning_type: lora\n"
            "per_device_train_batch_size: 2\nbf16: true\n");
        driver.press(Qt::CTRL | Qt::Key_V);
        QTRY_COMPARE(driver.project().list<TrainingJob>().size(), 1);
        driver.settle();
        VERIFY_HAS(driver.textIn<SheetPage>(), "does not state");

        writeFile(driver.scratch("ds.json").toStdString(),
                  R"({"zero_optimization": {"stage": 2}})");
        driver.drop({driver.scratch("ds.json")});
        QTRY_COMPARE(driver.project().list<TrainingJob>().front().layout.zeroStage, 2);
        driver.type("num_gpus", "4");
        driver.openTab("Launch");
        VERIFY_HAS(driver.textIn<SheetPage>(), "+ NPROC_PER_NODE=4");

        QDir().mkpath(driver.scratch("job"));
        driver.answerFileDialog(driver.scratch("job"));
        driver.click("Save Launch Files…");
        QTRY_VERIFY(QFile::exists(driver.scratch("job/launch.sh")));
        VERIFY_HAS(contentOf(driver.scratch("job/train.yaml").toStdString()).c_str(),
                   "deepspeed: deepspeed_zero2.json");
    }
};

QTEST_MAIN(LaunchPage)
#include "tst_launch_page.moc"
