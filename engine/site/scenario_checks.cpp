#include "engine/site/scenario_checks.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/topology.h"

namespace loadline {
namespace {

constexpr int mostModels = 64;
constexpr int mostNeighbours = 32;
constexpr int mostCentres = 16;
constexpr int mostBatteries = 16;
constexpr int mostPeriods = 288;
/// A recorded trial keeps two numbers for each.
constexpr int mostNodes = 30000;

class Checker {
public:
    Checker(const Scenario& scenario, const std::vector<PowerTrace>& traces)
        : m_scenario(scenario), m_site(scenario.site()), m_traces(traces) {}

    std::vector<Finding> check(const std::vector<const DeploymentPlan*>& plans) {
        checkSizes();
        checkTimes();
        checkTables();
        checkFacility();
        checkContract();
        checkBatteries();
        checkShifting();
        for (std::size_t i = 0; i < plans.size(); ++i) {
            checkModel(m_scenario.models[i], *plans[i]);
        }
        if (m_scenario.feeder) {
            checkFeeder(*m_scenario.feeder->network);
        } else if (!m_scenario.hasCap() && !m_site.contract.rampLimit) {
            warn(m_scenario.id(), "power_cap_w",
                 phrase("The site has neither a feeder nor a power cap, so there is no limit to "
                        "check. Give it one."));
        }
        std::ranges::stable_sort(m_findings, std::greater(), &Finding::tone);
        return m_findings;
    }

private:
    ItemId part(const Kind* kind, int child) const { return {kind, m_scenario.index, child}; }

    void refuse(const ItemId& item, const char* field, const Text& text,
                std::vector<Fix> fixes = {}) {
        m_findings.push_back({Tone::Bad, text, std::move(fixes), item, field, text});
    }

    void warn(const ItemId& item, const char* field, const Text& text) {
        m_findings.push_back({Tone::Warning, text, {}, item, field, text});
    }

    void checkLimit(const char* field, double count, double limit, const Text& what) {
        if (count > limit) {
            refuse(m_scenario.id(), field,
                   phrase("%1: %2, which is over a site's limit of %3.", what, grouped(count),
                          grouped(limit)));
        }
    }

    void checkSizes() {
        double mostShare = 1;
        for (const Ramp& ramp : m_site.ramps) {
            mostShare = std::max(mostShare, ramp.share);
        }
        checkLimit("fleet", countOf(m_scenario.models), mostModels, phrase("Served models"));
        double gpus = 0;
        for (int centre = 0; centre < m_scenario.parts().centres; ++centre) {
            gpus += m_scenario.gpusAt(mostShare, centre);
        }
        checkLimit("fleet", gpus, mostSiteGpus, phrase("GPUs"));
        checkLimit("fleet", m_scenario.parts().centres, mostCentres, phrase("Data centres"));
        checkLimit("feeder", countOf(m_site.batteries), mostBatteries, phrase("Batteries"));
        checkLimit("power_cap_w", countOf(m_site.periods), mostPeriods,
                   phrase("Timetable periods"));
        checkLimit("feeder", countOf(m_site.neighbours), mostNeighbours,
                   phrase("PV plants and loads"));
        checkLimit("trace_duration_s",
                   m_site.trace.seconds / std::min(m_site.trace.step, 1.0 / kernel::ticksPerSecond),
                   mostTrainingSamples, phrase("Samples of the training trace"));
    }

    void checkTimes() {
        if (m_site.training.gpus > 0 && m_site.training.end < m_site.training.start) {
            refuse(m_scenario.id(), "training_end_s",
                   phrase("The training job ends before it starts. Move one of its ends."));
        } else if (m_site.training.gpus > 0 && m_site.training.start >= m_site.seconds) {
            warn(m_scenario.id(), "training_start_s",
                 phrase("The training job starts after the run has ended."));
        }
        for (int i = 0; i < countOf(m_site.ramps); ++i) {
            const Ramp& ramp = m_site.ramps[i];
            checkLabel(part(kindOf<Ramp>(), i), ramp.name, ramp.model);
            if (ramp.end < ramp.start) {
                refuse(part(kindOf<Ramp>(), i), "end_s",
                       phrase("“%1” ends before it starts. Move one of its ends.", ramp.name));
            }
        }
    }

