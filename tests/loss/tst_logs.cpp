#include "engine/core/names.h"
#include "engine/loss/curves.h"
#include "engine/loss/formats/event_records.h"
#include "engine/loss/formats/loss_log.h"
#include "engine/loss/sheets/sheets.h"
#include "engine/workbench/project_file.h"
#include "tests/support/logs.h"
#include "tests/support/support.h"

#include <QTemporaryDir>
#include <random>

using namespace loadline;
using namespace loadline::loss;
using namespace loadline::test;

namespace {

LossSet published(const std::string& name) {
    return importFile(dataFile("loss/" + name)).value().project.list<LossSet>().at(0);
}

std::vector<double> listOf(const SharedNumbers& numbers) {
    return {numbers.begin(), numbers.end()};
}

using Numbers = std::vector<double>;

} // namespace

class LogsTest : public QObject {
    Q_OBJECT

private slots:
    static void publishedLogsHaveTheirCounts_data() {
        QTest::addColumn<Numbers>("wanted");
        // Points, first step and loss, last step and loss, validation points and their last loss.
        const Numbers diverged{60, 5, 2.66201, 300, 0, 6, NAN};
        const Numbers resumed{60, 5, 2.66110, 300, 0.38119, 6, 0.48432};
        const Numbers factory{435, 5, 2.3475, 2175, 1.9787, 0, 0};
        const Numbers muon{5100, 1, 16.0047, 5100, 3.2708, 42, 3.2760};
        for (const auto& [name, wanted] : std::map<std::string, Numbers>{
                 {"hf-eval.trainer_state.json", {6, 100, 284.8732, 600, 5.0244, 6, 0.303802}},
                 {"hf-nan.trainer_state.json", diverged},
                 {"tb-nan", diverged},
                 {"hf-resumed.trainer_state.json", resumed},
                 {"tb-resumed", resumed},
                 {"llamafactory.trainer_state.json", factory},
                 {"llamafactory.trainer_log.jsonl", factory},
                 {"megatron-gpt345m.log", {20, 100, 9.654853, 2000, 3.732524, 2, 6.237787}},
                 {"megatron-deepspeed.log", {5, 1, 11.00492, 5, 9.927882, 0, 0}},
                 {"megatron-golden-h100.json", {100, 1, 10.92561, 100, 9.76018, 0, 0}},
                 {"megatron-golden-gb200.json", {100, 1, 10.91589, 100, 9.76527, 0, 0}},
                 {"megatron-golden-a100.json", {21, 1, 10.80371, 100, 9.44307, 0, 0}},
                 {"nanogpt.log", {2547, 0, 10.9766, 2546, 3.5074, 13, 3.6716}},
                 {"llmc.log", {19560, 0, 11.0091, 19559, 3.2217, 80, 3.2722}},
                 {"modded-nanogpt.log", muon},
                 {"tb-tensor", muon},
                 {"tensorboard-export.csv", {1000, 6, 7.6836, 5100, 3.2708, 0, 0}},
                 {"step-lr-loss.csv", {171, 2160, 3.5563, 23920, 2.7396, 0, 0}}}) {
            QTest::newRow(name.c_str()) << wanted;
        }
    }

