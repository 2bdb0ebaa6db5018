#include "engine/site/sparse_grid.h"

#include "engine/core/names.h"
#include "engine/site/sweep_plan.h"

#include <numbers>
#include <set>

namespace loadline {
namespace {

constexpr int noSlot = -1;

RealBlock blockOf(Complex alongX, Complex alongY) {
    return {alongX.real(), alongY.real(), alongX.imag(), alongY.imag()};
}

double sizeOf(const RealBlock& block) {
    return std::max(
        {std::abs(block.xx), std::abs(block.xy), std::abs(block.yx), std::abs(block.yy)});
}

/// Puts a known form in the place of each slot for which that adds no term. A service's four nodes
/// then all follow from its two loads and its pole.
LinearForm shortened(LinearForm form, const std::map<int, LinearForm>& known) {
    for (auto term = form.begin(); term != form.end();) {
        const auto found = known.find(term->first);
        if (found != known.end() &&
            std::ranges::count_if(found->second, [&form](const auto& other) {
                return !form.contains(other.first);
            }) <= 1) {
            addTo(form, form.extract(term).mapped(), found->second);
            term = form.begin();
        } else {
            ++term;
        }
    }
    return form;
}

std::vector<int> coreOf(const PortedGrid& grid) {
    std::set<int> core;
    for (const HostPort& port : grid.ports) {
        for (const Weights* weights : {&port.observed, &port.drawn}) {
            for (std::size_t i = 0; port.isDriven && i < weights->terms.size(); ++i) {
                core.insert(weights->terms[i].first);
            }
        }
    }
    return {core.begin(), core.end()};
}

/// Voltages and currents are in volts and amperes here, but slots hold them in per unit.
class SparseBuilder {
public:
    SparseBuilder(const PortedGrid& grid, const kernel::Grid& tables)
        : m_grid(grid),
          m_driven(tables.drivenPorts),
          m_firstSumSlot(tables.portRows / 2 + countOf(grid.readNodes)),
          m_core(coreOf(grid)),
          m_system(countOf(grid.nodes), grid.entries, m_core),
          m_rest(m_system.solve(grid.currents)),
          m_slots(grid.nodes.size(), noSlot),
          m_turns(grid.nodes.size()),
          m_currents(grid.nodes.size()),
          m_interior(countOf(grid.nodes) - countOf(m_core)),
          m_voltSlots(placeNodes()),
          m_plan(m_voltSlots, countOf(grid.ports)),
          m_reach(grid.ports.size()) {}

    std::vector<float> fill(HostProgram& host) {
        sweepForward();
        host.root.grid.sweeps.firstCoreLevel = m_plan.endStage();
        findCoreResponses();
        for (int index = 0; index < m_driven; ++index) {
            const HostPort& port = m_grid.ports[index];
            LinearForm form = fromCore(byTurn(port.observed));
            if (port.feedThrough != Complex()) {
                form[m_voltSlots + index - 1] += RealBlock::of(port.feedThrough);
            }
            m_plan.assign(index, form, port.observed.of(m_rest));
        }
        host.root.grid.sweeps.firstBackLevel = m_plan.endStage();
        sweepBack();
        m_plan.keepIn(host);
        estimateOtherReaches();
        return m_reach;
    }

private:
    /// A sum of node voltages, by their turn in the elimination.
    using NodeForm = std::map<int, RealBlock>;

    double baseOf(int node) const { return m_grid.nodes[node].baseVolts; }
    int nodeAt(int turn) const { return m_system.pivots().at(turn).unknown; }

    /// A node's slot is one that the kernel reads anyway, if it has such. The core's currents come
    /// last. Returns the number of slots.
    int placeNodes() {
        for (int index = m_driven; index < countOf(m_grid.ports); ++index) {
            if (const int node = m_grid.ports[index].node; node != ground) {
                m_slots[node] = index;
            }
        }
        int next = m_firstSumSlot - countOf(m_grid.readNodes);
        for (const int node : m_grid.readNodes) {
            m_slots[node] = next++;
        }
        next += countOf(m_grid.readSums);
        for (int turn = countOf(m_grid.nodes) - 1; turn >= 0; --turn) {
            m_turns[nodeAt(turn)] = turn;
            if (int& slot = m_slots[nodeAt(turn)]; slot == noSlot) {
                slot = next++;
            }
        }
        return next + countOf(m_core);
    }

