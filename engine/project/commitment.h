#pragma once

#include "engine/project/project.h"
#include "engine/sheet/sheet.h"

namespace loadline {

/// What one fleet, job or study takes while it runs, and for how long.
struct Commitment {
    ItemId item;
    std::string caps;
    std::map<std::string, double> gpusByAllocation;
    double power = 0;
    /// By currency, as Loadline converts nothing.
    std::map<std::string, double> costPerHour;
    bool hasPlaceholderPrices = false;
    /// Unknown for a fleet that does not say, and for a job that cannot be timed.
    std::optional<double> hours;

    /// It runs all the time, as a fleet does, and so cannot take turns with others.
    bool isContinuous = false;
    /// Given if it runs another item's job, which then holds the caps and does not count besides.
    std::optional<ItemId> job;

    double gpus() const;
};

/// GPUs of one allocation, each at its power limit.
Commitment commitmentOf(const Project& project, const ItemId& item, const std::string& allocation,
                        const std::string& caps, int gpus, std::optional<double> seconds);

/// One cap, or the size of one allocation, against what is used of it.
struct CapUse {
    Text name;
    double used = 0;
    double limit = 0;
    /// Writes an amount with its unit.
    std::function<Text(double)> format;
    /// The field that sets the limit.
    ItemId item;
    std::string field;
    /// It is spent for good, like money, and not given back at the end, like a GPU.
    bool isSpent = false;

    bool broken() const { return used > limit * (1 + 1e-12); }
};

/// Its allocations, then those of its caps that can be checked.
std::vector<CapUse> capUses(const Project& project, const Commitment& commitment);

/// What is left, or by how much it is over.
Cell statusOf(const CapUse& use);
/// The sentence for a limit that the item called `name` breaks.
Text excessText(const CapUse& use, const std::string& name);
/// Up to the next value that three figures can show.
Fix raiseLimit(const CapUse& use);

/// Where a training or RL job exceeds its allocation or its caps. `gpusKey` is its field for the
/// GPU count.
std::vector<Finding> jobLimitFindings(const Project& project, const Commitment& job,
                                      const std::string& gpusKey);

/// Nothing unless a price in another currency keeps a money cap from being checked.
Text currencyMismatch(const Project& project, const Commitment& commitment);

/// Each limit beside what is used of it.
Section capUseSection(const std::vector<CapUse>& uses);

} // namespace loadline
