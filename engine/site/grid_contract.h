#pragma once

#include "engine/core/schema.h"

namespace loadline {

/// The terms of a site's connection, beside its power cap.
struct GridContract {
    std::optional<double> rampLimit;
    int rampSeconds = 60;
    /// For a kWh.
    std::optional<double> price;
    /// For a kW of the month's highest demand.
    std::optional<double> demandCharge;
    int demandSeconds = 900;
    /// For a million tokens.
    std::optional<double> tokenValue;
    std::string currency = "USD";

    bool operator==(const GridContract&) const = default;
};

/// A stretch of the run with a cap or a price of its own.
struct TariffPeriod {
    std::string name;
    double start = 1200;
    double end = 2400;
    std::optional<double> powerCap;
    std::optional<double> price;

    bool holdsAt(int second) const { return second >= start && second < end; }
    bool operator==(const TariffPeriod&) const = default;
};

const Schema<GridContract>& gridContractSchema();
const Schema<TariffPeriod>& tariffPeriodSchema();

template <>
const Kind* kindOf<TariffPeriod>();

} // namespace loadline
