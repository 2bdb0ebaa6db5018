#include "engine/feeder/power_flow.h"

#include "engine/core/names.h"
#include "engine/feeder/control_queue.h"
#include "engine/feeder/control_readings.h"

#include <numbers>

namespace loadline {
namespace {

constexpr int mostIterations = 1000;
constexpr double tolerance = 1e-9;

/// Keeps the loads' rated admittances in the matrix, and iterates on the current that they draw
/// beyond that. It starts from `volts` if there are any.
std::optional<std::vector<Complex>> iterate(const Circuit& circuit, std::vector<Complex> volts) {
    std::vector<MatrixEntry> entries = circuit.admittances;
    for (const Branch& branch : circuit.branches) {
        stamp(entries, branch.from, branch.to, branch.admittance);
    }
    const LinearSystem system(countOf(circuit.nodes), entries);
    if (system.isSingular()) {
        return std::nullopt;
    }
    if (volts.empty()) {
        volts = system.solve(circuit.sourceCurrents);
    }
    for (int iteration = 0; iteration < mostIterations; ++iteration) {
        std::vector<Complex> currents = circuit.sourceCurrents;
        for (const Branch& branch : circuit.branches) {
            const Complex across = voltsAcross(volts, branch.from, branch.to);
            const Complex extra = branch.currentAt(across) - branch.admittance * across;
            for (const auto& [node, sign] : {std::pair{branch.from, -1.0}, {branch.to, 1.0}}) {
                if (node != ground) {
                    currents[node] += sign * extra;
                }
            }
        }
        const std::vector<Complex> before = std::exchange(volts, system.solve(std::move(currents)));
        if (!std::isfinite(std::norm(volts.front()))) {
            break;
        }
        if (std::ranges::all_of(circuit.branches, [&](const Branch& branch) {
                return std::abs(voltsAcross(volts, branch.from, branch.to) -
                                voltsAcross(before, branch.from, branch.to)) <
                       tolerance * branch.ratedVolts;
            })) {
            return volts;
        }
    }
    return std::nullopt;
}

} // namespace

double PowerFlow::degrees(int node) const {
    return std::arg(volts[node]) * 180 / std::numbers::pi;
}

Complex PowerFlow::load() const {
    Complex total;
    for (const Branch& branch : circuit.branches) {
        const Complex across = voltsAcross(volts, branch.from, branch.to);
        total += branch.isGenerator ? 0 : across * std::conj(branch.currentAt(across)) / 1e3;
    }
    return total;
}

Result<PowerFlow> solvePowerFlow(Network network) {
    ControlQueue queue(network);
    Result<Circuit> first = circuitOf(network);
    if (!first) {
        return failure(first.error());
    }
    PowerFlow flow{network, std::move(*first)};
    for (int round = 1;; ++round) {
        std::optional<std::vector<Complex>> volts = iterate(flow.circuit, flow.volts);
        if (!volts) {
            return failure(errorAt({}, phrase("The power flow does not converge."),
                                   phrase("The feeder cannot carry this load: reduce it, or check "
                                          "the units of loads and lengths.")));
        }
        flow.volts = std::move(*volts);
        flow.settled = !queue.act(flow, network);
        if (flow.settled || round == queue.mostRounds()) {
            break;
        }
        adoptSettings(flow.network, network);
        flow.circuit = circuitOn(std::move(flow.circuit.nodes), network);
    }
    for (const Regulator& regulator : network.regulators) {
        if (network.controlMode != ControlMode::Off && wouldReverse(flow, regulator)) {
            return failure(errorAt(
                {}, phrase("Power flows backwards through the reversible “%1”.", regulator.name),
                phrase("Loadline models regulators only in their forward mode. Fix the taps.")));
        }
    }
    return flow;
}

} // namespace loadline