    static void publishedLogsHaveTheirCounts() {
        NEEDS_DATA();
        QFETCH(const Numbers, wanted);
        const LossSet set = published(std::string("logs/") + QTest::currentDataTag());
        QCOMPARE(set.runs.size(), 1U);
        const LoggedSeries& train = *lossOf(set.runs[0]);
        const LoggedSeries* validation = lossOf(set.runs[0], Shown::Validation);
        const Numbers found{1.0 * countOf(train.steps),
                            train.steps.front(),
                            train.values.front(),
                            train.steps.back(),
                            train.values.back(),
                            validation ? countOf(validation->steps) : 0.0,
                            validation ? validation->values.back() : 0};
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            QVERIFY2(std::abs(found[i] - wanted[i]) < 1e-5 * std::max(1.0, wanted[i] / 100) ||
                         (std::isnan(found[i]) && std::isnan(wanted[i])),
                     qPrintable(QString("%1: %2").arg(i).arg(found[i])));
        }
    }

    static void publishedLogsWithSeveralCurves() {
        NEEDS_DATA();
        const LossRun sets = published("logs/hf-eval-sets.trainer_state.json").runs.at(0);
        QCOMPARE(lossOf(sets)->steps.size(), 30U);
        QCOMPARE(lossOf(sets)->values.back(), 0.0549);
        QCOMPARE(std::ranges::count_if(sets.series,
                                       [](const LoggedSeries& one) {
                                           return one.kind == SeriesKind::Validation &&
                                                  one.steps.size() == 31;
                                       }),
                 6);
        VERIFY_NEAR(seriesNamed(sets, "eval_g0_loss")->values.back(), 2.748673, 1e-6);

        const loss::Curve resumed =
            curveOf(published("logs/megatron-golden-h100-resumed.json").runs.at(0), Shown::Train);
        QCOMPARE((Numbers{1.0 * countOf(resumed.x), resumed.x.front(), resumed.y.back()}),
                 (Numbers{50, 51, 9.75978}));

        const LossSet wandb = published("logs/wandb-export.csv");
        std::vector<int> counts;
        counts.reserve(wandb.runs.size());
        for (const LossRun& run : wandb.runs) {
            counts.push_back(countOf(lossOf(run)->steps));
        }
        QVERIFY(
            std::ranges::is_permutation(counts, std::vector{51, 57, 166, 150, 128, 386, 118, 128}));
        VERIFY_NEAR(lossOf(*findNamed(wandb.runs, "gpt2"))->values.back(), 3.284911, 1e-6);
    }

    static void tutelsBaselineHasNineRuns() {
        NEEDS_DATA();
        const LossSet set = published("tutel-baseline.json");
        QCOMPARE(set.runs.size(), 9U);
        for (const LossRun& run : set.runs) {
            QCOMPARE(lossOf(run)->steps.size(), 100U);
            QVERIFY(!run.gpuTimes.empty());
        }
        VERIFY_NEAR(lossOf(set.runs[8])->values.back(), 0.00148725, 1e-5);
        QCOMPARE(settingKeys(set), (std::vector<std::string>{"dtype", "experts", "gpu", "top"}));
        QCOMPARE(std::ranges::count_if(
                     set.runs,
                     [](const LossRun& run) { return passesFilter(run, "dtype=float32 top=2"); }),
                 2);
    }

    static void falseZerosAreNeverTheBest() {
        NEEDS_DATA();
        for (const char* name : {"logs/hf-nan.trainer_state.json", "logs/tb-nan"}) {
            const loss::Curve curve = curveOf(published(name).runs.at(0), Shown::Train);
            QVERIFY(curve.hasDiverged);
            QCOMPARE_GT(std::ranges::min(curve.y), 0.1);
            QCOMPARE(curve.marked.back(), 300);
        }
    }

    static void aLossMayTrulyReachZero() {
        const loss::Curve curve =
            curveOf(runIn("step,loss\n1,0.5\n2,0.0002\n3,0.0\n"), Shown::Train);
        QVERIFY(!curve.hasDiverged && curve.marked.empty());
    }

    static void torchtitanRepeatsAndColours() {
        std::string text;
        for (const char* line : {"1  \x1b[32mloss:  8.1234", "1  \x1b[32mloss:  8.1234",
                                 "10  \x1b[32mloss:  6.5000"}) {
            text.append("[rank0]:[titan] 2025-03-01 10:00:00,123 - root - INFO - \x1b[31mstep: ")
                .append(line)
                .append("  grad_norm: 1.2  \x1b[33mmemory: 40.1GiB(42.2%)  tps: 7,282  tflops: "
                        "421.7  mfu: 42.6%\x1b[39m\n");
        }
        const LossRun run = runIn(text);
        QCOMPARE(listOf(lossOf(run)->values), (Numbers{8.1234, 6.5}));
        QCOMPARE(seriesNamed(run, "tps")->values.back(), 7282);
    }

    static void theLaterRecordOfAStepWins() {
        const LossRun run = runIn("step;loss\r\n1;4,0\r\n2;3,5\r\n3;9,0\r\n2;3,25\r\n3;3,0\r\n");
        QCOMPARE(listOf(lossOf(run)->values), (Numbers{4, 3.25, 3}));
    }

    static void aSpreadsheetsUnitsAndTotalAreNoPoints() {
        const LossRun run = runIn("Wall time,Step,Value\ns,-,nats\n10,1,4\n20,2,3\nTotal,3,7\n");
        QCOMPARE(listOf(lossOf(run)->values), (Numbers{4, 3}));
    }

    static void aLogCutAnywhereGivesOnlyTruePoints() {
        for (const auto& [head, pattern] :
             {std::pair{"", R"({"step": %1, "loss": %2, "lr": 0.001})"},
              {"step,lr,loss\n", "%1,0.001,%2"},
              {"", "iter %1: loss %2"},
              {R"({"log_history": [)", R"({"loss": %2, "step": %1},)"}}) {
            const auto lossAt = [](double step) { return 9.1234 - step / 10; };
            std::string text = head;
            std::vector<std::size_t> ends;
            for (int step = 10; step < 22; ++step) {
                ends.push_back(
                    (text +=
                     QString(pattern).arg(step).arg(lossAt(step), 0, 'f', 4).toStdString() + "\n")
                        .size());
            }
            for (std::size_t size = ends[7]; size < text.size(); ++size) {
                const loss::Curve curve = curveOf(runIn(text.substr(0, size)), Shown::Train);
                QCOMPARE_GE(countOf(curve.x), std::ranges::upper_bound(ends, size) - ends.begin());
                QVERIFY2(std::abs(curve.y.back() - lossAt(curve.x.back())) < 1e-9,
                         text.substr(0, size).c_str());
            }
        }
    }

    static void aDamagedLineIsReportedWithItsOffset() {
        Problems warnings;
        const LossRun run = runIn(
            "{\"step\":1,\"loss\":3}\n{\"step\":2,,\"lo#\n{\"step\":3,\"loss\":1}\n", &warnings);
        QCOMPARE(listOf(lossOf(run)->steps), (Numbers{1, 3}));
        VERIFY_HAS(described(warnings), "line 2");
        VERIFY_HAS(described(warnings), "byte offset 3");
    }

    static void eventsSurviveDamageAndACut() {
        QCOMPARE(logs::maskedCrc(std::string("\x48\0\0\0\0\0\0\0", 8)), 0x9d4892feU);
        const QTemporaryDir folder;
        const std::string path = folder.filePath("events.out.tfevents.1").toStdString();
        std::string bytes;
        for (int step = 1; step <= 5; ++step) {
            bytes += scalarEvent("train/loss", step, 8.0F / static_cast<float>(step), 1e9 + step);
        }
        const std::size_t record = bytes.size() / 5;
        for (std::size_t at = record; at < 2 * record; ++at) {
            std::string broken = bytes.substr(0, bytes.size() - 3);
            broken[at] = static_cast<char>(~broken[at]);
            writeFile(path, broken);
            const Result<Imported> imported = importFile(path);
            VERIFY_OK(imported);
            QCOMPARE(listOf(lossOf(imported->project.list<LossSet>()[0].runs[0])->steps),
                     (Numbers{1, 3, 4}));
            VERIFY_HAS(described(imported->warnings), QString("byte offset %1 ").arg(record));
            VERIFY_HAS(described(imported->warnings), "cut short");
        }
    }

    static void aTableWithoutALossSaysWhatItHas() {
        const Result<Imported> imported =
            importString("step,reward,kl\n1,0.1,3\n2,0.2,2\n3,0.3,1\n", "ppo.csv");
        VERIFY_OK(imported);
        const Finding finding = setProblems(imported->project.list<LossSet>()[0], 0).at(0);
        VERIFY_HAS(finding.text.render().c_str(), "It has: reward, kl");
        QCOMPARE(finding.fixes.size(), 2U);
    }

    static void importingAgainRefreshes() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("a.csv").toStdString();
        writeFile(path, "step,loss\n1,3\n2,2\n");
        Project project = importFiles({path}, {})->project;
        project.list<LossSet>()[0].runs[0].name = "Mine";
        writeFile(path, "step,loss\n1,3\n2,2\n3,1\n");
        const LossSet set = importFiles({path}, project)->project.list<LossSet>().at(0);
        QCOMPARE(namesOf(set.runs), std::vector<std::string>{"Mine"});
        QCOMPARE(lossOf(set.runs[0])->steps.size(), 3U);
    }

    static void runsSurviveTheProjectFileAndTheExport() {
        std::mt19937 random(6);
        LossSet set{"Set"};
        for (const char* name : {"plain", "a, b", "ünï"}) {
            set.runs.push_back(runOf(name, static_cast<int>(5 + random() % 300), [&](double step) {
                return step == 3 ? NAN : std::generate_canonical<double, 53>(random);
            }));
        }
        const Project project = projectWith(set);
        QVERIFY(importString(projectText(project))->project == project);
        const LossSet exported =
            importString(runsCsv(set), "runs.csv")->project.list<LossSet>().at(0);
        QCOMPARE(namesOf(exported.runs), namesOf(set.runs));
        for (std::size_t i = 0; i < set.runs.size(); ++i) {
            QVERIFY(curveOf(exported.runs[i], Shown::Train).y ==
                    curveOf(set.runs[i], Shown::Train).y);
        }
    }
};

QTEST_APPLESS_MAIN(LogsTest)
#include "tst_logs.moc"
