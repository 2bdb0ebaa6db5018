#include "engine/loss/items.h"

#include "engine/project/allocation.h"

namespace loadline::loss {
namespace {

constexpr double mostSteps = 1e15;

std::vector<Choice> kindChoices() {
    return {{"train", {}}, {"validation", {}}, {"other", {}}};
}

const Schema<RatePlan>& ratePlanSchema() {
    static const Schema<RatePlan> schema = [] {
        const Text logged = phrase("as logged");
        Schema<RatePlan> s;
        s.add("total_steps", &RatePlan::totalSteps, phrase("Planned steps"))
            .range(1, mostSteps)
            .orElse(phrase("no forecast"))
            .explained(phrase("The step at which the run will end, and its loss is forecast."));
        s.add("lr_decay", &RatePlan::decay, phrase("LR schedule"))
            .oneOf({{"constant", phrase("None")},
                    {"cosine", phrase("Cosine")},
                    {"linear", phrase("Linear")}})
            .orElse(logged)
            .explained(phrase("How the learning rate falls. For a cooldown, also set its start."));
        s.add("warmup_steps", &RatePlan::warmUpSteps, phrase("LR warm-up"))
            .range(0, mostSteps)
            .shownIn(phrase("steps"))
            .orElse(logged)
            .explained(phrase("The steps until the learning rate reaches its peak."));
        s.add("decay_start", &RatePlan::decayStart, phrase("Decay from"))
            .range(0, mostSteps)
            .orElse(phrase("the peak"))
            .explained(phrase("The step at which the learning rate starts to decay."));
        s.add("decay_end", &RatePlan::decayEnd, phrase("Decay until"))
            .range(1, mostSteps)
            .orElse(phrase("the end"))
            .explained(phrase("The step at which the learning rate stops decaying."));
        s.add("final_lr_share", &RatePlan::finalShare, phrase("Final LR"))
            .range(0, 1)
            .shownIn("%", 100)
            .orElse(logged)
            .explained(phrase("The final learning rate, as a share of the peak."));
        return s;
    }();
    return schema;
}

void addViewFields(Schema<LossSet>& s) {
    s.add("loss", &LossSet::shown, phrase("Loss"))
        .oneOf({{"auto", phrase("Automatic")},
                {"train", phrase("Training")},
                {"validation", phrase("Validation")}})
        .explained(phrase("Which loss is plotted and ranked. Automatic plots the training loss, "
                          "and ranks by the validation loss if every run has one."));
    s.add("against", &LossSet::measure, phrase("X-axis"))
        .oneOf({{"step", phrase("Steps")},
                {"tokens", phrase("Tokens")},
                {"time", phrase("Wall time")},
                {"gpu_hours", phrase("GPU-hours")},
                {"money", phrase("Cost")}})
        .explained(phrase("What the x-axis shows. If a run's log lacks it, enter the run's tokens "
                          "per step or its step time."));
    s.add("smoothing", &LossSet::smoothing, phrase("Smoothing"))
        .range(0, 0.9999)
        .explained(phrase("The smoothing weight, as in TensorBoard. It changes only the plot."));
    s.add("log_x", &LossSet::isLogX, phrase("Log x-axis"))
        .explained(phrase("A logarithmic horizontal axis."));
    s.add("log_y", &LossSet::isLogY, phrase("Log y-axis"))
        .explained(phrase("A logarithmic loss axis."));
}

} // namespace

std::string keyOf(SeriesKind kind) {
    return kindChoices().at(static_cast<std::size_t>(kind)).key;
}

const Schema<LoggedSeries>& loggedSeriesSchema() {
    static const Schema<LoggedSeries> schema = [] {
        Schema<LoggedSeries> s = namedSchema<LoggedSeries>({});
        s.add("kind", &LoggedSeries::kind, {}).oneOf(kindChoices());
        return s;
    }();
    return schema;
}

const Schema<GpuTime>& gpuTimeSchema() {
    static const Schema<GpuTime> schema = [] {
        Schema<GpuTime> s;
        s.add("gpu", &GpuTime::gpu, {}).needed();
        s.add("step_time_s", &GpuTime::seconds, {}).range(1e-9, 1e9).needed();
        return s;
    }();
    return schema;
}

const Schema<Check>& checkSchema() {
    static const Schema<Check> schema = [] {
        Schema<Check> s;
        s.add("rule", &Check::rule, phrase("Rule"))
            .oneOf({{"tolerance", phrase("These tolerances")},
                    {"tutel", phrase("Tutel's")},
                    {"megatron", phrase("Megatron's, exact")},
                    {"megatron_approx", phrase("Megatron's, within 5%")}})
            .explained(phrase("Tutel and Megatron's exact rule round both losses and demand "
                              "equality, which can fail however small the gap."));
        s.add("atol", &Check::absolute, phrase("Absolute"))
            .range(0, 1e9)
            .explained(phrase("A step differs from the baseline if its gap exceeds this plus the "
                              "relative tolerance."));
        s.add("rtol", &Check::relative, phrase("Relative"))
            .range(0, 100)
            .shownIn("%", 100)
            .explained(
                phrase("The part of the allowed gap that is a share of the baseline's loss."));
        return s;
    }();
    return schema;
}

const Schema<ScalingPoint>& scalingPointSchema() {
    static const Schema<ScalingPoint> schema = [] {
        Schema<ScalingPoint> s;
        s.add("parameters", &ScalingPoint::parameters, {}).range(1e3, 1e16).needed();
        s.add("tokens", &ScalingPoint::tokens, {}).range(1e3, 1e19).needed();
        s.add("loss", &ScalingPoint::loss, {}).range(1e-6, 1e6).needed();
        return s;
    }();
    return schema;
}

} // namespace loadline::loss

