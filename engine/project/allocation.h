#pragma once

#include "engine/catalog/fabric.h"
#include "engine/catalog/gpu.h"
#include "engine/catalog/model.h"
#include "engine/project/facility.h"

namespace loadline {

/// GPUs that the user has, or could book.
struct Allocation {
    std::string name;
    std::string gpu = "H100";
    int count = 8;
    /// The price per GPU-hour. If it is not given, the GPU's list price or placeholder is used.
    std::optional<double> price;
    std::string currency = "USD";
    Fabric fabric;

    bool operator==(const Allocation&) const = default;
};

/// Limits that a plan must keep. Each is optional.
struct Caps {
    std::string name;
    std::optional<int> gpus;
    std::optional<double> power;
    std::optional<double> costPerHour;
    std::optional<double> budget;
    std::string currency = "USD";
    std::optional<double> memoryMargin;
    std::optional<double> gpuHours;
    /// This says what the power cap counts beside the GPUs.
    FacilityPower facility;

    bool operator==(const Caps&) const = default;
};

const Schema<Allocation>& allocationSchema();
const Schema<Caps>& capsSchema();

template <>
const Kind* kindOf<Allocation>();
template <>
const Kind* kindOf<Caps>();
template <>
const Kind* kindOf<Model>();
template <>
const Kind* kindOf<Gpu>();

struct Price {
    double perGpuHour = 0;
    std::string currency = "USD";
    /// The price is a round figure that is neither the user's nor a provider's, so no decision may
    /// rest on it.
    bool placeholder = true;
    /// The providers' list prices with their spread, if the price is their median.
    std::optional<ListPrice> list;

    bool isOwn() const { return !placeholder && !list; }
    bool operator==(const Price&) const = default;
};

Price priceOf(const Allocation& allocation, const Gpu& gpu);

/// Returns "your price", "list price" or "placeholder price".
Text sourceOf(const Price& price);

/// Returns one spelling for each currency: "$", "usd" and "USD" are all "USD".
std::string currencyCode(std::string_view currency);

Text money(double amount, const std::string& currency);

/// Says what an allocation's price is, and where it comes from.
Text priceAssumption(const Price& price, const std::string& allocation);

} // namespace loadline
