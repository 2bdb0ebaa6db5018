#pragma once

#include "engine/loss/formats/run_builder.h"

#include <cmath>
#include <functional>

/// These types hold a log's records in the order in which they were written, and these functions
/// make runs of them.
namespace loadline::logs {

inline constexpr int mostRuns = 10000;

/// A position says where in the training a row stands. A part that the row does not give is NaN.
struct Position {
    double step = NAN;
    /// The total, as in "100/300", counts the steps of the run or of one epoch.
    double total = NAN;
    double epoch = NAN;
    /// The time is in seconds, from any origin.
    double time = NAN;
    /// The run was taken up again from `step`.
    bool isResume = false;
};

struct Column {
    std::string name;
    /// Rising, with a value for each.
    std::vector<int> rows;
    std::vector<double> values;
    /// In a column of words, the values are indices into this list.
    std::shared_ptr<std::vector<std::string>> words;
};

struct Rows {
    std::vector<Position> positions;
    std::vector<Column> columns;
    /// The log announces this many epochs, as in "Epoch 1/3".
    double plannedEpochs = NAN;
    /// This kind of log starts the steps again with each epoch, unless its rows show otherwise.
    bool countsWithinEpochs = false;
    /// These settings tell the run from the others of its log.
    std::vector<std::pair<std::string, std::string>> settings;

    /// Returns the training loss, or else any loss, or else the longest series. Returns null if
    /// there are no numbers.
    const Column* lead() const;
    /// Splits the rows into one part for each group. `groups` gives the group of each row.
    std::vector<Rows> parted(const std::vector<int>& groups, int count) const;
    /// Moves each value of a column to the one that `nameAt` names for its row.
    void distribute(std::size_t column, const std::function<std::string(int row)>& nameAt);
};

/// This records the changes to the rows of one log, so that the user can be told of them.
struct Changes {
    /// These are the columns that told runs apart.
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
/// Returns the rows of each run. It stops soon after `mostRuns`.
std::vector<Rows> runsAmong(Rows rows, Changes& changes);
/// Returns the rows of each rank.
std::vector<Rows> sharesAmong(Rows rows);

// row_steps.cpp

struct Numbering {
    bool countsEpochs = false;
    double plannedSteps = NAN;
};

/// Gives each row a step that counts from the start of the run, or NaN if it is no point.
Numbering numberSteps(Rows& rows, Changes& changes);
/// Returns the steps of an epoch in which these were logged.
double epochLengthOf(const std::vector<double>& steps);

// row_restarts.cpp

/// The series of each time that the run was started, without the steps that a resume abandoned.
std::vector<std::vector<Points>> attemptsIn(Rows& rows, Changes& changes);
/// Returns each series' mean over the ranks that logged it.
std::vector<Points> meanOverRanks(std::vector<std::vector<Points>> ranks, Changes& changes);

} // namespace loadline::logs
