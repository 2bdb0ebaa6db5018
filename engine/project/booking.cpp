#include "engine/project/booking.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"

namespace loadline {
namespace {

void addCapFindings(const Booking& booking, const Caps& caps, const Gpu& gpu, const Price& price,
                    std::vector<Finding>& findings) {
    const auto check = [&](const auto& limit, double used, const Text& what,
                           const std::function<Text(double)>& format) {
        if (limit && used > *limit) {
            const Text text = phrase("%1 is %2, which is over the cap of %3 by %4.", what,
                                     format(used), format(*limit), format(used - *limit));
            findings.push_back({Tone::Bad, text, {}, booking.job, "caps", text});
        }
    };
    const auto inMoney = [&caps](double amount) { return money(amount, caps.currency); };
    const double gpus = booking.gpus;
    check(caps.gpus, gpus, phrase("The GPU count"),
          [](double count) { return Text(grouped(count)); });
    check(caps.power, gpus * gpu.tdpWatts, phrase("The GPUs' power limit"), watts);
    if (currencyCode(caps.currency) == price.currency) {
        check(caps.costPerHour, gpus * price.perGpuHour, phrase("The cost of an hour"), inMoney);
        check(caps.budget, gpus * price.perGpuHour * booking.seconds / 3600, phrase("The cost"),
              inMoney);
    } else if (caps.budget || caps.costPerHour) {
        const Text text = phrase("The caps are in %1 and the price in %2, so money is not checked.",
                                 currencyCode(caps.currency), price.currency);
        findings.push_back({Tone::Warning, text, {}, booking.job, "caps", text});
    }
}

} // namespace

std::vector<Finding> bookingFindings(const Project& project, const Booking& booking) {
    std::vector<Finding> findings;
    const Allocation* allocation = findNamed(project.allocations, booking.allocation);
    if (booking.gpus > allocation->count) {
        const ItemId pool{ItemKind::Allocation,
                          static_cast<int>(allocation - project.allocations.data())};
        const Text text = phrase("It takes %1, and “%2” has %3.", gpuCount(booking.gpus),
                                 allocation->name, grouped(allocation->count));
        findings.push_back(
            {Tone::Warning,
             text,
             {{phrase("Enlarge the allocation"), {{pool, "count", 1.0 * booking.gpus}}}},
             booking.job,
             booking.gpusKey,
             text});
    }
    if (const Caps* caps = findNamed(project.caps, booking.caps)) {
        const Gpu gpu = findGpu(allocation->gpu, project.gpus).value();
        addCapFindings(booking, *caps, gpu, priceOf(*allocation, gpu), findings);
    }
    return findings;
}

} // namespace loadline
