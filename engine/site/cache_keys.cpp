#include "engine/site/cache_keys.h"

#include "engine/core/cache.h"
#include "engine/core/names.h"

namespace loadline {
namespace {

/// Names each served model by its position, also in the ramps that refer to it.
void numberModels(ResolvedSite& scenario) {
    std::vector<SiteModel>& models = scenario.models;
    for (Ramp& ramp : scenario.settings.ramps) {
        if (!ramp.model.empty()) {
            const auto model = std::ranges::find(models, ramp.model, &SiteModel::label);
            ramp.model = std::to_string(model - models.begin());
        }
    }
    for (int i = 0; i < countOf(models); ++i) {
        models[i].label = std::to_string(i);
        models[i].basis = {};
        if (models[i].table) {
            models[i].table->name = models[i].table->model = {};
        }
    }
}

/// Clears the names, and all else that no trial reads.
ResolvedSite withoutLabels(ResolvedSite scenario) {
    Site& site = scenario.settings;
    site.name = site.fleet = site.feeder = site.training.measured = {};
    site.feederFolder = site.cacheFolder = site.mlEnergyFolder = {};
    site.hosting = {};
    site.toleratedShare = 0;
    site.controller = {};
    // Each model already holds the table that applies to it.
    site.tables.clear();
    const auto clearNames = [](auto&... lists) {
        (std::ranges::for_each(lists, [](auto& part) { part.name.clear(); }), ...);
    };
    clearNames(site.ramps, site.tapChanges, site.neighbours);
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

} // namespace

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
