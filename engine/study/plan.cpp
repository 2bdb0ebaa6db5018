#include "engine/study/plan.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <cmath>

namespace loadline::study {
namespace {

// The median seconds that the published allocations spent outside their runs.
constexpr double allocationOverhead = 15;

template <class AnyJob>
void lookUp(Plan& plan, const AnyJob& job) {
    plan.allocation = findNamed(plan.project.allocations, job.allocation);
    plan.caps = findNamed(plan.project.caps, job.caps);
    plan.gpu = findGpu(plan.allocation->gpu, plan.project.gpus).value();
    plan.price = priceOf(*plan.allocation, plan.gpu);
}

std::optional<Flaw> checkCounts(const Plan& plan) {
    const Study& study = plan.study();
    const int reserved = study.allocationGpus();
    const int node = plan.allocation->fabric.gpusPerNode.value_or(plan.gpu.gpusPerNode);
    if (study.gpuCounts.back() > reserved) {
        return Flaw{plan.id(), fieldError("gpu_counts",
                                          phrase("A run on %1 does not fit an allocation of %2.",
                                                 gpuCount(study.gpuCounts.back()), reserved),
                                          phrase("Drop that count, or reserve more GPUs."))};
    }
    if (reserved > node) {
        return Flaw{plan.id(),
                    fieldError("gpu_counts",
                               phrase("An allocation is one node, and those of “%1” have %2.",
                                      plan.allocation->name, gpuCount(node)),
                               phrase("Use fewer GPUs, or set its GPUs per node."))};
    }
    return std::nullopt;
}

std::optional<Flaw> addConfigurations(Plan& plan, const JobPredictors& predictors,
                                      const Monitor& monitor) {
    Configured found = configure(plan.project, *plan.job, plan.cells.cells, plan.study().gpuCounts,
                                 predictors, monitor);
    if (found.problem) {
        return Flaw{plan.id(), fieldError("gpu_counts",
                                          phrase("%1 cannot run. %2",
                                                 plan.describe(found.configurations.back()),
                                                 found.problem->message),
                                          found.problem->fix)};
    }
    plan.configurations = std::move(found.configurations);
    return std::nullopt;
}

void addPairs(Plan& plan) {
    const Study& study = plan.study();
    const int reserved = study.allocationGpus();
    std::vector<double> lanes(study.caps.concurrent);
    for (const Pair& pair : schedule(study, countOf(plan.cells.cells))) {
        const auto lane = std::ranges::min_element(lanes);
        PlannedPair planned{plan.cells.cells[pair.cell].id + "-s" + std::to_string(pair.seed),
                            pair.cell, pair.seed, static_cast<int>(lane - lanes.begin())};
        const double wall = 60.0 * study.caps.wallMinutes;
        double used = allocationOverhead;
        for (const Period& period : pair.periods) {
            const int configuration =
                pair.cell * countOf(study.gpuCounts) +
                static_cast<int>(std::ranges::find(study.gpuCounts, period.gpus) -
                                 study.gpuCounts.begin());
            const double seconds = std::min({plan.secondsOf(plan.configurations[configuration]),
                                             1.0 * study.caps.payloadSeconds, wall - used});
            planned.runs.push_back({planned.id + "-" + std::to_string(period.gpus) + "gpu",
                                    configuration, period.devices, *lane + used, seconds});
            plan.expectedSeconds.task += period.gpus * seconds;
            plan.expectedSeconds.runs += reserved * seconds;
            used = std::min(wall, used + seconds);
        }
        plan.expectedSeconds.allocation += reserved * used;
        *lane += used;
        plan.pairs.push_back(planned);
    }
    plan.elapsedSeconds = std::ranges::max(lanes);
}

} // namespace

int Plan::runCount() const {
    return countOf(pairs) * countOf(study().gpuCounts);
}

int Plan::mostAllocations() const {
    return study().caps.requeues ? runCount() : countOf(pairs);
}

int Plan::concurrentGpus() const {
    return std::min(study().caps.concurrent, countOf(pairs)) * study().allocationGpus();
}

double Plan::worstGpuHours() const {
    return 1.0 * mostAllocations() * study().allocationGpus() * study().caps.wallMinutes / 60;
}

double Plan::secondsOf(const Configuration& configuration) const {
    const Study& own = study();
    if (own.runMinutes) {
        return 60 * *own.runMinutes;
    }
    return own.startUpSeconds + (configuration.verdict == Verdict::DoesNotFit
                                     ? 0
                                     : configuration.workSeconds.value_or(own.caps.payloadSeconds));
}

double Plan::slowestSeconds() const {
    double seconds = 0;
    for (const Configuration& configuration : configurations) {
        const bool isPredicted =
            !study().runMinutes && configuration.verdict != Verdict::DoesNotFit;
        seconds =
            std::max({seconds, secondsOf(configuration),
                      isPredicted ? study().startUpSeconds + configuration.slowWorkSeconds : 0});
    }
    return seconds;
}

double Plan::ampleSeconds() const {
    double seconds = slowestSeconds();
    for (const Configuration& configuration : configurations) {
        seconds = std::max(seconds, 1.5 * secondsOf(configuration));
    }
    return 60 * std::min(2e5, std::ceil(seconds / 60));
}

Text Plan::describe(const Configuration& configuration) const {
    return Text::join(
        {joined(cells.cells[configuration.cell].levels, " · "), gpuCount(configuration.gpus)},
        " · ");
}

std::vector<std::string> valuesOf(const Plan& plan, std::string_view key) {
    std::vector<std::string> values;
    for (const Configuration& configuration : plan.configurations) {
        const auto entry = std::ranges::find(configuration.settings, key, &Entry::key);
        if (entry != configuration.settings.end() && !holds(values, entry->value)) {
            values.push_back(entry->value);
        }
    }
    return values;
}

std::vector<Model> modelsOf(const Plan& plan) {
    std::vector<Model> models;
    for (const std::string& name : valuesOf(plan, "model")) {
        const Model model = findModel(name, plan.project.models).value();
        if (findNamed(models, model.name) == nullptr) {
            models.push_back(model);
        }
    }
    return models;
}

Plan planStudy(const Project& project, int index, const JobPredictors& predictors,
               const Monitor& monitor) {
    Plan plan{project, index, jobOf(project, project.list<Study>()[index])};
    if (!plan.job) {
        return plan;
    }
    if (plan.job->is<RlJob>()) {
        lookUp(plan, project.list<RlJob>()[plan.job->index]);
    } else {
        lookUp(plan, project.list<TrainingJob>()[plan.job->index]);
    }
    const tl::expected<Cells, Flaw> cells = cellsOf(project, index);
    plan.flaw = cells ? checkCounts(plan) : cells.error();
    if (!plan.flaw) {
        plan.cells = *cells;
        plan.flaw = addConfigurations(plan, predictors, monitor);
    }
    if (plan.flaw || monitor.stop.stop_requested()) {
        plan.configurations.clear();
    } else {
        addPairs(plan);
    }
    return plan;
}

} // namespace loadline::study
