#include "engine/training/plan.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/project.h"
#include "engine/project/what_ifs.h"
#include "engine/training/rules.h"
#include "engine/training/token_budget.h"
#include "engine/training/trainers.h"

#include <set>

namespace loadline::training {
namespace {

Option optionOf(const Setup& setup, const Price& price, const Tuner& tuner,
                const Monitor& monitor) {
    Option option{setup, price};
    if (checkSetup(setup).empty()) {
        option.best = tuner.search(setup, {}, monitor)->best;
        option.basis = option.best ? option.best->basis : option.basis;
    }
    return option;
}

int twice(int count) {
    return std::min(mostGpus, 2 * count);
}

/// Adds the counts that the comparison still lacks, and keeps all in rising order.
void addCounts(const std::set<int>& counts, const Plan& plan, const Tuner& tuner,
               const Monitor& monitor, Comparison& comparison) {
    const auto gpusOf = [](const Option& option) { return option.setup.gpus; };
    int done = 0;
    for (const int count : counts) {
        monitor.proceed(done++, countOf(counts));
        const auto place = std::ranges::lower_bound(comparison.counts, count, {}, gpusOf);
        if (place == comparison.counts.end() || gpusOf(*place) != count) {
            Setup setup = plan.setup;
            setup.gpus = count;
            comparison.counts.insert(place, optionOf(setup, plan.price, tuner, monitor));
        }
    }
}

std::set<int> countsAround(int own) {
    std::set<int> counts{own, twice(own)};
    for (int count = 1; count <= std::min(mostGpus, std::max(8, 2 * own)); count *= 2) {
        if (count <= 4 || count >= own / 32) {
            counts.insert(count);
        }
    }
    return counts;
}

/// Plans the job on `gpu`, at the price and on the links of `allocation`.
Option onGpu(const Plan& plan, const Gpu& gpu, const Allocation& allocation, const Tuner& tuner,
             const Monitor& monitor) {
    Setup setup = plan.setup;
    setup.gpu = gpu;
    setup.fabric = allocation.fabric;
    Option option = optionOf(setup, priceOf(allocation, gpu), tuner, monitor);
    option.allocation = allocation.name;
    return option;
}

void compareGpus(const Project& project, const Plan& plan, const Tuner& tuner,
                 const Monitor& monitor, Comparison& comparison) {
    std::set<std::string> seen;
    for (int index = 0; index < countOf(project.allocations); ++index) {
        const Allocation& allocation = project.allocations[index];
        if (allocation.name == plan.job.allocation ||
            (allocation.count >= plan.setup.gpus &&
             !isWhatIf(project, {kindOf<Allocation>(), index}))) {
            const Gpu gpu = findGpu(allocation.gpu, project.gpus).value();
            seen.insert(gpu.name);
            comparison.ownGpus.push_back(onGpu(plan, gpu, allocation, tuner, monitor));
        }
    }
    for (const Gpu& gpu : project.gpus) {
        if (seen.insert(gpu.name).second) {
            comparison.ownGpus.push_back(onGpu(plan, gpu, {}, tuner, monitor));
        }
    }
    const std::vector<Gpu>& all = builtInGpus();
    for (int i = 0; i < countOf(all) && monitor.proceed(i, countOf(all)); ++i) {
        if (!seen.contains(all[i].name)) {
            comparison.otherGpus.push_back(onGpu(plan, all[i], {}, tuner, monitor));
        }
    }
}

void comparePrecisions(const Plan& plan, const Tuner& tuner, const Monitor& monitor,
                       Comparison& comparison) {
    for (int index = 0; index < numericsCount; ++index) {
        Setup setup = plan.setup;
        setup.method.numerics = static_cast<Numerics>(index);
        if (checkSetup(setup).empty()) {
            comparison.precisions.push_back(optionOf(setup, plan.price, tuner, monitor));
        }
    }
}

/// Prices each link by an allocation with that GPU type and link, if the project has one.
std::vector<Option> compareLinks(const Project& project, const Plan& plan, const Tuner& tuner,
                                 const Monitor& monitor, const Comparison& comparison) {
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
            options.push_back(isPcie == plan.setup.isOnPcie()
                                  ? comparison.at(count)
                                  : optionOf(setup, price, tuner, monitor));
        }
    }
    return options;
}

} // namespace

