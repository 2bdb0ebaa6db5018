#include "engine/feeder/tap_queue.h"

#include "engine/core/names.h"

namespace loadline {
namespace {

/// How far the voltage that a regulator sees, after its line drop, is below its target.
double voltsLacking(const PowerFlow& flow, const Regulator& regulator) {
    const Coil& coil = flow.circuit.firstCoil(regulator.transformer);
    const int end = 2 * regulator.winding;
    Complex inward = coil.currentAt(flow.volts, end);
    if (const int on = flow.circuit.neighbourOfFirstCoil(regulator.transformer, regulator.winding);
        on > 0) {
        inward += std::next(&coil, on)->currentAt(flow.volts, end + 1);
    }
    return regulator.volts -
           std::abs(voltsAcross(flow.volts, coil.ends.at(end), coil.ends.at(end + 1)) /
                        regulator.voltageRatio +
                    regulator.lineDrop * inward / regulator.currentRating);
}

/// The whole steps to its target; nothing while it is within its band.
std::optional<double> stepsLacking(const PowerFlow& flow, const Regulator& regulator) {
    const double lacking = voltsLacking(flow, regulator);
    if (std::abs(lacking) <= regulator.band / 2 || regulator.mostStepsAtOnce == 0) {
        return std::nullopt;
    }
    return std::round(
        lacking * regulator.voltageRatio /
        flow.circuit.firstCoil(regulator.transformer).ratedVolts.at(regulator.winding) /
        windingOf(flow.network, {regulator.transformer, regulator.winding}).ratioPerStep());
}

bool canMove(const Winding& winding, double steps) {
    return (steps > 0 && winding.tap < winding.highestTap) ||
           (steps < 0 && winding.tap > winding.lowestTap);
}

} // namespace

TapQueue::TapQueue(const Network& network)
    : m_mode(network.controlMode), m_due(network.regulators.size()) {}

int TapQueue::mostRounds() const {
    return m_mode == ControlMode::Event ? 400 : 60;
}

bool TapQueue::act(const PowerFlow& flow, Network& network) {
    if (m_mode == ControlMode::Off || m_mode == ControlMode::Time) {
        return false;
    }
    std::vector<double> wanted;
    std::optional<double> next;
    for (const Regulator& regulator : network.regulators) {
        std::optional<double>& due = m_due[wanted.size()];
        const std::optional<double> steps = stepsLacking(flow, regulator);
        wanted.push_back(steps.value_or(0));
        if (!steps) {
            due.reset();
        } else if (!due && canMove(windingOf(network, {regulator.transformer, regulator.winding}),
                                   *steps)) {
            due = m_now + regulator.delaySeconds;
        }
        next = due && (!next || *due < *next) ? due : next;
    }
    if (!next) {
        return false;
    }
    const bool isEvent = m_mode == ControlMode::Event;
    m_now = isEvent ? *next : 0;
    for (int i = 0; i < countOf(wanted); ++i) {
        if (m_due[i] != next) {
            continue;
        }
        const Regulator& regulator = network.regulators[i];
        const TapChanger changer{regulator.transformer, regulator.winding};
        const Winding& winding = windingOf(network, changer);
        const double lacking = std::abs(wanted[i]);
        const double steps =
            isEvent ? 1
                    : std::clamp(std::floor(0.7 * lacking), 1.0, 1.0 * regulator.mostStepsAtOnce);
        if (lacking > 0) {
            tapOf(network, changer) =
                std::clamp(winding.tap + std::copysign(steps, wanted[i]) * winding.ratioPerStep(),
                           winding.lowestTap, winding.highestTap);
        }
        m_due[i] = isEvent && lacking > 1 ? std::optional(m_now + regulator.secondsBetweenSteps)
                                          : std::nullopt;
    }
    return true;
}

} // namespace loadline
