#include "engine/core/names.h"
#include "engine/project/edits.h"
#include "engine/project/items.h"
#include "engine/sheet/plain_text.h"
#include "engine/study/freeze.h"
#include "engine/study/sheets/sheets.h"
#include "engine/workbench/project_file.h"
#include "tests/support/studies.h"

using namespace loadline;
using namespace loadline::test;

namespace {

using Keys = std::vector<std::string>;

Keys amendedKeys(const Project& project) {
    Keys keys;
    for (const study::Amendment& amendment : amendmentsOf(planOf(project))) {
        keys.push_back(amendment.key);
    }
    return keys;
}

Project frozen(Project project) {
    project.list<Study>()[0] = frozenNow(planOf(project), {}).value();
    return project;
}

std::vector<study::Entry>& frozenSettings(Project& project) {
    return project.list<Study>()[0].freeze->settings;
}

std::string& frozenValue(Project& project, const std::string& key) {
    std::vector<study::Entry>& settings = frozenSettings(project);
    return settings.at(std::ranges::find(settings, key, &study::Entry::key) - settings.begin())
        .value;
}

/// Makes the freeze that of a release without this field.
void forget(Project& project, const std::string& field) {
    QVERIFY(std::erase_if(frozenSettings(project), [&field](const study::Entry& entry) {
                return entry.key.ends_with(field);
            }) > 0);
}

Project released(const char* name) {
    return importString(contentOf(fixture(name))).value().project;
}

} // namespace

class StudyAmendmentsTest : public QObject {
    Q_OBJECT

private slots:
    static void releasedFreezesHaveNone() {
        QCOMPARE(amendedKeys(exampleProject("grpo-study")), Keys());
        QCOMPARE(amendedKeys(released("version-1.loadline")), Keys());
        QCOMPARE(amendedKeys(released("version-1-training-study.loadline")), Keys());
        const Project saved =
            importString(projectText(released("version-1-training-study.loadline")))
                .value()
                .project;
        QCOMPARE(amendedKeys(saved), Keys());
    }

    /// This also covers each field that is added after the fixture was frozen.
    static void anyEditOfAReleasedFreezeShows() {
        const Project project = released("version-1-training-study.loadline");
        int edits = 0;
        for (const Kind* kind :
             {kindOf<Study>(), kindOf<TrainingJob>(), kindOf<Model>(), kindOf<Gpu>()}) {
            const ItemId item{kind, 0};
            const std::vector<Value> values = valuesOf(project, item);
            for (int field = 0; const FieldSpec& spec : specsOf(kind)) {
                Value value = values[field++];
                if (const auto* flag = std::get_if<bool>(&value)) {
                    value = !*flag;
                } else if (spec.type == FieldType::Integer || spec.type == FieldType::Real) {
                    value = value == Value() ? spec.minimum + 1 : std::get<double>(value) + 1;
                } else {
                    continue;
                }
                const Result<Project> edited = applyEdits(project, {{item, spec.key, value}});
                if (edited && spec.key != "guessed" && !contains(spec.key, "price")) {
                    const auto isThis = [&](const auto& key) { return key.ends_with(spec.key); };
                    QVERIFY2(std::ranges::any_of(amendedKeys(*edited), isThis), spec.key.c_str());
                    ++edits;
                }
            }
        }
        QVERIFY(edits > 50);
    }

    static void aNewFieldCountsOnceItIsEdited() {
        Project project = frozen(studyProject());
        forget(project, "max_num_seqs");
        forget(project, "attention_sinks");
        frozenSettings(project).push_back({"job.dropped_since", "7"});
        QCOMPARE(amendedKeys(project), Keys());
        project.list<RlJob>()[0].settings.maxSequences = 48;
        project.models[0].shape.attentionSinks = true;
        QCOMPARE(amendedKeys(project),
                 (Keys{"Qwen/Qwen2.5-3B-Instruct: attention_sinks", "job.max_num_seqs"}));
    }

    static void theCataloguesCorrectionsAreNone() {
        Project project = studyProject();
        project.list<Study>()[0].factors = {{"Model", "model", "Qwen3-0.6B Qwen2.5-3B-Instruct"}};
        project = frozen(project);
        frozenValue(project, "A100 40GB: tdp_w") = "390";
        frozenValue(project, "Qwen/Qwen3-0.6B: vocab_size") = "1000";
        QCOMPARE(amendedKeys(project), Keys());
        project = addItem(project, kindOf<Model>(), {}, "Qwen3-0.6B").value().project;
        QCOMPARE(amendedKeys(project), Keys());
        project.models.back().shape.layers = 3;
        QCOMPARE(amendedKeys(project), Keys{"Qwen/Qwen3-0.6B: num_hidden_layers"});
        project.models.back().name = "mine/Qwen3-0.6B";
        QVERIFY(holds(amendedKeys(project), "mine/Qwen3-0.6B: num_hidden_layers"));
    }

    static void anEditBackToTheCatalogueIsOne() {
        Project project = studyProject();
        const Project listed = project;
        project.models[0].maxContext = 9999;
        project.gpus = {planOf(project).gpu};
        project.gpus[0].tdpWatts = 250;
        project = frozen(project);
        project.models = listed.models;
        project.gpus.clear();
        QCOMPARE(amendedKeys(project),
                 (Keys{"A100 40GB: tdp_w", "Qwen/Qwen2.5-3B-Instruct: max_position_embeddings"}));
    }

    static void partsThatGoOrMoveAreAmendments() {
        Project project = studyProject();
        project.list<Study>()[0].factors = {{"Rank", "lora_rank", "8 16"},
                                            {"Group", "rollout_n", "2 4"}};
        project = frozen(project);
        std::ranges::reverse(project.list<Study>()[0].factors);
        QCOMPARE(amendedKeys(project), Keys{"order"});
        project.list<Study>()[0].factors.pop_back();
        QCOMPARE(amendedKeys(project), (Keys{"Rank.levels", "Rank.setting"}));
        project.list<Study>()[0].job.clear();
        QVERIFY(holds(amendedKeys(project), "job.model"));
    }

    static void anotherScriptIsToldApart() {
        Project project = frozen(studyProject());
        QCOMPARE(hasFrozenScript(planOf(project)), true);
        QVERIFY(!contains(sheetText(studySheet(planOf(project))), "would now differ"));
        project.list<Study>()[0].freeze->hashes[0].value = "that of an earlier template";
        QCOMPARE(amendedKeys(project), Keys());
        QCOMPARE(hasFrozenScript(planOf(project)), false);
        VERIFY_HAS(QString(sheetText(studySheet(planOf(project))).c_str()).simplified(),
                   "An export would now differ from the frozen script");
    }
};

QTEST_GUILESS_MAIN(StudyAmendmentsTest)
#include "tst_study_amendments.moc"
