#pragma once

#include "engine/project/analysis.h"
#include "engine/sheet/tabs.h"
#include "engine/traffic/capacity/plan.h"
#include "engine/traffic/traffic.h"

namespace loadline::traffic {

/// The answer of `traffic`, for a person.
Sheet trafficSheet(const TrafficAnswer& answer);

/// What a plan's page is of, beyond its request.
struct PlanPage {
    Text title;
    /// The service that fixes edit. A request of the command line has none.
    ItemId item;
    /// The key of the option to show in place of the recommended one.
    std::string chosen;
    View view;
    std::vector<Tab> moreTabs;
};

/// Returns the option with this key, or else the recommended one.
std::optional<int> chosenOption(const CapacityPlan& plan, const std::string& key);

Sheet planSheet(Context& context, const CapacityRequest& request, const CapacityPlan& plan,
                const PlanPage& page);

/// Draws the runs of some measurements over their simulations, before and after they calibrate
/// them.
Section benchmarkSection(const MeasuredCurve& measured, Cache& cache, const Monitor& monitor);

} // namespace loadline::traffic
