#include "engine/campaign/area.h"
#include "engine/campaign/sheets/sheets.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"
#include "engine/project/items.h"

namespace loadline::campaign {
namespace {

/// Without a campaign there is no order and no period, so the overview can only add up.
void offerCampaign(const Overview& overview, Sheet& sheet) {
    double hours = 0;
    int jobs = 0;
    for (const Commitment& one : overview.commitments) {
        if (!one.isContinuous && one.hours) {
            hours += *one.hours;
            ++jobs;
        }
    }
    if (jobs > 1) {
        sheet.findings.push_back({Tone::Plain,
                                  phrase("One after another, the jobs take %1. A campaign orders "
                                         "them, and tells whether they end in time.",
                                         wallTime(3600 * hours)),
                                  {{phrase("Add a campaign"), {}, {{kindOf<Campaign>(), ""}}}}});
    }
}

void addRanges(const Plan& plan, Sheet& sheet) {
    for (const Figure& own : figuresOf(plan)) {
        const std::map<std::string, std::string> keys{{"gpu_hours", "max_gpu_hours"},
                                                      {"cost", "budget"}};
        if (const auto key = keys.find(own.key); key != keys.end()) {
            Figure& total = *std::ranges::find(sheet.figures, key->second, &Figure::key);
            total = own;
            total.key = key->second;
        } else if (own.key == "finish") {
            sheet.figures.insert(sheet.figures.begin(), own);
        }
    }
}

} // namespace

Commitment commitmentOf(const Project& project, const Plan& plan) {
    const Work& work = plan.work;
    Commitment peaks{work.item, project.list<Campaign>()[work.item.index].caps};
    for (const Booking& booking : plan.bookings) {
        const Commitment& holds = plan.optionOf(booking).holds;
        peaks.gpusByAllocation.insert(holds.gpusByAllocation.begin(), holds.gpusByAllocation.end());
        peaks.hasPlaceholderPrices = peaks.hasPlaceholderPrices || holds.hasPlaceholderPrices;
    }
    for (auto& [allocation, gpus] : peaks.gpusByAllocation) {
        gpus = plan.peakOf([&plan, &name = allocation](const Booking& booking) {
            const std::map<std::string, double>& held =
                plan.optionOf(booking).holds.gpusByAllocation;
            return held.contains(name) ? held.at(name) : 0;
        });
    }
    peaks.power =
        plan.peakOf([&plan](const Booking& booking) { return plan.optionOf(booking).holds.power; });
    const double cappedPower = plan.peakOf([&plan](const Booking& booking) {
        const std::vector<CapUse>& uses = plan.optionOf(booking).uses;
        const auto use = std::ranges::find(uses, "max_power_w", &CapUse::field);
        return use == uses.end() ? 0 : use->used;
    });
    Commitment::Scheduled totals{plan.peakGpus(), cappedPower, median(plan.gpuHours)};
    if (!work.currency.empty()) {
        peaks.costPerHour[work.currency] = plan.peakOf([&](const Booking& booking) {
            return work.costPerHour(plan.jobOf(booking), plan.optionOf(booking));
        });
        totals.cost[work.currency] = median(plan.cost);
    }
    if (plan.isComplete()) {
        peaks.hours = median(plan.finish) / 3600;
    }
    std::ranges::transform(work.tasks, std::back_inserter(totals.items), &TaskInfo::runs);
    peaks.scheduled = std::make_shared<const Commitment::Scheduled>(std::move(totals));
    return peaks;
}

void addToOverview(Context& context, const ItemId& /*overview*/, Sheet& sheet) {
    const Overview& overview = context.overview();
    std::vector<Finding> verdicts;
    for (const Commitment& one : overview.commitments) {
        if (!one.item.is<Campaign>()) {
            continue;
        }
        const Plan& plan = planOf(context, one.item.index);
        Finding& verdict = verdicts.emplace_back(findingsOf(plan).front());
        verdict.text = phrase("%1: %2", plan.work.name, verdict.text);
        if (overview.commitments.size() == 1) {
            addRanges(plan, sheet);
        }
    }
    if (verdicts.empty()) {
        offerCampaign(overview, sheet);
        return;
    }
    // That the medians keep the limits says less than a campaign's own verdict.
    std::erase_if(sheet.findings, [](const Finding& one) { return one.tone == Tone::Good; });
    sheet.findings.insert(sheet.findings.begin(), verdicts.begin(), verdicts.end());
    std::ranges::stable_sort(sheet.findings, std::greater(), &Finding::tone);
    sheet.assumptions.insert(
        sheet.assumptions.begin(),
        phrase("A campaign is counted with its peak GPUs and power, and with its median GPU-hours "
               "and cost. Its jobs are not counted a second time."));
}

} // namespace loadline::campaign
