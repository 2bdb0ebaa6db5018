#include "engine/core/names.h"
#include "engine/project/items.h"
#include "engine/sheet/plain_text.h"
#include "engine/workbench/project_file.h"
#include "engine/workbench/project_schema.h"
#include "engine/workbench/workbench.h"
#include "tests/support/random_edits.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace loadline;
using namespace loadline::test;

namespace {

pid_t inChild(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(work() ? 0 : 1);
    }
    return child;
}

bool succeeds(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status == 0;
}

/// Gives every object a key of its own.
QJsonValue withKeysEverywhere(const QJsonValue& value, int& count) {
    if (value.isArray()) {
        QJsonArray all;
        for (const auto& entry : value.toArray()) {
            all.append(withKeysEverywhere(entry, count));
        }
        return all;
    }
    QJsonObject object = value.toObject();
    for (const QString& key : object.keys()) {
        object[key] = withKeysEverywhere(object[key], count);
    }
    object["x.later[0]"] = QJsonObject{{"n", value.isObject() ? ++count : 0},
                                       {"list", QJsonArray{1.5, "é", QJsonValue()}}};
    return value.isObject() ? object : value;
}

QJsonDocument jsonOf(const Project& project) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(projectText(project)));
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::string m_path = m_folder.filePath("plän 計画.loadline").toStdString();

private slots:
    static void unknownKeysSurviveAtEveryDepth() {
        int count = 0;
        const QJsonDocument later(
            withKeysEverywhere(jsonOf(everything()).object(), count).toObject());
        const Result<Imported> imported = importString(later.toJson().toStdString());
        VERIFY_OK(imported);
        QCOMPARE(countOf(imported->warnings), count);
        QVERIFY(jsonOf(imported->project) == later);
    }

    static void unknownKeysStayWithTheirItem() {
        Project project =
            importString(
                R"({"format": "loadline-project", "version": 1, "caps": [{"name": "a"}, {"name": "b", "owner": "lab"}]})")
                ->project;
        project = applyEdits(project, {{{kindOf<Caps>(), 1}, "name", "c"}}).value();
        project =
            removeItem(duplicateItem(project, {kindOf<Caps>(), 1}).project, {kindOf<Caps>(), 0})
                ->project;
        QCOMPARE(jsonOf(project)["caps"][0]["owner"].toString() +
                     jsonOf(project)["caps"][1]["owner"].toString(),
                 "lablab");
        project = applyEdits(removeItem(project, {kindOf<Caps>(), 0})->project,
                             {{{kindOf<Caps>(), 0}, "name", "d"}})
                      .value();
        QVERIFY(importString(projectText(project))->project == project);
    }

    void whatIsSavedKeepsThePublishedSchema() {
        const std::string schema = contentOf(sourceFile("docs/project.schema.json"));
        QVERIFY2(schema == projectSchemaText(builtInRegistry()),
                 "Run: loadline-cli schema > docs/project.schema.json");
        // Stricter than for users: a key that is written must be documented.
        writeFile(
            m_folder.filePath("schema.json").toStdString(),
            replaced(schema, "\"additionalProperties\": true", "\"additionalProperties\": false"));
        const auto validate = [this](const std::vector<std::string>& texts) {
            QStringList arguments{"-m", "jsonschema"};
            for (const std::string& text : texts) {
                arguments += {"-i", m_folder.filePath(QString::number(arguments.size()))};
                writeFile(arguments.back().toStdString(), text);
            }
            return run("/usr/bin/python3", arguments << m_folder.filePath("schema.json"));
        };
        std::vector<std::string> texts{contentOf(fixture("version-1.loadline"))};
        for (const Example& example : examples()) {
            texts.push_back(projectText(exampleProject(example.key)));
        }
        std::mt19937 random(7);
        Project project = everything();
        for (int step = 1; step <= 400; ++step) {
            project = randomChange(project, random).map(&Changed::project).value_or(project);
            if (step % 100 == 0) {
                texts.push_back(projectText(project));
            }
        }
        const Finished done = validate(texts);
        QVERIFY2(done.status == 0, qPrintable(done.err.left(2000)));
        VERIFY_HAS(validate({replaced(texts[0], "\"num_gpus\"", "\"nun_gpus\"")}).err, "nun_gpus");
    }

    void aKillWhileSavingLeavesTheOldOrTheNew() {
        const std::array versions{everything(), exampleProject("five-model-fleet")};
        VERIFY_OK(saveProject(m_path, versions[0]));
        std::mt19937 random(5);
        std::array<int, 2> seen{};
        for (int round = 0; round < 200; ++round) {
            const pid_t child = inChild([&] {
                for (int turn = round; saveProject(m_path, versions.at(turn % 2)); ++turn) {
                }
                return false;
            });
            usleep(random() % 30000);
            kill(child, SIGKILL);
            QVERIFY(!succeeds(child));
            const Result<Imported> imported = importFile(m_path);
            VERIFY_OK(imported);
            QVERIFY(holds(versions, imported->project));
            ++seen.at(imported->project == versions[0] ? 0 : 1);
        }
        QVERIFY(seen[0] > 0 && seen[1] > 0);
    }

    static void aFullDiskOrAReadOnlyFolderLeavesTheFileWhole() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("plan.loadline").toStdString();
        const Project project = everything();
        writeFile(path, "earlier");
        QVERIFY(succeeds(inChild([&] {
            const rlimit little{1000, 1000};
            return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR &&
                   setrlimit(RLIMIT_FSIZE, &little) == 0 &&
                   errorsOf(saveProject(path, project))
                       .contains("File too large. Any earlier version is unchanged");
        })));
        QVERIFY(succeeds(inChild([&] {
            constexpr uid_t nobody = 65534;
            return QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner |
                                                            QFile::ReadOther | QFile::ExeOther) &&
                   (geteuid() != 0 || setuid(nobody) == 0) &&
                   errorsOf(saveProject(path, project)).contains("Permission denied");
        })));
        QCOMPARE(contentOf(path), "earlier");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
        QFile::setPermissions(folder.path(),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    static void everyNameStaysText() {
        Project project = everything();
        for (int count = 0; const ItemId& item : allItems(project)) {
            project = applyEdits(project, {{item, specsOf(item.kind)[0].key,
                                            "=1+1\x1b[31m,\"<b>" + std::to_string(++count)}})
                          .value_or(project);
        }
        int tables = 0;
        for (const Sheet& sheet : workbenchOf(project).report()) {
            QVERIFY(!contains(sheetText(sheet), "\x1b"));
            for (const Section& section : sheet.sections) {
                for (const Table& table : section.tables) {
                    const std::string csv = "\n" + tableCsv(table);
                    tables += contains(csv, "=1+1") ? 1 : 0;
                    QVERIFY2(
                        !QString::fromStdString(csv).contains(QRegularExpression("(\n|,)\"?=")),
                        csv.c_str());
                }
            }
        }
        QCOMPARE_GT(tables, 5);
    }
};

QTEST_GUILESS_MAIN(ProjectFileTest)
#include "tst_project_file.moc"
