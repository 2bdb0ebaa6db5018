#include "engine/campaign/formats/accounting.h"

#include "engine/campaign/campaign_edits.h"
#include "engine/campaign/progress.h"
#include "engine/campaign/work.h"
#include "engine/core/numbers.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/study/formats/sacct.h"

namespace loadline::campaign {
namespace {

Match recognise(const Source& source) {
    return surelyIf(recogniseSacct(source) != Match::No &&
                    contains(source.text()->text, slurmPrefix));
}

/// The records wait in a campaign of their own until they are merged.
Reading read(const Source& source, const ReadContext& context) {
    return readAccounting(source, context.warnings).map([](std::vector<Record> records) {
        return projectWith(
            Campaign{.name = campaignIdIn(records.front().name), .records = std::move(records)});
    });
}

Result<Changed> addRecords(Project project, const Project& incoming, const MergeContext& context) {
    const Campaign& held = incoming.list<Campaign>().front();
    std::vector<Record> left = held.records;
    std::optional<ItemId> focus;
    for (const ItemId& item : itemsOf(project, kindOf<Campaign>())) {
        const std::string id = idOf(project.list<Campaign>()[item.index]);
        const auto isOwn = [&id](const Record& record) { return campaignIdIn(record.name) == id; };
        std::vector<Record> own;
        std::ranges::copy_if(held.records, std::back_inserter(own), isOwn);
        if (own.empty() || isWhatIf(project, item)) {
            continue;
        }
        std::erase_if(left, isOwn);
        Campaign& campaign = project.list<Campaign>()[item.index];
        merge(campaign.records, own);
        pinIds(campaign);
        focus = focus.value_or(item);
        if (countOf(campaign.records) > mostRecords) {
            return failure(
                errorAt({context.path}, phrase("A campaign holds at most %1 of Slurm's jobs.",
                                               grouped(mostRecords))));
        }
    }
    const Text stray = left.empty()
                           ? Text()
                           : phrase("The project has no campaign that Slurm knows as “%1”.",
                                    campaignIdIn(left.front().name));
    if (!focus) {
        return failure(
            errorAt({context.path}, stray,
                    phrase("Open its project, or enter that as the campaign's name in Slurm.")));
    }
    if (!left.empty()) {
        context.warnings.push_back(noteAt({context.path}, stray));
    }
    return Changed{std::move(project), *focus};
}

} // namespace

Result<std::vector<Record>> readAccounting(const Source& source, Problems& warnings) {
    if (!source.text()) {
        return failure(source.text().error());
    }
    const auto jobs = readSacctJobs(source, warnings);
    if (jobs && !*jobs) {
        return failure(jobs->error());
    }
    std::vector<Record> records;
    for (const auto& [job, started, gpuType] : jobs ? **jobs : std::vector<SacctJob>()) {
        if (job.jobName.starts_with(slurmPrefix)) {
            records.push_back({job.jobId, job.jobName, job.state, job.submitted, started,
                               job.seconds.value_or(0), job.gpus, gpuType});
        }
    }
    if (records.empty()) {
        return failure(errorAt({source.name()},
                               phrase("It lists no job of a campaign that has begun."),
                               phrase("Run the sacct command that is given in submit.sh.")));
    }
    if (std::ranges::count(records, "", &Record::state) > 0) {
        return failure(errorAt({source.name(), "State"}, phrase("This is missing."),
                               phrase("Run the sacct command that is given in submit.sh.")));
    }
    if (std::ranges::any_of(records, [](const Record& one) { return one.started.empty(); })) {
        warnings.push_back(warningAt({source.name(), "Start"},
                                     phrase("It does not say when each job started, so the "
                                            "remaining jobs may be planned to start too early."),
                                     phrase("Run the sacct command that is given in submit.sh.")));
    }
    return records;
}

Importer accountingImporter() {
    return {.key = "campaign-sacct",
            .label = phrase("sacct's output for a campaign"),
            .recognise = recognise,
            .read = read,
            .stage = Stage::Accounting,
            .merge = addRecords};
}

} // namespace loadline::campaign
