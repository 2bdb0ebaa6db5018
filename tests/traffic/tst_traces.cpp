#include "engine/core/names.h"
#include "engine/traffic/formats/trace_file.h"
#include "engine/traffic/trace_area.h"
#include "engine/workbench/project_file.h"
#include "tests/support/support.h"

#include <QTemporaryDir>

#include <filesystem>
#include <random>

using namespace loadline;
using namespace loadline::test;

namespace {

using Requests = std::vector<TraceRequest>;
using Ids = std::vector<int>;

Result<Trace> traceOf(const std::string& text, Problems& warnings) {
    return readTrace({"t.csv", text}, warnings);
}

Result<Trace> traceOf(const std::string& text) {
    Problems ignored;
    return traceOf(text, ignored);
}

Trace importedTrace(const std::string& path) {
    return *importFile(path).value().project.list<RecordedTrace>().at(0).trace;
}

std::string mooncakeLine(int milliseconds, int prompt, const Ids& ids) {
    std::vector<std::string> list;
    std::ranges::transform(ids, std::back_inserter(list),
                           [](int id) { return std::to_string(id); });
    return R"({"timestamp": )" + std::to_string(milliseconds) + R"(, "input_length": )" +
           std::to_string(prompt) + R"(, "output_length": 9, "hash_ids": [)" + joined(list, ", ") +
           "]}\n";
}

/// Returns the length of the longest prefix that both requests have.
int sharedTokens(const Trace& trace, int one, int other) {
    one = trace.requests.at(one).prefix;
    other = trace.requests.at(other).prefix;
    while (one != other) {
        int& later = one > other ? one : other;
        later = trace.prefixes.at(later).parent;
    }
    return one < 0 ? 0 : trace.prefixes.at(one).tokens;
}

} // namespace

