#include "engine/loss/formats/bar_losses.h"

#include "engine/core/names.h"

#include <utility>

namespace loadline::logs {

double BarLosses::advance(const Bar& bar, double epoch, LogRows& rows) {
    const bool isLater = epoch > std::exchange(m_epoch, epoch);
    const bool isNew =
        bar.count < m_count || (isLater && bar.count == m_count && m_count == m_total);
    if (isNew || bar.count != m_count) {
        settle(isNew ? NAN : bar.count, rows);
    }
    m_secondsBefore += isNew ? m_seconds : 0;
    m_count = bar.count;
    m_total = bar.total;
    m_seconds = bar.seconds;
    return m_secondsBefore + m_seconds;
}

void BarLosses::place(LogRows& rows) {
    m_lags = m_lags || m_count == 0;
    rows.positionAt(rows.lastRow()).*m_counter = m_count;
    if (m_lags) {
        m_waitingRows.push_back(rows.lastRow());
    }
}

void BarLosses::settle(double next, LogRows& rows) {
    const double waiting = countOf(m_waitingRows);
    const double span = std::isnan(next) ? std::fmin(waiting, m_total - m_count) : next - m_count;
    for (double done = 0; const int row : std::exchange(m_waitingRows, {})) {
        rows.positionAt(row).*m_counter = m_count + std::ceil(++done * span / waiting);
    }
}

} // namespace loadline::logs
