#include "engine/core/names.h"
#include "engine/fitting/statistics.h"
#include "engine/project/edits.h"
#include "engine/sheet/plain_text.h"
#include "engine/study/sheets/sheets.h"
#include "engine/workbench/project_file.h"
#include "tests/support/studies.h"

#include <QTemporaryDir>

using namespace loadline;
using namespace loadline::test;
using study::RunState;

namespace {

constexpr const char* sacctHeader = "JobID|State|ElapsedRaw|AllocTRES|JobName\n";

std::string ledgerText() {
    return contentOf(fixture("ledger.csv"));
}

study::Total wholeOf(const Project& project) {
    return accountsOf(planOf(project)).gpuSeconds.allocation;
}

QString pageOf(const Project& project) {
    return QString::fromStdString(sheetText(studySheet(planOf(project)))).simplified();
}

void checkPublished(const Project& project) {
    const study::Accounts accounts = accountsOf(planOf(project));
    VERIFY_NEAR(accounts.gpuSeconds.task.complete().value(), 17882.193, 1e-7);
    VERIFY_NEAR(accounts.gpuSeconds.runs.complete().value(), 22139.163, 1e-7);
    QCOMPARE(accounts.gpuSeconds.allocation.complete(), 23296);
    QCOMPARE(accounts.count(RunState::MemoryFailure), 23);
    QCOMPARE(accounts.count(RunState::Unresolved), 11);
    QCOMPARE(accounts.count(RunState::NotStarted), 2);
    using Row = std::tuple<rl::Method, int, int>;
    for (const auto& [method, correct, unscored] : {Row{rl::Method::DonorCopy, 0, 6},
                                                    {rl::Method::Regression, 6, 3},
                                                    {rl::Method::Logistic, 6, 0}}) {
        QVERIFY(accounts.isFrozen.of(method));
        QCOMPARE(accounts.scores.of(method).scored(), 6);
        QCOMPARE(accounts.scores.of(method).correct(), correct);
        QCOMPARE(accounts.scores.of(method).unscoredApprovals, unscored);
    }
    QVERIFY(!accounts.isFrozen.of(rl::Method::Phase));
    VERIFY_HAS(sheetText(studySheet(planOf(project))).c_str(), "No pair completed");
    VERIFY_HAS(pageOf(project), "always saying that would score as well");
}

} // namespace

class StudyResultsTest : public QObject {
    Q_OBJECT

private slots:
    static void theExampleHasThePublishedCosts() { checkPublished(exampleProject("grpo-study")); }

    static void aJobWithoutGpusUsedNone() {
        const std::string header = sacctHeader;
        const std::string onCpus = "7|COMPLETED|900|billing=4,cpu=4,mem=8G,node=1|tokenise\n"
                                   "8|RUNNING|60|cpu=1,node=1|plot\n";
        const std::string onGpus = "9|TIMEOUT|100|cpu=8,gres/gpu=4,node=1|train\n";
        QCOMPARE(wholeOf(withText({}, header + onCpus + onGpus)).complete(), 400);
        // Without any GPU in the file, the site may not track them; nor is a shard none.
        QVERIFY(!wholeOf(withText({}, header + onCpus)).complete());
        QVERIFY(!wholeOf(withText({}, header + onGpus + "10|COMPLETED|5|cpu=1,gres/shard=2|a\n"))
                     .complete());
        QCOMPARE(wholeOf(withText({}, "JobID|State|ElapsedRaw|AllocTRES|AllocGRES\n"
                                      "1|COMPLETED|10|cpu=2,node=1|gpu:v100:2\n"
                                      "2|COMPLETED|10|cpu=2,node=1|\n"))
                     .complete(),
                 20);
    }

    static void aLedgerWithoutGpuCountsIsRefused() {
        VERIFY_HAS(errorsOf(importedInto({}, "run_id,pair_id,state,elapsed_seconds\n"
                                             "a-s1-2gpu,a-s1,completed,100\n")),
                   "task_gpu_count: This is missing");
    }

