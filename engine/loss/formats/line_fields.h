#pragma once

#include "engine/loss/formats/log_line.h"
#include "engine/loss/formats/log_rows.h"
#include "engine/loss/formats/series_names.h"

namespace loadline::logs {

/// Sorts the pairs of one printed line into those that count steps and epochs, and values.
class LineFields {
public:
    /// These facts about a key are slow to find out, so they are kept.
    struct Key {
        std::string written;
        /// The name is without a logger's words before it.
        std::string name;
        int stepRank = 0;
        bool isEpoch = false;
        /// The key is a counter only with a total, as in "steps 5/100" or "Test: [5/100]".
        bool needsTotal = false;
        LossClaim claim = LossClaim::None;
        /// Lines with such a key are records, though they may have no loss.
        bool isObjective = false;
        /// The key tells runs or ranks apart.
        bool isLabel = false;
        Split split = Split::None;
        /// The logger's words before the name give this split.
        Split section = Split::None;
        /// The key is only a word such as "val".
        bool isSplit = false;

        /// This is the number that the key had last.
        std::string last;
        /// The key last went to this field, which holds only for the split and the unit below.
        LogRows::Field* field = nullptr;
        std::pair<Split, std::string_view> fieldIsFor;
    };

    struct Value {
        Key* key = nullptr;
        const Pair* pair = nullptr;
        /// The line has named this split so far, as in "Validation: loss 2.5".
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
    /// Returns the number of the value with this name, or NaN.
    double valueOf(std::string_view name) const;
    bool hasChangedLoss() const;
    /// Whether the line's counter goes through the samples of an epoch, as in PyTorch's tutorials.
    bool countsSamples() const;
    /// Returns the line's step as it is written, or an empty string.
    std::string_view counter() const {
        return m_counter < m_pairs.size() ? m_pairs[m_counter].number : std::string_view();
    }

    /// Returns the words before the line's step, or an empty string.
    std::string_view counterName() const {
        return m_counter < m_pairs.size() ? m_pairs[m_counter].key : std::string_view();
    }

    Position position;
    double plannedEpochs = NAN;
    /// This is the strongest claim among the line's values.
    LossClaim claim = LossClaim::None;
    bool hasObjective = false;
    bool hasTrainingLoss = false;
    /// The line's counter stands without a word, as in "96/96".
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
    /// Each pair has one key. Most lines have the keys of the line before.
    std::vector<Key*> m_keys;
    std::vector<Value> m_values;
    std::map<std::string, Key, std::less<>> m_known;
    std::size_t m_counter = 0;
    std::size_t m_epoch = 0;
    bool m_hasSeenCounter = false;
    bool m_hasBareEpochs = false;
};

} // namespace loadline::logs