    void checkFacility() {
        const FacilityPower& facility = m_site.facility;
        if (!facility.isCounted && facility != FacilityPower()) {
            warn(m_scenario.id(), "facility_power",
                 phrase("Servers and cooling are not counted, so the PUE and the servers' power "
                        "have no effect."));
        }
    }

    void checkContract() {
        for (int i = 0; i < countOf(m_site.periods); ++i) {
            const TariffPeriod& period = m_site.periods[i];
            const ItemId item = part(kindOf<TariffPeriod>(), i);
            if (period.end < period.start) {
                refuse(item, "end_s",
                       phrase("“%1” ends before it starts. Move one of its ends.", period.name));
            } else if (period.start >= m_site.seconds) {
                warn(item, "start_s", phrase("“%1” starts after the run has ended.", period.name));
            }
        }
        int unpriced = 0;
        for (int second = 0; second < m_site.seconds && !m_site.periods.empty(); ++second) {
            unpriced += priceAt(m_site, second) ? 0 : 1;
        }
        if (unpriced > 0 && unpriced < m_site.seconds) {
            refuse(m_scenario.id(), "price_per_kwh",
                   phrase("Energy has no price for %1 of the run. Give the site one.",
                          duration(unpriced)));
        }
    }

    void checkBatteries() {
        for (int i = 0; i < countOf(m_site.batteries); ++i) {
            const Battery& battery = m_site.batteries[i];
            const ItemId item = part(kindOf<Battery>(), i);
            if (battery.hasDroop() && battery.fullOutput <= battery.deadband) {
                refuse(item, "full_output_pu",
                       phrase("“%1” reaches full output within its deadband. Raise the full-output "
                              "distance, or narrow the deadband.",
                              battery.name));
            } else if (battery.hasDroop() && !m_scenario.feeder) {
                warn(item, "mode",
                     phrase("Without a feeder there is no voltage, so “%1” stays idle.",
                            battery.name));
            } else if (battery.mode == BatteryMode::PeakShaving && !battery.thresholdKw &&
                       !m_site.powerCap && std::ranges::none_of(m_site.periods, [](auto& one) {
                           return one.powerCap.has_value();
                       })) {
                warn(item, "threshold_kw",
                     phrase("“%1” has no peak to shave, so it only charges. Give it a peak target, "
                            "or give the site a cap.",
                            battery.name));
            }
        }
    }

    void checkShifting() {
        const std::vector<SiteModel>& models = m_scenario.models;
        const std::vector<DataCentre> centres = centresOf(m_site);
        const bool canShift = std::ranges::any_of(models, [&](const SiteModel& to) {
            return centres[to.centre].gpuCapacity && std::ranges::any_of(models, [&](auto& from) {
                       return from.family == to.family && from.centre != to.centre;
                   });
        });
        if (m_site.levers.shiftsLoad && !(canShift && m_scenario.feeder)) {
            warn(m_scenario.id(), "load_shifting",
                 phrase("No load can be shifted. That needs a feeder, two data centres that serve "
                        "the same model, and a capacity above its fleet's GPUs at one of them."));
        }
    }

    void checkLabel(const ItemId& item, const std::string& name, const std::string& label) {
        if (!label.empty() && std::ranges::find(m_scenario.models, label, &SiteModel::label) ==
                                  m_scenario.models.end()) {
            warn(item, "served_model",
                 phrase("The fleet serves no “%1”, so “%2” has no effect.", label, name));
        }
    }

    void checkTables() {
        for (int i = 0; i < countOf(m_site.tables); ++i) {
            const OperatingTable& table = m_site.tables[i];
            const ItemId item = part(kindOf<OperatingTable>(), i);
            checkLabel(item, table.name, table.model);
            if (&*std::ranges::find(m_site.tables, table.model, &OperatingTable::model) != &table) {
                warn(item, "served_model",
                     phrase("“%1” has an earlier table, so “%2” has no effect.", table.model,
                            table.name));
            }
            const auto expect = [&](const char* field, const std::vector<double>& list, int count) {
                if (!list.empty() && countOf(list) != count) {
                    refuse(item, field,
                           phrase("A list of “%1” has %2 entries. Give it %3.", table.name,
                                  countOf(list), count));
                }
            };
            expect("power_w", table.watts, countOf(table.batches));
            expect("mean_itl_ms", table.latencyMs, countOf(table.batches));
            expect("power_curve", table.powerCurve, 4);
            expect("itl_curve", table.latencyCurve, 4);
            expect("throughput_curve", table.throughputCurve, 4);
            checkMixture(item, table);
        }
    }

