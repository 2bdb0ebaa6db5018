#include "engine/site/planning.h"

namespace loadline {

PowerBudget budgetOf(const ResolvedSite& scenario, int centre) {
    const DataCentre own = centresOf(scenario.site())[centre];
    PowerBudget budget{.base = kernel::phases * own.baseKw * 1e3};
    for (const SiteModel& model : scenario.models) {
        const auto point = std::ranges::find(model.points, model.batch, &SitePoint::batch);
        if (model.centre == centre && point != model.points.end()) {
            const double gpus = 1.0 * model.replicas * model.gpusPerReplica;
            const double limit = scenario.site().levers.powerLimit;
            const double watts = model.replicas * point->watts;
            budget.gpus += limit < 1 ? std::min(watts, limit * gpus * model.ratedWatts) : watts;
            budget.servers += gpus * scenario.site().facility.serverWattsFor(model.ratedWatts);
        }
    }
    budget.cooling = (*own.pue - 1) * (budget.gpus + budget.servers);
    return budget;
}

FlexibleRange flexibleRangeOf(const ResolvedSite& scenario, const SiteModel& model) {
    const SitePoint& smallest = model.points.front();
    const SitePoint* largest = &smallest;
    for (const SitePoint& point : model.points) {
        largest = point.latency <= model.deadline ? &point : largest;
    }
    return {smallest.batch, largest->batch,
            model.replicas * scenario.facilityWatts(model, smallest.watts),
            model.replicas * scenario.facilityWatts(model, largest->watts),
            smallest.tokensPerSecond / largest->tokensPerSecond};
}

double MonthlyBill::total() const {
    return (energy ? energy->value : 0) + (demand ? demand->value : 0);
}

MonthlyBill billOf(const ResolvedSite& scenario, const Outcome& outcome) {
    const Site& site = scenario.site();
    constexpr double secondsPerMonth = 730 * 3600;
    MonthlyBill bill;
    if (priceAt(site, 0)) {
        // A run can only repeat if its batteries get back what they gave, at the first price.
        double owed = 0;
        for (int battery = 0; battery < static_cast<int>(site.batteries.size()); ++battery) {
            const auto kwh = [&](kernel::BatteryMetric which) {
                return outcome.ofPart(scenario.parts().batteryMetric(battery, which)).value / 3600;
            };
            owed += (kwh(kernel::Discharged) - kwh(kernel::Charged)) * *priceAt(site, 0);
        }
        Estimate cost = outcome.spread("energy_cost");
        bill.energy = (cost += {owed, owed, owed}) * (secondsPerMonth / site.seconds);
    }
    if (site.contract.demandCharge) {
        bill.demand = outcome.spread("demand_w") * (*site.contract.demandCharge / 1e3);
    }
    return bill;
}

} // namespace loadline
