#pragma once

#include <cstdint>
#include <vector>

namespace loadline::campaign {

/// A use may exceed a capacity by this share, which only rounding does.
inline constexpr double roundingShare = 1e-9;

/// What is free of each capacity over time, while a schedule is being laid out.
class Timeline {
public:
    explicit Timeline(std::vector<double> capacities);

    void clear();
    /// Books `uses` for the first stretch from `ready` on that has room, and returns its start.
    double book(double ready, double seconds, const std::vector<double>& uses);
    /// Counts the stretches looked at so far, as a measure of work that no clock affects.
    std::int64_t effort() const { return m_effort; }

private:
    bool hasRoom(std::size_t stretch, const std::vector<double>& uses) const;
    /// Returns the stretch that starts at `time`, which must be within or at the end of `stretch`.
    std::size_t split(std::size_t stretch, double time);

    std::vector<double> m_capacities;
    /// Each stretch lasts from its start to the next one's. The last is empty and endless.
    std::vector<double> m_starts;
    std::vector<double> m_free;
    std::int64_t m_effort = 0;
};

} // namespace loadline::campaign
