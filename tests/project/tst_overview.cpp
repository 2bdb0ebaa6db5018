#include "engine/core/numbers.h"
#include "engine/fleet/fleet.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/rl/items.h"
#include "engine/sheet/plain_text.h"
#include "engine/study/items.h"
#include "engine/training/items.h"
#include "engine/workbench/project_file.h"
#include "engine/workbench/workbench.h"
#include "tests/support/random_edits.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::test;

namespace {

const ItemId firstJob{kindOf<TrainingJob>(), 0};
const ItemId secondJob{kindOf<TrainingJob>(), 1};
const ItemId caps{kindOf<Caps>(), 0};

Project edited(const Project& project, const std::vector<Edit>& edits) {
    return applyEdits(project, edits).value();
}

/// One job on four GPUs, under caps that limit nothing yet.
Project oneJob() {
    Project project = addItem({}, kindOf<TrainingJob>(), {}, "Qwen3-8B")->project;
    project.caps = {{.name = "Grant"}};
    return edited(project, {{firstJob, "num_gpus", 4.0},
                            {firstJob, "caps", "Grant"},
                            {{kindOf<Allocation>(), 0}, "count", 16.0}});
}

double gpuHoursOf(const Project& project) {
    double hours = 0;
    for (const Commitment& one : workbenchOf(project).overview().commitments) {
        hours += one.gpus() * one.hours.value();
    }
    return hours;
}

QString pageOf(const Project& project, const ItemId& item) {
    return QString::fromStdString(sheetText(workbenchOf(project).sheet(item))).simplified();
}

} // namespace

class OverviewTest : public QObject {
    Q_OBJECT

private slots:
    static void moneyHasOneFormat() {
        const std::vector<std::pair<double, std::string>> cases{
            {0, "$0.00"},       {0.00314, "$0.0031"}, {0.042, "$0.042"}, {0.05, "$0.05"},
            {0.0999, "$0.10"},  {0.5, "$0.50"},       {78.8, "$78.80"},  {99.999, "$100"},
            {1243.4, "$1,243"}, {999999.7, "$1.00M"}, {-3, "-$3.00"}};
        for (const auto& [amount, text] : cases) {
            QCOMPARE(money(amount, "USD").render(), text);
        }
        QCOMPARE(money(78.8, "EUR").render(), "78.80 EUR");
    }

    static void aGpuHasOneCapacityOnEveryPage() {
        // The grant has training jobs and an RL job on H100s.
        const std::vector<Project> projects{exampleProject("grant"),
                                            edited(oneJob(), {{caps, "memory_margin", 0.1}})};
        const QRegularExpression capacity("(?:each GPU's|a GPU that has) ([0-9.]+ GiB)");
        QStringList stated;
        for (const Project& project : projects) {
            for (const Sheet& sheet : workbenchOf(project).report()) {
                const QString text = QString::fromStdString(sheetText(sheet));
                if (const QRegularExpressionMatch match = capacity.match(text); match.hasMatch()) {
                    stated << match.captured(1);
                }
            }
        }
        QCOMPARE(stated, QStringList(4, "79.2 GiB"));
    }

    static void theTileAndTheTablesAgreeOnPeakMemory() {
        int tables = 0;
        for (const Sheet& sheet : workbenchOf(oneJob()).report()) {
            const auto tile = std::ranges::find(sheet.figures, "peak_memory", &Figure::key);
            for (const Section& section : sheet.sections) {
                if (section.key != "layouts") {
                    continue;
                }
                QVERIFY(tile != sheet.figures.end());
                const Table& table = section.tables.at(0);
                const auto own = std::ranges::find(table.rows, true, &Row::emphasised);
                QVERIFY(own != table.rows.end());
                QCOMPARE(own->cells.at(3).text.render() + " GiB", tile->value.render());
                ++tables;
            }
        }
        QCOMPARE(tables, 1);
    }

