#include "app/cli/console.h"
#include "app/cli/devices.h"
#include "engine/campaign/formats/accounting.h"
#include "engine/campaign/formats/schedule_request.h"
#include "engine/campaign/progress.h"
#include "engine/campaign/project_work.h"
#include "engine/campaign/sheets/sheets.h"
#include "engine/campaign/slurm_export.h"
#include "engine/core/names.h"
#include "engine/sheet/plain_text.h"
#include "engine/workbench/import.h"
#include "engine/workbench/project_file.h"
#include "engine/workbench/workbench.h"

namespace loadline::cli {
namespace {

using namespace campaign;

Result<std::vector<Record>> recordsIn(const std::vector<std::string>& paths) {
    std::vector<Record> records;
    for (const std::string& path : paths) {
        Problems warnings;
        const Result<std::vector<Record>> more = readAccounting(Source(path), warnings);
        printProblems(warnings);
        if (!more) {
            return more;
        }
        merge(records, *more);
    }
    return records;
}

Result<void> addRecords(std::vector<Record>& records, const std::string& id,
                        std::vector<Record> more) {
    const bool wereGiven = !more.empty();
    std::erase_if(more, [&id](const Record& record) { return campaignIdIn(record.name) != id; });
    merge(records, more);
    return wereGiven && more.empty()
               ? failure(
                     errorAt({{}, "--sacct"},
                             phrase("It lists no job of a campaign that Slurm knows as “%1”.", id)))
               : Result<void>();
}

Result<int> campaignIn(Project& project, const Options& options,
                       const std::vector<Record>& records) {
    std::vector<Campaign>& campaigns = project.list<Campaign>();
    if (campaigns.empty()) {
        return failure(errorAt({options.input}, phrase("The project has no campaign."),
                               phrase("Add one in the window, or give a request.")));
    }
    return chooseByName(namesOf(campaigns), options.campaign, {{}, "--campaign"})
        .and_then([&](int index) {
            return addRecords(campaigns[index].records, idOf(campaigns[index]), records)
                .map([index] { return index; });
        });
}

Result<Work> requestedWork(const JsonView& json, const std::vector<Record>& given,
                           Context& context) {
    Problems warnings;
    Result<Work> work = readScheduleRequest(json, context, warnings);
    printProblems(warnings);
    std::vector<Record> records;
    return work.and_then([&](Work& read) {
        return addRecords(records, read.id, given).map([&] {
            applyAccounting(read, records);
            return std::move(read);
        });
    });
}

int answer(const Options& options, const Result<Work>& work, Context& context) {
    if (!work) {
        return refuse(options, work.error());
    }
    const Plan plan = planOf(*work, context);
    if (context.monitor.stop.stop_requested()) {
        return failed;
    }
    if (!options.slurm.empty()) {
        const Result<void> saved = slurmExportOf(plan, context).and_then([&](const Export& save) {
            return save(options.slurm);
        });
        if (!saved) {
            return refuse(options, within({options.input}, saved.error()));
        }
    }
    if (options.json) {
        warnOf(plan.obstacles(), {options.input});
    }
    printOut(options.json ? planJson(plan).dump()
                          : sheetText(campaignSheet(plan, context, {})) + "\n");
    return answered;
}

} // namespace

int answerSchedule(const Options& options) {
    const Result<TextFile> file = readInput(options.input);
    const Result<JsonView> json = file.and_then(parseJson);
    const Result<std::vector<Record>> records = recordsIn(options.inputs);
    if (!json || !records) {
        return refuse(options, json ? records.error() : json.error());
    }
    const bool isProject = isProjectFile(*json);
    if (!isProject && options.slurm.empty() && records->empty()) {
        return answerRequests(options, *json);
    }
    if (json->isArray()) {
        return refuse(options,
                      {errorAt(json->place(),
                               phrase("--slurm and --sacct take one request, and not a list."))});
    }
    Result<Project> project = Project();
    if (isProject) {
        Problems warnings;
        project = readProject(options.registry->kinds(), *json, warnings);
        printProblems(warnings);
    } else if (!options.project.empty()) {
        project = loadProject(options, options.project);
    }
    const Result<int> index = project.and_then(
        [&](Project& read) { return isProject ? campaignIn(read, options, *records) : 0; });
    if (!index) {
        return refuse(options, index.error());
    }
    const Result<std::unique_ptr<ensemble::Device>> device = openDevice(options);
    if (!device) {
        return giveUp(options, device.error());
    }
    Cache cache;
    int status = answered;
    Workbench(*project, *options.registry, cache, **device)
        .ask({stopToken()}, [&](Context& context) {
            status = answer(options,
                            isProject ? workOf(*project, *index, context)
                                      : requestedWork(*json, *records, context),
                            context);
        });
    warnOfFallback(**device);
    return status;
}

} // namespace loadline::cli
