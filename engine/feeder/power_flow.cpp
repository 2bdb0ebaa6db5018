#include "engine/feeder/power_flow.h"

#include "engine/core/names.h"
#include "engine/feeder/tap_queue.h"

#include <numbers>

namespace loadline {
namespace {

constexpr int mostIterations = 1000;
constexpr double tolerance = 1e-9;

/// Keeps the loads' rated admittances in the matrix, and iterates on the current that they draw
/// beyond that.
std::optional<std::vector<Complex>> iterate(const Circuit& circuit) {
    std::vector<MatrixEntry> entries = circuit.admittances;
    for (const Branch& branch : circuit.branches) {
        stamp(entries, branch.from, branch.to, branch.admittance);
    }
    const LinearSystem system(countOf(circuit.nodes), entries);
    if (system.isSingular()) {
        return std::nullopt;
    }
    std::vector<Complex> volts = system.solve(circuit.sourceCurrents);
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
        const std::vector<Complex> before = std::exchange(volts, system.solve(currents));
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
        total += across * std::conj(branch.currentAt(across)) / 1e3;
    }
    return total;
}

Result<PowerFlow> solvePowerFlow(Network network) {
    TapQueue queue(network);
    for (int round = 1;; ++round) {
        Result<Circuit> circuit = circuitOf(network);
        if (!circuit) {
            return failure(circuit.error());
        }
        std::optional<std::vector<Complex>> volts = iterate(*circuit);
        if (!volts) {
            return failure(errorAt({}, phrase("The power flow does not converge."),
                                   phrase("The feeder cannot carry this load: reduce it, or check "
                                          "the units of loads and lengths.")));
        }
        PowerFlow flow{network, std::move(*circuit), std::move(*volts)};
        flow.settled = !queue.act(flow, network);
        if (flow.settled || round == queue.mostRounds()) {
            return flow;
        }
    }
}

} // namespace loadline
