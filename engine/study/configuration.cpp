#include "engine/study/configuration.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/loss/items.h"
#include "engine/project/items.h"
#include "engine/project/resources.h"
#include "engine/rl/plan.h"
#include "engine/training/plan.h"

namespace loadline::study {
namespace {

template <class AnyJob>
AnyJob varied(AnyJob job, const Schema<AnyJob>& schema,
              const std::vector<std::pair<std::string, Value>>& settings) {
    for (const auto& [key, value] : settings) {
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
            .timing = plan.time ? timingOf(setup, *plan.time) : Timing(),
            .settings = entriesOf(job, rlJobSchema()),
            .launch = std::make_shared<const Launch>(launchOf(setup)),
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
    Project alone = project;
    alone.models = {*model};
    alone.list<TrainingJob>() = {job};
    const training::Plan plan =
        training::planJob(alone, 0, tuner, {}, training::Purpose::BestLayout);
    if (!plan.best) {
        return failure(plan.obstruction->problem);
    }
    job.tokens = plan.job.tokens;
    job.layout = training::PartialLayout::exactly(plan.best->layout);
    const training::Predictor predictor(plan.setup, plan.tuned);
    const double outside = predictor.model().outsideBytes();

    Configuration found{.verdict = plan.best->verdict,
                        .basis = plan.basis,
                        .limitMib = (predictor.usableBytes() + outside) / bytesPerMib,
                        .workSeconds = plan.secondsFor(job.tokens).value,
                        .timing = timingOf(plan.setup, *plan.best, job.tokens),
                        .settings = entriesOf(job, trainingJobSchema()),
                        .launch = std::make_shared<const Launch>(
                            launchOf(plan.setup, plan.best->layout, job.tokens)),
                        .isLora = job.method.isLora()};
    found.guesses.of(rl::Method::Phase) = {
        plan.best->isLikely && plan.isUsable() ? rl::Label::WithinMargin : rl::Label::MemoryFailure,
        (plan.best->reserved.value + outside) / bytesPerMib};
    return found;
}

/// Only the job's kind of predictor is given, so that the other kind's runs change nothing.
struct ConfigurationsRequest {
    using Answer = Configured;
    static constexpr std::size_t spareAnswers = 8;

    /// These are the job, without its name, and the items that it or a cell names.
    Project inputs;
    std::vector<std::vector<std::pair<std::string, Value>>> cellSettings;
    std::vector<int> gpuCounts;
    std::optional<AnswerKey<rl::Predictors>> rlPredictors;
    std::vector<AnswerKey<training::CheckedRuns>> trainingRuns;

    bool operator==(const ConfigurationsRequest&) const = default;

    Result<Configuration> configureOne(int cell, int gpus, const training::Tuner& tuner) const {
        if (rlPredictors) {
            RlJob job = varied(inputs.list<RlJob>().front(), rlJobSchema(), cellSettings[cell]);
            job.settings.gpus = gpus;
            return configureRl(inputs, job, *rlPredictors->get());
        }
        TrainingJob job =
            varied(inputs.list<TrainingJob>().front(), trainingJobSchema(), cellSettings[cell]);
        job.gpus = gpus;
        return configureTraining(inputs, job, tuner);
    }

    Answer run(const Monitor& monitor, Cache& cache) const {
        training::Tuner::Sets sets;
        for (const AnswerKey<training::CheckedRuns>& set : trainingRuns) {
            sets.push_back(set.get());
        }
        const training::Tuner tuner(sets, cache);
        const int cells = countOf(cellSettings);
        Configured all;
        for (int cell = 0; cell < cells && monitor.proceed(cell, cells); ++cell) {
            for (const int gpus : gpuCounts) {
                const Result<Configuration> found = configureOne(cell, gpus, tuner);
                Configuration& added =
                    all.configurations.emplace_back(found.value_or(Configuration()));
                added.cell = cell;
                added.gpus = gpus;
                if (!found) {
                    all.problem = found.error().front();
                    return all;
                }
            }
        }
        return all;
    }
};

bool varies(const std::vector<StudyCell>& cells, std::string_view key) {
    return std::ranges::any_of(cells, [key](const StudyCell& cell) {
        return std::ranges::any_of(cell.settings,
                                   [key](const auto& one) { return one.first == key; });
    });
}

template <class AnyJob>
Project inputsOf(const Project& project, AnyJob job, const std::vector<StudyCell>& cells) {
    Allocation allocation = *findNamed(project.allocations, job.allocation);
    allocation.price.reset();
    allocation.count = 1;
    Project inputs{.allocations = {allocation}, .gpus = project.gpus};
    if (const Caps* caps = findNamed(project.caps, job.caps)) {
        inputs.caps = {{.name = caps->name, .memoryMargin = caps->memoryMargin}};
    }
    // A level's short name could stand for any of the project's models.
    inputs.models = varies(cells, "model") ? project.models
                                           : std::vector{*findNamed(project.models, job.model)};
    job.name.clear();
    inputs.list<AnyJob>() = {job};
    return inputs;
}

} // namespace

Configured configure(const Project& project, const ItemId& job, const std::vector<StudyCell>& cells,
                     const std::vector<int>& gpuCounts, const JobPredictors& predictors,
                     const Monitor& monitor) {
    ConfigurationsRequest request{.gpuCounts = gpuCounts};
    for (const StudyCell& cell : cells) {
        request.cellSettings.push_back(cell.settings);
    }
    if (job.is<RlJob>()) {
        request.inputs = inputsOf(project, project.list<RlJob>()[job.index], cells);
        request.rlPredictors = predictors.rl;
    } else {
        const TrainingJob& own = project.list<TrainingJob>()[job.index];
        request.inputs = inputsOf(project, own, cells);
        if (own.targetLoss || varies(cells, "target_loss")) {
            // These decide how many tokens each run trains on.
            request.inputs.list<LossSet>() = project.list<LossSet>();
            request.inputs.list<ScalingLaw>() = project.list<ScalingLaw>();
        }
        request.trainingRuns = {predictors.training.used().begin(),
                                predictors.training.used().end()};
    }
    Configured found = *predictors.training.cache().answer(std::move(request), monitor);
    for (Configuration& one : found.configurations) {
        one.id = cells[one.cell].id + "-" + std::to_string(one.gpus) + "gpu";
        if (!one.settings.empty()) {
            one.settings.front().value = nameOf(project, job);
        }
    }
    return found;
}

} // namespace loadline::study
