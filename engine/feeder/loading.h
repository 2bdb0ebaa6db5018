#pragma once

#include "engine/feeder/meter.h"
#include "engine/feeder/power_flow.h"

namespace loadline {

enum class Equipment { Line, Transformer };

/// The current in one conductor of a line or one phase of a transformer, over its normal rating.
/// While taps stay put, it is a weighted sum of node voltages.
struct RatedCurrent {
    Equipment kind = Equipment::Line;
    /// The index among the network's lines or transformers.
    int position = 0;
    NodeTerms terms;

    Complex at(const std::vector<Complex>& volts) const { return valueOf(terms, volts); }
};

/// Returns the currents at the first end of each rated line and in each first winding.
std::vector<RatedCurrent> ratedCurrents(const Network& network, const Circuit& circuit);

struct Loading {
    Equipment kind = Equipment::Line;
    int position = 0;
    std::string name;
    /// The current of the worst phase over the normal rating, so that 1 is full load.
    double share = 0;
    /// This is false for a line that has only OpenDSS's default of 400 A.
    bool isRatingStated = true;
};

/// Returns the loading of each rated line and then of each transformer, in the network's order.
std::vector<Loading> loadingsOf(const PowerFlow& flow);

} // namespace loadline
