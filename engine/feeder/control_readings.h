#pragma once

#include "engine/feeder/meter.h"
#include "engine/feeder/power_flow.h"

namespace loadline {

/// Returns the phase of its transformer that a regulator goes by at these voltages.
int watchedPhase(const PowerFlow& flow, const Regulator& regulator);

/// Returns the two nodes of a regulator's remote bus between which it measures.
std::array<int, 2> remoteEnds(const Network& network, const Circuit& circuit,
                              const Regulator& regulator);

/// Returns the whole steps to the regulator's target, or nothing while it is within its band.
std::optional<double> stepsLacking(const PowerFlow& flow, const Regulator& regulator);

/// Whether so much power flows backwards that a reversible regulator would turn round.
bool wouldReverse(const PowerFlow& flow, const Regulator& regulator);

/// Returns the meter at a control's element. One that is out of service reads nothing.
Meter meterFor(const Circuit& circuit, const Network& network, const CapacitorControl& control);

/// Returns the voltages that a control chooses from: for a delta bank, those between phases.
std::vector<NodeTerms> sensedVolts(const Network& network, const CapacitorControl& control,
                                   const Meter& meter);

/// Returns 1 if the control wants another step of its bank in, −1 if one out, and otherwise 0.
int stepsLacking(const PowerFlow& flow, const CapacitorControl& control);

} // namespace loadline
