#pragma once

#include "engine/formats/logs/log_line.h"
#include "engine/formats/logs/log_rows.h"

namespace loadline::logs {

/// The Hugging Face Trainer prints each loss with its epoch only. This finds their steps and times
/// from its bar or its summary, and leaves them by epoch where those do not bear the steps out.
class TrainerConsole {
public:
    void addBar(const Bar& bar);
    /// A printed dictionary. `rate` is its learning rate, or NaN.
    void addRecord(int row, double epoch, bool isTraining, double rate);
    void addSummary(double seconds, double stepsPerSecond, double epoch);
    void setSteps(LogRows& rows, const Place& place, Problems& warnings) const;

    struct Record {
        int row = 0;
        double epoch = 0;
        bool isTraining = false;
        double rate = NAN;
        /// How many bars came before it.
        std::size_t bars = 0;
    };

    /// One call of `train`.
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
