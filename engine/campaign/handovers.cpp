#include "engine/campaign/handovers.h"

#include "engine/campaign/timeline.h"
#include "engine/core/names.h"

#include <ranges>

namespace loadline::campaign {
namespace {

/// A part of a capacity, and the activity that held it last.
struct Share {
    int holder = -1;
    double freeFrom = 0;
    double amount = 0;
};

/// Takes `amount` from the shares that are free at the slot's start, and waits for their holders.
void takeOver(std::vector<Share>& shares, double amount, double rounding, Slot& slot) {
    // A share whose holder is waited for anyway is best. Next is the one that leaves most slack.
    for (const bool onlyAwaited : {true, false}) {
        for (Share& share : shares) {
            if (amount <= rounding || share.freeFrom > slot.start) {
                break;
            }
            const bool isAwaited = holds(slot.waitsFor, share.holder);
            if (onlyAwaited && !isAwaited) {
                continue;
            }
            const double taken = std::min(amount, share.amount);
            amount -= taken;
            share.amount -= taken;
            if (!isAwaited && share.holder >= 0) {
                slot.waitsFor.push_back(share.holder);
            }
        }
    }
    std::erase_if(shares, [rounding](const Share& share) { return share.amount <= rounding; });
}

} // namespace

void addHandovers(const ScheduleRequest& request, Schedule& schedule) {
    std::vector<std::vector<Share>> pools;
    pools.reserve(request.capacities.size());
    for (const double capacity : request.capacities) {
        pools.push_back({{.amount = capacity}});
    }
    for (const int index : schedule.order) {
        Slot& slot = schedule.places[index];
        slot.waitsFor = request.activities[index].after;
        const std::vector<double>& uses = request.activities[index].modes[slot.mode].uses;
        for (std::size_t capacity = 0; capacity < uses.size(); ++capacity) {
            if (std::vector<Share>& pool = pools[capacity]; uses[capacity] > 0) {
                takeOver(pool, uses[capacity], roundingShare * request.capacities[capacity], slot);
                pool.insert(std::ranges::upper_bound(pool, slot.end, {}, &Share::freeFrom),
                            {index, slot.end, uses[capacity]});
            }
        }
    }
    schedule.finish = 0;
    for (const int index : schedule.order) {
        Slot& slot = schedule.places[index];
        slot.start = 0;
        for (const int earlier : slot.waitsFor) {
            slot.start = std::max(slot.start, schedule.places[earlier].end);
        }
        slot.end = slot.start + request.activities[index].modes[slot.mode].seconds;
        schedule.finish = std::max(schedule.finish, slot.end);
    }
}

std::vector<int> criticalPath(const Schedule& schedule) {
    std::vector<double> latestEnds(schedule.places.size(), schedule.finish);
    std::vector<int> path;
    for (const int index : std::views::reverse(schedule.order)) {
        const Slot& slot = schedule.places[index];
        const double slack = latestEnds[index] - slot.end;
        for (const int earlier : slot.waitsFor) {
            latestEnds[earlier] = std::min(latestEnds[earlier], slot.start + slack);
        }
        if (slack <= roundingShare * schedule.finish) {
            path.push_back(index);
        }
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace loadline::campaign
