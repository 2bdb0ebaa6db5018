#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/feeder_sheet.h"
#include "engine/feeder/topology.h"
#include "engine/io/table_input.h"
#include "engine/workbench/project_file.h"
#include "tests/support/sites.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace loadline;
using namespace loadline::test;

namespace {

/// The small feeder, and then commands with semicolons between them.
std::string smallFeederAnd(const QString& commands) {
    return contentOf(fixture("small-feeder.dss")) + replaced(commands.toStdString(), ";", "\n");
}

QJsonObject answerFor(const Feeder& feeder) {
    const std::string json = powerFlowJson(feeder, solvePowerFlow(*feeder.network)).dump();
    return QJsonDocument::fromJson(json.c_str()).object();
}

/// 0 if it has no such node.
double perUnitAt(const QJsonObject& answer, const QString& bus, const QString& phase) {
    for (const auto& node : answer["voltages"].toArray()) {
        if (node.toObject()["bus"] == bus && node.toObject()["phase"] == phase) {
            return node.toObject()["vmag_pu"].toDouble();
        }
    }
    return 0;
}

} // namespace

class OpenDssScriptsTest : public QObject {
    Q_OBJECT

private slots:
    static void stockFeedersWithMoreCommands() {
        NEEDS_DATA();
        const QJsonArray cases =
            QJsonDocument::fromJson(
                contentOf(dataFile("sites/opendss-differences.json")).c_str())["cases"]
                .toArray();
        QVERIFY(cases.size() >= 11);
        for (const auto& entry : cases) {
            const QJsonObject one = entry.toObject();
            const QString script = "redirect \"" + QString::fromStdString(dataFile("feeders/")) +
                                   one["base"].toString() + "\"\n" +
                                   one["then"].toVariant().toStringList().join('\n');
            const Result<Imported> imported = importString(script.toStdString(), "a.dss");
            VERIFY_OK(imported);
            const QJsonObject answer = answerFor(
                importString(projectText(imported->project))->project.list<Feeder>().at(0));
            QCOMPARE(answer["taps"].toObject(), one["opendss_taps"].toObject());
            VERIFY_NEAR(perUnitAt(answer, one["bus"].toString(), one["phase"].toString()),
                        one["opendss_pu"].toDouble(), 2e-6);
        }
    }

