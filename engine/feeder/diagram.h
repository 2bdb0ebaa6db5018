#pragma once

#include "engine/feeder/network.h"
#include "engine/sheet/chart.h"

namespace loadline {

/// A range of voltages, in per unit.
struct VoltageRange {
    double lowest = 0;
    double highest = 0;
};

/// Draws a one-line diagram, with each bus coloured by how it stands to `band` and labelled with
/// its worst voltage. Buses that are not in `buses` are grey, and the one called `site` gets a
/// ring.
Chart feederDiagram(std::string key, Text title, const Network& network,
                    const std::map<std::string, VoltageRange>& buses, const VoltageRange& band,
                    const std::string& site = {});

} // namespace loadline
