#include "app/cli/console.h"
#include "app/cli/devices.h"
#include "engine/sheet/plain_text.h"
#include "engine/workbench/import.h"
#include "engine/workbench/requests.h"

namespace loadline::cli {

int answerRequest(const Options& options) {
    const Result<Imported> lender =
        options.project.empty() ? Imported()
                                : importFile(importersOf(*options.registry), options.project);
    const Result<JsonView> json = lender.and_then(
        [&](const Imported&) { return readInput(options.input).and_then(parseJson); });
    if (!json) {
        return refuse(options, json.error());
    }
    const Result<std::unique_ptr<ensemble::Device>> device = openDevice(options);
    if (!device) {
        return giveUp(options, device.error());
    }
    Cache cache;
    Workbench workbench(lender->project, *options.registry, cache, **device);
    int status = answered;
    const Json all = answerRequests(
        workbench, *options.requestCommand, *json, {!options.json, options.top, options.threads},
        {}, [&](const Result<CommandAnswer>& answer, const Problems& warnings) {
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
