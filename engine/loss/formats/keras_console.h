#pragma once

#include "engine/loss/formats/log_line.h"
#include "engine/loss/formats/log_rows.h"

namespace loadline::logs {

/// Returns the epoch's seconds so far in a line of Keras, such as "96/96 - 2s - 21ms/step - loss:
/// 3.0", whose counter stands at `count`. Returns NaN for any other line.
double secondsOfKerasLine(std::string_view line, const std::vector<Pair>& pairs, double count);

/// Keras draws the mean of the epoch so far, so only the last line of each epoch is a point.
class KerasConsole {
public:
    void beginEpoch();

    /// Takes a line's counter, and returns whether the line is one of `evaluate`, which draws the
    /// same bar after the last epoch.
    bool isEvaluating(const Position& counter);

    /// Drops the row of the epoch's last line, as the next line takes its place.
    void dropRedrawnRow(LogRows& rows) const;

    /// Notes that the last row came from a line with this counter and these seconds. The line that
    /// ends an epoch gets the time since training began.
    void noteRow(const Position& counter, double seconds, LogRows& rows);

private:
    int m_row = -1;
    double m_count = 0;
    double m_total = NAN;
    double m_seconds = 0;
    double m_secondsBefore = 0;
    bool m_isEvaluating = false;
};

} // namespace loadline::logs
