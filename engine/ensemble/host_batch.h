#pragma once

#include "engine/ensemble/device.h"

namespace loadline::ensemble {

/// The host's memory for a `Batch`.
class HostBatch {
public:
    /// `trials` must outlive the batch. Those below `recorded` get room for a record.
    HostBatch(const Shape& shape, std::span<const int> trials, int recorded);

    Batch view();
    std::vector<Row> rows() const;

private:
    Shape m_shape;
    std::span<const int> m_trials;
    std::vector<int> m_recordStarts;
    std::vector<double> m_rows;
    std::vector<double> m_records;
};

} // namespace loadline::ensemble