class TracesTest : public QObject {
    Q_OBJECT

private slots:
    static void everyFormGivesTheSameRequests_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("Azure 2023")
            << QString::fromStdString(contentOf(fixture("azure-trace.csv")));
        QTest::newRow("Azure 2024") << "TIMESTAMP,ContextTokens,GeneratedTokens\n"
                                       "2024-05-12 23:59:59+00:00,1200,30\n"
                                       "2024-05-13 00:00:00.500000+00:00,80,400\n"
                                       "2024-05-13 02:01:01.250000+02:00,7,1\n";
        QTest::newRow("BurstGPT, with a failed request")
            << "Timestamp,Model,Request tokens,Response tokens,Total tokens,Log Type\n"
               "5,A,1200,30,1230,API log\n6,A,50,0,50,API log\n6.5,B,80,400,480,API "
               "log\n67.25,A,7,1,8,API log";
        QTest::newRow("unsorted, in milliseconds")
            << "osl\tisl\tArrival (ms)\n1\t7\t62250\n30\t1200\t0\n400\t80\t1500\n";
        QTest::newRow("a German sheet") << "Montag\n\nTime;Prompt tokens;Output "
                                           "tokens\nmin;tokens;tokens\n0;1.200;30\n0,025;80;400\n"
                                           ";;\n1,0375;7;1\nTotal;1.287;431\n";
        QTest::newRow("a column of dates")
            << "date,time,input_len,output_len\n31/01/2026,23:59:59,1200,30\n"
               "01/02/2026,00:00:00.5,80,400\n01/02/2026,00:01:01.25,7,1\n";
        QTest::newRow("times of day")
            << "time,input_len,output_len\n23:59:59,1200,30\n00:00:00.5,80,400\n00:01:01.25,7,1\n";
        QTest::newRow("an API's log")
            << R"({"created": 1770000000000, "usage": {"prompt_tokens": 1200, "completion_tokens": 30}}
                  {"usage": {"prompt_tokens": 80, "completion_tokens": 400}, "created": 1770000001500}
                  {"created": 1770000062250, "usage": {"prompt_tokens": "7", "completion_tokens": 1}})";
        QTest::newRow("an array")
            << R"([{"arrived_at": 0, "num_prefill_tokens": 1200, "num_decode_tokens": 30},
                  {"arrived_at": 1.5, "num_prefill_tokens": 80, "num_decode_tokens": 400},
                  {"arrived_at": 62.25, "num_prefill_tokens": 7, "num_decode_tokens": 1}])";
    }

    static void everyFormGivesTheSameRequests() {
        QFETCH(QString, text);
        const Result<Imported> imported = importString(text.toStdString(), "t.txt");
        VERIFY_OK(imported);
        QVERIFY(imported->project.list<RecordedTrace>().at(0).trace->requests ==
                (Requests{{0, 1200, 30}, {1.5, 80, 400}, {62.25, 7, 1}}));
    }

    static void whatIsAssumedOrLeftOutIsSaid() {
        Problems warnings;
        VERIFY_OK(traceOf("time,isl,osl\n0,5,5\n1,5,0\n120,5,5\n121,5", warnings));
        VERIFY_HAS(described(warnings), "line 3: 1 request has no prompt or no output");
        VERIFY_HAS(described(warnings), "line 5: The file ends within this request");
        VERIFY_HAS(described(warnings), "The times have no unit. As seconds");
        warnings.clear();
        QCOMPARE(
            traceOf(contentOf(fixture("mooncake-trace.json")), warnings)->requests.back().arrival,
            3);
        QCOMPARE(described(warnings), "");
    }

    static void aBadRowIsNamedByItsLine() {
        const std::string start = "time_s,prompt_tokens,output_tokens\n0,5,5\n\n";
        VERIFY_HAS(errorsOf(traceOf(start + "1,-5,5\n")),
                   "line 4, prompt_tokens: “-5” is not a count");
        VERIFY_HAS(errorsOf(traceOf(start + "1,5,2.5\n")), "line 4, output_tokens: “2.5”");
        VERIFY_HAS(errorsOf(traceOf(start + "1,5,\n2,5,5\n")),
                   "line 4, output_tokens: The request lacks");
        VERIFY_HAS(errorsOf(traceOf(start + "nan,5,5\n")), "line 4, time_s: “nan” is not a time");
        VERIFY_HAS(errorsOf(traceOf(start + "# a note\n#N/A,5,5\n")), "line 5, time_s: “#N/A”");
        VERIFY_HAS(errorsOf(traceOf(start + "1,1,200,5\n")), "line 4: The row has more cells");
        VERIFY_HAS(errorsOf(traceOf(start + "1e12,5,5\n")), "spans more than");
        const std::string line = mooncakeLine(0, 600, {1, 2});
        VERIFY_HAS(errorsOf(traceOf(line + "\n{\"timestamp\": 4}\n" + line)),
                   "line 3, input_length");
        VERIFY_HAS(errorsOf(traceOf(line + "oops\n" + line)),
                   "line 2: This request is not valid JSON");
    }

    static void thePrefixTreeHoldsWhatAnyTwoPromptsShare() {
        std::mt19937 random(7);
        for (const int block : {16, 512}) {
            std::vector<Ids> prompts(60);
            std::string text;
            for (Ids& ids : prompts) {
                ids.resize(1 + random() % 7);
                std::ranges::generate(ids, [&] { return static_cast<int>(random() % 2); });
                text += mooncakeLine(0, block * countOf(ids), ids);
            }
            const Trace trace = traceOf(text).value();
            for (int one = 0; one < countOf(prompts); ++one) {
                for (int other = 0; other < one; ++other) {
                    const auto blocks = std::ranges::mismatch(prompts[one], prompts[other]).in1 -
                                        prompts[one].begin();
                    QCOMPARE(sharedTokens(trace, one, other), block * blocks);
                }
            }
        }
    }

    static void aLargeFileReadsAsItsWholeTextDoes() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("large.txt").toStdString();
        std::string table = "time_ms,note,isl,osl\r\n";
        std::string lines;
        const int rows = 90000;
        for (int row = 0; row < rows; ++row) {
            table += std::to_string(row) + ",\"two lines,\r\nwith a comma in the first\"," +
                     std::to_string(1 + row % 977) + ",5\r\n";
            lines += mooncakeLine(row, 600, {row % 7, row});
        }
        for (const auto& [text, badRow, line] :
             {std::tuple(table, "1,,x,5\r\n", 2 * rows + 2), {lines, "{}\n", rows + 1}}) {
            writeFile(path, text);
            const Trace trace = importedTrace(path);
            QCOMPARE(countOf(trace.requests), rows);
            QVERIFY(trace == traceOf(decodeText("t", text)->text).value());
            writeFile(path, text + badRow);
            VERIFY_HAS(errorsOf(importFile(path)), QString("line %1,").arg(line));
        }
    }

    static void tooLongATraceIsRefused() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("long.csv").toStdString();
        std::string text = "t,isl,osl\n";
        for (int row = 0; row < 1'000'000; ++row) {
            text += "1,1,1\n";
        }
        writeFile(path, text + std::string(mostTraceRequests, '\n'));
        VERIFY_HAS(errorsOf(importFile(path)), "limit of 20,000,000 requests");
        std::filesystem::resize_file(path, (std::uintmax_t{largestTraceGib} << 30U) + 1);
        VERIFY_HAS(errorsOf(importFile(path)), "limit of 4 GiB");
    }

    static void aTraceIsSavedWholeAndHasAPage() {
        const Project project = importFile(fixture("mooncake-trace.json"))->project;
        QVERIFY(importString(projectText(project))->project == project);
        VERIFY_HAS(
            errorsOf(importString(replaced(projectText(project), "\"output_tokens_block\": 2",
                                           "\"output_tokens_block\": 0"))),
            "missing or damaged");
        const TraceProfile profile = profileOf(*project.list<RecordedTrace>().at(0).trace);
        QCOMPARE(profile.prefixHitShare, (512.0 + 1024) / 4000);
        QCOMPARE(profile.prompts.percentiles.at(50), 900);
        QCOMPARE(
            workbenchOf(project).sheet({kindOf<RecordedTrace>(), 0}).findings.at(0).text.render(),
            "Requests arrive at 1.33 per second.");
    }

    static void publicTracesHaveTheirKnownFigures() {
        NEEDS_DATA();
        const TraceProfile chat =
            profileOf(importedTrace(dataFile("traffic/traces/azure-2023-conv.csv")));
        QCOMPARE(chat.requests, 19366);
        VERIFY_NEAR(chat.seconds, 58 * 60, 0.01);
        VERIFY_NEAR(chat.prompts.mean, 1155, 0.001);
        const TraceProfile code =
            profileOf(importedTrace(dataFile("traffic/traces/azure-2023-code.csv")));
        VERIFY_NEAR(code.gapCv.value(), 13, 0.04);
        const TraceProfile mooncake =
            profileOf(importedTrace(dataFile("traffic/traces/mooncake-conversation.jsonl")));
        VERIFY_NEAR(mooncake.seconds, 16 * 60, 0.04);
        // A plain set of the ids seen so far gives this share.
        VERIFY_NEAR(mooncake.prefixHitShare.value(), 0.31972, 0.001);
    }
};

QTEST_GUILESS_MAIN(TracesTest)
#include "tst_traces.moc"
