#pragma once

#include "engine/feeder/power_flow.h"
#include "engine/site/scenario.h"

namespace loadline {

/// A feeder without its loads, to see how it answers a current at one bus.
class UnloadedFeeder {
public:
    explicit UnloadedFeeder(const Network& network);

    const Circuit& circuit() const { return m_circuit; }
    /// The indices of a bus's phases, without any neutral.
    std::vector<int> phasesOf(const std::string& bus) const;
    /// The voltages that a balanced ampere into each phase of a bus adds.
    std::vector<Complex> answerTo(const std::string& bus) const;
    /// Whether current that goes to ground at this bus has a way back.
    bool isGrounded(const std::string& bus) const;

private:
    std::vector<Complex> answerTo(const std::string& bus, double degreesApart) const;

    Circuit m_circuit;
    LinearSystem m_system;
};

kernel::Drivers driversOf(const Site& site);

/// The feeder with the site's source voltage and fixed taps, and with loads of 1 kW or 1 kvar a
/// phase for its data centres, neighbours and batteries, each tied to its driver.
Network siteNetwork(const ResolvedSite& scenario);

/// The same network with each data centre at its kW a phase, the neighbours as they are at that
/// time, and the batteries at rest.
Network atLevels(Network network, const ResolvedSite& scenario,
                 const std::vector<double>& kwPerPhase, double second);

/// The indices of the nodes that the band applies to, in the order in which results list them.
std::vector<int> watchedNodes(const ResolvedSite& scenario, const std::vector<Node>& nodes);

} // namespace loadline