    void checkMixture(const ItemId& item, const OperatingTable& table) {
        const std::array<std::pair<const char*, const std::vector<double>*>, 6> lists{
            {{"itl_floor_ms", &table.floorMs},
             {"itl_stall_share", &table.stallShare},
             {"itl_steady_ms", &table.steadyMs},
             {"itl_steady_sigma", &table.steadySigma},
             {"itl_stall_ms", &table.stallMs},
             {"itl_stall_sigma", &table.stallSigma}}};
        if (std::ranges::all_of(lists, [](auto& list) { return list.second->empty(); })) {
            return;
        }
        for (const auto& [field, list] : lists) {
            if (list->size() != table.batches.size()) {
                refuse(item, field,
                       phrase("A list of “%1” has %2 entries. Give it %3.", table.name,
                              countOf(*list), countOf(table.batches)));
            }
        }
    }

    void checkModel(const SiteModel& model, const DeploymentPlan& plan) {
        if (model.table && !holds(model.table->batches, model.batch)) {
            const auto position = std::ranges::find(m_site.tables, *model.table);
            refuse(
                part(kindOf<OperatingTable>(), static_cast<int>(position - m_site.tables.begin())),
                "batch_sizes",
                phrase("“%1” lacks the configured batch of %2. Add it, or change the batch.",
                       model.table->name, model.batch));
        }
        checkTrace(model, plan);
        const Obstacle obstacle = plan.obstacleAt(plan.configured);
        if (!model.table && model.replicas > 0 && obstacle != Obstacle::None &&
            obstacle != Obstacle::Deadline) {
            warn(m_scenario.id(), "fleet",
                 phrase("The KV cache of %1 cannot hold its batch of %2, but it is simulated as if "
                        "it could.",
                        model.label, model.batch));
        }
    }

    /// The usual cause is a trace of one GPU taken for a replica's, or the other way round.
    void checkTrace(const SiteModel& model, const DeploymentPlan& plan) {
        const auto point = std::ranges::find(model.points, model.batch, &SitePoint::batch);
        if (point == model.points.end() || !point->trace.values) {
            return;
        }
        const double expected = plan.configured.power.value;
        if (point->watts < 0.6 * expected || point->watts > 1.6 * expected) {
            const auto trace = std::ranges::find_if(m_traces, [&](const PowerTrace& one) {
                return one.model == model.label && one.samples == point->trace;
            });
            warn({kindOf<PowerTrace>(), static_cast<int>(trace - m_traces.begin())}, "num_gpus",
                 phrase("By “%1”, each GPU of %2 draws %3, where %4 is expected. Check how many "
                        "GPUs the trace covers, and its unit.",
                        trace->name, model.label, watts(point->watts / model.gpusPerReplica),
                        watts(expected / model.gpusPerReplica)));
        }
    }

    const std::string& nameAt(const ItemId& item) const {
        if (item.is<DataCentre>()) {
            return m_site.dataCentres[item.child].name;
        }
        return item.is<Battery>() ? m_site.batteries[item.child].name : m_site.name;
    }

    std::string phasesAt(const std::string& bus) const {
        const std::vector<Node> nodes = fedNodes(*m_scenario.feeder->network).value();
        std::vector<std::string> names;
        for (const Node& node : nodes) {
            if (node.bus == lowered(bus) && node.phase <= kernel::phases) {
                names.push_back(phaseName(node.phase));
            }
        }
        return joined(names, ", ");
    }

