#include "engine/core/numbers.h"
#include "engine/traffic/launch.h"
#include "engine/traffic/sheets/parts.h"
#include "engine/traffic/sheets/sheets.h"

namespace loadline::traffic {

Sheet trafficSheet(const TrafficAnswer& answer) {
    const TrafficRequest& request = answer.request;
    const Estimate tokens = answer.tokensPerSecond();
    Sheet sheet{.title = request.replica.model.name,
                .subtitle =
                    Text::join({describeFleet(request), labelOf(request.question.engine.server),
                                describeLoad(request.question.demand())},
                               " · "),
                .basis = answer.trust.basis,
                .findings = trafficFindings(answer),
                .figures = {{"tokens_per_s", phrase("Output"), tokensPerSecond(tokens.value),
                             tokens.value, rangeText(tokens)},
                            {"sustained_requests_per_s", phrase("Max load"),
                             requestRate(answer.sustainedRate), answer.sustainedRate,
                             rangeText(answer.sustained())}}};
    if (const Table table = percentileTable(answer); !table.rows.empty()) {
        sheet.sections.push_back({.key = "latency", .title = phrase("Latency"), .tables = {table}});
    }
    sheet.sections.push_back({.key = "launch",
                              .title = phrase("Launch"),
                              .notes = launchNotes(request),
                              .snippets = launchCommands(request)});
    dropEmptySections(sheet);
    return sheet;
}

} // namespace loadline::traffic