Plan planJob(const Project& project, int index, const Tuner& tuner, const Monitor& monitor,
             Purpose purpose) {
    Plan plan{.job = withAccumulation(project.list<TrainingJob>()[index]), .index = index};
    const TrainingJob& own = plan.job;
    const Allocation& allocation = *findNamed(project.allocations, own.allocation);
    Setup& setup = plan.setup = {*findNamed(project.models, own.model),
                                 findGpu(allocation.gpu, project.gpus).value(),
                                 allocation.fabric,
                                 own.gpus,
                                 own.method,
                                 own.batch,
                                 0,
                                 own.course,
                                 own.host};
    plan.price = priceOf(allocation, setup.gpu);
    if (const Caps* caps = findNamed(project.caps, own.caps)) {
        setup.memoryMargin = caps->memoryMargin.value_or(0);
    }
    if (const Problems problems = checkSetup(setup); !problems.empty()) {
        plan.obstruction = {problems.front()};
        return plan;
    }
    if (own.course.isGiven()) {
        plan.job.tokens = tokensOf(setup, own.tokens);
    } else if (own.targetLoss) {
        const Result<TokenBudget> budget = tokenBudgetOf(project, own, tuner.cache());
        if (!budget) {
            plan.obstruction = {budget.error().front()};
            return plan;
        }
        plan.job.tokens = std::max(1.0, budget->tokens);
        plan.tokenGrounds = budget->grounds;
    }
    plan.tuned = tuner(setup);
    const Predictor predictor(setup, plan.tuned);
    // With every part open, this is also the search that the job's page lists.
    const bool listsLayouts = own.layout == PartialLayout() && purpose == Purpose::Page;
    plan.best = tuner.search(setup, own.layout, monitor, listsLayouts)->best;
    if (!plan.best) {
        const Layout layout = defaultLayout(setup, own.layout);
        plan.obstruction = obstructionOf(setup, layout);
        plan.best = plan.obstruction ? std::nullopt : std::optional(predictor.predict(layout));
    }
    plan.basis = plan.best ? plan.best->basis : plan.tuned.basis;
    return plan;
}

Estimate speedUpOf(const Option& from, const Option& to, double tokens) {
    const Layout& few = from.best->layout;
    const Layout& many = to.best->layout;
    // The measured pairs are of fine-tuning on NVLink, with the same recomputation.
    const bool isLikeMeasured = from.setup.method.runsTransformers() && !to.setup.isOnPcie() &&
                                std::max(from.setup.gpus, to.setup.gpus) <= to.setup.domain() &&
                                few.recompute == many.recompute;
    const double linear = 1.0 * to.setup.gpus / from.setup.gpus;
    Estimate gain =
        trainingCalibration()
            .speedUp.widened((isLikeMeasured ? 1 : 2) * std::sqrt(std::abs(std::log2(linear))))
            .around(from.secondsFor(tokens).value / to.secondsFor(tokens).value);
    // Further replicas that shard nothing do the same work in the same memory, so they cannot gain
    // more than their number.
    Layout replicated = few;
    replicated.dp = many.dp;
    if (replicated == many && many.zeroStage == 0) {
        if (linear > 1) {
            gain.high = std::min(gain.high, std::max(gain.value, linear));
        } else {
            gain.low = std::max(gain.low, std::min(gain.value, linear));
        }
    }
    return gain;
}

