#include "engine/campaign/task_options.h"

#include "engine/catalog/catalog.h"
#include "engine/core/numbers.h"
#include "engine/fleet/fleet.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/rl/area.h"
#include "engine/study/plan.h"
#include "engine/training/area.h"
#include "engine/training/plan.h"

namespace loadline::campaign {
namespace {

using Options = Result<std::vector<Option>>;

class Predictor {
public:
    Predictor(const Project& project, const Campaign& campaign, const TaskInfo& task,
              Context& context)
        : m_project(project),
          m_campaign(campaign),
          m_task(task),
          m_context(context),
          m_predictors{rl::predictorsOf(context), training::tunerOf(context)} {}

    Options ofBlock(const SweepRun& run) const {
        CampaignTask block = m_task.settings;
        for (const auto& [key, value] : run.settings) {
            campaignTaskSchema().set(block, indexOfField(campaignTaskSchema().specs(), key), value);
        }
        if (!block.hours) {
            return failure(fieldError("hours", phrase("Enter its duration.")));
        }
        std::vector<Option> options;
        for (const Allocation* allocation :
             allocationsFrom(block.allocation, block.allocation.empty())) {
            options.push_back(optionOn(*allocation, block.gpus, exactly(3600 * *block.hours)));
        }
        if (block.gpus == 0) {
            return std::vector{Option{.seconds = exactly(3600 * *block.hours)}};
        }
        return options.empty() ? failure(fieldError("allocation", phrase("Add an allocation.")))
                               : Options(options);
    }

    Options ofFleet() const {
        // The summary is empty once the work has been stopped.
        const Commitment fleet = m_context.summaryOf(m_task.runs).commitment.value_or(Commitment());
        const std::optional<double> hours =
            m_task.settings.hours ? m_task.settings.hours : fleet.hours;
        if (!hours || *hours <= 0) {
            return failure(fieldError("hours", phrase("Enter its duration.")));
        }
        Option option{.gpus = floorToCount(fleet.gpus()), .seconds = exactly(3600 * *hours)};
        hold(option, fleet);
        return std::vector{option};
    }

    Options ofStudy() const {
        const study::Plan plan =
            planStudy(m_project, m_task.runs.index, m_predictors, m_context.monitor);
        if (plan.pairs.empty()) {
            return failure(
                fieldError("runs", phrase("The study cannot be planned; see its page.")));
        }
        // A study's time limits bound it from above.
        const double worst = 3600 * plan.worstGpuHours() / plan.concurrentGpus();
        const double expected = std::max(1.0, plan.elapsedSeconds);
        Option option = optionOn(*plan.allocation, plan.concurrentGpus(),
                                 {expected, expected, std::max(expected, worst)});
        option.stack = plan.study().name;
        option.longestOwnJob = 60.0 * plan.study().caps.wallMinutes;
        return std::vector{option};
    }

    template <class AnyJob>
    Options ofJob(const SweepRun& run) const {
        const AnyJob& own = m_project.list<AnyJob>()[m_task.runs.index];
        const auto swept =
            std::ranges::find(run.settings, "num_gpus", [](const auto& one) { return one.first; });
        const int ownGpus = swept != run.settings.end()
                                ? floorToCount(std::get<double>(swept->second))
                                : gpusOf(own);
        // A run of successive halving goes on from its own checkpoint, and so keeps its GPUs.
        const bool mayPick = m_task.settings.sweep.kind != SweepKind::Halving ||
                             m_task.settings.sweep.parameters.empty();
        std::vector<Option> options;
        Problems problems;
        for (const Allocation* allocation :
             allocationsFrom(own.allocation, mayPick && m_task.settings.picksAllocation)) {
            std::vector<int> counts{ownGpus};
            if (mayPick && m_task.settings.picksGpus && swept == run.settings.end()) {
                addCounts(counts, allocation->count);
            }
            for (const int gpus : counts) {
                const Result<Option> option = predict(own, run, *allocation, gpus);
                if (option) {
                    options.push_back(*option);
                } else {
                    append(problems, option.error());
                }
            }
        }
        return options.empty() ? failure(fieldError("runs", problems.front().message))
                               : Options(options);
    }

private:
    static int gpusOf(const TrainingJob& job) { return job.gpus; }
    static int gpusOf(const RlJob& job) { return job.settings.gpus; }

    static void addCounts(std::vector<int>& counts, int most) {
        for (int gpus = 1; gpus <= std::min(most, training::mostGpus); gpus *= 2) {
            if (gpus != counts.front()) {
                counts.push_back(gpus);
            }
        }
    }

