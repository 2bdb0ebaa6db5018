#include "engine/traffic/trace_sheet.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

namespace loadline {
namespace {

constexpr std::array shownPercentiles{50, 90, 99};

Text verdictOf(const TraceProfile& profile) {
    if (!profile.meanRate) {
        return phrase("All requests arrive at once.");
    }
    return profile.seconds < 60
               ? phrase("Requests arrive at %1 per second.", significant(*profile.meanRate))
               : phrase("Requests arrive at %1 per second on average, and at %2 in the busiest "
                        "minute.",
                        significant(*profile.meanRate), significant(*profile.peakRate));
}

Figure lengthFigure(const char* key, const Text& label, const LengthProfile& lengths) {
    return {key, label, grouped(lengths.mean), lengths.mean,
            phrase("p99 %1", lengths.percentiles.at(99))};
}

std::vector<Figure> figuresOf(const TraceProfile& profile) {
    std::vector<Figure> figures;
    if (profile.meanRate) {
        figures.push_back({"request_rate", phrase("Requests/s"), significant(*profile.meanRate),
                           profile.meanRate, phrase("peak %1", significant(*profile.peakRate))});
        figures.push_back({"gap_cv", phrase("Arrival variability"), significant(*profile.gapCv),
                           profile.gapCv, phrase("1 for Poisson arrivals")});
    }
    figures.push_back(lengthFigure("prompt_tokens", phrase("Mean prompt"), profile.prompts));
    figures.push_back(lengthFigure("output_tokens", phrase("Mean output"), profile.outputs));
    if (profile.prefixHitShare) {
        figures.push_back({"prefix_hits", phrase("Prefix-cache hit rate"),
                           percent(*profile.prefixHitShare), profile.prefixHitShare,
                           phrase("with an unlimited cache")});
    }
    return figures;
}

/// Returns the seconds in the unit that suits a trace of this length, and the axis's label.
std::pair<double, Text> timeUnitFor(double seconds) {
    if (seconds > 3 * 3600) {
        return {3600, phrase("Time (h)")};
    }
    return seconds > 180 ? std::pair(60.0, phrase("Time (min)"))
                         : std::pair(1.0, phrase("Time (s)"));
}

Chart rateChart(const TraceProfile& profile) {
    const auto [unit, label] = timeUnitFor(profile.seconds);
    const double width = profile.seconds / countOf(profile.rates);
    Series line;
    for (int part = 0; part < countOf(profile.rates); ++part) {
        line.points.push_back({(part + 0.5) * width / unit, exactly(profile.rates[part])});
    }
    return {"rate", phrase("Load over time"), {label}, {phrase("requests/s")}, {line}};
}

Chart lengthChart(const TraceProfile& profile) {
    Series prompts{phrase("Prompt"), Mark::Line, 1};
    Series outputs{phrase("Output"), Mark::Line, 2};
    for (int share = 0; share <= 100; ++share) {
        prompts.points.push_back({1.0 * profile.prompts.percentiles.at(share), exactly(share)});
        outputs.points.push_back({1.0 * profile.outputs.percentiles.at(share), exactly(share)});
    }
    return {"lengths",
            phrase("Share of requests up to each length"),
            {phrase("tokens"), Scale::Logarithmic},
            {phrase("% of requests")},
            {prompts, outputs}};
}

Table lengthTable(const TraceProfile& profile) {
    Table table{
        .columns = {phrase("Tokens"), phrase("Mean"), "p50", "p90", "p99", phrase("Longest")}};
    for (const auto& [name, lengths] : {std::pair(phrase("Prompt"), &profile.prompts),
                                        std::pair(phrase("Output"), &profile.outputs)}) {
        Row& row = table.rows.emplace_back(Row{{{name}, countCell(lengths->mean)}});
        for (const int share : shownPercentiles) {
            row.cells.push_back(countCell(lengths->percentiles.at(share)));
        }
        row.cells.push_back(countCell(lengths->percentiles.back()));
    }
    return table;
}

Json lengthJson(const LengthProfile& lengths) {
    Json json = Json::object().add("mean", lengths.mean);
    for (const int share : shownPercentiles) {
        json.add("p" + std::to_string(share), lengths.percentiles.at(share));
    }
    return json.add("max", lengths.percentiles.back()).onOneLine();
}

} // namespace

Sheet traceSheet(const std::string& name, const TraceProfile& profile) {
    Section section{
        .key = "requests", .title = phrase("Requests"), .tables = {lengthTable(profile)}};
    if (!profile.rates.empty()) {
        section.charts.push_back(rateChart(profile));
    }
    section.charts.push_back(lengthChart(profile));
    return {.title = name,
            .subtitle = phrase("%1 in %2", counted(profile.requests, "%1 request", "%1 requests"),
                               wallTime(profile.seconds)),
            .basis = Basis::Measured,
            .findings = {{Tone::Plain, verdictOf(profile)}},
            .figures = figuresOf(profile),
            .sections = {section}};
}

Json traceJson(const std::string& name, const TraceProfile& profile) {
    return Json::object()
        .add("name", name)
        .add("num_requests", profile.requests)
        .add("duration_s", profile.seconds)
        .add("request_rate", profile.meanRate)
        .add("peak_request_rate", profile.peakRate)
        .add("gap_cv", profile.gapCv)
        .add("prompt_tokens", lengthJson(profile.prompts))
        .add("output_tokens", lengthJson(profile.outputs))
        .add("prefix_hit_share", profile.prefixHitShare);
}

} // namespace loadline
