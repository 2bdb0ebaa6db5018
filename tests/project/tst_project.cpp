#include "engine/core/names.h"
#include "engine/fleet/fleet.h"
#include "engine/project/edits.h"
#include "engine/project/items.h"
#include "engine/sheet/plain_text.h"
#include "engine/workbench/project_file.h"
#include "engine/workbench/workbench.h"
#include "tests/support/random_edits.h"
#include "tests/support/support.h"

#include <QTemporaryDir>

#include <random>

using namespace loadline;
using namespace loadline::test;

namespace {

const ItemId firstModel = deploymentId(0, 0);

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    static void everyOptionalFieldCanBeEmptied() {
        const Project project = everything();
        int emptied = 0;
        for (const ItemId& item : allItems(project)) {
            for (const FieldState& field : fieldsOf(project, item)) {
                const Result<Project> edited =
                    field.spec.optional ? applyEdits(project, {{item, field.spec.key, ""}})
                                        : failure(Problems());
                emptied += edited ? 1 : 0;
                QVERIFY2(!edited || importString(projectText(*edited))->project == *edited,
                         field.spec.key.c_str());
            }
        }
        QVERIFY(emptied > 100);
    }

    static void theFixturesHaveEveryKindOfItem() {
        const Project project = everything();
        for (const Kind* kind : builtInRegistry().kinds()) {
            QVERIFY2(!itemsOf(project, kind).empty(), std::string(kind->key).c_str());
        }
    }

    static void theExamplesAreAsTheProgramWouldSaveThem() {
        for (const Example& example : examples()) {
            QCOMPARE(projectText(exampleProject(example.key)),
                     contentOf(sourceFile("resources/examples/" + example.key + ".loadline")));
        }
    }

    static void aNewerFileIsNeitherOpenedNorOverwritten() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("new.loadline").toStdString();
        const std::string text = R"({"format": "loadline-project", "version": 99, "fleets": 7})";
        writeFile(path, text);
        VERIFY_HAS(errorsOf(importFile(path)), "saved by a newer Loadline, in format version 99");
        VERIFY_HAS(errorsOf(saveProject(path, {})), "was not changed");
        QCOMPARE(contentOf(path), text);
    }

    static void mistakesInAFileAreNamedByPath() {
        const std::string text = contentOf(fixture("version-1.loadline"));
        VERIFY_HAS(errorsOf(importString(replaced(text, "          \"allocation\": \"H100 pool\"",
                                                  "\"allocation\": \"H100 poll\""))),
                   "input.json, fleets[0].models[0].allocation: The project has nothing called "
                   "“H100 poll”. Did you mean “H100 pool”?");
    }

    static void aRenameReachesEveryReference() {
        const Project project =
            applyEdits(everything(), {{{kindOf<Allocation>(), 0}, "name", "ours"},
                                      {{kindOf<Caps>(), 0}, "name", "grant"}})
                .value();
        QCOMPARE(project.list<Fleet>()[0].deployments[0].allocation, "ours");
        QCOMPARE(project.list<Fleet>()[0].caps, "grant");
        VERIFY_HAS(errorsOf(applyEdits(project, {{firstModel, "label", "thinker"}})),
                   "already taken");
    }

    static void whatIsInUseCannotBeRemoved() {
        VERIFY_HAS(errorsOf(removeItem(everything(), {kindOf<Allocation>(), 0})),
                   "is used by “chat”");
        QCOMPARE(removeItem(everything(), {kindOf<Caps>(), 0})->project.list<Fleet>()[0].caps, "");
    }

    static void tryingGpusAndModelsLeavesNoTrail() {
        const Project before = exampleProject("five-model-fleet");
        const Project moved =
            applyEdits(before, {{firstModel, "gpu", "B200"}, {firstModel, "gpu", "H200"}}).value();
        QCOMPARE(namesOf(moved.allocations), (std::vector<std::string>{"H100 pool", "H200 pool"}));
        QCOMPARE(moved.allocations[1].count, 720);
        QVERIFY(applyEdits(moved, {{firstModel, "gpu", "H100"}}) == before);
        QCOMPARE(applyEdits(before, {{firstModel, "model", "Qwen/Qwen3-4B"},
                                     {firstModel, "model", "Qwen/Qwen3-8B"}})
                     ->models.size(),
                 5U);
    }

    static void aTaskAndItsWorkloadStayInStep() {
        Project project = applyEdits(everything(), {{firstModel, "task", "code"}}).value();
        QCOMPARE(project.list<Fleet>()[0].deployments[0].settings.workload.promptTokens, 2000);
        project = applyEdits(project, {{firstModel, "prompt_tokens", 50.0}}).value();
        QVERIFY(project.list<Fleet>()[0].deployments[0].task == Task::Custom);
    }

    static void anotherModelKeepsTheUsersOwnSettings() {
        const Project project = applyEdits(everything(), {{firstModel, "max_model_len", 5000.0},
                                                          {firstModel, "model", "Qwen/Qwen3-32B"}})
                                    .value();
        QCOMPARE(project.list<Fleet>()[0].deployments[0].settings.maxModelLength, 5000);
        QCOMPARE(project.list<Fleet>()[0].deployments[0].name, "chat");
    }

    static void anAddedModelGetsEnoughGpus() {
        const Project project =
            addItem({}, kindOf<Deployment>(), {}, "Llama-3.3-70B-Instruct")->project;
        QCOMPARE(project.list<Fleet>().at(0).deployments.at(0).settings.gpus, 2);
        QVERIFY(workbenchOf(project).problems().empty());
    }

    static void mergingRepeatsNothingAndOverwritesNothing() {
        const Project project = everything();
        QVERIFY(mergeInto(project, project).project == project);
        Project other = project;
        other.allocations[0].count = 5;
        const Project merged = mergeInto(project, other).project;
        QCOMPARE(merged.list<Fleet>().size(), 2U);
        QVERIFY(merged.list<Fleet>()[0] == project.list<Fleet>()[0]);
        QCOMPARE(
            findNamed(merged.allocations, merged.list<Fleet>()[1].deployments[0].allocation)->count,
            5);
    }

    static void aStoppedAnalysisEndsAtOnce() {
        const Project project = everything();
        const std::stop_source stop;
        stop.request_stop();
        Workbench workbench = workbenchOf(project);
        QVERIFY(workbench.overview({stop.get_token()}).commitments.empty());
        QVERIFY(!workbench.overview().commitments.empty());
    }

    static void anyEditedProjectIsAnsweredAndSavedExactly() {
        std::mt19937 random(3);
        int accepted = 0;
        for (int round = 0; round < 12; ++round) {
            Project project = everything();
            for (int step = 0; step < 50; ++step) {
                const Result<Changed> changed = randomChange(project, random);
                if (!changed) {
                    continue;
                }
                project = changed->project;
                ++accepted;
                const Result<Imported> reread = importString(projectText(project));
                VERIFY_OK(reread);
                QVERIFY(reread->project == project);
                Workbench analysis = workbenchOf(project);
                const std::vector<ItemId> items = allItems(project);
                const QString text = QString::fromStdString(
                    sheetText(analysis.sheet(items[random() % items.size()])));
                QVERIFY2(!text.contains(" nan") && !text.contains(" inf "), qPrintable(text));
            }
            QVERIFY(QJsonDocument::fromJson(
                        QByteArray::fromStdString(workbenchOf(project).json().dump()))
                        .isObject());
        }
        QVERIFY(accepted > 300);
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "tst_project.moc"
