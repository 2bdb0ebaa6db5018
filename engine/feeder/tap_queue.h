#pragma once

#include "engine/feeder/power_flow.h"

namespace loadline {

/// Moves regulators between power flows in the order that OpenDSS's control queue does, so that
/// both come to rest at the same place in each band.
class TapQueue {
public:
    explicit TapQueue(const Network& network);

    /// Moves the taps of `network` whose turn it is at these voltages. Returns false once all are
    /// at rest.
    bool act(const PowerFlow& flow, Network& network);
    /// Regulators that still move after so many power flows are hunting.
    int mostRounds() const;

private:
    struct Turn {
        double time = 0;
        int regulator = 0;
        /// Only a first step is called off when its regulator comes back into the band.
        bool isFirst = true;
    };

    void sample(const PowerFlow& flow, int index);
    void move(Network& network, int index);

    ControlMode m_mode;
    std::vector<Turn> m_turns;
    /// For each regulator: the steps that it lacks, and whether it is waiting for its turn.
    std::vector<double> m_lacking;
    std::vector<bool> m_isWaiting;
    double m_now = 0;
};

} // namespace loadline
