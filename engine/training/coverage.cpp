#include "engine/training/coverage.h"

#include "engine/core/numbers.h"

#include <array>

namespace loadline::training {
namespace {

/// Micro batches within these factors of the timed ones count as alike. A search leans on the
/// larger ones, which always save launches on paper.
constexpr double reachDown = 2;
constexpr double reachUp = 1.5;

Coverage kindOf(const Setup& setup) {
    const bool hasExperts = setup.model.shape.experts > 0;
    return {hasExperts, setup.method.isLora(),
            hasExperts ? setup.gpu.generation : Generation::Other};
}

constexpr Techniques bitOf(Technique technique, bool isUsed = true) {
    return isUsed ? 1U << static_cast<unsigned>(technique) : 0U;
}

bool includes(Techniques all, Techniques some) {
    return (some & ~all) == 0;
}

Text describe(Techniques techniques) {
    const std::array<Text, techniqueCount> labels{"TP",
                                                  phrase("TP across nodes"),
                                                  "PP",
                                                  "VP",
                                                  "CP",
                                                  phrase("EP across nodes"),
                                                  phrase("EP below 4"),
                                                  "ETP",
                                                  phrase("ZeRO-2 or ZeRO-3"),
                                                  phrase("gradient checkpointing"),
                                                  phrase("4-bit weights"),
                                                  "FSDP 2"};
    std::vector<Text> used;
    for (int index = 0; index < techniqueCount; ++index) {
        if (includes(techniques, bitOf(static_cast<Technique>(index)))) {
            used.push_back(labels.at(index));
        }
    }
    return Text::join(used, " + ");
}

} // namespace

Techniques techniquesOf(const Setup& setup, const Layout& layout) {
    using enum Technique;
    const bool hasExperts = setup.model.shape.experts > 0;
    const bool isSharded = layout.zeroStage >= 2 && layout.dp * layout.cp > 1;
    return bitOf(Tensor, layout.tp > 1) | bitOf(TensorAcrossNodes, layout.tp > setup.domain()) |
           bitOf(Pipeline, layout.pp > 1) | bitOf(Interleaving, layout.vp > 1) |
           bitOf(Context, layout.cp > 1) |
           bitOf(ExpertsAcrossNodes, layout.ep > setup.domain() / layout.etp) |
           bitOf(FewExpertRanks, hasExperts && layout.ep < 4) |
           bitOf(SplitExperts, hasExperts && layout.etp > 1) |
           bitOf(Technique::Sharding, isSharded) |
           bitOf(Recomputation, layout.recompute >= Recompute::SelectiveOp) |
           bitOf(Quantisation, setup.method.task == Task::Qlora) |
           bitOf(Fsdp2, isSharded && setup.method.framework == Framework::Transformers &&
                            setup.method.tuning.sharding == training::Sharding::Fsdp2);
}

std::span<const char* const> techniqueKeys() {
    static constexpr std::array<const char*, techniqueCount> keys{
        "tp",  "tp_across_nodes", "pp",        "vp",    "cp",   "ep_across_nodes", "ep_below_4",
        "etp", "zero_2_3",        "recompute", "qlora", "fsdp2"};
    return keys;
}

bool Coverage::covers(Techniques techniques, double tokens) const {
    return tokens >= fewestTokens / reachDown && tokens <= mostTokens * reachUp &&
           std::ranges::any_of(combinations,
                               [=](Techniques timed) { return includes(timed, techniques); });
}

Text Coverage::whatIsNew(Techniques techniques, double tokens) const {
    if (covers(techniques, tokens)) {
        return {};
    }
    if (covers(techniques, mostTokens)) {
        return phrase("Its micro batches have %1 tokens per GPU, but measured runs of this kind "
                      "had %2 to %3.",
                      grouped(tokens), grouped(fewestTokens), grouped(mostTokens));
    }
    Techniques neverTimed = techniques;
    for (const Techniques timed : combinations) {
        neverTimed &= ~timed;
    }
    return phrase("No measured run of this kind covers %1.",
                  describe(neverTimed != 0 ? neverTimed : techniques));
}

const Coverage* coverageFor(const std::vector<Coverage>& coverages, const Setup& setup) {
    const Coverage* nearest = nearestCoverage(coverages, setup);
    return nearest != nullptr && nearest->generation == kindOf(setup).generation ? nearest
                                                                                 : nullptr;
}

const Coverage* nearestCoverage(const std::vector<Coverage>& coverages, const Setup& setup) {
    const Coverage kind = kindOf(setup);
    const auto nearness = [&kind](const Coverage& one) {
        return std::pair(one.generation == kind.generation, one.mostTokens);
    };
    const Coverage* nearest = nullptr;
    for (const Coverage& one : coverages) {
        if (one.hasExperts == kind.hasExperts && one.isLora == kind.isLora &&
            (nearest == nullptr || nearness(one) > nearness(*nearest))) {
            nearest = &one;
        }
    }
    return nearest;
}

void addTimedRun(std::vector<Coverage>& coverages, const Setup& setup, const Layout& layout) {
    const double tokens = layout.microBatch * setup.batch.usefulLength() / layout.cp;
    const Coverage* known = coverageFor(coverages, setup);
    if (known == nullptr) {
        Coverage& added = coverages.emplace_back(kindOf(setup));
        added.fewestTokens = tokens;
        known = &added;
    }
    Coverage& coverage = coverages[known - coverages.data()];
    coverage.fewestTokens = std::min(coverage.fewestTokens, tokens);
    coverage.mostTokens = std::max(coverage.mostTokens, tokens);
    if (const Techniques used = techniquesOf(setup, layout); !coverage.covers(used, tokens)) {
        std::erase_if(coverage.combinations,
                      [used](Techniques timed) { return includes(used, timed); });
        coverage.combinations.push_back(used);
    }
}

} // namespace loadline::training
