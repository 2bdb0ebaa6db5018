#include "engine/core/names.h"
#include "engine/fitting/statistics.h"
#include "engine/loss/formats/rows.h"
#include "engine/loss/formats/series_names.h"

namespace loadline::logs {
namespace {

double intervalOf(const std::vector<double>& steps) {
    std::vector<double> gaps;
    for (std::size_t i = 1; i < steps.size(); i += steps.size() / 500 + 1) {
        if (steps[i] > steps[i - 1]) {
            gaps.push_back(steps[i] - steps[i - 1]);
        }
    }
    return gaps.empty() ? 1 : median(gaps);
}

std::vector<double> alongLead(const Rows& rows, double Position::* member) {
    std::vector<double> values;
    for (const int row : rows.lead()->rows) {
        values.push_back(rows.positions[row].*member);
    }
    return values;
}

/// Where most losses have a step, those without one sum up an epoch and are a series of their
/// own. Otherwise the few steps are dropped. Returns whether the losses have steps.
bool settleSteplessLosses(Rows& rows) {
    const auto hasStep = [&rows](int row) { return !std::isnan(rows.positions[row].step); };
    std::size_t with = 0;
    std::size_t without = 0;
    std::vector<std::size_t> mixed;
    for (const Column* lead = rows.lead(); const Column& column : rows.columns) {
        if (&column == lead || (!column.words && kindOf(column.name) == loss::SeriesKind::Train)) {
            const auto own = static_cast<std::size_t>(std::ranges::count_if(column.rows, hasStep));
            with = std::max(with, own);
            without = std::max(without, column.rows.size() - own);
            if (own > 0 && own < column.rows.size() &&
                kindOf(column.name) == loss::SeriesKind::Train) {
                mixed.push_back(&column - rows.columns.data());
            }
        }
    }
    if (with == 0 || 2 * with < without) {
        return false;
    }
    for (const std::size_t column : mixed) {
        const std::string name = rows.columns[column].name;
        rows.distribute(column, [&](int row) { return hasStep(row) ? name : name + " (summary)"; });
    }
    return true;
}

/// Whether the steps start again as the epochs rise.
bool restartsEachEpoch(const Rows& rows) {
    const std::vector<double> steps = alongLead(rows, &Position::step);
    const std::vector<double> epochs = alongLead(rows, &Position::epoch);
    int restarts = 0;
    int carries = 0;
    for (std::size_t i = 1; i < steps.size(); ++i) {
        if (epochs[i] > epochs[i - 1]) {
            const bool isWhole =
                epochs[i] == std::floor(epochs[i]) && epochs[i - 1] == std::floor(epochs[i - 1]);
            ++(isWhole && steps[i] <= steps[i - 1] ? restarts : carries);
        }
    }
    return restarts + carries == 0 ? rows.countsWithinEpochs && !std::isnan(epochs.back())
                                   : restarts > carries;
}

/// A log that names an epoch only as it ends has none for the rows of the first.
void fillFirstEpoch(Rows& rows) {
    const auto named = std::ranges::find_if(
        rows.positions, [](const Position& one) { return !std::isnan(one.epoch); });
    for (auto row = rows.positions.begin(); named != rows.positions.end() && row != named; ++row) {
        row->epoch = std::isnan(row->step) ? NAN : named->epoch - 1;
    }
}

/// Counts the steps on through the epochs, and returns how many one has.
double joinEpochs(Rows& rows, Changes& changes) {
    double length = 0;
    double firstEpoch = 1;
    std::vector<double> steps = alongLead(rows, &Position::step);
    std::erase_if(steps, std::not_fn(isStep));
    for (const int row : rows.lead()->rows) {
        length = std::fmax(length, rows.positions[row].total);
        firstEpoch = std::fmin(firstEpoch, rows.positions[row].epoch);
    }
    if (!steps.empty() && length < std::ranges::max(steps)) {
        changes.epochSteps = length = epochLengthOf(steps);
    }
    std::vector<bool> isLead(rows.positions.size());
    for (const int row : rows.lead()->rows) {
        isLead[row] = true;
    }
    double epoch = firstEpoch;
    Position latest;
    for (std::size_t row = 0; row < isLead.size(); ++row) {
        Position& position = rows.positions[row];
        epoch = std::isnan(position.epoch) ? epoch : position.epoch;
        position.step += (epoch - firstEpoch) * length;
        if (isLead[row]) {
            latest = position;
        } else if (epoch == latest.epoch && position.step < latest.step) {
            // A validation that follows counts its own batches.
            position.step = NAN;
        }
    }
    return length;
}

/// Rows that share an epoch lie evenly within it, or within what rounds to it.
void spreadOverEpochs(Rows& rows) {
    const Column& lead = *rows.lead();
    const std::vector<double> epochs = alongLead(rows, &Position::epoch);
    std::vector<std::pair<std::size_t, std::size_t>> ties;
    std::size_t most = 1;
    bool differs = false;
    for (std::size_t i = 0; i < epochs.size(); ++i) {
        const bool isTied = i > 0 && epochs[i] == epochs[i - 1];
        most = std::max(most, ++(isTied ? ties.back() : ties.emplace_back(i, 0)).second);
        differs = differs || (isTied && lead.values[i] != lead.values[i - 1]);
    }
    if (!differs) {
        for (Position& position : rows.positions) {
            position.step = position.epoch;
        }
        return;
    }
    const bool isWhole =
        std::ranges::all_of(epochs, [](double one) { return !(one > std::floor(one)); });
    const double unit = isWhole ? 1 : std::min(0.01, intervalOf(epochs));
    const double firstEpoch = std::fmin(1, epochs.front());
    for (Position& position : rows.positions) {
        position.step = NAN;
    }
    for (const auto& [first, count] : ties) {
        const double from =
            isWhole ? epochs[first] - firstEpoch : std::max(0.0, epochs[first] - unit / 2);
        const double width = isWhole ? 1 : epochs[first] + unit / 2 - from;
        const auto parts = static_cast<double>(isWhole ? most : count + 1);
        for (std::size_t i = 0; i < count; ++i) {
            rows.positions[lead.rows[first + i]].step =
                from + width * static_cast<double>(i + 1) / parts;
        }
    }
}

void countRows(Rows& rows) {
    for (Position& position : rows.positions) {
        position.step = NAN;
    }
    for (double count = 0; const int row : rows.lead()->rows) {
        rows.positions[row].step = count++;
    }
}

/// A row without a step follows the last that has one, or ends the epoch that it names. One with
/// neither a loss nor an epoch holds settings.
void placeTheRest(Rows& rows, double epochLength) {
    if (std::ranges::none_of(rows.positions,
                             [](const Position& one) { return std::isnan(one.step); })) {
        return;
    }
    std::vector<bool> hasLoss(rows.positions.size());
    for (const Column& column : rows.columns) {
        for (const int row :
             std::span(column.rows).first(namesLoss(column.name) ? column.rows.size() : 0)) {
            hasLoss[row] = true;
        }
    }
    const double interval = intervalOf(alongLead(rows, &Position::step));
    std::map<double, double> epochEnds;
    Position latest{.step = 0};
    for (std::size_t row = 0; row < hasLoss.size(); ++row) {
        Position& position = rows.positions[row];
        if (!std::isnan(position.step)) {
            latest = position;
            if (!std::isnan(position.epoch)) {
                epochEnds[position.epoch] = position.step;
            }
        } else if (hasLoss[row] || !std::isnan(position.epoch)) {
            const bool isEarlier = position.epoch < latest.epoch &&
                                   position.epoch == std::floor(position.epoch) &&
                                   epochEnds.contains(position.epoch);
            const double step = isEarlier ? epochEnds[position.epoch] : latest.step;
            const double end = std::ceil(step / epochLength) * epochLength;
            position.step = end - step <= interval ? end : step;
        }
    }
}

} // namespace

double epochLengthOf(const std::vector<double>& steps) {
    const double interval = intervalOf(steps);
    const auto [least, most] = std::ranges::minmax(steps);
    if (least < interval && std::fmod(most - least, interval) == 0) {
        return most + interval - least;
    }
    return least == 0 ? most + 1 : most;
}

Numbering numberSteps(Rows& rows, Changes& changes) {
    Numbering numbering;
    double epochLength = NAN;
    const bool hasSteps = settleSteplessLosses(rows);
    if (hasSteps) {
        fillFirstEpoch(rows);
    }
    const Column& lead = *rows.lead();
    const Position first = rows.positions[lead.rows.front()];
    const Position last = rows.positions[lead.rows.back()];
    // MLflow and TensorBoard write step 0 where they are given none.
    const bool isAllZero =
        lead.rows.size() > 2 && std::ranges::all_of(lead.rows, [&](int row) {
            return rows.positions[row].step == 0 && !(rows.positions[row].epoch > first.epoch);
        });
    if (hasSteps && restartsEachEpoch(rows)) {
        epochLength = joinEpochs(rows, changes);
        numbering.plannedSteps = epochLength * rows.plannedEpochs;
    } else if (hasSteps && !isAllZero) {
        // In the first of several epochs, the total may be the epoch's or the run's.
        numbering.plannedSteps =
            rows.plannedEpochs > 1 && first.epoch == last.epoch ? NAN : last.total;
    } else if (!std::isnan(last.epoch)) {
        numbering.countsEpochs = true;
        spreadOverEpochs(rows);
        std::erase_if(rows.columns, [](const Column& column) { return namesEpoch(column.name); });
    } else if (lead.rows.size() > 1 && (isAllZero || namesLoss(lead.name))) {
        changes.isCounted = true;
        countRows(rows);
    } else {
        rows.columns.clear();
    }
    if (rows.lead() != nullptr) {
        placeTheRest(rows, epochLength);
    }
    return numbering;
}

} // namespace loadline::logs
