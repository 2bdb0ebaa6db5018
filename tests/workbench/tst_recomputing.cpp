#include "engine/ensemble/cpu_device.h"
#include "engine/fleet/fleet.h"
#include "engine/project/items.h"
#include "engine/sheet/plain_text.h"
#include "engine/study/items.h"
#include "engine/training/items.h"
#include "engine/workbench/areas.h"
#include "engine/workbench/examples.h"
#include "tests/support/random_edits.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::test;

namespace {

/// Follows a project through its edits with one cache, as the window does.
class Session {
public:
    /// Returns how many requests had to be run for the tree and for the first tab of these pages.
    std::int64_t runsFor(const Project& project, const std::vector<ItemId>& pages = {}) {
        const std::int64_t before = m_cache.runs();
        Workbench workbench = open(project);
        workbench.problems();
        for (const ItemId& item : pages) {
            workbench.sheet(item, {""});
        }
        return m_cache.runs() - before;
    }

    Workbench open(const Project& project) {
        m_cache.advance();
        return {project, builtInRegistry(), m_cache, m_device};
    }

private:
    Cache m_cache;
    ensemble::CpuDevice m_device;
};

Project edited(const Project& project, const ItemId& item, const std::string& key,
               const Value& value) {
    return applyEdits(project, {{item, key, value}}).value();
}

QStringList linesOf(const std::string& text) {
    return QString::fromStdString(text).split('\n');
}

QStringList linesOf(const Sheet& sheet) {
    return linesOf(sheetText(sheet));
}

} // namespace

class RecomputingTest : public QObject {
    Q_OBJECT

private slots:
    static void aChangeOfPageRunsNothingAgain() {
        const Project project = everything();
        Session session;
        QVERIFY(session.runsFor(project, allItems(project)) > 5);
        QCOMPARE(session.runsFor(project, allItems(project)), 0);
    }

    static void aRenameRunsNothingAgain() {
        const Project project = everything();
        Session session;
        session.runsFor(project, allItems(project));
        int renamed = 0;
        for (const ItemId& item : allItems(project)) {
            // Answers quote these names, as the source of a figure or as a setting of a run.
            constexpr std::array quoted{"allocations", "caps", "gpus", "measurements",
                                        "rl_run_sets"};
            const std::string_view list = item.owner().kind->key;
            if (holds(quoted, list) || item.is<Model>() || (list == "loss_sets" && item.isPart())) {
                continue;
            }
            const Project after =
                edited(project, item, specsOf(item.kind)[0].key, std::string("Renamed"));
            QVERIFY2(session.runsFor(after, {item}) == 0, placeOf(item).field.c_str());
            session.runsFor(project, allItems(project));
            ++renamed;
        }
        QVERIFY(renamed > 15);
    }

    static void anEditRunsOnlyWhatDependsOnIt() {
        Project project = exampleProject("five-model-fleet");
        for (int job = 0; job < 3; ++job) {
            project = addItem(project, kindOf<TrainingJob>(), {}, "Qwen3-0.6B").value().project;
            project.list<TrainingJob>().back().batch.size = 8 << job;
        }
        project = addItem(project, kindOf<Study>(), {kindOf<TrainingJob>(), 2}).value().project;
        Session session;
        session.runsFor(project);
        const ItemId job{kindOf<TrainingJob>(), 0};
        QCOMPARE(session.runsFor(edited(project, job, "seq_len", 1024.0)), 1);
        QCOMPARE(session.runsFor(edited(project, job, "tokens", 5e9)), 0);
        QCOMPARE(
            session.runsFor(edited(project, {kindOf<Allocation>(), 0}, "price_per_gpu_hour", 9.0)),
            0);
        // These are one model's batch sizes, and the joint choice among all.
        QCOMPARE(session.runsFor(edited(project, deploymentId(0, 0), "itl_deadline_s", 0.02)), 2);
        // Undo finds the earlier answers.
        QCOMPARE(session.runsFor(project), 0);
    }

    static void onlyTheTabInViewIsWorkedOut() {
        Project project = exampleProject("lora-8b");
        project.list<TrainingJob>()[0].comparesMore = true;
        const ItemId job{kindOf<TrainingJob>(), 0};
        Cache cache;
        ensemble::CpuDevice device;
        Workbench workbench(project, builtInRegistry(), cache, device);
        QVERIFY(workbench.sheet(job, {""}).sections.back().isDeferred);
        QCOMPARE_LT(cache.runs(), 15);
        QVERIFY(!workbench.sheet(job, {"gpu_types"}).sections.back().tables.empty());
        QCOMPARE_GT(cache.runs(), 40);
    }

    static void aTabAloneIsAsInTheWholeSheet() {
        const Project project = everything();
        Workbench workbench(project, builtInRegistry());
        int deferred = 0;
        for (const ItemId& item : allItems(project)) {
            const Sheet whole = workbench.sheet(item);
            // A page without assumptions falls back on its first tab.
            const Sheet noted = workbench.sheet(item, {assumptionsKey});
            QVERIFY(!noted.assumptions.empty() || noted.sections.empty() ||
                    !noted.sections[0].isDeferred);
            for (std::size_t tab = 0; tab < whole.sections.size(); ++tab) {
                Sheet alone = workbench.sheet(item, {whole.sections[tab].key});
                QCOMPARE(alone.sections.size(), whole.sections.size());
                QVERIFY(!alone.sections[tab].isDeferred);
                for (std::size_t other = 0; other < whole.sections.size(); ++other) {
                    if (alone.sections[other].isDeferred) {
                        QCOMPARE(alone.sections[other].key, whole.sections[other].key);
                        alone.sections[other] = whole.sections[other];
                        ++deferred;
                    }
                }
                QCOMPARE(linesOf(alone), linesOf(whole));
            }
        }
        QVERIFY(deferred > 50);
    }

    static void cachedAnswersAreThoseOfAFreshWorkbench() {
        std::mt19937 random(5);
        Session session;
        Project project = everything();
        int compared = 0;
        for (int step = 0; step < 250; ++step) {
            const Result<Changed> changed =
                randomChange(step % 50 == 0 ? everything() : project, random);
            if (!changed) {
                continue;
            }
            project = changed->project;
            Workbench cached = session.open(project);
            // A question that is stopped half-way must leave nothing behind.
            const std::stop_source stop;
            int ticks = static_cast<int>(random() % 12);
            const Monitor impatient{stop.get_token(), [&](int, int) {
                                        if (ticks-- == 0) {
                                            stop.request_stop();
                                        }
                                    }};
            cached.problems(impatient);
            cached.sheet(changed->focus, {""}, impatient);

            Workbench fresh(project, builtInRegistry());
            QCOMPARE(linesOf(cached.sheet(changed->focus, {""})),
                     linesOf(fresh.sheet(changed->focus, {""})));
            QCOMPARE(linesOf(cached.json().dump()), linesOf(fresh.json().dump()));
            QCOMPARE(linesOf(Sheet{.findings = cached.problems()}),
                     linesOf(Sheet{.findings = fresh.problems()}));
            ++compared;
        }
        QVERIFY(compared > 120);
    }
};

QTEST_GUILESS_MAIN(RecomputingTest)
#include "tst_recomputing.moc"
