#include "engine/catalog/catalog.h"
#include "engine/decision/decision_edits.h"
#include "engine/decision/recommendation.h"
#include "engine/loss/items.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRandomGenerator>

using namespace loadline;
using namespace loadline::decision;
using namespace loadline::test;

namespace {

const ItemId firstDecision{kindOf<Decision>(), 0};

Project firstTask() {
    return exampleProject("fine-tuning");
}

training::Plan planIn(const Project& project) {
    return training::planJob(project, 0, training::Tuner(project));
}

Options optionsIn(const Project& project) {
    return optionsOf(project, project.list<Decision>()[0], planIn(project),
                     training::Tuner(project), {});
}

/// The members are written with single quotes and without braces.
Finished compare(const QString& members) {
    const QString job = "'model': 'Llama-3.1-8B', 'task': 'lora', 'trainer': 'llamafactory', "
                        "'examples': 52000, 'mean_seq_len': 600, 'global_batch': 32, ";
    return run(program("loadline-cli"), {"compare", "-", "--json"},
               QString("{" + job + members + "}").replace('\'', '"').toUtf8());
}

/// A Trainer's state after 40 steps of 32 examples, with one evaluation of a minute.
std::string trainerState(double stepSeconds, const std::string& summary = "\"train_loss\": 1.5") {
    const double runtime = 40 * stepSeconds + 60;
    return R"({"global_step": 40, "max_steps": 40, "train_batch_size": 4, "log_history": [
        {"epoch": 0.1, "loss": 1.8, "step": 10}, {"epoch": 0.2, "loss": 1.6, "step": 20},
        {"epoch": 0.2, "eval_loss": 1.7, "eval_runtime": 60, "step": 20},
        {"epoch": 0.3, "loss": 1.4, "step": 30}, {"epoch": 0.4, "loss": 1.2, "step": 40},
        {"epoch": 0.4, "step": 40, )" +
           summary + ", \"train_runtime\": " + std::to_string(runtime) +
           ", \"train_samples_per_second\": " + std::to_string(40 * 32 / runtime) + "}]}";
}

Merged droppedOnJob(const Project& project, const std::string& name, const std::string& text) {
    const QTemporaryDir folder;
    const std::string path = folder.filePath(name.c_str()).toStdString();
    writeFile(path, text);
    return importFiles({path}, project, {}, project.list<TrainingJob>()[0].name).value();
}

} // namespace

class DecisionTest : public QObject {
    Q_OBJECT

private slots:
    static void eachOptionIsWhatTrainSaysOfItsRequest() {
        const QJsonArray options =
            compare(
                "'gpus': [{'gpu': 'H100', 'price_per_hour': 2.5}, {'gpu': 'RTX 4090', "
                "'price_per_hour': 0.4}], 'gpu_counts': [2, 4], 'tasks': ['lora', 'qlora', 'sft']")
                .json()["options"]
                .toArray();
        QCOMPARE(options.size(), 12);
        QJsonArray requests;
        for (const QJsonValue option : options) {
            requests.append(option["request"]);
        }
        const Finished again = run(program("loadline-cli"), {"train", "-", "--json"},
                                   QJsonDocument(requests).toJson());
        QCOMPARE(again.err, "");
        for (int i = 0; i < options.size(); ++i) {
            const QJsonValue option = options[i];
            QCOMPARE(again.json()[i]["verdict"], option["verdict"]);
            QCOMPARE(again.json()[i]["wall_time_s"], option["wall_time_s"]);
            VERIFY_NEAR(option["cost"].toDouble(),
                        option["wall_time_s"].toDouble() / 3600 * option["num_gpus"].toInt() *
                            (i < 6 ? 2.5 : 0.4),
                        1e-6);
        }
    }

    static void whatARequestLeavesOpenIsSaid() {
        const auto pageOf = [](const QString& members) {
            const QString job = "{'model': 'Qwen3-4B', 'trainer': 'trl', 'task': 'lora', "
                                "'gpus': ['H100'], 'gpu_counts': [1, 4], ";
            return run(program("loadline-cli"), {"compare", "-"},
                       QString(job + members + "}").replace('\'', '"').toUtf8())
                .out;
        };
        VERIFY_HAS(pageOf("'global_batch': 8"), "Enter the number of examples");
        const QString growing =
            pageOf("'examples': 900, 'micro_batch': 2, 'accumulation_steps': 3");
        VERIFY_HAS(growing, "each is taken to have 1,024 tokens");
        VERIFY_HAS(growing, "from 6 to 24");
        const QString whole = pageOf("'examples': 900, 'mean_seq_len': 200, 'global_batch': 8");
        QVERIFY(whole.contains("Rent") && !whole.contains("Until then") &&
                !whole.contains("grows"));
    }