    static void jobsThatEachKeepACapBreakItTogether() {
        const double one = gpuHoursOf(oneJob());
        Project project = edited(oneJob(), {{caps, "max_gpu_hours", 1.5 * one}});
        QCOMPARE(workbenchOf(project).sheet(overviewId).findings[0].tone, Tone::Good);

        project = duplicateItem(project, firstJob).project;
        const Finding verdict = workbenchOf(project).sheet(overviewId).findings[0];
        QCOMPARE(verdict.tone, Tone::Bad);
        QVERIFY(verdict.item == caps && verdict.field == "max_gpu_hours");
        VERIFY_HAS(verdict.text.render().c_str(),
                   ("exceeded by " + gpuHours(one / 2).render()).c_str());
        project = edited(project, verdict.fixes.at(0).edits);
        QCOMPARE(workbenchOf(project).sheet(overviewId).findings[0].tone, Tone::Good);
    }

    static void jobsThatCanTakeTurnsGetOnlyAWarning() {
        const Project two = duplicateItem(oneJob(), firstJob).project;
        for (const auto& [most, tone] :
             {std::pair{8.0, Tone::Good}, {6.0, Tone::Warning}, {3.0, Tone::Bad}}) {
            const Project project = edited(two, {{caps, "max_gpus", most}});
            QCOMPARE(workbenchOf(project).sheet(overviewId).findings[0].tone, tone);
        }
    }

    static void aCapThatCannotBeCheckedIsNotCalledKept() {
        const Project endless =
            addItem(edited(oneJob(), {{caps, "max_gpu_hours", 1e9}}), kindOf<Fleet>())->project;
        const Project inEuros =
            edited(oneJob(), {{caps, "budget", 1e9}, {caps, "currency", "EUR"}});
        for (const Project& project : {endless, inEuros}) {
            QCOMPARE(workbenchOf(project).sheet(overviewId).findings[0].tone, Tone::Warning);
            QVERIFY(!pageOf(project, overviewId).contains("is within its limits"));
        }
    }

    static void aStudysJobIsNotCountedTwice() {
        const Project project = addItem(oneJob(), kindOf<Study>(), firstJob)->project;
        const std::vector<Commitment> all = workbenchOf(project).overview().commitments;
        QCOMPARE(all.size(), 1U);
        QCOMPARE(all[0].item.kind, kindOf<Study>());
    }

    static void aWhatIfCountsOnlyOnceItIsAdopted() {
        const double before = gpuHoursOf(oneJob());
        Project project = addWhatIf(oneJob(), firstJob)->project;
        project = edited(project, {{secondJob, "tokens", 2 * project.list<TrainingJob>()[0].tokens},
                                   {firstJob, "name", "Renamed"}});
        QCOMPARE(gpuHoursOf(project), before);
        VERIFY_HAS(pageOf(project, secondJob), "a what-if of “Renamed”");
        VERIFY_HAS(pageOf(project, secondJob), "Settings that differ");
        QVERIFY(importString(projectText(project))->project == project);

        project = adoptWhatIf(project, secondJob)->project;
        QCOMPARE(project.list<TrainingJob>().size(), 1U);
        QCOMPARE(project.list<TrainingJob>()[0].name, "Renamed");
        VERIFY_NEAR(gpuHoursOf(project), 2 * before, 0.01);
    }

    static void aWhatIfOfAnAllocationShowsTheProjectsCost() {
        Project project = addWhatIf(oneJob(), {kindOf<Allocation>(), 0})->project;
        project = edited(project, {{{kindOf<Allocation>(), 0}, "price_per_gpu_hour", 1.0},
                                   {{kindOf<Allocation>(), 1}, "price_per_gpu_hour", 3.0}});
        const Table totals =
            workbenchOf(project).sheet({kindOf<Allocation>(), 1}).sections[0].tables.back();
        QCOMPARE(totals.rows.size(), 1U);
        QCOMPARE(totals.rows[0].cells[2].text.render(),
                 money(3 * gpuHoursOf(project), "USD").render() + " (+200%)");
    }

    static void aWhatIfOfALimitIsHeldAgainstTheProject() {
        for (const auto& [kind, key] :
             {std::pair{kindOf<Caps>(), "max_gpus"}, {kindOf<Allocation>(), "count"}}) {
            const Project project =
                edited(addWhatIf(oneJob(), {kind, 0})->project, {{{kind, 1}, key, 3.0}});
            const Sheet sheet = workbenchOf(project).sheet({kind, 1});
            VERIFY_HAS(sheet.findings.at(0).text.render().c_str(), "exceeded by 1 GPU");
            QCOMPARE(sheet.sections[0].tables[0].rows[0].cells[1].tone, Tone::Good);
            QCOMPARE(sheet.sections[0].tables[0].rows[0].cells[2].tone, Tone::Bad);
            QVERIFY(workbenchOf(project).problems().empty());
        }
    }

