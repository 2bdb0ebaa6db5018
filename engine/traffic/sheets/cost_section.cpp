#include "engine/core/numbers.h"
#include "engine/traffic/sheets/parts.h"

#include <numeric>

namespace loadline::traffic {
namespace {

constexpr double hoursInDay = 24;

Chart dayChart(const Option& option, const Costs& costs) {
    Series steps{phrase("Autoscaled"), Mark::Line, 0};
    const double width = hoursInDay / countOf(costs.replicasByPart);
    for (int part = 0; part < countOf(costs.replicasByPart); ++part) {
        const Estimate replicas = exactly(costs.replicasByPart[part]);
        steps.points.insert(steps.points.end(),
                            {{part * width, replicas}, {(part + 0.999) * width, replicas}});
    }
    const Estimate fixed = exactly(option.replicas());
    return {"replicas",
            phrase("Replicas by hour of the day"),
            {phrase("Hour")},
            {phrase("Replicas")},
            {steps, {phrase("Fixed"), Mark::DashedLine, 1, {{0, fixed}, {hoursInDay, fixed}}}}};
}

Chart apiChart(const Option& option, const Costs& costs, double peakMonth, double perRequest) {
    const double most =
        std::max(peakMonth, std::min(1.1 * costs.breakEvenRequests().value_or(0), 2 * peakMonth));
    const Estimate fixed = exactly(costs.fixedMonth);
    return {"api",
            phrase("Your fleet against the API"),
            {phrase("Million requests per month")},
            {phrase("Cost (%1 per month)", currencyCode(option.price.currency))},
            {{phrase("Fixed"), Mark::DashedLine, 1, {{0, fixed}, {peakMonth / 1e6, fixed}}},
             {phrase("API"),
              Mark::Line,
              2,
              {{0, exactly(0)}, {most / 1e6, exactly(most * perRequest)}}},
             {phrase("Autoscaled"),
              Mark::Dots,
              0,
              {{costs.requestsInMonth / 1e6, exactly(costs.autoscaledMonth)}}}},
            {{phrase("Your volume"), costs.requestsInMonth / 1e6, true, true}}};
}

Text breakEvenNote(const Costs& costs, double peakMonth) {
    const std::optional<double> requests = costs.breakEvenRequests();
    if (!requests || *requests > peakMonth) {
        return phrase("The API is cheaper than the fixed fleet even at the peak load all day.");
    }
    return phrase("The fixed fleet and the API cost the same at %1 requests per month, a mean of "
                  "%2. You have %3.",
                  compact(*requests), requestRate(*requests / hoursInMonth / 3600),
                  compact(costs.requestsInMonth));
}

} // namespace

Section costSection(const CapacityRequest& request, const Option& option, const Costs& costs) {
    const std::string& currency = option.price.currency;
    const double millions =
        costs.autoscaledMonth > 0 ? costs.autoscaledMonth / costs.perMillionOutputTokens : 1;
    Table table{{},
                {phrase("Option"), phrase("GPU-hours\nper month"), phrase("Cost\nper month"),
                 phrase("Per million\noutput tokens")}};
    const auto add = [&](const Text& name, double cost, std::optional<double> gpuHours) {
        table.rows.push_back({{{name},
                               numberCell(gpuHours, 1),
                               {money(cost, currency), cost},
                               {money(cost / millions, currency), cost / millions}}});
    };
    const double fixedHours = hoursInMonth * option.gpus();
    add(phrase("Fixed"), costs.fixedMonth, fixedHours);
    Section section{.chartColumns = 2};
    if (costs.replicasByPart.empty()) {
        section.notes.push_back(phrase("The load is taken to be at its peak all day. Enter a daily "
                                       "curve to see what autoscaling saves."));
    } else {
        const double replicaParts =
            std::accumulate(costs.replicasByPart.begin(), costs.replicasByPart.end(), 0.0);
        add(phrase("Autoscaled"), costs.autoscaledMonth,
            fixedHours * replicaParts / countOf(costs.replicasByPart) / option.replicas());
        section.charts.push_back(dayChart(option, costs));
        section.notes.push_back(phrase("Autoscaling is taken to have each hour's replicas ready in "
                                       "time, and to pay nothing for starting them."));
    }
    if (costs.apiPerRequest) {
        const double peakMonth =
            3600 * hoursInMonth * request.question.demand().offeredRate().value_or(0);
        add(phrase("API"), costs.apiMonth().value_or(0), std::nullopt);
        section.charts.push_back(apiChart(option, costs, peakMonth, *costs.apiPerRequest));
        section.notes.insert(section.notes.begin(), breakEvenNote(costs, peakMonth));
    } else {
        section.notes.push_back(phrase("To compare with an API, enter its prices under “Cost”."));
    }
    section.notes = {sentences(section.notes)};
    section.tables = {table};
    return section;
}

} // namespace loadline::traffic
