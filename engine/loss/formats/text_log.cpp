#include "engine/core/names.h"
#include "engine/loss/formats/bar_losses.h"
#include "engine/loss/formats/keras_console.h"
#include "engine/loss/formats/line_fields.h"
#include "engine/loss/formats/open_counters.h"
#include "engine/loss/formats/readers.h"
#include "engine/loss/formats/trainer_console.h"

namespace loadline::logs {
namespace {

/// A heading is a short line such as "Test Error:", which may say what the losses below were taken
/// on.
struct Heading {
    Split split = Split::None;
    /// The line ends in a colon, so it is not a report of progress.
    bool announces = false;
    bool isOneWord = false;
};

Heading headingIn(std::string_view line) {
    if (line.size() >= 24) {
        return {};
    }
    const std::vector<std::string> words = wordsInName(line);
    const bool isOver = std::ranges::any_of(words, [](const std::string& word) {
        return isAmong(word, " done finished complete completed ended skipped skipping loaded ");
    });
    const bool announces = trimmed(line).ends_with(':');
    return {isOver && !announces ? Split::None : splitInName(line), announces, words.size() == 1};
}

class TextLogReader {
public:
    void read(std::string_view line, bool isUnfinished) {
        if (line.find_first_not_of(" \t\b") == std::string_view::npos || line.starts_with('#')) {
            return;
        }
        // Spaces are so common that a search for the dots alone is much quicker.
        if (const std::size_t dots =
                contains(line, ".....") ? line.find(" .....") : std::string_view::npos;
            dots != std::string_view::npos && !contains(line, "[")) {
            const std::string_view key = line.substr(0, dots);
            m_rows.common().note(key.substr(key.rfind(' ') + 1),
                                 trimmed(line.substr(line.rfind(' '))));
            return;
        }
        m_line = line;
        m_rank = rankIn(line);
        while (const std::optional<Bar> bar = barIn(line)) {
            m_isCutShort = isUnfinished && !bar->isWhole;
            if (bar->isWhole) {
                readBar(*bar);
            }
            m_line = line = bar->rest;
        }
        if (!line.empty()) {
            readLine(line, isUnfinished);
        }
    }

    Result<Runs> finish(const std::string& name, const Place& place, Problems& warnings) && {
        closeRecord();
        m_steps.settle(NAN, m_rows);
        m_epochs.settle(NAN, m_rows);
        m_trainer.setSteps(m_rows, place, warnings);
        m_openCounters.settle(m_rows, place, warnings);
        // Any text may name a loss once or twice.
        if (m_counted == 0 && m_uncounted < 3) {
            return Runs();
        }
        return std::move(m_rows).finish(name, place, warnings);
    }

    bool isCutShort() const { return m_isCutShort; }

private:
    void readLine(std::string_view line, bool isUnfinished) {
        const bool isIndented = line[0] == ' ' || line[0] == '\t';
        const std::optional<std::size_t> stamp = endOfStamp(line);
        m_hasStamp = stamp.has_value();
        line.remove_prefix(stamp.value_or(0));
        readUnderHeading(line);
        const bool isDictionary = contains(line, "{'");
        if (isUnfinished && (isDictionary ? !contains(line, "}") : m_fields.dropCutNumber(line))) {
            m_isCutShort = true;
            if (isDictionary) {
                return;
            }
        }
        const Position& position = m_fields.position;
        if (m_fields.pairs().empty()) {
            closeRecord();
            m_heading = headingIn(line);
        } else if (isDictionary && !std::isnan(position.epoch) && std::isnan(position.step)) {
            readDictionary();
        } else if (!std::isnan(position.step) || !std::isnan(position.epoch)) {
            readCounted(line);
        } else {
            readUncounted(line, isIndented);
        }
    }

