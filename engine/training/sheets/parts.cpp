#include "engine/training/sheets/parts.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

namespace loadline::training {

const std::vector<Part<StepTime>>& timeParts() {
    using T = StepTime;
    static const std::vector<Part<T>> parts{
        {"matrix", phrase("GEMMs"), &T::matrix},
        {"attention", phrase("Attention"), &T::attention},
        {"elementwise", phrase("Element-wise ops"), &T::elementwise},
        {"dequantising", phrase("Dequantising"), &T::dequantising},
        {"longest_rank", phrase("Waiting for the slowest rank"), &T::longestRank},
        {"host", phrase("Waiting for the host"), &T::host},
        {"tensor_parallel", phrase("TP collectives"), &T::tensorParallel},
        {"context_parallel", phrase("CP collectives"), &T::contextParallel},
        {"expert_parallel", phrase("EP collectives"), &T::expertParallel},
        {"pipeline", phrase("Pipeline sends"), &T::pipeline},
        {"data_parallel", phrase("DP collectives"), &T::dataParallel},
        {"bubble", phrase("Pipeline bubble"), &T::bubble},
        {"offload", phrase("Offloading"), &T::offload},
        {"optimizer", phrase("Optimizer"), &T::optimizer}};
    return parts;
}

const std::vector<Part<StageMemory>>& memoryParts() {
    using M = StageMemory;
    static const std::vector<Part<M>> parts{{"weights", phrase("Weights"), &M::weights},
                                            {"gradients", phrase("Gradients"), &M::gradients},
                                            {"optimizer", phrase("Optimizer"), &M::optimizer},
                                            {"activations", phrase("Activations"), &M::activations},
                                            {"logits", phrase("Logits"), &M::logits},
                                            {"buffers", phrase("Buffers"), &M::buffers}};
    return parts;
}

double tokensPerGpuSecond(const Setup& setup, double stepSeconds) {
    return setup.tokensPerStep() / stepSeconds / setup.gpus;
}

double utilisationOf(const Setup& setup, double stepSeconds) {
    return tokensPerGpuSecond(setup, stepSeconds) * modelFlopsPerToken(setup) /
           (1e12 * setup.gpu.tflops16);
}

Text hardwareOf(const Setup& setup) {
    return phrase("%1 × %2", grouped(setup.gpus), setup.gpu.name);
}

Finding memoryVerdict(const Setup& setup, const Prediction& prediction,
                      const Predictor& predictor) {
    const CostModel& model = predictor.model();
    const Text needed = gibibytes(prediction.reserved.value + model.outsideBytes());
    const Text room = gibibytes(setup.gpu.memoryGib * bytesPerGib);
    const Text hardware = hardwareOf(setup);
    if (prediction.verdict == Verdict::Fits) {
        return {Tone::Good,
                phrase("It fits on %1, using %2 of each GPU's %3.", hardware, needed, room)};
    }
    if (predictor.verdictOnHost(prediction.hostBytes) == prediction.verdict) {
        return {toneOf(prediction.verdict),
                phrase("The host is short of memory: each node needs about %1, and has %2.",
                       gibibytes(prediction.hostBytes),
                       gibibytes(setup.host.memoryGib.value_or(0) * bytesPerGib))};
    }
    // Only a run of the user's can fail what the range allows.
    if (prediction.reserved.high <= predictor.usableBytes()) {
        return {toneOf(prediction.verdict),
                phrase("It should need only %1 of each GPU's %2, but a run of yours that needed "
                       "about as much ran out of memory.",
                       needed, room)};
    }
    const StageMemory fullest = model.fullestStage(prediction.layout);
    std::vector<Part<StageMemory>> parts = memoryParts();
    std::ranges::stable_sort(parts, std::greater(), [&fullest](const Part<StageMemory>& part) {
        return fullest.*part.member;
    });
    const auto share = [&](int place) {
        return phrase("%1 (%2)", parts[place].label, gibibytes(fullest.*parts[place].member));
    };
    return {
        toneOf(prediction.verdict),
        sentences({prediction.verdict == Verdict::Tight
                       ? phrase("Memory is tight on %1: it needs about %2 of each GPU's %3, and "
                                "may run out (OOM).",
                                hardware, needed, room)
                       : phrase("It does not fit on %1 (OOM): it needs %2 on a GPU that has %3.",
                                hardware, needed, room),
                   setup.memoryMargin > 0
                       ? phrase("The memory margin keeps %1 of that free.",
                                gibibytes(setup.memoryMargin * setup.gpu.memoryGib * bytesPerGib))
                       : Text(),
                   phrase("The largest parts of the memory are %1 and %2.", share(0), share(1))})};
}

std::vector<Text> assumptionsOf(const Setup& setup, const Tuned& tuned) {
    const Options& options = setup.method.options;
    const bool routesFreely = setup.model.shape.experts > 0 && !setup.method.runsTransformers() &&
                              !options.balancedRouting && !options.padToCapacity;
    std::vector<Text> notes{
        tuned.remark,
        phrase("The ranges contain 90% of the measured runs that were held out of the fit. A job "
               "fits if the top of its range does."),
        phrase(
            "Peak memory is what PyTorch must reserve, plus the CUDA context and NCCL's buffers."),
        lengthAssumption(setup.batch),
        overheadAssumption(setup.course),
        routesFreely ? phrase("The busiest GPU's experts are taken to get 20% more tokens than the "
                              "mean, which no measured run checks.")
                     : Text(),
        setup.gpu.note.empty() ? Text() : phrase("%1: %2", setup.gpu.name, setup.gpu.note),
        setup.method.runsTransformers()
            ? phrase(
                  "The constants are fitted on fine-tuning runs published by IBM, Answer.AI, IST "
                  "Austria, Alibaba Cloud, ModelScope, Lightning AI, Hugging Face and NVIDIA.")
            : phrase("The constants are fitted on runs published by NVIDIA, Moore Threads, Hugging "
                     "Face, "
                     "MosaicML, KAIST, the PyTorch team and the LM-SimBench authors.")};
    std::erase_if(notes, [](const Text& note) { return note.empty(); });
    return notes;
}

} // namespace loadline::training
