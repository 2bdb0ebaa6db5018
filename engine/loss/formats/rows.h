#pragma once

#include "engine/loss/formats/run_builder.h"

#include <cmath>
#include <functional>

/// A log's records in the order in which they were written, and the stages that make runs of them.
namespace loadline::logs {

inline constexpr int mostRuns = 10000;

/// What a row says of where it stands. What it does not say is NaN.
struct Position {
    double step = NAN;
    /// As in "100/300": the steps of the run, or of one epoch.
    double total = NAN;
    double epoch = NAN;
    /// In seconds, from any origin.
    double time = NAN;
    /// The run was taken up again from `step`.
    bool isResume = false;
};

struct Column {
    std::string name;
    /// Rising, with a value for each.
    std::vector<int> rows;
    std::vector<double> values;
    /// For a column of words, whose values are indices into these.
    std::shared_ptr<std::vector<std::string>> words;
};

struct Rows {
    std::vector<Position> positions;
    std::vector<Column> columns;
    /// As in "Epoch 1/3".
    double plannedEpochs = NAN;
    /// Its kind of log starts the steps again with each epoch, unless it shows otherwise.
    bool countsWithinEpochs = false;
    /// The settings that tell it from the other runs of its log.
    std::vector<std::pair<std::string, std::string>> settings;

    /// The training loss, or else any loss, or else the longest series. Null without numbers.
    const Column* lead() const;
    /// One part for each group, which `groups` gives for each row.
    std::vector<Rows> parted(const std::vector<int>& groups, int count) const;
    /// Moves each value of a column to the one that `nameAt` names for its row.
    void distribute(std::size_t column, const std::function<std::string(int row)>& nameAt);
};

/// What was done to the rows of one log, for the user to be told.
struct Changes {
    /// The columns that told runs apart.
    std::vector<std::string> partedBy;
    int replaced = 0;
    int averaged = 0;
    int rankRows = 0;
    int restarts = 0;
    /// The steps of an epoch, where the log does not give them.
    double epochSteps = 0;
    bool hasUnnamedEpochs = false;
    bool isCounted = false;
};

// row_groups.cpp

/// Makes series of a column of metrics' names or of splits, and steps of a count of batches.
void unstack(Rows& rows);
/// The rows of each run. It stops soon after `mostRuns`.
std::vector<Rows> runsAmong(Rows rows, Changes& changes);
/// The rows of each rank.
std::vector<Rows> sharesAmong(Rows rows);

// row_steps.cpp

struct Numbering {
    bool countsEpochs = false;
    double plannedSteps = NAN;
};

/// Gives each row a step that counts from the start of the run, or NaN if it is no point.
Numbering numberSteps(Rows& rows, Changes& changes);
/// The steps of an epoch in which these were logged.
double epochLengthOf(const std::vector<double>& steps);

// row_restarts.cpp

/// The series of each time that the run was started, without the steps that a resume abandoned.
std::vector<std::vector<Points>> attemptsIn(Rows& rows, Changes& changes);
/// Each series' mean over the ranks that logged it.
std::vector<Points> meanOverRanks(std::vector<std::vector<Points>> ranks, Changes& changes);

} // namespace loadline::logs
