#pragma once

#include "engine/io/clock.h"
#include "engine/loss/formats/rows.h"

#include <deque>

namespace loadline::logs {

using Runs = std::vector<LossRun>;

/// Gathers the records of one log as any reader finds them, and makes its runs. No row is lost
/// without a word: rows that share a step become runs, series, further epochs or a mean.
class LogRows {
public:
    /// A field is one name in the log, with the facts about it that are slow to find out.
    struct Field {
        std::string name;
        int stepRank = 0;
        bool isEpoch = false;
        bool isStamp = false;
        /// The field's values are words even where they look like numbers.
        bool isLabel = false;
        bool isKept = false;
        /// These are the indices of the field's columns, once it has such values.
        int numbers = -1;
        int labels = -1;
        std::map<std::string, int, std::less<>> words;
    };

    /// The reference stays valid as further fields are added.
    Field& fieldOf(std::string_view name);

    /// The row that is added to from now on.
    Position& beginRow(const Position& position = {});
    /// Takes the last row back.
    void dropRow();
    int lastRow() const { return static_cast<int>(m_rows.positions.size()) - 1; }
    Position& positionAt(int row) { return m_rows.positions[row]; }

    void add(Field& field, double value);
    void label(Field& field, std::string_view word);
    void stamp(const Stamp& stamp) { m_stamps.emplace_back(lastRow(), stamp); }
    /// Takes a cell as its field's name suggests: a step, an epoch, a date, a number or a word.
    /// Returns false for a word.
    bool addCell(Field& field, std::string_view text, char decimalMark = '.');

    Rows& rows() { return m_rows; }
    /// The builder holds the settings that all the runs have in common.
    RunBuilder& common() { return m_common; }
    StampReader& stampReader() { return *m_stampReader; }

    /// `name` is for the only run. Fails if there are too many.
    Result<Runs> finish(const std::string& name, const Place& place, Problems& warnings) &&;

private:
    void readStamps(const Place& place, Problems& warnings);

    Rows m_rows;
    RunBuilder m_common;
    std::deque<Field> m_fields;
    std::map<std::string, std::size_t, std::less<>> m_indices;
    /// Logs repeat their names in one order, so the one after the last is tried first.
    std::size_t m_next = 0;
    std::size_t m_kept = 0;
    int m_stepRank = 0;
    std::unique_ptr<StampReader> m_stampReader = std::make_unique<StampReader>();
    std::vector<std::pair<int, Stamp>> m_stamps;
    /// This is a date that waits for its time of day in another cell.
    std::optional<Stamp> m_date;
};

Problem tooManyRuns(const Place& place, const Text& fix);

} // namespace loadline::logs
