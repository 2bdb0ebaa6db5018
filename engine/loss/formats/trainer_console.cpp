#include "engine/loss/formats/trainer_console.h"

#include "engine/core/names.h"
#include "engine/loss/curves.h"

#include <climits>

namespace loadline::logs {
namespace {

using Training = TrainerConsole::Training;
using Record = TrainerConsole::Record;
/// Each of a training's records has one step.
using Steps = std::vector<double>;

/// Evaluations have bars too, but none that runs as long.
double plannedStepsOf(const Training& training) {
    const auto longest = std::ranges::max_element(training.bars, {}, &Bar::seconds);
    return longest == training.bars.end() ? NAN : longest->total;
}

/// Whether the losses' steps rise in proportion to their epochs, which may have two decimals.
bool bearsOut(const Training& training, const Steps& steps, double perEpoch) {
    std::vector<std::pair<double, double>> points;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (training.records[i].isTraining) {
            if (!(steps[i] > (points.empty() ? 0 : points.back().first))) {
                return false;
            }
            points.emplace_back(steps[i], training.records[i].epoch);
        }
    }
    if (points.empty()) {
        return false;
    }
    const double epochsPerStep =
        std::isnan(perEpoch) ? points.back().second / points.back().first : 1 / perEpoch;
    return std::ranges::all_of(points, [epochsPerStep](const auto& point) {
        return std::abs(point.first * epochsPerStep - point.second) <=
               0.011 + epochsPerStep + 0.01 * point.second;
    });
}

/// The Trainer logs at one interval, so the fewer changes of it the better.
int irregularityOf(const Training& training, const Steps& steps) {
    int changes = 0;
    double last = 0;
    double interval = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (training.records[i].isTraining) {
            changes += steps[i] - last != interval ? 1 : 0;
            interval = steps[i] - std::exchange(last, steps[i]);
        }
    }
    return changes;
}

/// The bar before a record may lag, and the one after it may have moved on.
std::vector<Steps> stepsByBars(const Training& training) {
    const double total = plannedStepsOf(training);
    const std::size_t count = training.records.size();
    Steps before(count, NAN);
    Steps after(count, NAN);
    std::size_t passed = 0;
    std::size_t next = 0;
    double latest = NAN;
    for (std::size_t i = 0; i < count; ++i) {
        for (; passed < training.records[i].bars; ++passed) {
            latest = training.bars[passed].total == total ? training.bars[passed].count : latest;
        }
        next = std::max(next, passed);
        while (next < training.bars.size() && training.bars[next].total != total) {
            ++next;
        }
        before[i] = latest;
        after[i] = next < training.bars.size() ? training.bars[next].count : latest;
    }
    return {before, after};
}

enum class Course { Whole, Unknown, Cut };

/// Most versions make the summary's speed of the planned steps, which a run that stopped early did
/// not take. A whole one shows by a learning rate that is about to reach nought.
Course courseOf(const Training& training) {
    std::vector<Record> rated;
    std::ranges::copy_if(training.records, std::back_inserter(rated),
                         [](const Record& record) { return record.rate >= 0; });
    if (rated.size() > 1 && rated.back().rate != rated[rated.size() - 2].rate) {
        const Record& last = rated.back();
        const double intervals = countOf(rated) - 1;
        if (last.rate >
            std::ranges::max(rated, {}, &Record::rate).rate * (0.15 + 1.5 / countOf(rated))) {
            return Course::Cut;
        }
        // In logging intervals. Epochs are rounded, and a rate is that of the step before.
        const double left = std::fmin(1, (training.lastEpoch - last.epoch + 0.01) * intervals /
                                             (last.epoch - rated.front().epoch)) +
                            1.5 * countOf(rated) / (training.seconds * training.stepsPerSecond);
        if (last.rate <= left * (rated[rated.size() - 2].rate - last.rate)) {
            return Course::Whole;
        }
    }
    // Early stopping follows an evaluation.
    return !training.records.empty() && !training.records.back().isTraining ? Course::Cut
                                                                            : Course::Unknown;
}

double stepsPerEpochOf(const Training& training) {
    const double total = plannedStepsOf(training);
    double done = NAN;
    for (const Bar& bar : training.bars) {
        done = bar.total == total ? bar.count : done;
    }
    // The speed has three decimals or four figures, which must pin down the logging interval.
    const double doubt = 5e-4 + 5e-4 / training.stepsPerSecond;
    const double byItsSpeed = std::round(training.seconds * training.stepsPerSecond);
    if (std::isnan(done) && doubt * byItsSpeed < 0.5 * countOf(training.records) &&
        courseOf(training) != Course::Cut) {
        done = byItsSpeed;
    }
    return done > 0 && training.lastEpoch > 0 ? done / training.lastEpoch : NAN;
}

/// Returns candidate steps: each loss lies one interval after the last, with or without a first at
/// step 1, or else its epoch is rounded to a step.
std::vector<Steps> stepsByEpochs(const Training& training, double perEpoch) {
    const std::vector<Record>& records = training.records;
    const auto losses = static_cast<double>(std::ranges::count_if(records, &Record::isTraining));
    const auto last = std::ranges::find_if(records.rbegin(), records.rend(), &Record::isTraining);
    Steps rounded;
    for (const Record& record : records) {
        rounded.push_back(std::round(record.epoch * perEpoch));
    }
    std::vector<Steps> all;
    for (const double first : {1.0, 0.0}) {
        if (losses + first < 2) {
            continue;
        }
        const double interval = std::round(last->epoch * perEpoch / (losses + first - 1));
        Steps& steps = all.emplace_back(rounded);
        double count = first;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            steps[i] = records[i].isTraining ? std::max(1.0, interval * count++) : steps[i];
        }
    }
    all.push_back(rounded);
    return all;
}

