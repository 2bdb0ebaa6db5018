#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/loss/formats/rows.h"
#include "engine/loss/formats/series_names.h"

#include <set>

namespace loadline::logs {
namespace {

using Order = std::pair<double, double>;

Order orderOf(const Position& position) {
    return {std::isnan(position.epoch) ? 0 : position.epoch,
            std::isnan(position.step) ? 0 : position.step};
}

/// This holds the rows that share each value of a column.
struct Grouping {
    /// Each row has a group, which is -1 for a row without a value.
    std::vector<int> groups;
    std::vector<std::string> names;

    Grouping(const Rows& rows, const Column& column) : groups(rows.positions.size(), -1) {
        std::map<double, int> known;
        for (std::size_t i = 0; i < column.rows.size() && countOf(names) <= mostRuns; ++i) {
            const double value = column.values[i];
            if (std::isnan(value)) {
                continue;
            }
            const auto [entry, isNew] = known.try_emplace(value, countOf(names));
            if (isNew) {
                names.push_back(column.words ? (*column.words)[static_cast<std::size_t>(value)]
                                             : std::string(plain(value)));
            }
            groups[column.rows[i]] = entry->second;
        }
    }

    const std::string& nameAt(int row) const {
        static const std::string none;
        return groups[row] < 0 ? none : names[groups[row]];
    }
};

/// A spread describes how the losses lie within each group.
struct Spread {
    struct Span {
        Order first;
        Order last;
        Order latest;
        int rows = 0;
    };

    std::vector<Span> spans;
    /// The rows that do not come after the one before in their group.
    int disorder = 0;

    Spread(const Rows& rows, const Column& lead, const Grouping* grouping)
        : spans(grouping ? grouping->names.size() + 1 : 1) {
        for (const int row : lead.rows) {
            Span& span = spans[grouping ? grouping->groups[row] + 1 : 0];
            const Order order = orderOf(rows.positions[row]);
            disorder += span.rows > 0 && order <= span.latest ? 1 : 0;
            span = span.rows == 0 ? Span{order, order, order, 1}
                                  : Span{std::min(span.first, order), std::max(span.last, order),
                                         order, span.rows + 1};
        }
        std::erase_if(spans, [](const Span& span) { return span.rows == 0; });
        std::ranges::sort(spans, {}, &Span::first);
    }