    static void partsAreComparedByNameAndFiguresLineUp() {
        Project project = addWhatIf(exampleProject("chat-service"), {kindOf<Fleet>(), 0})->project;
        const ItemId moderator = deploymentId(1, 0);
        project = edited(removeItem(project, moderator)->project, {{moderator, "replicas", 900.0}});
        Workbench analysis = workbenchOf(project);
        const Table answers = analysis.sheet(moderator).sections[0].tables[0];
        const std::vector<Figure> original = analysis.sheet(deploymentId(0, 1)).figures;
        QCOMPARE(answers.rows.size(), original.size() + 1);
        QCOMPARE(answers.rows.back().cells[1].text.render(), original.back().value.render());
        for (const Finding& problem : analysis.problems()) {
            QVERIFY(!problem.item.is<Allocation>());
        }
    }

    static void aWhatIfIsNeitherChosenNorOrphanedUnasked() {
        Project project = addWhatIf(oneJob(), {kindOf<Allocation>(), 0})->project;
        project = edited(project,
                         {{{kindOf<Allocation>(), 1}, "gpu", "H200"}, {firstJob, "gpu", "H200"}});
        QCOMPARE(project.list<TrainingJob>()[0].allocation, "H200 pool");

        project = addWhatIf(addItem({}, kindOf<Deployment>(), {}, "Qwen3-8B")->project,
                            {kindOf<Model>(), 0})
                      ->project;
        project = edited(project, {{deploymentId(0, 0), "model", project.models[1].name}});
        QCOMPARE(project.models.size(), 2U);
    }

    static void twoRecordsOfAStudyAreNotMerged() {
        Project project = addItem(oneJob(), kindOf<Study>(), firstJob)->project;
        project = addWhatIf(project, {kindOf<Study>(), 0})->project;
        project.list<Study>()[0].idPrefix = "first";
        project.list<Study>()[1].idPrefix = "second";
        VERIFY_HAS(errorsOf(adoptWhatIf(project, {kindOf<Study>(), 1})), "would be lost");
    }

    static void aStudyThatCannotBePlannedIsNotPassedOver() {
        Project project = addItem(oneJob(), kindOf<Study>(), firstJob)->project;
        project.list<Study>()[0].factors = {
            {.name = "Typo", .setting = "no_such_key", .levels = "1, 2"}};
        QCOMPARE(workbenchOf(project).sheet(overviewId).findings[0].tone, Tone::Warning);
        QCOMPARE(workbenchOf(project).overview().commitments.at(0).item.kind, kindOf<Study>());
    }

    static void newJobsFallUnderTheCaps() {
        QCOMPARE(addItem(oneJob(), kindOf<RlJob>(), {})->project.list<RlJob>().at(0).caps, "Grant");
        QCOMPARE(addItem(oneJob(), kindOf<TrainingJob>(), {}, "Qwen3-4B")
                     ->project.list<TrainingJob>()
                     .at(1)
                     .caps,
                 "Grant");
    }

    static void aWhatIfWithoutItsOriginalIsAnOrdinaryItem() {
        const Project project =
            removeItem(addWhatIf(oneJob(), firstJob)->project, firstJob)->project;
        QVERIFY(project.whatIfs.empty());
        QCOMPARE(gpuHoursOf(project), gpuHoursOf(oneJob()));
    }

    static void anUntouchedWhatIfOfAnyItemIsAdoptedWithoutAChange() {
        const Project project = everything();
        int made = 0;
        for (const ItemId& item : allItems(project)) {
            const Result<Changed> copied = addWhatIf(project, item);
            if (!copied) {
                VERIFY_HAS(errorsOf(copied), "Measured data");
                continue;
            }
            ++made;
            QCOMPARE(
                workbenchOf(copied->project).sheet(copied->focus).sections.at(0).title.render(),
                "Side by side");
            const Result<Changed> adopted = adoptWhatIf(copied->project, copied->focus);
            VERIFY_OK(adopted);
            QVERIFY2(isWhatIf(project, item) || adopted->project == project,
                     nameOf(project, item).c_str());
        }
        QVERIFY(made > 20);
    }
};

QTEST_GUILESS_MAIN(OverviewTest)
#include "tst_overview.moc"
