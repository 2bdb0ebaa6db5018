#include "engine/site/site_fields.h"

#include "engine/feeder/topology.h"
#include "engine/project/items.h"
#include "engine/site/site_edits.h"

namespace loadline {
namespace {

void hide(std::vector<FieldState>& fields, const std::vector<std::string_view>& keys) {
    for (const std::string_view key : keys) {
        fieldNamed(fields, key).applies = false;
    }
}

} // namespace

void offerBuses(const Project& project, const ItemId& item, std::vector<FieldState>& fields) {
    const std::string& name = project.list<Site>()[item.index].feeder;
    if (name.empty() && !item.is<Neighbour>()) {
        std::erase_if(fields, [](const FieldState& field) { return field.spec.key == "bus"; });
        return;
    }
    const Feeder* feeder = findFeeder(name, project.list<Feeder>());
    offerNames(fieldNamed(fields, "bus"),
               feeder != nullptr ? busNames(*feeder->network, item.is<Neighbour>() ? 1 : 3)
                                 : std::vector<std::string>());
}

void refineSite(const Project& project, const ItemId& item, std::vector<FieldState>& fields) {
    const Site& site = project.list<Site>()[item.index];
    const Variations& vary = site.variations;
    const bool trains = site.training.gpus > 0;
    const bool generatesTrace = trains && site.training.measured.empty();
    const bool hasSolar =
        std::ranges::count(site.neighbours, NeighbourKind::Solar, &Neighbour::kind) > 0;
    const auto showIf = [&fields](bool applies, const std::vector<std::string_view>& keys) {
        if (!applies) {
            hide(fields, keys);
        }
    };
    showIf(site.facility.isCounted, {"server_w_per_gpu", "pue"});
    showIf(!site.feeder.empty(),
           {"v_min", "v_max", "excluded_buses", "ratings", "connection", "taps", "source_pu",
            "power_factor", "under_voltage", "hosting_buses", "zone", "ofo_probe_interval_s",
            "ofo_probe_kw", "vary_phase_balance", "phase_spread"});
    showIf(!site.dataCentres.empty(), {"load_shifting", "gpus_per_shift"});
    showIf(site.levers.shiftsLoad, {"gpus_per_shift"});
    showIf(!site.batteries.empty(), {"battery_search"});
    showIf(trains, {"training_start_s", "training_end_s", "training_trace", "vary_training_start"});
    showIf(generatesTrace, {"training_peak_w", "training_mean_w", "vary_training_trace"});
    for (const FieldSpec& spec : trainingTraceSchema().specs()) {
        showIf(generatesTrace, {spec.key});
    }
    showIf(trains && vary.trainingStart, {"training_start_spread_s"});
    showIf(vary.baseLoad, {"base_load_spread"});
    showIf(vary.phaseBalance, {"phase_spread"});
    showIf(hasSolar, {"vary_pv"});
    showIf(hasSolar && vary.solar, {"pv_spread"});
    showIf(!(site.feederFolder + site.cacheFolder + site.mlEnergyFolder).empty(),
           {"ieee_case_dir", "data_dir", "mlenergy_data_dir"});
    offerBuses(project, item, fields);
}

void refineCentre(const Project& project, const ItemId& item, std::vector<FieldState>& fields) {
    if (!project.list<Site>()[item.index].facility.isCounted) {
        hide(fields, {"pue"});
    }
    offerBuses(project, item, fields);
}

void refineBattery(const Project& project, const ItemId& item, std::vector<FieldState>& fields) {
    const Battery& battery = project.list<Site>()[item.index].batteries[item.child];
    if (battery.hasDroop()) {
        hide(fields, {"threshold_kw"});
    } else {
        hide(fields, {"deadband_pu", "full_output_pu"});
    }
    if (battery.mode != BatteryMode::Smoothing) {
        hide(fields, {"smoothing_s"});
    }
    offerBuses(project, item, fields);
}

} // namespace loadline
