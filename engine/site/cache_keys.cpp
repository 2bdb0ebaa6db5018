#include "engine/site/cache_keys.h"

#include "engine/core/cache.h"
#include "engine/core/names.h"

namespace loadline {
namespace {

/// Names each served model by the position of the first with its label, also in the ramps that
/// refer to it.
void numberModels(ResolvedSite& scenario) {
    std::vector<SiteModel>& models = scenario.models;
    for (Ramp& ramp : scenario.settings.ramps) {
        if (!ramp.model.empty()) {
            const auto model = std::ranges::find(models, ramp.model, &SiteModel::label);
            ramp.model = std::to_string(model - models.begin());
        }
    }
    for (int i = countOf(models) - 1; i >= 0; --i) {
        const auto first = std::ranges::find(models, models[i].label, &SiteModel::label);
        models[i].label = std::to_string(first - models.begin());
        models[i].basis = {};
        if (models[i].table) {
            models[i].table->name = models[i].table->model = {};
        }
    }
}

} // namespace

ResolvedSite withoutLabels(ResolvedSite scenario) {
    Site& site = scenario.settings;
    site.name = site.fleet = site.feeder = site.training.measured = {};
    site.feederFolder = site.cacheFolder = site.mlEnergyFolder = {};
    site.hosting = {};
    site.sweeps = {};
    site.contract.demandCharge = site.contract.tokenValue = {};
    site.contract.currency.clear();
    for (DataCentre& centre : site.dataCentres) {
        centre.fleet = centre.zone = {};
    }
    site.toleratedShare = 0;
    site.controller = {};
    // Each model already holds the table that applies to it.
    site.tables.clear();
    const auto clearNames = [](auto&... lists) {
        (std::ranges::for_each(lists, [](auto& part) { part.name.clear(); }), ...);
    };
    clearNames(site.ramps, site.tapChanges, site.neighbours, site.dataCentres, site.batteries,
               site.periods);
    numberModels(scenario);
    if (scenario.feeder) {
        scenario.feeder->name = scenario.feeder->source = {};
    }
    if (scenario.trainingTrace) {
        scenario.trainingTrace = PowerTrace{.gpus = scenario.trainingTrace->gpus,
                                            .samples = scenario.trainingTrace->samples};
    }
    return scenario;
}

TrialsKey trialsKeyOf(const ResolvedSite& scenario, std::vector<Controller> controllers,
                      int recorded) {
    return {withoutLabels(scenario), std::move(controllers), recorded};
}

std::size_t CapacityKey::hash() const {
    return hashOf(scenario.site().bus, scenario.site().controller);
}

CapacityKey capacityKeyOf(const ResolvedSite& scenario, const Placement& placement) {
    CapacityKey key{withoutLabels(scenario)};
    const Site& original = scenario.site();
    Site& site = key.scenario.settings;
    site.bus = placement.bus;
    site.controller = placement.controller;
    site.trials = 0;
    site.toleratedShare = original.toleratedShare;
    site.hosting = {.risk = original.hosting.risk, .trials = original.hosting.trials};
    return key;
}

} // namespace loadline
