#include "engine/loss/formats/log_rows.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/loss/formats/series_names.h"

#include <set>

namespace loadline::logs {
namespace {

Problems describe(const Changes& changes, const Place& place) {
    const Text ifSeparate =
        phrase("If these are separate runs, name the run in each row, or give each a file.");
    Problems all;
    if (!changes.partedBy.empty()) {
        const Text parted =
            phrase("Its rows were split into runs by: %1.", joined(changes.partedBy, ", "));
        all.push_back(
            std::ranges::any_of(changes.partedBy, namesShare)
                ? warningAt(place, parted,
                            phrase("If it numbers the processes of one run, call it global_rank."))
                : noteAt(place, parted));
    }
    if (changes.hasUnnamedEpochs) {
        all.push_back(warningAt(place,
                                phrase("The steps start again while the loss carries on, so they "
                                       "are counted on as epochs of %1 steps.",
                                       grouped(changes.epochSteps)),
                                ifSeparate));
    } else if (changes.epochSteps > 0) {
        all.push_back(noteAt(
            place, phrase("The steps start again with each epoch, which is taken to have %1.",
                          grouped(changes.epochSteps))));
    }
    if (changes.restarts > 0) {
        all.push_back(warningAt(place, phrase("Training starts afresh within the log. Earlier "
                                              "attempts, which are runs of their own: %1.",
                                              changes.restarts)));
    }
    if (changes.replaced > 0) {
        all.push_back(warningAt(place,
                                phrase("The steps go back or repeat, as after a resume. Losses "
                                       "that later rows replace: %1.",
                                       changes.replaced),
                                ifSeparate));
    }
    if (changes.averaged > 0) {
        all.push_back(warningAt(
            place,
            phrase("Losses that share a step, with nothing to tell them apart, were averaged: %1.",
                   changes.averaged),
            ifSeparate));
    }
    if (changes.rankRows > 0) {
        all.push_back(noteAt(
            place, sentences({phrase("Losses of several ranks were averaged for each step: %1.",
                                     changes.rankRows),
                              ifSeparate})));
    }
    if (changes.isCounted) {
        all.push_back(noteAt(
            place, phrase("The log gives no steps or epochs, so its losses are numbered from 0.")));
    }
    return all;
}

/// Names a run after the settings that tell it apart. A word says enough without its key.
std::string nameOf(const Rows& rows, const std::string& otherwise) {
    std::vector<std::string> parts;
    for (const auto& [key, value] : rows.settings) {
        if (!value.empty()) {
            const bool isNumber = value.find_first_not_of("0123456789.e+-") == std::string::npos;
            parts.push_back(isNumber && !namesRun(key) ? (key + "=").append(value) : value);
        }
    }
    return parts.empty() ? otherwise : joined(parts, " ");
}

void addSettings(LossRun& run, const Rows& rows) {
    std::vector<std::string> entries;
    for (const auto& [key, value] : rows.settings) {
        if (!namesRun(key) && !value.empty()) {
            entries.push_back((key + "=").append(value));
        }
    }
    if (!entries.empty()) {
        static_cast<void>(lossRunSchema().parse(run, "settings", joined(entries, "; ")));
    }
}

/// The latest attempt comes first and has the plain name, so that it is the one to be followed.
Runs attemptsOf(Rows rows, RunBuilder common, const std::string& name, Changes& changes,
                Problems& remarks) {
    addSettings(common.run(), rows);
    const std::string own = nameOf(rows, name);
    // For each attempt from the last backwards, the series of each rank.
    std::vector<std::vector<std::vector<Points>>> attempts;
    for (Rows& share : sharesAmong(std::move(rows))) {
        if (share.lead() == nullptr) {
            continue;
        }
        const Numbering numbering = numberSteps(share, changes);
        common.run().countsEpochs = common.run().countsEpochs || numbering.countsEpochs;
        common.note("total_steps", plain(numbering.plannedSteps));
        std::vector<std::vector<Points>> found = attemptsIn(share, changes);
        attempts.resize(std::max(attempts.size(), found.size()));
        for (std::size_t i = 0; i < found.size(); ++i) {
            attempts[i].push_back(std::move(found[found.size() - 1 - i]));
        }
    }
    Runs runs;
    for (std::size_t i = 0; i < attempts.size() && countOf(runs) <= mostRuns; ++i) {
        RunBuilder builder = common;
        double end = 0;
        for (Points& points : meanOverRanks(std::move(attempts[i]), changes)) {
            end = std::max(end, points.steps.back());
            builder.add(std::move(points));
        }
        LossRun& run = runs.emplace_back(std::move(builder).finish(
            i == 0 ? own : own + " #" + std::to_string(attempts.size() - i), &remarks));
        if (run.plan.totalSteps && changes.hasUnnamedEpochs) {
            run.plan.totalSteps.reset();
        } else if (run.plan.totalSteps && i > 0) {
            run.plan.totalSteps = std::clamp(end, 1.0, *run.plan.totalSteps);
        }
        changes.restarts += i > 0 ? 1 : 0;
    }
    return runs;
}

} // namespace

Problem tooManyRuns(const Place& place, const Text& fix) {
    return errorAt(place, phrase("It holds more runs than the limit of %1.", grouped(mostRuns)),
                   fix);
}

LogRows::Field& LogRows::fieldOf(std::string_view name) {
    for (const std::size_t guess : {m_next, std::size_t{0}}) {
        if (guess < m_fields.size() && m_fields[guess].name == name) {
            m_next = guess + 1;
            return m_fields[guess];
        }
    }
    const std::string kept = trimmed(name);
    const auto [entry, isNew] = m_indices.try_emplace(kept, m_fields.size());
    if (isNew) {
        m_fields.push_back({kept, rankAsStep(kept), namesEpoch(kept), namesStamp(kept),
                            namesRun(kept) || namesVariant(kept) || namesShare(kept),
                            isKept(kept, m_kept)});
        m_kept += m_fields.back().isKept ? 1 : 0;
    }
    m_next = entry->second + 1;
    return m_fields[entry->second];
}

Position& LogRows::beginRow(const Position& position) {
    m_stepRank = 0;
    m_date.reset();
    return m_rows.positions.emplace_back(position);
}

void LogRows::dropRow() {
    for (Column& column : m_rows.columns) {
        if (!column.rows.empty() && column.rows.back() == lastRow()) {
            column.rows.pop_back();
            column.values.pop_back();
        }
    }
    while (!m_stamps.empty() && m_stamps.back().first == lastRow()) {
        m_stamps.pop_back();
    }
    m_rows.positions.pop_back();
}

void LogRows::add(Field& field, double value) {
    if (!field.isKept) {
        return;
    }
    if (field.numbers < 0) {
        field.numbers = countOf(m_rows.columns);
        m_rows.columns.push_back({field.name});
    }
    Column& column = m_rows.columns[field.numbers];
    if (column.rows.empty() || column.rows.back() != lastRow()) {
        column.rows.push_back(lastRow());
        column.values.push_back(value);
    }
}

void LogRows::label(Field& field, std::string_view word) {
    if (!field.isKept && !field.isLabel) {
        return;
    }
    if (field.labels < 0) {
        field.labels = countOf(m_rows.columns);
        m_rows.columns.push_back(
            {field.name, {}, {}, std::make_shared<std::vector<std::string>>()});
    }
    Column& column = m_rows.columns[field.labels];
    auto known = field.words.find(word);
    // One word past the limit is enough to show that there are too many.
    if (known == field.words.end() && countOf(field.words) <= mostRuns) {
        known = field.words.emplace(word, countOf(field.words)).first;
        column.words->emplace_back(word);
    }
    if (column.rows.empty() || column.rows.back() != lastRow()) {
        column.rows.push_back(lastRow());
        column.values.push_back(known == field.words.end() ? mostRuns : known->second);
    }
}

bool LogRows::addCell(Field& field, std::string_view text, char decimalMark) {
    if (std::optional<Stamp> read = field.isStamp ? m_stampReader->inCell(text) : std::nullopt) {
        if (m_date && !read->hasDate()) {
            read->days = m_date->days;
            read->hasYear = m_date->hasYear;
            m_stamps.pop_back();
        }
        if (m_stamps.empty() || m_stamps.back().first != lastRow()) {
            stamp(*read);
        }
        m_date = contains(text, ":") ? std::nullopt : read;
        return true;
    }
    // Some logs write a counter with its total, as in "2/10".
    const std::size_t slash =
        field.stepRank > 0 || field.isEpoch ? text.find('/') : std::string_view::npos;
    const std::optional<double> number =
        field.isLabel ? std::nullopt : numberIn(text.substr(0, slash), decimalMark);
    Position& position = m_rows.positions.back();
    if (!number) {
        label(field, text);
        return false;
    }
    const double total =
        slash == std::string_view::npos ? NAN : numberIn(text.substr(slash + 1)).value_or(NAN);
    if (field.stepRank > m_stepRank) {
        m_stepRank = field.stepRank;
        position.step = *number;
        position.total = total;
    } else if (field.stepRank == 0) {
        position.epoch = field.isEpoch && isStep(*number) ? *number : position.epoch;
        add(field, *number);
    }
    return true;
}

void LogRows::readStamps(const Place& place, Problems& warnings) {
    for (const Field& field : m_fields) {
        if (field.isStamp && field.labels >= 0 && field.numbers < 0 && m_stamps.empty()) {
            warnings.push_back(
                warningAt(place,
                          phrase("The times in “%1”, such as “%2”, cannot be read.", field.name,
                                 m_rows.columns[field.labels].words->front()),
                          phrase("Write them in seconds, or as in 2026-03-01 10:00:00.")));
        }
    }
    const Column* lead = m_rows.lead();
    if (lead == nullptr || 2 * m_stamps.size() < lead->rows.size()) {
        return;
    }
    std::vector<Stamp> stamps(m_stamps.size());
    std::ranges::transform(m_stamps, stamps.begin(), &std::pair<int, Stamp>::second);
    const Result<std::vector<double>> seconds = elapsedSeconds(stamps, place);
    if (!seconds) {
        warnings.push_back(seconds.error().front());
        warnings.back().severity = Severity::Warning;
        return;
    }
    for (Position& position : m_rows.positions) {
        position.time = NAN;
    }
    for (std::size_t i = 0; i < stamps.size(); ++i) {
        m_rows.positions[m_stamps[i].first].time = (*seconds)[i];
    }
}

Result<Runs> LogRows::finish(const std::string& name, const Place& place, Problems& warnings) && {
    readStamps(place, warnings);
    unstack(m_rows);
    if (m_rows.lead() == nullptr) {
        return Runs();
    }
    Changes changes;
    Problems remarks;
    Runs runs;
    std::vector<Rows> parts = runsAmong(std::move(m_rows), changes);
    for (std::size_t i = 0;
         i < parts.size() && countOf(parts) <= mostRuns && countOf(runs) <= mostRuns; ++i) {
        std::ranges::move(attemptsOf(std::move(parts[i]), m_common, name, changes, remarks),
                          std::back_inserter(runs));
    }
    if (std::max(countOf(parts), countOf(runs)) > mostRuns) {
        return failure(
            tooManyRuns(place, phrase("Keep the runs that you need, or split the file.")));
    }
    append(warnings, describe(changes, place));
    // Many runs of one log have the same to say.
    constexpr std::size_t mostRemarks = 5;
    for (std::set<std::string> said; Problem & remark : remarks) {
        if (said.size() < mostRemarks && said.insert(remark.message.render()).second) {
            remark.place = place;
            warnings.push_back(remark);
        }
    }
    return runs;
}

} // namespace loadline::logs
