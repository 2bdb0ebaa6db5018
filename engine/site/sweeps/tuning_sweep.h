#pragma once

#include "engine/site/sweeps/score.h"

namespace loadline {

/// The site's controller, or else OFO, with one setting changed at a time. The best comes first.
struct TuningSweep {
    struct Entry {
        /// The key of the site's field; empty for the tuning as it is.
        std::string key;
        double value = 0;
        SiteScore score;
    };

    std::vector<Entry> ranking;

    static Result<TuningSweep> find(const ResolvedSite& scenario, ensemble::Device& device,
                                    const Monitor& monitor);
};

} // namespace loadline
