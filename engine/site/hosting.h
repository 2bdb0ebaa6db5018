#pragma once

#include "engine/site/trials.h"

namespace loadline {

/// The limit that a little more than the capacity breaks.
enum class Binding { None, Voltage, Cap, Rating, Ramp, Convergence };

/// The most of the site's own fleet that one bus can take under one controller.
struct Capacity {
    /// Empty at a site without a feeder.
    std::string bus;
    Controller controller = Controller::None;
    /// Every replica count is multiplied by this.
    double scale = 0;
    int gpus = 0;
    /// The search reached the most GPUs that can be simulated, and no limit.
    bool unbounded = false;
    /// The shares of the trials at that size that were strained, or above the band, for longer
    /// than is tolerated, and the median throughput of those trials.
    double risk = 0;
    double shareAbove = 0;
    double tokensPerSecond = 0;
    Binding binding = Binding::None;
    /// The line or transformer, if a rating binds.
    int element = 0;
};

/// The site's own bus first, then the others from the source outwards.
std::vector<std::string> hostingBuses(const ResolvedSite& scenario);
/// No control, and the site's controller or else OFO.
std::array<Controller, 2> hostingControllers(const Site& site);

/// Where to search, and under which controller.
struct Placement {
    std::string bus;
    Controller controller = Controller::None;
};

/// Scales all replica counts together, to within 1%, until more than the accepted share of trials
/// are below the band, over the cap or over a rating for too long, break the ramp limit, or do not
/// converge. Progress is in searches.
Result<void> findCapacities(const ResolvedSite& scenario, const std::vector<Placement>& placements,
                            ensemble::Device& device, const Monitor& monitor,
                            const std::function<void(const Capacity&)>& found);

} // namespace loadline
