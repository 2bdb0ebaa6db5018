#include "engine/rl/scores.h"

#include <cmath>
#include <numeric>

namespace loadline::rl {
namespace {

void tally(Fold& fold, const Prediction& prediction, const Observation& run) {
    for (const Method method : allMethods) {
        fold.scores.of(method).add(prediction.guesses.of(method), Guess{run.label, run.peakMib});
    }
    if (prediction.verdict == Verdict::Fits) {
        ++(run.label == Label::WithinMargin ? fold.rightFits : fold.wrongFits);
    }
}

} // namespace

void Score::add(const std::optional<Guess>& guess, const std::optional<Guess>& observed) {
    if (!guess) {
        return;
    }
    if (!observed) {
        unscoredApprovals += guess->label == Label::WithinMargin ? 1 : 0;
        return;
    }
    ++confusion.at(static_cast<int>(observed->label)).at(static_cast<int>(guess->label));
    if (guess->peakMib && observed->peakMib) {
        errorsMib.push_back(*guess->peakMib - *observed->peakMib);
    }
}

int Score::count(Label observed, Label predicted) const {
    return confusion.at(static_cast<int>(observed)).at(static_cast<int>(predicted));
}

int Score::scored() const {
    int all = 0;
    for (const auto& row : confusion) {
        all += std::reduce(row.begin(), row.end());
    }
    return all;
}

int Score::correct() const {
    return confusion[0][0] + confusion[1][1] + confusion[2][2];
}

int Score::rejectedUsable() const {
    return count(Label::WithinMargin, Label::AboveMargin) +
           count(Label::WithinMargin, Label::MemoryFailure);
}

std::optional<double> Score::meanErrorMib() const {
    double sum = 0;
    for (const double error : errorsMib) {
        sum += std::abs(error);
    }
    return errorsMib.empty() ? std::nullopt
                             : std::optional(sum / static_cast<double>(errorsMib.size()));
}

std::optional<double> Score::worstUnderMib() const {
    return errorsMib.empty() ? std::nullopt
                             : std::optional(std::max(0.0, -std::ranges::min(errorsMib)));
}

std::vector<Fold> crossValidate(const Predictors& predictors) {
    std::vector<Fold> folds;
    Fold all;
    const auto isScored = [&](const Observation& run) {
        return run.isOwn || !predictors.isOwnAlone();
    };
    for (const std::string& family : familiesOf(predictors.runs())) {
        const Predictors others(withoutFamily(predictors.runs(), family), predictors.isOwnAlone());
        Fold fold{family};
        for (const Observation& run : predictors.runs()) {
            if (run.setup.model.family == family && isScored(run)) {
                const Prediction prediction = others.predict(run.setup);
                tally(fold, prediction, run);
                tally(all, prediction, run);
            }
        }
        if (fold.scores.of(Method::Phase).scored() > 0) {
            folds.push_back(fold);
        }
    }
    folds.push_back(all);
    return folds;
}

} // namespace loadline::rl
