#include "engine/fleet/gpu_options.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/what_ifs.h"

#include <cmath>
#include <set>

namespace loadline {
namespace {

std::optional<GpuOption> optionOn(const DeploymentPlan& plan, const Gpu& gpu,
                                  const Allocation& allocation, int gpus,
                                  const FleetPlanner& planner) {
    const Replica& now = plan.curve.replica();
    Deployment moved = plan.deployment;
    ServingSettings& settings = moved.settings;
    if (gpus != now.layout.gpus()) {
        settings.gpus = gpus;
        settings.tp = settings.pp = settings.dp = settings.ep = std::nullopt;
    }
    const Result<Replica> replica = makeReplica(now.model, gpu, allocation.fabric, settings);
    if (!replica) {
        return std::nullopt;
    }
    const DeploymentPlan there = planner.plan(moved, *replica, priceOf(allocation, gpu));
    if (!there.best) {
        return std::nullopt;
    }
    // A demand must be met; today's throughput need only be matched.
    const double speed = there.best->tokensPerSecond.value;
    const double matching =
        std::round(plan.chosen().tokensPerSecond.value * plan.deployment.replicas / speed);
    const double replicas = plan.deployment.demand ? std::ceil(*plan.deployment.demand / speed)
                                                   : std::max(1.0, matching);
    return GpuOption{allocation.name,
                     gpu.name,
                     gpus,
                     there.price,
                     *there.best,
                     there.latency(*there.best),
                     there.best->costPerMillionTokens(there.replicaPricePerHour()),
                     there.curve.memory().verdict,
                     floorToCount(replicas),
                     allocation.name == moved.allocation && gpus == now.layout.gpus(),
                     gpus <= allocation.count};
}

bool isWithinError(const Estimate& cheaper, const Estimate& dearer) {
    return dearer.value <= cheaper.high || cheaper.value >= dearer.low;
}

void rank(std::vector<GpuOption>& options, const DeploymentPlan& plan) {
    // A placeholder price cancels out only between counts of the same GPUs.
    const auto isComparable = [&](const GpuOption& option) {
        if (!option.isHeld) {
            return false;
        }
        return plan.price.placeholder
                   ? option.allocation == plan.deployment.allocation
                   : !option.price.placeholder && option.price.currency == plan.price.currency;
    };
    std::ranges::stable_sort(options, {}, [&](const GpuOption& option) {
        return isComparable(option) ? option.costPerMillionTokens.value : INFINITY;
    });
    int leader = 0;
    for (int place = 0; place < countOf(options) && isComparable(options[place]); ++place) {
        if (!isWithinError(options[leader].costPerMillionTokens,
                           options[place].costPerMillionTokens)) {
            leader = place;
        }
        options[place].rank = leader + 1;
    }
}

} // namespace

std::vector<GpuOption> compareGpus(const Project& project, const DeploymentPlan& plan,
                                   const FleetPlanner& planner) {
    const std::set<int> counts{1, 2, 4, 8, plan.curve.replica().layout.gpus()};
    std::vector<GpuOption> options;
    for (int index = 0; index < countOf(project.allocations); ++index) {
        const Allocation& allocation = project.allocations[index];
        if (allocation.name != plan.deployment.allocation &&
            isWhatIf(project, {kindOf<Allocation>(), index})) {
            continue;
        }
        const Gpu gpu = findGpu(allocation.gpu, project.gpus).value();
        for (const int gpus : counts) {
            if (std::optional<GpuOption> option = optionOn(plan, gpu, allocation, gpus, planner)) {
                options.push_back(std::move(*option));
            }
        }
    }
    rank(options, plan);
    return options;
}

} // namespace loadline
