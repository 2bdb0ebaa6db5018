#include "engine/campaign/campaign_edits.h"

#include "engine/campaign/calendar.h"
#include "engine/campaign/project_work.h"
#include "engine/fleet/fleet.h"
#include "engine/project/items.h"
#include "engine/project/resources.h"
#include "engine/project/what_ifs.h"
#include "engine/study/items.h"
#include "engine/training/items.h"

namespace loadline::campaign {
namespace {

constexpr std::array grantKeys{"max_gpu_hours", "max_gpus", "budget"};

std::optional<ItemId> capsOf(const Project& project, const ItemId& campaign) {
    return targetOf(project, campaign, campaignSchema().spec("caps").reference,
                    project.list<Campaign>()[campaign.index].caps);
}

CampaignTask taskFor(const std::string& name) {
    return {.name = replaced(name, ";", ","), .runs = name};
}

} // namespace

std::vector<ItemId> workOutside(const Project& project, int index) {
    const Campaign& campaign = project.list<Campaign>()[index];
    const std::vector<Study>& studies = project.list<Study>();
    std::vector<ItemId> items;
    for (const KindGetter kind : campaignTaskSchema().spec("runs").reference.kinds) {
        for (const ItemId& item : itemsOf(project, kind())) {
            const std::string& name = nameOf(project, item);
            const bool isOnlyRecords = item.is<Study>() && studies[item.index].job.empty();
            if (!isWhatIf(project, item) && !isOnlyRecords &&
                std::ranges::count(campaign.tasks, name, &CampaignTask::runs) == 0 &&
                std::ranges::count(studies, name, &Study::job) == 0) {
                items.push_back(item);
            }
        }
    }
    return items;
}

Result<ItemId> addCampaign(Project& project, const ItemId& /*near*/, const std::string& /*name*/) {
    if (project.allocations.empty()) {
        allocate(project, "H100", Allocation().count);
    }
    if (project.caps.empty()) {
        putUnderCaps(project,
                     nameOf(project, addNamed(project, Caps{.name = "Grant",
                                                            .facility = {.isCounted = true}})));
    }
    // Acme's two clusters queued a job for 214 s and 446 s on average. Meta's RSC-1 lost a node
    // once in 29,500 GPU-hours.
    const ItemId added = addNamed(
        project, Campaign{"Campaign",
                          today(),
                          project.caps.front().name,
                          {.periodDays = 90, .queueWaitSeconds = 300, .gpuMtbfHours = 30000}});
    for (const ItemId& item : workOutside(project, added.index)) {
        appendNamed(project.list<Campaign>()[added.index].tasks, taskFor(nameOf(project, item)));
    }
    return added;
}

Result<ItemId> addTask(Project& project, const ItemId& near, const std::string& name) {
    if (project.list<Campaign>().empty()) {
        addCampaign(project, near, {}).value();
    }
    const int index = indexNear<Campaign>(project, near);
    std::vector<CampaignTask>& tasks = project.list<Campaign>()[index].tasks;
    const bool isAtWork = name.empty() && holds(workOutside(project, index), near);
    const std::string runs = isAtWork ? nameOf(project, near) : name;
    return ItemId{kindOf<CampaignTask>(), index,
                  appendNamed(tasks, runs.empty() ? CampaignTask{.name = "Evaluation", .hours = 4}
                                                  : taskFor(runs))};
}

void addGrantFields(const Project& project, const ItemId& item, std::vector<FieldState>& fields) {
    if (const std::optional<ItemId> caps = capsOf(project, item)) {
        std::vector<FieldState> ofCaps = fieldsOf(project, *caps);
        for (const char* key : grantKeys) {
            const auto goal = fields.begin() + (&fieldNamed(fields, "goal") - fields.data());
            fields.insert(goal, fieldNamed(ofCaps, key))->spec.group = {};
        }
    }
}

Result<void> editCampaign(Project& project, const Edit& edit) {
    assign(project, holds(grantKeys, edit.key)
                        ? Edit{capsOf(project, edit.item).value(), edit.key, edit.value}
                        : edit);
    return {};
}

void pinIds(Campaign& campaign) {
    campaign.id = idOf(campaign);
    fillIds(campaign.tasks);
}

} // namespace loadline::campaign
