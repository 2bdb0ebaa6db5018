#pragma once

#include "engine/traffic/kernel/block_pool.h"

namespace loadline::traffic {

/// Picks one of the `count` replicas from `first` for a request. `turn` counts the earlier picks.
LOADLINE_INLINE int route(const Program& program, const Memory& memory, const Request& request,
                          int first, int count, int turn) {
    if (count == 1 || program.routing == Routing::RoundRobin) {
        return first + (count == 1 ? 0 : turn % count);
    }
    if (program.routing == Routing::Random) {
        return first + memory.trial->arrivals.anyReplica(request.number, count);
    }
    // A hit on the whole prompt outweighs a few more requests, and half as many again as the mean.
    const bool seeksHits =
        program.routing == Routing::PrefixAware && request.prefix >= 0 && first == 0;
    const double worthOfToken = (4 + 0.5 * memory.trial->inFlight / count) / request.prompt;
    int best = first;
    double least = never;
    // Ties go to the replicas in turn.
    for (int tried = 0, place = turn % count; tried < count; ++tried) {
        const int replica = first + place;
        double cost = memory.replicas[replica].load;
        if (seeksHits) {
            cost -=
                worthOfToken * BlockPool(program, memory, replica).match(request.prefix).hitTokens;
        }
        best = cost < least ? replica : best;
        least = cost < least ? cost : least;
        place = place + 1 == count ? 0 : place + 1;
    }
    return best;
}

} // namespace loadline::traffic