    /// A heading holds for the next line, unless training goes on there, as after "Evaluating...".
    void readUnderHeading(std::string_view line) {
        const Heading heading = std::exchange(m_heading, {});
        m_fields.read(line, heading.split);
        if (heading.split < Split::Validation) {
            return;
        }
        const Position& position = m_fields.position;
        if (!heading.announces && advances(position)) {
            m_fields.read(line);
        } else if (heading.isOneWord && position.epoch == m_trained.epoch &&
                   position.step < m_trained.step) {
            // The validation's further batches follow.
            m_heading = {.split = heading.split, .isOneWord = true};
        }
    }

    /// Whether a line stands after the last training loss.
    bool advances(const Position& position) const {
        if (std::isnan(position.step) && std::isnan(position.epoch)) {
            return false;
        }
        const bool isFirst = std::isnan(m_trained.step) && std::isnan(m_trained.epoch);
        const bool hasOwnTotal = std::islessgreater(position.total, m_trained.total);
        return isFirst || std::fmax(position.epoch, m_epoch) > m_trained.epoch ||
               (position.step > m_trained.step && !hasOwnTotal);
    }

    void readDictionary() {
        closeRecord();
        const double epoch = m_fields.position.epoch;
        if (const double seconds = m_fields.valueOf("train_runtime");
            seconds >= 0 && !std::isnan(m_fields.valueOf("train_loss"))) {
            m_trainer.addSummary(seconds, m_fields.valueOf("train_steps_per_second"), epoch);
        } else if (m_fields.claim != LossClaim::None) {
            addRow({.epoch = epoch});
            m_trainer.addRecord(m_rows.lastRow(), epoch, m_fields.hasTrainingLoss,
                                m_fields.valueOf("learning_rate"));
        }
    }

    void readCounted(std::string_view line) {
        closeRecord();
        // Lightning's Rich bar counts its epochs, and their total, from nought.
        if (m_fields.hasBareCounter && contains(line, " • ")) {
            m_fields.position.epoch += 1;
            m_fields.plannedEpochs += 1;
            m_rows.rows().countsWithinEpochs = true;
        }
        takeEpoch();
        Position position = m_fields.position;
        position.epoch = m_epoch;
        if (m_fields.claim == LossClaim::None) {
            readHeading(position);
            return;
        }
        if (m_fields.hasBareCounter && !m_fields.countsSamples() &&
            m_fields.pairs()[0].key.empty() && readKeras(line, position)) {
            return;
        }
        if (m_fields.hasTrainingLoss) {
            m_total = std::isnan(position.step) ? m_total : position.total;
            m_counterName = std::isnan(position.step) ? m_counterName : m_fields.counterName();
            m_batches = {};
        } else if (countsOwnBatches(position)) {
            position.step = NAN;
        } else if (!std::isnan(position.step) && std::isnan(position.total) && !m_countsSamples) {
            m_openCounters.add(m_rows.lastRow() + 1, position.step, m_trained.step, m_trainedRow);
        }
        if (m_fields.countsSamples() && m_fields.hasTrainingLoss) {
            m_countsSamples = true;
            position = {.epoch = epochsBefore() + position.step / position.total};
        } else if (m_countsSamples) {
            position = {.epoch = epochsBefore() + 1};
        }
        addRow(position);
    }

    /// Whether a validation's counter goes through its own batches, and is no step of training.
    bool countsOwnBatches(const Position& position) {
        const std::string_view name = m_fields.counterName();
        const bool hasTotal = !std::isnan(position.total);
        if (hasTotal && !std::isnan(m_total)) {
            return position.total != m_total;
        }
        if (position.total < m_trained.step) {
            return true;
        }
        if (std::isnan(position.step) || name == m_counterName) {
            return false;
        }
        const bool opens = position.step == 1 && m_trained.step > 1;
        // A count of 0 may be a fresh start's first validation, until a 1 follows it.
        if (opens && m_batches.count == 0 && m_batches.row == m_rows.lastRow()) {
            m_rows.positionAt(m_batches.row).step = NAN;
        }
        const auto namesBatch = [](std::string_view text) {
            return contains(lowered(text), "batch");
        };
        const bool isOwn = opens || (m_batches.isOwn && position.step == m_batches.count + 1) ||
                           (namesBatch(name) && !namesBatch(m_counterName));
        m_batches = {position.step, m_rows.lastRow() + 1, isOwn};
        return isOwn;
    }

