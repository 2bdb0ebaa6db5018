#include "engine/core/numbers.h"
#include "engine/decision/sheets/sheets.h"

namespace loadline::decision {
namespace {

Json speedUpJson(const Options& options, const Option& option) {
    const Option* smaller = option.isLikely() ? options.smallerThan(option) : nullptr;
    if (smaller == nullptr) {
        return {};
    }
    const Estimate speedUp = speedUpOf(*smaller, option, options.tokens);
    const Text why = whyAboveLinear(*smaller, option);
    return Json::object()
        .add("from_gpus", smaller->setup.gpus)
        .add("value", speedUp.value)
        .add("range", rangeJson(speedUp))
        .add("why_above_linear", why.empty() ? Json() : Json(why.render()));
}

std::string_view sourceKey(const Price& price) {
    if (price.placeholder) {
        return "placeholder";
    }
    return price.list ? "list" : "own";
}

Json optionJson(const Options& options, const Option& option, const Json& request) {
    const auto known = [&option](const Json& value) { return option.best ? value : Json(); };
    const Schema<training::Method>& schema = training::methodSchema();
    return Json::object()
        .add("gpu", option.setup.gpu.name)
        .add("num_gpus", option.setup.gpus)
        .add("task",
             Json::of(schema.get(option.setup.method, indexOfField(schema.specs(), "task"))))
        .add("verdict", keyOf(option.best ? option.best->verdict : Verdict::DoesNotFit))
        .add("wall_time_s", known(option.seconds.value))
        .add("cost", known(option.cost.value))
        .add("ranges", Json::object()
                           .add("wall_time_s", known(rangeJson(option.seconds)))
                           .add("cost", known(rangeJson(option.cost))))
        .add("basis", keyOf(option.basis))
        .add("peak_gib", known(option.peakBytes / bytesPerGib))
        .add("price_per_hour", option.price.perGpuHour)
        .add("currency", option.price.currency)
        .add("price_source", sourceKey(option.price))
        .add("keeps_limits", standingOf(option, options.limits) < Standing::Over)
        .add("speed_up", speedUpJson(options, option))
        .add("obstacle", option.best ? Json() : Json(option.obstacle.render()))
        .add("request", request);
}

} // namespace

Json optionsJson(const Options& options, const std::vector<Json>& requests) {
    const Recommendation found = recommend(options);
    const auto indexOf = [&options](const Option* one) {
        return static_cast<int>(one - options.all.data());
    };
    Json list = Json::array();
    for (const Option& option : options.all) {
        list.push(optionJson(options, option, requests.at(indexOf(&option))));
    }
    Json ties = Json::array();
    for (const Option* tie : found.ties) {
        ties.push(indexOf(tie));
    }
    return Json::object()
        .add("recommended", found.chosen != nullptr ? Json(indexOf(found.chosen)) : Json())
        .add("reason", findingsOf(options, found, nullptr).front().text.render())
        .add("ties", ties)
        .add("unpriced", Json::arrayOf(found.unpriced))
        .add("options", list);
}

} // namespace loadline::decision
