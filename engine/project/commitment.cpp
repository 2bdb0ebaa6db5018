#include "engine/project/commitment.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/items.h"

#include <cmath>

namespace loadline {
namespace {

Text gpuAmount(double count) {
    return count == 1 ? gpuCount(1) : phrase("%1 GPUs", grouped(count));
}

double cappedPowerOf(const Project& project, const Commitment& commitment,
                     const FacilityPower& facility) {
    if (commitment.scheduled) {
        return commitment.scheduled->cappedPower;
    }
    double power = commitment.power;
    for (const auto& [name, gpus] : commitment.gpusByAllocation) {
        if (facility.isCounted) {
            const std::string& gpu = findNamed(project.allocations, name)->gpu;
            power += gpus * facility.serverWattsFor(findGpu(gpu, project.gpus)->tdpWatts);
        }
    }
    return facility.withCooling(power);
}

} // namespace

double Commitment::gpuHours() const {
    return scheduled ? scheduled->gpuHours : gpus() * hours.value_or(0);
}

std::map<std::string, double> Commitment::cost() const {
    if (scheduled) {
        return scheduled->cost;
    }
    std::map<std::string, double> amounts = costPerHour;
    for (auto& [currency, amount] : amounts) {
        amount *= hours.value_or(0);
    }
    return amounts;
}

double Commitment::gpus() const {
    if (scheduled) {
        return scheduled->gpus;
    }
    double all = 0;
    for (const auto& [allocation, count] : gpusByAllocation) {
        all += count;
    }
    return all;
}

Commitment commitmentOf(const Project& project, const ItemId& item, const std::string& allocation,
                        const std::string& caps, int gpus, std::optional<double> seconds) {
    const Allocation& pool = *findNamed(project.allocations, allocation);
    const Gpu gpu = findGpu(pool.gpu, project.gpus).value();
    const Price price = priceOf(pool, gpu);
    return {item,
            caps,
            {{allocation, gpus}},
            gpus * gpu.tdpWatts,
            {{price.currency, gpus * price.perGpuHour}},
            price.placeholder,
            seconds ? std::optional(*seconds / 3600) : std::nullopt};
}

std::vector<CapUse> capUses(const Project& project, const Commitment& commitment) {
    std::vector<CapUse> uses;
    for (int index = 0; index < countOf(project.allocations); ++index) {
        const Allocation& allocation = project.allocations[index];
        if (const auto used = commitment.gpusByAllocation.find(allocation.name);
            used != commitment.gpusByAllocation.end() && used->second > 0) {
            uses.push_back({phrase("Allocation “%1”", allocation.name), used->second,
                            1.0 * allocation.count, gpuAmount, ItemId{kindOf<Allocation>(), index},
                            "count"});
        }
    }
    const Caps* caps = findNamed(project.caps, commitment.caps);
    if (caps == nullptr) {
        return uses;
    }
    const ItemId item{kindOf<Caps>(), static_cast<int>(caps - project.caps.data())};
    const auto add = [&](const Text& name, double used, std::optional<double> limit,
                         const std::function<Text(double)>& format, const char* field,
                         bool isSpent) {
        if (limit && (!isSpent || commitment.hours)) {
            uses.push_back({name, used, *limit, format, item, field, isSpent});
        }
    };
    add(phrase("GPU cap"), commitment.gpus(), caps->gpus, gpuAmount, "max_gpus", false);
    add(caps->facility.isCounted ? phrase("Facility power cap") : phrase("Power cap"),
        cappedPowerOf(project, commitment, caps->facility), caps->power, watts, "max_power_w",
        false);
    add(phrase("GPU-hour cap"), commitment.gpuHours(), caps->gpuHours, gpuHours, "max_gpu_hours",
        true);
    if (const auto priced = commitment.costPerHour.find(currencyCode(caps->currency));
        priced != commitment.costPerHour.end()) {
        const auto amount = [code = caps->currency](double value) { return money(value, code); };
        add(phrase("Hourly cost cap"), priced->second, caps->costPerHour, amount,
            "max_cost_per_hour", false);
        add(phrase("Budget"), commitment.cost()[priced->first], caps->budget, amount, "budget",
            true);
    }
    return uses;
}

Cell statusOf(const CapUse& use) {
    return use.broken()
               ? Cell{phrase("Over by %1", use.format(use.used - use.limit)), {}, Tone::Bad}
               : Cell{phrase("%1 left", use.format(std::max(0.0, use.limit - use.used))),
                      {},
                      Tone::Good};
}

Text excessText(const CapUse& use, const std::string& name) {
    return phrase("%1 exceeded by %2: “%3” needs %4, and the limit is %5.", use.name,
                  use.format(use.used - use.limit), name, use.format(use.used),
                  use.format(use.limit));
}

Fix raiseLimit(const CapUse& use) {
    const bool isCount = use.field == "count" || use.field == "max_gpus";
    const double step = isCount ? 1 : std::pow(10.0, std::floor(std::log10(use.used)) - 2);
    const double raised = parseNumber(plain(std::ceil(use.used / step) * step)).value_or(use.used);
    return {phrase("Raise it to %1", use.format(raised)), {{use.item, use.field, raised}}};
}

std::vector<Finding> jobLimitFindings(const Project& project, const Commitment& job,
                                      const std::string& gpusKey) {
    std::vector<Finding> findings;
    for (const CapUse& use : capUses(project, job)) {
        if (!use.broken()) {
            continue;
        }
        if (use.item.is<Allocation>()) {
            const Text text = phrase("It needs %1, and “%2” has %3.", use.format(use.used),
                                     project.allocations[use.item.index].name, grouped(use.limit));
            findings.push_back({Tone::Warning,
                                text,
                                {{phrase("Enlarge the allocation"), raiseLimit(use).edits}},
                                job.item,
                                gpusKey,
                                text});
        } else {
            const Text text = excessText(use, nameOf(project, job.item));
            findings.push_back({Tone::Bad, text, {}, job.item, "caps", text});
        }
    }
    if (const Text text = currencyMismatch(project, job); !text.empty()) {
        findings.push_back({Tone::Warning, text, {}, job.item, "caps", text});
    }
    return findings;
}

Text currencyMismatch(const Project& project, const Commitment& commitment) {
    const Caps* caps = findNamed(project.caps, commitment.caps);
    for (const auto& [currency, cost] : commitment.costPerHour) {
        if (caps != nullptr && (caps->budget || caps->costPerHour) &&
            currency != currencyCode(caps->currency)) {
            return phrase(
                "The caps are in %1 and the price in %2, so the cost caps are not checked.",
                currencyCode(caps->currency), currency);
        }
    }
    return {};
}

Section capUseSection(const std::vector<CapUse>& uses) {
    Section section{"limits", phrase("Limits")};
    if (uses.empty()) {
        section.notes = {phrase("No limit applies yet.")};
        return section;
    }
    Table table{
        {},
        {phrase("Limit"), phrase("Used"), phrase("Allowed"), phrase("Share\n%"), phrase("Status")}};
    for (const CapUse& use : uses) {
        table.rows.push_back({.cells = {{use.name},
                                        {use.format(use.used), use.used},
                                        {use.format(use.limit), use.limit},
                                        numberCell(100 * use.used / use.limit),
                                        statusOf(use)},
                              .link = use.item});
    }
    section.tables = {table};
    return section;
}

} // namespace loadline