    /// A node's slot holds its gathered current until the back sweep puts its voltage there. A
    /// current that comes from one or two slots needs no sum of its own, outside the core.
    void sweepForward() {
        for (int index = m_driven; index < countOf(m_grid.ports); ++index) {
            for (const auto& [node, weight] : m_grid.ports[index].drawn.terms) {
                m_currents[node][m_voltSlots + index] += RealBlock::of(-weight);
            }
        }
        for (int turn = 0; turn < countOf(m_grid.nodes); ++turn) {
            const LinearSystem::Pivot& pivot = m_system.pivots()[turn];
            const int node = pivot.unknown;
            const bool isCore = turn >= m_interior;
            if (countOf(m_currents[node]) > (isCore ? 0 : 2)) {
                const int slot = isCore ? m_voltSlots - 1 - (turn - m_interior) : m_slots[node];
                const double baseAmperes = baseVoltAmperes / baseOf(node);
                LinearForm perUnit;
                addTo(perUnit, RealBlock::of(1 / baseAmperes), m_currents[node]);
                m_plan.assign(slot, perUnit);
                m_currents[node] = {{slot, RealBlock::of(baseAmperes)}};
            }
            for (int i = pivot.firstLink; i < pivot.endLink && !isCore; ++i) {
                const LinearSystem::Link& link = m_system.links()[i];
                addTo(m_currents[link.unknown], link.forward, m_currents[node]);
            }
        }
    }

    /// Returns the node voltages for a real unit of this current, and for an imaginary one.
    std::array<std::vector<Complex>, 2> responsesTo(const Weights& drawn) const {
        std::array<std::vector<Complex>, 2> volts;
        for (int part = 0; part < 2; ++part) {
            std::vector<Complex> currents(m_grid.nodes.size());
            drawn.draw(part == 0 ? Complex(1, 0) : Complex(0, 1), currents);
            volts.at(part) = m_system.solve(std::move(currents));
        }
        return volts;
    }

    void findCoreResponses() {
        m_coreVolts.resize(m_core.size());
        const auto add = [this](const std::array<std::vector<Complex>, 2>& volts,
                                const LinearForm& cause) {
            for (const int node : m_core) {
                addTo(m_coreVolts[m_turns[node] - m_interior],
                      blockOf(volts[0][node], volts[1][node]), cause);
            }
        };
        for (int index = 0; index < m_driven; ++index) {
            const auto volts = responsesTo(m_grid.ports[index].drawn);
            add(volts, {{m_voltSlots + index, RealBlock::of(1)}});
            double reach = 0;
            for (const HostPort& port : m_grid.ports) {
                const bool isNext = &port == &m_grid.ports[index] + 1;
                RealBlock answer = blockOf(port.observed.of(volts[0]), port.observed.of(volts[1]));
                reach =
                    std::max(reach, sizeOf(answer += RealBlock::of(isNext ? port.feedThrough : 0)));
            }
            m_reach[index] = static_cast<float>(reach);
        }
        for (const int node : m_core) {
            add(responsesTo({{{node, -1}}}), m_currents[node]);
        }
    }

    NodeForm byTurn(const Weights& weights) const {
        NodeForm sum;
        for (const auto& [node, weight] : weights.terms) {
            sum[m_turns[node]] += RealBlock::of(weight);
        }
        return sum;
    }

    /// Returns a sum of the core's voltages as one of the currents that cause them.
    LinearForm fromCore(const NodeForm& sum) const {
        LinearForm form;
        for (const auto& [turn, weight] : sum) {
            addTo(form, weight, m_coreVolts[turn - m_interior]);
        }
        return form;
    }

    /// Replaces the voltage of the sum's first node by its current, which goes to `form`, and by
    /// later voltages.
    void substitute(NodeForm& sum, LinearForm& form) const {
        const auto first = sum.extract(sum.begin());
        const LinearSystem::Pivot& pivot = m_system.pivots()[first.key()];
        addTo(form, first.mapped() * pivot.inverse, m_currents[pivot.unknown]);
        for (int i = pivot.firstLink; i < pivot.endLink; ++i) {
            const LinearSystem::Link& link = m_system.links()[i];
            sum[m_turns[link.unknown]] += first.mapped() * link.back;
        }
    }

    LinearForm withVoltages(LinearForm form, const NodeForm& sum) const {
        for (const auto& [turn, weight] : sum) {
            form[m_slots[nodeAt(turn)]] += weight * RealBlock::of(baseOf(nodeAt(turn)));
        }
        return form;
    }

    /// A short line's current is a huge weight on a tiny difference of voltages, which floats
    /// cannot hold. So voltages give way to currents until the weights are moderate. Returns the
    /// form, and the turn before whose back substitution it holds, or −1 for the end.
    std::pair<int, LinearForm> wellRounded(const Weights& weights) const {
        constexpr double mostWeight = 500;
        NodeForm sum = byTurn(weights);
        LinearForm form;
        int due = -1;
        while (std::ranges::any_of(sum, [this](const auto& term) {
            return sizeOf(term.second) * baseOf(nodeAt(term.first)) > mostWeight;
        })) {
            if (sum.begin()->first >= m_interior) {
                addTo(form, RealBlock::of(1), fromCore(std::exchange(sum, {})));
            } else {
                due = sum.begin()->first;
                substitute(sum, form);
            }
        }
        return {due, withVoltages(form, sum)};
    }

