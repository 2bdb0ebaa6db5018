#include "engine/pilot/pilot.h"

#include "engine/core/names.h"
#include "engine/fitting/statistics.h"
#include "engine/io/json_fields.h"
#include "engine/pilot/cpu_machine.h"
#include "engine/pilot/layer.h"

#include <chrono>
#include <cmath>

namespace loadline::pilot {
namespace {

double toleranceOf(Dtype dtype) {
    switch (dtype) {
    case Dtype::Float64:
        return 1e-5;
    case Dtype::Float32:
        return 1e-3;
    case Dtype::Float16:
        break;
    }
    return 0.05;
}

/// Beyond these steps, rounding alone may part two correct programs: it changes which tokens an
/// expert drops, and in float16 which updates round away.
int comparableSteps(const Settings& settings) {
    if (settings.dtype == Dtype::Float16) {
        return settings.experts == 1 ? 3 : 1;
    }
    return settings.dtype == Dtype::Float32 && settings.experts == 2 ? 10 : 100;
}

const std::vector<Baseline>& baselines() {
    static const std::vector<Baseline> all = [] {
        std::vector<Baseline> read;
        Problems none;
        for (const JsonView& entry : resourceJson("catalog/pilot-baseline.json").items()) {
            Baseline& baseline = read.emplace_back();
            readFields(entry, settingsSchema(), baseline.settings, none);
            for (const JsonView& loss : entry["curve"].items()) {
                baseline.losses.push_back(loss.number().value());
            }
            for (const std::string& gpu : entry["step_seconds"].keys()) {
                baseline.stepSeconds.emplace_back(gpu, entry["step_seconds"][gpu].number().value());
            }
        }
        return read;
    }();
    return all;
}

} // namespace

Outcome train(const Settings& settings, Machine& machine, const Monitor& monitor,
              const std::function<void(const Outcome&)>& onStep) {
    using Clock = std::chrono::steady_clock;
    Outcome outcome{
        .settings = settings, .device = machine.kind(), .machine = machine.description()};
    Layer layer(settings, machine);
    std::vector<double> seconds;
    for (int step = 0; step < settings.steps && monitor.proceed(step, settings.steps); ++step) {
        const Clock::time_point start = Clock::now();
        const double loss = layer.step();
        if (step == 1 || seconds.size() == 10) {
            seconds.erase(seconds.begin());
        }
        seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
        outcome.stepSeconds = mean(seconds);
        if (!std::isfinite(loss)) {
            break;
        }
        outcome.losses.push_back(loss);
        if (onStep) {
            onStep(outcome);
        }
    }
    return outcome;
}

bool agreesWithCpu(Machine& machine, Dtype dtype) {
    return std::ranges::all_of(std::array{1, 2}, [&](int top) {
        const Settings small{dtype, top, 2, 2, 3, 24, 72};
        CpuMachine cpu(1);
        return std::ranges::equal(train(small, machine).losses, train(small, cpu).losses,
                                  [dtype](double one, double other) {
                                      return std::abs(one - other) <= toleranceOf(dtype);
                                  });
    });
}

const Baseline& baselineFor(const Settings& settings) {
    return *std::ranges::min_element(baselines(), {}, [&settings](const Baseline& baseline) {
        const Settings& other = baseline.settings;
        return std::tuple(other.dtype != settings.dtype, other.experts != settings.experts,
                          other.expertsPerToken() != settings.expertsPerToken());
    });
}

bool hasSizesOf(const Settings& settings, const Baseline& baseline) {
    const auto sizesOf = [](const Settings& one) {
        return std::tuple(one.dtype, one.experts, one.expertsPerToken(), one.sequenceCount(),
                          one.tokens, one.width);
    };
    return sizesOf(settings) == sizesOf(baseline.settings);
}

std::optional<Agreement> agreementOf(const Outcome& outcome) {
    const Baseline& baseline = baselineFor(outcome.settings);
    if (!hasSizesOf(outcome.settings, baseline)) {
        return std::nullopt;
    }
    Agreement agreement{std::min(countOf(outcome.losses), comparableSteps(outcome.settings)),
                        toleranceOf(outcome.settings.dtype)};
    for (int step = agreement.steps - 1; step >= 0; --step) {
        const double gap = std::abs(outcome.losses[step] - baseline.losses[step]);
        agreement.largestGap = std::max(agreement.largestGap, gap);
        agreement.departsAt = gap > agreement.tolerance ? step : agreement.departsAt;
    }
    return agreement;
}

} // namespace loadline::pilot
