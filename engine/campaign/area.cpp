#include "engine/campaign/area.h"

#include "engine/campaign/formats/accounting.h"
#include "engine/campaign/formats/schedule_request.h"
#include "engine/campaign/project_work.h"
#include "engine/campaign/sheets/sheets.h"
#include "engine/project/registry.h"

namespace loadline {
namespace {

using namespace campaign;

Summary summaryOf(Context& context, const ItemId& item) {
    const Plan& plan = planOf(context, item.index);
    Summary summary{findingsOf(plan), commitmentOf(context.project, plan)};
    std::erase_if(summary.problems, [](const Finding& one) { return one.tone < Tone::Warning; });
    return summary;
}

Result<CommandAnswer> answerSchedule(Context& context, const JsonView& json,
                                     const CommandOptions& options, Problems& warnings) {
    return readScheduleRequest(json, context, warnings).map([&](Work work) {
        const Plan plan = planOf(std::move(work), context);
        if (options.wantsSheet) {
            return CommandAnswer{.sheet = campaignSheet(plan, context, {})};
        }
        for (const Finding& obstacle : plan.obstacles()) {
            warnings.push_back(warningAt(json.place(), obstacle.text));
        }
        return CommandAnswer{planJson(plan)};
    });
}

} // namespace

const Plan& campaign::planOf(Context& context, int index) {
    return context.once(index,
                        [&] { return planOf(workOf(context.project, index, context), context); });
}

void addCampaignArea(Registry& registry) {
    registry.add(std::vector{accountingImporter()});
    registry.add(
        Analysis{.kind = kindOf<Campaign>(),
                 .sheet =
                     [](Context& context, const PageRequest& page) {
                         return campaignSheet(planOf(context, page.item.index), context, page);
                     },
                 .summary = summaryOf,
                 .json = [](Context& context,
                            const ItemId& item) { return planJson(planOf(context, item.index)); },
                 .listsInputs = true});
    registry.add(PageAddition{nullptr, addToOverview});
    registry.addMenuGroup(
        {{"addCampaign", phrase("Campaign of &Jobs"), kindOf<Campaign>()},
         {"addCampaignTask", phrase("Tas&k of the Campaign"), kindOf<CampaignTask>()}});
    registry.add(Starter{40, kindOf<Campaign>(), {}, phrase("Add a campaign")});
    registry.add(Command{
        .name = "schedule",
        .help = "Order a campaign's jobs, and find its finish date under failures",
        .example =
            R"({"gpus": 8, "period_days": 30, "gpu_mtbf_hours": 30000, "jobs": [{"name": "main", "num_gpus": 8, "hours": 400}, {"name": "eval", "num_gpus": 2, "hours": 6, "after": ["main"]}]})",
        .run = answerSchedule,
        .simulates = true});
}

} // namespace loadline
