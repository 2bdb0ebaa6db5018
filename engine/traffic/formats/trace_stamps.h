#pragma once

#include "engine/io/clock.h"
#include "engine/traffic/trace.h"

#include <unordered_map>

namespace loadline {

/// Reads the dates and times of millions of requests. What a date means may show only at the end of
/// the file, so each time counts from an *anchor*, an earlier stamp, and only the anchors are kept.
class TraceStamps {
public:
    std::optional<Stamp> read(std::string_view cell);
    /// Returns the seconds from the anchor of the request with this index. Indices must rise.
    double sinceAnchor(const Stamp& stamp, std::size_t request);

    bool isEmpty() const { return m_anchors.empty(); }
    /// Adds the time of its anchor to each arrival.
    Result<void> resolve(std::vector<TraceRequest>& requests, const Place& place) const;

private:
    StampReader m_reader;
    /// The start of each minute, by the text of a cell with its seconds at zero.
    std::unordered_map<std::string, std::optional<Stamp>> m_minutes;
    std::string m_minuteText;
    std::vector<Stamp> m_anchors;
    std::vector<std::size_t> m_firstRequests;
};

} // namespace loadline
