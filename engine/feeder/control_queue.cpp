#include "engine/feeder/control_queue.h"

#include "engine/core/names.h"
#include "engine/feeder/control_readings.h"

namespace loadline {
namespace {

bool canMove(const Winding& winding, double steps) {
    return (steps > 0 && winding.tap < winding.highestTap) ||
           (steps < 0 && winding.tap > winding.lowestTap);
}

} // namespace

ControlQueue::ControlQueue(const Network& network)
    : m_mode(network.controlMode),
      m_regulators(countOf(network.regulators)),
      m_lacking(m_regulators + network.capacitorControls.size()),
      m_isWaiting(m_lacking.size()) {}

int ControlQueue::mostRounds() const {
    return m_mode == ControlMode::Event ? 400 : 200;
}

bool ControlQueue::act(const PowerFlow& flow, Network& network) {
    if (m_mode == ControlMode::Off || m_mode == ControlMode::Time) {
        return false;
    }
    for (int index = 0; index < countOf(m_lacking); ++index) {
        index < m_regulators ? sampleRegulator(flow, index) : sampleCapacitor(flow, index);
    }
    if (m_turns.empty()) {
        return false;
    }
    const double next = std::ranges::min(m_turns, {}, &Turn::time).time;
    m_now = m_mode == ControlMode::Event ? next : 0;
    // A step with no delay after it adds a turn that is due as well.
    for (auto turn = m_turns.begin();
         (turn = std::ranges::find(m_turns, next, &Turn::time)) != m_turns.end();) {
        const int index = turn->control;
        m_turns.erase(turn);
        index < m_regulators ? moveTap(network, index) : switchCapacitor(network, index);
    }
    return true;
}

void ControlQueue::callOff(int control) {
    std::erase_if(m_turns,
                  [&](const Turn& turn) { return turn.control == control && turn.isFirst; });
    m_isWaiting[control] = false;
}

void ControlQueue::sampleCapacitor(const PowerFlow& flow, int index) {
    const CapacitorControl& control = flow.network.capacitorControls[index - m_regulators];
    m_lacking[index] = stepsLacking(flow, control);
    if (m_lacking[index] == 0) {
        callOff(index);
    } else if (!m_isWaiting[index]) {
        const double discharged =
            std::max(m_now, control.openedAt ? *control.openedAt + control.deadSeconds : 0);
        m_turns.push_back({m_lacking[index] > 0 ? discharged + control.onDelaySeconds
                                                : m_now + control.offDelaySeconds,
                           index});
        m_isWaiting[index] = true;
    }
}

void ControlQueue::switchCapacitor(Network& network, int index) {
    CapacitorControl& control = network.capacitorControls[index - m_regulators];
    control.stepsIn += static_cast<int>(m_lacking[index]);
    if (control.stepsIn == 0) {
        control.openedAt = m_now;
    }
    network.loads[bankOf(network, control)].kva = {0, -control.stepKvar * control.stepsIn};
    m_isWaiting[index] = false;
}

void ControlQueue::sampleRegulator(const PowerFlow& flow, int index) {
    const Regulator& regulator = flow.network.regulators[index];
    const std::optional<double> steps = stepsLacking(flow, regulator);
    m_lacking[index] = steps.value_or(0);
    if (!steps && m_isWaiting[index]) {
        callOff(index);
    } else if (steps && !m_isWaiting[index] &&
               canMove(windingOf(flow.network, {regulator.transformer, regulator.winding}),
                       *steps)) {
        m_turns.push_back({m_now + regulator.delaySeconds, index});
        m_isWaiting[index] = true;
    }
}

void ControlQueue::moveTap(Network& network, int index) {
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
