#include "engine/loss/formats/keras_console.h"

#include "engine/core/names.h"

namespace loadline::logs {

double secondsOfKerasLine(std::string_view line, const std::vector<Pair>& pairs, double count) {
    double whole = contains(line, "- ETA: ") ? 0 : NAN;
    double bySteps = NAN;
    for (const Pair& pair : pairs) {
        const double number = pair.key.empty() ? numberIn(pair.number).value_or(NAN) : NAN;
        whole = pair.unit == "s" && pair.key.empty() ? number : whole;
        for (const auto& [unit, seconds] :
             {std::pair{"s/step", 1.0}, {"ms/step", 1e-3}, {"us/step", 1e-6}}) {
            bySteps = pair.unit == unit ? number * seconds * count : bySteps;
        }
    }
    // Both are rounded, so the one with more figures is taken.
    return std::isnan(bySteps) || whole >= 20 ? whole : bySteps;
}

void KerasConsole::beginEpoch() {
    const double seconds = m_secondsBefore + m_seconds;
    *this = {};
    m_secondsBefore = seconds;
}

bool KerasConsole::isEvaluating(const Position& counter) {
    m_isEvaluating = m_isEvaluating ||
                     (m_count == m_total && (counter.step != m_count || counter.total != m_total));
    return m_isEvaluating;
}

void KerasConsole::dropRedrawnRow(LogRows& rows) const {
    if (m_row >= 0 && m_row == rows.lastRow()) {
        rows.dropRow();
    }
}

void KerasConsole::noteRow(const Position& counter, double seconds, LogRows& rows) {
    m_row = rows.lastRow();
    m_count = counter.step;
    m_total = counter.total;
    m_seconds = seconds;
    rows.rows().countsWithinEpochs = true;
    if (m_count == m_total) {
        rows.add(rows.fieldOf("elapsed"), m_secondsBefore + seconds);
    }
}

} // namespace loadline::logs
