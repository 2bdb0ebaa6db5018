#include "engine/core/numbers.h"
#include "engine/sheet/plain_text.h"
#include "tests/support/support.h"

using namespace loadline;

class PlainTextTest : public QObject {
    Q_OBJECT

private slots:
    static void numbersAreRightAligned() {
        const Table table{{},
                          {"Name", "Power\nW"},
                          {{{{"é"}, numberCell(5)}}, {{{"longer"}, numberCell(123456)}}}};
        QCOMPARE(tableText(table),
                 "  Name      Power\n                W\n  é          5.00\n  longer  123,000\n");
    }

    static void csvHoldsWholeNumbersAndNoFormulas() {
        const Table table{
            {}, {"Name", "Power\nW"}, {{{{"=SUM(A1), \"x\""}, numberCell(-123456.5)}}}};
        QCOMPARE(tableCsv(table), "Name,Power W\n\"'=SUM(A1), \"\"x\"\"\",-123456.5\n");
    }

    static void csvHoldsDurationsAndMoneyAsNumbers() {
        const Table table{
            {},
            {"Time", "Cost", "Price", "Mixed"},
            {{{{duration(4764), 4764}, {"$1,243", 1243.2}, {"2.50 EUR", 2.5}, {"$2.00", 2}}},
             {{{duration(12.5), 12.5},
               numberCell(std::nullopt, 1),
               {"0.40 EUR", 0.4},
               {"3.00 EUR", 3}}}}};
        QCOMPARE(tableCsv(table),
                 "Time s,Cost USD,Price EUR,Mixed\n4764,1243.2,2.5,$2.00\n12.5,–,0.4,3.00 EUR\n");
    }

    static void controlCodesNeverReachTheTerminal() {
        QCOMPARE(terminalSafe("a\x1B[31m\u009B\n·"), "a\uFFFD[31m\uFFFD\n·");
        QVERIFY(sheetText({.title = "\x1B]0;x\a"}).find('\x1B') == std::string::npos);
    }

    static void anAbridgedTableKeepsItsEmphasisedRow() {
        const Table table = abridged(
            {"All", {"a"}, {{{{"1"}}}, {{{"2"}}}, {.cells = {{"3"}}, .emphasised = true}}}, 1);
        QCOMPARE(tableCsv(table), "a\n1\n3\n");
        QCOMPARE(table.title.render(), "All (2 of 3)");
    }
};

QTEST_GUILESS_MAIN(PlainTextTest)
#include "tst_plain_text.moc"