/// Returns no steps if nothing bears them out.
Steps stepsOf(const Training& training, double perEpoch) {
    Steps steps;
    int fewest = INT_MAX;
    const auto choose = [&](const std::vector<Steps>& candidates) {
        for (const Steps& one : candidates) {
            if (bearsOut(training, one, perEpoch) && irregularityOf(training, one) < fewest) {
                steps = one;
                fewest = irregularityOf(training, one);
            }
        }
    };
    choose(stepsByBars(training));
    // A first step of its own, or a resume, changes the interval up to three times.
    if (fewest > 3 && !std::isnan(perEpoch)) {
        choose(stepsByEpochs(training, perEpoch));
    }
    // An evaluation at the epoch of the loss before it has that one's step.
    for (std::size_t i = 1; i < steps.size(); ++i) {
        const Record& record = training.records[i];
        if (!record.isTraining &&
            (record.epoch == training.records[i - 1].epoch || steps[i] < steps[i - 1])) {
            steps[i] = steps[i - 1];
        }
    }
    return steps;
}

void setTimes(const Training& training, const Steps& steps, LogRows& rows) {
    const double total = plannedStepsOf(training);
    std::vector<double> counts;
    std::vector<double> seconds;
    for (const Bar& bar : training.bars) {
        if (bar.total == total && (counts.empty() || bar.count > counts.back())) {
            counts.push_back(bar.count);
            seconds.push_back(bar.seconds);
        }
    }
    const double perEpoch = stepsPerEpochOf(training);
    const loss::Line clock{std::move(counts), std::move(seconds)};
    // A bar shows whole seconds, and the summary of a resumed run only its own time.
    const bool isByBar = !steps.empty() && clock.x.size() > 1 && !(training.seconds < 20);
    const bool isWhole =
        training.records.front().epoch * countOf(training.records) <= 2 * training.lastEpoch;
    for (std::size_t i = 0; i < training.records.size() && (isByBar || isWhole); ++i) {
        const Record& record = training.records[i];
        const double done = steps.empty() ? record.epoch : steps[i] / perEpoch;
        rows.positionAt(record.row).time =
            isByBar ? clock.at(steps[i]) : training.seconds * done / training.lastEpoch;
    }
}

} // namespace

void TrainerConsole::addBar(const Bar& bar) {
    std::vector<Bar>& bars = m_trainings.back().bars;
    bars.push_back({.count = bar.count, .total = bar.total, .seconds = bar.seconds});
}

void TrainerConsole::addRecord(int row, double epoch, bool isTraining, double rate) {
    const Training& last = m_trainings.back();
    const bool isOver = !std::isnan(last.seconds);
    if (isOver && !isTraining) {
        return;
    }
    if (!last.records.empty() && (isOver || epoch < last.records.back().epoch)) {
        // The new training's bar starts at nothing, some time after the last record.
        const double total = plannedStepsOf(last);
        const auto start =
            std::find_if(last.bars.begin() + static_cast<std::ptrdiff_t>(last.records.back().bars),
                         last.bars.end(), [&](const Bar& bar) {
                             return bar.count == 0 && (isOver || bar.total == total);
                         });
        Training next{.bars = {start, last.bars.end()}};
        m_trainings.back().bars.resize(last.bars.size() - next.bars.size());
        m_trainings.push_back(std::move(next));
    }
    Training& training = m_trainings.back();
    training.records.push_back({row, epoch, isTraining, rate, training.bars.size()});
}

void TrainerConsole::addSummary(double seconds, double stepsPerSecond, double epoch) {
    Training& training = m_trainings.back();
    if (!training.records.empty()) {
        std::tie(training.seconds, training.stepsPerSecond, training.lastEpoch) =
            std::tuple(seconds, stepsPerSecond, epoch);
    }
}

void TrainerConsole::setSteps(LogRows& rows, const Place& place, Problems& warnings) const {
    if (m_trainings.front().records.empty()) {
        return;
    }
    std::vector<Steps> all(m_trainings.size());
    double perEpoch = NAN;
    // A training that was cut off has the epochs of the one that resumed it.
    for (std::size_t i = all.size(); i-- > 0;) {
        const Training& training = m_trainings[i];
        perEpoch = std::isnan(training.seconds) ? perEpoch : stepsPerEpochOf(training);
        if (std::ranges::any_of(training.records, &Record::isTraining)) {
            all[i] = stepsOf(training, perEpoch);
        }
    }
    if (std::ranges::any_of(all, &Steps::empty)) {
        all.assign(all.size(), {});
    } else if (std::ranges::any_of(m_trainings, [](const Training& training) {
                   return training.bars.empty() && training.stepsPerSecond > 0 &&
                          courseOf(training) == Course::Unknown;
               })) {
        warnings.push_back(warningAt(place,
                                     phrase("The steps come from the summary's speed, and are too "
                                            "many if the run was stopped early."),
                                     phrase("To be sure, import its trainer_state.json.")));
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Training& training = m_trainings[i];
        // A run may stop before its bar is full.
        const double total = std::isnan(training.seconds)
                                 ? plannedStepsOf(training)
                                 : std::round(stepsPerEpochOf(training) * training.lastEpoch);
        for (std::size_t k = 0; k < all[i].size(); ++k) {
            Position& position = rows.positionAt(training.records[k].row);
            position.step = all[i][k];
            position.total = total;
        }
        setTimes(training, all[i], rows);
    }
}

} // namespace loadline::logs
