#include "engine/core/names.h"
#include "engine/loss/formats/rows.h"
#include "engine/loss/formats/running_totals.h"
#include "engine/loss/formats/series_names.h"

#include <numeric>
#include <span>

namespace loadline::logs {
namespace {

/// Alike but for the digits that a second print-out leaves off.
bool isSame(double one, double other) {
    return std::abs(one - other) <= 1e-4 * std::abs(one) || (std::isnan(one) && std::isnan(other));
}

double meanOf(std::span<const double> values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

/// The stages of a pipeline that have no loss print 0 or -1 beside the last one's, at every step.
void dropPlaceholder(Points& points, double placeholder) {
    int shared = 0;
    int beside = 0;
    for (auto from = points.steps.begin(); from != points.steps.end();) {
        const auto to = std::upper_bound(from, points.steps.end(), *from);
        const auto values = points.values.begin() + (from - points.steps.begin());
        const auto count = std::count(values, values + (to - from), placeholder);
        shared += to - from > 1 && count < to - from ? 1 : 0;
        beside += count > 0 && count < to - from ? 1 : 0;
        from = to;
    }
    if (beside == 0 || beside < 0.95 * shared) {
        return;
    }
    std::size_t kept = 0;
    for (std::size_t i = 0; i < points.steps.size(); ++i) {
        if (points.values[i] != placeholder) {
            points.steps[kept++] = points.steps[i];
        }
    }
    points.steps.resize(kept);
    std::erase(points.values, placeholder);
}

/// Leaves one point for each step. Returns how many rows had a step whose values differ.
int mergeRepeats(Points& points, bool takesMean) {
    sortBySteps(points);
    if (takesMean) {
        dropPlaceholder(points, -1);
        dropPlaceholder(points, 0);
    }
    int differing = 0;
    std::size_t count = 0;
    for (std::size_t from = 0, to = 0; from < points.steps.size(); from = to, ++count) {
        while (to < points.steps.size() && points.steps[to] == points.steps[from]) {
            ++to;
        }
        const std::span<const double> values = std::span(points.values).subspan(from, to - from);
        const bool differs = std::ranges::any_of(
            values.subspan(1), [&](double value) { return !isSame(value, values[0]); });
        differing += differs ? countOf(values) - (takesMean ? 0 : 1) : 0;
        points.values[count] = differs && takesMean ? meanOf(values) : values.back();
        points.steps[count] = points.steps[from];
    }
    points.steps.resize(count);
    points.values.resize(count);
    return differing;
}

/// Losses that keep sharing their steps are parts of one batch. Otherwise the later row wins.
void settleRepeats(Points& points, bool isShuffled, Changes& changes) {
    if (std::ranges::adjacent_find(points.steps, std::greater_equal()) == points.steps.end()) {
        return;
    }
    std::size_t repeats = 0;
    const bool wasInOrder = std::ranges::is_sorted(points.steps);
    sortBySteps(points);
    for (std::size_t i = 1; i < points.steps.size(); ++i) {
        repeats += points.steps[i] == points.steps[i - 1] ? 1 : 0;
    }
    const bool isLoss = namesLoss(points.name);
    const bool takesMean =
        isLoss && (wasInOrder || isShuffled) && repeats > 1 && 3 * repeats >= points.steps.size();
    const int differing = mergeRepeats(points, takesMean);
    (takesMean ? changes.averaged : changes.replaced) += isLoss ? differing : 0;
}

/// Finds out why the steps go back, each time that they do.
class History {
public:
    History(Rows& rows, Changes& changes)
        : m_rows(rows),
          m_changes(changes),
          m_lead(*rows.lead()),
          m_attempts(rows.positions.size()),
          m_cuts(rows.positions.size(), INFINITY) {
        for (std::size_t i = 0; i < m_lead.rows.size(); ++i) {
            if (const double step = rows.positions[m_lead.rows[i]].step; isStep(step)) {
                if (m_steps.empty() || step < m_steps.back()) {
                    m_starts.push_back(m_steps.size());
                }
                m_steps.push_back(step);
                m_values.push_back(m_lead.values[i]);
                m_leadRows.push_back(m_lead.rows[i]);
            }
        }
        m_starts.push_back(m_steps.size());
        m_isShuffled = m_starts.size() > 2 && looksShuffled();
        if (!m_isShuffled) {
            explainFalls();
        }
        abandonSteps();
    }

    bool isShuffled() const { return m_isShuffled; }
    int attempts() const { return m_attempts.back() + 1; }
    int attemptAt(int row) const { return m_attempts[row]; }

private:
    /// This holds the losses from one fall of the steps to the next.
    struct Stretch {
        std::span<const double> steps;
        std::span<const double> values;

        std::size_t few() const { return std::clamp<std::size_t>(values.size() / 4, 1, 10); }
        double opening() const { return meanOf(values.first(few())); }
        double closing() const { return meanOf(values.last(few())); }
    };

    Stretch stretch(std::size_t index) const {
        const std::size_t count = m_starts[index + 1] - m_starts[index];
        return {std::span(m_steps).subspan(m_starts[index], count),
                std::span(m_values).subspan(m_starts[index], count)};
    }

    /// A table that was sorted by something else, or the lines of ranks that overtake each other.
    bool looksShuffled() const {
        std::vector<double> sorted = m_steps;
        std::ranges::sort(sorted);
        const auto midway = static_cast<std::size_t>(
            std::count_if(m_starts.begin() + 1, m_starts.end() - 1,
                          [&](std::size_t i) { return m_steps[i] > sorted[0]; }));
        return std::ranges::adjacent_find(sorted) == sorted.end() ||
               (midway > 2 && 5 * midway > m_steps.size());
    }

    /// Whether the stretch is a further epoch: the one before is whole, and the loss carries on.
    bool carriesOn(std::size_t index, const Stretch& first) const {
        const Stretch before = stretch(index - 1);
        const Stretch own = stretch(index);
        const Position& end = m_rows.positions[m_leadRows[m_starts[index] - 1]];
        const bool isLast = index + 2 == m_starts.size();
        return std::isnan(end.epoch) &&
               !(1.1 * epochLengthOf({before.steps.begin(), before.steps.end()}) < end.total) &&
               (own.steps.back() == before.steps.back() ||
                (isLast && own.steps.back() < before.steps.back())) &&
               before.closing() < first.opening() &&
               own.opening() < (first.opening() + before.closing()) / 2;
    }

    /// A stretch includes the rows just before it that have gone back too, such as a first
    /// validation.
    int firstRowOf(std::size_t index) const {
        int row = m_leadRows[m_starts[index]];
        while (row - 1 > m_leadRows[m_starts[index] - 1] &&
               m_rows.positions[row - 1].step <= m_steps[m_starts[index]]) {
            --row;
        }
        return row;
    }

    void explainFalls() {
        std::vector<double> offsets(m_starts.size() > 2 ? m_attempts.size() : 0, NAN);
        double offset = 0;
        for (std::size_t index = 1, opener = 0; index + 1 < m_starts.size(); ++index) {
            const Stretch first = stretch(opener);
            const Stretch before = stretch(index - 1);
            const Stretch own = stretch(index);
            const int row = firstRowOf(index);
            const bool opensRun =
                first.steps.size() < 2 || 2 * first.steps[0] <= first.steps.back();
            const bool isFromStart = opensRun && own.steps[0] <= first.steps[0];
            if (isFromStart && carriesOn(index, first)) {
                const double total = m_rows.positions[m_leadRows[m_starts[index]]].total;
                m_changes.epochSteps =
                    std::fmax(total, epochLengthOf({before.steps.begin(), before.steps.end()}));
                m_changes.hasUnnamedEpochs = true;
                offset += m_changes.epochSteps;
            } else if (isFromStart && !isReplay(first, own) && !isFalseStart(index)) {
                m_attempts[row] = 1;
                opener = index;
                offset = 0;
            } else {
                m_cuts[row] = isFromStart ? 0 : offset + own.steps[0];
                opener = isFromStart ? index : opener;
                offset = isFromStart ? 0 : offset;
            }
            offsets[row] = offset;
        }
        offset = 0;
        for (std::size_t row = 0; row < offsets.size(); ++row) {
            offset = std::isnan(offsets[row]) ? offset : offsets[row];
            m_rows.positions[row].step += offset;
        }
        std::partial_sum(m_attempts.begin(), m_attempts.end(), m_attempts.begin());
    }

    static bool isReplay(const Stretch& first, const Stretch& own) {
        const std::size_t count = std::min(first.values.size(), own.values.size());
        return std::ranges::equal(first.values.first(count), own.values.first(count), isSame);
    }

    /// The stretch before is far shorter than this one, so that attempt crashed.
    bool isFalseStart(std::size_t index) const {
        return 2 * stretch(index - 1).steps.back() < stretch(index).steps.back();
    }

    /// A resume does away with the steps from its own on.
    void abandonSteps() {
        double cut = INFINITY;
        std::size_t lead = m_leadRows.size();
        for (std::size_t row = m_attempts.size(); row-- > 0;) {
            Position& position = m_rows.positions[row];
            cut = row + 1 < m_attempts.size() && m_attempts[row] != m_attempts[row + 1] ? INFINITY
                                                                                        : cut;
            const double own = position.isResume ? position.step : m_cuts[row];
            const bool isLead = lead > 0 && m_leadRows[lead - 1] == static_cast<int>(row);
            lead -= isLead ? 1 : 0;
            if (position.step >= cut) {
                position.step = NAN;
                m_changes.replaced += isLead ? 1 : 0;
            }
            cut = std::min(cut, own);
        }
    }

    Rows& m_rows;
    Changes& m_changes;
    const Column& m_lead;
    /// Each row has an attempt, and a step from which it replaces earlier rows.
    std::vector<int> m_attempts;
    std::vector<double> m_cuts;
    /// These three have an entry for each point of the leading column.
    std::vector<double> m_steps;
    std::vector<double> m_values;
    std::vector<int> m_leadRows;
    /// This is the first point of each stretch, and one past the last.
    std::vector<std::size_t> m_starts;
    bool m_isShuffled = false;
};

Column stampsOf(const Rows& rows) {
    Column stamps{std::string(stampSeries)};
    for (const int row : rows.lead()->rows) {
        if (!std::isnan(rows.positions[row].time)) {
            stamps.rows.push_back(row);
            stamps.values.push_back(rows.positions[row].time);
        }
    }
    return stamps;
}

} // namespace

std::vector<std::vector<Points>> attemptsIn(Rows& rows, Changes& changes) {
    if (rows.lead() == nullptr) {
        return {};
    }
    const History history(rows, changes);
    std::vector<std::vector<Points>> attempts(history.attempts());
    const auto add = [&](const Column& column) {
        Points* points = nullptr;
        for (int attempt = -1, i = 0; i < countOf(column.rows); ++i) {
            if (const double step = rows.positions[column.rows[i]].step; isStep(step)) {
                if (history.attemptAt(column.rows[i]) != attempt) {
                    attempt = history.attemptAt(column.rows[i]);
                    points = &attempts[attempt].emplace_back(Points{column.name});
                    points->steps.reserve(attempts.size() == 1 ? column.rows.size() : 0);
                    points->values.reserve(points->steps.capacity());
                }
                points->steps.push_back(step);
                points->values.push_back(column.values[i]);
            }
        }
    };
    for (const Column& column : rows.columns) {
        if (!column.words && column.name != stampSeries) {
            add(column);
        }
    }
    add(stampsOf(rows));
    std::erase_if(attempts, [](const std::vector<Points>& series) { return series.empty(); });
    for (std::vector<Points>& series : attempts) {
        for (Points& points : series) {
            settleRepeats(points, history.isShuffled(), changes);
        }
    }
    return attempts;
}

std::vector<Points> meanOverRanks(std::vector<std::vector<Points>> ranks, Changes& changes) {
    std::vector<Points> all = std::move(ranks.front());
    for (const std::vector<Points>& rank : std::span(ranks).subspan(1)) {
        for (const Points& points : rank) {
            Points* known = findNamed(all, points.name);
            Points& joint = known ? *known : all.emplace_back(Points{points.name});
            joint.steps.insert(joint.steps.end(), points.steps.begin(), points.steps.end());
            joint.values.insert(joint.values.end(), points.values.begin(), points.values.end());
        }
    }
    for (Points& points : std::span(all).first(ranks.size() > 1 ? all.size() : 0)) {
        const bool isLoss = namesLoss(points.name);
        const int differing = mergeRepeats(points, isLoss);
        changes.rankRows += isLoss ? differing : 0;
    }
    return all;
}

} // namespace loadline::logs