    /// A counter without a loss, whose values may follow on lines of their own, as OLMo's do.
    void readHeading(const Position& position) {
        if (std::isnan(position.step) ||
            (m_fields.hasBareCounter && std::isnan(m_fields.position.epoch))) {
            return;
        }
        // Megatron leaves a loss out if it is NaN.
        if (m_fields.valueOf("number of nan iterations") > 0) {
            beginRow(position);
            m_rows.add(m_rows.fieldOf("lm loss"), NAN);
        } else if (m_fields.hasObjective && m_fields.values().size() > 2) {
            addRow(position);
        } else {
            beginRow(position);
            m_record = Record::Empty;
        }
    }

    void readUncounted(std::string_view line, bool isIndented) {
        const bool hasLoss = m_fields.claim != LossClaim::None;
        // Megatron's closing validation has no step, and some scripts print their own source.
        if (hasLoss && (contains(line, "at the end of training") ||
                        (m_counted == 0 && std::isnan(m_epoch) && m_record == Record::None &&
                         isIndented && contains(line, " = ")))) {
            return;
        }
        if (m_record != Record::None && (hasLoss || isIndented)) {
            m_fields.addTo(m_rows);
            m_counted += hasLoss ? 1 : 0;
            if (m_fields.hasTrainingLoss) {
                noteTraining(m_rows.positionAt(m_rows.lastRow()));
            }
            m_record = hasLoss ? Record::Filled : m_record;
        } else if (m_fields.claim >= LossClaim::Plain || (hasLoss && m_counted > 0 && isIndented)) {
            addRow({.epoch = m_countsSamples ? epochsBefore() + 1 : m_epoch});
        } else if (m_record == Record::Filled && m_hasStamp) {
            closeRecord();
        }
    }

    /// Returns false if the line is not one of Keras.
    bool readKeras(std::string_view line, const Position& counter) {
        const double seconds = secondsOfKerasLine(line, m_fields.pairs(), counter.step);
        if (std::isnan(seconds) || std::isnan(m_epoch)) {
            return false;
        }
        if (m_keras.isEvaluating(counter)) {
            if (counter.step == counter.total) {
                m_fields.read(line, Split::Test);
                addRow({.epoch = m_epoch});
            }
            return true;
        }
        m_keras.dropRedrawnRow(m_rows);
        // Old versions count samples, and not steps.
        addRow({contains(line, "/sample") ? NAN : counter.step, counter.total, counter.epoch});
        m_keras.noteRow(counter, seconds, m_rows);
        return true;
    }

    void readBar(const Bar& bar) {
        closeRecord();
        m_hasStamp = false;
        const std::string_view title = bar.title.substr(endOfStamp(bar.title).value_or(0));
        m_fields.read(m_text.assign(title).append(" | ").append(bar.postfix));
        if (m_fields.claim == LossClaim::None) {
            if (title.empty() || isAmong(title, " train training ")) {
                m_trainer.addBar(bar);
            }
            takeEpoch();
            return;
        }
        if (!m_fields.hasTrainingLoss && splitInName(title) >= Split::Validation) {
            // Until its end, a validation's bar shows only a part.
            if (bar.count == bar.total && m_fields.hasChangedLoss()) {
                addRow({.epoch = m_epoch});
            }
            return;
        }
        takeEpoch();
        const bool countsEpochs = isAmong(title, " epoch epochs ");
        BarLosses& losses = countsEpochs ? m_epochs : m_steps;
        const double seconds = losses.advance(bar, m_epoch, m_rows);
        if (!m_fields.hasChangedLoss()) {
            return;
        }
        const bool hasOwnStep = !std::isnan(m_fields.position.step);
        addRow({m_fields.position.step,
                countsEpochs || hasOwnStep ? m_fields.position.total : bar.total, m_epoch},
               true);
        m_rows.add(m_rows.fieldOf("elapsed"), seconds);
        if (!hasOwnStep) {
            m_rows.rows().countsWithinEpochs = !std::isnan(m_epoch);
            m_counted += 1;
            losses.place(m_rows);
        }
    }

