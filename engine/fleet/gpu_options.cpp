#include "engine/fleet/gpu_options.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/what_ifs.h"

#include <cmath>
#include <set>

namespace loadline {
namespace {

Allocation allocationOf(const Project& project, const DeploymentPlan& plan, const Gpu& gpu) {
    if (gpu.name == plan.curve.replica().gpu.name) {
        return *findNamed(project.allocations, plan.deployment.allocation);
    }
    const Allocation* found =
        findAllocation(project, [&gpu](const Allocation& one) { return one.gpu == gpu.name; });
    return found ? *found : Allocation();
}

std::optional<GpuOption> optionOn(const DeploymentPlan& plan, const Gpu& gpu,
                                  const Allocation& allocation, int gpus,
                                  const std::vector<MeasuredCurve>& curves) {
    const Replica& now = plan.curve.replica();
    ServingSettings settings = plan.deployment.effectiveSettings();
    if (gpus != now.layout.gpus()) {
        settings.gpus = gpus;
        settings.tp = settings.pp = settings.dp = settings.ep = std::nullopt;
    }
    const Result<Replica> replica = makeReplica(now.model, gpu, allocation.fabric, settings);
    if (!replica) {
        return std::nullopt;
    }
    const DeploymentPlan there =
        planDeployment(plan.deployment, *replica, priceOf(allocation, gpu), curves);
    if (!there.best) {
        return std::nullopt;
    }
    // A demand must be met; today's throughput need only be matched.
    const double speed = there.best->tokensPerSecond.value;
    const double matching =
        std::round(plan.chosen().tokensPerSecond.value * plan.deployment.replicas / speed);
    const double replicas = plan.deployment.demand ? std::ceil(*plan.deployment.demand / speed)
                                                   : std::max(1.0, matching);
    return GpuOption{gpu.name,
                     gpus,
                     there.price,
                     *there.best,
                     there.latency(*there.best),
                     there.best->costPerMillionTokens(there.replicaPricePerHour()),
                     there.curve.memory().verdict,
                     floorToCount(replicas),
                     gpu.name == now.gpu.name && gpus == now.layout.gpus()};
}

} // namespace

std::vector<GpuOption> compareGpus(const Project& project, const DeploymentPlan& plan,
                                   const std::vector<MeasuredCurve>& curves) {
    std::vector<Gpu> types = project.gpus;
    std::ranges::copy_if(builtInGpus(), std::back_inserter(types), [&](const Gpu& gpu) {
        return findNamed(project.gpus, gpu.name) == nullptr;
    });
    const std::set<int> counts{1, 2, 4, 8, plan.curve.replica().layout.gpus()};
    std::vector<GpuOption> options;
    for (const Gpu& gpu : types) {
        const Allocation allocation = allocationOf(project, plan, gpu);
        for (const int gpus : counts) {
            if (std::optional<GpuOption> option = optionOn(plan, gpu, allocation, gpus, curves)) {
                options.push_back(std::move(*option));
            }
        }
    }
    std::ranges::stable_sort(options, {}, [&](const GpuOption& option) {
        return std::tuple(option.price.currency != plan.price.currency, option.price.currency,
                          option.costPerMillionTokens.value);
    });
    return options;
}

} // namespace loadline
