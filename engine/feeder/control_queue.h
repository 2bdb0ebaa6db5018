#pragma once

#include "engine/feeder/power_flow.h"

namespace loadline {

/// Moves regulators and switches capacitors between power flows in the order that OpenDSS's control
/// queue does, so that both come to rest at the same place in each band.
class ControlQueue {
public:
    explicit ControlQueue(const Network& network);

    /// Lets the controls of `network` act whose turn it is at these voltages. Returns false once
    /// all are at rest.
    bool act(const PowerFlow& flow, Network& network);
    /// Controls that still act after so many power flows are hunting.
    int mostRounds() const;

private:
    struct Turn {
        double time = 0;
        /// The capacitors' controls count on from the regulators.
        int control = 0;
        /// Only a first step is called off when its control comes back into the band.
        bool isFirst = true;
    };

    void callOff(int control);
    void sampleRegulator(const PowerFlow& flow, int index);
    void sampleCapacitor(const PowerFlow& flow, int index);
    void moveTap(Network& network, int index);
    void switchCapacitor(Network& network, int index);

    ControlMode m_mode;
    int m_regulators;
    std::vector<Turn> m_turns;
    /// For each control: the steps that it lacks, and whether it is waiting for its turn.
    std::vector<double> m_lacking;
    std::vector<bool> m_isWaiting;
    double m_now = 0;
};

} // namespace loadline
