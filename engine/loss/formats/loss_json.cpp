#include "engine/loss/formats/loss_json.h"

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

} // namespace

Json lossRunJson(const LossRun& run, std::vector<std::string>& blocks) {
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
        Json json = recordJson(loss::loggedSeriesSchema(), one).add("samples", countOf(one.steps));
        json.add("steps_block", blockOf(one.steps));
        series.push(json.add("block", blockOf(one.values)).onOneLine());
    }
    return recordJson(lossRunSchema(), run)
        .add("series", series)
        .add("gpu_times", rowsJson(loss::gpuTimeSchema(), run.gpuTimes));
}

LossRun readLossRunJson(const JsonView& json, BlockReader& blocks, Problems& problems) {
    LossRun run = readRecord(json, lossRunSchema(), problems, {"series", "gpu_times"});
    run.gpuTimes = readRows(json["gpu_times"], loss::gpuTimeSchema(), problems);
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
    return run;
}

} // namespace loadline
