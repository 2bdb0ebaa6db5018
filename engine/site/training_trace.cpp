#include "engine/site/training_trace.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/ensemble/draws.h"
#include "engine/site/kernel/constants.h"
#include "engine/site/power_trace.h"

#include <numeric>

namespace loadline {
namespace {

using ensemble::Draws;

Schema<TrainingTrace> makeSchema() {
    using S = TrainingTrace;
    Schema<S> s;
    const Text second = phrase("s");
    const Text watt = phrase("W");
    const Text plateau = phrase("Each plateau's length is drawn evenly from its range.");
    const Text dip = phrase("Each dip's depth and length are drawn evenly from their ranges.");
    s.beginGroup(phrase("Generated training trace"));
    s.add("trace_duration_s", &S::seconds, phrase("Duration"))
        .range(1e-3, 1e9)
        .shownIn(second)
        .explained(phrase("The length of the trace, which then repeats."));
    s.add("trace_dt_s", &S::step, phrase("Time step"))
        .range(1e-6, 1e6)
        .shownIn(second)
        .explained(phrase("The time between samples."));
    s.add("trace_seed", &S::seed, phrase("Seed"))
        .range(0, 2147483647)
        .explained(phrase("The same seed gives the same trace."));
    s.add("trace_p_hi", &S::highWatts, phrase("High power"))
        .shownIn(watt)
        .explained(phrase("One GPU's power while it computes."));
    s.add("trace_p_lo", &S::lowWatts, phrase("Low power"))
        .shownIn(watt)
        .explained(phrase("One GPU's power between bursts."));
    s.add("trace_sigma_hi", &S::highNoise, phrase("High noise"))
        .shownIn(watt)
        .explained(phrase("The standard deviation on the high plateau."));
    s.add("trace_sigma_lo", &S::lowNoise, phrase("Low noise"))
        .shownIn(watt)
        .explained(phrase("The standard deviation on the low plateau."));
    s.add("trace_seg_hi_min", &S::shortestHigh, phrase("High, from"))
        .shownIn(second)
        .explained(plateau);
    s.add("trace_seg_hi_max", &S::longestHigh, phrase("High, to"))
        .shownIn(second)
        .explained(plateau);
    s.add("trace_seg_lo_min", &S::shortestLow, phrase("Low, from"))
        .shownIn(second)
        .explained(plateau);
    s.add("trace_seg_lo_max", &S::longestLow, phrase("Low, to")).shownIn(second).explained(plateau);
    s.add("trace_smooth_window_s", &S::smoothing, phrase("Smoothing"))
        .shownIn(second)
        .explained(phrase("The width of the moving average."));
    s.add("trace_dip_prob_per_sec", &S::dipsPerSecond, phrase("Dips"))
        .range(0, 10)
        .shownIn(phrase("/s"))
        .explained(phrase("How often the power dips."));
    s.add("trace_dip_depth_min", &S::shallowestDip, phrase("Depth, from"))
        .shownIn(watt)
        .explained(dip);
    s.add("trace_dip_depth_max", &S::deepestDip, phrase("Depth, to")).shownIn(watt).explained(dip);
    s.add("trace_dip_dur_min", &S::shortestDip, phrase("Dip, from")).shownIn(second).explained(dip);
    s.add("trace_dip_dur_max", &S::longestDip, phrase("Dip, to")).shownIn(second).explained(dip);
    s.add("trace_ramp_s", &S::rampSeconds, phrase("Ramp"))
        .shownIn(second)
        .explained(phrase("The time that the job takes to reach full power."));
    s.add("trace_ramp_from", &S::rampFromWatts, phrase("Ramp from"))
        .shownIn(watt)
        .explained(phrase("One GPU's power when the job starts."));
    return s;
}

/// The number of samples that begin before `time`.
int samplesBefore(const TrainingTrace& trace, double time) {
    return floorToCount(std::ceil(std::min(time, trace.seconds) / trace.step - 1e-9));
}

std::vector<double> plateaus(const TrainingTrace& trace, Draws& draws) {
    const int count = std::max(1, samplesBefore(trace, trace.seconds));
    std::vector<double> watts;
    for (bool high = true; countOf(watts) < count; high = !high) {
        const double length = high ? draws.between(trace.shortestHigh, trace.longestHigh)
                                   : draws.between(trace.shortestLow, trace.longestLow);
        const int end = std::min(count, countOf(watts) + std::max(1, samplesBefore(trace, length)));
        while (countOf(watts) < end) {
            watts.push_back(high ? trace.highWatts + trace.highNoise * draws.normal()
                                 : trace.lowWatts + trace.lowNoise * draws.normal());
        }
    }
    return watts;
}

/// A centred moving average, with zeros beyond the ends.
void smooth(std::vector<double>& watts, int window) {
    std::vector<double> sums(watts.size() + 1);
    std::partial_sum(watts.begin(), watts.end(), sums.begin() + 1);
    for (int i = 0; i < countOf(watts); ++i) {
        watts[i] = (sums[std::min(countOf(watts), i + (window + 1) / 2)] -
                    sums[std::max(0, i - window / 2)]) /
                   window;
    }
}

void dip(std::vector<double>& watts, const TrainingTrace& trace, Draws& draws) {
    std::vector<double> changes(watts.size() + 1);
    const auto gap = [&] { return -std::log(draws.between(0, 1)) / trace.dipsPerSecond; };
    for (double time = trace.dipsPerSecond > 0 ? gap() : trace.seconds; time < trace.seconds;) {
        const double depth = draws.between(trace.shallowestDip, trace.deepestDip);
        changes[samplesBefore(trace, time)] += depth;
        changes[samplesBefore(trace, time + draws.between(trace.shortestDip, trace.longestDip))] -=
            depth;
        time += gap();
    }
    double depth = 0;
    for (std::size_t i = 0; i < watts.size(); ++i) {
        depth += changes[i];
        watts[i] = std::max(0.0, watts[i] - depth);
    }
}

} // namespace

const Schema<TrainingTrace>& trainingTraceSchema() {
    static const Schema<TrainingTrace> schema = makeSchema();
    return schema;
}

int ticksOf(const TrainingTrace& trace) {
    return std::max(1, floorToCount(trace.seconds * kernel::ticksPerSecond + 1e-6));
}

std::vector<float> generateTrace(const TrainingTrace& trace, std::uint64_t variant) {
    Draws draws(trace.seed, static_cast<std::uint32_t>(variant),
                static_cast<std::uint32_t>(variant >> 32));
    std::vector<double> watts = plateaus(trace, draws);
    smooth(watts, std::max(1, floorToCount(std::min(1e9, trace.smoothing / trace.step + 0.5))));
    dip(watts, trace, draws);
    std::vector<double> times(watts.size());
    for (int i = 0; i < countOf(watts); ++i) {
        times[i] = i * trace.step;
        if (times[i] < trace.rampSeconds) {
            watts[i] = std::min(watts[i], std::lerp(trace.rampFromWatts, trace.highWatts,
                                                    times[i] / trace.rampSeconds));
        }
    }
    std::vector<float> ticks = resampledToTicks(times, watts);
    ticks.resize(ticksOf(trace), ticks.back());
    return ticks;
}

} // namespace loadline
