#include "engine/core/names.h"
#include "engine/loss/items.h"
#include "engine/training/items.h"
#include "engine/workbench/import.h"
#include "tests/support/support.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <set>

using namespace loadline;
using namespace loadline::test;

namespace {

/// This table is both a scaling law's and one of measured training runs.
constexpr const char* twoFaced =
    "model,gpu,num_gpus,global_batch,seq_len,step_time_s,parameters,tokens,loss\n"
    "Qwen3-8B,H100,8,128,4096,9.5,8e9,1e11,2.1\n";

Result<Merged> importAs(const std::string& format, const std::string& path) {
    return importFiles(importersOf(builtInRegistry()), {path}, {}, {}, {}, {}, format);
}

/// The importer takes the files that start with its key, and notes each reading in `log`.
Importer noting(const std::string& key, std::string& log) {
    return {.key = key,
            .recognise = [key](const Source& source) { return surelyIf(source.head(1) == key); },
            .read = [key, &log](const Source&, const ReadContext&) -> Reading {
                log += key;
                return Project();
            }};
}

} // namespace

class ImportersTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    std::string saved(const QString& name, const std::string& text) const {
        const std::string path = m_folder.filePath(name).toStdString();
        writeFile(path, text);
        return path;
    }

private slots:
    static void theManualHasEveryKeyAndNoOther() {
        const QString table = QString::fromStdString(contentOf(sourceFile("docs/files.md")))
                                  .section("## What can be imported", 1)
                                  .section("\n##", 0, 0);
        std::set<std::string> documented;
        for (const QString& row : table.split('\n')) {
            for (const auto& key :
                 QRegularExpression("`(.+?)`").globalMatch(row.section('|', 2, 2))) {
                documented.insert(key.captured(1).toStdString());
            }
        }
        for (const Importer& importer : importersOf(builtInRegistry())) {
            QVERIFY2(documented.erase(importer.key) == 1, importer.key.c_str());
        }
        QVERIFY(documented.empty());
    }

    static void aRefusalListsEveryFormat() {
        const QString refusal = errorsOf(importString("Ask about the quota.", "notes.txt"));
        for (const Importer& importer : importersOf(builtInRegistry())) {
            VERIFY_HAS(refusal, importer.label.render().c_str());
        }
    }

    static void eachFixtureIsReadByItsOwnImporter() {
        for (const auto& [name, format] : {std::pair{"aiperf.csv", "aiperf"},
                                           {"fleet.json", "openg2g"},
                                           {"guidellm.json", "guidellm"},
                                           {"ledger.csv", "ledger"},
                                           {"loss.csv", "training-log"},
                                           {"mlenergy.json", "mlenergy"},
                                           {"power.csv", "power-trace"},
                                           {"rl-runs.csv", "rl-runs"},
                                           {"sacct.txt", "sacct"},
                                           {"small-feeder.dss", "opendss"},
                                           {"synthetic-profiles", "lm-simbench"},
                                           {"tiny-llama.json", "hf-config"},
                                           {"training-runs.csv", "training-runs"},
                                           {"version-1.loadline", "project"},
                                           {"vllm-bench.json", "vllm-bench"},
                                           {"vllm-start-up.log", "server-output"}}) {
            QCOMPARE(importFile(fixture(name)).value().format, format);
            for (const Importer& importer : importersOf(builtInRegistry())) {
                const Result<Merged> named = importAs(importer.key, fixture(name));
                QVERIFY2(named || importer.key != format, name);
                QVERIFY(named ? named->files.at(0).format == importer.key
                              : errorsOf(named).contains(name));
            }
        }
    }

    void twoSureImportersAreAnErrorThatTheFormatSettles() {
        const std::string path = saved("both.csv", twoFaced);
        VERIFY_HAS(errorsOf(importAs("", path)), "--format training-runs or --format scaling-law");
        QCOMPARE(countOf(importAs("scaling-law", path).value().project.list<ScalingLaw>()), 1);
        QCOMPARE(countOf(importAs("training-runs", path).value().project.list<RunSet>()), 1);
        VERIFY_HAS(errorsOf(importAs("sacct", path)), "cannot be read as sacct's output");
        VERIFY_HAS(errorsOf(importAs("leger", path)),
                   "Did you mean “ledger”? Use one of: project, ");
    }

    static void aProjectMayHoldTheKeysOfOtherFormats() {
        const Result<Imported> imported =
            importString(R"({"format": "loadline-project", "version": 2, "deployments": []})");
        VERIFY_OK(imported);
        QCOMPARE(imported->format, "project");
    }

    void filesAreReadOnceAndAddedByStage() {
        std::string log;
        std::vector<Importer> importers{noting("a", log), noting("b", log), noting("c", log)};
        importers[0].stage = Stage::Results;
        importers[1].needsProject = true;
        importers[2].stage = Stage::Definitions;
        const Merged merged =
            importFiles(importers, {saved("1", "a"), saved("2", "b"), saved("3", "c")}, {}).value();
        QCOMPARE(log, "acb");
        QCOMPARE(merged.files.at(0).format + merged.files.at(1).format + merged.files.at(2).format,
                 "cba");
    }
};

QTEST_GUILESS_MAIN(ImportersTest)
#include "tst_importers.moc"
