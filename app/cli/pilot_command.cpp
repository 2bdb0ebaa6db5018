#include "app/cli/console.h"
#include "app/cli/devices.h"
#include "engine/pilot/pilot.h"
#include "engine/pilot/pilot_sheet.h"
#include "engine/sheet/plain_text.h"

#include <iostream>

namespace loadline::cli {

int runPilot(const Options& options) {
    Pilot wanted{"MoE pilot"};
    for (const auto& [key, typed] : options.pilot) {
        if (Result<void> read = typed.empty()
                                    ? Result<void>()
                                    : pilot::settingsSchema().parse(wanted.settings, key, typed);
            !read) {
            read.error().front().place.field = "--" + key;
            return refuse(options, read.error());
        }
    }
    pilotSchema().set(wanted, indexOfField(pilotSchema().specs(), "device"), options.device);
    Problems warnings;
    const auto machine = openMachine(wanted, options.threads, warnings);
    printProblems(warnings);
    if (!machine) {
        return giveUp(options, machine.error());
    }
    const auto stream = [&options](const pilot::Outcome& outcome) {
        if (options.follow) {
            std::cout << recordJson(pilot::outcomeSchema(), outcome).onOneLine().dump()
                      << std::flush;
        }
    };
    wanted.outcome = train(wanted.settings, **machine, ProgressLine().monitor(), stream);
    if (options.follow) {
        stream(*wanted.outcome);
    } else {
        printOut(options.json ? outcomeJson(*wanted.outcome).dump()
                              : sheetText(pilot::pilotSheet(wanted)));
    }
    return answered;
}

} // namespace loadline::cli