    static void everySpeedUpAboveLinearSaysWhy() {
        int above = 0;
        for (const char* batch : {"", ", \"global_batch\": 16"}) {
            const QString request = R"({"model": "Qwen3-8B", "tasks": ["sft", "lora"],
                "seq_len": 2048, "gpus": ["H100", "L40S"]%1})";
            const Finished done = run(program("loadline-cli"), {"compare", "-", "--json"},
                                      request.arg(batch).toUtf8());
            for (const QJsonValue option : done.json()["options"].toArray()) {
                const QJsonValue gain = option["speed_up"];
                if (gain["value"].toDouble() * gain["from_gpus"].toDouble() >
                    1.01 * option["num_gpus"].toDouble()) {
                    VERIFY_HAS(gain["why_above_linear"].toString(), "because");
                    ++above;
                }
            }
        }
        QCOMPARE_GE(above, 2);
    }

    static void badRequestsNameTheirKey() {
        for (const auto& [members, message] :
             {std::pair{"'gpu_counts': [2]", "gpus: A list of 1 to"},
              {"'gpus': [{'gpu': 'H10O'}]", "gpus[0].gpu"},
              {"'gpus': [{'gpu': 'H100', 'price_per_hour': -1}]", "gpus[0].price_per_hour"},
              {"'gpus': ['H100'], 'gpu_counts': [0]", "gpu_counts"},
              {"'gpus': ['H100'], 'tasks': ['dora']", "tasks[0]"},
              {"'gpus': ['H100'], 'seq_len': -5", "seq_len"}}) {
            const Finished done = compare(members);
            QCOMPARE(done.status, 2);
            VERIFY_HAS(done.err, message);
        }
        const QJsonDocument uneven = compare("'gpus': ['H100'], 'gpu_counts': [3, 4]").json();
        QVERIFY(uneven["options"][0]["wall_time_s"].isNull());
        QCOMPARE(uneven["recommended"].toInt(), 1);
    }

    static void theRecommendationKeepsTheLimitsAndNothingClearlyBeatsIt() {
        QRandomGenerator random(5);
        const Options all = optionsIn(firstTask());
        int recommended = 0;
        for (int round = 0; round < 200; ++round) {
            Options options = all;
            const double hours = std::exp(random.bounded(5.0) - 1);
            const double budget = std::exp(random.bounded(3.0) + 2.5);
            Limits& limits =
                options.limits = {round % 2 == 0 ? std::optional(hours) : std::nullopt,
                                  round % 3 == 0 ? std::optional(budget) : std::nullopt};
            const auto keeps = [&](const Option& one, double Estimate::* end) {
                return one.isLikely() &&
                       one.seconds.*end <= 3600 * limits.deadlineHours.value_or(1e9) &&
                       one.cost.*end <= limits.budget.value_or(1e9);
            };
            const Option* chosen = recommend(options).chosen;
            const auto aim = aimsAtTime(limits) ? &Option::seconds : &Option::cost;
            QVERIFY(chosen == nullptr || keeps(*chosen, &Estimate::value));
            for (const Option& other : options.all) {
                QVERIFY(chosen != nullptr || !keeps(other, &Estimate::value));
                if (keeps(other, &Estimate::high) && other.best->verdict == Verdict::Fits) {
                    QVERIFY(keeps(*chosen, &Estimate::high));
                    QVERIFY((chosen->*aim).low <= (other.*aim).high);
                }
            }
            recommended += chosen != nullptr ? 1 : 0;
        }
        QVERIFY(recommended > 100 && recommended < 200);
    }

    static void aGapInsideTheErrorDecidesNothing() {
        Project project = firstTask();
        Decision& decision = project.list<Decision>()[0];
        decision = {.job = decision.job,
                    .counts = {2},
                    .triesQlora = false,
                    .triesFull = false,
                    .gpus = {{"A100 80GB", 1}, {"H100", 1}}};
        const Options even = optionsIn(project);
        const double breakEven = even.all[0].seconds.value / even.all[1].seconds.value;
        for (const auto& [markUp, gpu] :
             {std::pair{0.97, "H100"}, {1.03, "H100"}, {1.8, "A100 80GB"}}) {
            decision.gpus[1].price = markUp * breakEven;
            const Options options = optionsIn(project);
            QCOMPARE(recommend(options).chosen->setup.gpu.name, gpu);
            QCOMPARE(recommend(options).ties.size(), markUp < 1.1 ? 1U : 0U);
        }
    }

    static void aPlaceholderDecidesNothing() {
        Project project = firstTask();
        Gpu cheap = findGpu("H100").value();
        cheap.listPrice = {};
        cheap.placeholderPrice = 0.01;
        for (const char* name : {"Mine", "Theirs"}) {
            cheap.name = name;
            project.gpus.push_back(cheap);
        }
        std::vector<GpuOffer>& offers = project.list<Decision>()[0].gpus;
        offers = {{"Mine"}, {"H100", 9}};
        const Options mixed = optionsIn(project);
        QCOMPARE(recommend(mixed).chosen->setup.gpu.name, "H100");
        QCOMPARE(recommend(mixed).unpriced, std::vector<std::string>{"Mine"});
        offers = {{"Mine"}, {"Theirs"}};
        QVERIFY(recommend(optionsIn(project)).chosen == nullptr);
        offers = {{"Mine"}};
        QVERIFY(recommend(optionsIn(project)).chosen != nullptr);
    }

    static void aJobThatUsesAnOptionAgreesWithItsRow() {
        const Project project = firstTask();
        for (const Option& option : optionsIn(project).all) {
            if (option.setup.gpus != 4) {
                continue;
            }
            const ItemId job{kindOf<TrainingJob>(), 0};
            const Project used = applyEdits(project, editsToUse(project, job, option)).value();
            const training::Plan plan = planIn(used);
            QCOMPARE(plan.costOf(plan.job.tokens), option.cost);
            QVERIFY(areInEffect(used, editsToUse(used, job, option)));
        }
    }

    static void aCopyAndAWhatIfLeaveTheOriginalsJobAlone() {
        const Project project = firstTask();
        const Changed copy = duplicateItem(project, firstDecision);
        const Project other =
            applyEdits(copy.project, {{copy.focus, "model", std::string("Qwen3-4B")}}).value();
        QCOMPARE(other.list<TrainingJob>()[0], project.list<TrainingJob>()[0]);
        VERIFY_HAS(nameOf(other, copy.focus).c_str(), "Qwen3-4B");

        const Changed whatIf = addWhatIf(project, firstDecision).value();
        const Project longer = applyEdits(whatIf.project, {{whatIf.focus, "epochs", 9.0}}).value();
        QCOMPARE(longer.list<TrainingJob>()[0].course.epochs, 3.0);
        const Project adopted = adoptWhatIf(longer, whatIf.focus).value().project;
        QCOMPARE(adopted, applyEdits(project, {{firstDecision, "epochs", 9.0}}).value());
    }

    static void aPilotCalibratesItsJobAndNarrowsItsRange() {
        Project project = firstTask();
        project.list<TrainingJob>()[0].layout = {.microBatch = 4};
        const Estimate before = planIn(project).best->stepSeconds;
        for (const double factor : {0.8, 1.6}) {
            const Merged merged =
                droppedOnJob(project, "trainer_state.json", trainerState(factor * before.value));
            const MeasuredRun& pilot = merged.project.list<RunSet>().at(0).runs.at(0);
            VERIFY_NEAR(*pilot.stepSeconds, factor * before.value, 1e-6);
            QCOMPARE(pilot.batch.size, 32);
            const Estimate after = planIn(merged.project).best->stepSeconds;
            VERIFY_NEAR(after.value, factor * before.value, 0.01);
            QVERIFY(after.high / after.low < 1.2 && before.high / before.low > 1.25);
        }
    }

    static void aConsoleLogGivesItsOwnGpusAndBatch() {
        std::string log =
            "***** Running training *****\n  Instantaneous batch size per device = 2\n"
            "  Total train batch size (w. parallel, distributed & accumulation) = 64\n"
            "  Gradient Accumulation steps = 4\n";
        // The first ten steps take twice as long as the others.
        for (int tens = 1; tens <= 4; ++tens) {
            log += QString(
                       " 1%|  | %1/4000 [0%2:00<9:00:00,  6.00s/it]{'loss': 1.5, 'epoch': 0.0%3}\n")
                       .arg(10 * tens)
                       .arg(tens + 1)
                       .arg(tens)
                       .toStdString();
        }
        const MeasuredRun pilot =
            droppedOnJob(firstTask(), "out.log", log).project.list<RunSet>().at(0).runs.at(0);
        QCOMPARE(pilot.stepSeconds, 6.0);
        QCOMPARE(std::tuple(pilot.gpus, pilot.batch.size, *pilot.layout.microBatch),
                 std::tuple(8, 64, 2));
    }

    static void aLogThatCannotCalibrateStaysALossCurve() {
        for (const auto& [text, why] :
             {std::pair{replaced(trainerState(3), "train_runtime", "other"), "holds no times"},
              {trainerState(3, "\"train_loss\": 0.6"), "was resumed"},
              {trainerState(0.002), "does not calibrate"}}) {
            const Merged merged = droppedOnJob(firstTask(), "trainer_state.json", text);
            QVERIFY(merged.project.list<RunSet>().empty());
            QCOMPARE(merged.project.list<LossSet>().size(), 1U);
            VERIFY_HAS(described(merged.warnings), why);
        }
    }
};

QTEST_GUILESS_MAIN(DecisionTest)
#include "tst_decision.moc"
