#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/loading.h"
#include "engine/io/table_input.h"
#include "tests/support/sites.h"

#include <random>

using namespace loadline;
using namespace loadline::test;

namespace {

PowerFlow solved(const Feeder& feeder, const std::string& taps = {}) {
    Network network = *feeder.network;
    fixTaps(network, parseTaps(network, taps).value());
    return solvePowerFlow(network).value();
}

int nodeOf(const PowerFlow& flow, const std::string& bus, const std::string& phase) {
    for (int index = 0; index < countOf(flow.circuit.nodes); ++index) {
        const Node& node = flow.circuit.nodes[index];
        if (node.bus == lowered(bus) && phaseName(node.phase) == phase) {
            return index;
        }
    }
    throw std::runtime_error("no node " + bus + phase);
}

std::vector<TableRow> published(const std::string& name) {
    std::vector<TableRow> rows =
        readTextFile(dataFile("feeders/published/" + name)).and_then(parseTable)->rows;
    rows.erase(rows.begin());
    return rows;
}

Feeder dataFeeder(const std::string& path) {
    return importFile(dataFile("feeders/" + path))->project.list<Feeder>().at(0);
}

/// One ohm of resistance between a stiff 1 kV source and the load.
Feeder behindOneOhm(const std::string& load) {
    return feederFrom("new circuit.c basekv=1.7320508 r1=0 x1=1e-9 r0=0 x0=1e-9\n"
                      "set voltagebases=[1.7320508]\n"
                      "new line.l bus1=sourcebus bus2=end r1=1 x1=0 r0=1 x0=0 c1=0 c0=0\n"
                      "new load.l bus1=end kv=1.7320508 pf=1 " +
                      load);
}

} // namespace

