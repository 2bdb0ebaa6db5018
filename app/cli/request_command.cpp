#include "app/cli/console.h"
#include "app/cli/devices.h"
#include "engine/sheet/plain_text.h"
#include "engine/workbench/import.h"
#include "engine/workbench/requests.h"

namespace loadline::cli {

int answerRequest(const Options& options) {
    const Result<JsonView> json = readInput(options.input).and_then(parseJson);
    return json ? answerRequests(options, *json) : refuse(options, json.error());
}

int answerRequests(const Options& options, const JsonView& requests) {
    const Result<Imported> lender =
        options.project.empty()
            ? Imported()
            : importFile(importersOf(*options.registry), options.project, {}, {stopToken()});
    if (!lender) {
        return refuse(options, lender.error());
    }
    const Result<std::unique_ptr<ensemble::Device>> device = openDevice(options);
    if (!device) {
        return giveUp(options, device.error());
    }
    Cache cache;
    Workbench workbench(lender->project, *options.registry, cache, **device);
    int status = answered;
    const Json all = loadline::answerRequests(
        workbench, *options.requestCommand, requests, {!options.json, options.top, options.threads},
        {stopToken()}, [&](const Result<CommandAnswer>& answer, const Problems& warnings) {
            printProblems(warnings);
            if (!answer) {
                printProblems(answer.error());
                status = badInput;
            } else if (!options.json) {
                printOut(sheetText(answer->sheet) + "\n");
            }
        });
    warnOfFallback(**device);
    if (options.json) {
        printOut(all.dump());
    }
    return status;
}

} // namespace loadline::cli
