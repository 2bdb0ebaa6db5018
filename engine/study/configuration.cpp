#include "engine/study/configuration.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/holdings.h"
#include "engine/rl/plan.h"
#include "engine/training/plan.h"

namespace loadline::study {
namespace {

template <class AnyJob>
AnyJob varied(AnyJob job, const Schema<AnyJob>& schema, const StudyCell& cell) {
    for (const auto& [key, value] : cell.settings) {
        schema.set(job, indexOfField(schema.specs(), key), value);
    }
    return job;
}

template <class AnyJob>
std::vector<Entry> entriesOf(const AnyJob& job, const Schema<AnyJob>& schema) {
    std::vector<Entry> entries;
    for (int field = 0; field < schema.size(); ++field) {
        const Value value = schema.get(job, field);
        const auto* number = std::get_if<double>(&value);
        entries.push_back({schema.specs()[field].key,
                           number ? plain(*number) : editText(schema.specs()[field], value)});
    }
    return entries;
}

Result<Configuration> configureRl(const Project& project, const RlJob& job,
                                  const rl::Predictors& predictors) {
    return rl::setupOf(project, job).map([&](const rl::Setup& setup) {
        const rl::Plan plan = planOf(setup, predictors);
        return Configuration{
            .verdict = plan.prediction.verdict,
            .basis = std::max(plan.prediction.basis(),
                              plan.time ? plan.time->basis() : Basis::Extrapolated),
            .guesses = plan.prediction.guesses,
            .limitMib = setup.limitMib,
            .workSeconds = plan.time ? std::optional(job.settings.steps * plan.time->total().value)
                                     : std::nullopt,
            .slowWorkSeconds = plan.time ? job.settings.steps * plan.time->total().high : 0,
            .settings = entriesOf(job, rlJobSchema()),
            .launch = launchOf(setup),
            .isLora = job.settings.loraRank > 0,
            .asRun = RlRun{.model = job.model, .gpu = setup.gpu.name, .settings = job.settings}};
    });
}

Result<Configuration> configureTraining(const Project& project, TrainingJob job,
                                        const training::Tuner& tuner) {
    const Result<Model> model = findModel(job.model, project.models);
    if (!model) {
        return failure(model.error());
    }
    job.model = model->name;
    const training::Plan plan = training::planJob({.allocations = project.allocations,
                                                   .caps = project.caps,
                                                   .models = {*model},
                                                   .gpus = project.gpus,
                                                   .trainingJobs = {job}},
                                                  0, tuner);
    if (!plan.best) {
        return failure(plan.obstruction->problem);
    }
    job.layout = training::PartialLayout::exactly(plan.best->layout);
    const training::Predictor predictor(plan.setup, plan.tuned);
    const double outside = predictor.model().outsideBytes();

    Configuration found{.verdict = plan.best->verdict,
                        .basis = plan.basis,
                        .limitMib = (predictor.usableBytes() + outside) / bytesPerMib,
                        .workSeconds = plan.secondsFor(job.tokens).value,
                        .settings = entriesOf(job, trainingJobSchema()),
                        .launch = launchOf(plan.setup, plan.best->layout, job.tokens),
                        .isLora = job.method.isLora()};
    found.guesses.of(rl::Method::Phase) = {
        plan.best->isLikely && plan.isUsable() ? rl::Label::WithinMargin : rl::Label::MemoryFailure,
        (plan.best->reserved.value + outside) / bytesPerMib};
    return found;
}

} // namespace

Result<Configuration> configure(const Project& project, const ItemId& job, const StudyCell& cell,
                                int gpus, const JobPredictors& predictors) {
    Result<Configuration> found;
    if (job.kind == ItemKind::RlJob) {
        RlJob own = varied(project.rlJobs[job.index], rlJobSchema(), cell);
        own.settings.gpus = gpus;
        found = configureRl(project, own, predictors.rl);
    } else {
        TrainingJob own = varied(project.trainingJobs[job.index], trainingJobSchema(), cell);
        own.gpus = gpus;
        found = configureTraining(project, own, predictors.training);
    }
    if (found) {
        found->id = cell.id + "-" + std::to_string(gpus) + "gpu";
        found->gpus = gpus;
    }
    return found;
}

} // namespace loadline::study
