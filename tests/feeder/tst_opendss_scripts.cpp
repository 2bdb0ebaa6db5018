#include "engine/core/names.h"
#include "engine/feeder/feeder_sheet.h"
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
             {"new generator.g bus1=mill", "load.mill.zipv=[1 0 0 1 0 0 0]", "reduce", "set year=9",
              "set loadmodel=admittance", "open line.main 1 2"}) {
            VERIFY_HAS(errorsOf(importString(smallFeederAnd(commands), "a.dss")),
                       "Loadline cannot solve this feeder");
        }
        VERIFY_HAS(errorsOf(importString(smallFeederAnd("new transformer.t windings=3"), "a.dss")),
                   "only if it is a mistake");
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
