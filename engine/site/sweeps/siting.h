#pragma once

#include "engine/site/sweeps/score.h"

namespace loadline {

/// Placements of a site's data centres under its controller, the best first.
struct Siting {
    struct Entry {
        /// A bus for each of `centresOf`.
        std::vector<std::string> buses;
        SiteScore score;
    };

    std::vector<Entry> ranking;
    /// Whether every combination of the zones' buses was tried.
    bool isExhaustive = true;

    /// Up to 256 combinations are all tried. Of more, each data centre first tries its zone while
    /// the others stay, and then the best few of each are combined. No two share a bus, unless they
    /// already do.
    static Result<Siting> find(const ResolvedSite& scenario, ensemble::Device& device,
                               const Monitor& monitor);
};

std::vector<std::string> presentBuses(const Site& site);

} // namespace loadline
