#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"
#include "engine/loss/scaling.h"
#include "engine/loss/sheets/sheets.h"

#include <cmath>

namespace loadline::loss {
namespace {

Result<Chinchilla> lawOf(const ScalingLaw& law) {
    return law.points.empty() ? Chinchilla() : fitChinchilla(law.points);
}

std::optional<double> leftOutError(const ScalingLaw& law) {
    std::vector<double> errors = leftOutErrors(law.points);
    for (double& error : errors) {
        error = std::abs(error);
    }
    return errors.empty() ? std::nullopt : std::optional(mean(errors));
}

double flopOf(const ScalingPoint& point) {
    return 6 * point.parameters * point.tokens;
}

Chart splitChart(const Chinchilla& law, double budget) {
    const ScalingPoint best = law.bestFor(budget);
    Series line{phrase("This budget")};
    for (int step = -30; step <= 30; ++step) {
        const double parameters = best.parameters * std::pow(10, step / 25.0);
        line.points.push_back(
            {parameters, exactly(law.loss(parameters, budget / (6 * parameters)))});
    }
    return {"split",
            phrase("Loss by model size"),
            {phrase("Parameters"), Scale::Logarithmic},
            {.label = phrase("Loss (nats)"), .fromZero = false, .decimals = 3},
            {line,
             {phrase("Compute-optimal"),
              Mark::Ring,
              inkColour,
              {{best.parameters, exactly(best.loss)}}}}};
}

Chart frontierChart(const ScalingLaw& item, const Chinchilla& law) {
    Series runs{phrase("Runs"), Mark::Dots, 1};
    double least = item.budget / 100;
    double most = item.budget * 10;
    for (const ScalingPoint& point : item.points) {
        runs.points.push_back(
            {flopOf(point) / 1e18, exactly(point.loss), std::nullopt,
             phrase("%1 parameters, %2 tokens", compact(point.parameters), compact(point.tokens))});
        least = std::min(least, flopOf(point));
        most = std::max(most, flopOf(point));
    }
    Series frontier{phrase("At the compute-optimal split"), Mark::Line, 2};
    for (int part = 0; part <= 40; ++part) {
        const double flop = least * std::pow(most / least, part / 40.0);
        frontier.points.push_back({flop / 1e18, exactly(law.bestFor(flop).loss)});
    }
    return {"frontier",
            phrase("Loss by compute"),
            {phrase("EFLOP"), Scale::Logarithmic},
            {.label = phrase("Loss (nats)"), .fromZero = false, .decimals = 3},
            runs.points.empty() ? std::vector{frontier} : std::vector{runs, frontier}};
}

Table budgetTable(const Chinchilla& law, double budget) {
    Table table{{},
                {phrase("Budget\nEFLOP"), phrase("Parameters"), phrase("Tokens"),
                 phrase("Tokens per\nparameter"), phrase("Loss")}};
    for (const double factor : {0.1, 0.3, 1.0, 3.0, 10.0}) {
        const ScalingPoint best = law.bestFor(factor * budget);
        table.rows.push_back({.cells = {numberCell(factor * budget / 1e18),
                                        {compact(best.parameters), best.parameters},
                                        {compact(best.tokens), best.tokens},
                                        numberCell(best.tokens / best.parameters),
                                        {withDecimals(best.loss, 3), best.loss}},
                              .emphasised = factor == 1});
    }
    return table;
}

} // namespace

Sheet scalingSheet(const ScalingLaw& law) {
    const Result<Chinchilla> fit = lawOf(law);
    if (!fit) {
        return {law.name,
                {},
                {},
                {{Tone::Bad, sentences({fit.error().front().message, fit.error().front().fix})}}};
    }
    const ScalingPoint best = fit->bestFor(law.budget);
    const bool isNear = std::ranges::any_of(
        law.points, [&law](const ScalingPoint& point) { return law.budget <= 10 * flopOf(point); });
    const std::optional<double> error = leftOutError(law);
    Sheet sheet{
        law.name,
        law.points.empty() ? phrase("The published Chinchilla law")
                           : phrase("Fitted on %1 runs", countOf(law.points)),
        isNear ? Basis::Calibrated : Basis::Extrapolated,
        {{Tone::Plain,
          phrase("%1 EFLOP are best spent on %2 parameters and %3 tokens.",
                 significant(law.budget / 1e18), compact(best.parameters), compact(best.tokens))}},
        {{"parameters", phrase("Parameters"), compact(best.parameters), best.parameters},
         {"tokens", phrase("Tokens"), compact(best.tokens), best.tokens,
          phrase("%1 per parameter", significant(best.tokens / best.parameters))},
         {"loss", phrase("Loss"), withDecimals(best.loss, 3), best.loss,
          error ? phrase("%1% off on held-out runs", withDecimals(100 * *error, 2)) : Text()}},
        {{"split",
          phrase("Split"),
          {phrase("Loss = %1 + %2 / N^%3 + %4 / D^%5, for N parameters and D tokens.",
                  withDecimals(fit->e, 3), significant(fit->a), significant(fit->alpha),
                  significant(fit->b), significant(fit->beta))},
          {splitChart(*fit, law.budget), frontierChart(law, *fit)},
          {budgetTable(*fit, law.budget)}}},
        {phrase("The form is that of Hoffmann and others, with 6·N·D FLOP for a run. Its constants "
                "are poorly pinned down, so trust its losses more than its split.")}};
    if (law.points.empty()) {
        sheet.findings.push_back(
            {Tone::Plain,
             phrase("These constants are Epoch AI's, and its losses hold only for their data. For "
                    "your own law, import a table with the columns parameters, tokens and loss."),
             {{.label = phrase("Import…"), .action = importAction}}});
    }
    return sheet;
}

Json scalingJson(const ScalingLaw& law) {
    Json json = Json::object().add("name", law.name);
    const Result<Chinchilla> fit = lawOf(law);
    if (!fit) {
        return json.add("error", fit.error().front().message.render());
    }
    return json.add("e", fit->e)
        .add("a", fit->a)
        .add("b", fit->b)
        .add("alpha", fit->alpha)
        .add("beta", fit->beta)
        .add("left_out_error", leftOutError(law))
        .add("budget_flop", law.budget)
        .add("best", recordJson(scalingPointSchema(), fit->bestFor(law.budget)));
}

} // namespace loadline::loss
