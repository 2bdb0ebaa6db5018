#include "engine/core/numbers.h"
#include "tests/support/driver.h"
#include "widgets/labels.h"
#include "widgets/language.h"
#include "widgets/message_bar.h"

#include <QLineEdit>
#include <QSettings>

using namespace loadline;
using namespace loadline::test;

namespace {

/// Runs the check of CI on a translation of "%1 of %2".
Finished checkTranslation(const std::string& messages) {
    const QTemporaryDir folder;
    const auto write = [&folder](const QString& name, const std::string& content) {
        writeFile(folder.filePath(name).toStdString(),
                  "<TS><context><name/>" + content + "</context></TS>");
        return folder.filePath(name);
    };
    return run("python3", {QString::fromStdString(sourceFile("translations/check.py")),
                           write("all.ts", "<message><source>%1 of %2</source></message>"),
                           write("loadline_de.ts", messages)});
}

std::string message(const std::string& translation) {
    return "<message><source>%1 of %2</source>" + translation + "</message>";
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { useLanguage("en"); }

    static void theCheckFailsOnAMissingStringOrPlaceholder() {
        QCOMPARE(checkTranslation(message("<translation>%2, davon %1</translation>")).status, 0);
        for (const auto& [messages, fault] :
             {std::pair{std::string(), "not translated"},
              {message("<translation type='unfinished'>%1 von %2</translation>"), "not translated"},
              {message("<translation>%1 von %3</translation>"), "other placeholders"}}) {
            const Finished done = checkTranslation(messages);
            VERIFY_HAS(done.err, fault);
            QCOMPARE(done.status, 1);
        }
    }

    static void numbersTakeTheMarksOfTheLanguageAndNamesDoNot() {
        const Text text = Text::join({grouped(4800), significant(0.0123), "Llama-3.1"}, " ");
        useLanguage("de");
        QCOMPARE(shown(text), "4.800 0,0123 Llama-3.1");
        useLanguage("zh_CN");
        QCOMPARE(shown(text), "4,800 0.0123 Llama-3.1");
        const auto chinese = [](const char* source) { return std::string(source); };
        QCOMPARE(Text("用 %1 和 %2 运行，100%", {"LoRA", "我的 作业"}).render(chinese),
                 "用 LoRA 和我的 作业运行，100%");
    }

    static void aProjectIsTheSameInAnyLanguage() {
        std::vector<Project> projects;
        for (const auto& [language, typed] : {std::pair{"en", "30.5"}, {"de", "30,5"}}) {
            useLanguage(language);
            Driver ui;
            ui.click("five-model-fleet");
            ui.choose("Llama-3.1-70B");
            ui.type("itl_deadline_s", typed);
            QCOMPARE(ui.find<QLineEdit>("itl_deadline_s")->text(), typed);
            projects.push_back(ui.project());
        }
        QVERIFY(projects[0] == projects[1]);
    }

    static void theMenuChoosesTheNextStartsLanguage() {
        Driver ui;
        ui.command("language deutsch model-translated");
        QCOMPARE(QSettings().value(languageKey).toString(), "de");
        VERIFY_HAS(ui.textIn<MessageBar>(), "next started");
    }

    static void reportsAndErrorsAreTranslated() {
        const QTemporaryDir folder;
        const QString pdf = folder.filePath("plan.pdf");
        const QString example = sourceFile("resources/examples/lora-8b.loadline").c_str();
        for (const auto& [language, footer, error] :
             {std::array{"de", "Seite 1 von", "Datei"}, {"zh_CN", "页", "文件"}}) {
            QCOMPARE(
                run(program("loadline"), {example, "--language", language, "--export", pdf}).status,
                0);
            const QString text = run("pdftotext", {pdf, "-"}).out;
            VERIFY_HAS(text, footer);
            QVERIFY2(!text.contains(" the "), qPrintable(text));
            VERIFY_HAS(
                run(program("loadline"), {"none", "--language", language, "--export", pdf}).err,
                error);
        }
    }
};

QTEST_MAIN(LanguagesTest)
#include "tst_languages.moc"
