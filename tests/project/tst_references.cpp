#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/loss/items.h"
#include "engine/project/edits.h"
#include "engine/project/items.h"
#include "engine/study/cells.h"
#include "engine/workbench/project_file.h"
#include "tests/support/support.h"

#include <QTemporaryDir>
#include <random>

using namespace loadline;
using namespace loadline::test;

namespace {

const ItemId trainingJob{kindOf<TrainingJob>(), 0};
const ItemId rlJob{kindOf<RlJob>(), 0};

Project renamed(const Project& project, const ItemId& item, const std::string& name) {
    return applyEdits(project, {{item, "name", name}}).value();
}

/// One job called `name`, and a study of it.
Project studyOf(const Kind* kind, const std::string& name = "Baseline") {
    const Changed job = addItem({}, kind, {}, "Qwen3-0.6B").value();
    return addItem(renamed(job.project, job.focus, name), kindOf<Study>(), job.focus)->project;
}

Project merged(const Project& project, const Project& incoming) {
    const QTemporaryDir folder;
    const std::string path = folder.filePath("incoming.loadline").toStdString();
    writeFile(path, projectText(incoming));
    return importFiles({path}, project).value().project;
}

const Kind* studied(const Project& project, int index) {
    return study::jobOf(project, project.list<Study>().at(index)).value().kind;
}

double memoryOf(const Project& project, const std::string& allocation) {
    return findGpu(findNamed(project.allocations, allocation)->gpu, project.gpus)->memoryGib;
}

} // namespace

class ReferencesTest : public QObject {
    Q_OBJECT

private slots:
    static void anImportedJobTakesOverNoStudy() {
        for (const auto& [first, second] : {std::pair{kindOf<TrainingJob>(), kindOf<RlJob>()},
                                            {kindOf<RlJob>(), kindOf<TrainingJob>()}}) {
            const Project both = merged(studyOf(first), studyOf(second));
            QCOMPARE(both.list<Study>()[0].job, "Baseline");
            QCOMPARE(studied(both, 0), first);
            QCOMPARE(studied(both, 1), second);
        }
    }

    static void aJobCannotTakeTheNameOfAnotherKindsJob() {
        Project project =
            addItem(studyOf(kindOf<TrainingJob>(), "GRPO copy"), kindOf<RlJob>())->project;
        VERIFY_HAS(errorsOf(applyEdits(project, {{rlJob, "name", "GRPO copy"}})), "already taken");
        project = duplicateItem(renamed(project, rlJob, "GRPO"), rlJob).project;
        QCOMPARE(studied(project, 0), kindOf<TrainingJob>());

        const std::string usual = addItem({}, kindOf<RlJob>())->project.list<RlJob>()[0].name;
        project = addItem(studyOf(kindOf<TrainingJob>(), usual), kindOf<RlJob>())->project;
        QCOMPARE(studied(project, 0), kindOf<TrainingJob>());
    }

    static void jobsThatAFileNamesAlikeCanBeToldApart() {
        Project project = addItem(studyOf(kindOf<RlJob>()), kindOf<TrainingJob>())->project;
        project.list<TrainingJob>()[0].name = "Baseline";
        QVERIFY(merged({}, project) == project);
        for (const ItemId& job : {trainingJob, rlJob}) {
            QCOMPARE(studied(renamed(project, job, "Other"), 0), kindOf<RlJob>());
        }
    }

    static void lossCurvesTakeOverNoScalingLaw() {
        Project project = addItem({}, kindOf<TrainingJob>())->project;
        project.list<ScalingLaw>() = {{"Loss curves"}};
        project.list<TrainingJob>()[0].lossSource = "Loss curves";
        for (const Project& more : {addItem(project, kindOf<LossSet>())->project,
                                    importFiles({fixture("loss.csv")}, project)->project,
                                    merged(project, projectWith(LossSet{"Loss curves"}))}) {
            QCOMPARE(more.list<TrainingJob>()[0].lossSource, more.list<ScalingLaw>()[0].name);
            QVERIFY(more.list<LossSet>().at(0).name != more.list<ScalingLaw>()[0].name);
        }
    }

    static void anOwnGpuTakesOverNoCatalogueGpu() {
        const Project listed{.allocations = {{"Listed", "H100"}}};
        const Project own{.allocations = {{"Own", "H100"}},
                          .gpus = {{.name = "H100", .memoryGib = 7}}};
        for (const Project& both : {merged(listed, own), merged(own, listed)}) {
            QCOMPARE(memoryOf(both, "Listed"), 79.19);
            QCOMPARE(memoryOf(both, "Own"), 7);
        }
        const Changed added = addItem(listed, kindOf<Gpu>()).value();
        VERIFY_HAS(errorsOf(applyEdits(added.project, {{added.focus, "name", "H100"}})),
                   "“Listed” uses the built-in “H100”");
        VERIFY_OK(applyEdits(added.project, {{added.focus, "name", "H200"}}));
    }

    static void aStudysLevelsFollowTheirModel() {
        Project project = studyOf(kindOf<TrainingJob>());
        project.models.push_back({.name = "mine"});
        project.list<Study>()[0].factors = {{"Model", "model", "Qwen3-1.7B, mine"}};
        project.list<Study>()[0].levels = {{"Long", "variant", "seq_len=8192 model=mine"}};
        const ItemId mine{kindOf<Model>(), 1};
        VERIFY_HAS(errorsOf(removeItem(project, mine)), "is used by");
        project = renamed(project, mine, "my model");
        QCOMPARE(project.list<Study>()[0].factors[0].levels, "Qwen3-1.7B; my model;");
        QCOMPARE(project.list<Study>()[0].levels[0].settings, "seq_len=8192; model=my model");
        VERIFY_HAS(errorsOf(applyEdits(project, {{mine, "name", "me/Qwen3-1.7B"}})), "built-in");
    }

    static void studiesKeepTheirJobsThroughAnyRenamesAndImports() {
        const std::array<std::string, 3> names{"a", "a 2", "a copy"};
        const std::array kinds{kindOf<TrainingJob>(), kindOf<RlJob>()};
        const std::array sources{studyOf(kinds[0], "a"), studyOf(kinds[1], "a")};
        std::mt19937 random(3);
        Project project;
        std::vector<const Kind*> expected;
        for (int step = 0; step < 60; ++step) {
            const std::size_t pick = random() % 2;
            const std::vector<ItemId> jobs = itemsOf(project, kinds.at(pick));
            if (jobs.empty() || random() % 4 == 0) {
                project = mergeInto(project, sources.at(pick)).project;
                expected.resize(project.list<Study>().size(), kinds.at(pick));
            } else if (const ItemId job = jobs[random() % jobs.size()]; random() % 4 == 0) {
                project = duplicateItem(project, job).project;
            } else {
                project =
                    applyEdits(project, {{job, "name", names.at(random() % 3)}}).value_or(project);
            }
            for (int index = 0; index < countOf(expected); ++index) {
                QCOMPARE(studied(project, index), expected[index]);
            }
        }
        QCOMPARE_GT(countOf(expected), 5);
    }
};

QTEST_GUILESS_MAIN(ReferencesTest)
#include "tst_references.moc"
