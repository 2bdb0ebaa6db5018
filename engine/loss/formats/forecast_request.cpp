#include "engine/loss/formats/forecast_request.h"

#include "engine/core/names.h"
#include "engine/io/json_fields.h"
#include "engine/loss/formats/run_builder.h"

#include <cmath>

namespace loadline {
namespace {

const FieldSpec stepSpec{.type = FieldType::Real, .required = true, .maximum = 1e15};

double numberOf(const JsonView& json, Problems& problems) {
    const std::optional<Value> value = readValue(json, stepSpec, problems);
    return value ? std::get<double>(*value) : 0;
}

loss::Line readLosses(const JsonView& json, Problems& problems) {
    const std::vector<JsonView> steps = json["step"].items();
    const std::vector<JsonView> losses = json["loss"].items();
    if (steps.size() != losses.size() || json["loss"].given() != json["loss"].isArray()) {
        problems.push_back(
            errorAt(json["loss"].place(),
                    phrase("There are %1 steps and %2 losses.", countOf(steps), countOf(losses)),
                    phrase("Give two lists of the same length.")));
        return {};
    }
    logs::RunBuilder builder;
    for (std::size_t i = 0; i < steps.size() && problems.size() < 10; ++i) {
        const std::optional<double> loss = logs::numberIn(losses[i].text());
        if (!loss && losses[i].given()) {
            numberOf(losses[i], problems);
        }
        builder.add("loss", numberOf(steps[i], problems), loss.value_or(NAN));
    }
    const loss::Curve curve = curveOf(std::move(builder).finish({}), loss::Shown::Automatic);
    if (!curve.marked.empty()) {
        problems.push_back(warningAt(
            json["loss"].place(), phrase("Losses that are NaN or spurious zeros were left out: %1.",
                                         countOf(curve.marked))));
    }
    return curve.line();
}

loss::Line readKnots(const JsonView& json, Problems& problems) {
    if (!json.given()) {
        problems.push_back(warningAt(json.place(),
                                     phrase("The learning rate is taken to stay constant."),
                                     phrase("Give the schedule as [step, rate] pairs.")));
        return {std::vector{0.0}, std::vector{1.0}};
    }
    std::vector<double> steps;
    std::vector<double> rates;
    for (const JsonView& knot : json.items()) {
        const std::vector<JsonView> pair = knot.items();
        const double step = pair.size() == 2 ? numberOf(pair[0], problems) : -1;
        if (step < (steps.empty() ? 0 : steps.back())) {
            problems.push_back(
                errorAt(knot.place(), phrase("This is not a later [step, rate] pair."),
                        phrase("List the points of the LR schedule in the order of their steps.")));
            break;
        }
        steps.push_back(step);
        rates.push_back(numberOf(pair[1], problems));
    }
    return {std::move(steps), std::move(rates)};
}

loss::History readHistory(const JsonView& json, std::vector<std::string> known,
                          Problems& problems) {
    known.insert(known.end(), {"step", "loss", "lr_knots", "name", "family"});
    warnOfUnknownKeys(json, known, problems);
    return {readLosses(json, problems), readKnots(json["lr_knots"], problems)};
}

} // namespace

Result<ForecastRequest> readForecastRequest(const JsonView& json, Problems& warnings) {
    if (!json.isObject()) {
        return failure(
            errorAt(json.place(), phrase("An object belongs here."), phrase("Write it as { … }.")));
    }
    Problems problems;
    ForecastRequest request{readHistory(json, {"at_step", "reference_runs"}, problems)};
    for (const JsonView& reference : objectsIn(json["reference_runs"], problems)) {
        request.references.push_back(readHistory(reference, {}, problems));
    }
    const bool hasEnd =
        !json["at_step"].given() && !request.run.rates.empty() && request.run.rates.x.back() > 0;
    request.step = hasEnd ? request.run.rates.x.back() : numberOf(json["at_step"], problems);
    if (request.step < 1 && !hasErrors(problems)) {
        problems.push_back(errorAt(json["at_step"].place(),
                                   phrase("%1 is too small.", json["at_step"].text()),
                                   phrase("Use %1 or more.", 1)));
    }
    if (hasErrors(problems)) {
        return failure(problems);
    }
    append(warnings, problems);
    return request;
}

} // namespace loadline
