#include "engine/core/names.h"
#include "engine/io/file_output.h"
#include "engine/loss/items.h"
#include "engine/project/edits.h"
#include "engine/site/power_trace.h"
#include "engine/study/items.h"
#include "engine/workbench/exports.h"
#include "engine/workbench/project_file.h"
#include "tests/support/support.h"

#include <QProcess>
#include <QTemporaryDir>
#include <filesystem>
#include <list>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace loadline;
using namespace loadline::test;

namespace {

namespace fs = std::filesystem;

constexpr const char* someLog = "step,loss\n1,4\n2,3\n3,2.5\n";

Finished cli(const QStringList& arguments) {
    return run(program("loadline-cli"), arguments);
}

std::string logOfOnlyRun(const std::string& project) {
    return importFile(project).value().project.list<LossSet>().at(0).runs.at(0).source;
}

struct stat statusOf(const char* path) {
    struct stat status{};
    ::stat(path, &status);
    return status;
}

} // namespace

/// Each test runs in an empty folder of its own.
class NothingLostTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() {
        fs::current_path(m_folder.emplace().path().toStdString());
        qputenv("HOME", m_folder->filePath("home/ada").toUtf8());
        VERIFY_OK(saveProject("study.loadline", addItem({}, kindOf<Study>())->project));
        writeFile("loss.csv", someLog);
    }

    static void noExportReplacesAProjectOrAnInput() {
        writeFile("first.log", "step 1 loss 4\nstep 2 loss 3\n");
        writeFile("others.csv", "run,step,loss\nloss,1,7\nloss,2,6\n");
        writeFile("notes.txt", "Ask about the quota.\n");
        fs::copy("study.loadline", "project.csv");
        fs::create_symlink("loss.csv", "link.csv");
        for (const char* precious : {"study.loadline", "project.csv", "loss.csv", "link.csv",
                                     "first.log", "others.csv", "notes.txt"}) {
            const std::string before = contentOf(precious);
            for (const QStringList& command : {QStringList{"loss", "loss.csv", "--csv", precious},
                                               {"study", "study.loadline", "--matrix", precious}}) {
                const Finished done = cli(command);
                QCOMPARE(done.status, 2);
                VERIFY_HAS(done.err, precious);
                QCOMPARE(contentOf(precious), before);
            }
            if (!contains(precious, "notes")) {
                VERIFY_HAS(errorsOf(writeAgreedExport(precious, "a,b\n")), "was not changed");
            }
        }
        VERIFY_OK(writeAgreedExport("notes.txt", "a,b\n"));
        QCOMPARE(cli({"study", "study.loadline", "--matrix", "new", "-o", "./new"}).status, 2);
        QVERIFY(!fs::exists("new"));
    }

    static void anExportCanBeRepeated() {
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(cli({"loss", "loss.csv", "--csv", "all.csv"}).status, 0);
            QCOMPARE(cli({"study", "study.loadline", "--matrix", "runs.csv"}).status, 0);
        }
        QCOMPARE(cli({"loss", "all.csv", "--csv", "all.csv"}).status, 2);
    }

    static void whatTheUserAddsToAnExportIsKept() {
        for (const auto& [option, path, file] : {std::array{"--matrix", "runs.csv", "runs.csv"},
                                                 {"--slurm", "out", "out/study.sbatch"}}) {
            for (int time = 0; time < 2; ++time) {
                QCOMPARE(cli({"study", "study.loadline", option, path}).status, 0);
            }
            std::string edited = contentOf(file);
            edited.insert(edited.find('\n'), ",outcome");
            writeFile(file, edited);
            QCOMPARE(cli({"study", "study.loadline", option, path}).status, 2);
            QCOMPARE(contentOf(file), edited);
        }
        QCOMPARE(cli({"study", "study.loadline", "--slurm", "new", "--matrix", "new/study.sbatch"})
                     .status,
                 2);
    }

    static void importsAtOnceAllArrive() {
        for (const char* project : {"study.loadline", "new.loadline"}) {
            constexpr int writers = 8;
            std::list<QProcess> imports(writers);
            for (int index = 0; QProcess & import : imports) {
                const QString trace = QString("rack%1.csv").arg(++index);
                writeFile(trace.toStdString(),
                          "time_s,power_w\n0,100\n9," + std::to_string(index) + "00\n");
                import.start(program("loadline-cli"), {"import", trace, "-o", project});
            }
            for (QProcess& import : imports) {
                QVERIFY(import.waitForFinished(120000));
                QCOMPARE(import.exitCode(), 0);
            }
            QCOMPARE(countOf(importFile(project)->project.list<PowerTrace>()), writers);
        }
    }

    static void aLockMakesOthersWaitAndLeavesNoFile() {
        const auto patience = std::chrono::seconds(1);
        {
            const Result<WriteLock> lock = WriteLock::take("new.loadline", patience);
            VERIFY_OK(lock);
            VERIFY_HAS(errorsOf(WriteLock::take("./new.loadline", patience)), "still changing");
        }
        QVERIFY(!fs::exists("new.loadline"));
        QCOMPARE(cli({"import", "absent.csv", "-o", "new.loadline"}).status, 2);
        QVERIFY(!fs::exists("new.loadline"));
    }

    static void linksSurviveASave() {
        fs::create_directory("sub");
        fs::create_symlink("next", "sub/first");
        fs::create_symlink("new.loadline", "sub/next");
        VERIFY_OK(writeFileAtomically("sub/first", "a longer text"));
        QVERIFY(fs::is_symlink("sub/first") && fs::is_symlink("sub/next"));
        fs::create_hard_link("sub/new.loadline", "twin");
        VERIFY_OK(writeFileAtomically("twin", "short"));
        QCOMPARE(contentOf("sub/new.loadline"), "short");
        fs::create_symlink("loop", "loop");
        VERIFY_HAS(errorsOf(writeFileAtomically("loop", "x")), "not an ordinary file");
    }

    static void ownersSurviveASave() {
        if (geteuid() != 0) {
            QSKIP("Only root can give a file away.");
        }
        constexpr uid_t owner = 1234;
        QVERIFY(chown("loss.csv", owner, owner) == 0 && chmod("loss.csv", 0660) == 0 &&
                chmod(".", 0777) == 0);
        VERIFY_OK(writeFileAtomically("loss.csv", "by root"));
        const pid_t colleague = fork();
        if (colleague == 0) {
            _exit(setgid(owner) == 0 && setuid(owner + 1) == 0 &&
                          writeFileAtomically("loss.csv", "by a colleague")
                      ? 0
                      : 1);
        }
        waitpid(colleague, nullptr, 0);
        QCOMPARE(contentOf("loss.csv"), "by a colleague");
        const struct stat status = statusOf("loss.csv");
        QVERIFY(status.st_uid == owner && status.st_gid == owner);
        QCOMPARE(status.st_mode & 0777U, 0660U);
    }

    static void aProjectMovesWithItsLogs() {
        fs::create_directories("work/logs");
        fs::create_directories("work/plans");
        writeFile("work/logs/a.csv", someLog);
        QCOMPARE(cli({"import", "work/logs/a.csv", "-o", "work/plans/p.loadline"}).status, 0);
        VERIFY_HAS(contentOf("work/plans/p.loadline").c_str(), R"("source": "../logs/a.csv")");
        fs::rename("work", "moved");
        fs::create_symlink("moved/plans/p.loadline", "link.loadline");
        for (const char* project : {"moved/plans/p.loadline", "link.loadline"}) {
            QVERIFY(fs::equivalent(logOfOnlyRun(project), "moved/logs/a.csv"));
        }
        QCOMPARE(cli({"import", "moved/plans/p.loadline", "moved/logs/a.csv", "-o", "q.loadline"})
                     .status,
                 0);
        QCOMPARE(countOf(importFile("q.loadline")->project.list<LossSet>().at(0).runs), 1);
        VERIFY_HAS(contentOf("q.loadline").c_str(), R"("source": "moved/logs/a.csv")");
    }

    static void aProjectNamesNoHomeFolder() {
        fs::create_directories("home/ada/runs");
        writeFile("home/ada/runs/a.csv", someLog);
        for (const char* project : {"p.loadline", "home/ada/p.loadline"}) {
            QCOMPARE(cli({"import", "home/ada/runs/a.csv", "-o", project}).status, 0);
            QVERIFY(!contains(contentOf(project), "/ada"));
            QVERIFY(fs::equivalent(logOfOnlyRun(project), "home/ada/runs/a.csv"));
        }
    }
};

QTEST_GUILESS_MAIN(NothingLostTest)
#include "tst_nothing_lost.moc"
