#include "engine/site/site.h"

#include "engine/core/numbers.h"
#include "engine/feeder/feeder.h"
#include "engine/fleet/fleet.h"
#include "engine/site/power_trace.h"

namespace loadline {
namespace {

void addMain(Schema<Site>& s) {
    s.add("name", &Site::name, phrase("Name"))
        .needed()
        .explained(phrase("The name of this site in reports."));
    s.add("fleet", &Site::fleet, phrase("Fleet"))
        .naming<Fleet>()
        .needed()
        .explained(phrase("The fleet that runs here, from its configured batch sizes."));
    s.add("feeder", &Site::feeder, phrase("Feeder"))
        .naming<Feeder>(Link::Lookup)
        .orElse(phrase("None"))
        .explained(phrase("The distribution network that the site is connected to. For your own, "
                          "import its main .dss file. Without one, only the power cap counts."));
    s.add("bus", &Site::bus, phrase("Bus"))
        .picked()
        .orElse(phrase("None"))
        .explained(phrase("Where the site joins the feeder, on all three phases."));
    describeController(s.add("controller", &Site::controller, phrase("Controller")));
    s.add("trials", &Site::trials, phrase("Trials"))
        .range(1, 1e6)
        .explained(phrase("How many times the run is repeated, with other random draws."));
    s.add("duration_s", &Site::seconds, phrase("Duration"))
        .range(1, mostTraceSeconds)
        .shownIn(phrase("s"))
        .explained(phrase("The length of each trial, which runs in ticks of 0.1 s."));
    s.add("power_cap_w", &Site::powerCap, phrase("Power cap"))
        .range(1, 1e12)
        .shownIn(phrase("kW"), 1e-3)
        .orElse(phrase("not set"))
        .explained(phrase("The most that the whole site may draw, with base load and training. The "
                          "power cap of the fleet's caps holds for the GPUs as well."));
    describeBaseLoad(s.add("base_kw_per_phase", &Site::baseKw, phrase("Base load")));
    s.include(&Site::facility, facilitySchema());
}

void addGrid(Schema<Site>& s) {
    const Text unit = phrase("pu");
    s.beginGroup(phrase("Limits"));
    s.add("v_min", &Site::lowestVoltage, phrase("Lowest voltage"))
        .range(0, 2)
        .shownIn(unit)
        .explained(
            phrase("The lower edge of the voltage band, in per unit (pu) of the nominal voltage."));
    s.add("v_max", &Site::highestVoltage, phrase("Highest voltage"))
        .range(0, 2)
        .shownIn(unit)
        .explained(
            phrase("The upper edge of the voltage band, in per unit (pu) of the nominal voltage."));
    s.add("tolerated_share", &Site::toleratedShare, phrase("Tolerated"))
        .range(0, 0.99)
        .shownIn(phrase("% of time"), 100)
        .explained(phrase("The share of the time that a trial may spend beyond a limit and still "
                          "pass. A controller acts only once a limit is crossed."));
    s.add("excluded_buses", &Site::excludedBuses, phrase("Unmonitored"))
        .orElse(phrase("none"))
        .explained(phrase("Buses that the band does not apply to, such as a regulator's output, "
                          "separated by commas."));
    s.add("ratings", &Site::ratings, phrase("Ratings"))
        .oneOf({{"limit", phrase("Checked")},
                {"held", phrase("Held by control")},
                {"ignored", phrase("Ignored")}})
        .explained(
            phrase("The normal ratings of the transformers and lines that carry the site's power. "
                   "A controller can also keep the site within them, as it does for a cap."));
    s.beginGroup(phrase("Connection"));
    describeWiring(s.add("connection", &Site::wiring, phrase("Wiring")));
    s.add("taps", &Site::taps, phrase("Fixed taps"))
        .orElse(phrase("automatic"))
        .explained(phrase("Steps from −16 to 16, as in reg1a=14, reg1b=6. Any fixed tap or tap "
                          "change turns all regulator controls off."));
    s.add("source_pu", &Site::sourcePerUnit, phrase("Source voltage"))
        .range(0.5, 1.5)
        .shownIn(unit)
        .orElse(phrase("the feeder's"))
        .explained(phrase("The voltage behind the feeder's source."));
    s.add("power_factor", &Site::powerFactor, phrase("Power factor"))
        .range(0.1, 1)
        .explained(phrase("The power factor of the whole site, lagging."));
    s.add("under_voltage", &Site::sag, phrase("Below 0.95 pu"))
        .oneOf({{"sheds_power", phrase("Sheds power")}, {"constant_power", phrase("Keeps power")}})
        .explained(phrase("In OpenG2G and OpenDSS the site draws less as its voltage sags. Real "
                          "power supplies keep their power, which lowers the voltage further."));
}

void addServers(Schema<Site>& s) {
    s.beginGroup(phrase("Servers"));
    s.add("noise_frac", &Site::noise, phrase("Power noise"))
        .range(0, 1)
        .shownIn("%", 100)
        .explained(phrase("The standard deviation of a server's power from tick to tick."));
    s.add("amplitude_spread", &Site::amplitudeSpread, phrase("Power spread"))
        .range(0, 0.5)
        .shownIn("± %", 100)
        .explained(phrase("How far one server's steady draw may lie from its model's mean."));
    s.add("whole_servers", &Site::wholeServers, phrase("Whole servers"))
        .explained(phrase("As in OpenG2G, each model takes whole servers, from phase A on, of a "
                          "pool that is split evenly over the phases."));
    s.add("latency_sigma", &Site::latencySigma, phrase("Latency sigma"))
        .range(0, 3)
        .explained(phrase("The standard deviation of the logarithm of one replica's latency, "
                          "unless its table has a measured mixture."));
}

Schema<Levers> makeLeversSchema() {
    using L = Levers;
    Schema<L> s;
    s.add("gpu_power_limit", &L::powerLimit, phrase("GPU power limit"))
        .range(0.25, 1)
        .shownIn("%", 100)
        .explained(phrase("The serving GPUs' power limit, as nvidia-smi -pl sets it, as a share of "
                          "their rated power. A GPU that it throttles slows down."));
    s.add("lowest_gpu_power_limit", &L::lowestPowerLimit, phrase("Lowest power limit"))
        .range(0.25, 1)
        .shownIn("%", 100)
        .orElse(phrase("never"))
        .explained(
            phrase("The controller may lower the power limit this far, to stay within the cap and "
                   "the voltage band. That frees far more power than batch sizes do."));
    s.add("load_shifting", &L::shiftsLoad, phrase("Shift load"))
        .explained(phrase("When a controlled data centre's bus is outside the band and its batch "
                          "sizes can do no more, it trades replicas with another."));
    s.add("gpus_per_shift", &L::gpusPerShift, phrase("GPUs per shift"))
        .range(1, 1e6)
        .shownIn(phrase("GPUs"))
        .explained(phrase("Each second, a shift moves the replicas of this many GPUs, and at least "
                          "one replica."));
    return s;
}

Schema<SweepSettings> makeSweepSchema() {
    using S = SweepSettings;
    Schema<S> s;
    s.beginGroup(phrase("Sweeps"));
    s.add("siting", &S::siting, phrase("Rank the buses"))
        .explained(phrase("Tries each data centre at the buses of its zone, and ranks the "
                          "placements. That can take minutes."));
    describeZone(s.add("zone", &S::zone, phrase("Zone")));
    s.add("tuning_sweep", &S::tuning, phrase("Sweep the tuning"))
        .explained(phrase("Tries other values for each of the controller's settings in turn."));
    s.add("battery_search", &S::battery, phrase("Size the batteries"))
        .explained(phrase(
            "Searches for the least power and energy that keep the site within its limits."));
    s.add("sweep_trials", &S::trials, phrase("Trials"))
        .range(1, 1e5)
        .explained(
            phrase("The trials for each placement or tuning, and for the cost of curtailment."));
    return s;
}

Schema<SiteTraining> makeTrainingSchema() {
    using J = SiteTraining;
    Schema<J> s;
    s.beginGroup(phrase("Training job"));
    s.add("training_gpus", &J::gpus, phrase("GPUs"))
        .range(0, 1e7)
        .explained(phrase("The GPUs of a training job that runs beside the fleet. Their power "
                          "rises and falls together."));
    s.add("training_start_s", &J::start, phrase("From"))
        .range(0, mostTraceSeconds)
        .shownIn(phrase("s"))
        .explained(phrase("When the job starts."));
    s.add("training_end_s", &J::end, phrase("To"))
        .range(0, mostTraceSeconds)
        .shownIn(phrase("s"))
        .explained(phrase("When the job ends."));
    s.add("training_peak_w", &J::peakWatts, phrase("Peak power"))
        .range(0, 1e5)
        .shownIn(phrase("W/GPU"))
        .explained(phrase("The generated trace is scaled to this maximum."));
    s.add("training_mean_w", &J::meanWatts, phrase("Mean power"))
        .range(0, 1e5)
        .shownIn(phrase("W/GPU"))
        .orElse(phrase("by peak"))
        .explained(phrase("Scales the generated trace to this mean instead. A peak is one noisy "
                          "sample, so scaling by it moves the mean by a few percent."));
    s.add("training_trace", &J::measured, phrase("Trace"))
        .naming<PowerTrace>()
        .orElse(phrase("Generated"))
        .explained(phrase("An imported power trace, which is replayed unscaled."));
    return s;
}

Schema<Variations> makeVariationsSchema() {
    using V = Variations;
    Schema<V> s;
    const auto share = [&s](const char* key, double V::* member, Text help) {
        s.add(key, member, phrase("… by"))
            .range(0, 1)
            .shownIn("± %", 100)
            .explained(std::move(help));
    };
    s.beginGroup(phrase("What trials vary"));
    s.add("seed", &V::seed, phrase("Seed"))
        .range(0, 2147483647)
        .explained(phrase("The same seed gives the same trials, on any number of threads."));
    s.add("vary_layout", &V::layout, phrase("Server layout"))
        .explained(phrase("Each server's steady draw, and its place in a power trace."));
    s.add("vary_noise", &V::noise, phrase("Noise"))
        .explained(phrase("The noise of power and latency in each tick."));
    s.add("vary_prediction", &V::prediction, phrase("Prediction error"))
        .explained(phrase("Varies each model's predicted power over its range. Tables and traces "
                          "are not varied."));
    s.add("vary_training_trace", &V::trainingTrace, phrase("Training trace"))
        .explained(phrase("A newly generated trace for each trial."));
    s.add("vary_training_start", &V::trainingStart, phrase("Training start"))
        .explained(phrase("When the job runs. It keeps its length."));
    s.add("training_start_spread_s", &V::startSpread, phrase("… by"))
        .range(0, mostTraceSeconds)
        .shownIn(phrase("± s"))
        .explained(phrase("The most that the job starts early or late."));
    s.add("vary_base_load", &V::baseLoad, phrase("Base load"))
        .explained(phrase("The site's base load, steady within a trial."));
    share("base_load_spread", &V::baseSpread, phrase("The most that the base load differs."));
    s.add("vary_phase_balance", &V::phaseBalance, phrase("Phase balance"))
        .explained(phrase("How the site's load divides among the phases. The total stays."));
    share("phase_spread", &V::phaseSpread, phrase("The most that a phase's share differs."));
    s.add("vary_pv", &V::solar, phrase("PV")).explained(phrase("The output of all PV plants."));
    share("pv_spread", &V::solarSpread, phrase("The most that their output differs."));
    return s;
}

Schema<Tuning> makeTuningSchema() {
    using T = Tuning;
    Schema<T> s;
    s.beginGroup(phrase("OFO tuning"));
    s.add("ofo_step", &T::step, phrase("Step size"))
        .range(0, 100)
        .explained(phrase("How far log2 of a batch moves down its gradient each second (ρx)."));
    s.add("ofo_throughput_weight", &T::throughputWeight, phrase("Throughput"))
        .explained(phrase("How strongly OFO favours larger batches for their throughput (wT)."));
    s.add("ofo_switching_weight", &T::switchingWeight, phrase("Switching"))
        .explained(phrase("How strongly OFO avoids changing a batch size (wS)."));
    s.add("ofo_voltage_weight", &T::voltageWeight, phrase("Voltage"))
        .range(0, 1e12)
        .explained(phrase("The weight of the voltage band and the power cap (kv)."));
    s.add("ofo_voltage_dual_step", &T::voltageStep, phrase("Voltage step"))
        .explained(phrase("How fast the penalty for an exceeded limit grows (ρv)."));
    s.add("ofo_latency_dual_step", &T::latencyStep, phrase("Latency step"))
        .explained(phrase("How fast the penalty for a missed TPOT SLO grows (ρl)."));
    s.add("ofo_probe_interval_s", &T::probeSeconds, phrase("Probe every"))
        .range(1, 1e9)
        .shownIn(phrase("s"))
        .orElse(phrase("once"))
        .explained(
            phrase("How often OFO measures again how the voltages respond to the site's load."));
    s.add("ofo_probe_kw", &T::probeKw, phrase("Probe size"))
        .range(1, 1e6)
        .shownIn(phrase("kW"))
        .explained(phrase("The load that OFO adds to a phase to measure that response."));
    s.beginGroup(phrase("Rule tuning"));
    s.add("rule_gain", &T::ruleGain, phrase("Gain"))
        .explained(phrase(
            "How many times per second each batch is halved, for each pu outside the band."));
    s.add("rule_deadband", &T::ruleDeadband, phrase("Deadband"))
        .range(0, 1)
        .shownIn(phrase("pu"))
        .explained(phrase("How far outside the band the voltage may be before the rule acts."));
    return s;
}

Schema<HostingSettings> makeHostingSchema() {
    using H = HostingSettings;
    Schema<H> s;
    s.beginGroup(phrase("Hosting capacity"));
    s.add("hosting", &H::wanted, phrase("Search for it"))
        .explained(phrase("Searches each bus for the most GPUs that it can take. That takes "
                          "seconds on a small feeder, and minutes on a large one."));
    s.add("hosting_risk", &H::risk, phrase("Risk"))
        .range(0, 0.5)
        .shownIn("%", 100)
        .explained(phrase("The share of trials that may be beyond a limit for longer than is "
                          "tolerated."));
    s.add("hosting_trials", &H::trials, phrase("Trials"))
        .range(1, 1e5)
        .explained(phrase("The trials for each bus. A small risk needs many."));
    s.add("hosting_buses", &H::buses, phrase("Buses"))
        .orElse(phrase("all"))
        .explained(phrase("The buses to try, separated by commas; by default every monitored bus "
                          "with three phases."));
    return s;
}

void addFolders(Schema<Site>& s) {
    const Text unset = phrase("not set");
    const Text kept = phrase("Kept from OpenG2G; Loadline does not read this folder.");
    s.beginGroup(phrase("OpenG2G folders"));
    s.add("ieee_case_dir", &Site::feederFolder, phrase("Feeder"))
        .orElse(unset)
        .explained(phrase("Where the config had its feeder, which was read in on import."));
    s.add("data_dir", &Site::cacheFolder, phrase("Cache")).orElse(unset).explained(kept);
    s.add("mlenergy_data_dir", &Site::mlEnergyFolder, phrase("ML.ENERGY"))
        .orElse(unset)
        .explained(kept);
}

const Choice& choiceOf(Controller controller) {
    return siteSchema().spec("controller").choices.at(static_cast<std::size_t>(controller));
}

} // namespace

const Schema<Site>& siteSchema() {
    static const Schema<SiteTraining> training = makeTrainingSchema();
    static const Schema<Variations> variations = makeVariationsSchema();
    static const Schema<Tuning> tuning = makeTuningSchema();
    static const Schema<HostingSettings> hosting = makeHostingSchema();
    static const Schema<Levers> levers = makeLeversSchema();
    static const Schema<SweepSettings> sweeps = makeSweepSchema();
    static const Schema<Site> schema = [] {
        Schema<Site> s;
        addMain(s);
        addGrid(s);
        s.include(&Site::contract, gridContractSchema());
        s.beginGroup(phrase("Power limit and shifting"));
        s.include(&Site::levers, levers);
        describeCapacity(s.add("gpu_capacity", &Site::gpuCapacity, phrase("Capacity")));
        addServers(s);
        s.include(&Site::training, training);
        s.include(&Site::trace, trainingTraceSchema());
        s.include(&Site::variations, variations);
        s.include(&Site::tuning, tuning);
        s.include(&Site::hosting, hosting);
        s.include(&Site::sweeps, sweeps);
        addFolders(s);
        return s;
    }();
    return schema;
}

Problems checkSite(const Site& site) {
    Problems problems;
    const auto ordered = [&](const char* key, double low, double high) {
        if (low > high) {
            problems.push_back(fieldError(
                key, phrase("The range runs backwards, from %1 to %2.", plain(low), plain(high)),
                phrase("Put the smaller value first.")));
        }
    };
    const TrainingTrace& trace = site.trace;
    ordered("v_min", site.lowestVoltage, site.highestVoltage);
    ordered("trace_seg_hi_min", trace.shortestHigh, trace.longestHigh);
    ordered("trace_seg_lo_min", trace.shortestLow, trace.longestLow);
    ordered("trace_dip_depth_min", trace.shallowestDip, trace.deepestDip);
    ordered("trace_dip_dur_min", trace.shortestDip, trace.longestDip);
    return problems;
}

std::vector<DataCentre> centresOf(const Site& site) {
    std::vector<DataCentre> centres{{.name = site.name,
                                     .fleet = site.fleet,
                                     .bus = site.bus,
                                     .wiring = site.wiring,
                                     .baseKw = site.baseKw,
                                     .gpuCapacity = site.gpuCapacity,
                                     .zone = site.sweeps.zone}};
    centres.insert(centres.end(), site.dataCentres.begin(), site.dataCentres.end());
    for (DataCentre& centre : centres) {
        centre.pue = site.facility.isCounted ? centre.pue.value_or(site.facility.pue) : 1;
    }
    return centres;
}

const std::string& busOf(const Site& site, const Battery& battery) {
    return battery.bus.empty() ? site.bus : battery.bus;
}

std::optional<double> capAt(const Site& site, int second) {
    std::optional<double> cap = site.powerCap;
    for (const TariffPeriod& period : site.periods) {
        if (period.powerCap && period.holdsAt(second)) {
            cap = std::min(*period.powerCap, cap.value_or(*period.powerCap));
        }
    }
    return cap;
}

std::optional<double> priceAt(const Site& site, int second) {
    std::optional<double> price = site.contract.price;
    for (const TariffPeriod& period : site.periods) {
        price = period.price && period.holdsAt(second) ? period.price : price;
    }
    return price;
}

std::string keyOf(Controller controller) {
    return choiceOf(controller).key;
}

Text labelOf(Controller controller) {
    return choiceOf(controller).label;
}

} // namespace loadline
