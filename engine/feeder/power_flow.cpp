#include "engine/feeder/power_flow.h"

#include "engine/core/names.h"

#include <numbers>

namespace loadline {
namespace {

constexpr int mostIterations = 1000;
constexpr double tolerance = 1e-9;
constexpr int mostTapRounds = 40;

/// Holds the loads' rated admittances in the matrix, and repeats on what they draw beyond that.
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

/// The steps that a regulator takes at once: 70% of those that it lacks, as in OpenDSS, so that
/// both come to rest at the same place in the band.
int stepsWanted(const PowerFlow& flow, const Regulator& regulator) {
    const Coil& coil = flow.circuit.firstCoil(regulator.transformer);
    Complex through;
    for (int end = 0; end < 4; ++end) {
        through += coil.weights.at(end) * voltsAcross(flow.volts, coil.ends.at(end), ground);
    }
    const int end = 2 * regulator.winding;
    const Complex inward = coil.admittance * through * coil.weights.at(end);
    const double lacking =
        regulator.volts -
        std::abs(voltsAcross(flow.volts, coil.ends.at(end), coil.ends.at(end + 1)) /
                     regulator.voltageRatio +
                 regulator.lineDrop * inward / regulator.currentRating);
    const double steps = std::round(std::abs(lacking) * regulator.voltageRatio /
                                    coil.ratedVolts.at(regulator.winding) / tapStep);
    if (std::abs(lacking) <= regulator.band / 2 || steps == 0) {
        return 0;
    }
    return static_cast<int>(
        std::copysign(std::clamp(std::floor(0.7 * steps), 1.0, 1.0 * mostTapSteps), lacking));
}

bool moveTaps(const PowerFlow& flow, Network& network) {
    bool moved = false;
    for (const Regulator& regulator : network.regulators) {
        if (const int steps = stepsWanted(flow, regulator); steps != 0) {
            double& tap = tapOf(network, {regulator.transformer, regulator.winding});
            const double next = std::clamp(tap + steps * tapStep, 1 - mostTapSteps * tapStep,
                                           1 + mostTapSteps * tapStep);
            moved = std::abs(std::exchange(tap, next) - next) > 1e-9 || moved;
        }
    }
    return moved;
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
        flow.settled = !network.regulatorsAct || !moveTaps(flow, network);
        if (flow.settled || round == mostTapRounds) {
            return flow;
        }
    }
}

} // namespace loadline
