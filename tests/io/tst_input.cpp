#include "engine/core/names.h"
#include "engine/io/csv_reader.h"
#include "engine/io/file_output.h"
#include "engine/io/float_blocks.h"
#include "engine/io/json_input.h"
#include "engine/io/table_input.h"
#include "tests/support/support.h"

#include <QTemporaryDir>

#include <csignal>
#include <filesystem>
#include <random>
#include <sys/resource.h>

using namespace loadline;
using namespace loadline::test;
using namespace std::string_literals;

namespace {

Result<JsonView> json(const std::string& text) {
    return parseJson({"a.json", text});
}

} // namespace

class InputTest : public QObject {
    Q_OBJECT

private slots:
    static void everyEncodingGivesTheSameText() {
        for (const std::string& bytes :
             {"é€\n1"s, "\xEF\xBB\xBFé€\r\n1"s, "\xE9\x80\r1"s, "\xFF\xFE\xE9\0\xAC\x20\n\0001\0"s,
              "\xFE\xFF\0\xE9\x20\xAC\0\n\0001"s}) {
            QCOMPARE(decodeText("f", bytes)->text, "é€\n1");
        }
        QCOMPARE(decodeText("f", "\xFF\xFE\x3D\xD8\x00\xDE"s)->text, "😀");
    }

    static void oneLetterSettlesTheEncodingWhereverItStands() {
        for (const std::string& before :
             {""s, "0;1\n60;2\n"s, "step,lr,loss\n1,1e-4,2.5\n"s, "the run and the rest of the\n"s,
              std::string(100000, '7')}) {
            QCOMPARE(decodeText("f", before + "ü")->text, before + "ü");
            QCOMPARE(decodeText("f", before + "\xFC")->text, before + "ü");
            QCOMPARE(decodeText("f", before + "\x80")->text, before + "€");
        }
        QCOMPARE(decodeText("f", "a\0,\0b\0\n\0\xFC\0"s)->text, "a,b\nü");
        QCOMPARE(decodeText("f", "\0a\0,\0b\0\n\0\xFC"s)->text, "a,b\nü");
    }

    static void blocksOfEveryLengthComeBack() {
        // Python's zlib and base64 made this one.
        QVERIFY(expandedFloats("eJxjYGiwBwABQwDA", 1) == std::vector{1.0F});
        for (std::vector<float> values; values.size() < 5; values.push_back(0.1F)) {
            QVERIFY(expandedFloats(compressedFloats(values), countOf(values)) == values);
        }
        for (const char* damaged : {"eJxjY*iwBwABQwDA", "eJxjYGi", "===="}) {
            QVERIFY(!expandedFloats(damaged, 1));
        }
    }

    static void rowsKnowWhereTheyStand() {
        CsvReader reader("a, \"b\"\"\nc\" ,\n1\t,2", ',');
        QVERIFY(reader.nextRow() && !reader.isUnfinished());
        QVERIFY(reader.cells() == (std::vector<std::string_view>{"a", "b\"\nc", ""}));
        QVERIFY(reader.nextRow() && reader.isUnfinished());
        QVERIFY(reader.cells() == (std::vector<std::string_view>{"1", "2"}));
        QCOMPARE(reader.line(), 3);
        QCOMPARE(reader.offset(), 13U);
        QVERIFY(!reader.nextRow());
    }

    static void unreadableFilesEachGetTheirOwnMessage() {
        const QTemporaryDir folder;
        VERIFY_HAS(errorsOf(readTextFile(folder.filePath("none").toStdString())), "no such file");
        VERIFY_HAS(errorsOf(readTextFile(folder.path().toStdString())), "is a folder");
        VERIFY_HAS(errorsOf(decodeText("f", " \n")), "empty");
        VERIFY_HAS(errorsOf(decodeText("f", "PK\3\4\0\0x"s)), "not a text file");
    }

