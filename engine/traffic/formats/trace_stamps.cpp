#include "engine/traffic/formats/trace_stamps.h"

#include <charconv>
#include <cmath>

namespace loadline {
namespace {

bool hasPlainDate(const Stamp& stamp) {
    return stamp.hasYear && stamp.days[0] == stamp.days[1];
}

} // namespace

std::optional<Stamp> TraceStamps::read(std::string_view cell) {
    // A date is slow to parse, and most rows differ from the one before only in their seconds.
    const std::size_t colon = cell.find(':');
    if (colon == std::string_view::npos || colon + 6 > cell.size() || cell[colon + 3] != ':') {
        return m_reader.inCell(cell);
    }
    const std::string_view before = cell.substr(0, colon + 4);
    const char* start = cell.data() + before.size();
    double seconds = -1;
    const char* end = std::from_chars(start, cell.end(), seconds, std::chars_format::fixed).ptr;
    const std::string_view after(end, cell.end());
    if (!(seconds >= 0 && seconds < 60) || after.starts_with(',')) {
        return m_reader.inCell(cell);
    }
    if (before != m_before || after != m_after) {
        m_before = before;
        m_after = after;
        m_minute = m_reader.inCell(m_before + "00" + m_after);
    }
    std::optional<Stamp> stamp = m_minute;
    if (stamp) {
        stamp->seconds += seconds;
    }
    return stamp;
}

double TraceStamps::sinceAnchor(const Stamp& stamp, std::size_t request) {
    if (!m_anchors.empty()) {
        const Stamp& anchor = m_anchors.back();
        const double seconds = stamp.seconds - anchor.seconds;
        if (hasPlainDate(stamp) && hasPlainDate(anchor)) {
            return 86400.0 * (*stamp.days[0] - *anchor.days[0]) + seconds;
        }
        // A time without a date that jumps may have passed midnight.
        if (stamp.days == anchor.days && (stamp.hasDate() || std::abs(seconds) < 60)) {
            return seconds;
        }
    }
    m_anchors.push_back(stamp);
    m_firstRequests.push_back(request);
    return 0;
}

Result<void> TraceStamps::resolve(std::vector<TraceRequest>& requests, const Place& place) const {
    return elapsedSeconds(m_anchors, place).map([&](const std::vector<double>& elapsed) {
        std::size_t anchor = 0;
        for (std::size_t request = 0; request < requests.size(); ++request) {
            if (anchor + 1 < elapsed.size() && m_firstRequests[anchor + 1] == request) {
                ++anchor;
            }
            requests[request].arrival += elapsed[anchor];
        }
    });
}

} // namespace loadline
