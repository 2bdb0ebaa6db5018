#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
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

constexpr ItemId trainingJob{ItemKind::TrainingJob, 0};
constexpr ItemId rlJob{ItemKind::RlJob, 0};

Project renamed(const Project& project, const ItemId& item, const std::string& name) {
    return applyEdits(project, {{item, "name", name}}).value();
}

/// One job called `name`, and a study of it.
Project studyOf(ItemKind kind, const std::string& name = "Baseline") {
    const Changed job = addItem({}, kind, {}, "Qwen3-0.6B").value();
    return addItem(renamed(job.project, job.focus, name), ItemKind::Study, job.focus)->project;
}

Project merged(const Project& project, const Project& incoming) {
    const QTemporaryDir folder;
    const std::string path = folder.filePath("incoming.loadline").toStdString();
    writeFile(path, projectText(incoming));
    return importFiles({path}, project).value().project;
}

ItemKind studied(const Project& project, int index) {
    return study::jobOf(project, project.studies.at(index)).value().kind;
}

double memoryOf(const Project& project, const std::string& allocation) {
    return findGpu(findNamed(project.allocations, allocation)->gpu, project.gpus)->memoryGib;
}

} // namespace

class ReferencesTest : public QObject {
    Q_OBJECT

private slots:
    static void anImportedJobTakesOverNoStudy() {
        for (const auto& [first, second] : {std::pair{ItemKind::TrainingJob, ItemKind::RlJob},
                                            {ItemKind::RlJob, ItemKind::TrainingJob}}) {
            const Project both = merged(studyOf(first), studyOf(second));
            QCOMPARE(both.studies[0].job, "Baseline");
            QCOMPARE(studied(both, 0), first);
            QCOMPARE(studied(both, 1), second);
        }
    }

    static void aJobCannotTakeTheNameOfAnotherKindsJob() {
        Project project =
            addItem(studyOf(ItemKind::TrainingJob, "GRPO copy"), ItemKind::RlJob)->project;
        VERIFY_HAS(errorsOf(applyEdits(project, {{rlJob, "name", "GRPO copy"}})), "already taken");
        project = duplicateItem(renamed(project, rlJob, "GRPO"), rlJob).project;
        QCOMPARE(studied(project, 0), ItemKind::TrainingJob);

        const std::string usual = addItem({}, ItemKind::RlJob)->project.rlJobs[0].name;
        project = addItem(studyOf(ItemKind::TrainingJob, usual), ItemKind::RlJob)->project;
        QCOMPARE(studied(project, 0), ItemKind::TrainingJob);
    }

    static void jobsThatAFileNamesAlikeCanBeToldApart() {
        Project project = addItem(studyOf(ItemKind::RlJob), ItemKind::TrainingJob)->project;
        project.trainingJobs[0].name = "Baseline";
        QVERIFY(merged({}, project) == project);
        for (const ItemId& job : {trainingJob, rlJob}) {
            QCOMPARE(studied(renamed(project, job, "Other"), 0), ItemKind::RlJob);
        }
    }

    static void lossCurvesTakeOverNoScalingLaw() {
        Project project = addItem({}, ItemKind::TrainingJob)->project;
        project.scalingLaws = {{"Loss curves"}};
        project.trainingJobs[0].lossSource = "Loss curves";
        for (const Project& more : {addItem(project, ItemKind::LossSet)->project,
                                    importFiles({fixture("loss.csv")}, project)->project,
                                    merged(project, {.lossSets = {{"Loss curves"}}})}) {
            QCOMPARE(more.trainingJobs[0].lossSource, more.scalingLaws[0].name);
            QVERIFY(more.lossSets.at(0).name != more.scalingLaws[0].name);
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
        const Changed added = addItem(listed, ItemKind::Gpu).value();
        VERIFY_HAS(errorsOf(applyEdits(added.project, {{added.focus, "name", "H100"}})),
                   "“Listed” uses the built-in “H100”");
        VERIFY_OK(applyEdits(added.project, {{added.focus, "name", "H200"}}));
    }

    static void aStudysLevelsFollowTheirModel() {
        Project project = studyOf(ItemKind::TrainingJob);
        project.models.push_back({.name = "mine"});
        project.studies[0].factors = {{"Model", "model", "Qwen3-1.7B, mine"}};
        project.studies[0].levels = {{"Long", "variant", "seq_len=8192 model=mine"}};
        const ItemId mine{ItemKind::Model, 1};
        VERIFY_HAS(errorsOf(removeItem(project, mine)), "is used by");
        project = renamed(project, mine, "my model");
        QCOMPARE(project.studies[0].factors[0].levels, "Qwen3-1.7B; my model;");
        QCOMPARE(project.studies[0].levels[0].settings, "seq_len=8192; model=my model");
        VERIFY_HAS(errorsOf(applyEdits(project, {{mine, "name", "me/Qwen3-1.7B"}})), "built-in");
    }

    static void studiesKeepTheirJobsThroughAnyRenamesAndImports() {
        const std::array<std::string, 3> names{"a", "a 2", "a copy"};
        const std::array kinds{ItemKind::TrainingJob, ItemKind::RlJob};
        const std::array sources{studyOf(kinds[0], "a"), studyOf(kinds[1], "a")};
        std::mt19937 random(3);
        Project project;
        std::vector<ItemKind> expected;
        for (int step = 0; step < 60; ++step) {
            const std::size_t pick = random() % 2;
            const std::vector<ItemId> jobs = itemsOf(project, kinds.at(pick));
            if (jobs.empty() || random() % 4 == 0) {
                project = mergeInto(project, sources.at(pick)).project;
                expected.resize(project.studies.size(), kinds.at(pick));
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
