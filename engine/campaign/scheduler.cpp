#include "engine/campaign/scheduler.h"

#include "engine/campaign/dependencies.h"
#include "engine/campaign/handovers.h"
#include "engine/campaign/timeline.h"
#include "engine/core/names.h"
#include "engine/ensemble/draws.h"

#include <cmath>
#include <ranges>

// A candidate is an order and a mode for each activity. Each activity in turn gets the first gap
// that holds it. Packing the result towards its end and back again closes more gaps (Valls and
// others, "Justification and RCPSP", 2005). A local search then varies the order and the modes.
namespace loadline::campaign {
namespace {

/// The search stops after this much of `Timeline::effort`, which takes about half a second.
constexpr std::int64_t mostEffort = 120'000'000;
/// Booking an activity and sorting it cost about as much as looking at this many stretches.
constexpr int effortOfBooking = 25;

struct Score {
    /// The sum of the shares by which the limits are exceeded.
    double excess = 0;
    double aim = 0;
    double tieBreak = 0;

    auto operator<=>(const Score&) const = default;
};

struct Candidate {
    std::vector<int> order;
    std::vector<int> modes;
    std::vector<double> starts;
    std::vector<double> ends;
    double finish = 0;
    Score score;
};

class Search {
public:
    explicit Search(const ScheduleRequest& request)
        : m_request(request), m_timeline(request.capacities), m_followers(count()) {
        for (int index = 0; index < count(); ++index) {
            m_after.push_back(activity(index).after);
            m_priorities.push_back(activity(index).priority);
            for (const int earlier : activity(index).after) {
                m_followers[earlier].push_back(index);
            }
            if (activity(index).modes.size() > 1) {
                m_open.push_back(index);
            }
        }
        m_byDependency = inOrder(m_after).value();
        for (const int index : std::views::reverse(m_byDependency)) {
            for (const int earlier : m_after[index]) {
                m_priorities[earlier] = std::max(m_priorities[earlier], m_priorities[index]);
            }
        }
    }

    Candidate best(const Monitor& monitor) {
        Candidate best = firstCandidate(monitor);
        m_bound = m_open.empty() ? lowerBound(best) : 0;
        improve(best, monitor);
        // A search can settle in the wrong shape, and only a fresh start then finds the right one.
        const int rounds = m_open.empty() ? 40 : 3;
        for (int round = 0; round < rounds && best.finish > m_bound * 1.02 && mayGoOn(monitor);
             ++round) {
            Candidate other = best;
            for (int moves = 0; moves < 5 * count(); ++moves) {
                move(other);
            }
            justify(other);
            improve(other, monitor);
            best = other.score < best.score ? other : best;
        }
        return best;
    }

private:
    int count() const { return countOf(m_request.activities); }
    const Activity& activity(int index) const { return m_request.activities[index]; }
    const Mode& modeOf(const Candidate& candidate, int index) const {
        return activity(index).modes[candidate.modes[index]];
    }
    std::int64_t effort() const { return m_timeline.effort() + effortOfBooking * m_bookings; }
    int drawBelow(int limit) { return static_cast<int>(m_draws.between(0, limit)); }

    /// Returns, for each activity, the longest chain of work that begins with it.
    std::vector<double> chainsOf(const Candidate& candidate) const {
        std::vector<double> chains(count());
        for (const int index : std::views::reverse(m_byDependency)) {
            for (const int later : m_followers[index]) {
                chains[index] = std::max(chains[index], chains[later]);
            }
            chains[index] += modeOf(candidate, index).seconds;
        }
        return chains;
    }

    /// No order of these modes ends before the longest chain, or before a capacity has served all.
    double lowerBound(const Candidate& candidate) const {
        double bound = std::ranges::max(chainsOf(candidate));
        for (std::size_t capacity = 0; capacity < m_request.capacities.size(); ++capacity) {
            double area = 0;
            for (int index = 0; index < count(); ++index) {
                area += modeOf(candidate, index).seconds * modeOf(candidate, index).uses[capacity];
            }
            bound = area > 0 ? std::max(bound, area / m_request.capacities[capacity]) : bound;
        }
        return bound;
    }

    void layOut(Candidate& candidate, const Dependencies& after) {
        m_timeline.clear();
        candidate.finish = 0;
        for (const int index : candidate.order) {
            double ready = 0;
            for (const int earlier : after[index]) {
                ready = std::max(ready, candidate.ends[earlier]);
            }
            const Mode& mode = modeOf(candidate, index);
            candidate.starts[index] = m_timeline.book(ready, mode.seconds, mode.uses);
            candidate.ends[index] = candidate.starts[index] + mode.seconds;
            candidate.finish = std::max(candidate.finish, candidate.ends[index]);
            m_bookings += 1 + countOf(after[index]) / effortOfBooking;
        }
    }

    Score scoreOf(const Candidate& candidate) const {
        double gpuHours = 0;
        double cost = 0;
        for (int index = 0; index < count(); ++index) {
            gpuHours += modeOf(candidate, index).gpuHours;
            cost += modeOf(candidate, index).cost;
        }
        const auto over = [](double used, double limit) {
            return std::max(0.0, used / std::max(limit, 1e-3) - 1);
        };
        const double excess = over(candidate.finish, m_request.deadline) +
                              over(gpuHours, m_request.gpuHours) + over(cost, m_request.budget);
        // Without prices, the fewest GPU-hours are the cheapest.
        cost = cost > 0 ? cost : gpuHours;
        return m_request.goal == Goal::LeastCost ? Score{excess, cost, candidate.finish}
                                                 : Score{excess, candidate.finish, cost};
    }

