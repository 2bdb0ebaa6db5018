#pragma once

#include "engine/loss/formats/log_line.h"
#include "engine/loss/formats/log_rows.h"
#include "engine/loss/formats/series_names.h"

namespace loadline::logs {

/// What the pairs of one printed line mean: which count steps and epochs, and which are values.
class LineFields {
public:
    /// What is slow to find out about a key.
    struct Key {
        std::string written;
        /// Without a logger's words before it.
        std::string name;
        int stepRank = 0;
        bool isEpoch = false;
        /// It counts only with a total, as in "steps 5/100" or "Test: [5/100]".
        bool needsTotal = false;
        LossClaim claim = LossClaim::None;
        /// Lines with such a key are records, though they may have no loss.
        bool isObjective = false;
        /// It tells runs or ranks apart.
        bool isLabel = false;
        Split split = Split::None;
        /// What the logger's words say.
        Split section = Split::None;
        /// It is only a word such as "val".
        bool isSplit = false;

        /// Its last number.
        std::string last;
        /// Its last field, and what that depends on.
        LogRows::Field* field = nullptr;
        std::pair<Split, std::string_view> fieldIsFor;
    };

    struct Value {
        Key* key = nullptr;
        const Pair* pair = nullptr;
        /// What the line has said so far, as in "Validation: loss 2.5".
        Split section = Split::None;
    };

    /// `section` holds until the line names another. The line must outlive the fields.
    void read(std::string_view line, Split section = Split::None);
    /// Drops the last number if it has fewer digits than its key had before, as a log was cut
    /// there. Returns whether it did.
    bool dropCutNumber(std::string_view line);

    /// Adds the values to the last row. If `onlyChanged`, a loss that is as it was is left out.
    void addTo(LogRows& rows, bool onlyChanged = false);

    const std::vector<Pair>& pairs() const { return m_pairs; }
    const std::vector<Value>& values() const { return m_values; }
    /// Of the value with this name, or NaN.
    double valueOf(std::string_view name) const;
    bool hasChangedLoss() const;
    /// Its counter goes through the samples of an epoch, as in PyTorch's tutorials.
    bool countsSamples() const;
    /// Its step as it is written, or nothing.
    std::string_view counter() const {
        return m_counter < m_pairs.size() ? m_pairs[m_counter].number : std::string_view();
    }

    /// The words before its step, or nothing.
    std::string_view counterName() const {
        return m_counter < m_pairs.size() ? m_pairs[m_counter].key : std::string_view();
    }

    Position position;
    double plannedEpochs = NAN;
    /// The strongest among its values.
    LossClaim claim = LossClaim::None;
    bool hasObjective = false;
    bool hasTrainingLoss = false;
    /// Its counter stands without a word, as in "96/96".
    bool hasBareCounter = false;

private:
    Key& keyNamed(std::string_view written);
    void recallKeys();
    void findCounters();
    bool isBareEpoch(std::size_t index);
    bool takeBareCounter(std::size_t index);
    Split sectionAt(std::size_t index, Split before) const;
    Key& keyOfValue(std::size_t index);
    void findValues(Split section);

    std::vector<Pair> m_pairs;
    /// One for each pair. Most lines have the keys of the line before.
    std::vector<Key*> m_keys;
    std::vector<Value> m_values;
    std::map<std::string, Key, std::less<>> m_known;
    std::size_t m_counter = 0;
    std::size_t m_epoch = 0;
    bool m_hasSeenCounter = false;
    bool m_hasBareEpochs = false;
};

} // namespace loadline::logs