    static void soHaveThePublishedTables() {
        NEEDS_DATA();
        const std::string folder = dataFile("rlvram/estimation");
        const std::vector<std::string> files{folder + "/results/allocations.csv",
                                             folder + "/results/processes.csv", folder};
        const Project project = withFiles({}, files);
        checkPublished(project);
        QVERIFY(withFiles(project, {files[0], files[1]}) == project);
    }

    static void aLedgerAndSacctAddUp() {
        const std::vector<std::string> files{fixture("sacct.txt"), fixture("ledger.csv")};
        const Project project = withFiles(studyProject(), files);
        const study::Accounts accounts = accountsOf(planOf(project));
        QCOMPARE(accounts.gpuSeconds.task.complete(), 2 * 250.5 + 4 * 150.5);
        QCOMPARE(accounts.gpuSeconds.runs.complete(), 4 * 401);
        QCOMPARE(accounts.gpuSeconds.allocation.complete(), 4 * (170 + 200 + 60));
        QCOMPARE(*accounts.wastedShare(), 140.0 / 1103);
        QCOMPARE(accounts.outcomes[0].observed->label, rl::Label::MemoryFailure);
        QVERIFY(!accounts.outcomes[0].observed->peakMib);
        QVERIFY(!accounts.outcomes[1].observed && accounts.outcomes[1].hasPassedMargin);
        QCOMPARE(accounts.difference->wallSeconds.size(), 2U);
        QCOMPARE(mean(accounts.difference->gpuSeconds), 40.5);
        QVERIFY(withFiles(project, files) == project);

        const Project refitted =
            addItem(project, kindOf<RlRun>(), {kindOf<Study>(), 0}).value().project;
        QCOMPARE(namesOf(refitted.list<RlRunSet>().at(0).runs),
                 std::vector<std::string>{"trial-2gpu"});
        const Project typed =
            addItem(studyProject(), kindOf<RlRun>(), {kindOf<Study>(), 0}).value().project;
        QCOMPARE(typed.list<RlRunSet>().at(0).runs.at(0).settings, typed.list<RlJob>()[0].settings);
    }

    static void aMissingTimeIsUnknown() {
        const std::string ledger = contentOf(fixture("ledger.csv"));
        const std::string early = ledger.substr(0, ledger.find("completed") + 12);
        const Project begun = withText(studyProject(), early);
        const study::Accounts accounts = accountsOf(planOf(begun));
        QVERIFY(!accounts.gpuSeconds.task.complete() && !accounts.gpuSeconds.allocation.complete());
        QCOMPARE(accounts.count(RunState::Launched), 1);
        QCOMPARE(accounts.count(RunState::NotStarted), 5);
        const Project ended = withText(begun, ledger);
        QVERIFY(accountsOf(planOf(ended)).gpuSeconds.task.complete());
        QVERIFY(withText(ended, early) == ended);

        const Project scheduled = withFiles(studyProject(), {fixture("sacct.txt")});
        const auto totals = accountsOf(planOf(scheduled)).gpuSeconds;
        QVERIFY(!totals.task.complete() && !totals.allocation.complete());
        QCOMPARE(totals.allocation.known, 4 * 370.0);
    }

    static void sacctAloneIsAccountedFor() {
        const Project project = withFiles({}, {fixture("sacct.txt")});
        QCOMPARE(project.list<Study>()[0].results.allocations[0].jobName, "\"another|job");
        QCOMPARE(accountsOf(planOf(project)).gpuSeconds.allocation.known, 8 * 93600.0 + 4 * 370);
        VERIFY_HAS(sheetText(studySheet(planOf(project))).c_str(), "Out of host memory");
    }

    static void badResultsSayWhereAndWhatToDo() {
        const std::string ledger = contentOf(fixture("ledger.csv"));
        using Case = std::pair<std::string, const char*>;
        for (const auto& [text, message] :
             {Case{replaced(ledger, "100.5", "soon"), "line 3, elapsed_seconds"},
              {replaced(ledger, ",70,", ",-70,"), "too small"},
              {"JobID|Elapsed\n1|a while\n", "not a duration"},
              {ledger.substr(0, ledger.find('\n') + 1), "no rows"},
              {"50_0|COMPLETED|170|gres/gpu=4|trial\n", "Leave out --noheader"},
              {"JobID|State\n1|FAILED\n", "no elapsed time"},
              {"JobID    State\n------- -----\n1        FAILED\n", "--parsable2"}}) {
            VERIFY_HAS(errorsOf(importString(text, "results.txt")), message);
        }
    }

