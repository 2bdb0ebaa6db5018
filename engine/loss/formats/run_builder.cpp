#include "engine/loss/formats/run_builder.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/clock.h"
#include "engine/loss/formats/running_totals.h"
#include "engine/loss/formats/series_names.h"

#include <fast_float/fast_float.h>

#include <cmath>
#include <numeric>

namespace loadline::logs {
namespace {

using namespace loss;

/// Reads the rarer forms, which have a unit, marks for thousands, a decimal comma or colons.
std::optional<double> formattedNumberIn(std::string_view text, char decimalMark) {
    if (text.empty()) {
        return std::nullopt;
    }
    if (text.ends_with(" s")) {
        text.remove_suffix(2);
    }
    // With one colon, a time could be in hours and minutes or in minutes and seconds.
    return std::ranges::count(text, ':') == 2 ? secondsInDuration(text)
                                              : parseNumber(text, decimalMark);
}

LoggedSeries merged(Points points) {
    if (std::ranges::adjacent_find(points.steps, std::greater_equal()) != points.steps.end()) {
        sortBySteps(points);
        std::size_t count = 0;
        for (std::size_t i = 0; i < points.steps.size(); ++i) {
            count += count > 0 && points.steps[count - 1] == points.steps[i] ? 0 : 1;
            points.steps[count - 1] = points.steps[i];
            points.values[count - 1] = points.values[i];
        }
        points.steps.resize(count);
        points.values.resize(count);
    }
    points.steps.shrink_to_fit();
    points.values.shrink_to_fit();
    const SeriesKind kind = kindOf(points.name);
    return {std::move(points.name), kind, std::move(points.steps), std::move(points.values)};
}

void nameTheRate(std::vector<LoggedSeries>& all) {
    const auto rate = std::ranges::find_if(all, [](const LoggedSeries& series) {
        return isAmong(series.name,
                       " learningrate lr trainlearningrate trainlr optimlr lradamw lradam lrsgd ");
    });
    if (rate != all.end() && findNamed(all, rateSeries) == nullptr) {
        rate->name = rateSeries;
    }
}

/// One training loss comes first, then the validation losses.
void putInOrder(std::vector<LoggedSeries>& all, Problems& remarks) {
    const auto losses = std::ranges::stable_partition(all, [](const LoggedSeries& series) {
                            return series.kind != SeriesKind::Other;
                        }).begin();
    std::stable_sort(all.begin(), losses, [](const LoggedSeries& one, const LoggedSeries& other) {
        return one.kind != other.kind ? one.kind < other.kind
                                      : precedenceOf(one.name, one.steps.size()) >
                                            precedenceOf(other.name, other.steps.size());
    });
    if (all.size() > 1 && all[1].kind == SeriesKind::Train &&
        claimAsLoss(all[0].name) == LossClaim::Qualified) {
        remarks.push_back(warningAt(
            {}, phrase("The log has several losses and no total. “%1” is taken.", all[0].name),
            phrase("Another can be chosen on the run's page, or with --column.")));
    }
    const auto isReward = [](const LoggedSeries& series) {
        return isAmong(series.name, " reward trainreward ");
    };
    if (std::ranges::any_of(all, isReward) && all[0].kind == SeriesKind::Train) {
        remarks.push_back(warningAt({}, phrase("This run logs a reward, so its loss is a policy's "
                                               "objective, which does not show progress.")));
    }
    for (std::size_t i = 1; i < all.size(); ++i) {
        all[i].kind = all[i].kind == SeriesKind::Train ? SeriesKind::Other : all[i].kind;
    }
    std::ranges::stable_sort(all, {}, &LoggedSeries::kind);
}

} // namespace

std::optional<double> numberIn(std::string_view text, char decimalMark) {
    double value = 0;
    const char* start = std::to_address(text.begin());
    const char* end = start + text.size();
    const auto [stop, error] = fast_float::from_chars(start, end, value);
    if (error != std::errc() || stop != end || (decimalMark != '.' && contains(text, "."))) {
        return formattedNumberIn(text, decimalMark);
    }
    // fast_float makes an infinity of a number that is too large, which no trainer would print.
    return std::isinf(value) && text.back() <= '9' ? std::nullopt : std::optional(value);
}

bool isKept(std::string_view name, std::size_t count) {
    constexpr std::size_t mostSeries = 200;
    // These count the log's progress, or sum up the whole run.
    return !name.empty() && name.size() <= 200 && !isTwinTag(name) &&
           !isAmong(name,
                    " percentage remainingtime eta totalsteps maxsteps traintrainloss vnum ") &&
           (count < mostSeries || (count < 2 * mostSeries && namesLoss(name)));
}

void sortBySteps(Points& points) {
    if (std::ranges::is_sorted(points.steps)) {
        return;
    }
    std::vector<std::size_t> order(points.steps.size());
    std::iota(order.begin(), order.end(), 0);
    const Points all = points;
    std::ranges::stable_sort(order, {}, [&all](std::size_t i) { return all.steps[i]; });
    for (std::size_t i = 0; i < order.size(); ++i) {
        points.steps[i] = all.steps[order[i]];
        points.values[i] = all.values[order[i]];
    }
}

void RunBuilder::add(std::string_view name, double step, double value) {
    const std::string kept = trimmed(name);
    Points* series = findNamed(m_series, kept);
    if (isStep(step) && (series || isKept(kept, m_series.size()))) {
        series = series ? series : &m_series.emplace_back(Points{kept});
        series->steps.push_back(step);
        series->values.push_back(value);
    }
}

void RunBuilder::add(Points series) {
    Points* known = findNamed(m_series, series.name);
    (known ? *known : m_series.emplace_back()) = std::move(series);
}

void RunBuilder::note(std::string_view key, std::string_view value) {
    if (key == "lr_decay_style" || key == "lr_scheduler_type") {
        static_cast<void>(lossRunSchema().parse(m_run, "lr_decay", value));
    } else if (const std::optional<double> number = numberIn(value);
               number > 0 && std::isfinite(*number)) {
        m_notes[std::string(key)] = *number;
    }
}

void RunBuilder::applyNotes() {
    const auto noted = [this](std::initializer_list<const char*> keys) {
        const auto* found =
            std::ranges::find_if(keys, [this](const char* key) { return m_notes.contains(key); });
        return found == keys.end() ? NAN : m_notes[*found];
    };
    const double total = noted({"total_steps", "max_steps", "train_iters"});
    const double decayEnd = noted({"lr_decay_iters"});
    for (const auto& [key, value] :
         {std::pair{"total_steps", total},
          {"decay_end", decayEnd},
          {"warmup_steps", noted({"lr_warmup_fraction"}) * (decayEnd > 0 ? decayEnd : total)},
          {"warmup_steps", noted({"lr_warmup_iters", "warmup_steps"})},
          {"final_lr_share", noted({"min_lr"}) / noted({"lr"})},
          {"tokens_per_step", noted({"global_batch_size"}) * noted({"seq_length"})},
          {"tokens_per_step", noted({"tokens_per_step"})},
          {"parameters", noted({"parameters"})},
          {"num_gpus", noted({"world_size", "num_gpus", "n_gpus"})}}) {
        // A setting that is missing or out of range stays open.
        static_cast<void>(lossRunSchema().parse(m_run, key, plain(value)));
    }
}

LossRun RunBuilder::finish(std::string_view name, Problems* remarks) && {
    std::vector<LoggedSeries>& all = m_run.series;
    for (Points& points : m_series) {
        LoggedSeries series = merged(std::move(points));
        const auto twin = std::ranges::find(all, series.steps, &LoggedSeries::steps);
        series.steps = twin == all.end() ? series.steps : twin->steps;
        if (isAmong(series.name, " numgpus ngpus gpus worldsize ") &&
            std::ranges::min(series.values) == std::ranges::max(series.values)) {
            note("world_size", plain(series.values.front()));
        }
        all.push_back(series);
    }
    Problems unheard;
    nameTheRate(all);
    addRunningTotals(m_run, remarks ? *remarks : unheard);
    putInOrder(all, remarks ? *remarks : unheard);
    applyNotes();
    m_run.name = trimmed(name).empty() || name.size() > 900 ? "Run" : trimmed(name);
    return std::move(m_run);
}

} // namespace loadline::logs