    /// Lays the order out, packs it against its end, and then against its start again.
    void justify(Candidate& candidate) {
        const auto priority = [this](int index) { return -m_priorities[index]; };
        const auto end = [&candidate](int index) { return -candidate.ends[index]; };
        layOut(candidate, m_after);
        std::ranges::sort(candidate.order, {},
                          [&](int index) { return std::pair(end(index), index); });
        layOut(candidate, m_followers);
        std::ranges::sort(candidate.order, {}, [&](int index) {
            return std::tuple(priority(index), end(index), index);
        });
        layOut(candidate, m_after);
        candidate.score = scoreOf(candidate);
    }

    template <class Key>
    Candidate withLeast(const Key& key) {
        Candidate candidate{
            m_byDependency, {}, std::vector(count(), 0.0), std::vector(count(), 0.0)};
        for (const Activity& one : m_request.activities) {
            candidate.modes.push_back(
                static_cast<int>(std::ranges::min_element(one.modes, {}, key) - one.modes.begin()));
        }
        const std::vector<double> chains = chainsOf(candidate);
        std::ranges::stable_sort(candidate.order, {}, [&](int index) {
            return std::pair(-m_priorities[index], -chains[index]);
        });
        justify(candidate);
        return candidate;
    }

    /// Tries the cheapest modes, the fastest, and the cheapest within ever shorter times.
    Candidate firstCandidate(const Monitor& monitor) {
        Candidate best = withLeast([](const Mode& mode) { return mode.gpuHours; });
        double longest = best.finish;
        for (int round = 0; round < 14 && !m_open.empty() && !monitor.stop.stop_requested();
             ++round, longest /= 2) {
            Candidate other = withLeast([longest](const Mode& mode) {
                return std::tuple(std::max(longest, mode.seconds), mode.cost, mode.gpuHours);
            });
            best = other.score < best.score ? other : best;
        }
        return best;
    }

    /// Moves an activity anywhere between its last dependency and its first follower.
    void move(Candidate& candidate) {
        std::vector<int>& order = candidate.order;
        const int from = drawBelow(count());
        const int index = order[from];
        int low = from;
        int high = from;
        while (low > 0 && !holds(m_after[index], order[low - 1])) {
            --low;
        }
        while (high + 1 < count() && !holds(m_followers[index], order[high + 1])) {
            ++high;
        }
        order.erase(order.begin() + from);
        order.insert(order.begin() + low + drawBelow(high - low + 1), index);
    }

    void changeMode(Candidate& candidate) {
        const int chosen = m_open[drawBelow(countOf(m_open))];
        const int mode = candidate.modes[chosen] = drawBelow(countOf(activity(chosen).modes));
        if (drawBelow(3) > 0) {
            return;
        }
        for (const int index : m_open) {
            const std::vector<Mode>& modes = activity(index).modes;
            const auto alike =
                std::ranges::find(modes, activity(chosen).modes[mode].gpus, &Mode::gpus);
            if (index != chosen && activity(index).group == activity(chosen).group &&
                alike != modes.end()) {
                candidate.modes[index] = static_cast<int>(alike - modes.begin());
            }
        }
    }

    void vary(Candidate& candidate) {
        for (int changes = 1 + drawBelow(3); changes > 0; --changes) {
            if (!m_open.empty() && drawBelow(2) == 0) {
                changeMode(candidate);
            } else {
                move(candidate);
            }
        }
    }

    bool mayGoOn(const Monitor& monitor) const {
        return effort() < mostEffort && !monitor.stop.stop_requested();
    }

    /// Varies a candidate until that has long brought nothing.
    void improve(Candidate& best, const Monitor& monitor) {
        Candidate current = best;
        Candidate tried;
        const int patience = 4 * count() * std::min(count(), 20);
        for (int idle = 0; idle < patience && best.finish > m_bound * 1.002 && mayGoOn(monitor);
             ++idle) {
            tried = current;
            vary(tried);
            justify(tried);
            // A slightly worse candidate is often the way to a better one.
            const double leeway = 1 + 0.03 * std::pow(m_draws.between(0, 1), 3);
            if (Score{tried.score.excess, tried.score.aim / leeway} <= current.score) {
                std::swap(current, tried);
            }
            if (current.score < best.score) {
                idle = current.score.aim < best.score.aim * 0.999 ? 0 : idle;
                best = current;
            } else if (idle % 200 == 199) {
                current = best;
            }
        }
    }

    const ScheduleRequest& m_request;
    Timeline m_timeline;
    Dependencies m_after;
    Dependencies m_followers;
    std::vector<int> m_byDependency;
    /// Each activity has the highest priority of those that wait for it.
    std::vector<int> m_priorities;
    /// The activities with more than one mode.
    std::vector<int> m_open;
    /// No schedule ends earlier than this.
    double m_bound = 0;
    std::int64_t m_bookings = 0;
    ensemble::Draws m_draws{1, 0, 0};
};

} // namespace

Schedule ScheduleRequest::run(const Monitor& monitor) const {
    if (activities.empty()) {
        return {};
    }
    const Candidate best = Search(*this).best(monitor);
    Schedule schedule{.order = best.order};
    for (int index = 0; index < countOf(activities); ++index) {
        schedule.places.push_back({best.modes[index], best.starts[index], best.ends[index]});
    }
    std::ranges::stable_sort(schedule.order, {}, [&](int index) { return best.starts[index]; });
    addHandovers(*this, schedule);
    return schedule;
}

} // namespace loadline::campaign
