#pragma once

#include "engine/site/reduced_grid.h"
#include "engine/site/scenario.h"

namespace loadline {

/// What a site's kernel reads off its feeder, beside the watched voltages.
struct SiteGauges {
    std::vector<NodeSum> sums;
    std::vector<kernel::Rating> ratings;
    /// The first of the three gauges of each bus whose voltage a droop or load shifting follows.
    std::map<std::string, int> buses;
};

/// `network` is that of `siteNetwork`. Only equipment that carries the site's power is rated, and a
/// line only if its script states a rating.
SiteGauges gaugesOf(const ResolvedSite& scenario, const Network& network);

/// Names a `kernel::Rating::element` as OpenDSS does: "transformer.xfm1".
std::string elementName(const Network& network, int element);

} // namespace loadline
