#pragma once

#include "engine/core/problem.h"
#include "engine/loss/items.h"

#include <map>

namespace loadline::logs {

/// Reads a log's number, NaN and infinities included, or a time such as "9 days, 21:39:23" in
/// seconds.
std::optional<double> numberIn(std::string_view text, char decimalMark = '.');

inline bool isStep(double step) {
    return step >= 0 && step <= 1e18;
}

struct Points {
    std::string name;
    std::vector<double> steps;
    std::vector<double> values;
};

/// Makes one run of series whose steps are settled: it finds their loss, rate and clock.
class RunBuilder {
public:
    void add(std::string_view name, double step, double value);
    /// Adds a whole series, in place of any of its name.
    void add(Points series);

    /// Takes what a log says of its run's length, schedule and sizes; other keys are ignored.
    void note(std::string_view key, std::string_view value);
    LossRun& run() { return m_run; }
    bool empty() const { return m_series.empty(); }

    /// If two points have one step, the later wins. The remarks have no place yet.
    LossRun finish(std::string_view name, Problems* remarks = nullptr) &&;

private:
    void applyNotes();

    std::vector<Points> m_series;
    std::map<std::string, double> m_notes;
    LossRun m_run;
};

/// Whether a run keeps this series, when it has `count` already.
bool isKept(std::string_view name, std::size_t count);

/// Puts the points in the order of their steps. Those of one step keep theirs.
void sortBySteps(Points& points);

} // namespace loadline::logs
