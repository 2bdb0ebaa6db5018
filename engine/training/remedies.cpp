#include "engine/training/remedies.h"

#include "engine/core/numbers.h"
#include "engine/training/job_edits.h"
#include "engine/training/layouts.h"
#include "engine/training/megatron_layout.h"

#include <numeric>

namespace loadline::training {
namespace {

struct Candidate {
    Setup setup;
    Layout layout;
};

/// One kind of change. `step` takes it one notch further, and gives its label, or none at its end.
struct Change {
    std::function<Text(Candidate&)> step;
    bool changesJob = false;
};

Change turnOn(bool Options::* option, const Text& label) {
    return {[=](Candidate& one) {
        return std::exchange(one.setup.method.options.*option, true) ? Text() : label;
    }};
}

Change turnTo(bool Tuning::* setting, bool wanted, const Text& label) {
    return {[=](Candidate& one) {
        return std::exchange(one.setup.method.tuning.*setting, wanted) == wanted ? Text() : label;
    }};
}

Text useLiger(Candidate& one) {
    Tuning& tuning = one.setup.method.tuning;
    const Tuning before = tuning;
    const bool hasOwnKernel = parseFusedKernels(tuning.fusedKernels).value_or(FusedKernels()).lora;
    tuning.fusedKernels = ligerKernels + std::string(hasOwnKernel ? ", lora" : "");
    // Liger leaves DPO's loss to the trainer.
    tuning.fusedLinearLoss = tuning.fusedLinearLoss || one.setup.method.objective == Objective::Sft;
    return tuning == before || one.setup.method.trainer == Trainer::LitGpt
               ? Text()
               : phrase("Use Liger's kernels");
}

Text offloadWeights(Candidate& one) {
    Method& method = one.setup.method;
    one.layout.zeroStage = 3;
    method.options.optimizerOffload = true;
    const bool canShard = one.layout.dp > 1 || method.framework == Framework::DeepSpeed;
    return std::exchange(method.tuning.parameterOffload, true) || !canShard
               ? Text()
               : phrase("Offload the weights and the optimizer");
}

Change doubled(int Layout::* size, const char* name, bool Traits::* offered) {
    return {[=](Candidate& one) {
        Layout& layout = one.layout;
        const bool takesGpus = size != &Layout::ep;
        if (!(traitsOf(one.setup.method.framework).*offered) || layout.*size >= one.setup.gpus ||
            (takesGpus && layout.dp % 2 != 0)) {
            return Text();
        }
        layout.*size *= 2;
        layout.dp /= takesGpus ? 2 : 1;
        layout.sequenceParallel = layout.sequenceParallel || size == &Layout::tp;
        return phrase("Use %1 %2", name, layout.*size);
    }};
}

Change toTask(Task task) {
    return {[task](Candidate& one) {
                const Method before = one.setup.method;
                if (before.task >= task) {
                    return Text();
                }
                one.setup.method = withTask(before, task);
                return phrase("Train with %1", labelOfTask(one.setup.method, before));
            },
            true};
}

Text smallerMicroBatch(Candidate& one) {
    const std::vector<int> sizes = divisorsOf(one.setup.batch.size / one.layout.dp);
    const auto present = std::ranges::lower_bound(sizes, one.layout.microBatch);
    if (present == sizes.begin()) {
        return {};
    }
    one.layout.microBatch = *std::prev(present);
    return phrase("Use a micro batch of %1", one.layout.microBatch);
}

Text higherZero(Candidate& one) {
    const Traits& traits = traitsOf(one.setup.method.framework);
    while (++one.layout.zeroStage <= 3 && one.layout.dp * one.layout.cp > 1) {
        if (hasZeroStage(traits, one.setup, one.layout)) {
            return phrase("Shard with ZeRO-%1", one.layout.zeroStage);
        }
    }
    return {};
}

Text moreRecompute(Candidate& one) {
    Recompute& recompute = one.layout.recompute;
    if (recompute == Recompute::None && one.setup.method.attention == Attention::Unfused) {
        recompute = Recompute::Selective;
        return phrase("Use gradient checkpointing on attention");
    }
    if (recompute < Recompute::SelectiveOp &&
        traitsOf(one.setup.method.framework).recomputesOperators) {
        recompute = Recompute::SelectiveOp;
        return phrase("Use selective gradient checkpointing");
    }
    return std::exchange(recompute, Recompute::Full) == Recompute::Full
               ? Text()
               : phrase("Use gradient checkpointing");
}

Text shorterSequence(Candidate& one) {
    Batch& batch = one.setup.batch;
    if (batch.sequenceLength < 1024) {
        return {};
    }
    batch.sequenceLength /= 2;
    return phrase("Cut sequences to %1 tokens", grouped(batch.sequenceLength));
}

std::vector<Change> changesFor(const Method& method) {
    const Traits& traits = traitsOf(method.framework);
    std::vector<Change> changes{
        {smallerMicroBatch},
        {moreRecompute},
        {higherZero},
        doubled(&Layout::tp, "TP", &Traits::splitsModel),
        doubled(&Layout::pp, "PP", &Traits::splitsModel),
        doubled(&Layout::cp, "CP", &Traits::splitsFurther),
        doubled(&Layout::ep, "EP", &Traits::splitsFurther),
        {[](Candidate& one) {
            return one.layout.tp == 1 || std::exchange(one.layout.sequenceParallel, true)
                       ? Text()
                       : phrase("Turn on sequence parallelism");
        }},
        {[](Candidate& one) {
            return std::exchange(one.setup.method.attention, Attention::Flash) == Attention::Flash
                       ? Text()
                       : phrase("Use flash attention");
        }},
        method.runsTransformers() ? Change{useLiger}
                                  : turnOn(&Options::fusedLoss, phrase("Use a fused loss")),
        turnOn(&Options::activationOffload, phrase("Offload activations")),
        // FSDP offloads the optimizer only together with the weights.
        method.framework == Framework::Transformers
            ? Change{offloadWeights}
            : turnOn(&Options::optimizerOffload, phrase("Offload the optimizer")),
        toTask(Task::Lora),
        {shorterSequence, true}};
    // QLoRA and 8-bit Adam come with bitsandbytes or torchao, which the frameworks for large
    // clusters do not use.
    if (!traits.splitsModel) {
        changes.push_back(toTask(Task::Qlora));
        changes.push_back({[](Candidate& one) {
            return std::exchange(one.setup.method.optimizer, Optimizer::Adam8Bit) ==
                           Optimizer::Adam8Bit
                       ? Text()
                       : phrase("Use 8-bit Adam");
        }});
    }
    if (method.framework == Framework::DeepSpeed) {
        changes.push_back({offloadWeights});
    }
    if (method.runsTransformers()) {
        changes.insert(
            changes.end(),
            {turnTo(&Tuning::fusedOptimizer, true, phrase("Use the fused optimizer")),
             turnTo(&Tuning::kbitUpcast, false, phrase("Skip the k-bit preparation")),
             turnTo(&Tuning::fp32Weights, false, phrase("Load the model in 16 bits")),
             {turnTo(&Tuning::trainableEmbeddings, false, phrase("Freeze the embeddings")).step,
              true}});
    } else if (!traits.keepsGradients) {
        changes.push_back(turnOn(&Options::optimizerInBackward,
                                 phrase("Run the optimizer in the backward pass")));
    }
    return changes;
}

class Finder {
public:
    Finder(const Setup& setup, const Layout& layout, const Tuner& tuner)
        : m_start{setup, layout},
          m_tuner(tuner),
          m_secondsPerToken(predict(m_start).stepSeconds.value / setup.batch.tokens()) {}

