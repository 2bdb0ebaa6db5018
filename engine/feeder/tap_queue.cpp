#include "engine/feeder/tap_queue.h"

#include "engine/core/names.h"

namespace loadline {
namespace {

/// Returns how far the voltage that a regulator sees, after its line drop, is below its target.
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

/// Returns the whole steps to the regulator's target, or nothing while it is within its band.
std::optional<double> stepsLacking(const PowerFlow& flow, const Regulator& regulator) {
    const double lacking = voltsLacking(flow, regulator);
    if (std::abs(lacking) <= regulator.band / 2 || regulator.mostStepsAtOnce == 0) {
        return std::nullopt;
    }
    constexpr double mostSteps = 1000;
    const double steps =
        (lacking * regulator.voltageRatio /
         flow.circuit.firstCoil(regulator.transformer).ratedVolts.at(regulator.winding) /
         windingOf(flow.network, {regulator.transformer, regulator.winding}).ratioPerStep());
    return std::isnan(steps) ? 0 : std::round(std::clamp(steps, -mostSteps, mostSteps));
}

bool canMove(const Winding& winding, double steps) {
    return (steps > 0 && winding.tap < winding.highestTap) ||
           (steps < 0 && winding.tap > winding.lowestTap);
}

} // namespace

TapQueue::TapQueue(const Network& network)
    : m_mode(network.controlMode),
      m_lacking(network.regulators.size()),
      m_isWaiting(network.regulators.size()) {}

int TapQueue::mostRounds() const {
    return m_mode == ControlMode::Event ? 400 : 60;
}

bool TapQueue::act(const PowerFlow& flow, Network& network) {
    if (m_mode == ControlMode::Off || m_mode == ControlMode::Time) {
        return false;
    }
    for (int index = 0; index < countOf(network.regulators); ++index) {
        sample(flow, index);
    }
    if (m_turns.empty()) {
        return false;
    }
    const double next = std::ranges::min(m_turns, {}, &Turn::time).time;
    m_now = m_mode == ControlMode::Event ? next : 0;
    // A step with no delay after it adds a turn that is due as well.
    for (auto turn = m_turns.begin();
         (turn = std::ranges::find(m_turns, next, &Turn::time)) != m_turns.end();) {
        const int index = turn->regulator;
        m_turns.erase(turn);
        move(network, index);
    }
    return true;
}

void TapQueue::sample(const PowerFlow& flow, int index) {
    const Regulator& regulator = flow.network.regulators[index];
    const std::optional<double> steps = stepsLacking(flow, regulator);
    m_lacking[index] = steps.value_or(0);
    if (!steps && m_isWaiting[index]) {
        std::erase_if(m_turns,
                      [&](const Turn& turn) { return turn.regulator == index && turn.isFirst; });
        m_isWaiting[index] = false;
    } else if (steps && !m_isWaiting[index] &&
               canMove(windingOf(flow.network, {regulator.transformer, regulator.winding}),
                       *steps)) {
        m_turns.push_back({m_now + regulator.delaySeconds, index});
        m_isWaiting[index] = true;
    }
}

void TapQueue::move(Network& network, int index) {
    const Regulator& regulator = network.regulators[index];
    const TapChanger changer{regulator.transformer, regulator.winding};
    const Winding& winding = windingOf(network, changer);
    const bool isEvent = m_mode == ControlMode::Event;
    double& lacking = m_lacking[index];
    if (lacking != 0) {
        const double most = isEvent ? 1 : regulator.mostStepsAtOnce;
        // The tap moves 70% of the way, computed as OpenDSS does: 70% of 30 steps may round down to
        // 20.
        const double step = winding.ratioPerStep();
        const auto share =
            static_cast<double>(std::floor(0.7L * (std::abs(lacking) * step) / step));
        const double steps = std::copysign(std::clamp(share, 1.0, most), lacking);
        tapOf(network, changer) =
            std::clamp(winding.tap + steps * step, winding.lowestTap, winding.highestTap);
        lacking = isEvent ? lacking - steps : 0;
    }
    if (lacking != 0) {
        m_turns.push_back({m_now + regulator.secondsBetweenSteps, index, false});
    } else {
        m_isWaiting[index] = false;
    }
}

} // namespace loadline
