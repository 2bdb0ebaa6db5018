#include "engine/training/sheets/answer_json.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/training/megatron_flags.h"
#include "engine/training/recipes.h"
#include "engine/training/rules.h"
#include "engine/training/sheets/parts.h"

namespace loadline::training {
namespace {

Json stagesJson(const CostModel& model, const Layout& layout) {
    Json stages = Json::array();
    for (int stage = 0; stage < layout.pp; ++stage) {
        const StageMemory memory = model.memory(layout, stage);
        Json json = Json::object().add("layers", memory.layers);
        for (const Part<StageMemory>& part : memoryParts()) {
            json.add(part.key, memory.*part.member / bytesPerGib);
        }
        json.add("overhead", (model.reservedFor(memory.allocated()) - memory.allocated() +
                              model.outsideBytes()) /
                                 bytesPerGib)
            .add("cache",
                 (model.heldFor(memory) - model.reservedFor(memory.allocated())) / bytesPerGib);
        stages.push(std::move(json));
    }
    return stages;
}

Json optionJson(const Option& option, double tokens) {
    Json json = option.best
                    ? predictionJson(option.setup, *option.best)
                    : Json::object().add("num_gpus", option.setup.gpus).add("verdict", Json());
    if (option.isUsable()) {
        const double seconds = option.secondsFor(tokens).value;
        json.add("wall_time_s", seconds)
            .add("gpu_hours", seconds * option.setup.gpus / 3600)
            .add("cost", option.costOf(tokens).value)
            .add("currency", option.price.currency);
    }
    return json;
}

/// Only a request with a course or a price asks for the whole job.
std::optional<Billing> ifAsked(const Setup& setup, const Billing& billing) {
    return setup.course.isGiven() || billing.pricePerHour ? std::optional(billing) : std::nullopt;
}

Json withLaunch(Json json, const Setup& setup, const Layout& layout, double tokens) {
    const bool hasFlags = traitsOf(setup.method.framework).isStrict;
    const Result<std::string> command = megatronCommand(setup, layout, tokens);
    json.add("megatron_flags",
             hasFlags ? Json(replaced(megatronFlags(setup, layout), " \\\n", " ")) : Json())
        .add("megatron_command", command ? Json(*command) : Json())
        .add("no_command_because",
             command || !hasFlags ? Json() : Json(command.error().front().message.render()));
    return json;
}

} // namespace

Json predictionJson(const Setup& setup, const Prediction& prediction,
                    const std::optional<Billing>& billing) {
    const Layout& layout = prediction.layout;
    const Estimate rate = setup.tokensPerStep() / setup.gpus / prediction.stepSeconds;
    Json json = Json::object().add("verdict", keyOf(prediction.verdict));
    Json ranges = Json::object();
    const auto add = [&](const char* key, const Estimate& estimate, double unit = 1) {
        json.add(key, estimate.value / unit);
        ranges.add(key, rangeJson(estimate, unit));
    };
    add("step_time_s", prediction.stepSeconds);
    add("tokens_per_s_per_gpu", rate);
    add("peak_allocated_gib", prediction.allocated, bytesPerGib);
    add("peak_reserved_gib", prediction.held, bytesPerGib);
    if (billing) {
        const WallTime time = wallTimeOf(setup, prediction, billing->tokens);
        add("wall_time_s", time.total);
        if (billing->pricePerHour) {
            add("cost", time.total * (setup.gpus * *billing->pricePerHour / 3600));
        }
        json.add("steps", time.steps)
            .add("wall_time_parts_s", Json::object()
                                          .add("training", time.training)
                                          .add("start_up", time.startUp)
                                          .add("evaluation", time.evaluation)
                                          .add("saving", time.saving));
    }
    json.add("host_memory_gib", prediction.hostBytes / bytesPerGib)
        .add("mfu", utilisationOf(setup, prediction.stepSeconds.value))
        .add("basis", keyOf(prediction.basis))
        .add("ranges", std::move(ranges))
        .add("num_gpus", setup.gpus)
        .add("tp", layout.tp)
        .add("pp", layout.pp)
        .add("vp", layout.vp)
        .add("cp", layout.cp)
        .add("ep", layout.ep)
        .add("etp", layout.etp)
        .add("dp", layout.dp)
        .add("zero_stage", layout.zeroStage)
        .add("sequence_parallel", layout.sequenceParallel)
        .add("recompute", keyOf(layout.recompute))
        .add("micro_batch", layout.microBatch)
        .add("accumulation_steps", accumulationStepsOf(setup.batch, layout))
        .add("global_batch", setup.batch.size)
        .add("seq_len", setup.batch.sequenceLength);
    return json;
}

Json trainJson(const Setup& setup, const Layout& layout, const Billing& billing, const Tuner& tuner,
               bool findsFixes) {
    const Tuned tuned = tuner(setup);
    const Predictor predictor(setup, tuned);
    const Prediction prediction = predictor.predict(layout);
    const StepTime time = predictor.model().stepTime(layout);
    const Headroom headroom = headroomOf(setup, layout, tuned);
    Json parts = Json::object();
    for (const Part<StepTime>& part : timeParts()) {
        parts.add(part.key, time.*part.member);
    }
    Json fixes = Json::array();
    for (const Remedy& remedy : prediction.verdict == Verdict::Fits || !findsFixes
                                    ? std::vector<Remedy>()
                                    : remediesFor(setup, layout, tuner)) {
        fixes.push(Json::object()
                       .add("change", remedy.label.render())
                       .add("time_ratio", remedy.slowdown)
                       .add("changes_job", remedy.changesJob)
                       .add("peak_reserved_gib", remedy.prediction.held.value / bytesPerGib)
                       .onOneLine());
    }
    Json json = predictionJson(setup, prediction, ifAsked(setup, billing));
    json.add("time_s", std::move(parts))
        .add("stages_gib", stagesJson(predictor.model(), layout))
        .add("max_micro_batch", headroom.microBatch)
        .add("max_seq_len", headroom.sequenceLength)
        .add("cures", findsFixes ? std::move(fixes) : Json());
    return withLaunch(std::move(json), setup, layout, billing.tokens);
}

Json searchJson(const Setup& setup, const Search& found, const Billing& billing) {
    const std::optional<Billing> asked = ifAsked(setup, billing);
    const auto listOf = [&](const std::vector<Prediction>& predictions) {
        Json list = Json::array();
        for (const Prediction& prediction : predictions) {
            list.push(predictionJson(setup, prediction, asked));
        }
        return list;
    };
    return Json::object()
        .add("evaluated", static_cast<double>(found.evaluated))
        .add("usable", static_cast<double>(found.usable))
        .add("best", withLaunch(predictionJson(setup, *found.best, asked), setup,
                                found.best->layout, billing.tokens))
        .add("layouts", listOf(found.fastest))
        .add("pareto_front", listOf(found.front));
}

Json jobJson(const Project& project, const Plan& plan, const Tuner& tuner) {
    if (!plan.best) {
        return Json::object()
            .add("name", plan.job.name)
            .add("error", plan.obstruction->problem.describe().render());
    }
    const double tokens = plan.job.tokens;
    Json counts = Json::array();
    for (const Option& option : compareCounts(project, plan, tuner).counts) {
        counts.push(optionJson(option, tokens));
    }
    return trainJson(plan.setup, plan.best->layout, {tokens, plan.price.perGpuHour}, tuner)
        .add("name", plan.job.name)
        .add("tokens", tokens)
        .add("currency", plan.price.currency)
        .add("gpu_counts", counts);
}

Json runSetJson(const Project& project, const RunSet& set, const Tuner& tuner) {
    const auto held = tuner.adjustmentFor(findGpu(set.gpu, project.gpus).value_or(Gpu()).name,
                                          set.method.framework);
    const Adjustment& adjustment = *held;
    const auto errorsJson = [](const std::vector<Errors>& errors) {
        return Json::object()
            .add("step_time", medianError(ratiosIn(errors, &Errors::time)))
            .add("peak_memory", medianError(ratiosIn(errors, &Errors::memory)))
            .onOneLine();
    };
    return Json::object()
        .add("name", set.name)
        .add("runs", countOf(set.runs))
        .add("damaged_files", set.damagedFiles)
        .add("missing_files", set.missingFiles)
        .add("adjusts", set.isUsed && adjustment.helps && !adjustment.runs.empty())
        .add("error_before", errorsJson(adjustment.before))
        .add("error_after", errorsJson(adjustment.after));
}

Json recipesJson(const Tuner& tuner) {
    Json recipes = Json::array();
    for (const Recipe& recipe : builtInRecipes()) {
        const Setup& setup = recipe.request.setup;
        const Layout layout = defaultLayout(setup, recipe.request.settled);
        const Rule rule = brokenRule(setup, layout);
        const Tuned tuned = tuner(setup);
        Json json =
            rule == Rule::None
                ? predictionJson(setup, Predictor(setup, tuned).predict(layout))
                : Json::object().add("error", explain(rule, setup, layout).message.render());
        recipes.push(json.add("name", recipe.name)
                         .add("model", setup.model.name)
                         .add("gpu", setup.gpu.name)
                         .add("precision", keyOf(setup.method.numerics)));
    }
    return Json::object().add("recipes", recipes);
}

} // namespace loadline::training
