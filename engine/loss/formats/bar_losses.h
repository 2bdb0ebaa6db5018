#pragma once

#include "engine/loss/formats/log_line.h"
#include "engine/loss/formats/log_rows.h"

namespace loadline::logs {

/// Gives a step or an epoch to each loss of a tqdm bar, which is drawn again and again.
class BarLosses {
public:
    /// The bar counts `counter`, which is the step or the epoch.
    explicit BarLosses(double Position::* counter) : m_counter(counter) {}

    /// Takes the bar's next state. Returns the seconds of this bar and of the bars before it.
    double advance(const Bar& bar, double epoch, LogRows& rows);

    /// Puts the last row, which has a new loss, at the bar's count.
    void place(LogRows& rows);

    /// A loop's bar counts a step only after its loss is shown, and may skip counts. So the losses
    /// since its last count are those of the steps up to `next` or, if that is NaN, of as many
    /// further steps.
    void settle(double next, LogRows& rows);

private:
    double Position::* m_counter;
    double m_count = 0;
    double m_total = NAN;
    double m_seconds = 0;
    double m_secondsBefore = 0;
    double m_epoch = NAN;
    bool m_lags = false;
    std::vector<int> m_waitingRows;
};

} // namespace loadline::logs
