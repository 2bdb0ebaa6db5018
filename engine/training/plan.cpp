#include "engine/training/plan.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/loss/standings.h"
#include "engine/project/project.h"
#include "engine/project/what_ifs.h"
#include "engine/training/rules.h"

#include <set>

namespace loadline::training {
namespace {

Option optionOf(const Setup& setup, const Price& price, const Tuner& tuner, const Job& job) {
    const Tuned tuned = tuner(setup);
    return {setup, price, tuned.basis,
            search(setup, {}, Predictor(setup, tuned), {.keep = 0}, job).best};
}

std::set<int> countsAround(int own, int from, int to) {
    std::set<int> counts{own, from, to};
    for (int count = 1; count <= std::min(mostGpus, std::max(8, 2 * own)); count *= 2) {
        if (count <= 4 || count >= own / 32) {
            counts.insert(count);
        }
    }
    return counts;
}

/// At the price and on the links of an allocation of that type, if the project has one.
Option onGpu(const Project& project, const Plan& plan, const Gpu& gpu, const Tuner& tuner,
             const Job& job) {
    Setup setup = plan.setup;
    Price price = plan.price;
    if (gpu.name != setup.gpu.name) {
        const Allocation* own =
            findAllocation(project, [&gpu](const Allocation& one) { return one.gpu == gpu.name; });
        const Allocation allocation = own ? *own : Allocation();
        setup.gpu = gpu;
        setup.fabric = allocation.fabric;
        price = priceOf(allocation, gpu);
    }
    return checkSetup(setup).empty() ? optionOf(setup, price, tuner, job) : Option{setup};
}

void compareHardware(const Project& project, const Plan& plan, const Tuner& tuner, const Job& job,
                     Comparison& comparison) {
    std::vector<Gpu> gpus = project.gpus;
    std::ranges::copy_if(builtInGpus(), std::back_inserter(gpus), [&](const Gpu& gpu) {
        return findNamed(project.gpus, gpu.name) == nullptr;
    });
    for (int i = 0; i < countOf(gpus) && job.proceed(i, countOf(gpus)); ++i) {
        comparison.gpuTypes.push_back(onGpu(project, plan, gpus[i], tuner, job));
    }
    for (int index = 0; index < numericsCount; ++index) {
        Setup setup = plan.setup;
        setup.method.numerics = static_cast<Numerics>(index);
        if (checkSetup(setup).empty()) {
            comparison.precisions.push_back(optionOf(setup, plan.price, tuner, job));
        }
    }
}

/// At the price of an allocation with that GPU type and link, if the project has one.
std::vector<Option> compareLinks(const Project& project, const Plan& plan, const Tuner& tuner,
                                 const Job& job, const Comparison& comparison) {
    std::vector<Option> options;
    for (const Interconnect link : {Interconnect::NvLink, Interconnect::Pcie}) {
        const bool isPcie = link == Interconnect::Pcie;
        const Allocation* other = findAllocation(project, [&](const Allocation& one) {
            return (one.fabric.interconnect == Interconnect::Pcie) == isPcie &&
                   findGpu(one.gpu, project.gpus)->name == plan.setup.gpu.name;
        });
        const Price price = other == nullptr ? plan.price : priceOf(*other, plan.setup.gpu);
        for (const int count : std::set{comparison.from, comparison.to}) {
            Setup setup = plan.setup;
            setup.gpus = count;
            setup.fabric.interconnect = link;
            options.push_back(isPcie == plan.setup.isOnPcie() ? comparison.at(count)
                                                              : optionOf(setup, price, tuner, job));
        }
    }
    return options;
}

} // namespace

Plan planJob(const Project& project, int index, const Tuner& tuner, const Job& job) {
    Plan plan{.job = project.trainingJobs[index], .index = index};
    const TrainingJob& own = plan.job;
    const Allocation& allocation = *findNamed(project.allocations, own.allocation);
    Setup& setup = plan.setup = {*findNamed(project.models, own.model),
                                 findGpu(allocation.gpu, project.gpus).value(),
                                 allocation.fabric,
                                 own.gpus,
                                 own.method,
                                 own.batch};
    plan.price = priceOf(allocation, setup.gpu);
    if (const Caps* caps = findNamed(project.caps, own.caps)) {

        setup.memoryMargin = caps->memoryMargin.value_or(0);
    }
    if (const Problems problems = checkSetup(setup); !problems.empty()) {
        plan.obstruction = {problems.front()};
        return plan;
    }
    if (own.targetLoss) {
        const Result<loss::TokenBudget> budget = loss::tokenBudgetOf(project, own);
        if (!budget) {
            plan.obstruction = {budget.error().front()};
            return plan;
        }
        plan.job.tokens = std::max(1.0, budget->tokens);
        plan.tokenGrounds = budget->grounds;
    }
    plan.tuned = tuner(setup);
    plan.basis = plan.tuned.basis;
    const Predictor predictor(setup, plan.tuned);
    plan.best = search(setup, own.layout, predictor, {.keep = 0}, job).best;
    if (!plan.best) {
        const Layout layout = defaultLayout(setup, own.layout);
        plan.obstruction = obstructionOf(setup, layout);
        plan.best = plan.obstruction ? std::nullopt : std::optional(predictor.predict(layout));
    }
    return plan;
}

const Option& Comparison::at(int gpus) const {
    return *std::ranges::find(counts, gpus, [](const Option& option) { return option.setup.gpus; });
}

Comparison compare(const Project& project, const Plan& plan, const Tuner& tuner, const Job& job) {
    const TrainingJob& own = plan.job;
    const auto twice = [](int count) { return std::min(mostGpus, 2 * count); };
    Comparison comparison{
        .from = own.compareFrom.value_or(own.compareTo ? (*own.compareTo + 1) / 2 : 2)};
    comparison.to = own.compareTo.value_or(twice(comparison.from));
    std::set<int> counts = countsAround(own.gpus, comparison.from, comparison.to);
    counts.insert(twice(own.gpus));
    for (const int count : counts) {
        Setup setup = plan.setup;
        setup.gpus = count;
        job.proceed(countOf(comparison.counts), countOf(counts));
        comparison.counts.push_back(optionOf(setup, plan.price, tuner, job));
    }
    if (!own.compareFrom && !own.compareTo && own.gpus > 4 && !comparison.at(2).isUsable() &&
        !comparison.at(4).isUsable()) {
        comparison.from = own.gpus;
        comparison.to = twice(own.gpus);
    }
    if (comparison.from > comparison.to) {
        std::swap(comparison.from, comparison.to);
    }
    // Nobody builds a job of many nodes on PCIe unless they ask.
    if (plan.setup.gpu.nvlinkGbPerS > 0 && (own.comparesMore || comparison.to <= 8)) {
        comparison.links = compareLinks(project, plan, tuner, job, comparison);
    }
    if (own.comparesMore) {
        compareHardware(project, plan, tuner, job, comparison);
    }
    return comparison;
}

} // namespace loadline::training