    /// Returns the named allocation and then, if they are wanted, the others from the largest down.
    std::vector<const Allocation*> allocationsFrom(const std::string& name,
                                                   bool wantsOthers) const {
        std::vector<const Allocation*> found;
        for (const ItemId& item : itemsOf(m_project, kindOf<Allocation>())) {
            const Allocation& one = m_project.allocations[item.index];
            if (one.name == name || (wantsOthers && !isWhatIf(m_project, item))) {
                found.push_back(&one);
            }
        }
        std::ranges::stable_sort(found, {}, [&name](const Allocation* one) {
            return std::pair(one->name != name, -one->count);
        });
        return found;
    }

    void hold(Option& option, Commitment commitment) const {
        commitment.caps = m_campaign.caps;
        commitment.hours.reset();
        option.uses = capUses(m_project, commitment);
        option.holds = std::move(commitment);
    }

    Option optionOn(const Allocation& allocation, int gpus, const Estimate& seconds) const {
        const Gpu gpu = findGpu(allocation.gpu, m_project.gpus).value();
        Option option{.gpus = gpus,
                      .gpusPerNode = allocation.fabric.gpusPerNode.value_or(gpu.gpusPerNode),
                      .gpu = gpu.name,
                      .seconds = seconds};
        hold(option, commitmentOf(m_project, m_task.item, allocation.name, {}, gpus, {}));
        return option;
    }

    template <class AnyJob>
    Result<Option> predict(AnyJob job, const SweepRun& run, const Allocation& allocation,
                           int gpus) const {
        if constexpr (std::is_same_v<AnyJob, TrainingJob>) {
            // On other GPUs the job keeps its global batch, and its layout is searched anew.
            if (gpus != job.gpus || allocation.name != job.allocation) {
                job = training::withAccumulation(job);
                job.accumulationSteps.reset();
                job.layout = {};
            }
        }
        job.allocation = allocation.name;
        Project variant = m_project;
        variant.list<AnyJob>()[m_task.runs.index] = std::move(job);
        study::StudyCell cell{.settings = run.settings};
        std::erase_if(cell.settings, [](const auto& one) { return one.first == "num_gpus"; });
        const study::Configured found =
            configure(variant, m_task.runs, {cell}, {gpus}, m_predictors, m_context.monitor);
        if (found.problem) {
            return failure(*found.problem);
        }
        if (found.configurations.empty() || !found.configurations.front().workSeconds) {
            return failure(errorAt({}, phrase("The job cannot be timed; see its page.")));
        }
        const study::Configuration& one = found.configurations.front();
        Option option = optionOn(allocation, gpus, one.timing.seconds);
        option.stepSeconds = one.timing.stepSeconds;
        option.checkpointBytes = one.timing.checkpointBytes;
        option.basis = one.basis;
        option.fitsMemory = one.verdict != Verdict::DoesNotFit;
        option.settings = one.settings;
        option.launch = one.launch;
        option.stack = option.gpu;
        for (Entry& setting : option.settings) {
            option.stack += setting.key == "framework" ? "/" + setting.value : "";
            setting.value = setting.key == "model" ? one.launch->repository : setting.value;
        }
        return option;
    }

    const Project& m_project;
    const Campaign& m_campaign;
    const TaskInfo& m_task;
    Context& m_context;
    study::JobPredictors m_predictors;
};

} // namespace

std::vector<FieldSpec> sweptFieldsOf(const TaskInfo& task) {
    if (task.runs.kind == nullptr) {
        return {campaignTaskSchema().spec("hours"), campaignTaskSchema().spec("num_gpus")};
    }
    std::vector<FieldSpec> specs = specsOf(task.runs.kind);
    std::erase_if(specs, [](const FieldSpec& spec) {
        return holds(std::array{"name", "allocation", "caps"}, spec.key);
    });
    for (FieldSpec& spec : specs) {
        spec.key = spec.key == "gpu_count" ? "num_gpus" : spec.key;
    }
    return specs;
}

Result<std::vector<Option>> optionsOf(const Project& project, const Campaign& campaign,
                                      const TaskInfo& task, const SweepRun& run, Context& context) {
    const Predictor predictor(project, campaign, task, context);
    if (task.runs.is<TrainingJob>()) {
        return predictor.ofJob<TrainingJob>(run);
    }
    if (task.runs.is<RlJob>()) {
        return predictor.ofJob<RlJob>(run);
    }
    if (task.runs.is<Study>()) {
        return predictor.ofStudy();
    }
    return task.runs.is<Fleet>() ? predictor.ofFleet() : predictor.ofBlock(run);
}

} // namespace loadline::campaign
