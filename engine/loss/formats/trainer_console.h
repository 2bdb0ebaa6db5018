#pragma once

#include "engine/loss/formats/log_line.h"
#include "engine/loss/formats/log_rows.h"

namespace loadline::logs {

/// The Hugging Face Trainer prints each loss with its epoch only. This finds their steps and times
/// from its bar or its summary, and leaves them by epoch where those do not bear the steps out.
class TrainerConsole {
public:
    void addBar(const Bar& bar);
    /// Adds a printed dictionary. `rate` is its learning rate, or NaN.
    void addRecord(int row, double epoch, bool isTraining, double rate);
    void addSummary(double seconds, double stepsPerSecond, double epoch);
    void setSteps(LogRows& rows, const Place& place, Problems& warnings) const;

    struct Record {
        int row = 0;
        double epoch = 0;
        bool isTraining = false;
        double rate = NAN;
        /// This many bars came before the record.
        std::size_t bars = 0;
    };

    /// A training is one call of `train`.
    struct Training {
        std::vector<Record> records;
        std::vector<Bar> bars;
        double seconds = NAN;
        double stepsPerSecond = NAN;
        double lastEpoch = NAN;
    };

private:
    std::vector<Training> m_trainings = std::vector<Training>(1);
};

} // namespace loadline::logs
