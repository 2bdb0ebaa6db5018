#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/sheet/dense_line.h"
#include "engine/sheet/plain_text.h"
#include "engine/sheet/view.h"
#include "engine/workbench/workbench.h"
#include "tests/support/random_edits.h"
#include "tests/support/support.h"

#include <set>

using namespace loadline;
using namespace loadline::test;

namespace {

Chart timeChart(const char* key, int points) {
    std::vector<double> x;
    std::vector<double> y;
    for (int i = 0; i < points; ++i) {
        x.push_back(i);
        y.push_back(i == 30 ? 1000 : i);
    }
    return {key, key, {.label = "Time", .isLinked = true}, {"W"}, {lineThrough({"Line"}, x, y)}};
}

Sheet sample() {
    const Table keyed{
        {}, {"Name"}, {{.cells = {{"zero"}}, .key = 0}, {.cells = {{"one"}}, .key = 1}}};
    const Table plain{{}, {"Name"}, {{{{"first"}}}, {{{"second"}}}}};
    return {.sections = {{.key = "main",
                          .charts = {timeChart("short", 100), timeChart("long", 100000)},
                          .tables = {keyed, plain}}}};
}

template <class Part>
bool haveOwnKeys(const std::vector<Part>& parts) {
    std::set<std::string> keys{""};
    return std::ranges::all_of(parts,
                               [&keys](const Part& part) { return keys.insert(part.key).second; });
}

} // namespace

class ViewTest : public QObject {
    Q_OBJECT

private slots:
    static void aZoomedLineIsSummedUpFromAllItsPoints() {
        Sheet sheet = sample();
        const Section& section = sheet.sections[0];
        QVERIFY(section.charts[1].series[0].dense != nullptr);
        View view;
        view.setZoom(section, section.charts[0], {AxisSpan{20, 39}, AxisSpan{0, 5}});
        applyView(sheet, view);
        applyView(sheet, view);
        QVERIFY((section.charts[1].zoom == Zoom{AxisSpan{20, 39}}));
        QCOMPARE(section.tables.size(), 4U);
        for (const Table& summary : {section.tables[0], section.tables[1]}) {
            const std::vector<Cell>& cells = summary.rows.at(0).cells;
            QCOMPARE(*cells[1].number, 20.0);
            QCOMPARE(*cells[2].number, 29.5 + 970.0 / 20);
            QCOMPARE(*cells[3].number, 1000.0);
        }
        VERIFY_HAS(sheetText(sheet).c_str(), "long, zoomed: Time from 20.0 to 39.0");

        view.setZoom(section, section.charts[1], {});
        QVERIFY(view == View());
        applyView(sheet, view);
        QCOMPARE(sheetText(sheet), sheetText(sample()));
    }

    static void aZoomHoldsOnlyForItsItemAndItsAxes() {
        Sheet sheet = sample();
        Section& section = sheet.sections[0];
        View view;
        view.setZoom(section, section.charts[0], {AxisSpan{-5, 39}});
        sheet.item = overviewId;
        applyView(sheet, view);
        QVERIFY(section.charts[0].zoom.empty());
        view.item = overviewId;
        applyView(sheet, view);
        QVERIFY(!section.charts[0].zoom.empty());
        for (Chart& chart : section.charts) {
            chart.x.scale = Scale::Logarithmic;
        }
        applyView(sheet, view);
        QVERIFY(section.charts[0].zoom.empty());
    }

    static void anyRowCanBeSelectedAndIsNeverCutFromAReport() {
        Sheet sheet = sample();
        const std::vector<Table>& tables = sheet.sections[0].tables;
        applyView(sheet, {});
        QVERIFY(!tables[0].rows[0].isSelected);
        applyView(sheet, {.selections = {{"main", 0}}});
        QVERIFY(tables[0].rows[0].isSelected && !tables[1].rows[0].isSelected);
        QVERIFY(sheet.sections[0].charts[0].selection == 0.0);
        applyView(sheet, {.selections = {{"main", *tables[1].rows[1].key}}});
        QVERIFY(!tables[0].rows[0].isSelected && !tables[0].rows[1].isSelected);
        QCOMPARE(abridged(tables[1], 1).rows.size(), 2U);
    }

    static void everyPartOfEverySheetHasAKeyOfItsOwn() {
        const Project project = everything();
        Workbench analysis = workbenchOf(project);
        std::vector<ItemId> items = allItems(project);
        items.push_back(overviewId);
        for (const ItemId& item : items) {
            const Sheet sheet = analysis.sheet(item);
            const std::string name = sheet.title.render();
            QVERIFY2(sheet.item == item && haveOwnKeys(sheet.figures) &&
                         haveOwnKeys(sheet.sections),
                     name.c_str());
            for (const Section& section : sheet.sections) {
                QVERIFY2(haveOwnKeys(section.charts) && section.key != assumptionsKey,
                         name.c_str());
            }
        }
    }

    static void whatIfsDifferByAShareUnlessTheirUnitsDo() {
        const Project start = exampleProject("chat-service");
        const std::vector<ItemId> items = allItems(start);
        const ItemId original = *std::ranges::find_if(
            items, [&start](const ItemId& item) { return nameOf(start, item) == "H100 pool"; });
        const auto costOf = [&](const char* currency) {
            const Changed copy = addWhatIf(start, original).value();
            const Project project =
                applyEdits(copy.project, {{original, "price_per_gpu_hour", 2.0},
                                          {copy.focus, "price_per_gpu_hour", 3.0},
                                          {copy.focus, "currency", std::string(currency)}})
                    .value();
            return workbenchOf(project)
                .sheet(copy.focus)
                .sections.at(0)
                .tables.at(0)
                .rows.back()
                .cells.at(2)
                .text.render();
        };
        VERIFY_HAS(costOf("USD").c_str(), "(+50%)");
        QVERIFY(costOf("EUR").find('%') == std::string::npos);
    }
};

QTEST_GUILESS_MAIN(ViewTest)
#include "tst_view.moc"