namespace loadline {

const Schema<LossRun>& lossRunSchema() {
    static const Schema<LossRun> schema = [] {
        using R = LossRun;
        const Text logged = phrase("as logged");
        Schema<R> s = namedSchema<R>(phrase("The name of this run in legends and tables."));
        s.add("loss_series", &R::lossSeries, phrase("Loss"))
            .picked()
            .orElse(phrase("Default"))
            .explained(phrase("Which of the log's series is its loss."));
        s.add("num_gpus", &R::gpus, phrase("GPUs"))
            .range(1, 1e7)
            .orElse(phrase("unknown"))
            .explained(phrase("The GPUs that it ran on, which give its GPU-hours and cost."));
        s.add("tokens_per_step", &R::tokensPerStep, phrase("Tokens per step"))
            .range(1, 1e13)
            .orElse(logged)
            .explained(phrase("The global batch, in tokens."));
        s.add("step_time_s", &R::stepSeconds, phrase("Step time"))
            .range(1e-9, 1e9)
            .shownIn(phrase("s"))
            .orElse(logged)
            .explained(phrase("If it is set, this replaces the times in the log."));
        s.add("follow", &R::isFollowed, phrase("Follow the file"))
            .explained(phrase("Reads the log again whenever it grows."));
        s.beginGroup(phrase("Forecast"));
        s.include(&R::plan, loss::ratePlanSchema());
        s.add("is_reference", &R::isReference, phrase("Short run"))
            .explained(
                phrase("The other runs here are forecast from the runs with this mark. They must "
                       "share the model, data and batch size, and some must include an LR decay."));
        s.beginGroup(phrase("Settings and source"));
        s.add("settings", &R::settings, phrase("Settings"))
            .orElse(phrase("none"))
            .explained(phrase("What to filter and colour by, as in: lr=3e-4; optimizer=muon. Runs "
                              "that differ only in seed are repeats."));
        s.add("parameters", &R::parameters, phrase("Parameters"))
            .range(1e3, 1e16)
            .orElse(phrase("not given"))
            .explained(phrase("With six runs of several sizes, a scaling law is fitted."));
        s.add("counts_epochs", &R::countsEpochs, phrase("Counts epochs"))
            .explained(
                phrase("Its log counts epochs, not steps. Values per step are then per epoch."));
        s.add("source", &R::source, phrase("File"))
            .asPath()
            .orElse(phrase("none"))
            .explained(
                phrase("The log that it follows. The project holds its own copy of the data."));
        return s;
    }();
    return schema;
}

const Schema<LossSet>& lossSetSchema() {
    static const Schema<LossSet> schema = [] {
        using S = LossSet;
        Schema<S> s = namedSchema<S>(phrase("The name of these runs in reports."));
        loss::addViewFields(s);
        s.add("target_loss", &S::target, phrase("Target loss"))
            .range(-1e9, 1e9)
            .orElse(phrase("lowest shared"))
            .explained(phrase("Runs are ranked by the time and cost to this loss. By default it is "
                              "the lowest that all of them reach."));
        s.add("filter", &S::filter, phrase("Filter"))
            .orElse(phrase("all runs"))
            .explained(phrase("Words from a run's name, or settings such as dtype=float32. If a "
                              "key has several values, any of them may match."));
        s.add("colour_by", &S::colourBy, phrase("Colour by"))
            .picked()
            .orElse(phrase("Run"))
            .explained(phrase("Runs with the same value of this setting share a colour."));
        s.add("group_repeats", &S::groupsRepeats, phrase("Group repeats"))
            .explained(phrase("Draws runs that differ only in seed as their mean, with a band from "
                              "the lowest to the highest."));
        s.add("allocation", &S::allocation, phrase("Price from"))
            .naming<Allocation>(Link::Optional)
            .orElse(phrase("None"))
            .explained(phrase("The allocation whose price turns GPU-hours into cost."));
        s.beginGroup(phrase("Baseline check"));
        s.add("baseline", &S::baseline, phrase("Baseline"))
            .naming<LossRun>(Link::Optional)
            .orElse(phrase("None"))
            .explained(phrase("The run that the others must match, step by step."));
        s.include(&S::check, loss::checkSchema());
        return s;
    }();
    return schema;
}

const Schema<ScalingLaw>& scalingLawSchema() {
    static const Schema<ScalingLaw> schema = [] {
        Schema<ScalingLaw> s =
            namedSchema<ScalingLaw>(phrase("The name by which training jobs refer to this law."));
        s.add("budget_flop", &ScalingLaw::budget, phrase("Budget"))
            .range(1e12, 1e32)
            .shownIn(phrase("EFLOP"), 1e-18)
            .explained(phrase("The compute budget to split between parameters and tokens. An H100 "
                              "at 40% MFU does 1.4 EFLOP per hour."));
        return s;
    }();
    return schema;
}

} // namespace loadline