    static void utilityFeedersMatchOpenDss_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("ieee8500") << "Master.dss";
        QTest::newRow("european-lv") << "Master.dss";
        QTest::newRow("epri-ckt5") << "Master_ckt5.dss";
        QTest::newRow("epri-j1") << "Master_withPV.dss";
        QTest::newRow("smartds-p7udt173") << "Master.dss";
    }

    static void utilityFeedersMatchOpenDss() {
        NEEDS_DATA();
        QFETCH(QString, file);
        const std::string folder = dataFile("large-feeders/") + QTest::currentDataTag() + "/";
        const Result<Imported> imported = importFile(folder + file.toStdString());
        VERIFY_OK(imported);
        const Feeder reopened =
            importString(projectText(imported->project))->project.list<Feeder>().at(0);
        const PowerFlow flow = solvePowerFlow(*reopened.network).value();
        std::map<std::string, double> volts;
        for (int node = 0; node < countOf(flow.volts); ++node) {
            const Node& own = flow.circuit.nodes[node];
            volts[own.bus + "." + phaseName(own.phase)] = flow.perUnit(node);
        }
        const std::vector<TableRow> rows =
            readTextFile(folder + "expected.csv").and_then(parseTable)->rows;
        QCOMPARE(volts.size(), rows.size() - 1);
        for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
            VERIFY_NEAR(volts.at(lowered(row->cells[0]) + "." + row->cells[1]),
                        *parseNumber(row->cells[2]), 1e-6);
        }
        QVERIFY(!busesOf(flow.network).back().isInTree);
        QCOMPARE(feederSheet(reopened, flow).sections.at(0).tables.at(0).rows.size(),
                 busesOf(flow.network).size());
    }

    /// The volts of phase A at bus n are those of DSS C-API 0.14.5.
    static void propertiesActAsInOpenDss_data() {
        QTest::addColumn<double>("volts");
        QTest::addColumn<QString>("commands");
        const auto script = [](const char* name, double volts, const char* commands) {
            QTest::newRow(name) << volts << commands;
        };
        script("units in an edit", 6954.50,
               "new line.x bus1=mill bus2=n r1=0.4 x1=0.5 r0=0.9 x0=1.5 length=3 units=km;edit "
               "line.x length=3000 units=m;new load.x bus1=n kv=12.47 kw=2000");
        script("switch before a code", 6843.64,
               "new linecode.m rmatrix=[1|0 1|0 0 1];new line.x bus1=mill bus2=n switch=y "
               "linecode=m length=2;new load.x bus1=n kv=12.47 kw=2000");
        script("code and own values", 6914.04,
               "new line.x bus1=mill bus2=n linecode=wire length=2 units=mi r1=1;new load.x bus1=n "
               "kv=12.47 kw=2000");
        script("like drops units", 7001.36,
               "new line.x like=main bus1=mill bus2=n length=3 units=mi;new load.x bus1=n kv=12.47 "
               "kw=2000");
        script("windings reset", 7007.90,
               "new transformer.x %loadloss=3 kva=9000 windings=2 buses=[mill n] xhl=1;new load.x "
               "bus1=n kv=12.47 kw=2000");
        script("core and lead", 6990.15,
               "new transformer.x buses=[mill n] conns=[delta wye] kva=5000 %imag=3 %noloadloss=1 "
               "leadlag=lead;new load.x bus1=n kv=12.47 kw=2000");
        script("multiplier", 7070.85,
               "new line.x bus1=mill bus2=n;new load.x bus1=n kv=12.47 "
               "kw=2000;load.x.status=fixed;set loadmult=3");
        script("open tie", 7044.91,
               "new line.x bus1=mill bus2=n length=9;new line.tie bus1=head bus2=n enabled=no;new "
               "load.x bus1=n kv=12.47 kw=2000");
        script("closed tie", 7255.41,
               "new line.x bus1=mill bus2=n length=9;new line.tie bus1=head bus2=n enabled=no;new "
               "load.x bus1=n kv=12.47 kw=2000;enable line.tie;open line.x 2");
        script("charged stub", 7434.45,
               "new line.x bus1=mill bus2=n;new line.y bus1=n bus2=head c1=900 length=20;open "
               "line.y term=2");
        script("fault amperes", 7045.61,
               "vsource.source.isc3=900 isc1=800 x1r1=8;new line.x bus1=mill bus2=n;new load.x "
               "bus1=n kv=12.47 kw=2000");
        script("frozen taps", 7317.37,
               "new transformer.r buses=[mill n] kva=5000 xhl=0.5 ;new regcontrol.r transformer=r "
               "winding=2 vreg=126 band=1 ;new load.x bus1=n kv=12.47 kw=2000;solve;set "
               "controlmode=off;load.x.kw=4000");
        script("events", 7445.91,
               "new transformer.r buses=[mill n] kva=5000 xhl=0.5 ;new regcontrol.r transformer=r "
               "winding=2 vreg=126 band=1 band=4;new load.x bus1=n kv=12.47 kw=2000;set "
               "controlmode=event");
        script(
            "tap past the range", 8165.90,
            "new transformer.r buses=[mill n] kva=5000 xhl=0.5 wdg=2 tap=1.15;new regcontrol.r "
            "transformer=r winding=2 vreg=126 band=1 vreg=150;new load.x bus1=n kv=12.47 kw=2000");
        script("own range", 7490.50,
               "new transformer.r buses=[mill n] kva=5000 xhl=0.5 wdg=2 maxtap=1.05 mintap=0.95 "
               "numtaps=8;new regcontrol.r transformer=r winding=2 vreg=126 band=1 ;new load.x "
               "bus1=n kv=12.47 kw=2000");
        script("delta line drop", 7409.21,
               "new transformer.r buses=[mill n] kva=5000 xhl=0.5 conns=[delta delta];new "
               "regcontrol.r transformer=r winding=2 vreg=126 band=1 ptratio=104 ctprim=100 "
               "vreg=118 r=4 x=4;new load.x bus1=n kv=12.47 kw=2000;new transformer.z buses=[n z] "
               "conns=[wye delta]");
        script("no names, and short ones", 7077.74,
               "new line.x mill n wire 2 u=km;new load.x 3 n 12.47 (2000 sqr sqrt) 0.9 mod=2");
        script("batch edit", 7180.32,
               "new line.x mill n;new load.x bus1=n kv=12.47 kw=2000;batchedit load.^[mx] kw=900");
        script("geometry", 6969.18,
               "new wiredata.w rac=0.19 runits=km gmrac=0.64 gmrunits=cm radius=0.85;new "
               "linegeometry.g 4 3 cond=1 w -1 9 m cond=2 w 0 9 cond=3 w 1.5 9 cond=4 w 0 7 "
               "reduce=y;new line.x mill n geometry=g length=4 units=km;new load.x bus1=n kv=12.47 "
               "kw=2000");
        script("full Carson", 6967.94,
               "set earthmodel=fullcarson;new wiredata.w rac=0.19 runits=km gmrac=0.64 gmrunits=cm "
               "radius=0.85;new linegeometry.g 4 3 cond=1 w -1 9 m cond=2 w 0 9 cond=3 w 1.5 9 "
               "cond=4 w 0 7 reduce=y;new line.x mill n geometry=g length=4 units=km;new load.x "
               "bus1=n kv=12.47 kw=2000");
        script("concentric neutrals", 6922.13,
               "new cndata.c runits=mi radunits=in gmrunits=ft inslayer=0.22 diains=1.06 "
               "diacable=1.29 rac=0.41 gmrac=0.0171 diam=0.567 rstrand=14.87 diastrand=0.0641 "
               "k=13;new linespacing.s 3 3 [-0.2 0 0.2] [-1 -1 -1] m;new line.x mill n spacing=s "
               "cncables=[c c c] length=5 units=km;new load.x bus1=n kv=12.47 kw=2000");
        script("tape shields", 6932.09,
               "new tsdata.c runits=mi radunits=in gmrunits=ft inslayer=0.22 diains=1.06 "
               "diacable=1.29 rac=0.41 gmrac=0.0171 diam=0.567 diashield=1.1 tapelayer=0.005;new "
               "linespacing.s 3 3 [-0.2 0 0.2] [-1 -1 -1] m;new line.x mill n spacing=s "
               "tscables=[c c c] length=5 units=km;new load.x bus1=n kv=12.47 kw=2000");
        script("three windings", 7034.71,
               "new xfmrcode.c windings=3 conns=[wye wye delta] kvs=[12.47 12.47 4.16] kvas=[4000 "
               "4000 900] xhl=6 xht=9 xlt=4 %imag=2;new transformer.x xfmrcode=c buses=[mill n "
               "t];new load.t bus1=t kv=4.16 kw=700;new load.x bus1=n kv=12.47 kw=2000 phases=1 "
               "kv=7.2 kw=500");
        script("neutral and reactors", 6934.70,
               "new reactor.x mill n r=0.3 x=2;new load.x bus1=n.1.4 phases=1 kv=7.2 kw=900;new "
               "reactor.g phases=1 bus1=n.4 r=9 x=0");
        script("voltage exponents", 7145.00,
               "new line.x mill n;new load.x bus1=n kv=12.47 kw=2000 model=4 cvrwatts=0.8 "
               "cvrvars=3 vminpu=0.8");
        script("zip", 7143.62,
               "new line.x mill n;new load.x bus1=n kv=12.47 kw=2000 model=8 zipv=[0.2 0.3 0.5 0.6 "
               "0.1 0.3 0]");
        script("allocated", 7202.55,
               "new line.x mill n;new load.x bus1=n kv=12.47 xfkva=4000 pf=0.95");
        script("generator", 7326.09, "new line.x mill n;new generator.x bus1=n kw=1500 pf=-0.95");
        script("pv at its kva", 7408.99,
               "new line.x mill n;new pvsystem.x bus1=n kva=1000 pmpp=1200 pf=0.9");
        script(
            "switched steps", 7234.63,
            "new line.x mill n;new load.x bus1=n kv=12.47 kw=2000;new capacitor.n bus1=n kvar=2700 "
            "numsteps=3 states=[0 0 0];new capcontrol.n line.x 1 n kvar on=500 off=-600");
        script("bank before regulator", 7045.09,
               "new transformer.r buses=[mill r] kva=5000 xhl=0.5;new line.x r n length=15;new "
               "regcontrol.r r 2 121 2 delay=30;new capacitor.n bus1=r kvar=900 states=[0];new "
               "capcontrol.n line.x 1 n voltage on=119 off=126;new load.x bus1=n kv=12.47 kw=2000");
        script("remote bus", 7177.32,
               "new transformer.r buses=[mill r] kva=5000 xhl=0.5;new line.x r n length=15;new "
               "regcontrol.r r 2 120 1 bus=n;new load.x bus1=n kv=12.47 kw=2000");
        script("switch control", 7142.06,
               "new line.x mill n;new line.tie head n;new swtcontrol.tie line.tie 1 state=open;new "
               "load.x bus1=n kv=12.47 kw=2000");
    }

    static void propertiesActAsInOpenDss() {
        QFETCH(double, volts);
        QFETCH(QString, commands);
        const QJsonObject answer = answerFor(feederFrom(smallFeederAnd(commands)));
        VERIFY_NEAR(perUnitAt(answer, "n", "A") * 12470 / std::sqrt(3), volts, 2e-6);
    }

    static void whatASwitchCutsOffIsLeftOutAndSaid() {
        const Result<Imported> imported = importString(smallFeederAnd("open line.spur"), "a.dss");
        VERIFY_HAS(described(imported.value().warnings), "open switches cut off");
        QCOMPARE(perUnitAt(answerFor(imported->project.list<Feeder>()[0]), "farm", "B"), 0);
    }

    static void aMovingTapKeepsItsBusesBase() {
        const QJsonObject answer = answerFor(feederFrom(smallFeederAnd(
            "set voltagebases=[69 13.2 12.47];calcv;transformer.station.taps=[1 1.05]")));
        QCOMPARE_GT(perUnitAt(answer, "head", "A"), 1.06);
    }

    static void noRefusalAdvisesAnotherCircuit() {
        for (const char* commands :
             {"new storage.g bus1=mill", "load.mill.vlowpu=0.7", "reduce", "set year=9",
              "set loadmodel=admittance", "open line.main 1 2"}) {
            VERIFY_HAS(errorsOf(importString(smallFeederAnd(commands), "a.dss")),
                       "Loadline cannot solve this feeder");
        }
        VERIFY_HAS(errorsOf(importString(smallFeederAnd("new transformer.t windings=4"), "a.dss")),
                   "only if it is a mistake");
    }

    static void allThatIsNotModelledIsNamedAtOnceAndOnlyOnce() {
        const Result<Imported> imported = importString(
            smallFeederAnd("new storage.a bus1=mill;new storage.b bus1=head;set year=9;reduce;"
                           "batchedit load..* vlowpu=0.7;new invcontrol.off enabled=no;solve"),
            "a.dss");
        QCOMPARE(imported.error().size(), 4U);
        for (const char* name : {"“storage”", "year", "“reduce”", "vlowpu"}) {
            VERIFY_HAS(errorsOf(imported), name);
        }
    }

    static void whatChangesNoSnapshotIsListed() {
        const Result<Imported> imported = importString(
            smallFeederAnd("new loadshape.s mult=(file=none.csv);load.mill.daily=s;new fuse.f "
                           "line.main;show v"),
            "a.dss");
        VERIFY_HAS(described(imported.value().warnings), "skipped: daily=, fuse, loadshape, show.");
        QCOMPARE(answerFor(imported->project.list<Feeder>()[0])["voltages"],
                 answerFor(feederFrom(smallFeederAnd("")))["voltages"]);
    }

    static void whatWouldBeMisreadIsRefused() {
        for (const auto& [commands, message] :
             {std::pair{"line.main.r1=0,3", "“0,3” is not a number"},
              {"new loadshape.s useactual=yes;load.mill.yearly=s", "sets the kW"},
              {"new linegeometry.g;new line.x mill n geometry=g", "is not complete"},
              {"new capcontrol.c line.none capacitor=bank", "watches no terminal"}}) {
            VERIFY_HAS(errorsOf(importString(smallFeederAnd(commands), "a.dss")), message);
        }
    }

    static void aReversibleRegulatorDoesNotPassForAForwardOne() {
        const Feeder feeder =
            feederFrom(smallFeederAnd("new transformer.r buses=[mill n];new regcontrol.r r 2 "
                                      "reversible=y;new generator.g bus1=n"));
        VERIFY_HAS(errorsOf(solvePowerFlow(*feeder.network)), "flows backwards");
    }

    static void conductorsThatNothingFeedsAreLeftOut() {
        const QJsonObject answer = answerFor(feederFrom(smallFeederAnd("new line.x farm n")));
        VERIFY_NEAR(perUnitAt(answer, "n", "B"), perUnitAt(answer, "farm", "B"), 1e-5);
        QCOMPARE(perUnitAt(answer, "n", "A"), 0);
    }

    static void aMapMayLeaveOutLowVoltageBuses() {
        const std::string parts =
            "new transformer.a buses=[mill a] kvs=[12.47 0.48];new line.b a b;"
            "set voltagebases=[69 12.47 0.48];setbusxy mill 5 7;";
        const auto bus = [&](const std::string& more) {
            const std::vector<Bus> buses =
                busesOf(*feederFrom(smallFeederAnd((parts + more).c_str())).network);
            return *findNamed(buses, "b");
        };
        QVERIFY(bus("").isInTree);
        QCOMPARE(bus("setbusxy sourcebus 0 1;setbusxy head 1 1;setbusxy farm 9 9").position,
                 (std::array{5.0, 7.0}));
    }

    static void aLineThatWouldChangeTheOriginalIsRefused() {
        VERIFY_HAS(errorsOf(importString(smallFeederAnd("new load.b like=mill bus1=head;~ kw=9"),
                                         "a.dss")),
                   "applies this line to “mill”");
    }

    static void aSavedScriptOpensWhereAnImportIsRefused() {
        const std::string saved =
            projectText(projectWith(feederFrom(smallFeederAnd("set tolerance=1"))));
        for (const char* command : {"set year=9", "new load.more like=mill", "solve mode=daily",
                                    "transformer.station.xhl=0", "set defaultbasefrequency=50",
                                    "capacitor.bank.conn=delta phases=3"}) {
            QVERIFY2(!importString(smallFeederAnd(command), "a.dss"), command);
            const Result<Imported> opened =
                importString(replaced(saved, "set tolerance=1", command));
            VERIFY_OK(opened);
            const Feeder& feeder = opened->project.list<Feeder>().at(0);
            QCOMPARE(feeder.script->back(), command);
            VERIFY_HAS(doubtAbout(feeder).render().c_str(), "may not be OpenDSS's");
        }
    }

    static void pathsCountFromACompiledFile() {
        const QTemporaryDir folder;
        const std::string root = folder.path().toStdString();
        QDir(folder.path()).mkdir("sub");
        writeFile(root + "/sub/town.dss", smallFeederAnd(""));
        writeFile(root + "/sub/more.dss", "disable load.farm");
        writeFile(root + "/more.dss", "");
        for (const std::string verb : {"compile", "redirect"}) {
            writeFile(root + "/main.dss", verb + " sub/town.dss\nredirect more.dss\n");
            QCOMPARE(
                countOf(importFile(root + "/main.dss")->project.list<Feeder>()[0].network->loads),
                verb == "compile" ? 2 : 3);
        }
    }
};

QTEST_APPLESS_MAIN(OpenDssScriptsTest)
#include "tst_opendss_scripts.moc"
