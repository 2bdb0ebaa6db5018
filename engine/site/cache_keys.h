#pragma once

#include "engine/site/hosting.h"
#include "engine/site/outcome.h"

namespace loadline {

/// Clears the names, and all else that no trial reads.
ResolvedSite withoutLabels(ResolvedSite scenario);

/// All that a site's trials depend on. The scenario has no names and no hosting settings.
struct TrialsKey {
    struct Answer {
        std::vector<Outcome> outcomes;
        std::string deviceKind;
        Text deviceDescription;
    };
    static constexpr std::size_t spareAnswers = 8;

    ResolvedSite scenario;
    std::vector<Controller> controllers;
    int recorded = 0;

    bool operator==(const TrialsKey&) const = default;
};

TrialsKey trialsKeyOf(const ResolvedSite& scenario, std::vector<Controller> controllers,
                      int recorded);

/// All that one hosting search depends on. The scenario has the search's bus and controller.
struct CapacityKey {
    using Answer = Capacity;

    ResolvedSite scenario;

    std::size_t hash() const;
    bool operator==(const CapacityKey&) const = default;
};

CapacityKey capacityKeyOf(const ResolvedSite& scenario, const Placement& placement);

} // namespace loadline
