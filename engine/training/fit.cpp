#include "engine/training/fit.h"

#include "engine/core/names.h"
#include "engine/fitting/least_squares.h"
#include "engine/fitting/statistics.h"

#include <cmath>
#include <map>

namespace loadline::training {
namespace {

/// Errors of about this size are expected of a run; far larger ones are outliers.
constexpr double timeScale = 0.08;
constexpr double memoryScale = 0.04;

/// A constant that the fit moves, in deviations of its logarithm from where it starts.
struct Knob {
    double* value;
    double start;
    double spread;
};

template <class Some>
void addKnobs(std::vector<Knob>& knobs, Some& constants, std::span<const Named<Some>> names) {
    for (const Named<Some>& named : names) {
        knobs.push_back({&(constants.*named.member), constants.*named.member, named.spread});
    }
}

/// Sources differ a hundredfold in size, and the runs of one are much alike.
std::vector<double> weightsOf(const std::vector<Run>& runs) {
    constexpr double fullWeightRuns = 30;
    std::map<std::string, double> counts;
    for (const Run& run : runs) {
        ++counts[run.source];
    }
    std::vector<double> weights(runs.size());
    std::ranges::transform(runs, weights.begin(), [&](const Run& run) {
        return std::sqrt(std::min(1.0, fullWeightRuns / counts[run.source]));
    });
    return weights;
}

Errors errorsOf(const Run& run, const CostModel& model) {
    const Measured& measured = run.measured;
    Errors errors;
    if (measured.stepSeconds) {
        errors.time = *measured.stepSeconds / model.stepTime(run.layout).total();
    }
    if ((measured.allocated || measured.reserved) && !run.hasDoubtfulMemory) {
        const StageMemory fullest = model.fullestStage(run.layout);
        errors.memory = measured.allocated ? *measured.allocated / fullest.allocated()
                                           : *measured.reserved / model.heldFor(fullest);
    }
    return errors;
}

void turn(const std::vector<Knob>& knobs, const std::vector<Run>& runs,
          const SharedConstants& shared,
          const std::function<const StackConstants&(const Run&)>& stackOf) {
    std::vector<Sizes> sizes(runs.size());
    std::ranges::transform(runs, sizes.begin(), [](const Run& run) { return sizesOf(run.setup); });
    const std::vector<double> weights = weightsOf(runs);
    // The solver stops once a step gains a billionth of the sum of squares. With this constant
    // among the residuals, that is when a large fit holds to about the three figures that are kept.
    const double floor = 4.0 * countOf(runs);
    const auto set = [&knobs](const std::vector<double>& moves) {
        for (std::size_t i = 0; i < knobs.size(); ++i) {
            *knobs[i].value = knobs[i].start * std::exp(knobs[i].spread * moves[i]);
        }
    };
    const auto residuals = [&](const std::vector<double>& moves) {
        set(moves);
        std::vector<double> all = moves;
        all.push_back(floor);
        for (std::size_t i = 0; i < runs.size(); ++i) {
            const Errors found =
                errorsOf(runs[i], CostModel(runs[i].setup, sizes[i], shared, stackOf(runs[i])));
            for (const auto& [ratio, scale] :
                 {std::pair{found.time, timeScale}, {found.memory, memoryScale}}) {
                if (ratio) {
                    all.push_back(weights[i] * cauchy(std::log(*ratio) / (scale / 2), 2));
                }
            }
        }
        return all;
    };
    set(leastSquares(residuals, std::vector<double>(knobs.size())));
}

/// A framework without timed runs gets the median speeds of those with them. `TrainerModel`
/// has its own.
void lendSpeeds(Constants& constants, const std::vector<Framework>& fitted) {
    using S = StackConstants;
    for (const auto member :
         {&S::matrix, &S::attention, &S::traffic, &S::host, &S::link, &S::network, &S::optimizer}) {
        std::vector<double> values(fitted.size());
        std::ranges::transform(fitted, values.begin(), [&](Framework framework) {
            return constants.of(framework).*member;
        });
        for (int index = 0; index < frameworkCount; ++index) {
            if (const auto framework = static_cast<Framework>(index);
                !holds(fitted, framework) && !Method{.framework = framework}.runsTransformers()) {
                constants.stacks.at(index).*member = median(values);
            }
        }
    }
}

} // namespace

Errors errorsOf(const Run& run, const SharedConstants& shared, const StackConstants& stack) {
    return errorsOf(run, CostModel(run.setup, shared, stack));
}

Constants fitConstants(const std::vector<Run>& runs) {
    Constants constants;
    std::vector<Knob> knobs;
    std::vector<Framework> fitted;
    addKnobs(knobs, constants.shared, sharedConstantNames());
    for (int index = 0; index < frameworkCount; ++index) {
        const auto framework = static_cast<Framework>(index);
        constants.of(framework) = priorOf(framework);
        if (std::ranges::any_of(runs, [&](const Run& run) {
                return run.setup.method.framework == framework && run.measured.stepSeconds;
            })) {
            addKnobs(knobs, constants.of(framework), stackConstantNames());
            fitted.push_back(framework);
        }
    }
    turn(knobs, runs, constants.shared, [&](const Run& run) -> const StackConstants& {
        return constants.of(run.setup.method.framework);
    });
    lendSpeeds(constants, fitted);
    // Where both peaks were measured, their ratio is the slack itself.
    std::map<Framework, std::vector<double>> slacks;
    for (const Run& run : runs) {
        if (run.measured.allocated && run.measured.reserved) {
            slacks[run.setup.method.framework].push_back(
                *run.measured.reserved / *run.measured.allocated - 1);
        }
    }
    for (const auto& [framework, measured] : slacks) {
        constants.of(framework).slack = median(measured);
    }
    return constants;
}

TrainerConstants fitTrainerConstants(const std::vector<Run>& runs, SharedConstants shared) {
    const StackConstants stack = priorOf(Framework::Transformers);
    shared.trainer = {};
    // No constant moves both time and memory, and two small fits are quicker than one large one.
    for (const bool isTime : {true, false}) {
        std::vector<Run> measured;
        for (Run run : runs) {
            const Measured all = run.measured;
            run.measured =
                isTime ? Measured{all.stepSeconds} : Measured{{}, all.allocated, all.reserved};
            if (isTime ? all.stepSeconds.has_value() : all.allocated || all.reserved) {
                measured.push_back(std::move(run));
            }
        }
        std::vector<Knob> knobs;
        addKnobs(knobs, shared.trainer, isTime ? trainerTimeNames() : trainerMemoryNames());
        turn(knobs, measured, shared, [&](const Run&) -> const StackConstants& { return stack; });
    }
    return shared.trainer;
}

StackConstants fitStack(const std::vector<Run>& runs, const SharedConstants& shared,
                        const StackConstants& start) {
    constexpr double leastSpread = 0.25;
    StackConstants stack = start;
    std::vector<Knob> knobs;
    addKnobs(knobs, stack, stackConstantNames());
    // Here the framework's constants must also make up for hardware that the shared ones do not
    // describe.
    for (Knob& knob : knobs) {
        knob.spread = std::clamp(knob.spread, leastSpread, 3 * leastSpread);
    }
    turn(knobs, runs, shared, [&](const Run&) -> const StackConstants& { return stack; });
    return stack;
}

Ratios rangeOf(std::vector<double> ratios, double leastWidth) {
    const double widening = 1 + 2.0 / countOf(ratios);
    std::ranges::sort(ratios);
    return {std::min(1 / (1 + leastWidth), std::pow(sortedQuantile(ratios, 0.05), widening)),
            std::max(1 + leastWidth, std::pow(sortedQuantile(ratios, 0.95), widening))};
}

double medianError(const std::vector<double>& ratios) {
    return errorAtShare(ratios, 0.5);
}

double errorAtShare(const std::vector<double>& ratios, double share) {
    std::vector<double> errors(ratios.size());
    std::ranges::transform(ratios, errors.begin(),
                           [](double ratio) { return std::abs(1 / ratio - 1); });
    return quantile(errors, share);
}

} // namespace loadline::training
