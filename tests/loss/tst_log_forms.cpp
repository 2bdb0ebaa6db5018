#include "engine/core/names.h"
#include "engine/loss/curves.h"
#include "engine/loss/formats/loss_log.h"
#include "tests/support/logs.h"
#include "tests/support/support.h"

#include <fmt/format.h>
#include <random>

using namespace loadline;
using namespace loadline::loss;
using namespace loadline::test;

namespace {

/// In the fixtures, "=== " names a log, and each "--- " below it gives a run or a remark.
struct Form {
    std::string name;
    std::string text;
    QStringList runs;
    QStringList remarks;
};

std::vector<Form> allForms() {
    std::vector<Form> forms;
    for (const std::string file : {"rows", "clocks", "consoles"}) {
        for (QString line : QString::fromStdString(contentOf(fixture("logs/" + file + ".txt")))
                                .chopped(1)
                                .split('\n')) {
            if (line.startsWith("=== ")) {
                forms.push_back({line.mid(4).toStdString()});
            } else if (line.startsWith("--- says: ")) {
                forms.back().remarks << line.mid(10);
            } else if (line.startsWith("--- ")) {
                forms.back().runs << line.mid(4);
            } else {
                forms.back().text +=
                    line.replace("␍", "\r").replace("␛", "\x1b").toStdString() + '\n';
            }
        }
    }
    return forms;
}

std::string pointsOf(const LoggedSeries* series) {
    std::string text;
    for (std::size_t i = 0; series && i < series->steps.size(); ++i) {
        text += fmt::format(" {:.6g}={:.6g}", series->steps[i], series->values[i]);
    }
    return text;
}

QStringList digestOf(const LossSet& set) {
    QStringList lines;
    for (const LossRun& run : set.runs) {
        std::string text = run.name + ":" + pointsOf(lossOf(run, Shown::Train));
        const LoggedSeries* validation = lossOf(run, Shown::Validation);
        text += validation ? " | validation" + pointsOf(validation) : "";
        text += run.countsEpochs ? " | epochs" : "";
        const LoggedSeries* clock = seriesNamed(run, clockSeries);
        text += Meter::of(run, loss::Measure::Time)
                    ? fmt::format(" | {:.6g} s", clock->values.back())
                    : "";
        text += run.plan.totalSteps ? fmt::format(" | of {}", *run.plan.totalSteps) : "";
        lines << text.c_str();
    }
    return lines;
}

} // namespace

class LogFormsTest : public QObject {
    Q_OBJECT

private slots:
    static void eachFormGivesItsRuns_data() {
        QTest::addColumn<Form>("form");
        for (const Form& form : allForms()) {
            QTest::newRow(form.name.c_str()) << form;
        }
    }

    static void eachFormGivesItsRuns() {
        QFETCH(const Form, form);
        for (const std::string& text : {form.text, "\uFEFF" + replaced(form.text, "\n", "\r\n"),
                                        form.text.substr(0, form.text.size() - 1)}) {
            const Result<Imported> imported = importString(text, "run.log");
            VERIFY_OK(imported);
            QCOMPARE(imported->format, "training-log");
            QCOMPARE(digestOf(imported->project.list<LossSet>().at(0)), form.runs);
            QVERIFY2(countOf(imported->warnings) == form.remarks.size(),
                     qPrintable(described(imported->warnings)));
            for (const QString& remark : form.remarks) {
                VERIFY_HAS(described(imported->warnings), remark);
            }
        }
    }

    static void aFormCutAnywhereIsReadOrRefused() {
        std::mt19937 random(2);
        for (const Form& form : allForms()) {
            for (int round = 0; round < 6; ++round) {
                Problems warnings;
                const auto set = readLossLog(
                    decodeText("run.log",
                               form.text.substr(0, 8 + random() % (form.text.size() - 8)))
                        .value(),
                    warnings);
                for (const LossRun& run : set ? set->value().runs : std::vector<LossRun>()) {
                    for (const LoggedSeries& series : run.series) {
                        QVERIFY2(!series.steps.empty() &&
                                     std::ranges::adjacent_find(
                                         series.steps, std::greater_equal()) == series.steps.end(),
                                 form.name.c_str());
                    }
                }
            }
        }
    }

    static void noRowOfATableIsLost() {
        std::mt19937 random(3);
        for (int round = 0; round < 40; ++round) {
            const int runs = 1 + static_cast<int>(random() % 3);
            const int epochs = 2 + static_cast<int>(random() % 3);
            const int steps = 2 + static_cast<int>(random() % 5);
            std::vector<std::string> rows;
            for (int row = 0; row < 2 * runs * epochs * steps; ++row) {
                const int step = row / 2 / runs;
                rows.push_back(fmt::format("{},{},{},{},{}\n", row / 2 % runs,
                                           row % 2 == 0 ? "train" : "dev", step / steps,
                                           1 + step % steps, 1 + random() % 1000));
            }
            if (round % 2 == 0) {
                std::ranges::stable_sort(rows, {},
                                         [](const std::string& row) { return row.substr(0, 3); });
            }
            const LossSet set =
                importString("fold,part,epoch,step,loss\n" + joined(rows, ""), "a.csv")
                    ->project.list<LossSet>()
                    .at(0);
            QCOMPARE(countOf(set.runs), runs);
            for (const LossRun& run : set.runs) {
                QCOMPARE(countOf(lossOf(run, Shown::Train)->steps), epochs * steps);
                QVERIFY(lossOf(run, Shown::Validation)->steps == lossOf(run, Shown::Train)->steps);
            }
        }
    }

    static void aCutLineOfAConsoleIsLeftOut() {
        for (const char* end : {"{'loss': 1.2", "{'loss': 1.25, 'epoch': 0.",
                                " 3%|█ | 3/99 [00:01<00:09, 9it/s, loss=1."}) {
            Problems warnings;
            const LossRun run = runIn(
                std::string("{'loss': 3.0, 'epoch': 0.1}\n{'loss': 2.0, 'epoch': 0.2}\n") + end,
                &warnings);
            QCOMPARE(pointsOf(lossOf(run)), " 0.1=3 0.2=2");
            VERIFY_HAS(described(warnings), "cut short");
        }
    }

    static void proseIsNoLog() {
        Problems warnings;
        QVERIFY(!readLossLog({"notes.txt", "We cut the loss by 3 points.\nfinal loss: 2.5\n"},
                             warnings));
        QVERIFY(!readLossLog({"config.json", R"({"loss": 2, "layers": 12})"}, warnings));
    }

    static void tooManyRunsNameTheLimit() {
        std::string text = "run,step,loss\n";
        for (int run = 0; run < 20000; ++run) {
            text += fmt::format("r{},1,3\n", run);
        }
        VERIFY_HAS(errorsOf(importString(text, "many.csv")), "limit of 10,000");
    }
};

QTEST_APPLESS_MAIN(LogFormsTest)
#include "tst_log_forms.moc"
