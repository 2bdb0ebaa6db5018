#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/site/sheets/site_sheets.h"

#include <numeric>
#include <span>

namespace loadline {
namespace {

/// Each point's band spans the samples that it stands for, so that no spike is lost.
Chart traceChart(const std::vector<float>& samples) {
    constexpr std::size_t mostPoints = 600;
    const std::size_t step = (samples.size() + mostPoints - 1) / mostPoints;
    Series series;
    for (std::size_t first = 0; first < samples.size(); first += step) {
        const auto part = std::span(samples).subspan(first, std::min(step, samples.size() - first));
        const auto [least, most] = std::ranges::minmax(part);
        series.points.push_back(
            {static_cast<double>(first) / kernel::ticksPerSecond,
             {std::accumulate(part.begin(), part.end(), 0.0) / countOf(part), least, most}});
    }
    return {"power", phrase("Power"), {phrase("Time (s)")}, {phrase("W")}, {series}};
}

Finding useOf(const Project& project, int index) {
    const PowerTrace& trace = project.list<PowerTrace>()[index];
    if (!trace.model.empty()) {
        const bool isServed = std::ranges::any_of(project.list<Fleet>(), [&](const Fleet& fleet) {
            return findNamed(fleet.deployments, trace.model);
        });
        return isServed
                   ? Finding{Tone::Good,
                             phrase("Sites replay this trace on the servers of %1.", trace.model)}
                   : Finding{
                         Tone::Warning,
                         phrase("No fleet serves “%1”, so this trace has no effect.", trace.model)};
    }
    Finding unused{Tone::Plain, phrase("Nothing uses this trace yet. Choose the served model that "
                                       "it stands for, or give it to a site's training job.")};
    for (int i = 0; i < countOf(project.list<Site>()); ++i) {
        const Site& site = project.list<Site>()[i];
        if (site.training.measured == trace.name) {
            return {site.training.gpus > 0 ? Tone::Good : Tone::Warning,
                    phrase("The training job of “%1” replays this trace on %2.", site.name,
                           gpuCount(site.training.gpus))};
        }
        unused.fixes.push_back({phrase("Train with it at “%1”", site.name),
                                {{{kindOf<Site>(), i}, "training_trace", trace.name}}});
    }
    return unused;
}

} // namespace

Sheet traceSheet(const Project& project, int index) {
    const PowerTrace& trace = project.list<PowerTrace>()[index];
    const std::vector<float>& samples = *trace.samples.values;
    return {.title = trace.name,
            .subtitle = trace.gpus
                            ? phrase("The power of %1, in ticks of 0.1 s", gpuCount(*trace.gpus))
                            : phrase("A power trace, in ticks of 0.1 s"),
            .findings = {useOf(project, index)},
            .figures = {{"length", phrase("Length"),
                         duration((countOf(samples) - 1.0) / kernel::ticksPerSecond),
                         (countOf(samples) - 1.0) / kernel::ticksPerSecond},
                        {"mean", phrase("Mean"), watts(trace.samples.mean()), trace.samples.mean()},
                        {"lowest", phrase("Minimum"), watts(std::ranges::min(samples)),
                         std::ranges::min(samples)},
                        {"highest", phrase("Maximum"), watts(std::ranges::max(samples)),
                         std::ranges::max(samples)}},
            .sections = {{.key = "power", .charts = {traceChart(samples)}}}};
}

} // namespace loadline
