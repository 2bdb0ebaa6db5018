#pragma once

#include "engine/feeder/linear_system.h"
#include "engine/site/host_program.h"

namespace loadline {

/// A slot is a pair of the kernel's rows, and holds a complex number. A linear form has a weight
/// for each slot that it reads.
using LinearForm = std::map<int, RealBlock>;

/// Adds `weight` times `other` to `form`.
void addTo(LinearForm& form, const RealBlock& weight, const LinearForm& other);

/// Takes assignments to slots one after another, and groups them into levels, within which they
/// may be made in any order or all at once.
class SweepPlan {
public:
    /// The slots from `voltSlots` on are the ports' residuals.
    SweepPlan(int voltSlots, int ports);

    /// The slot gets the form's value plus the constant that makes it `rest` while all residuals
    /// are zero.
    void assign(int slot, const LinearForm& form, Complex rest = {});
    /// What follows begins a new level, whose number is returned.
    int endStage();
    /// Fills in the grid's `rest` and the tables of its `sweeps`.
    void keepIn(HostProgram& host);

private:
    struct Assignment {
        int level = 0;
        kernel::SweepSum sum;
    };

    int m_voltSlots;
    std::vector<Complex> m_rest;
    /// For each slot, the first level in which it may be read, and the first in which it may be
    /// overwritten.
    std::vector<int> m_readable;
    std::vector<int> m_writable;
    std::vector<Assignment> m_assignments;
    std::vector<kernel::SweepTerm> m_terms;
    int m_firstLevel = 0;
    int m_endLevel = 0;
};

} // namespace loadline
