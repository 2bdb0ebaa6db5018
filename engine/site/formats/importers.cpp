#include "engine/site/formats/importers.h"

#include "engine/site/formats/openg2g.h"
#include "engine/site/formats/power_csv.h"

namespace loadline {
namespace {

Match recogniseFleetConfig(const Source& source) {
    const JsonView json = source.json();
    // Many files have a list of "models", but only OpenG2G has these keys.
    return json.has("model_specs") || json.has("deployments") ? Match::Surely
                                                              : possiblyIf(isOpenG2gConfig(json));
}

Reading readFleetConfig(const Source& source, const ReadContext& context) {
    return readOpenG2g(source.json(), context.known, context.warnings);
}

Match recogniseTrace(const Source& source) {
    return possiblyIf(source.isPlainText());
}

Reading readTrace(const Source& source, const ReadContext& context) {
    const std::optional<Result<PowerTrace>> trace = readPowerCsv(*source.text(), context.warnings);
    return trace ? trace->map([](const PowerTrace& read) { return projectWith(read); }) : Reading();
}

TableKind traceTable() {
    return {phrase("Power trace"),
            {{"time_s", phrase("Time in s, or of day")},
             {"time_ms", phrase("Time in ms")},
             {"time_min", phrase("Time in min")},
             {"power_w", phrase("Power in W")},
             {"power_kw", phrase("Power in kW")}}};
}

} // namespace

std::vector<Importer> siteImporters() {
    return {{.key = "openg2g",
             .label = phrase("an OpenG2G config"),
             .recognise = recogniseFleetConfig,
             .read = readFleetConfig,
             .needsProject = true},
            {.key = "power-trace",
             .label = phrase("a power trace"),
             .recognise = recogniseTrace,
             .read = readTrace,
             .reach = Reach::Wide,
             .table = traceTable()}};
}

} // namespace loadline