class PowerFlowTest : public QObject {
    Q_OBJECT

private slots:
    static void stockFeedersMatchIeee_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("voltages");
        QTest::newRow("ieee13") << "stock/13Bus/IEEE13Nodeckt.dss" << "ieee13-voltages.csv";
        QTest::newRow("ieee34") << "stock/34Bus" << "ieee34-voltages.csv";
        QTest::newRow("ieee123") << "stock/123Bus/IEEE123Master.dss"
                                 << "ieee123-voltages-sample.csv";
    }

    static void stockFeedersMatchIeee() {
        NEEDS_DATA();
        QFETCH(QString, file);
        QFETCH(QString, voltages);
        std::string taps;
        for (const TableRow& row : published("taps.csv")) {
            taps += row.cells[0] == QTest::currentDataTag()
                        ? row.cells[1] + "=" + row.cells[3] + " "
                        : "";
        }
        const PowerFlow flow = solved(dataFeeder(file.toStdString()), taps);
        double perUnitGap = 0;
        double degreeGap = 0;
        for (const TableRow& row : published(voltages.toStdString())) {
            const int node = nodeOf(flow, row.cells[0], row.cells[1]);
            perUnitGap =
                std::max(perUnitGap, std::abs(flow.perUnit(node) - *parseNumber(row.cells[2])));
            degreeGap =
                std::max(degreeGap, std::abs(flow.degrees(node) - *parseNumber(row.cells[3])));
        }
        qInfo("largest gaps: %.5f pu, %.3f degrees", perUnitGap, degreeGap);
        QVERIFY(perUnitGap > 0 && perUnitGap < 0.002);
        QCOMPARE_LT(degreeGap, 0.15);
    }

    static void regulatorsSettleWhereOpenDssDoes() {
        NEEDS_DATA();
        PowerFlow flow = solved(dataFeeder("stock/13Bus"));
        std::vector<int> steps;
        steps.reserve(3);
        for (const Regulator& regulator : flow.network.regulators) {
            steps.push_back(qRound((tapOf(flow.network, {regulator.transformer}) - 1) / tapStep));
        }
        QCOMPARE(steps, (std::vector{9, 6, 9}));
        VERIFY_NEAR(flow.perUnit(nodeOf(flow, "671", "A")), 0.98280, 1e-5);
    }

    static void theBuiltInFeederIsOpenG2gs() {
        NEEDS_DATA();
        const PowerFlow ours = solved(builtInFeeder());
        const PowerFlow theirs = solved(dataFeeder("openg2g/ieee13"));
        QCOMPARE(ours.volts.size(), theirs.volts.size());
        for (std::size_t node = 0; node < ours.volts.size(); ++node) {
            QCOMPARE_LT(std::abs(ours.volts[node] / theirs.volts[node] - 1.0), 1e-8);
        }
    }

    static void aSiteAt671GivesTheKnownVoltages() {
        const PowerFlow flow =
            solved(feederFrom(builtInScript() + "new load.site bus1=671 kv=4.16 kw=4500 pf=0.95"),
                   "reg1a=14, CREG1B=6; reg1c = 15");
        VERIFY_NEAR(flow.perUnit(nodeOf(flow, "671", "A")), 0.95286, 2e-5);
        VERIFY_NEAR(flow.perUnit(nodeOf(flow, "671", "B")), 0.96687, 2e-5);
        VERIFY_NEAR(flow.perUnit(nodeOf(flow, "671", "C")), 0.95160, 2e-5);
        VERIFY_NEAR(flow.perUnit(nodeOf(flow, "652", "A")), 0.94473, 2e-5);
    }

    static void loadModelsFollowTheirFormulas() {
        const auto volts = [](const std::string& load) {
            const PowerFlow flow = solved(behindOneOhm(load));
            return flow.perUnit(nodeOf(flow, "end", "B"));
        };
        // 40 kW a phase is 0.04 pu: v = 1 − 0.04/v, 1 − 0.04v and 1 − 0.04.
        VERIFY_NEAR(volts("kw=120 model=1"), (1 + std::sqrt(1 - 0.16)) / 2, 1e-6);
        VERIFY_NEAR(volts("kw=120 model=2"), 1 / 1.04, 1e-6);
        VERIFY_NEAR(volts("kw=120 model=5"), 0.96, 1e-6);
        VERIFY_NEAR(volts("kw=480 vminpu=0.6"), 0.8, 1e-6);
        QCOMPARE_GT(volts("kw=480"), 0.84);
    }

    static void loadingsAreCurrentsOverRatings() {
        // 40 kW a phase at 1 kV is 40 A, and a constant current stays so.
        const auto first = [](const std::string& more) {
            return loadingsOf(solved(behindOneOhm("kw=120 model=5\n" + more))).front();
        };
        VERIFY_NEAR(first("").share, 0.1, 1e-6);
        QVERIFY(!first("").isRatingStated);
        VERIFY_NEAR(first("line.l.normamps=50").share, 0.8, 1e-6);
        const PowerFlow flow = solved(behindOneOhm(
            "kw=0\nnew transformer.t buses=[end low] kvs=[1.7320508 1.7320508] kva=30 xhl=1\n"
            "new load.low bus1=low kv=1.7320508 kw=16.5 pf=1 model=5"));
        QCOMPARE(loadingsOf(flow).back().name, "t");
        VERIFY_NEAR(loadingsOf(flow).back().share, 0.5, 1e-4);
    }

    static void aLoadThatCannotBeCarriedIsReported() {
        Network network = *behindOneOhm("kw=900").network;
        network.loads[0].lowestPerUnit = network.loads[0].highestPerUnit = 0;
        VERIFY_HAS(errorsOf(solvePowerFlow(network)), "does not converge");
    }

    static void theOrderOfAFileDoesNotMatter() {
        std::mt19937 random(3);
        const PowerFlow first = solved(builtInFeeder());
        for (int round = 0; round < 10; ++round) {
            Network network = *builtInFeeder().network;
            std::ranges::shuffle(network.lines, random);
            std::ranges::shuffle(network.loads, random);
            QVERIFY(solvePowerFlow(network)->volts == first.volts);
        }
    }

    static void badTapsSayWhatToWrite() {
        const Network& network = *builtInFeeder().network;
        VERIFY_HAS(errorsOf(parseTaps(network, "reg9=1")), "Use one of: reg1a, reg1b, reg1c");
        VERIFY_HAS(beyondRange(*parseTaps(network, "reg1a=17")).render().c_str(), "Step 17");
        QVERIFY(beyondRange(*parseTaps(network, "reg1a=-16")).empty());
        for (const char* text : {"reg1a", "reg1a=33", "reg1a=1.5", "reg1a=high"}) {
            VERIFY_HAS(errorsOf(parseTaps(network, text)), "whole step from −16 to 16");
        }
    }
};

QTEST_APPLESS_MAIN(PowerFlowTest)
#include "tst_power_flow.moc"
