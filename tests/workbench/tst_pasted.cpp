#include "engine/core/names.h"
#include "engine/io/pasted_text.h"
#include "engine/loss/curves.h"
#include "engine/project/items.h"
#include "engine/site/power_trace.h"
#include "engine/study/items.h"
#include "engine/training/items.h"
#include "engine/workbench/table_mapping.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::test;

namespace {

const std::string config = "{\n\"a\": \"}\",\n\"b\": [\n1,\n2\n]\n}";

std::string decoded(const std::string& text) {
    return trimmed(unwrapPastedText({"pasted.txt", text})->text);
}

} // namespace

class PastedTest : public QObject {
    Q_OBJECT

private slots:
    static void thePastedFilesImportAsTheirCleanForms() {
        NEEDS_DATA();
        for (const auto& [pasted, clean] :
             {std::pair{"fleet-config.txt", "fleet/openg2g-config.json"},
              {"profile-index.txt", "lm-simbench/index.csv"},
              {"study-protocol.txt", "rlvram/estimation/protocol.json"}}) {
            const Result<Imported> imported =
                importString(contentOf(dataFile(std::string("pasted/") + pasted)), "input.txt");
            VERIFY_OK(imported);
            QVERIFY2(imported->project ==
                         importString(contentOf(dataFile(clean)), "input.txt")->project,
                     pasted);
            VERIFY_HAS(described(imported->warnings), "Text around the data was skipped");
        }
        const Result<Imported> recipes = importFile(dataFile("pasted/recipe-names.txt"));
        QCOMPARE(recipes->project.list<RecipeList>().at(0).chosen.size(), 87U);
    }

    static void pageTextGoesAndLinesKeepTheirNumbers() {
        const TextFile file =
            unwrapPastedText({"a", "Raw [2 KB] it's \"new\nabc | 1 2 3 | " + config + " |\nFooter"})
                .value();
        QCOMPARE(file.text, "\n" + config);
        VERIFY_HAS(described(file.notes), "“Raw [2 KB] it's");
        QCOMPARE(decoded("1 {\n2 \"a\": \"}\",\n3 \"b\": [\n4 1,\n5 2\n6 ]\n7 }"), config);
    }

    static void decodingAloneLeavesPageTextIn() {
        const std::string fenced = "```json\n" + config + "\n```\n";
        QCOMPARE(decodeText("a", fenced)->text, fenced);
        QCOMPARE(decoded(fenced), config);
        VERIFY_HAS(errorsOf(importString("```\n```\n")), "empty");
    }

    static void aLongLogLosesItsColours() {
        const std::string log = "step 1 loss \x1b[32m3.5\x1b[0m\n" + std::string(2 << 20, '\n') +
                                "step 2 loss \x1b[32m2.5\x1b[0m\n";
        const LossSet set = importString(log, "a.log").value().project.list<LossSet>().at(0);
        QCOMPARE(loss::lossOf(set.runs.at(0))->values.back(), 2.5);
    }

    static void brokenJsonIsNotTakenForAShorterDocument() {
        for (const std::string& text :
             {config + ", \"c\": 3}", "{\"all\": [" + config + ",", "[" + config + ",",
              "Model " + config + "\nstep 1 loss: 2.5"}) {
            QCOMPARE(decoded(text), text);
        }
    }

    static void tableRowsAreUnwrapped() {
        QCOMPARE(decoded("Tags:\n| \"a\",\"b|c\" | |\n|---|---|\n| \"1\",\"2\" | |"),
                 "\"a\",\"b|c\"\n\n \"1\",\"2\"");
        const Result<Imported> trace = importString(
            "Our run:\n\n| time_s | power_w |\n|---:|---:|\n| 0 | 100 |\n| 1 | 300 |\n", "a.md");
        VERIFY_OK(trace);
        QCOMPARE(trace->project.list<PowerTrace>().at(0).samples.values->front(), 100);
    }

    static void coloursAndTheHolesOfACrashAreSkipped() {
        QCOMPARE(decoded("\x1b[1;32mok\x1b[0m\x1b[\nnext"), "ok\nnext");
        const std::string log = std::string(2000, '\n') + "step 1 loss 3.5\n" +
                                std::string(40, '\0') + "step 3 loss 2.5\n";
        const Result<Imported> imported = importString(log, "a.log");
        QCOMPARE(loss::lossOf(imported->project.list<LossSet>().at(0).runs.at(0))->steps.size(),
                 2U);
        VERIFY_HAS(described(imported->warnings), "line 2002");
    }

