#include "engine/campaign/sweep.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/ensemble/draws.h"
#include "engine/study/level_text.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace loadline::campaign {
namespace {

/// The export gives these placeholders their values itself.
constexpr std::array reservedKeys{"gpus",      "dir",   "save_steps",   "checkpoint_s",
                                  "run_id",    "share", "score_file",   "overrides",
                                  "arguments", "nodes", "gpus_per_node"};

struct Parameter {
    FieldSpec spec;
    bool isSetting = false;
    std::vector<std::string> values;
    /// A range has its two ends as values.
    bool isRange = false;
};

tl::unexpected<Problems> refusal(const Text& message, const Text& fix) {
    return failure(fieldError("sweep", message, fix));
}

Result<Parameter> parameterOf(const Entry& entry, const std::vector<FieldSpec>& settings) {
    int field = indexOfField(settings, entry.key);
    // Where Loadline has only a switch, as for dropout, a rate is the command's own parameter.
    if (field >= 0 && settings[field].type == FieldType::Flag && contains(entry.value, ".")) {
        field = -1;
    }
    Parameter parameter{field >= 0 ? settings[field] : FieldSpec{entry.key}, field >= 0};
    if (const std::size_t dots = entry.value.find(".."); dots != std::string::npos) {
        parameter.values = {trimmed(entry.value.substr(0, dots)),
                            trimmed(entry.value.substr(dots + 2))};
        if (parseNumber(parameter.values[0]) && parseNumber(parameter.values[1])) {
            parameter.isRange = true;
            return parameter;
        }
        parameter.values.clear();
    }
    // Names hold spaces, so where commas part them, only commas do.
    const bool isText = parameter.spec.type == FieldType::String;
    const std::string text =
        isText && contains(entry.value, ",") ? replaced(entry.value, ",", ";") : entry.value;
    const auto levels = study::levelsIn(text, parameter.spec);
    if (!levels) {
        return refusal(phrase("%1: %2", entry.key, levels.error().front().message),
                       phrase("Put a comma and a space between the values, and none inside them."));
    }
    for (const auto& [label, value] : *levels) {
        if (!holds(parameter.values, label)) {
            parameter.values.push_back(label);
        }
    }
    if (parameter.values.empty()) {
        return refusal(phrase("“%1” has no value.", entry.key),
                       phrase("Write key=value; key=value."));
    }
    return parameter;
}

/// A range over a factor of ten or more is drawn evenly in its logarithm, as rates are.
std::string drawn(const Parameter& parameter, double share) {
    if (!parameter.isRange) {
        return parameter.values[floorToCount(share * countOf(parameter.values))];
    }
    const double one = parseNumber(parameter.values[0]).value();
    const double other = parseNumber(parameter.values[1]).value();
    const double low = std::min(one, other);
    const double high = std::max(one, other);
    const double value = low > 0 && high >= 10 * low ? low * std::pow(high / low, share)
                                                     : std::lerp(low, high, share);
    const bool isWhole = parameter.isSetting
                             ? parameter.spec.type == FieldType::Integer
                             : std::ranges::none_of(parameter.values, [](const std::string& end) {
                                   return end.find_first_of(".eE") != std::string::npos;
                               });
    // A narrow range, such as 0.999..0.9999, needs more figures to tell its values apart.
    const double narrowness =
        std::max(std::abs(low), std::abs(high)) / std::max(high - low, 1e-300);
    const int figures = 3 + std::min(12, floorToCount(std::log10(narrowness)));
    return isWhole ? fmt::format("{:.0f}", value)
                   : fmt::format("{:.{}g}", std::clamp(value, low, high), figures);
}

using Points = std::vector<std::vector<std::string>>;

/// A point that is drawn twice is drawn again, so a small grid gives fewer points than asked for.
Points randomPoints(const std::vector<Parameter>& parameters, int count) {
    Points points;
    std::set<std::vector<std::string>> seen;
    for (int tries = 0; tries < 50 * count && countOf(points) < count; ++tries) {
        ensemble::Draws draws(1, tries, 0);
        std::vector<std::string> point;
        point.reserve(parameters.size());
        for (const Parameter& parameter : parameters) {
            point.push_back(drawn(parameter, draws.between(0, 1)));
        }
        if (seen.insert(point).second) {
            points.push_back(std::move(point));
        }
    }
    return points;
}

Result<Points> gridPoints(const std::vector<Parameter>& parameters) {
    Points points(1);
    for (const Parameter& parameter : parameters) {
        if (parameter.isRange) {
            return refusal(phrase("A grid search needs a list of values, but “%1” is a range.",
                                  parameter.spec.key),
                           phrase("List its values, or draw the runs at random."));
        }
        if (points.size() * parameter.values.size() > mostRunsInSweep) {
            return refusal(phrase("The grid has more than %1 runs.", mostRunsInSweep),
                           phrase("List fewer values, or draw the runs at random."));
        }
        Points longer;
        for (const std::vector<std::string>& point : points) {
            for (const std::string& value : parameter.values) {
                longer.emplace_back(point).push_back(value);
            }
        }
        points = std::move(longer);
    }
    return points;
}

Result<SweepRun> runAt(const std::vector<std::string>& point,
                       const std::vector<Parameter>& parameters) {
    SweepRun run;
    for (std::size_t at = 0; at < point.size(); ++at) {
        const FieldSpec& spec = parameters[at].spec;
        run.parameters.push_back({spec.key, point[at]});
        if (parameters[at].isSetting) {
            const Result<Value> value = parseValue(spec, point[at], Units::Stored);
            if (!value) {
                return refusal(phrase("%1: %2", spec.key, value.error().front().message),
                               value.error().front().fix);
            }
            run.settings.emplace_back(spec.key, *value);
        }
    }
    return run;
}

} // namespace