    static void theIntervalIsStudents() {
        VERIFY_NEAR(meanWithInterval({1, 3}).high, 2 + 12.7062, 1e-5);
        VERIFY_NEAR(meanWithInterval({1, 2, 3, 4, 5}).low, 3 - 2.776445 * std::sqrt(0.5), 1e-5);
    }

    static void resultsOutlastARename() {
        const Project project = withText(studyProject(), ledgerText());
        const Project renamed =
            applyEdits(project, {{{kindOf<Study>(), 0}, "name", "Round one"}}).value();
        const study::Accounts accounts = accountsOf(planOf(renamed));
        QCOMPARE(accounts.pairs.size(), 3U);
        QCOMPARE(accounts.outcomes[0].observed.value().label, rl::Label::MemoryFailure);
    }

    static void aJobIsOneWithOrWithoutItsSubmitTime() {
        const Project project =
            withFiles(studyProject(), {fixture("sacct.txt"), fixture("ledger.csv")});
        const std::string bare = sacctHeader + std::string("50_0|COMPLETED|170|gres/gpu=4|trial\n");
        QVERIFY(withText(project, bare) == project);
        const Project bareFirst = withFiles(withText(studyProject(), bare),
                                            {fixture("sacct.txt"), fixture("ledger.csv")});
        QCOMPARE(wholeOf(bareFirst).complete(), 4 * 430);

        const std::string requeued =
            bare + "50_1|REQUEUED|30|gres/gpu=4|trial\n50_1|COMPLETED|200|gres/gpu=4|trial\n";
        const Project twice = withText(studyProject(), requeued);
        QCOMPARE(wholeOf(twice).known, 4 * 400.0);
        QVERIFY(withText(twice, requeued) == twice);
    }

    static void othersJobsAreNotCharged() {
        const std::string others =
            sacctHeader + std::string("70|COMPLETED|900|gres/gpu=8|trial-notebook\n"
                                      "71|COMPLETED|900|gres/gpu=8|trial-2-s1\n");
        const Project begun = withText(studyProject(), ledgerText());
        VERIFY_HAS(errorsOf(importedInto(begun, others)), "None of these jobs is in the ledger");
        QCOMPARE(wholeOf(withText(begun, others + "50_0|COMPLETED|170|gres/gpu=4|x\n")).known,
                 680.0);
        // Before a launch they are a smoke test's, and stay apart.
        const Project afterSmokeTest = withText(withText(studyProject(), others), ledgerText());
        QVERIFY(afterSmokeTest.list<Study>().at(0) == begun.list<Study>().at(0));
        QCOMPARE(afterSmokeTest.list<Study>().at(1).results.allocations.size(), 2U);
    }

    static void aMissingAllocationIsUnknownAndTotalsMustNest() {
        const Project begun = withText(studyProject(), ledgerText());
        const std::string some = sacctHeader + std::string("50_0|COMPLETED|170|gres/gpu=4|trial\n"
                                                           "60_7|COMPLETED|5|gres/gpu=4|trial\n");
        QCOMPARE(wholeOf(withText(begun, some)).unknown, 2);
        const Project whole = withFiles(begun, {fixture("sacct.txt")});
        QVERIFY(accountsOf(planOf(whole)).totalsNest);
        const Project tooShort =
            withText(begun, replaced(contentOf(fixture("sacct.txt")), "03:20", "00:20"));
        QVERIFY(!accountsOf(planOf(tooShort)).totalsNest);
        VERIFY_HAS(pageOf(tooShort), "more GPU time than their allocations had");
    }

