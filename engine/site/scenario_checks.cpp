#include "engine/site/scenario_checks.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/topology.h"

namespace loadline {
namespace {

constexpr int mostModels = 64;
constexpr int mostNeighbours = 32;
/// A tick's work grows with the square of this.
constexpr int mostNodes = 1000;

class Checker {
public:
    Checker(const Scenario& scenario, const std::vector<PowerTrace>& traces)
        : m_scenario(scenario), m_site(scenario.site()), m_traces(traces) {}

    std::vector<Finding> check(const FleetPlan& plan) {
        checkSizes();
        checkTimes();
        checkTables();
        for (std::size_t i = 0; i < plan.deployments.size(); ++i) {
            checkModel(m_scenario.models[i], plan.deployments[i]);
        }
        if (m_scenario.feeder) {
            checkFeeder(*m_scenario.feeder->network);
        } else if (!m_scenario.powerCap()) {
            warn(m_scenario.id(), "power_cap_w",
                 phrase("The site has neither a feeder nor a power cap, so it has no limit to "
                        "break. Give it one."));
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
        checkLimit("fleet", m_scenario.gpusAt(mostShare), mostSiteGpus, phrase("GPUs"));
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
                 phrase("%1 cannot sustain its batch of %2, but is simulated as if it did.",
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
            text = phrase("Bus “%1” does not have three phases.", bus);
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
        checkBus(site, "bus", m_site.bus, threePhase, moveTo(site));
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
            refuse(site, "excluded_buses", phrase("No bus is watched. Leave at least one."));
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

std::vector<Finding> checkScenario(const Scenario& scenario, const FleetPlan& plan,
                                   const std::vector<PowerTrace>& traces) {
    return Checker(scenario, traces).check(plan);
}

} // namespace loadline
