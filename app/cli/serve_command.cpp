#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "engine/serving/formats/serve_request.h"
#include "engine/sheet/plain_text.h"

namespace loadline::cli {

int answerServe(const Options& options) {
    return answerRequests(options, [&options](const Project& project) {
        return [&options, &project, measured = curvesOf(project)](const JsonView& item) {
            Problems warnings;
            const Result<ServeRequest> request =
                readServeRequest(item, project.models, project.gpus, measured, warnings);
            printProblems(warnings);
            return request.map(serve).map([&](const ServeAnswer& answer) {
                if (!options.json) {
                    printOut(sheetText(serveSheet(answer)) + "\n");
                    return Json();
                }
                warnOf({answer.findings.begin() + 1, answer.findings.end()}, item.place());
                return serveJson(answer);
            });
        };
    });
}

} // namespace loadline::cli
