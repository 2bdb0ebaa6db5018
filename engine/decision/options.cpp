#include "engine/decision/options.h"

#include "engine/catalog/catalog.h"
#include "engine/project/what_ifs.h"
#include "engine/training/job_edits.h"
#include "engine/training/rules.h"

namespace loadline::decision {
namespace {

using training::Task;

std::vector<Task> tasksOf(const Decision& decision, Task own) {
    std::vector<Task> tasks;
    for (const auto& [isTried, task] :
         {std::pair{decision.triesLora, Task::Lora},
          {decision.triesQlora, Task::Qlora},
          {decision.triesFull, own == Task::Pretrain ? own : Task::Sft}}) {
        if (isTried) {
            tasks.push_back(task);
        }
    }
    return tasks.empty() ? std::vector{own} : tasks;
}

training::Setup movedTo(const Gpu& gpu, const Project& project, const training::Plan& plan) {
    training::Setup setup = plan.setup;
    const Allocation* allocation = allocationFor(project, plan.job, gpu);
    setup.gpu = gpu;
    setup.fabric = allocation != nullptr ? allocation->fabric : Fabric();
    training::Method& method = setup.method;
    if (method.numerics == training::Numerics::Bf16 && !gpu.hasBfloat16) {
        method.numerics = training::Numerics::Fp16;
    }
    if (usualAttention(gpu, method.framework) == training::Attention::Unfused) {
        method.attention = training::Attention::Unfused;
    }
    return setup;
}

} // namespace

const Option* Options::smallerThan(const Option& option) const {
    const Option* smaller = nullptr;
    for (const Option& other : all) {
        if (other.scalesTo(option) && other.isLikely() && other.setup.gpus < option.setup.gpus) {
            smaller = &other;
        }
    }
    return smaller;
}

Option optionOf(const training::Setup& setup, const training::PartialLayout& settled,
                const Price& price, double tokens, const training::Tuner& tuner,
                const Monitor& monitor) {
    Option option{{setup, price}};
    if (const Problems problems = checkSetup(setup); !problems.empty()) {
        option.obstacle = problems.front().message;
        return option;
    }
    option.best = tuner.search(setup, settled, monitor)->best;
    if (!option.best) {
        const training::Layout layout = defaultLayout(setup, settled);
        const training::Rule rule = brokenRule(setup, layout);
        option.obstacle = rule == training::Rule::None
                              ? phrase("The framework offers no such layout.")
                              : explain(rule, setup, layout).message;
        return option;
    }
    option.basis = option.best->basis;
    option.seconds = option.secondsFor(tokens);
    option.cost = option.costOf(tokens);
    option.peakBytes = option.best->reserved.value +
                       training::Predictor(setup, tuner(setup)).model().outsideBytes();
    return option;
}

const Allocation* allocationFor(const Project& project, const TrainingJob& job, const Gpu& gpu) {
    const auto isOfType = [&](const Allocation& one) {
        return findGpu(one.gpu, project.gpus)->name == gpu.name;
    };
    const Allocation* own = findNamed(project.allocations, job.allocation);
    return isOfType(*own) ? own : findAllocation(project, isOfType);
}

Options optionsOf(const Project& project, const Decision& decision, const training::Plan& plan,
                  const training::Tuner& tuner, const Monitor& monitor) {
    const training::Method& own = plan.setup.method;
    Options options{.limits = decision.limits, .task = own.task, .tokens = plan.job.tokens};
    const int offers = countOf(decision.gpus);
    for (int offer = 0; offer < offers && monitor.proceed(offer, offers); ++offer) {
        const Result<PricedGpu> priced =
            pricedGpuOf(project, decision.gpus[offer], decision.limits.currency);
        if (!priced) {
            continue;
        }
        const training::Setup moved = movedTo(priced->gpu, project, plan);
        for (const Task task : tasksOf(decision, own.task)) {
            training::Setup setup = moved;
            setup.method = task == own.task ? moved.method : withTask(moved.method, task);
            for (const int count : decision.counts) {
                setup.gpus = count;
                options.all
                    .emplace_back(
                        optionOf(setup, {}, priced->price, options.tokens, tuner, monitor))
                    .offer = offer;
            }
        }
    }
    return options;
}

} // namespace loadline::decision
