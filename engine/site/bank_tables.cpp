#include "engine/site/bank_tables.h"

#include "engine/core/names.h"
#include "engine/feeder/control_readings.h"
#include "engine/site/ported_grid.h"

namespace loadline {
namespace {

using enum CapacitorControl::Measure;

class BankBuilder {
public:
    BankBuilder(const Network& network, const Circuit& circuit, int firstGauge)
        : m_network(network), m_circuit(circuit), m_firstGauge(firstGauge) {}

    SwitchedBanks& built() { return m_built; }

    void add(const CapacitorControl& control, int driver) {
        const Meter meter = meterFor(m_circuit, m_network, control);
        const double volts =
            meter.volts[0].empty() ? 1 : m_circuit.nodes[meter.volts[0][0].first].baseVolts;
        const double amperes = baseVoltAmperes / volts;
        kernel::Bank bank = settingsOf(control);
        bank.driver = driver;
        bank.voltage = addSensor(sensedVolts(m_network, control, meter), control.voltagePhase,
                                 volts, control.voltageRatio);
        if (control.measure == Current) {
            bank.load =
                addSensor(meter.amperes, control.currentPhase, amperes, control.currentRatio);
        } else if (control.measure != Voltage) {
            bank.load.firstGauge = nextGauge();
            for (std::size_t phase = 0; phase < meter.volts.size(); ++phase) {
                addGauge(meter.volts[phase], volts, 1e3);
                addGauge(meter.amperes[phase], amperes, 1);
            }
            bank.load.endGauge = nextGauge();
        }
        m_built.banks.push_back(bank);
        m_built.loads.emplace_back(bankOf(m_network, control), control.stepKvar);
    }

private:
    static kernel::Bank settingsOf(const CapacitorControl& control) {
        using kernel::Bank;
        constexpr std::array measures{Bank::Current, Bank::Voltage, Bank::Kvar, Bank::Voltage,
                                      Bank::PowerFactor};
        const bool byFactor = control.measure == PowerFactor;
        const double sign = byFactor || control.measure == Voltage ? -1 : 1;
        const bool overrides = control.hasOverride && control.measure != Voltage;
        const auto single = [](double value) { return static_cast<float>(value); };
        return {.measure = measures.at(static_cast<int>(control.measure)),
                .on = single(sign * (byFactor ? control.onFactor : control.on)),
                .off = single(sign * (byFactor ? control.offFactor : control.off)),
                .leastKvar = floats(control.stepKvar * control.steps * control.leastShare,
                                    control.stepKvar / 2),
                .lowestVolts = overrides ? single(control.lowestVolts) : 0,
                .highestVolts = overrides ? single(control.highestVolts) : kernel::noLimit,
                .onDelaySeconds = single(control.onDelaySeconds),
                .offDelaySeconds = single(control.offDelaySeconds),
                .deadSeconds = single(control.deadSeconds),
                .steps = single(control.steps),
                .firstSteps = single(control.stepsIn)};
    }

    int nextGauge() const { return m_firstGauge + countOf(m_built.gauges); }

    void addGauge(const NodeTerms& terms, double base, double ratio) {
        addTerms(m_built.gauges.emplace_back().terms, 1 / base, terms);
        m_built.scales.push_back(static_cast<float>(base / ratio));
    }

    kernel::Sensor addSensor(const std::vector<NodeTerms>& phasors, int phase, double base,
                             double ratio) {
        using kernel::Sensor;
        const int first = nextGauge();
        if (phase >= 0) {
            addGauge(phasors[phase < countOf(phasors) ? phase : 0], base, ratio);
            return {first, nextGauge()};
        }
        for (const NodeTerms& terms : phasors) {
            addGauge(terms, base, ratio * (phase == meanOfPhases ? countOf(phasors) : 1));
        }
        const Sensor::Takes extreme = phase == highestPhase ? Sensor::Highest : Sensor::Lowest;
        return {first, nextGauge(), phase == meanOfPhases ? Sensor::Sum : extreme};
    }

    const Network& m_network;
    const Circuit& m_circuit;
    int m_firstGauge;
    SwitchedBanks m_built;
};

} // namespace

SwitchedBanks switchedBanksOf(const Network& network, const Circuit& circuit,
                              const std::vector<Regulator>& moving, int firstDriver,
                              int firstGauge) {
    BankBuilder builder(network, circuit, firstGauge);
    for (const CapacitorControl& control : network.capacitorControls) {
        const bool isOnMovingTap = std::ranges::any_of(moving, [&](const Regulator& regulator) {
            return network.transformers[regulator.transformer].name == control.transformer;
        });
        if (network.controlMode != ControlMode::Off && control.measure != Time &&
            (control.measure == Voltage || !isOnMovingTap)) {
            builder.add(control, firstDriver + countOf(builder.built().banks));
        }
    }
    return std::move(builder.built());
}

} // namespace loadline