    void sweepBack() {
        std::multimap<int, std::pair<int, LinearForm>> sums;
        for (int index = 0; index < countOf(m_grid.readSums); ++index) {
            auto [due, form] = wellRounded(m_grid.readSums[index]);
            sums.emplace(due, std::pair(index, std::move(form)));
        }
        const auto assignSums = [&](int turn) {
            for (auto [due, end] = sums.equal_range(turn); due != end; ++due) {
                const auto& [index, form] = due->second;
                m_plan.assign(m_firstSumSlot + index, form, m_grid.readSums[index].of(m_rest));
            }
        };
        // These voltages follow from residuals and other voltages alone, which nothing overwrites.
        std::map<int, LinearForm> lasting;
        for (int turn = countOf(m_grid.nodes) - 1; turn >= 0; --turn) {
            assignSums(turn);
            const int node = nodeAt(turn);
            NodeForm sum{{turn, RealBlock::of(1 / baseOf(node))}};
            LinearForm form;
            if (turn >= m_interior) {
                form = fromCore(std::exchange(sum, {}));
            } else {
                substitute(sum, form);
            }
            const bool isLasting = form.empty() || form.begin()->first >= m_voltSlots;
            form = shortened(withVoltages(form, sum), lasting);
            m_plan.assign(m_slots[node], form, m_rest[node] / baseOf(node));
            if (isLasting) {
                lasting[m_slots[node]] = form;
            }
        }
        assignSums(-1);
        for (int index = m_driven; index < countOf(m_grid.ports); ++index) {
            if (const HostPort& port = m_grid.ports[index]; port.node == ground) {
                m_plan.assign(index, withVoltages({}, byTurn(port.observed)),
                              port.observed.of(m_rest));
            }
        }
    }

    /// Each load's own reach would take a solution. What matters is what they do together, so a
    /// reach is the effect on the few ports that all loads together move most; by reciprocity, a
    /// solution for each of those gives it for all.
    void estimateOtherReaches() {
        const std::span others = std::span(m_grid.ports).subspan(m_driven);
        std::vector<Complex> currents(m_grid.nodes.size());
        double total = 0;
        for (const HostPort& port : others) {
            const double angle = std::arg(port.observed.of(m_rest)) - std::numbers::pi / 4;
            port.drawn.draw(std::polar(port.typicalCurrent, angle), currents);
            total += port.typicalCurrent;
        }
        const std::vector<Complex> drops = m_system.solve(std::move(currents));
        // There is one for each twelfth of the circle, and so for each phase and pair of phases.
        std::map<long, std::pair<double, const HostPort*>> weakest;
        for (const HostPort& port : others) {
            auto& held =
                weakest[std::lround(std::arg(port.observed.of(m_rest)) * 6 / std::numbers::pi)];
            if (const double drop = std::abs(port.observed.of(drops)); drop >= held.first) {
                held = {drop, &port};
            }
        }
        for (const auto& [direction, held] : weakest) {
            const auto volts = responsesTo(held.second->drawn);
            const double mean = total > 0 ? held.first / total : 0;
            for (int index = m_driven; index < countOf(m_grid.ports); ++index) {
                const Weights& observed = m_grid.ports[index].observed;
                const double own = sizeOf(blockOf(observed.of(volts[0]), observed.of(volts[1])));
                m_reach[index] = std::max(m_reach[index], static_cast<float>(std::max(own, mean)));
            }
        }
    }

    const PortedGrid& m_grid;
    int m_driven;
    int m_firstSumSlot;
    std::vector<int> m_core;
    LinearSystem m_system;
    /// These four are by node. The currents are those that the forward sweep gathers.
    std::vector<Complex> m_rest;
    std::vector<int> m_slots;
    std::vector<int> m_turns;
    std::vector<LinearForm> m_currents;
    /// So many nodes are outside the core.
    int m_interior;
    int m_voltSlots;
    SweepPlan m_plan;
    /// The change of each voltage of the core, in order of elimination.
    std::vector<LinearForm> m_coreVolts;
    std::vector<float> m_reach;
};

} // namespace

std::vector<float> fillSparseGrid(HostProgram& host, const PortedGrid& grid) {
    return SparseBuilder(grid, host.root.grid).fill(host);
}

} // namespace loadline
