#include "engine/campaign/area.h"
#include "engine/campaign/calendar.h"
#include "engine/campaign/sheets/sheets.h"
#include "engine/campaign/slurm_export.h"
#include "engine/fleet/fleet.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/study/items.h"
#include "engine/training/items.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <cmath>
#include <set>

using namespace loadline;
using namespace loadline::campaign;
using namespace loadline::test;

namespace {

const ItemId whole{kindOf<Campaign>(), 0};

ItemId taskAt(int place) {
    return {kindOf<CampaignTask>(), 0, place};
}

/// Eight H100s at $2 from 1 March 2027, with no failure and no wait.
Project campaignOf(std::vector<CampaignTask> tasks) {
    Project project = projectWith(Campaign{.name = "Study A",
                                           .start = "2027-03-01",
                                           .caps = "Grant",
                                           .conditions = {.periodDays = 30, .trials = 400},
                                           .tasks = std::move(tasks)});
    project.allocations = {{"Node", "H100", 8, 2}};
    project.caps = {{"Grant"}};
    return project;
}

Plan planned(const Project& project, int index = 0) {
    Plan plan;
    workbenchOf(project).ask({}, [&](Context& context) { plan = planOf(context, index); });
    return plan;
}

QString findingsIn(const Project& project, const ItemId& item = whole) {
    QStringList texts;
    for (const Finding& finding : workbenchOf(project).sheet(item, {""}).findings) {
        texts << QString::fromStdString(finding.text.render());
    }
    return texts.join('\n');
}

double total(const Plan& plan) {
    return spreadOf(plan.gpuHours).value;
}

Finished schedule(const QByteArray& request, const QStringList& options = {}) {
    return run(program("loadline-cli"), QStringList{"schedule", "-", "--json"} + options, request);
}

std::string line(const std::string& id, const std::string& state, const std::string& start,
                 int hours, int gpus, const std::string& job) {
    return id + "|" + state + "|" + start + "|" + start + "|" + std::to_string(3600 * hours) +
           "|cpu=4,gres/gpu=" + std::to_string(gpus) + "|" + job + "\n";
}

Result<Project> withSacct(const Project& project, const std::string& lines) {
    const QTemporaryDir folder;
    const std::string path = folder.filePath("sacct.txt").toStdString();
    writeFile(path, "JobID|State|Submit|Start|ElapsedRaw|AllocTRES|JobName\n" + lines);
    return importFiles({path}, project).map([](const Merged& merged) { return merged.project; });
}

Result<void> exported(const Project& project, const std::string& folder) {
    Result<void> done;
    workbenchOf(project).ask({}, [&](Context& context) {
        done = slurmExportOf(planOf(context, 0), context).and_then([&](const Export& save) {
            return save(folder);
        });
    });
    return done;
}

/// Runs one link as Slurm would, in `folder`.
int runLink(const QString& folder, const std::string& job) {
    return run("bash",
               {"-c",
                R"(cd "$0" && mkdir -p state && touch "state/$1.links" && SLURM_JOB_ID=1 bash run-job.sh "$0" "$1")",
                folder, QString::fromStdString(job)})
        .status;
}

} // namespace

class CampaignTest : public QObject {
    Q_OBJECT

private slots:
    static void exactJobsGiveExactFigures() {
        const Project project = campaignOf({{.name = "a", .hours = 240, .gpus = 8},
                                            {.name = "b", .hours = 48, .gpus = 4, .after = "a"},
                                            {.name = "c", .hours = 24, .gpus = 4, .after = "a"}});
        VERIFY_HAS(findingsIn(project),
                   "finishes by 12 March 2027 in 9 of 10 trials, using 2,210 GPU-hours");
        const Plan plan = planned(project);
        QCOMPARE(spreadOf(plan.cost), exactly(2 * 2208));
        QCOMPARE(std::ranges::count(plan.bookings, true, &Booking::isCritical), 2);
        QCOMPARE(plan.risk->burn[30].gpuHours, exactly(8 * 6 * 24));
    }