    std::vector<Remedy>& found() { return m_found; }

    void tryChanges() {
        constexpr std::size_t enough = 3;
        const std::vector<Change> changes = changesFor(m_start.setup.method);
        std::vector<Change> tooSmall;
        for (const Change& change : changes) {
            if (!tryChange(m_start, {}, false, change)) {
                tooSmall.push_back(change);
            }
        }
        const bool needsPairs =
            static_cast<std::size_t>(std::ranges::count(m_found, false, &Remedy::changesJob)) <
            enough;
        for (std::size_t i = 0; i < tooSmall.size() && needsPairs; ++i) {
            // The first of a pair goes as far as it validly can.
            Candidate first = m_start;
            Text label;
            Candidate next = first;
            for (Text more = tooSmall[i].step(next); !more.empty() && isValid(next);
                 more = tooSmall[i].step(next)) {
                first = next;
                label = more;
            }
            for (std::size_t j = i + 1; j < tooSmall.size() && !label.empty(); ++j) {
                tryChange(first, label, tooSmall[i].changesJob, tooSmall[j]);
            }
        }
    }

    void trySearches(const Monitor& monitor) {
        constexpr int mostDoublings = 6;
        Setup setup = m_start.setup;
        for (int doublings = 0; doublings <= mostDoublings && setup.gpus <= mostGpus;
             ++doublings, setup.gpus *= 2) {
            const std::optional<Prediction> best = m_tuner.search(setup, {}, monitor)->best;
            if (!best || best->verdict != Verdict::Fits) {
                continue;
            }
            if (std::ranges::none_of(m_found, [&](const Remedy& one) {
                    return one.prediction.layout == best->layout &&
                           one.setup.method == setup.method;
                })) {
                add(doublings == 0 ? phrase("Use the fastest layout that fits")
                                   : phrase("Use %1", gpuCount(setup.gpus)),
                    setup, *best, doublings > 0);
            }
            return;
        }
    }

private:
    bool isValid(const Candidate& one) const {
        // A fix adds nothing that Megatron has no flag for, but for LoRA, which Megatron-Bridge
        // has.
        const auto lacking = [](const Candidate& some) {
            return settingsWithoutFlag(some.setup.method, some.layout).size() -
                   (some.setup.method.isLora() ? 1 : 0);
        };
        const Layout& layout = one.layout;
        const Framework framework = one.setup.method.framework;
        if (framework != m_start.setup.method.framework &&
            (layout.dp != layout.gpus() || layout.ep > 1 ||
             layout.recompute == Recompute::Selective ||
             (layout.dp > 1 && !hasZeroStage(traitsOf(framework), one.setup, layout)))) {
            return false;
        }
        return brokenRule(one.setup, one.layout) == Rule::None && checkSetup(one.setup).empty() &&
               (!traitsOf(one.setup.method.framework).isStrict || lacking(one) <= lacking(m_start));
    }

