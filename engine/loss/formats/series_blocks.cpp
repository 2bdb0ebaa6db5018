#include "engine/loss/formats/series_blocks.h"

#include "engine/core/names.h"
#include "engine/io/float_blocks.h"
#include "engine/io/json_fields.h"
#include "engine/loss/curves.h"

#include <cmath>

namespace loadline {
namespace {

bool rises(const SharedNumbers& numbers, bool isStrictly) {
    return std::ranges::all_of(numbers,
                               [](double one) { return one >= 0 && std::isfinite(one); }) &&
           std::ranges::adjacent_find(numbers, [isStrictly](double one, double next) {
               return next < one || (isStrictly && next == one);
           }) == numbers.end();
}

void writeSeries(const LossRun& run, Json& json, Blocks& blocks) {
    std::map<const double*, int> written;
    const auto blockOf = [&](const SharedNumbers& numbers) {
        const auto [place, isNew] = written.emplace(numbers.begin(), countOf(blocks));
        if (isNew) {
            blocks.push_back(compressedDoubles({numbers.begin(), numbers.end()}));
        }
        return place->second;
    };
    Json series = Json::array();
    for (const loss::LoggedSeries& one : run.series) {
        Json row = recordJson(loss::loggedSeriesSchema(), one).add("samples", countOf(one.steps));
        row.add("steps_block", blockOf(one.steps));
        series.push(row.add("block", blockOf(one.values)).onOneLine());
    }
    json.add("series", series);
}

void readSeries(const JsonView& json, LossRun& run, BlockReader& blocks, Problems& problems) {
    for (const JsonView& entry : objectsIn(json["series"], problems)) {
        loss::LoggedSeries& series = run.series.emplace_back(readRecord(
            entry, loss::loggedSeriesSchema(), problems, {"samples", "steps_block", "block"}));
        series.steps = blocks.readDoubles(entry, "steps_block", problems);
        series.values = blocks.readDoubles(entry, "block", problems);
        const bool isTotal = series.name == loss::clockSeries || series.name == loss::tokenSeries;
        if (!rises(series.steps, true) || (isTotal && !rises(series.values, false))) {
            problems.push_back(
                errorAt(entry.place(), phrase("This block is missing or damaged."),
                        phrase("Remove the item from the file, and import it again.")));
        }
    }
}

} // namespace

Attachment<LossRun> attachSeries() {
    const Json row = objectSchema(
        loss::loggedSeriesSchema().specs(),
        {{"samples", countSchema()}, {"steps_block", countSchema()}, {"block", countSchema()}});
    return {{{"series", listSchema(row)}}, readSeries, writeSeries};
}

} // namespace loadline
