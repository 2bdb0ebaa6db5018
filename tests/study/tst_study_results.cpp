#include "engine/core/names.h"
#include "engine/fitting/statistics.h"
#include "engine/project/edits.h"
#include "engine/sheet/plain_text.h"
#include "engine/study/sheets/sheets.h"
#include "tests/support/studies.h"

#include <QTemporaryDir>

using namespace loadline;
using namespace loadline::test;
using study::RunState;

namespace {

Project withText(const Project& project, const std::string& text) {
    const QTemporaryDir scratch;
    const std::string path = scratch.filePath("results.txt").toStdString();
    writeFile(path, text);
    return withFiles(project, {path});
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
}

} // namespace

class StudyResultsTest : public QObject {
    Q_OBJECT

private slots:
    static void theExampleHasThePublishedCosts() { checkPublished(exampleProject("grpo-study")); }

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
            addItem(project, ItemKind::RlRun, {ItemKind::Study, 0}).value().project;
        QCOMPARE(namesOf(refitted.rlRunSets.at(0).runs), std::vector<std::string>{"trial-2gpu"});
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
        QCOMPARE(project.studies[0].results.allocations[0].jobName, "\"another|job");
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
              {"JobID|State\n1|FAILED\n", "no elapsed time"},
              {"JobID    State\n------- -----\n1        FAILED\n", "--parsable2"}}) {
            VERIFY_HAS(errorsOf(importString(text, "results.txt")), message);
        }
    }

    static void theIntervalIsStudents() {
        VERIFY_NEAR(meanWithInterval({1, 3}).high, 2 + 12.7062, 1e-5);
        VERIFY_NEAR(meanWithInterval({1, 2, 3, 4, 5}).low, 3 - 2.776445 * std::sqrt(0.5), 1e-5);
    }
};

QTEST_GUILESS_MAIN(StudyResultsTest)
#include "tst_study_results.moc"
