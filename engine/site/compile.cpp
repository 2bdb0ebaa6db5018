#include "engine/site/compile.h"

#include "engine/core/names.h"
#include "engine/site/fleet_tables.h"
#include "engine/site/reduced_grid.h"
#include "engine/site/site_network.h"
#include "engine/site/trial_draws.h"

#include <set>

namespace loadline {
namespace {

using kernel::phases;
using kernel::ticksPerSecond;

constexpr int mostBins = 360;

double startingKw(const ResolvedSite& scenario, const kernel::Fleet& fleet) {
    double kw = phases * scenario.site().baseKw;
    for (int i = 0; i < countOf(scenario.models); ++i) {
        const SiteModel& model = scenario.models[i];
        kw += fleet.activity[i].gpus * model.configured().watts / model.gpusPerReplica / 1e3;
    }
    return kw;
}

/// A state that trials will be near. Slopes from the edge of collapse would slow every other
/// state, so a load that gets there is lightened.
PowerFlow typicalFlow(Network network, const ResolvedSite& scenario, double kwPerPhase) {
    network.controlMode = ControlMode::Off;
    for (int halvings = 0; halvings < 8; ++halvings, kwPerPhase /= 2) {
        Result<PowerFlow> flow =
            solvePowerFlow(atLevels(network, scenario, kwPerPhase, scenario.site().seconds / 2.0));
        if (flow && std::ranges::none_of(flow->circuit.branches, [&](const Branch& branch) {
                return branch.shape.floor == 0 && flow->perUnit(branch.from) < 0.8;
            })) {
            return *flow;
        }
    }
    network.loads.clear();
    return solvePowerFlow(network).value();
}

/// The taps that the timetable moves, and their ratios in each second.
std::vector<Regulator> scheduleTaps(HostProgram& host, const Site& site, Network network) {
    std::multimap<int, TapSetting> timetable;
    std::set<TapChanger> changers;
    for (const TapChange& change : site.tapChanges) {
        const std::vector<TapSetting> taps = parseTaps(network, change.taps).value();
        for (const TapSetting& tap : taps) {
            timetable.emplace(static_cast<int>(std::ceil(change.time)), tap);
            changers.insert(tap.changer);
        }
    }
    std::vector<float> ratios;
    for (int second = 0; second < site.seconds; ++second) {
        for (auto [due, end] = timetable.equal_range(second); due != end; ++due) {
            fixTaps(network, {due->second});
        }
        for (const TapChanger& changer : changers) {
            ratios.push_back(static_cast<float>(tapOf(network, changer)));
        }
    }
    host.keep(host.root.grid.scheduledRatios, std::move(ratios));
    std::vector<Regulator> moving;
    moving.reserve(changers.size());
    for (const TapChanger& changer : changers) {
        moving.push_back({.transformer = changer.transformer, .winding = changer.winding});
    }
    return moving;
}

void compileNeighbours(HostProgram& host, const Site& site) {
    std::vector<float> levels;
    std::vector<int> isSolar;
    for (int tick = 0; tick < site.seconds * ticksPerSecond; ++tick) {
        for (const Neighbour& neighbour : site.neighbours) {
            levels.push_back(static_cast<float>(neighbour.kwAt(1.0 * tick / ticksPerSecond)));
        }
    }
    isSolar.reserve(site.neighbours.size());
    for (const Neighbour& neighbour : site.neighbours) {
        isSolar.push_back(neighbour.kind == NeighbourKind::Solar ? 1 : 0);
    }
    host.keep(host.root.grid.neighbourLevels, std::move(levels));
    host.keep(host.root.grid.neighbourIsSolar, std::move(isSolar));
}

void compileGrid(HostProgram& host, const ResolvedSite& scenario, const std::string& bus) {
    const Site& site = scenario.site();
    Network network = siteNetwork(scenario, bus);
    const double kwPerPhase = startingKw(scenario, host.root.fleet) / phases;
    const bool regulatorsAct = network.controlMode != ControlMode::Off;
    if (regulatorsAct) {
        // Regulators start where the first load settles them, from where the script left them.
        if (const Result<PowerFlow> first =
                solvePowerFlow(atLevels(network, scenario, kwPerPhase, 0))) {
            network.transformers = first->network.transformers;
        }
    }
    std::vector<Regulator> moving = scheduleTaps(host, site, network);
    if (moving.empty() && regulatorsAct) {
        moving = network.regulators;
        std::erase_if(moving, [](const Regulator& one) { return one.mostStepsAtOnce == 0; });
    }
    // Most passes go to the training job's swings, so the matrix is made for its time.
    const double trainingKw =
        site.training.gpus * site.training.meanWatts.value_or(0.6 * site.training.peakWatts) / 1e3;
    const PowerFlow typical = typicalFlow(network, scenario, kwPerPhase + trainingKw / phases);
    reduceGrid(host, network, typical, moving,
               kernel::firstNeighbourDriver + countOf(site.neighbours),
               watchedNodes(scenario, typical.circuit.nodes));
    compileNeighbours(host, site);
}

kernel::Control controlOf(Controller kind, const Tuning& tuning) {
    const auto single = [](double value) { return static_cast<float>(value); };
    return {kind,
            single(tuning.step),
            single(tuning.throughputWeight),
            single(tuning.switchingWeight),
            single(tuning.voltageWeight),
            single(tuning.voltageStep),
            single(tuning.latencyStep),
            tuning.probeSeconds.value_or(0),
            single(tuning.probeKw),
            single(tuning.ruleGain),
            single(tuning.ruleDeadband)};
}

kernel::StateMap layoutOf(const kernel::Program& program) {
    const kernel::Grid& grid = program.grid;
    const int models = program.fleet.models.size;
    const int watched = grid.watchedRows.size;
    kernel::StateMap layout;
    const auto take = [&layout](int size) {
        return kernel::Region{std::exchange(layout.size, layout.size + size), size};
    };
    layout.metrics = take(kernel::MetricCount);
    layout.bin = take(kernel::FirstModelChannel + 2 * models);
    layout.models = take(models * kernel::ModelSlotCount);
    layout.trainingKw = take(ticksPerSecond);
    layout.rippleKw = take(phases * ticksPerSecond);
    layout.siteKw = take(phases * ticksPerSecond);
    layout.drivers =
        take(kernel::firstNeighbourDriver + grid.neighbourIsSolar.size + grid.regulators.size);
    layout.volts = take(grid.rest.size);
    layout.residuals = take(2 * grid.ports.size);
    layout.nextResiduals = take(2 * grid.ports.size);
    layout.magnitudes = take(watched);
    layout.extremes = take(2 * watched);
    layout.duals = take(2 * watched);
    layout.sensitivities = take(phases * watched);
    layout.capDual = take(1);
    layout.regulators = take(2 * grid.regulators.size);
    return layout;
}

} // namespace

int binSecondsOf(const Site& site) {
    return (site.seconds + mostBins - 1) / mostBins;
}

int binsOf(const Site& site) {
    return (site.seconds + binSecondsOf(site) - 1) / binSecondsOf(site);
}

ensemble::Tables compileProgram(const ResolvedSite& scenario, const TrialRequest& request) {
    const Site& site = scenario.site();
    HostProgram host;
    kernel::Program& program = host.root;
    program.seconds = site.seconds;
    program.binSeconds = binSecondsOf(site);
    program.bins = binsOf(site);
    const auto inKw = [](std::optional<double> cap) {
        return cap ? static_cast<float>(*cap / 1e3) : kernel::noLimit;
    };
    program.capKw = inKw(site.powerCap);
    program.gpuCapKw = inKw(scenario.gpuCap);
    program.seed = static_cast<std::uint32_t>(site.variations.seed);
    if (request.giveUpAfterTicks) {
        program.giveUpAfterTicks = static_cast<float>(*request.giveUpAfterTicks);
    }
    program.control = controlOf(request.controller, site.tuning);
    program.grid.lowLimit = static_cast<float>(site.lowestVoltage);
    program.grid.highLimit = static_cast<float>(site.highestVoltage);
    compileFleet(host, scenario, request);
    if (scenario.feeder) {
        compileGrid(host, scenario, request.bus.empty() ? site.bus : request.bus);
    }
    program.layout = layoutOf(program);
    compileDraws(host, scenario);
    return host.tables();
}

} // namespace loadline