    void checkBus(const ItemId& item, const char* field, const std::string& bus,
                  const std::vector<std::string>& usable, std::vector<Fix> fixes = {}) {
        if (holds(usable, lowered(bus))) {
            return;
        }
        Text text =
            sentences({phrase("The feeder has no bus “%1”.", bus), didYouMean(bus, usable)});
        if (bus.empty()) {
            text = phrase("No bus is chosen.");
        } else if (holds(m_buses, lowered(bus))) {
            text = phrase("“%1” needs three phases, but bus “%2” has only %3.", nameAt(item), bus,
                          phasesAt(bus));
        }
        refuse(item, field, sentences({text, phrase("Choose another.")}), std::move(fixes));
    }

    void checkTaps(const Network& network, const ItemId& item, const std::string& taps) {
        if (const auto parsed = parseTaps(network, taps); !parsed) {
            refuse(item, "taps", parsed.error().front().describe(),
                   {{phrase("Clear these taps"), {{item, "taps", std::string()}}}});
        } else if (const Text beyond = beyondRange(*parsed); !beyond.empty()) {
            warn(item, "taps", beyond);
        }
    }

    void checkFeeder(const Network& network) {
        const ItemId site = m_scenario.id();
        const std::vector<std::string> threePhase = busNames(network, 3);
        const std::string middling = middlingBus(network);
        const auto moveTo = [&](const ItemId& item) {
            return std::vector<Fix>{{phrase("Use bus %1", middling), {{item, "bus", middling}}}};
        };
        m_buses = busNames(network, 1);
        if (const Text doubt = doubtAbout(*m_scenario.feeder); !doubt.empty()) {
            warn(site, "feeder", doubt);
        }
        checkLimit("feeder", countOf(fedNodes(network).value()), mostNodes, phrase("Nodes"));
        const std::vector<DataCentre> centres = centresOf(m_site);
        for (int i = 0; i < countOf(centres); ++i) {
            const ItemId item = i == 0 ? site : part(kindOf<DataCentre>(), i - 1);
            checkBus(item, "bus", centres[i].bus, threePhase, moveTo(item));
            for (const std::string& bus : wordsOf(m_site.sweeps.siting ? centres[i].zone : "")) {
                checkBus(item, "zone", bus, threePhase);
            }
        }
        for (int i = 0; i < countOf(m_site.batteries); ++i) {
            const ItemId item = part(kindOf<Battery>(), i);
            if (const std::string& bus = m_site.batteries[i].bus; !bus.empty()) {
                checkBus(item, "bus", bus, threePhase, moveTo(item));
            }
        }
        checkTaps(network, site, m_site.taps);
        for (const std::string& bus : wordsOf(m_site.hosting.wanted ? m_site.hosting.buses : "")) {
            checkBus(site, "hosting_buses", bus, threePhase);
        }
        for (const std::string& bus : wordsOf(m_site.excludedBuses)) {
            if (!holds(m_buses, lowered(bus))) {
                warn(site, "excluded_buses", phrase("The feeder has no bus “%1”.", bus));
            }
        }
        if (std::ranges::none_of(m_buses, [this](auto& bus) { return m_scenario.watches(bus); })) {
            refuse(site, "excluded_buses", phrase("No bus is monitored. Monitor at least one."));
        }
        for (int i = 0; i < countOf(m_site.tapChanges); ++i) {
            checkTaps(network, part(kindOf<TapChange>(), i), m_site.tapChanges[i].taps);
        }
        for (int i = 0; i < countOf(m_site.neighbours); ++i) {
            const Neighbour& neighbour = m_site.neighbours[i];
            const ItemId item = part(kindOf<Neighbour>(), i);
            checkBus(item, "bus", neighbour.bus, m_buses, moveTo(item));
            if (neighbour.times.size() != neighbour.shares.size() ||
                !std::ranges::is_sorted(neighbour.times)) {
                refuse(item, "shares",
                       phrase("“%1” needs times in rising order, and a share for each.",
                              neighbour.name));
            }
        }
    }

    const Scenario& m_scenario;
    const Site& m_site;
    const std::vector<PowerTrace>& m_traces;
    std::vector<std::string> m_buses;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> checkScenario(const Scenario& scenario,
                                   const std::vector<const DeploymentPlan*>& plans,
                                   const std::vector<PowerTrace>& traces) {
    return Checker(scenario, traces).check(plans);
}

} // namespace loadline