    Prediction predict(const Candidate& one) const {
        return Predictor(one.setup, m_tuner(one.setup)).predict(one.layout);
    }

    void add(const Text& label, const Setup& setup, const Prediction& prediction, bool changesJob) {
        m_found.push_back({label, setup, prediction,
                           prediction.stepSeconds.value / setup.batch.tokens() / m_secondsPerToken,
                           changesJob});
    }

    bool tryChange(Candidate one, const Text& before, bool changesJob, const Change& change) {
        for (Text label = change.step(one); !label.empty(); label = change.step(one)) {
            if (!isValid(one)) {
                continue;
            }
            if (const Prediction prediction = predict(one); prediction.verdict == Verdict::Fits) {
                add(Text::join({before, label}, " + "), one.setup, prediction,
                    changesJob || change.changesJob);
                return true;
            }
        }
        return false;
    }

    Candidate m_start;
    const Tuner& m_tuner;
    double m_secondsPerToken;
    std::vector<Remedy> m_found;
};

/// Returns the largest count from 0 to `most` for which `fits` holds, if it holds below that too.
/// It is seldom many times the `present` one.
int largest(int present, int most, const std::function<bool(int)>& fits) {
    int low = 0;
    for (int next = std::max(present, 1); next <= most; next *= 2) {
        if (!fits(next)) {
            most = next - 1;
            break;
        }
        low = next;
    }
    while (low < most) {
        const int middle = low + (most - low + 1) / 2;
        if (fits(middle)) {
            low = middle;
        } else {
            most = middle - 1;
        }
    }
    return low;
}

} // namespace

std::vector<Remedy> remediesFor(const Setup& setup, const Layout& layout, const Tuner& tuner,
                                const Monitor& monitor) {
    constexpr std::size_t most = 12;
    Finder finder(setup, layout, tuner);
    finder.tryChanges();
    finder.trySearches(monitor);
    std::vector<Remedy> found = std::move(finder.found());
    std::ranges::stable_sort(found, {}, &Remedy::slowdown);
    // Remedies that leave the job as it is are the last to be dropped.
    while (found.size() > most) {
        const auto changing =
            std::ranges::find(found.rbegin(), found.rend(), true, &Remedy::changesJob);
        const bool hasSpare = std::ranges::count(found, true, &Remedy::changesJob) > 4;
        found.erase(hasSpare ? std::prev(changing.base()) : std::prev(found.end()));
    }
    return found;
}

Headroom headroomOf(const Setup& setup, const Layout& layout, const Tuned& tuned) {
    const int microBatches = setup.batch.size / layout.dp / layout.microBatch;
    Setup other = setup;
    const auto fitsWith = [&](int microBatch, int tokens) {
        Layout grown = layout;
        grown.microBatch = microBatch;
        other.batch.sequenceLength = tokens;
        other.batch.size = microBatches * layout.dp * microBatch;
        return Predictor(other, tuned).predict(grown).verdict == Verdict::Fits;
    };
    // The lengths that the layout's rules allow are the multiples of this.
    const int step = std::lcm(layout.cp > 1 ? 2 * layout.cp : 1,
                              layout.cp * (layout.sequenceParallel ? layout.tp : 1) *
                                  narrowUnitOf(setup.method));
    const int length = setup.batch.sequenceLength;
    const int mostMicroBatch = std::min(4096, (1 << 30) / microBatches / layout.dp);
    const int longest = step * largest(length / step, (1 << 24) / step, [&](int steps) {
                            return fitsWith(layout.microBatch, steps * step);
                        });
    return {largest(layout.microBatch, mostMicroBatch,
                    [&](int size) { return fitsWith(size, length); }),
            longest < length && fitsWith(layout.microBatch, length) ? length : longest};
}

} // namespace loadline::training
