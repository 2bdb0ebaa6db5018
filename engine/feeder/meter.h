#pragma once

#include "engine/feeder/circuit.h"

namespace loadline {

/// A voltage or a current as a weighted sum of node voltages.
using NodeTerms = std::vector<std::pair<int, Complex>>;

Complex valueOf(const NodeTerms& terms, const std::vector<Complex>& volts);
/// Adds `weight` times `other` to `terms`.
void addTerms(NodeTerms& terms, Complex weight, const NodeTerms& other);

/// The voltage to ground of each phase of a terminal, and the current into it.
struct Meter {
    std::vector<NodeTerms> volts;
    std::vector<NodeTerms> amperes;

    Complex kvaAt(const std::vector<Complex>& nodeVolts) const;
};

/// Returns a meter that reads no current.
Meter meterAt(const Circuit& circuit, const Terminal& terminal, int phases);
Meter meterOn(const Circuit& circuit, const Line& line, int terminal);
Meter meterOn(const Circuit& circuit, const Network& network, const TapChanger& winding);
/// Returns the current into the first end of one of a coil's windings.
NodeTerms currentInto(const Coil& coil, int winding);

} // namespace loadline
