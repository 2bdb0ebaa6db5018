#include "engine/formats/logs/run_builder.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"

#include <charconv>
#include <cmath>
#include <numeric>

namespace loadline::logs {
namespace {

using namespace loss;

constexpr std::size_t mostSeries = 200;

bool isAmong(std::string_view name, std::string_view names) {
    return contains(names, " " + folded(name) + " ");
}

bool hasAny(const std::string& text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts,
                               [&text](std::string_view part) { return contains(text, part); });
}

std::optional<double> clockIn(std::string_view text) {
    const std::size_t comma = text.find(',');
    const std::vector<std::string> parts = splitAt(text.substr(comma + 1), ':');
    double seconds = 0;
    for (const std::string& part : parts) {
        seconds = 60 * seconds + parseNumber(part).value_or(NAN);
    }
    if (comma != std::string_view::npos) {
        seconds += 86400 * parseNumber(text.substr(0, text.find(" day"))).value_or(NAN);
    }
    return parts.size() == 3 && std::isfinite(seconds) ? std::optional(seconds) : std::nullopt;
}

SeriesKind kindOf(const std::string& name) {
    if (!namesLoss(name)) {
        return SeriesKind::Other;
    }
    return folded(name) == "tel" || hasAny(folded(name), {"val", "test", "dev"})
               ? SeriesKind::Validation
               : SeriesKind::Train;
}

LoggedSeries merged(std::string name, std::vector<double> steps, std::vector<double> values) {
    if (std::ranges::adjacent_find(steps, std::greater_equal()) != steps.end()) {
        std::vector<std::size_t> order(steps.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&steps](std::size_t i) { return steps[i]; });
        const std::vector<double> allSteps = std::exchange(steps, {});
        const std::vector<double> allValues = std::exchange(values, {});
        for (const std::size_t i : order) {
            if (steps.empty() || steps.back() != allSteps[i]) {
                steps.push_back(allSteps[i]);
                values.emplace_back();
            }
            values.back() = allValues[i];
        }
    }
    steps.shrink_to_fit();
    values.shrink_to_fit();
    const SeriesKind kind = kindOf(name);
    return {std::move(name), kind, std::move(steps), std::move(values)};
}

/// Adds up a clock, or the time of a step at each point, into a total that never falls. Where the
/// clock restarts or is missing, the steps take their usual time.
SharedNumbers accumulated(const LoggedSeries& series, double unit, bool isPerStep) {
    const SharedNumbers& steps = series.steps;
    const auto rateAt = [&](std::size_t i) {
        return unit * (isPerStep
                           ? series.values[i]
                           : (series.values[i] - series.values[i - 1]) / (steps[i] - steps[i - 1]));
    };
    std::vector<double> rates;
    for (std::size_t i = isPerStep ? 0 : 1; i < steps.size(); i += steps.size() / 500 + 1) {
        if (rateAt(i) >= 0 && std::isfinite(rateAt(i))) {
            rates.push_back(rateAt(i));
        }
    }
    const double usual = rates.empty() ? 0 : median(rates);
    const double first = unit * series.values[0] * (isPerStep ? std::max(1.0, steps[0]) : 1);
    // A date says nothing of how long the run had gone on.
    const bool isDate = series.name != tokenSeries && first > 1e8;
    std::vector<double> totals{first >= 0 && std::isfinite(first) && !isDate ? first
                                                                             : usual * steps[0]};
    totals.reserve(steps.size());
    for (std::size_t i = 1; i < steps.size(); ++i) {
        const double rate = rateAt(i);
        totals.push_back(totals.back() +
                         (rate >= 0 && rate < 1e30 ? rate : usual) * (steps[i] - steps[i - 1]));
    }
    return totals;
}

void nameTheUsual(std::vector<LoggedSeries>& all) {
    const auto take = [&all](std::string_view names) {
        const auto found = std::ranges::find_if(
            all, [names](const LoggedSeries& series) { return isAmong(series.name, names); });
        return found == all.end() ? nullptr : &*found;
    };
    if (LoggedSeries* rate = take(" learningrate lr trainlearningrate trainlr optimlr ");
        rate && !findNamed(all, rateSeries)) {
        rate->name = rateSeries;
    }
    LoggedSeries* tokens = findNamed(all, tokenSeries);
    tokens = tokens ? tokens
                    : take(" consumedtokens numinputtokensseen trainnuminputtokensseen tokensseen "
                           "totaltokens ");
    if (tokens) {
        tokens->name = tokenSeries;
        tokens->values = accumulated(*tokens, 1, false);
    }
    using Clock = std::tuple<std::string_view, double, bool>;
    LoggedSeries* own = findNamed(all, clockSeries);
    for (const auto& [names, unit, isPerStep] :
         {Clock{" elapseds elapsed elapsedtime runtime walltime timestamp traintime ", 1, false},
          {" traintimems ", 1e-3, false},
          {" iterationtime steptime steptimes ", 1, true},
          {" elapsedtimeperiterationms timems dtms ", 1e-3, true}}) {
        if (LoggedSeries* clock = own ? own : take(names)) {
            *clock = {std::string(clockSeries), SeriesKind::Other, clock->steps,
                      accumulated(*clock, unit, isPerStep)};
            break;
        }
    }
}

