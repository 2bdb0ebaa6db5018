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
    // A date is slow to parse, and most rows differ from an earlier one only in their seconds.
    const std::size_t colon = cell.find(':');
    if (colon == std::string_view::npos || colon + 6 > cell.size() || cell[colon + 3] != ':') {
        return m_reader.inCell(cell);
    }
    const std::string_view before = cell.substr(0, colon + 4);
    const char* start = cell.data() + before.size();
    double seconds = -1;
    const char* end = std::from_chars(start, cell.end(), seconds, std::chars_format::fixed).ptr;
    const std::string_view after(end, cell.end());
    if (!std::isfinite(seconds) || seconds < 0 || seconds >= 60 || after.starts_with(',')) {
        return m_reader.inCell(cell);
    }
    constexpr std::size_t mostMinutes = 100'000;
    if (m_minutes.size() > mostMinutes) {
        m_minutes.clear();
    }
    const auto [minute, isNew] =
        m_minutes.try_emplace(m_minuteText.assign(before).append("00").append(after));
    if (isNew) {
        minute->second = m_reader.inCell(m_minuteText);
    }
    std::optional<Stamp> stamp = minute->second;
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
