#include "engine/decision/pilot_runs.h"

#include "engine/core/numbers.h"
#include "engine/decision/decision_edits.h"
#include "engine/decision/formats/trainer_log.h"
#include "engine/project/items.h"

#include <cmath>
#include <filesystem>

namespace loadline::decision {
namespace {

std::optional<ItemId> itemCalled(const Project& project, const std::string& name) {
    for (const Kind* kind : {kindOf<Decision>(), kindOf<TrainingJob>()}) {
        for (const ItemId& item : itemsOf(project, kind)) {
            if (nameOf(project, item) == name) {
                return item;
            }
        }
    }
    return std::nullopt;
}

/// Takes from the job what the log does not say.
Result<training::Run> runOf(const PilotLog& log, const training::Plan& plan) {
    training::Run run{plan.setup};
    training::Setup& setup = run.setup;
    setup.gpus = std::min(training::mostGpus, log.gpus.value_or(setup.gpus));
    training::PartialLayout settled = plan.job.layout;
    settled.microBatch = log.microBatch ? log.microBatch : settled.microBatch;
    if (log.globalBatch && std::abs(*log.globalBatch / setup.batch.size - 1) > 0.1) {
        const double unit = 1.0 * settled.microBatch.value_or(1) * setup.gpus;
        setup.batch.size =
            floorToCount(std::min(1e7, unit * std::ceil(0.97 * *log.globalBatch / unit)));
        if (setup.batch.size > 1.25 * *log.globalBatch) {
            return failure(
                errorAt({},
                        phrase("Its global batch of %1 does not divide over the job's %2.",
                               grouped(*log.globalBatch), gpuCount(setup.gpus)),
                        phrase("Give the job the GPUs that the run had, and import it again.")));
        }
    }
    const std::optional<training::Prediction> best =
        training::Tuner().search(setup, settled, {})->best;
    if (!plan.best || !best) {
        return failure(
            errorAt({}, phrase("The job has no valid layout with the run's batch."),
                    phrase("Give the job the settings that the run had, and import it again.")));
    }
    run.layout = best->layout;
    run.measured.stepSeconds = log.stepSeconds;
    if (const std::optional<Problem> doubt = training::whyNotBelieved(run)) {
        return failure(errorAt({}, doubt->message, phrase("Check that the log is of this job.")));
    }
    return run;
}

/// A second reading of one log replaces the first.
void keep(Project& project, const training::Plan& plan, const MeasuredRun& run) {
    RunSet set{.name = plan.job.name + " pilot",
               .model = plan.job.model,
               .gpu = plan.setup.gpu.name,
               .method = plan.setup.method,
               .fabric = plan.setup.fabric,
               .host = plan.setup.host};
    std::vector<RunSet>& sets = project.list<RunSet>();
    const auto same = std::ranges::find_if(sets, [&set](RunSet other) {
        other.name = set.name;
        other.runs.clear();
        return other == set;
    });
    RunSet& home = same != sets.end() ? *same : sets[appendNamed(sets, set)];
    std::erase_if(home.runs, [&run](const MeasuredRun& other) {
        return other.name == run.name && other.gpus == run.gpus && other.batch == run.batch &&
               other.layout == run.layout;
    });
    appendNamed(home.runs, run);
}

} // namespace

void addPilotRun(Changed& merged, const Project& incoming, const MergeContext& context) {
    Project& project = merged.project;
    const std::optional<ItemId> inView = itemCalled(project, context.inView);
    const std::vector<LossRun>& logged = incoming.list<LossSet>().front().runs;
    if (!inView || logged.size() != 1) {
        return;
    }
    const ItemId job =
        inView->is<Decision>() ? jobOf(project, project.list<Decision>()[inView->index]) : *inView;
    const training::Plan plan =
        planJob(project, job.index, training::Tuner(project), {}, training::Purpose::BestLayout);
    const Source dropped(context.path);
    const Result<PilotLog> log = readPilotLog(
        logged.front(),
        dropped.isFolder()
            ? Source((std::filesystem::path(context.path) / "trainer_state.json").string())
            : dropped);
    const Result<training::Run> run =
        log.and_then([&plan](const PilotLog& read) { return runOf(read, plan); });
    if (!run) {
        const Problem& why = run.error().front();
        context.warnings.push_back(warningAt(
            {context.path},
            sentences({phrase("The log is added as a loss curve, but does not calibrate “%1”.",
                              plan.job.name),
                       why.message}),
            why.fix));
        return;
    }
    keep(project, plan,
         {.name = logged.front().name,
          .gpus = run->setup.gpus,
          .batch = run->setup.batch,
          .stepSeconds = log->stepSeconds,
          .allocatedGib = log->allocatedGib,
          .reservedGib = log->reservedGib,
          .layout = training::PartialLayout::exactly(run->layout)});
    merged.focus = *inView;
    context.warnings.push_back(noteAt(
        {context.path},
        phrase("Its %1 steps of %2 calibrate “%3”. They are taken to have run on %4 × %5, with a "
               "global batch of %6: %7.",
               grouped(log->steps), duration(log->stepSeconds), plan.job.name, run->setup.gpus,
               plan.setup.gpu.name, grouped(run->setup.batch.size), describe(run->layout)),
        phrase("If they ran otherwise, correct the run under “%1”.", kindOf<RunSet>()->plural)));
}

} // namespace loadline::decision
