#pragma once

#include "engine/project/project.h"
#include "engine/sheet/sheet.h"

namespace loadline {

/// The resources that one fleet, job or study takes while it runs, and for how long.
struct Commitment {
    ItemId item;
    std::string caps;
    std::map<std::string, double> gpusByAllocation;
    double power = 0;
    /// Costs are kept by currency, as Loadline does not convert them.
    std::map<std::string, double> costPerHour;
    bool hasPlaceholderPrices = false;
    /// The duration is unknown for a fleet that does not give one, and for a job that cannot be
    /// timed.
    std::optional<double> hours;

    /// The item runs all the time, as a fleet does, and so cannot take turns with others.
    bool isContinuous = false;
    /// The job that this item runs, if it is another item. That job then supplies the caps and is
    /// not counted a second time.
    std::optional<ItemId> job;

    /// The totals of a plan whose use changes over time. The amounts above are then its peaks.
    struct Scheduled {
        double gpus = 0;
        /// The peak of all that its power cap counts.
        double cappedPower = 0;
        double gpuHours = 0;
        std::map<std::string, double> cost;
        /// The plan runs these items, which are not counted a second time.
        std::vector<ItemId> items;
    };
    std::shared_ptr<const Scheduled> scheduled;

    double gpus() const;
    /// Without `hours`, these two give nothing.
    double gpuHours() const;
    std::map<std::string, double> cost() const;
};

/// Returns the commitment of `gpus` GPUs of one allocation, each at its power limit.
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
    /// The resource is spent for good, like money, and not given back at the end, like a GPU.
    bool isSpent = false;

    bool broken() const { return used > limit * (1 + 1e-12); }
};

/// Returns the commitment's use of its allocations, then of the caps that can be checked.
std::vector<CapUse> capUses(const Project& project, const Commitment& commitment);

/// Returns how much of the limit is left, or by how much it is exceeded.
Cell statusOf(const CapUse& use);
/// Returns the sentence for a limit that the item called `name` breaks.
Text excessText(const CapUse& use, const std::string& name);
/// Returns a fix that raises the limit to the use, rounded up to three figures or to whole GPUs.
Fix raiseLimit(const CapUse& use);

/// Reports where a training or RL job exceeds its allocation or its caps. `gpusKey` is its field
/// for the GPU count.
std::vector<Finding> jobLimitFindings(const Project& project, const Commitment& job,
                                      const std::string& gpusKey);

/// Explains that a price in another currency keeps a money cap from being checked. Returns empty
/// text if none does.
Text currencyMismatch(const Project& project, const Commitment& commitment);

/// Lists each limit beside its use.
Section capUseSection(const std::vector<CapUse>& uses);

} // namespace loadline
