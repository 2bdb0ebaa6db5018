#include "app/cli/console.h"

#include "engine/formats/import.h"
#include "engine/formats/serve_request.h"
#include "engine/sheet/plain_text.h"

namespace loadline::cli {

int answerServe(const Options& options) {
    const Result<Imported> context =
        options.project.empty() ? Imported() : importFile(options.project);
    if (!context) {
        return refuse(options, context.error());
    }
    const Result<JsonView> json = readInput(options.input).and_then(parseJson);
    if (!json) {
        return refuse(options, json.error());
    }

    const Project& project = context->project;
    const std::vector<MeasuredCurve> measured = curvesOf(project);
    int status = answered;
    Json all = Json::array();
    Json last;
    for (const JsonView& item : json->isArray() ? json->items() : std::vector{*json}) {
        Problems warnings;
        const Result<ServeRequest> request =
            readServeRequest(item, project.models, project.gpus, measured, warnings);
        printProblems(warnings);
        if (!request) {
            printProblems(request.error());
            last = errorJson(request.error());
            status = badInput;
        } else if (options.json) {
            const ServeAnswer answer = serve(*request);
            warnOf({answer.findings.begin() + 1, answer.findings.end()}, item.place());
            last = serveJson(answer);
        } else {
            printOut(sheetText(serveSheet(serve(*request))) + "\n");
        }
        all.push(last);
    }
    if (options.json) {
        printOut((json->isArray() ? all : last).dump());
    }
    return status;
}

} // namespace loadline::cli
