#include "engine/ensemble/host_batch.h"

#include "engine/core/names.h"

namespace loadline::ensemble {

HostBatch::HostBatch(const Shape& shape, std::span<const int> trials, int recorded)
    : m_shape(shape), m_trials(trials), m_rows(trials.size() * shape.rowSize) {
    int records = 0;
    m_recordStarts.reserve(trials.size());
    for (const int trial : trials) {
        m_recordStarts.push_back(trial < recorded ? shape.recordSize * records++ : -1);
    }
    m_records.resize(static_cast<std::size_t>(records) * shape.recordSize);
}

Batch HostBatch::view() {
    return {{m_trials.data(), countOf(m_trials)},
            {m_recordStarts.data(), countOf(m_recordStarts)},
            {m_rows.data(), countOf(m_rows)},
            {m_records.data(), countOf(m_records)}};
}

std::vector<Row> HostBatch::rows() const {
    std::vector<Row> all;
    all.reserve(m_trials.size());
    auto numbers = m_rows.begin();
    for (std::size_t i = 0; i < m_trials.size(); ++i, numbers += m_shape.rowSize) {
        Row& row = all.emplace_back(Row{m_trials[i], {numbers, numbers + m_shape.rowSize}});
        if (m_recordStarts[i] >= 0) {
            const auto record = m_records.begin() + m_recordStarts[i];
            row.record.assign(record, record + m_shape.recordSize);
        }
    }
    return all;
}

} // namespace loadline::ensemble