    /// An epoch holds for the lines below it.
    void takeEpoch() {
        const double epoch = m_fields.position.epoch;
        if (std::isnan(epoch)) {
            return;
        }
        if (!std::isnan(m_fields.plannedEpochs)) {
            m_rows.rows().plannedEpochs = m_fields.plannedEpochs;
            m_keras.beginEpoch();
        }
        m_epoch = epoch;
        m_firstEpoch = std::min(m_firstEpoch, epoch);
    }

    double epochsBefore() const { return std::isnan(m_epoch) ? 0 : m_epoch - m_firstEpoch; }

    void beginRow(const Position& position) {
        m_rows.beginRow(position);
        if (const std::optional<Stamp> stamp =
                m_hasStamp ? m_rows.stampReader().inLine(m_line) : std::nullopt) {
            m_rows.stamp(*stamp);
        }
        // A number that opens the line may be its step.
        if (!m_rank.empty() && m_rank.data() != m_fields.counter().data()) {
            m_rows.label(m_rows.fieldOf("global_rank"), m_rank);
        }
    }

    void addRow(const Position& position, bool onlyChanged = false) {
        beginRow(position);
        m_fields.addTo(m_rows, onlyChanged);
        if (m_fields.hasTrainingLoss) {
            noteTraining(position);
        }
        ++(std::isnan(position.step) && std::isnan(position.epoch) ? m_uncounted : m_counted);
    }

    void noteTraining(const Position& position) {
        // An epoch's summary has no step, and leaves the last one standing.
        m_trained = std::isnan(position.step) ? m_trained : position;
        m_trained.epoch = position.epoch;
        m_trainedRow = m_rows.lastRow();
    }

    void closeRecord() {
        if (std::exchange(m_record, Record::None) == Record::Empty) {
            m_rows.dropRow();
        }
    }

    /// Whether the last row takes the values of the lines below, and has a loss yet.
    enum class Record { None, Empty, Filled };

    LogRows m_rows;
    LineFields m_fields;
    TrainerConsole m_trainer;
    BarLosses m_steps{&Position::step};
    BarLosses m_epochs{&Position::epoch};
    KerasConsole m_keras;
    OpenCounters m_openCounters;
    Record m_record = Record::None;

    std::string_view m_line;
    std::string_view m_rank;
    bool m_hasStamp = false;
    /// This is a bar's title and postfix.
    std::string m_text;

    Heading m_heading;
    /// This is the position of the last training loss.
    Position m_trained;
    int m_trainedRow = -1;
    double m_epoch = NAN;
    double m_firstEpoch = 1;
    /// These are the total and the name of the training's counter.
    double m_total = NAN;
    std::string m_counterName;
    /// This is the last counter of a validation since the last training loss.
    struct {
        double count = NAN;
        int row = -1;
        bool isOwn = false;
    } m_batches;
    bool m_countsSamples = false;
    /// These count the losses with a step or an epoch, and those without.
    int m_counted = 0;
    int m_uncounted = 0;
    bool m_isCutShort = false;
};

} // namespace

Result<Runs> readTextLog(const TextFile& file, const std::string& name, Problems& warnings) {
    constexpr std::size_t longestLine = 20000;
    TextLogReader reader;
    int number = 0;
    const std::string spaced =
        contains(file.text, "\u00A0") ? replaced(file.text, "\u00A0", " ") : "";
    for (std::string_view rest = spaced.empty() ? file.text : spaced; !rest.empty(); ++number) {
        const std::size_t end = std::min(rest.find('\n'), rest.size());
        reader.read(rest.substr(0, std::min(end, longestLine)), end == rest.size());
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    if (reader.isCutShort()) {
        warnings.push_back(cutShort({file.name, {}, number}));
    }
    return std::move(reader).finish(name, {file.name}, warnings);
}

} // namespace loadline::logs