    static void capsOnGpusAndPowerHoldAcrossAllocations() {
        Project project =
            campaignOf({{.name = "runs", .hours = 10, .gpus = 4, .sweep = {"seed = 1 2 3 4"}}});
        project.allocations.push_back({"Old node", "A100 80GB", 8, 1});
        const auto hours = [&project] { return planned(project).finish[0] / 3600; };
        QCOMPARE(hours(), 10);
        project.caps[0].gpus = 8;
        QCOMPARE(hours(), 20);
        project.caps[0].power = 3000;
        QCOMPARE(hours(), 40);
        project.list<Campaign>()[0].conditions.goal = Goal::LeastCost;
        QCOMPARE(planned(project).cost[0], 160);
    }

    static void aFleetOutsideTheCampaignKeepsItsGpus() {
        Project project = mergeInto(campaignOf({{.name = "runs",
                                                 .hours = 10,
                                                 .gpus = 4,
                                                 .allocation = "H100 pool",
                                                 .sweep = {"seed = 1 2"}}}),
                                    exampleProject("chat-service"))
                              .project;
        VERIFY_HAS(findingsIn(project), "That includes 48 GPUs which fleets occupy");
        findNamed(project.allocations, "H100 pool")->count = 52;
        QCOMPARE(planned(project).finish[0], 20 * 3600);
    }

    static void sweepsHaveTheirGpuHours() {
        const auto planOfSweep = [](const Sweep& sweep) {
            return planned(campaignOf({{.name = "s", .hours = 9, .gpus = 2, .sweep = sweep}}));
        };
        const std::string grid = "lr = 1e-4, 3e-4, 1e-3; warmup = 1,2,3";
        QCOMPARE(total(planOfSweep({grid})), 9 * 18);
        QCOMPARE(total(planOfSweep({grid, SweepKind::Halving})), 2 * (9 * 1 + 3 * 2 + 6));
        QCOMPARE(total(planOfSweep({"hours = 1, 2; num_gpus = 1, 8"})), 3 * 9);
        const Plan drawn = planOfSweep({"lr = 1e-5..1e-1; layers = 2..8", SweepKind::Random, 200});
        QCOMPARE(total(drawn), 200 * 18);
        const auto isLow = [](const Job& job) { return std::stod(job.parameters[0].value) < 1e-3; };
        VERIFY_NEAR(static_cast<double>(std::ranges::count_if(drawn.work.jobs, isLow)), 100, 0.2);
        QVERIFY(std::ranges::all_of(
            drawn.work.jobs, [](const Job& job) { return job.parameters[1].value.size() == 1; }));
    }

