#pragma once

#include "engine/feeder/power_flow.h"

namespace loadline {

/// Moves regulators between power flows in the order that OpenDSS's control queue does, so that
/// both come to rest at the same place in each band.
class TapQueue {
public:
    explicit TapQueue(const Network& network);

    /// Moves those taps of `network` whose turn it is at these voltages. False once all are at
    /// rest.
    bool act(const PowerFlow& flow, Network& network);
    /// Regulators that still move after so many power flows are hunting.
    int mostRounds() const;

private:
    ControlMode m_mode;
    /// When each regulator acts, if it is waiting to.
    std::vector<std::optional<double>> m_due;
    double m_now = 0;
};

} // namespace loadline