Result<std::vector<Entry>> parametersIn(const std::string& text) {
    std::vector<Entry> entries;
    for (const std::string& part : splitAt(text, ';')) {
        if (part.empty()) {
            continue;
        }
        const std::vector<std::string> sides = splitAt(part, '=');
        const std::string key = lowered(sides.front());
        if (sides.size() != 2 || key.empty() ||
            key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
            return refusal(phrase("“%1” is not a parameter with its values.", part),
                           phrase("Write it as %1.", "lr = 1e-4, 3e-4; warmup_steps = 100, 500"));
        }
        if (holds(reservedKeys, key) || std::ranges::count(entries, key, &Entry::key) > 0) {
            return refusal(phrase("The name “%1” is already taken.", key),
                           key == "gpus" ? phrase("Write it as %1.", "num_gpus")
                                         : phrase("Choose another."));
        }
        entries.push_back({key, sides.back()});
    }
    return entries;
}

Result<std::vector<SweepRun>> runsOf(const Sweep& sweep, const std::vector<FieldSpec>& settings) {
    const Result<std::vector<Entry>> entries = parametersIn(sweep.parameters);
    if (!entries) {
        return failure(entries.error());
    }
    std::vector<Parameter> parameters;
    for (const Entry& entry : *entries) {
        Result<Parameter> parameter = parameterOf(entry, settings);
        if (!parameter) {
            return failure(parameter.error());
        }
        parameters.push_back(std::move(*parameter));
    }
    constexpr int usualSamples = 10;
    const bool isRandom =
        sweep.kind == SweepKind::Random || (sweep.kind == SweepKind::Halving && sweep.samples);
    const Result<Points> points =
        isRandom ? randomPoints(parameters, sweep.samples.value_or(usualSamples))
                 : gridPoints(parameters);
    if (!points) {
        return failure(points.error());
    }
    std::vector<SweepRun> runs;
    for (const std::vector<std::string>& point : *points) {
        Result<SweepRun> run = runAt(point, parameters);
        if (!run) {
            return failure(run.error());
        }
        runs.push_back(std::move(*run));
    }
    return runs;
}

std::vector<Round> roundsOf(int runs, int reduction) {
    std::vector<Round> rounds;
    for (int left = runs; left >= 1; left /= reduction) {
        for (Round& earlier : rounds) {
            earlier.share /= reduction;
        }
        rounds.push_back({left});
    }
    return rounds;
}

} // namespace loadline::campaign