    static void whatCannotBePlannedIsSaidAndNeverZero_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("words");
        QTest::newRow("cycle") << "after" << "c"
                               << "“a” waits for “c”, “c” waits for “b”, “b” waits for “a”";
        QTest::newRow("unknown name")
            << "after" << "prep" << "“a” follows “prep”, but there is no such task";
        QTest::newRow("too large")
            << "num_gpus" << "16" << "“a” needs 16 GPUs, and the limit is 8 GPUs";
        QTest::newRow("no time") << "hours" << "" << "How long “a” takes is not known";
        QTest::newRow("no values") << "sweep" << "lr" << "“lr” is not a parameter with its values";
        QTest::newRow("range") << "sweep" << "lr = 1..2" << "A grid search needs a list";
        QTest::newRow("huge grid")
            << "sweep" << "a=1 2 3 4 5 6; b=1 2 3 4 5 6; c=1 2 3 4 5 6; d=1 2 3 4 5 6"
            << "more than 1,000 runs";
    }

    static void whatCannotBePlannedIsSaidAndNeverZero() {
        QFETCH(QString, field);
        QFETCH(QString, value);
        QFETCH(QString, words);
        Project project = campaignOf({{.name = "a", .hours = 1},
                                      {.name = "b", .hours = 1, .after = "a"},
                                      {.name = "c", .hours = 1, .after = "b"}});
        VERIFY_OK(campaignTaskSchema().parse(project.list<Campaign>()[0].tasks[0],
                                             field.toStdString(), value.toStdString()));
        VERIFY_HAS(findingsIn(project), words);
        QVERIFY(!planned(project).fits());
        QVERIFY(!workbenchOf(project).overview().commitments.at(0).hours);
        VERIFY_HAS(planJson(planned(project)).dump().c_str(), R"("finish_days": null)");
    }

    static void aRenamedTaskStaysADependency() {
        const Project project = campaignOf({{.name = "a", .hours = 1},
                                            {.name = "b", .hours = 1},
                                            {.name = "c", .hours = 1, .after = "a, b"}});
        QCOMPARE(applyEdits(project, {{taskAt(0), "name", std::string("x, y")}})
                     ->list<Campaign>()[0]
                     .tasks[2]
                     .after,
                 "x, y; b");
        QVERIFY(!removeItem(project, taskAt(0)));
    }

    static void aNewCampaignTakesAllWorkAndTheOverviewCountsItOnce() {
        Project project = exampleProject("grpo-study");
        project = mergeInto(project, exampleProject("chat-service")).project;
        project = addItem(project, kindOf<Campaign>())->project;
        project.caps = {{project.list<Campaign>()[0].caps}};
        const Plan plan = planned(project);
        QVERIFY(plan.isComplete());
        QCOMPARE(plan.bookings.size(), 2U);
        QVERIFY(total(plan) > 48 * 720 && total(plan) < 48 * 720 + 70);
        const Overview overview = workbenchOf(project).overview();
        QCOMPARE(overview.commitments.size(), 1U);
        QCOMPARE(overview.commitments[0].gpuHours(), total(plan));
    }

    static void eachRemedyMakesItFitAndNoSmallerOneWould() {
        const Project project =
            applyEdits(exampleProject("grant"), {{whole, "period_days", 60.0}}).value();
        const Finding verdict = workbenchOf(project).sheet(whole, {""}).findings.front();
        QCOMPARE(verdict.tone, Tone::Bad);
        QCOMPARE(workbenchOf(project).sheet(overviewId).findings.front().tone, Tone::Bad);
        std::set<std::string> keys;
        for (Fix fix : verdict.fixes) {
            QVERIFY2(planned(applyEdits(project, fix.edits).value()).fits(),
                     fix.label.render().c_str());
            Edit& edit = fix.edits.front();
            keys.insert(edit.key);
            if (edit.key == "period_days" || edit.key == "count") {
                edit.value = std::get<double>(edit.value) - 1;
                QVERIFY(!planned(applyEdits(project, fix.edits).value()).fits());
            }
        }
        QVERIFY(keys.contains("period_days") && keys.contains("tokens"));
    }

    static void spotIsCheaperAndSlower() {
        Project project = campaignOf({{.name = "a", .hours = 200, .gpus = 8}});
        project.list<Campaign>()[0].conditions.usesSpot = true;
        const Plan plan = planned(project);
        const double interval = plan.bookings[0].exposure.interval;
        VERIFY_NEAR(interval, std::sqrt(2 * 60 * 7560.0), 0.05);
        const double hours =
            200 / interval * 7560 * std::exp(300 / 7560.0) * std::expm1((interval + 60) / 7560);
        VERIFY_NEAR(spreadOf(plan.cost).value, 0.4 * 16 * hours, 0.01);
    }

    static void sacctMarksChargesCorrectsAndPlansAgain() {
        const Project project = campaignOf(
            {{.name = "s", .hours = 10, .gpus = 8, .sweep = {"lr = 1 2"}},
             {.name = "main",
              .hours = 100,
              .gpus = 8,
              .after = "s",
              .recovery = {true, 0, 0, 36000}},
             {.name = "other", .hours = 100, .gpus = 8, .recovery = {true, 0, 0, 36000}}});
        const std::string first = "llc-study-a." + planned(project).work.jobs[0].id;
        const std::string lines =
            line("1", "COMPLETED", "2027-03-01T00:00:00", 15, 8, first) +
            line("2", "NODE_FAIL", "2027-03-02T00:00:00", 24, 8, "llc-study-a.other") +
            line("3", "FAILED", "2027-03-02T00:00:00", 1, 2, "llc-study-a.gone") +
            line("4", "COMPLETED", "2027-03-09T00:00:00", 50, 8, "someone-else");
        const Result<Project> after = withSacct(project, lines);
        VERIFY_OK(after);
        const Plan plan = planned(*after);
        QCOMPARE(plan.work.spentGpuHours, 8 * 39 + 2);
        QCOMPARE(plan.work.now, 2 * secondsPerDay);
        QCOMPARE(plan.bookings.size(), 3U);
        // The second run will take 15 h like the first, and 20 h of the other job are saved.
        QCOMPARE(plan.bookings.back().end / 3600, 48 + 15 + 100 + 80);
        QVERIFY(withSacct(*after, lines).value() == *after);

        const Project renamed = applyEdits(*after, {{whole, "name", std::string("B")},
                                                    {taskAt(2), "name", std::string("c")}})
                                    .value();
        QCOMPARE(planned(renamed).finish, plan.finish);
        QCOMPARE(planned(addWhatIf(*after, whole)->project, 1).finish, plan.finish);
        VERIFY_HAS(errorsOf(withSacct(project,
                                      line("9", "FAILED", "2027-03-02T00:00:00", 1, 2, "llc-z.a"))),
                   "no campaign that Slurm knows as “z”");
    }

    static void aFinishedJobCorrectsItsStack() {
        const Project project = exampleProject("grant");
        const Plan before = planned(project);
        const auto mainRun = [](const Plan& plan) {
            return findNamed(plan.work.jobs, "Main run")->options.front().seconds;
        };
        const Job& run = *std::ranges::find_if(
            before.work.jobs, [](const Job& job) { return !job.parameters.empty(); });
        const int hours = static_cast<int>(2 * run.options.front().seconds.value / 3600);
        const Plan after = planned(
            withSacct(project, line("1", "COMPLETED", "2027-01-05T00:00:00", hours,
                                    run.options.front().gpus, slurmNameOf(before.work.id, run.id)))
                .value());
        VERIFY_NEAR(mainRun(after).value / mainRun(before).value, std::pow(2, 0.7), 0.05);
        QVERIFY(mainRun(after).high / mainRun(after).value <
                mainRun(before).high / mainRun(before).value);
    }

    static void aRunThatStoppedEarlyOrRanElsewhereCorrectsNothing() {
        const Project project = exampleProject("grant");
        const Plan before = planned(project);
        const Job& run = *std::ranges::find_if(
            before.work.jobs, [](const Job& job) { return !job.parameters.empty(); });
        const std::string start = "1|COMPLETED|2027-01-05T00:00:00|2027-01-05T00:00:00|";
        for (const char* rest : {"40|gres/gpu=2|", "90000|gres/gpu=3|", "90000|gres/gpu:a100=2|"}) {
            const Plan after = planned(
                withSacct(project, start + rest + slurmNameOf(before.work.id, run.id) + "\n")
                    .value());
            QVERIFY(after.work.spentGpuHours > 0);
            QCOMPARE(std::ranges::count(after.work.jobs, true, &Job::isCorrected), 0);
        }
    }

    static void aJobIsChargedOnceWithOrWithoutItsSubmitTime() {
        const Project project = campaignOf({{.name = "a", .hours = 10}});
        const Project once =
            withSacct(project, "1|COMPLETED|||36000|gres/gpu=1|llc-study-a.a\n").value();
        QCOMPARE(planned(withSacct(once, line("1", "COMPLETED", "2027-03-01T00:00:00", 10, 1,
                                              "llc-study-a.a"))
                             .value())
                     .work.spentGpuHours,
                 10);
    }

    static void aCommandThatWouldNotDoWhatIsPlannedIsNotExported() {
        const QTemporaryDir folder;
        for (const auto& [edit, words] :
             {std::pair(Edit{taskAt(2), "sweep", std::string("tokens = 1e9, 2e9; lr = 1")},
                        "does not use {tokens}"),
              {Edit{taskAt(0), "command", std::string("run {typo}")},
               "{typo} is not a known placeholder"}}) {
            VERIFY_HAS(errorsOf(exported(applyEdits(exampleProject("grant"), {edit}).value(),
                                         folder.path().toStdString())),
                       words);
        }
    }

    static void eachAllocationGetsItsOwnOptions() {
        const QTemporaryDir folder;
        Project project =
            campaignOf({{.name = "a", .hours = 1, .allocation = "Node", .command = "true"},
                        {.name = "b", .hours = 1, .allocation = "Old", .command = "true"}});
        project.allocations.push_back({"Old", "A100 80GB"});
        VERIFY_OK(exported(project, folder.path().toStdString()));
        const QString submit =
            R"(cd "$0"; sbatch() { echo "$@" >> calls; echo 7; }; export -f sbatch; OPTIONS_FOR_NODE=-pnew %1 bash submit.sh)";
        VERIFY_HAS(run("bash", {"-c", submit.arg(""), folder.path()}).err,
                   "OPTIONS_FOR_OLD: Set it");
        QVERIFY(!QFile::exists(folder.filePath("calls")));
        QCOMPARE(run("bash", {"-c", submit.arg("OPTIONS_FOR_OLD=-pold"), folder.path()}).status, 0);
        QVERIFY(QString(contentOf(folder.filePath("calls").toStdString()).c_str())
                    .contains(QRegularExpression("llc-study-a.b .* -pold ")));
    }

    static void namesAndValuesStayTextInTheScripts() {
        const QTemporaryDir folder;
        const std::string hostile = "$(touch owned) `touch owned` '\"\\ é";
        Project project = campaignOf({{.name = hostile,
                                       .hours = 1,
                                       .sweep = {"note = " + hostile + ","},
                                       .command = "printf %s {note} > said",
                                       .sbatchOptions = "--comment=$(touch;owned)"}});
        project.list<Campaign>()[0].name = hostile;
        VERIFY_OK(exported(project, folder.path().toStdString()));
        QCOMPARE(runLink(folder.path(), planned(project).work.jobs[0].id), 0);
        QCOMPARE(contentOf(folder.filePath("said").toStdString()), hostile);
        const Finished submitted = run(
            "bash",
            {"-c",
             R"(cd "$0"; rm -r state; sbatch() { echo "$@" >> calls; echo 7; }; export -f sbatch; bash submit.sh)",
             folder.path()});
        QCOMPARE(submitted.status, 0);
        VERIFY_HAS(contentOf(folder.filePath("calls").toStdString()).c_str(),
                   "--comment=$(touch;owned)");
        QVERIFY(!QFile::exists(folder.filePath("owned")));
    }

    static void aCommandGetsThePlannedInterval() {
        const QTemporaryDir folder;
        const Project project = exampleProject("grant");
        VERIFY_OK(exported(project, folder.path().toStdString()));
        const Plan plan = planned(project);
        const Booking& main =
            *std::ranges::find(plan.bookings, "Main run",
                               [&plan](const Booking& one) { return plan.jobOf(one).name; });
        VERIFY_HAS(contentOf(folder.filePath("jobs/main-run.sh").toStdString()).c_str(),
                   QString("LOADLINE_SAVE_STEPS=%1")
                       .arg(qRound(main.exposure.interval / plan.optionOf(main).stepSeconds)));
    }

    static void halvingGoesOnWithTheBestScores() {
        const QTemporaryDir folder;
        Project project = campaignOf({{.name = "s",
                                       .hours = 4,
                                       .sweep = {"x = 5 -2e-1 3 nan", SweepKind::Halving, {}, 2},
                                       .command = "echo {x}:{share} >> said"}});
        VERIFY_HAS(errorsOf(exported(project, folder.path().toStdString())),
                   "does not use {score_file}");
        project.list<Campaign>()[0].tasks[0].command += "; echo {x} > {score_file}";
        VERIFY_OK(exported(project, folder.path().toStdString()));
        for (const Job& job : planned(project).work.jobs) {
            QCOMPARE(runLink(folder.path(), job.id), 0);
        }
        QCOMPARE(contentOf(folder.filePath("said").toStdString()),
                 "5:0.25\n-2e-1:0.25\n3:0.25\nnan:0.25\n-2e-1:0.5\n3:0.5\n-2e-1:1\n");
    }

    static void anExportKeepsAnEditedScriptAndSkipsWhatLacksItsDependency() {
        const QTemporaryDir folder;
        const Project project =
            campaignOf({{.name = "a", .hours = 1, .command = "false | cat"},
                        {.name = "b", .hours = 1, .after = "a", .command = "touch ran"}});
        VERIFY_OK(exported(project, folder.path().toStdString()));
        QCOMPARE(runLink(folder.path(), "a"), 1);
        QCOMPARE(runLink(folder.path(), "b"), 75);
        QVERIFY(!QFile::exists(folder.filePath("ran")));
        writeFile(folder.filePath("jobs/a.sh").toStdString(), "payload=mine\n");
        VERIFY_HAS(errorsOf(exported(project, folder.path().toStdString())),
                   "that Loadline did not write");
    }

    static void aRequestIsAnswered() {
        const QJsonObject answer =
            schedule(R"({"gpus": 8, "period_days": 2, "gpu_mtbf_hours": null, "jobs": [
            {"name": "b", "num_gpus": 8, "hours": 12, "after": ["a"]}, {"name": "a", "num_gpus": 4, "hours": 24, "checkpoint_s": 60}]})")
                .json()
                .object();
        const QJsonObject first = answer["jobs"][0].toObject();
        QCOMPARE(first["start_days"].toDouble(), 1);
        QCOMPARE(first["end_days"].toDouble(), 1.5);
        QVERIFY(first["checkpoint_interval_s"].isNull());
        QCOMPARE(answer["gpu_hours"]["p95"].toDouble(), 192);
        QCOMPARE(answer["on_time_share"].toDouble(), 1);

        const QByteArray train =
            R"({"model": "Qwen3-8B", "gpu": "H100", "task": "lora", "examples": 50000, "seq_len": 1024)";
        const double seconds =
            run(program("loadline-cli"), {"train", "-", "--json"}, train + R"(, "num_gpus": 4})")
                .json()["wall_time_s"]
                .toDouble();
        const QJsonDocument predicted =
            schedule(R"({"gpus": 8, "jobs": [{"name": "a", "num_gpus": 4, "train": )" + train +
                     "}}]}")
                .json();
        VERIFY_NEAR(predicted["jobs"][0]["end_days"].toDouble() * secondsPerDay, seconds, 1e-6);
        QVERIFY(predicted["finish_days"]["p95"].toDouble() >
                1.05 * predicted["finish_days"]["p05"].toDouble());
    }

    static void aBadRequestNamesItsPlace() {
        for (
            const auto& [jobs, words] :
            {std::pair(R"({"name": "a", "num_gpus": 9, "hours": 1})",
                       "jobs[0].num_gpus: GPU cap exceeded"),
             {R"({"name": "a", "num_gpus": 1})", "jobs[0]: How long “a” takes is not known"},
             {R"({"name": "a", "num_gpus": 1, "hours": 1, "after": ["a"]})",
              "jobs[0].after: The dependencies form a cycle"},
             {R"({"name": "a", "num_gpus": 1, "hours": 1, "after": ["z"]})", "jobs[0].after[0]"},
             {R"({"name": "a", "num_gpus": 1, "hours": 1}, {"name": "a", "num_gpus": 1, "hours": 1})",
              "jobs[1].name"},
             {R"({"name": "a", "num_gpus": 8, "hours": 9000, "resumes": false})",
              "would hardly ever end"}}) {
            const Finished done = schedule(R"({"gpus": 8, "gpu_mtbf_hours": 100, "jobs": [)" +
                                           QByteArray(jobs) + "]}");
            QCOMPARE(done.status, 2);
            VERIFY_HAS(done.err, words);
        }
    }
};

QTEST_GUILESS_MAIN(CampaignTest)
#include "tst_campaign.moc"
