#pragma once

#include "engine/feeder/formats/dss_definitions.h"

/// Each of these sets a property that names something defined earlier, and returns whether the
/// value is for such a property.
namespace loadline::dss {

bool setReference(Line& line, const DssValue& value, Definitions& defined);
bool setReference(Geometry& geometry, const DssValue& value, Definitions& defined);
bool setReference(Transformer& transformer, const DssValue& value, Definitions& defined);
bool setReference(RegControl& control, const DssValue& value, Definitions& defined);
bool setReference(Load& load, const DssValue& value, Definitions& defined);
bool setReference(Generator& generator, const DssValue& value, Definitions& defined);
bool setReference(PvSystem& system, const DssValue& value, Definitions& defined);

inline bool setReference(Element& /*element*/, const DssValue& /*value*/,
                         Definitions& /*defined*/) {
    return false;
}

} // namespace loadline::dss