    static void aSecondLedgerAddsToTheFirst() {
        const std::string second = replaced(replaced(ledgerText(), ",50_", ",60_"),
                                            "memory_failure,gpu_memory,", "completed,,30000");
        const Project first =
            withFiles(studyProject(), {fixture("sacct.txt"), fixture("ledger.csv")});
        for (const Project& both :
             {withText(first, second), withText(withText(studyProject(), second), ledgerText())}) {
            const study::Accounts accounts = accountsOf(planOf(both));
            QCOMPARE(accounts.gpuSeconds.task.complete(), 2 * 1103);
            QCOMPARE(accounts.repeatedRuns, 6);
            QCOMPARE(accounts.count(RunState::MemoryFailure), 1);
            QVERIFY(withText(both, second) == both);
        }
        QCOMPARE(wholeOf(withText(first, second)).unknown, 3);
    }

    static void aSpreadsheetsHabitsChangeNoTotal() {
        const std::string table =
            "pair_id,allocation_gpu_count,allocation_seconds\ntrial-s1,4,10\ntrial-s2,4,20\n";
        QCOMPARE(wholeOf(withText(studyProject(), table + "Total,8,30\n")).complete(), 120);
        VERIFY_HAS(described(importedInto(studyProject(), table + "All,8,30\n").value().warnings),
                   "“All” is not a pair of “Trial”");
        const char* quoted =
            "\"JobID\"|\"Elapsed\"|\"AllocTRES\"\n\"5\"|\"01:00\"|\"gres/gpu=2\"\n";
        QCOMPARE(wholeOf(withText({}, quoted)).complete(), 120);
    }

    static void aSuspendedJobHasNotEnded() {
        const std::string job = sacctHeader + std::string("50_0|SUSPENDED|170|gres/gpu=4|trial\n");
        const Project paused = withText(studyProject(), job);
        QCOMPARE(wholeOf(paused).unknown, 1);
        const Project ended = withText(paused, replaced(job, "SUSPENDED", "CANCELLED"));
        QCOMPARE(wholeOf(withText(ended, job)).complete(), 680);
    }

    static void aLineThatIsCutShortIsLeftOut() {
        for (const char* rest : {"50_1|COMPLETED|20", "50_"}) {
            const Merged merged =
                importedInto(studyProject(),
                             sacctHeader + std::string("50_0|COMPLETED|170|gres/gpu=4|trial\n") +
                                 rest)
                    .value();
            VERIFY_HAS(described(merged.warnings), "line 3: The line is cut short");
            QCOMPARE(merged.project.list<Study>()[0].results.allocations.size(), 1U);
        }
        VERIFY_HAS(
            described(importString("JobID|ElapsedRaw\n50_0|17", "sacct.txt").value().warnings),
            "may be cut short");
    }

    static void theCommandFilesResultsUnderTheStudyThatWasAskedFor() {
        const QTemporaryDir scratch;
        Project project = studyProject();
        project.list<Study>().insert(project.list<Study>().begin(),
                                     {"Other", project.list<RlJob>()[0].name});
        const QString path = scratch.filePath("two.loadline");
        VERIFY_OK(saveProject(path.toStdString(), project));
        const QStringList arguments{"study", path, "--json", "--results",
                                    fixture("ledger.csv").c_str()};
        const Finished refused =
            run(program("loadline-cli"), arguments + QStringList{"--study", "Other"});
        QCOMPARE(refused.status, 2);
        VERIFY_HAS(refused.err, "results of “Trial”, not of “Other”");
        const QJsonDocument found = run(program("loadline-cli"), arguments).json();
        QCOMPARE(found["name"].toString(), "Trial");
        QCOMPARE(found["gpu_seconds"]["task_provisioned"].toDouble(), 1103.0);

        project.list<Study>()[0].idPrefix = "trial";
        const Project filed =
            importFiles({fixture("ledger.csv")}, project, {}, "Trial").value().project;
        QVERIFY(filed.list<Study>()[0].results.empty() && !filed.list<Study>()[1].results.empty());
    }

    static void thePairedDifferenceHasOneUnit() {
        VERIFY_HAS(pageOf(withText(studyProject(), ledgerText())),
                   "wall time by −45.0 s (95% interval −109 to +18.5 s) and its GPU time by +40.5 "
                   "GPU-s (95% interval +34.1 to +46.9 GPU-s)");
    }
};

QTEST_GUILESS_MAIN(StudyResultsTest)
#include "tst_study_results.moc"
