#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/schema.h"
#include "engine/fleet/fleet.h"
#include "engine/project/items.h"
#include "engine/workbench/areas.h"
#include "tests/support/support.h"

#include <random>

using namespace loadline;
using namespace loadline::test;

class CoreTest : public QObject {
    Q_OBJECT

private slots:
    static void phrasesAreTranslatedButUsersTextIsNot() {
        const Text text = phrase("%1 needs %2", "100%2 cotton", phrase("water"));
        QCOMPARE(text.render(), "100%2 cotton needs water");
        const auto german = [](const char* source) -> std::string {
            return source == std::string("water") ? "Wasser" : "%2 braucht %1";
        };
        QCOMPARE(text.render(german), "Wasser braucht 100%2 cotton");
    }

    static void aDurationTakesTheUnitThatReadsBest() {
        const std::vector<std::pair<double, std::string>> cases{{0, "0 s"},
                                                                {0.1234, "0.123 s"},
                                                                {45.21, "45.2 s"},
                                                                {59.99, "1.00 min"},
                                                                {900, "15 min"},
                                                                {3599.9, "1.00 h"},
                                                                {79.4 * 60, "1.32 h"},
                                                                {8 * 3600, "8 h"},
                                                                {182460, "2.11 days"},
                                                                {6087 * 60, "4.23 days"},
                                                                {-90, "-1.50 min"}};
        for (const auto& [seconds, text] : cases) {
            QCOMPARE(duration(seconds).render(), text);
        }
        for (int step = 0; step < 2000; ++step) {
            const double seconds = std::pow(1.01, step);
            const std::string text = duration(seconds).render();
            QVERIFY2(text.ends_with(" days") || std::stod(text) < 60, text.c_str());
            QCOMPARE(wallTime(seconds).render(), text);
        }
    }

    static void numbersCarryThreeFigures() {
        QCOMPARE(significant(0.012345), "0.0123");
        QCOMPARE(significant(9.996), "10.0");
        QCOMPARE(significant(99.96), "100");
        QCOMPARE(significant(-12345), "-12,300");
        QCOMPARE(significant(0), "0");
        QCOMPARE(compact(999700), "1.00M");
        QCOMPARE(compact(8030261248), "8.03B");
        QCOMPARE(watts(999.7).render(), "1.00 kW");
        QCOMPARE(watts(2.514e6).render(), "2.51 MW");
    }

    static void numbersAreReadAsPeopleWriteThem() {
        for (const char* text : {"1234.5", "1,234.5", "1.234,5", "1 234,5", "1'234.5", "+1234,5",
                                 " 1.2345k ", "1.2345e3"}) {
            QVERIFY2(std::abs(parseNumber(text).value_or(0) - 1234.5) < 1e-9, text);
        }
        QCOMPARE(parseNumber("1,234"), 1234);
        QCOMPARE(parseNumber("1,234", ','), 1.234);
        QCOMPARE(parseNumber("0,125"), 0.125);
        for (const char* text : {"", "k", "12 ms", "1,2,3", "nan", "inf", "1e999", "--1", "1 2"}) {
            QVERIFY2(!parseNumber(text), text);
        }
    }

    static void writtenNumbersReadBackWithinRounding() {
        std::mt19937 random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            const double value = std::pow(10.0, std::uniform_real_distribution(-5.0, 11.0)(random));
            VERIFY_NEAR(parseNumber(compact(value)).value_or(0), value, 0.0051);
        }
    }

    static void fieldsConvertUnitsAndExplainRefusals() {
        const FieldSpec& deadline = deploymentSchema().spec("itl_deadline_s");
        QVERIFY(parseValue(deadline, "70", Units::Shown) == Value(0.07));
        QCOMPARE(editText(deadline, 0.07), "70");
        VERIFY_HAS(errorsOf(parseValue(deadline, "0", Units::Shown)), "Use 0.1 ms or more");
        VERIFY_HAS(errorsOf(parseValue(deploymentSchema().spec("replicas"), "2.5", Units::Shown)),
                   "Use 2 or 3");
        VERIFY_HAS(errorsOf(parseValue(deploymentSchema().spec("replicas"), "1e300", Units::Shown)),
                   "too large");
        VERIFY_HAS(
            errorsOf(parseValue(deploymentSchema().spec("weight_precision"), "fp7", Units::Stored)),
            "bfloat16, float16");
        const FieldSpec& sizes = deploymentSchema().spec("feasible_batch_sizes");
        QVERIFY(parseValue(sizes, "1-3, 8..9 16–17", Units::Shown) ==
                Value(std::vector{1, 2, 3, 8, 9, 16, 17}));
        for (const char* range : {"3-1", "1-", "-3", "1-2-3", "1-99999999999"}) {
            QVERIFY2(!parseValue(sizes, range, Units::Shown), range);
        }
        QVERIFY(parseValue(deploymentSchema().spec("feasible_batch_sizes"), "64, 8;8 1k",
                           Units::Shown) == Value(std::vector{8, 64, 1000}));
    }

    static void everyFieldHasAUniqueKeyALabelAndHelp() {
        for (const Kind* kind : withParts(builtInRegistry().kinds())) {
            std::vector<std::string> keys;
            for (const FieldSpec& spec : specsOf(kind)) {
                QVERIFY2(!spec.label.empty() && !spec.help.empty() &&
                             !holds(keys, folded(spec.key)),
                         spec.key.c_str());
                keys.push_back(folded(spec.key));
            }
        }
    }

    static void onlyCloseNamesAreSuggested() {
        QCOMPARE(nearestName("num_replicsa", {"gpu", "num_replicas"}), "num_replicas");
        QCOMPARE(nearestName("banana", {"gpu", "num_replicas"}), "");
        QCOMPARE(unusedName("a", {"a", "a 2"}), "a 3");
    }
};

QTEST_GUILESS_MAIN(CoreTest)
#include "tst_core.moc"
