#include "engine/site/power_trace.h"

#include "engine/core/numbers.h"
#include "engine/fleet/fleet.h"
#include "engine/site/kernel/constants.h"

#include <cmath>
#include <numeric>

namespace loadline {

double PowerSamples::mean() const {
    return std::accumulate(values->begin(), values->end(), 0.0) /
           static_cast<double>(values->size());
}

const Schema<PowerTrace>& powerTraceSchema() {
    static const Schema<PowerTrace> schema = [] {
        Schema<PowerTrace> s;
        s.add("name", &PowerTrace::name, phrase("Name"))
            .needed()
            .explained(phrase("The name of this trace in sites and reports."));
        s.add("served_model", &PowerTrace::model, phrase("Served model"))
            .naming<Deployment>(Link::Label)
            .orElse(phrase("None"))
            .explained(phrase("Sites replay the trace on this model's servers. For a training job, "
                              "leave this empty and choose the trace in the site."));
        s.add("batch_size", &PowerTrace::batch, phrase("Batch size"))
            .range(1, 1e6)
            .orElse(phrase("as configured"))
            .explained(phrase("The batch that ran. Other sizes scale the trace by the model's "
                              "power curve."));
        s.add("num_gpus", &PowerTrace::gpus, phrase("GPUs"))
            .range(1, 1e7)
            .orElse(phrase("one replica"))
            .explained(phrase("How many GPUs drew this power together. If it is not given: one "
                              "replica of a served model, or one GPU of a training job."));
        return s;
    }();
    return schema;
}

std::vector<float> resampledToTicks(const std::vector<double>& seconds,
                                    const std::vector<double>& watts) {
    constexpr double tick = 1.0 / kernel::ticksPerSecond;
    const double span = seconds.back() - seconds.front();
    std::vector<float> samples(floorToCount(span / tick + 1e-3) + 1);
    std::size_t next = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double time = seconds.front() + static_cast<double>(i) * tick;
        // Points that are denser than ticks are averaged, and sparser ones joined by a line.
        double sum = 0;
        int count = 0;
        for (; next < seconds.size() && seconds[next] < time + tick / 2; ++next, ++count) {
            sum += watts[next];
        }
        const std::size_t after = std::min(next, seconds.size() - 1);
        const std::size_t before = next - 1;
        const double gap = seconds[after] - seconds[before];
        samples[i] =
            static_cast<float>(count > 0 ? sum / count
                                         : std::lerp(watts[before], watts[after],
                                                     gap > 0 ? (time - seconds[before]) / gap : 0));
    }
    return samples;
}

} // namespace loadline
