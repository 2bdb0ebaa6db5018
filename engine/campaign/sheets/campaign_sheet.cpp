#include "engine/campaign/area.h"
#include "engine/campaign/campaign_edits.h"
#include "engine/campaign/remedies.h"
#include "engine/campaign/sheets/sheets.h"
#include "engine/campaign/slurm_export.h"
#include "engine/core/numbers.h"
#include "engine/project/items.h"
#include "engine/sheet/tabs.h"

namespace loadline::campaign {
namespace {

struct Remedies {
    std::vector<Fix> fixes;
};

Finding outsideFinding(const Project& project, const std::vector<ItemId>& items) {
    constexpr int mostButtons = 4;
    Finding finding{Tone::Plain,
                    phrase("Some of the project's work is not part of this campaign.")};
    for (int at = 0; at < std::min(mostButtons, countOf(items)); ++at) {
        const std::string& name = nameOf(project, items[at]);
        finding.fixes.push_back({phrase("Add “%1”", name), {}, {{kindOf<CampaignTask>(), name}}});
    }
    return finding;
}

std::optional<Basis> basisOf(const Plan& plan) {
    std::optional<Basis> weakest;
    for (const Booking& booking : plan.bookings) {
        weakest = std::max(weakest, plan.optionOf(booking).basis);
    }
    return weakest;
}

} // namespace

Section slurmSection(const Plan& plan) {
    Section section{.key = "slurm", .title = "Slurm"};
    const Result<void> sound = checkExportable(plan);
    if (!sound) {
        constexpr int mostNotes = 5;
        for (int at = 0; at < std::min(mostNotes, countOf(sound.error())); ++at) {
            section.notes.push_back(sentences({sound.error()[at].message, sound.error()[at].fix}));
        }
        return section;
    }
    int links = 0;
    for (const Booking& booking : plan.bookings) {
        const Chain chain = chainOf(plan, booking);
        links += chain.links;
        if (chain.isShort) {
            section.notes.push_back(phrase("“%1” needs more than %2 chained Slurm jobs. Run "
                                           "submit.sh again before they run out.",
                                           plan.jobOf(booking).name, chain.links));
        }
    }
    std::string variables;
    for (const auto& [allocation, variable] : allocationVariablesOf(plan)) {
        variables += variable + "=--partition=NAME ";
    }
    section.notes.insert(section.notes.begin(),
                         phrase("The export writes scripts and submits nothing. The scripts submit "
                                "%1 jobs, including spares that take over after a failure. Import "
                                "sacct's output at any time to replan the remaining work.",
                                links));
    section.action = Fix{.label = phrase("Export for Slurm…"), .action = exportSlurmAction};
    section.snippets = {{phrase("On the cluster"),
                         variables + "bash " + submitName + "\n" + sacctCommand(plan.work)}};
    return section;
}

Sheet campaignSheet(const Plan& plan, Context& context, const PageRequest& page) {
    const Work& work = plan.work;
    Sheet sheet{work.name,
                phrase("%1, on up to %2 at once", counted(countOf(work.jobs), "%1 job", "%1 jobs"),
                       gpuCount(floorToCount(plan.peakGpus()))),
                basisOf(plan),
                findingsOf(plan),
                figuresOf(plan),
                {},
                assumptionsOf(plan)};
    std::vector<Tab> tabs{
        {"timeline", phrase("Timeline"), [&] { return timelineSection(plan); }},
        {"spending", phrase("Spending"), [&] { return spendingSection(plan); }},
        {"chance", phrase("Finish date"), [&] { return chanceSection(plan); }},
        {"checkpoints", phrase("Checkpoints"), [&] { return checkpointSection(plan); }},
        {"spot", phrase("Spot"), [&] { return spotSection(plan, context); }}};
    if (work.item.kind == nullptr) {
        sheet.sections = sectionsInView(tabs, page.view);
        return sheet;
    }
    tabs.push_back({"slurm", "Slurm", [&] { return slurmSection(plan); }});
    sheet.sections = sectionsInView(tabs, page.view);
    if (const std::vector<ItemId> outside = workOutside(context.project, work.item.index);
        !outside.empty()) {
        sheet.findings.push_back(outsideFinding(context.project, outside));
    }
    if (plan.isComplete() && !plan.fits()) {
        if (page.onPartial) {
            page.onPartial(sheet);
        }
        sheet.findings.front().fixes =
            context.once(work.item.index, [&] { return Remedies{remediesFor(plan, context)}; })
                .fixes;
    }
    return sheet;
}

} // namespace loadline::campaign
