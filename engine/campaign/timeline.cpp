#include "engine/campaign/timeline.h"

#include <algorithm>

namespace loadline::campaign {

Timeline::Timeline(std::vector<double> capacities) : m_capacities(std::move(capacities)) {
    for (double& capacity : m_capacities) {
        capacity *= 1 + 2 * roundingShare;
    }
    clear();
}

void Timeline::clear() {
    m_starts.assign(1, 0);
    m_free = m_capacities;
}

bool Timeline::hasRoom(std::size_t stretch, const std::vector<double>& uses) const {
    const double* room = m_free.data() + stretch * uses.size();
    return std::ranges::all_of(uses, [&room](double use) { return use <= *room++; });
}

std::size_t Timeline::split(std::size_t stretch, double time) {
    if (m_starts[stretch] == time) {
        return stretch;
    }
    if (stretch + 1 == m_starts.size() || m_starts[stretch + 1] != time) {
        const auto width = std::ssize(m_capacities);
        const auto next = static_cast<std::ptrdiff_t>(stretch) + 1;
        m_starts.insert(m_starts.begin() + next, time);
        const auto added = m_free.insert(m_free.begin() + next * width, m_capacities.size(), 0);
        std::copy(added - width, added, added);
    }
    return stretch + 1;
}

double Timeline::book(double ready, double seconds, const std::vector<double>& uses) {
    const std::size_t from = std::ranges::upper_bound(m_starts, ready) - m_starts.begin() - 1;
    std::size_t first = from;
    std::size_t last = from;
    double start = ready;
    for (; last + 1 < m_starts.size(); ++last) {
        if (!hasRoom(last, uses)) {
            first = last + 1;
            start = m_starts[first];
        } else if (m_starts[last + 1] >= start + seconds) {
            break;
        }
    }
    m_effort += static_cast<std::int64_t>(last - from) + 1;
    const std::size_t before = m_starts.size();
    const std::size_t begin = split(first, start);
    const std::size_t end = split(last + (m_starts.size() - before), start + seconds);
    for (std::size_t stretch = begin; stretch < end; ++stretch) {
        for (std::size_t capacity = 0; capacity < uses.size(); ++capacity) {
            m_free[stretch * uses.size() + capacity] -= uses[capacity];
        }
    }
    return start;
}

} // namespace loadline::campaign
