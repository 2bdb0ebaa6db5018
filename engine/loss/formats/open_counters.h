#pragma once

#include "engine/loss/formats/rows.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

namespace loadline::logs {

/// The validations whose counter has no total, as in "eval step 20". Only the whole log shows
/// whether that counts the steps of training or a validation's own batches.
class OpenCounters {
public:
    /// `trained` is the step of the last training loss, and `after` its row.
    void add(int row, double count, double trained, int after) {
        if (m_passes.empty() || m_passes.back().after != after) {
            m_passes.push_back({after, trained, count});
        }
        m_passes.back().last = count;
        m_passes.back().rows.push_back(row);
    }

    /// Takes the step from those that count batches, so that they stand at the step of training.
    void settle(LogRows& rows, const Place& place, Problems& warnings) const {
        const bool startAgain =
            m_passes.size() > 1 && std::ranges::all_of(m_passes, [this](const Pass& pass) {
                return pass.first == m_passes.front().first && pass.last > 0;
            });
        std::set<bool> readings;
        for (const Pass& pass : m_passes) {
            const bool isBehind = pass.first < pass.last && pass.first < 0.9 * pass.trained;
            // Checkpoints that are validated afterwards end where the training did.
            const bool isBatches =
                startAgain || (isBehind && std::abs(pass.last / pass.trained - 1) > 0.1);
            for (const int row : isBatches ? pass.rows : std::vector<int>()) {
                rows.positionAt(row).step = NAN;
            }
            if (isBehind && !startAgain && readings.insert(isBatches).second) {
                warnings.push_back(
                    warningAt(place,
                              isBatches ? phrase("A validation's counter is read as its own "
                                                 "batches, but could be steps of training.")
                                        : phrase("A validation's counter is read as steps of "
                                                 "training, but could be its own batches."),
                              phrase("To be sure, print it with its total, as in 20/50.")));
            }
        }
    }

private:
    /// The validation losses between two of training.
    struct Pass {
        int after = -1;
        double trained = NAN;
        double first = 0;
        double last = 0;
        std::vector<int> rows;
    };

    std::vector<Pass> m_passes;
};

} // namespace loadline::logs
