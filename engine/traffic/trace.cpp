#include "engine/traffic/trace.h"

#include <map>

namespace loadline {

Trace stretchOf(const Trace& trace, int first, int count) {
    Trace stretch{{trace.requests.begin() + first, trace.requests.begin() + first + count}};
    std::map<int, int> places;
    for (const TraceRequest& request : stretch.requests) {
        for (int prefix = request.prefix; prefix >= 0 && places.emplace(prefix, 0).second;) {
            prefix = trace.prefixes[prefix].parent;
        }
    }
    const auto moved = [&](int prefix) { return prefix < 0 ? -1 : places.at(prefix); };
    for (auto& [prefix, place] : places) {
        place = static_cast<int>(stretch.prefixes.size());
        stretch.prefixes.push_back(
            {moved(trace.prefixes[prefix].parent), trace.prefixes[prefix].tokens});
    }
    for (TraceRequest& request : stretch.requests) {
        request.arrival -= trace.requests[first].arrival;
        request.prefix = moved(request.prefix);
    }
    return stretch;
}

} // namespace loadline
