#pragma once

#include "engine/project/gpu_offers.h"

namespace loadline::decision {

/// What the user can spend.
struct Limits {
    std::optional<double> deadlineHours;
    std::optional<double> budget;
    std::string currency = "USD";

    bool operator==(const Limits&) const = default;
};

const Schema<Limits>& limitsSchema();

/// A table has no more GPU counts than this.
inline constexpr int mostCounts = 16;
/// A problem's place is the key `gpu_counts`.
Problems checkCounts(const std::vector<int>& counts);

} // namespace loadline::decision

namespace loadline {

/// Asks which GPUs to rent for a training job, how many, and with which method.
struct Decision {
    std::string name;
    std::string job;
    decision::Limits limits;
    std::vector<int> counts{1, 2, 4, 8};
    bool triesLora = true;
    bool triesQlora = true;
    bool triesFull = true;
    std::vector<GpuOffer> gpus;

    bool operator==(const Decision&) const = default;
};

const Schema<Decision>& decisionSchema();

template <>
const Kind* kindOf<Decision>();

} // namespace loadline
