#include "engine/core/names.h"
#include "engine/feeder/feeder_sheet.h"
#include "engine/io/float_blocks.h"
#include "engine/workbench/project_file.h"
#include "tests/support/sites.h"

#include <QDir>
#include <QTemporaryDir>
#include <random>

using namespace loadline;
using namespace loadline::test;

namespace {

std::string smallFeeder() {
    return contentOf(fixture("small-feeder.dss"));
}

std::vector<Complex> voltsOf(const std::string& script) {
    return solvePowerFlow(*feederFrom(script).network)->volts;
}

std::vector<float> samplesIn(const std::string& csv) {
    const Result<Imported> imported = importString(csv, "trace.csv");
    if (!imported) {
        throw std::runtime_error(errorsOf(imported).toStdString());
    }
    return *imported->project.list<PowerTrace>().at(0).samples.values;
}

} // namespace

class SiteFilesTest : public QObject {
    Q_OBJECT

private slots:
    static void otherSpellingsGiveTheSameFeeder_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("case") << "new line.main bus1=head" << "NEW Line.Main BUS1=Head";
        QTest::newRow("object") << "new line.main" << "New object=line.main";
        QTest::newRow("spaces") << "kw=300" << ", kw =\t300 ,";
        QTest::newRow("polish") << "kw=300" << "kw=(3000 10 /)";
        QTest::newRow("continued") << " kw=300" << " ! why\n\n// more\n~ kw=300";
        QTest::newRow("block") << "new load.mill"
                               << "/* gone\nnew load.mill kw=9\n*/\nnew load.mill";
        QTest::newRow("edited") << "kw=300 pf=0.8" << "kw=1\nload.mill.kw=300 pf=0.8";
        QTest::newRow("kvar") << "pf=0.8" << "kvar=225";
        QTest::newRow("kvar stays") << "pf=0.8" << "kvar=225 pf=0.5";
        QTest::newRow("pf stays") << "kw=300 pf=0.8" << "kw=4 kvar=3\n~ kw=300";
        QTest::newRow("one phase") << "rmatrix=[0.9] xmatrix=[0.8]" << "r1=0.9 x1=0.8 r0=5 x0=5";
        QTest::newRow("grounded") << "bank bus1=mill kv=12.47 kvar=150"
                                  << "a bus1=mill.1.2 phases=1 kv=7.19956 kvar=50\nnew capacitor.b "
                                     "like=a bus1=mill.2\nnew capacitor.c like=a bus1=mill.3";
        QTest::newRow("units") << "length=2 units=km" << "length=2000 units=m";
        QTest::newRow("nodes") << "bus2=mill" << "bus2=mill.1.2.3";
        QTest::newRow("windings") << "buses=[sourcebus head]"
                                  << "wdg=1 bus=sourcebus wdg=2 bus='head'";
    }

    static void otherSpellingsGiveTheSameFeeder() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QVERIFY(contains(smallFeeder(), from.toStdString()));
        const std::vector<Complex> expected = voltsOf(smallFeeder());
        const Project project =
            projectWith(feederFrom(replaced(smallFeeder(), from.toStdString(), to.toStdString())));
        const std::vector<Complex> actual =
            solvePowerFlow(*importString(projectText(project))->project.list<Feeder>()[0].network)
                ->volts;
        QVERIFY(std::ranges::equal(actual, expected, [](Complex one, Complex other) {
            return std::abs(one - other) < 1e-4;
        }));
    }

    static void aBrokenFeederNamesFileAndLine_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("message");
        QTest::newRow("class") << "new storage.battery bus1=mill" << "class “storage”";
        QTest::newRow("command") << "allocateloads" << "command “allocateloads”";
        QTest::newRow("property") << "new load.x bus1=mill kv=12.47 kw=1 dally=shape" << "dally";
        QTest::newRow("number") << "new load.x bus1=mill kw=lots" << "lots";
        QTest::newRow("model") << "new load.x bus1=mill kw=1 model=9" << "model";
        QTest::newRow("bus") << "new load.x bus1=mil kw=1" << "Bus “mil” is unknown";
        QTest::newRow("phase") << "new load.x bus1=farm.1 phases=1 kw=1" << "phase A of bus “farm”";
        QTest::newRow("island") << "new line.x bus1=here bus2=there linecode=wire" << "island";
        QTest::newRow("code") << "new line.x bus1=mill bus2=y linecode=wir"
                              << "Did you mean “wire”";
        QTest::newRow("bracket") << "new load.x bus1=mill kw=(1 2 +" << "never closed";
        QTest::newRow("twice") << "new load.mill bus1=mill" << "already taken";
        QTest::newRow("file") << "redirect nowhere.dss" << "not found";
    }

    static void aBrokenFeederNamesFileAndLine() {
        QFETCH(QString, line);
        QFETCH(QString, message);
        const Result<Imported> imported = importString(smallFeeder() + line.toStdString(), "a.dss");
        VERIFY_HAS(errorsOf(imported), message);
        QCOMPARE(imported.error().front().place.file, "a.dss");
        QCOMPARE(imported.error().front().place.line, std::ranges::count(smallFeeder(), '\n') + 1);
    }

    static void redirectsNestAndLoopsAreFound() {
        const QTemporaryDir folder;
        const std::string root = folder.path().toStdString();
        QDir(folder.path()).mkdir("sub");
        writeFile(root + "/sub/parts.dss", "Redirect ..\\PARTS.DSS\r\n");
        writeFile(root + "/parts.dss", smallFeeder());
        writeFile(root + "/main.dss", "redirect sub/parts.dss\nbuscoords none.csv\n");
        const Result<Imported> imported = importFile(root + "/main.dss");
        VERIFY_OK(imported);
        VERIFY_HAS(described(imported->warnings), "main.dss, line 2");
        writeFile(root + "/parts.dss", "\nredirect main.dss\n");
        VERIFY_HAS(errorsOf(importFile(root + "/main.dss")),
                   "parts.dss, line 2: This redirect leads back");
        // The project stands alone.
        QVERIFY(importString(projectText(imported->project))->project == imported->project);
    }

    static void noDamageToAFeederCrashes() {
        std::mt19937 random(11);
        const std::vector<std::string> junk{"",  "0",  "-1", "1e308", "nan",  "[",
                                            "|", ".4", "=",  "\n",    "99999"};
        int solved = 0;
        for (int round = 0; round < 1500; ++round) {
            std::string text = smallFeeder();
            const std::size_t at = text.find_first_of("=[ ", random() % (text.size() - 20)) + 1;
            text.replace(at, random() % 2 == 0 ? text.find_first_of(" \n", at) - at : 0,
                         junk[random() % junk.size()]);
            const Result<Imported> imported = importString(text, "a.dss");
            if (!imported) {
                QVERIFY2(imported.error().front().place.line > 0, qPrintable(errorsOf(imported)));
                continue;
            }
            const Feeder& feeder = imported->project.list<Feeder>().at(0);
            solved += feederSheet(feeder, solvePowerFlow(*feeder.network)).figures.empty() ? 0 : 1;
        }
        QVERIFY(solved > 100);
    }

    static void aConfigBringsItsFeederOrFallsBack() {
        const QTemporaryDir folder;
        const std::string config = folder.filePath("fleet.json").toStdString();
        writeFile(config, contentOf(fixture("fleet.json")));
        const Imported without = importFile(config).value();
        VERIFY_HAS(described(without.warnings), "built-in IEEE 13-node feeder");
        QCOMPARE(without.project.list<Site>().at(0).feeder, builtInFeeder().name);
        QCOMPARE(without.project.list<Site>()[0].excludedBuses, "sourcebus, 650, rg60");
        QDir(folder.path()).mkpath("no/such/feeder");
        writeFile(folder.filePath("no/such/feeder/town.dss").toStdString(), smallFeeder());
        const Imported with = importFile(config).value();
        QCOMPARE(described(with.warnings), "");
        QCOMPARE(with.project.list<Site>().at(0).feeder, "town");
        QVERIFY(scenarioOf(with.project, 0).canRun());
    }

    static void tracesAreReadInAnyUnit() {
        const std::vector<float> expected{100, 200, 300, 250, 200};
        const std::string smi =
            "timestamp, power.draw [W], power.limit [W]\n2026/02/28 23:59:59.800, 100.00 W, 700 W\n"
            "2026/03/01 00:00:00.000, 300.00 W, 700 W\n2026/03/01 00:00:00.200, 200.00 W, 700 W\n";
        QCOMPARE(importString(smi, "a.csv")->project.list<PowerTrace>().at(0).gpus, 1);
        for (const char* csv :
             {"time_s,power_w\n0,100\n0.2,300\n0.4,200\n", "0,100\n0.2,300\n0.4,200",
              "Run 7\n\nPower (kW);Time (ms)\n0,1;5000\n0,3;5200\n0,2;5400\n",
              "elapsedMs\tpower_mW\n0\t100000\n200\t300000\n400\t200000\n",
              "time_ms_elapsed,power_kw_total\n0,0.1\n200,0.3\n400,0.2\n",
              "time,power\nms,kW\n0,0.1\n200,0.3\n400,0.2\n",
              "t,w\n3/1/26 11:59:59.8 AM,100\n3/1/26 12:00:00 PM,300\n3/1/26 12:00:00.2 PM,200",
              "t,gpu0_w,gpu1_w,total_w\n0,1,1,100\n0.2,1,1,300\n0.4,1,1,200\n", smi.c_str()}) {
            QVERIFY2(std::ranges::equal(
                         samplesIn(csv), expected,
                         [](float one, float other) { return std::abs(one - other) < 0.01; }),
                     csv);
        }
        QCOMPARE(samplesIn("t;w\n0;1.500\n1;1.500\n").front(), 1500);
        QCOMPARE(samplesIn("t;w\n0.000;1.500\n0.100;1.500\n").front(), 1.5F);
        QCOMPARE(samplesIn("t,w\n0,10\n0.02,20\n0.08,40\n0.1,60\n"), (std::vector<float>{15, 50}));
    }

    static void aBadTraceNamesItsLine() {
        const auto errorOf = [](const char* csv) { return errorsOf(importString(csv, "t.csv")); };
        VERIFY_HAS(errorOf("time,power\n0,1\n1,lots\n"), "t.csv, line 3");
        VERIFY_HAS(errorOf("time,power\n0,1\n0,2\n"), "does not rise");
        VERIFY_HAS(errorOf("time,power\n0,1\n1,-2\n"), "not a plausible power");
        VERIFY_HAS(errorOf("time,power\n0,1\n100000,2\n"), "time_ms");
        VERIFY_HAS(errorOf("time,power_mw\n0,1\n1,2\n"), "milliwatts or megawatts");
        VERIFY_HAS(errorOf("time,a_w,b_w\n0,1,1\n1,2,2\n"), "total_power_w");
        VERIFY_HAS(errorOf("time,power\n0,1\n"), "two rows");
        VERIFY_HAS(errorOf("time,Power (kVA)\n0,1\n1,2\n"), "unit “kVA”");
        VERIFY_HAS(errorOf("time,power\n46082.5,1\n46082.50001,2\n"), "spreadsheet");
        VERIFY_HAS(errorOf("time,power\n1.3.2026 23:00:00,1\n4.3.2026 11:00:00,2\n"),
                   "one unbroken run");
    }

    static void blocksSurviveAndDamageIsFound() {
        std::mt19937 random(5);
        for (std::vector<float> values; values.size() < 40;) {
            values.push_back(std::normal_distribution<float>(0, 1e3)(random));
            QCOMPARE(expandedFloats(compressedFloats(values), countOf(values)), values);
            QVERIFY(!expandedFloats(compressedFloats(values), countOf(values) + 1));
        }
        const Project project = importFile(fixture("power.csv"))->project;
        const std::string text = projectText(project);
        QVERIFY(importString(text)->project == project);
        VERIFY_HAS(errorsOf(importString(replaced(text, "\"eJ", "\"fJ"))), "power_traces[0].block");
    }
};

QTEST_APPLESS_MAIN(SiteFilesTest)
#include "tst_site_files.moc"
