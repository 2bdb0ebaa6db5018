#pragma once

#include "engine/serving/replica.h"

namespace loadline {

/// GPUs that the user has, or could book.
struct Allocation {
    std::string name;
    std::string gpu = "H100";
    int count = 8;
    /// Per GPU-hour. Until it is given, the GPU's placeholder stands in.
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

    bool operator==(const Caps&) const = default;
};

const Schema<Allocation>& allocationSchema();
const Schema<Caps>& capsSchema();

struct Price {
    double perGpuHour = 0;
    std::string currency = "USD";
    bool placeholder = true;
};

Price priceOf(const Allocation& allocation, const Gpu& gpu);

/// One spelling for each currency: "$", "usd" and "USD" are all "USD".
std::string currencyCode(std::string_view currency);

Text money(double amount, const std::string& currency);

/// Says that an allocation's price is a placeholder, or what the user's own is.
Text priceAssumption(const Price& price, const std::string& allocation);

} // namespace loadline
