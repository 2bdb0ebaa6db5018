#include "engine/site/sweep_plan.h"

#include "engine/core/names.h"
#include "engine/site/ported_grid.h"

namespace loadline {

void addTo(LinearForm& form, const RealBlock& weight, const LinearForm& other) {
    for (const auto& [slot, own] : other) {
        form[slot] += weight * own;
    }
}

SweepPlan::SweepPlan(int voltSlots, int ports)
    : m_voltSlots(voltSlots),
      m_rest(voltSlots + ports),
      m_readable(m_rest.size()),
      m_writable(m_rest.size()) {}

void SweepPlan::assign(int slot, const LinearForm& form, Complex rest) {
    const int firstTerm = countOf(m_terms);
    int level = std::max(m_firstLevel, m_writable[slot]);
    Complex constant = rest;
    for (const auto& [source, weight] : form) {
        const auto [xx, xy, yx, yy] = floats(weight.xx, weight.xy, weight.yx, weight.yy);
        m_terms.push_back({2 * source, {xx, xy, yx, yy}});
        // The constant makes up for the weights' rounding, which then errs only on the change.
        constant -= RealBlock{xx, xy, yx, yy} * m_rest[source];
        level = std::max(level, m_readable[source]);
    }
    for (const auto& [source, weight] : form) {
        m_writable[source] = std::max(m_writable[source], level + 1);
    }
    m_readable[slot] = m_writable[slot] = level + 1;
    m_endLevel = std::max(m_endLevel, level + 1);
    m_rest[slot] = rest;
    m_assignments.push_back(
        {level, {2 * slot, firstTerm, countOf(m_terms), floats(constant.real(), constant.imag())}});
}

int SweepPlan::endStage() {
    return m_firstLevel = m_endLevel;
}

void SweepPlan::keepIn(HostProgram& host) {
    // Sums of equal length stand together, so that a CPU foresees their ends and a warp keeps step.
    std::ranges::sort(m_assignments, {}, [](const Assignment& one) {
        return std::tuple(one.level, one.sum.endTerm - one.sum.firstTerm, one.sum.row);
    });
    std::vector<int> levels;
    std::vector<kernel::SweepSum> sums;
    std::vector<kernel::SweepTerm> terms;
    for (const auto& [level, sum] : m_assignments) {
        levels.resize(level + 1, countOf(sums));
        sums.push_back(
            {sum.row, countOf(terms), countOf(terms) + sum.endTerm - sum.firstTerm, sum.constant});
        terms.insert(terms.end(), m_terms.begin() + sum.firstTerm, m_terms.begin() + sum.endTerm);
    }
    levels.push_back(countOf(sums));
    std::vector<float> rest;
    for (int slot = 0; slot < m_voltSlots; ++slot) {
        std::ranges::copy(floats(m_rest[slot].real(), m_rest[slot].imag()),
                          std::back_inserter(rest));
    }
    kernel::Grid& grid = host.root.grid;
    host.keep(grid.rest, std::move(rest));
    host.keep(grid.sweeps.levels, std::move(levels));
    host.keep(grid.sweeps.sums, std::move(sums));
    host.keep(grid.sweeps.terms, std::move(terms));
}

} // namespace loadline