    static void jsonDialectsAreRead() {
        const Result<JsonView> read =
            json("// note\n{\"a\": [1, -2,], /* x */ \"B_b\": \"7\", \"c\": NaN, \"d\": -Infinity, "
                 "\"e\": True, \"f\": \"//,]\",}");
        VERIFY_OK(read);
        QCOMPARE((*read)["a"].items().at(1).number(), -2);
        QCOMPARE((*read)["a"].items().at(1).place().field, "a[1]");
        QCOMPARE((*read)["b_b"].number(), 7);
        QVERIFY(!(*read)["c"].number() && !(*read)["d"].number() && !(*read)["x"]["y"].given());
        QCOMPARE((*read)["e"].text(), "true");
        VERIFY_OK(
            importString("```json\n" + contentOf(fixture("fleet.json")) + "```\n", "note.txt"));
        QCOMPARE((*read)["f"].text(), "//,]");
        QCOMPARE(json("{\"a\": 1}\n{\"a\": 2}\n")->items().size(), 2U);
    }

    static void brokenJsonNamesItsLine() {
        VERIFY_HAS(errorsOf(json("{\n/* one\ntwo */ \"a\": 1\n  \"b\": 2}")),
                   "a.json, line 4: The JSON is broken");
        VERIFY_HAS(errorsOf(json("{\"a\": [1,\n")), "ends too early");
        VERIFY_HAS(errorsOf(json("{\"a\": 1,\n\"a\": 2}")), "line 2: The key “a” appears twice");
        VERIFY_HAS(errorsOf(json(std::string(100000, '['))), "nesting");
        VERIFY_HAS(errorsOf(json("[1e999]")), "limit");
    }

    static void tablesFindTheirDelimiterAndDecimalMark() {
        const TextTable table =
            parseTable({"t", "Title\n\na;b;;\n\"x;\"\"y\"\"\nz\"; 1,5 \nq;2,250\n"}).value();
        QCOMPARE(table.rows.size(), 4U);
        QCOMPARE(table.rows[1].cells, (std::vector<std::string>{"a", "b"}));
        QCOMPARE(table.rows[2].cells, (std::vector<std::string>{"x;\"y\"\nz", "1,5"}));
        QCOMPARE(table.rows[3].line, 6);
        QCOMPARE(table.decimalMark, ',');
        VERIFY_HAS(errorsOf(parseTable({"t", "a,b\n\"open,1"})), "line 2");
    }

    static void damagedFilesAreReadOrRefusedByName() {
        std::mt19937 random(2);
        const std::array<std::string, 10> pieces{"",  "\"", "{",           "]",    ",",
                                                 "-", "0",  "99999999999", "null", "\xFF"};
        int refused = 0;
        for (const char* name :
             {"fleet.json", "tiny-llama.json", "vllm-bench.json", "guidellm.json", "aiperf.csv",
              "mlenergy.json", "version-1.loadline"}) {
            const std::string whole = contentOf(fixture(name));
            for (int trial = 0; trial < 300; ++trial) {
                std::string text = whole;
                text.replace(random() % text.size(), random() % 4,
                             pieces.at(random() % pieces.size()));
                const Result<Imported> imported = importString(text, name);
                if (imported) {
                    QCOMPARE(described(checkProject(imported->project)), "");
                } else {
                    VERIFY_HAS(errorsOf(imported), name);
                    ++refused;
                }
            }
        }
        QVERIFY(refused > 500);
    }

    static void aFailedWriteLeavesTheEarlierFile() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("plan").toStdString();
        QVERIFY(writeFileAtomically(path, "first"));
        // A limit on file size stands in for a full disk.
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit small{16, limit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const Result<void> written = writeFileAtomically(path, std::string(1000, 'x'));
        setrlimit(RLIMIT_FSIZE, &limit);
        VERIFY_HAS(errorsOf(written), "cannot be written");
        QCOMPARE(contentOf(path), "first");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"plan"});
    }

    static void aWriteKeepsLinksAndPermissions() {
        namespace fs = std::filesystem;
        const QTemporaryDir folder;
        const fs::path file = folder.filePath("plan").toStdString();
        const fs::path link = folder.filePath("link").toStdString();
        writeFile(file, "first");
        fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
        fs::create_symlink(file, link);
        QVERIFY(writeFileAtomically(link, "second"));
        QCOMPARE(contentOf(file), "second");
        QVERIFY(fs::is_symlink(link));
        QVERIFY(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    }
};

QTEST_GUILESS_MAIN(InputTest)
#include "tst_input.moc"
