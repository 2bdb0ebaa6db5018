#include "engine/project/allocation.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <algorithm>
#include <cmath>

namespace loadline {
namespace {

/// Shows cents below 100, whole units below a million, and two figures of a price below 0.10.
Numeral moneyDigits(double amount) {
    if (!std::isfinite(amount) || amount >= 999999.5) {
        return compact(amount);
    }
    if (amount >= 99.995) {
        return grouped(amount);
    }
    constexpr double mostDecimals = 9;
    const double decimals = amount > 0 ? 1 - std::floor(std::log10(amount)) : 0;
    Numeral digits =
        withDecimals(amount, static_cast<int>(std::clamp(decimals, 2.0, mostDecimals)));
    while (digits.ends_with('0') && digits.size() > digits.find('.') + 3) {
        digits.pop_back();
    }
    return digits;
}

} // namespace

const Schema<Allocation>& allocationSchema() {
    static const Schema<Allocation> schema = [] {
        Schema<Allocation> s;
        s.add("name", &Allocation::name, phrase("Name"))
            .needed()
            .explained(
                phrase("The name by which jobs and served models refer to this allocation."));
        s.add("gpu", &Allocation::gpu, phrase("GPU type"))
            .naming<Gpu>(Link::Lookup)
            .needed()
            .explained(phrase("A GPU from the catalogue, or one of your own."));
        s.add("count", &Allocation::count, phrase("GPUs"))
            .range(0, 1e8)
            .explained(phrase(
                "How many GPUs there are. A fleet or a job that needs more gets a warning."));
        s.add("price_per_gpu_hour", &Allocation::price, phrase("Price"))
            .range(0, 1e9)
            .shownIn(phrase("/GPU-h"))
            .orElse(phrase("list price"))
            .explained(phrase(
                "What you pay per GPU-hour. Until you enter it, costs use providers' list prices "
                "in US dollars, or a placeholder if too few providers rent out this GPU."));
        s.add("currency", &Allocation::currency, phrase("Currency"))
            .explained(phrase(
                "The currency of your price, such as USD or EUR. Loadline converts nothing."));
        s.include(&Allocation::fabric, fabricSchema());
        return s;
    }();
    return schema;
}

const Schema<Caps>& capsSchema() {
    static const Schema<Caps> schema = [] {
        Schema<Caps> s;
        const Text none = phrase("no cap");
        s.add("name", &Caps::name, phrase("Name"))
            .needed()
            .explained(phrase("The name by which fleets and jobs refer to these caps. All that use "
                              "them share them."));
        s.add("max_gpus", &Caps::gpus, phrase("GPUs"))
            .range(0, 1e8)
            .orElse(none)
            .explained(phrase("The most GPUs in use at the same time."));
        s.add("max_gpu_hours", &Caps::gpuHours, phrase("GPU-hours"))
            .range(0, 1e12)
            .orElse(none)
            .explained(phrase("The most GPU-hours in all, such as those of a grant."));
        s.add("max_power_w", &Caps::power, phrase("Power"))
            .range(1, 1e12)
            .shownIn(phrase("kW"), 1e-3)
            .orElse(none)
            .explained(phrase("The most power that may be drawn. A fleet's batch sizes are chosen "
                              "together to stay under it."));
        s.include(&Caps::facility, facilitySchema());
        s.add("max_cost_per_hour", &Caps::costPerHour, phrase("Cost per hour"))
            .range(0, 1e15)
            .orElse(none)
            .explained(phrase("The most that an hour may cost."));
        s.add("budget", &Caps::budget, phrase("Budget"))
            .range(0, 1e15)
            .orElse(none)
            .explained(phrase("The most that everything may cost in total. A fleet counts with its "
                              "planned hours."));
        s.add("currency", &Caps::currency, phrase("Currency"))
            .explained(phrase("The currency of the two cost caps."));
        s.add("memory_margin", &Caps::memoryMargin, phrase("Memory margin"))
            .range(0, 0.9)
            .shownIn("%", 100)
            .orElse(none)
            .explained(phrase("The share of each GPU's memory that must stay unused."));
        return s;
    }();
    return schema;
}

Price priceOf(const Allocation& allocation, const Gpu& gpu) {
    if (allocation.price) {
        return {*allocation.price, currencyCode(allocation.currency), false};
    }
    return gpu.listPrice.median ? Price{.perGpuHour = *gpu.listPrice.median,
                                        .placeholder = false,
                                        .list = gpu.listPrice}
                                : Price{gpu.placeholderPrice};
}

Text sourceOf(const Price& price) {
    if (price.placeholder) {
        return phrase("placeholder price");
    }
    return price.list ? phrase("list price") : phrase("your price");
}

std::string currencyCode(std::string_view currency) {
    using Pair = std::pair<std::string_view, std::string_view>;
    for (const auto& [sign, code] : {Pair{"$", "USD"}, {"€", "EUR"}, {"£", "GBP"}}) {
        if (currency == sign) {
            return std::string(code);
        }
    }
    return currency.size() == 3 ? uppered(currency) : std::string(currency);
}

Text money(double amount, const std::string& currency) {
    const std::string code = currencyCode(currency);
    const Numeral digits = moneyDigits(std::abs(amount));
    const Text text = code == "USD" ? phrase("$%1", digits) : phrase("%1 %2", digits, code);
    return amount < 0 ? Text::join({"-", text}, "") : text;
}

Text priceAssumption(const Price& price, const std::string& allocation) {
    const Text amount = money(price.perGpuHour, price.currency);
    if (const std::optional<ListPrice>& list = price.list) {
        const bool hasSpread =
            list->lowest && list->highest && list->providers && !list->date.empty();
        return sentences(
            {phrase("The price of %1 per GPU-hour in “%2” is a list price. Enter yours in that "
                    "allocation.",
                    amount, allocation),
             hasSpread
                 ? phrase("It is the median of %1 providers, who asked %2 to %3 on demand in %4.",
                          *list->providers, money(*list->lowest, price.currency),
                          money(*list->highest, price.currency), list->date)
                 : Text()});
    }
    return price.placeholder ? phrase("The price of %1 per GPU-hour in “%2” is a round "
                                      "placeholder, not a quote. Enter yours in that allocation.",
                                      amount, allocation)
                             : phrase("“%1” costs %2 per GPU-hour.", allocation, amount);
}

} // namespace loadline
