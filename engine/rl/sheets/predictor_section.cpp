#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/rl/sheets/parts.h"

namespace loadline::rl {
namespace {

constexpr std::array allLabels{Label::WithinMargin, Label::AboveMargin, Label::MemoryFailure};

Text remarkOn(Method method, const Prediction& prediction) {
    if (!prediction.guesses.of(method)) {
        return method == Method::DonorCopy ? phrase("No run has this workload and level")
                                           : phrase("The runs do not cover this");
    }
    switch (method) {
    case Method::Phase:
        return phrase("Gives the verdict");
    case Method::DonorCopy:
        return phrase("From %1 on %2", prediction.donor->setup.model.shortName(),
                      gpuCount(prediction.donor->setup.settings.gpus));
    case Method::Regression:
        return prediction.uncheckedLabel == prediction.guesses.of(method)->label
                   ? Text()
                   : phrase("Before its start-up check: %1", labelOf(*prediction.uncheckedLabel));
    default:
        return {};
    }
}

Table guessTable(const Prediction& prediction) {
    Table table{phrase("This configuration"),
                {phrase("Predictor"), phrase("Prediction"), phrase("Peak\nGiB"), phrase("Remark")}};
    for (const Method method : allMethods) {
        const std::optional<Guess>& guess = prediction.guesses.of(method);
        table.rows.push_back({.cells = {{labelOf(method)},
                                        labelCell(guess),
                                        gibCell(guess ? guess->peakMib : std::nullopt),
                                        {remarkOn(method, prediction)}},
                              .emphasised = method == Method::Phase});
    }
    return table;
}

Table confusionTable(const Scores& scores) {
    Table table{phrase("Predictions against observed outcomes"),
                {phrase("Predictor"), phrase("Observed")}};
    for (const Label label : allLabels) {
        table.columns.push_back(labelOf(label));
    }
    for (const Method method : allMethods) {
        for (const Label observed : allLabels) {
            Row row{{{labelOf(method)}, {labelOf(observed)}}};
            for (const Label said : allLabels) {
                const int count = scores.of(method).count(observed, said);
                row.cells.push_back(countCell(count));
                if (count > 0 && said == Label::WithinMargin && said != observed) {
                    row.cells.back().tone = Tone::Bad;
                }
            }
            table.rows.push_back(row);
        }
    }
    return table;
}

} // namespace

Cell labelCell(const std::optional<Guess>& guess) {
    return guess ? Cell{labelOf(guess->label), {}, toneOf(static_cast<Verdict>(guess->label))}
                 : Cell{"–"};
}

Table scoreTable(const Text& title) {
    return {title,
            {phrase("Predictor"), phrase("Right"), phrase("Approved,\nbut OOM"),
             phrase("Approved,\nover margin"), phrase("Rejected,\nbut usable"),
             phrase("Error\nMiB"), phrase("Worst under-\nestimate")}};
}

Row scoreRow(const Text& name, const Score& score) {
    const auto approved = [&score](Label observed, Tone tone) {
        Cell cell = countCell(score.count(observed, Label::WithinMargin));
        cell.tone = cell.number > 0 ? tone : Tone::Plain;
        return cell;
    };
    return {{{name},
             {phrase("%1 of %2", score.correct(), score.scored()), score.correct()},
             approved(Label::MemoryFailure, Tone::Bad),
             approved(Label::AboveMargin, Tone::Warning),
             countCell(score.rejectedUsable()),
             numberCell(score.meanErrorMib(), 1),
             numberCell(score.worstUnderMib(), 1)}};
}

Section predictorSection(const Predictors& predictors, const Plan* plan) {
    const std::vector<Fold> folds = crossValidate(predictors);
    Table overall = scoreTable(phrase("On held-out model families"));
    Table byFamily = scoreTable(phrase("By held-out family"));
    for (const Fold& fold : folds) {
        for (const Method method : allMethods) {
            (&fold == &folds.back() ? overall : byFamily)
                .rows.push_back(scoreRow(Text::join({fold.family, labelOf(method)}, " · "),
                                         fold.scores.of(method)));
        }
    }
    Section section{.key = "predictors",
                    .title = phrase("Predictors"),
                    .tables = {overall, byFamily, confusionTable(folds.back().scores)}};
    if (plan) {
        section.tables.insert(section.tables.begin(), guessTable(plan->prediction));
    }
    return section;
}

Text evidenceCredit() {
    return phrase("The published runs and three of the predictors are from RLVRAMBench (Kobza and "
                  "Šedivý, 2026): verl with FSDP and vLLM, rank-64 LoRA, one step, on 40 GB A100s. "
                  "The phase model's form was chosen with those runs in view, so its scores are "
                  "optimistic.");
}

} // namespace loadline::rl
