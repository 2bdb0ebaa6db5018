#pragma once

#include "engine/loss/items.h"

#include <map>

namespace loadline::logs {

/// A log's number, NaN and infinities included, or a time such as "9 days, 21:39:23" in seconds.
std::optional<double> numberIn(std::string_view text, char decimalMark = '.');

/// How well a name says that it counts steps: 0 if it does not.
int rankAsStep(std::string_view name);

/// Whether it names a loss that a run could be judged by.
bool namesLoss(std::string_view name);

/// Gathers a run's points in the order of its log, and merges its resumes.
class RunBuilder {
public:
    /// Where the points of one name go; -1 for a name that is not kept.
    int slotOf(std::string_view name);
    void add(int slot, double step, double value) {
        if (slot >= 0 && step >= 0 && step <= 1e18) {
            m_slots[slot].steps.push_back(step);
            m_slots[slot].values.push_back(value);
        }
    }
    void add(std::string_view name, double step, double value) { add(slotOf(name), step, value); }

    /// Takes what a log says of its run's length, schedule and sizes; other keys are ignored.
    void note(std::string_view key, std::string_view value);
    LossRun& run() { return m_run; }
    bool empty() const;

    /// Of two records of one step, the later wins.
    LossRun finish(std::string_view name) &&;

private:
    struct Slot {
        std::string name;
        std::vector<double> steps;
        std::vector<double> values;
    };

    void applyNotes();

    std::vector<Slot> m_slots;
    std::map<std::string, int, std::less<>> m_indices;
    /// Logs repeat their names in one order, so the one after the last is tried first.
    std::vector<std::pair<std::string, int>> m_recent;
    std::size_t m_next = 0;
    std::map<std::string, double> m_notes;
    LossRun m_run;
};

} // namespace loadline::logs