    bool overlaps() const {
        return std::ranges::adjacent_find(spans, [](const Span& one, const Span& next) {
                   return next.first <= one.last;
               }) != spans.end();
    }
};

/// A setting has all its values from the first step on, which a metric or a schedule has not.
bool mayBeSetting(const Rows& rows, const Column& column, const Order& first) {
    std::set<double> atFirst;
    for (std::size_t i = 0; i < column.rows.size(); ++i) {
        if (orderOf(rows.positions[column.rows[i]]) == first && !std::isnan(column.values[i])) {
            atFirst.insert(column.values[i]);
        }
    }
    return atFirst.size() > 1 && !namesLoss(column.name) &&
           std::ranges::all_of(column.values, [&](double value) {
               return !std::isnan(value) && atFirst.contains(value);
           });
}

/// A LoRA's rank is swept as in 0, 8, 16 and 64. Processes are neighbours, but for those that log
/// for a node or a stage; parting those loses nothing, and the user is told.
bool isSweptRank(const Column& column) {
    if (!isAmong(column.name, " rank ")) {
        return false;
    }
    std::set<double> ranks;
    for (const std::string& word : *column.words) {
        ranks.insert(numberIn(word).value_or(0));
    }
    const auto isOdd = [](double rank) { return rank > 1 && std::fmod(rank, 2) != 0; };
    return !ranks.empty() && (!ranks.contains(0) || std::ranges::none_of(ranks, isOdd)) &&
           *ranks.rbegin() - *ranks.begin() >= countOf(ranks);
}

bool isRankColumn(const Column& column) {
    return namesShare(column.name) && column.words && !isSweptRank(column) &&
           std::ranges::all_of(*column.words, [](const std::string& word) {
               return word.starts_with("cuda:") ||
                      word.find_first_not_of("0123456789") == std::string::npos;
           });
}

/// Whether its values stand for runs of their own, given how all the rows lie.
bool tellsRunsApart(const Rows& rows, const Column& lead, const Column& column, const Spread& all) {
    // These change when one run is resumed.
    if (isRankColumn(column) ||
        isAmong(column.name, " host hostname node job jobid slurmjobid pid attempt restart ") ||
        (!column.words && !mayBeSetting(rows, column, all.spans[0].first))) {
        return false;
    }
    const Grouping grouping(rows, column);
    const Spread spread(rows, lead, &grouping);
    const bool isOneStep = all.spans[0].first == all.spans[0].last;
    const bool hasCurves = std::ranges::all_of(
        spread.spans, [](const Spread::Span& span) { return span.first < span.last; });
    if (namesVariant(column.name)) {
        return spread.overlaps();
    }
    const bool isStepped = !std::isnan(rows.positions[lead.rows[0]].step);
    return spread.overlaps() && spread.disorder < all.disorder &&
           (hasCurves || (isOneStep && column.words &&
                          (isStepped || 2 * spread.spans.size() <= lead.rows.size())));
}

/// Returns the column that parts these rows into runs, or null.
const Column* runColumnOf(const Rows& rows) {
    const auto named = std::ranges::find_if(
        rows.columns, [](const Column& column) { return column.words && namesRun(column.name); });
    const Column* lead = rows.lead();
    if (named != rows.columns.end() && rows.settings.empty()) {
        return &*named;
    }
    if (lead == nullptr) {
        return nullptr;
    }
    const Spread all(rows, *lead, nullptr);
    std::vector<const Column*> candidates;
    for (const Column& column : rows.columns) {
        if (&column != lead && (all.disorder > 0 || namesVariant(column.name))) {
            candidates.push_back(&column);
        }
    }
    std::ranges::stable_sort(candidates, {}, [](const Column* column) {
        return std::pair(!namesVariant(column->name), !column->words);
    });
    const auto found = std::ranges::find_if(candidates, [&](const Column* column) {
        return tellsRunsApart(rows, *lead, *column, all);
    });
    return found == candidates.end() ? nullptr : *found;
}

void unstackMetrics(Rows& rows) {
    const auto names = std::ranges::find_if(rows.columns, [](const Column& column) {
        return column.words &&
               isAmong(column.name, " tag metric metricname key name variable series ");
    });
    const auto values = std::ranges::find_if(rows.columns, [](const Column& column) {
        return !column.words && isAmong(column.name, " value metricvalue ");
    });
    if (names != rows.columns.end() && values != rows.columns.end()) {
        const Grouping metrics(rows, *names);
        names->rows.clear();
        rows.distribute(values - rows.columns.begin(),
                        [&](int row) { return metrics.nameAt(row); });
    }
}

void unstackSplits(Rows& rows) {
    const auto column = std::ranges::find_if(rows.columns, [](const Column& one) {
        if (!one.words || one.rows.empty() || namesRun(one.name)) {
            return false;
        }
        const auto isSplit = [](const std::string& word) {
            return splitOfWord(folded(word)) != Split::None;
        };
        const auto hasSplit = [](const std::string& word) {
            return splitInName(word) != Split::None;
        };
        return std::ranges::all_of(*one.words, isSplit) ||
               (isAmong(one.name, " split phase mode stage set subset type event ") &&
                std::ranges::any_of(*one.words, hasSplit));
    });
    if (column == rows.columns.end()) {
        return;
    }
    Grouping splits(rows, *column);
    column->rows.clear();
    for (std::string& name : splits.names) {
        name = splitInName(name) >= Split::Validation ? lowered(name) + "_" : "";
    }
    for (std::size_t i = rows.columns.size(); i-- > 0;) {
        // A setting must keep its name, to tell the held-out rows' runs apart too.
        const std::string name = rows.columns[i].name;
        const bool isMetric = namesLoss(name) || contains(lowered(name), "acc") ||
                              isAmong(name, " ppl perplexity f1 ");
        if (!rows.columns[i].words && isMetric && splitInName(name) == Split::None) {
            rows.distribute(i, [&](int row) { return splits.nameAt(row) + name; });
        }
    }
}

/// "batch" may also be a size, but that does not rise from row to row.
void takeBatchesAsSteps(Rows& rows) {
    if (std::ranges::any_of(rows.positions, [](const Position& one) { return isStep(one.step); })) {
        return;
    }
    for (Column& column : rows.columns) {
        std::size_t rises = 0;
        for (std::size_t i = 1; !column.words && i < column.values.size(); ++i) {
            rises += column.values[i] > column.values[i - 1] ? 1 : 0;
        }
        if (namesBatchCounter(column.name) && rises > 0 && 2 * rises >= column.rows.size()) {
            for (std::size_t i = 0; i < column.rows.size(); ++i) {
                rows.positions[column.rows[i]].step = column.values[i];
            }
            column.rows.clear();
            return;
        }
    }
}

} // namespace

void unstack(Rows& rows) {
    unstackMetrics(rows);
    unstackSplits(rows);
    takeBatchesAsSteps(rows);
    std::erase_if(rows.columns, [](const Column& column) { return column.rows.empty(); });
}

std::vector<Rows> runsAmong(Rows rows, Changes& changes) {
    std::vector<Rows> runs;
    std::vector<Rows> open;
    open.push_back(std::move(rows));
    while (!open.empty() && countOf(runs) <= mostRuns) {
        Rows next = std::move(open.back());
        open.pop_back();
        const Column* column = runColumnOf(next);
        if (column == nullptr) {
            runs.push_back(std::move(next));
            continue;
        }
        const std::string key = column->name;
        Grouping grouping(next, *column);
        if (holds(grouping.groups, -1)) {
            std::ranges::replace(grouping.groups, -1, countOf(grouping.names));
            grouping.names.emplace_back();
        }
        if (!namesRun(key) && !holds(changes.partedBy, key)) {
            changes.partedBy.push_back(key);
        }
        std::vector<Rows> parts = next.parted(grouping.groups, countOf(grouping.names));
        for (std::size_t i = parts.size(); i-- > 0;) {
            parts[i].settings.emplace_back(key, grouping.names[i]);
            open.push_back(std::move(parts[i]));
        }
    }
    return runs;
}

std::vector<Rows> sharesAmong(Rows rows) {
    std::vector<Rows> shares;
    const auto column = std::ranges::find_if(rows.columns, [](const Column& one) {
        return isRankColumn(one) && std::ranges::min(one.values) < std::ranges::max(one.values);
    });
    if (column != rows.columns.end()) {
        Grouping ranks(rows, *column);
        // A line that is printed once comes from the first rank.
        std::ranges::replace(ranks.groups, -1, 0);
        if (const Column* lead = rows.lead();
            lead != nullptr && Spread(rows, *lead, &ranks).overlaps()) {
            return rows.parted(ranks.groups, countOf(ranks.names));
        }
    }
    shares.push_back(std::move(rows));
    return shares;
}

} // namespace loadline::logs
