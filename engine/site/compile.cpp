#include "engine/site/compile.h"

#include "engine/core/names.h"
#include "engine/site/fleet_tables.h"
#include "engine/site/meter_tables.h"
#include "engine/site/site_network.h"
#include "engine/site/trial_draws.h"

#include <set>

namespace loadline {
namespace {

using kernel::phases;
using kernel::ticksPerSecond;

constexpr int mostBins = 360;

/// What each data centre draws on a phase in the first second.
std::vector<double> startingKw(const ResolvedSite& scenario, const kernel::Fleet& fleet) {
    std::vector<double> kw;
    for (const DataCentre& centre : centresOf(scenario.site())) {
        kw.push_back(centre.baseKw);
    }
    for (int i = 0; i < countOf(scenario.models); ++i) {
        const SiteModel& model = scenario.models[i];
        const auto [a, b, c] = fleet.gpus[i];
        kw[model.centre] += (a + b + c) * scenario.facilityWatts(model, model.configured().watts) /
                            model.gpusPerReplica / 1e3 / phases;
    }
    return kw;
}

/// A state that trials will be near. Slopes from the edge of collapse would slow every other
/// state, so a load that gets there is lightened.
PowerFlow typicalFlow(Network network, const ResolvedSite& scenario,
                      std::vector<double> kwPerPhase) {
    network.controlMode = ControlMode::Off;
    for (int halvings = 0; halvings < 8; ++halvings) {
        Result<PowerFlow> flow =
            solvePowerFlow(atLevels(network, scenario, kwPerPhase, scenario.site().seconds / 2.0));
        if (flow && std::ranges::none_of(flow->circuit.branches, [&](const Branch& branch) {
                return branch.driver != kernel::constantDriver && branch.shape.floor == 0 &&
                       flow->perUnit(branch.from) < 0.8;
            })) {
            return *flow;
        }
        std::ranges::for_each(kwPerPhase, [](double& kw) { kw /= 2; });
    }
    network.loads.clear();
    network.capacitorControls.clear();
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

void compileGrid(HostProgram& host, const ResolvedSite& scenario, Network network,
                 const SiteGauges& gauges) {
    const Site& site = scenario.site();
    const kernel::Fleet& fleet = host.root.fleet;
    std::vector<double> kwPerPhase = startingKw(scenario, fleet);
    const bool regulatorsAct = network.controlMode != ControlMode::Off;
    if (regulatorsAct) {
        // Controls start where the first load settles them, from where the script left them.
        if (const Result<PowerFlow> first =
                solvePowerFlow(atLevels(network, scenario, kwPerPhase, 0))) {
            adoptSettings(network, first->network);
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
    kwPerPhase.front() += fleet.centres[0].pue * (trainingKw + fleet.trainingServerKw) / phases;
    const PowerFlow typical = typicalFlow(network, scenario, kwPerPhase);
    reduceGrid(host, network, typical, moving, host.root.drivers.firstRegulator,
               watchedNodes(scenario, typical.circuit.nodes), gauges.sums);
    host.keep(host.root.grid.ratings, gauges.ratings);
    compileNeighbours(host, site);
}

kernel::Control controlOf(const Site& site, const kernel::Fleet& fleet) {
    const Tuning& tuning = site.tuning;
    const Levers& levers = site.levers;
    const std::span centres(fleet.centres.data, fleet.centres.size);
    const auto countWith = [&centres](Controller controller) {
        return std::ranges::count(centres, controller, &kernel::Centre::controller);
    };
    const auto single = [](double value) { return static_cast<float>(value); };
    return {countWith(Controller::None) < countOf(centres),
            countWith(Controller::Ofo) > 0,
            site.ratings == RatingUse::Held,
            single(tuning.step),
            single(tuning.throughputWeight),
            single(tuning.switchingWeight),
            single(tuning.voltageWeight),
            single(tuning.voltageStep),
            single(tuning.latencyStep),
            tuning.probeSeconds.value_or(0),
            single(tuning.probeKw),
            single(tuning.ruleGain),
            single(tuning.ruleDeadband),
            single(levers.powerLimit),
            single(std::min(levers.powerLimit, levers.lowestPowerLimit.value_or(1)))};
}

kernel::StateMap layoutOf(const kernel::Program& program) {
    const kernel::Grid& grid = program.grid;
    const kernel::Parts& parts = program.parts;
    const int feeds = phases * parts.centres;
    const int watched = grid.watchedRows.size;
    kernel::StateMap layout;
    const auto take = [&layout](int size) {
        return kernel::Region{std::exchange(layout.size, layout.size + size), size};
    };
    layout.metrics = take(parts.metrics());
    layout.bin = take(parts.channels());
    layout.models = take(parts.models * kernel::ModelSlotCount);
    layout.centres = take(parts.centres * kernel::CentreSlotCount);
    layout.batteries = take(parts.batteries * kernel::BatterySlotCount);
    layout.meter = take(kernel::MeterSlotCount);
    layout.window = take(2 * program.meter.rampSeconds);
    layout.trainingKw = take(ticksPerSecond);
    layout.gpuKw = take(feeds * ticksPerSecond);
    layout.siteKw = take(feeds * ticksPerSecond);
    layout.drivers = take(program.drivers.firstRegulator + grid.regulators.size + grid.banks.size);
    // A pair of rows then lies in one cache line.
    take(layout.size % 2);
    layout.volts = take(grid.rest.size);
    layout.residuals = take(2 * grid.ports.size);
    layout.nextResiduals = take(2 * grid.ports.size);
    layout.magnitudes = take(watched);
    layout.extremes = take(2 * watched);
    layout.duals = take(2 * watched);
    layout.sensitivities = take(feeds * watched);
    layout.loadings = take(2 * grid.ratings.size);
    layout.regulators = take(2 * grid.regulators.size);
    layout.banks = take(3 * grid.banks.size);
    return layout;
}

} // namespace

int binSecondsOf(const Site& site) {
    return (site.seconds + mostBins - 1) / mostBins;
}

int binsOf(const Site& site) {
    return (site.seconds + binSecondsOf(site) - 1) / binSecondsOf(site);
}

ensemble::Tables compileProgram(ResolvedSite scenario, const TrialRequest& request) {
    Site& site = scenario.settings;
    site.bus = request.bus.empty() ? site.bus : request.bus;
    if (request.change) {
        request.change(site);
    }
    HostProgram host;
    kernel::Program& program = host.root;
    program.parts = scenario.parts();
    program.drivers = driversOf(site);
    program.seconds = site.seconds;
    program.binSeconds = binSecondsOf(site);
    program.bins = binsOf(site);
    program.keptTicks = request.keepsTicks ? site.seconds * ticksPerSecond : 0;
    program.isAlone = scenario.feeder && site.trials == 1 && request.trials.size() == 1;
    program.seed = static_cast<std::uint32_t>(site.variations.seed);
    if (request.giveUpAfterTicks) {
        program.giveUpAfterTicks = static_cast<float>(*request.giveUpAfterTicks);
    }
    program.grid.lowLimit = static_cast<float>(site.lowestVoltage);
    program.grid.highLimit = static_cast<float>(site.highestVoltage);
    const Network network = scenario.feeder ? siteNetwork(scenario) : Network();
    const SiteGauges gauges = scenario.feeder ? gaugesOf(scenario, network) : SiteGauges();
    compileFleet(host, scenario, request, gauges);
    compileMeter(host, site, gauges);
    program.control = controlOf(site, program.fleet);
    const auto [tightest, loosest] =
        std::ranges::minmax(std::span(program.meter.aimKw.data, program.meter.aimKw.size));
    if (tightest < loosest) {
        program.control.recoversFromKw = loosest;
    }
    if (scenario.feeder) {
        compileGrid(host, scenario, network, gauges);
    }
    program.layout = layoutOf(program);
    compileDraws(host, scenario);
    return host.tables();
}

} // namespace loadline
