#include "engine/rl/overrides.h"
#include "engine/rl/sheets/sheets.h"

namespace loadline::rl {
namespace {

Json numbers(const Features& features) {
    return Json::arrayOf(std::vector(features.begin(), features.end()));
}

Json guessJson(const std::optional<Guess>& guess) {
    return guess ? Json::object().add("label", keyOf(guess->label)).add("peak_mib", guess->peakMib)
                 : Json();
}

Json phaseTimesJson(const StepTime& time) {
    return Json::object()
        .add("generation", time.generation)
        .add("old_log_prob", time.oldLogProb)
        .add("reference", time.reference)
        .add("update", time.update)
        .add("weight_sync", time.sync);
}

} // namespace

Json guessesJson(const Guesses& guesses) {
    Json json = Json::object();
    for (const Method method : allMethods) {
        json.add(keyOf(method), guessJson(guesses.of(method)));
    }
    return json;
}

Json scoresJson(const Scores& scores) {
    Json json = Json::object();
    for (const Method method : allMethods) {
        const Score& score = scores.of(method);
        json.add(keyOf(method), Json::object()
                                    .add("scored", score.scored())
                                    .add("correct", score.correct())
                                    .add("approved_memory_failure",
                                         score.count(Label::MemoryFailure, Label::WithinMargin))
                                    .add("approved_above_margin",
                                         score.count(Label::AboveMargin, Label::WithinMargin))
                                    .add("rejected_within_margin", score.rejectedUsable())
                                    .add("unscored_approvals", score.unscoredApprovals)
                                    .add("peaks", static_cast<int>(score.errorsMib.size()))
                                    .add("mean_error_mib", score.meanErrorMib())
                                    .add("worst_underestimate_mib", score.worstUnderMib()));
    }
    return json;
}

Json planJson(const Plan& plan) {
    const Prediction& found = plan.prediction;
    Json phases = Json::object();
    for (const Phase phase : allPhases) {
        phases.add(keyOf(phase), found.at(phase).total());
    }
    Json gaps = Json::array();
    for (const Gap gap : found.gaps) {
        gaps.push(describe(gap).render());
    }
    const std::optional<StepTime>& time = plan.time;
    const Estimate host = hostPeakGib(plan.setup);
    return Json::object()
        .add("verdict", keyOf(found.verdict))
        .add("peak_mib", found.peakMib.value)
        .add("basis", keyOf(found.basis()))
        .add("methods", guessesJson(found.guesses))
        .add("phase", keyOf(found.starvesEngine ? Phase::StartUp : found.decisive))
        .add("phases_mib", phases)
        .add("capacity_mib", plan.setup.capacityMib)
        .add("margin_limit_mib", plan.setup.limitMib)
        .add("step_time_s", time ? Json(time->total().value) : Json())
        .add("step_time_basis", time ? Json(keyOf(time->basis())) : Json())
        .add("phase_time_s", time ? phaseTimesJson(*time) : Json())
        .add("host_peak_gib", host.value)
        .add("ranges", Json::object()
                           .add("host_peak_gib", rangeJson(host))
                           .add("peak_mib", rangeJson(found.peakMib))
                           .add("step_time_s", time ? rangeJson(time->total()) : Json()))
        .add("not_covered", gaps)
        .add("donor", found.donor ? Json(found.donor->id) : Json())
        .add("regression_label_before_check",
             found.uncheckedLabel ? Json(keyOf(*found.uncheckedLabel)) : Json())
        .add("features_gib", numbers(featuresOf(plan.setup)))
        .add("rejected",
             found.rejection ? Json(found.rejection->problem.describe().render()) : Json())
        .add("verl_overrides", Json::arrayOf(verlOverrides(plan.setup)))
        .add("verl_command", found.rejection ? Json() : Json(verlCommand(plan.setup)));
}

Json jobJson(const Project& project, int index, const Predictors& predictors) {
    const RlJob& job = project.list<RlJob>()[index];
    const Result<Setup> setup = setupOf(project, job);
    return (setup ? planJson(planOf(*setup, predictors))
                  : Json::object().add("error", setup.error().front().describe().render()))
        .add("name", job.name);
}

Json fitJson(const Predictors& predictors) {
    const PhaseConstants& constants = predictors.constants();
    Json json = Json::object().add("phase", Json::object()
                                                .add("per_width_mib", constants.perWidth)
                                                .add("per_sequence_mib", constants.perSequence)
                                                .add("sync_mib", constants.sync));
    if (const auto& fit = predictors.regression()) {
        json.add("component_regression", Json::object()
                                             .add("coefficients_gib", Json::arrayOf(fit->weights))
                                             .add("divisors", numbers(fit->divisors)));
    }
    if (const auto& fit = predictors.classifier()) {
        Json weights = Json::object();
        for (std::size_t label = 0; label < fit->weights.size(); ++label) {
            weights.add(keyOf(static_cast<Label>(label)), Json::arrayOf(fit->weights[label]));
        }
        json.add("logistic", Json::object()
                                 .add("means", numbers(fit->means))
                                 .add("deviations", numbers(fit->deviations))
                                 .add("intercept_and_weights", weights));
    }
    Json folds = Json::object();
    for (const Fold& fold : crossValidate(predictors)) {
        folds.add(fold.family.empty() ? "all" : fold.family,
                  scoresJson(fold.scores)
                      .add("right_fits", fold.rightFits)
                      .add("wrong_fits", fold.wrongFits));
    }
    return json.add("folds", folds);
}

} // namespace loadline::rl