/// One training loss comes first, then the validation losses.
void putInOrder(std::vector<LoggedSeries>& all) {
    const LoggedSeries* main = nullptr;
    const auto claimOf = [](const LoggedSeries& series) {
        return std::pair(series.steps.size(),
                         isAmong(series.name, " loss trainloss lmloss trainingloss "));
    };
    for (const LoggedSeries& series : all) {
        main = series.kind == SeriesKind::Train && (!main || claimOf(series) > claimOf(*main))
                   ? &series
                   : main;
    }
    for (LoggedSeries& series : all) {
        series.kind =
            series.kind == SeriesKind::Train && &series != main ? SeriesKind::Other : series.kind;
    }
    std::ranges::stable_sort(all, {}, &LoggedSeries::kind);
}

} // namespace

std::optional<double> numberIn(std::string_view text, char decimalMark) {
    double value = 0;
    const char* start = std::to_address(text.begin());
    const char* end = start + text.size();
    if (const auto [stop, error] = std::from_chars(start, end, value);
        error == std::errc() && stop == end && (decimalMark == '.' || !contains(text, "."))) {
        return value;
    }
    if (text.empty()) {
        return std::nullopt;
    }
    if (text.ends_with(" s")) {
        text.remove_suffix(2);
    }
    return contains(text, ":") ? clockIn(text) : parseNumber(text, decimalMark);
}

int rankAsStep(std::string_view name) {
    if (isAmong(
            name,
            " globalstep trainglobalstep trainerglobalstep currentsteps iter iteration iters ")) {
        return 4;
    }
    if (isAmong(name, " step steps trainstep update updates s ")) {
        // Weights & Biases counts its own logging calls.
        return name.starts_with('_') ? 2 : 3;
    }
    return isAmong(name, " epoch ") ? 1 : 0;
}

bool namesLoss(std::string_view name) {
    const std::string key = folded(name);
    return key == "trl" || key == "tel" ||
           (contains(key, "loss") && !lowered(name).ends_with("z_loss") &&
            !hasAny(key, {"scale", "ppl", "aux", "balanc", "mtp", "weight", "best", "vssamples",
                          "maxloss"}));
}

int RunBuilder::slotOf(std::string_view name) {
    for (const std::size_t guess : {m_next, std::size_t{0}}) {
        if (guess < m_recent.size() && m_recent[guess].first == name) {
            m_next = guess + 1;
            return m_recent[guess].second;
        }
    }
    auto found = m_indices.find(name);
    if (found == m_indices.end()) {
        const std::string kept = trimmed(name);
        // These count the log's progress, or sum up the whole run.
        const bool isKept =
            !kept.empty() && kept.size() <= 200 && findNamed(m_slots, kept) == nullptr &&
            !isAmong(kept, " percentage remainingtime totalsteps maxsteps traintrainloss ") &&
            (m_slots.size() < mostSeries || (namesLoss(kept) && m_slots.size() < 2 * mostSeries));
        m_recent.emplace_back(name, isKept ? countOf(m_slots) : -1);
        found = m_indices.emplace(name, countOf(m_recent) - 1).first;
        if (isKept) {
            m_slots.push_back({kept});
        }
    }
    m_next = found->second + 1;
    return m_recent[found->second].second;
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
          {"num_gpus", noted({"world_size"})}}) {
        // What is missing or out of range stays open.
        static_cast<void>(lossRunSchema().parse(m_run, key, plain(value)));
    }
}

bool RunBuilder::empty() const {
    return std::ranges::all_of(m_slots, [](const Slot& slot) { return slot.steps.empty(); });
}

LossRun RunBuilder::finish(std::string_view name) && {
    std::vector<LoggedSeries>& all = m_run.series;
    for (Slot& slot : m_slots) {
        if (!slot.steps.empty()) {
            LoggedSeries series = merged(slot.name, std::move(slot.steps), std::move(slot.values));
            const auto twin = std::ranges::find(all, series.steps, &LoggedSeries::steps);
            series.steps = twin == all.end() ? series.steps : twin->steps;
            all.push_back(series);
        }
    }
    nameTheUsual(all);
    putInOrder(all);
    applyNotes();
    m_run.name = trimmed(name).empty() || name.size() > 900 ? "Run" : trimmed(name);
    return std::move(m_run);
}

} // namespace loadline::logs