Text whyAboveLinear(const Option& from, const Option& to) {
    constexpr double noticeable = 1.005;
    const Layout& few = from.best->layout;
    const Layout& many = to.best->layout;
    const Text count = gpuCount(from.setup.gpus);
    const auto gpuSecondsEach = [](const Option& option) {
        return option.best->stepSeconds.value * option.setup.gpus / option.setup.batch.size;
    };
    if (gpuSecondsEach(from) <= noticeable * gpuSecondsEach(to)) {
        return {};
    }
    if (few.recompute > many.recompute) {
        return phrase("That is superlinear, because on %1 it needs gradient checkpointing to be "
                      "sure of fitting.",
                      count);
    }
    if (from.setup.batch.size < to.setup.batch.size) {
        return phrase("That is superlinear, because on %1 its global batch is only %2, against %3.",
                      count, grouped(from.setup.batch.size), grouped(to.setup.batch.size));
    }
    if (few.microBatch < many.microBatch) {
        return phrase("That is superlinear, because on %1 it has room only for a micro batch of "
                      "%2, against %3.",
                      count, few.microBatch, many.microBatch);
    }
    return phrase("That is superlinear, because on %1 its best layout is a slower one: %2.", count,
                  describe(few));
}

TrainingJob withAccumulation(TrainingJob job) {
    if (job.accumulationSteps) {
        job.layout.microBatch = job.layout.microBatch.value_or(defaultsOf(job.method).microBatch);
        job.batch.size =
            floorToCount(std::min(batchSchema().spec("global_batch").maximum,
                                  1.0 * *job.layout.microBatch * *job.accumulationSteps *
                                      replicasOf(job.gpus, job.layout)));
    }
    return job;
}

std::vector<const Option*> cheapestOf(const std::vector<Option>& options,
                                      const std::string& currency) {
    const auto costOf = [](const Option* option) {
        Estimate cost = option->costOf(1);
        if (const std::optional<ListPrice>& list = option->price.list) {
            const double median = option->price.perGpuHour;
            cost.low *= list->lowest.value_or(median) / median;
            cost.high *= list->highest.value_or(median) / median;
        }
        return cost;
    };
    std::vector<const Option*> ranked;
    for (const Option& option : options) {
        if (option.isUsable() && !option.price.placeholder && option.price.currency == currency) {
            ranked.push_back(&option);
        }
    }
    if (ranked.size() < 2) {
        return {};
    }
    std::ranges::stable_sort(ranked, {}, [&](const Option* one) { return costOf(one).value; });
    const Estimate least = costOf(ranked.front());
    std::erase_if(ranked, [&](const Option* one) {
        return costOf(one).value > least.high && costOf(one).low > least.value;
    });
    return ranked;
}

const Option& Comparison::at(int gpus) const {
    return *std::ranges::find(counts, gpus, [](const Option& option) { return option.setup.gpus; });
}

Comparison comparePair(const Plan& plan, const Tuner& tuner, const Monitor& monitor) {
    const TrainingJob& own = plan.job;
    Comparison comparison{
        .from = own.compareFrom.value_or(own.compareTo ? (*own.compareTo + 1) / 2 : 2)};
    comparison.to = own.compareTo.value_or(twice(comparison.from));
    addCounts({comparison.from, comparison.to}, plan, tuner, monitor, comparison);
    if (!own.compareFrom && !own.compareTo && own.gpus > 4 && !comparison.at(2).isUsable() &&
        !comparison.at(4).isUsable()) {
        comparison.from = own.gpus;
        comparison.to = twice(own.gpus);
        addCounts({comparison.from, comparison.to}, plan, tuner, monitor, comparison);
    }
    if (comparison.from > comparison.to) {
        std::swap(comparison.from, comparison.to);
    }
    return comparison;
}

Comparison compareCounts(const Project& project, const Plan& plan, const Tuner& tuner,
                         const Monitor& monitor) {
    Comparison comparison = comparePair(plan, tuner, monitor);
    addCounts(countsAround(plan.job.gpus), plan, tuner, monitor, comparison);
    // Nobody builds a job of many nodes on PCIe unless they ask.
    if (plan.setup.gpu.nvlinkGbPerS > 0 && (plan.job.comparesMore || comparison.to <= 8)) {
        comparison.links = compareLinks(project, plan, tuner, monitor, comparison);
    }
    return comparison;
}

Comparison compareHardware(const Project& project, const Plan& plan, const Tuner& tuner,
                           const Monitor& monitor) {
    Comparison comparison;
    if (plan.job.comparesMore) {
        compareGpus(project, plan, tuner, monitor, comparison);
        comparePrecisions(plan, tuner, monitor, comparison);
    }
    return comparison;
}

} // namespace loadline::training