    static void recipeNamesSelectRecipes() {
        const Result<Imported> imported =
            importString("from x import (\n  qwen3_30b_a3b_pretrain_8gpu_b200_bf16_config,\n  "
                         "llama9_pretrain_8gpu_b200_config,\n)",
                         "a.py");
        QCOMPARE(imported->project.list<RecipeList>().at(0).chosen.size(), 1U);
        VERIFY_HAS(described(imported->warnings), "does not have: 1, such as “llama9");
    }

    static void columnsCanBeNamed() {
        const TextFile file{"rack.csv",
                            "Rack 4\nwann;Notiz;Leistung\n0;\"a;b\";1,5\n1;;2,5\n2;;oops\n"};
        QVERIFY(!importText(file));
        const ColumnMap columns{{"WANN", "time_s"}, {"3", "power_kw"}, {"Notiz", ""}};
        VERIFY_HAS(errorsOf(importText(*remapped(file, columns))), "line 5");
        const TextFile sound{file.name, replaced(file.text, "oops", "3")};
        QCOMPARE(importText(*remapped(sound, columns))
                     ->project.list<PowerTrace>()
                     .at(0)
                     .samples.values->front(),
                 1500);
        VERIFY_HAS(errorsOf(remapped(file, {{"Watt", "power_w"}})),
                   "Use one of: wann, Notiz, Leistung");
    }

    static void unitsAndTotalsAreNoRuns() {
        const std::string head = "model,gpu,num_gpus,global_batch,seq_len,step_time_s\n";
        const std::string run = "Qwen3-8B,H100,8,128,4096,9.5\n";
        const std::string withUnits = head + "-,-,-,-,-,s\n" + run;
        for (const char* total : {"Total,,,,,9.5\n", "Grand Total,,,,,9.5\n", "Mean,,,,,9.5\n"}) {
            const Result<Imported> imported = importString(withUnits + total, "a.csv");
            VERIFY_OK(imported);
            QVERIFY(imported->project == importString(head + run, "a.csv")->project);
        }
        QVERIFY(!importString(head + "-,-,-,-,-,ms\n" + run + run + run, "a.csv"));
    }

    static void aRespelledSubmitTimeIsTheSameJob() {
        const auto jobsAt = [](const std::string& time) {
            return importString("JobID|State|Submit|ElapsedRaw|AllocTRES\n7|COMPLETED|" + time +
                                    "|60|gres/gpu=4\n",
                                "sacct.txt")
                .value()
                .project.list<Study>()
                .at(0)
                .results;
        };
        study::Results results = jobsAt("2026-03-14T09:59:00");
        for (const char* time : {"2026/03/14 09:59:00", "14.03.2026 09:59", "46095.416"}) {
            merge(results, jobsAt(time));
        }
        QCOMPARE(results.allocations.size(), 1U);
    }

    static void fieldsTakeUnitsAndProducts() {
        const auto typed = [](const FieldSpec& spec, const char* text, char mark = '.') {
            return std::get<double>(
                parseValue(spec, text, Units::Shown, mark).value_or(Value(-1.0)));
        };
        const FieldSpec count{.type = FieldType::Integer, .maximum = 1e15, .unit = "tokens"};
        for (const auto& [text, wanted] : {std::pair{"8k", 8e3},
                                           {"8Ki", 8192},
                                           {"1.5B", 1.5e9},
                                           {"2T", 2e12},
                                           {"2*4096", 8192},
                                           {"2 × 4k tokens", 8e3},
                                           {"2^13", 8192},
                                           {"2**13/2", 4096},
                                           {"2*", -1},
                                           {"1/0", -1},
                                           {"9^999", -1},
                                           {"80 GiB", -1},
                                           {"3/2", -1}}) {
            QVERIFY2(typed(count, text) == wanted, text);
        }
        const FieldSpec memory{.type = FieldType::Real, .unit = "MiB"};
        QCOMPARE(typed(memory, "80 GiB"), 81920);
        QCOMPARE(typed(memory, "1,5GiB", ','), 1536);
        VERIFY_HAS(errorsOf(parseValue(memory, "80 GB", Units::Shown)), "Write it in MiB");
        const FieldSpec deadline{.type = FieldType::Real, .unit = "ms", .shownScale = 1e3};
        QCOMPARE(typed(deadline, "0.07 s"), 0.07);
        QVERIFY(parseValue(deadline, "70 ms", Units::Stored) == Value(0.07));
        QVERIFY(!parseValue(deadline, "3/4", Units::Stored));
    }
};

QTEST_APPLESS_MAIN(PastedTest)
#include "tst_pasted.moc"
