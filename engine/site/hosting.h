#pragma once

#include "engine/site/device.h"

namespace loadline {

/// The most of the fleet that one bus can take under one controller.
struct Capacity {
    /// Empty at a site without a feeder.
    std::string bus;
    Controller controller = Controller::None;
    /// What every replica count is multiplied by.
    double scale = 0;
    int gpus = 0;
    /// The search reached the most GPUs that can be simulated, and no limit.
    bool unbounded = false;
    /// Of all trials at that size: the shares that were strained, or above the band, for longer
    /// than is tolerated, and their median throughput.
    double risk = 0;
    double shareAbove = 0;
    double tokensPerSecond = 0;
};

/// The site's own bus first, then the others from the source outwards.
std::vector<std::string> hostingBuses(const Scenario& scenario);
/// No control, and the site's controller or else OFO.
std::array<Controller, 2> hostingControllers(const Site& site);

/// Scales all replica counts together, to within 1%, until more than the accepted share of trials
/// are below the band or over the cap for too long, or do not converge. Progress is in searches.
Result<void> findCapacities(const Scenario& scenario, Device& device, const Monitor& monitor,
                            const std::function<void(const Capacity&)>& found);

} // namespace loadline
