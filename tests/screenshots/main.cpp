#include "tests/support/driver.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QDir>

#include <iostream>

namespace {

using namespace loadline;
using loadline::test::Driver;

void shoot(const QDir& folder, const QString& name, const std::function<void(Driver&)>& arrange) {
    Driver ui;
    ui.window().setTheme(name.endsWith("-dark") ? darkTheme() : lightTheme());
    arrange(ui);
    ui.press(Qt::CTRL | Qt::Key_1);
    QTest::qWait(300);
    if (!ui.window().grab().save(folder.filePath(name + ".png"))) {
        throw std::runtime_error("cannot write " + folder.filePath(name).toStdString());
    }
}

void shootAll(const QDir& folder) {
    shoot(folder, "start-page", [](Driver& ui) { ui.type("examples", "52000"); });
    shoot(folder, "model-page", [](Driver& ui) {
        ui.click("five-model-fleet");
        ui.choose("Llama-3.1-70B");
    });
    shoot(folder, "service", [](Driver& ui) { ui.click("chat-slo"); });
    shoot(folder, "campaign", [](Driver& ui) { ui.click("grant"); });
    shoot(folder, "fleet-page-dark", [](Driver& ui) { ui.click("chat-service"); });
    shoot(folder, "training-page", [](Driver& ui) {
        ui.click("qwen3-30b-a3b");
        ui.openTab("Layouts");
    });
    shoot(folder, "loss-page", [](Driver& ui) { ui.click("loss-curves"); });
    shoot(folder, "site-page-dark", [](Driver& ui) { ui.click("reference-hour"); });
    shoot(folder, "overview-page", [](Driver& ui) {
        ui.click("chat-service");
        ui.command("add training job Qwen3-8B");
        ui.command("add RL job Qwen3-4B");
        ui.press(Qt::CTRL | Qt::Key_0);
    });
}

} // namespace

/// Writes the pictures of the manual into the folder that is its one argument.
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    try {
        shootAll(QApplication::arguments().value(1, "."));
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
