#include "engine/training/hardware_limits.h"

#include "engine/catalog/model_size.h"
#include "engine/core/numbers.h"

namespace loadline::training {
namespace {

/// A boosted clock passes the listed rate by a few per cent.
constexpr double tolerance = 1.1;

double peakRateOf(const Gpu& gpu, Numerics numerics) {
    if (numerics < Numerics::Fp8Current) {
        return 1e12 * gpu.tflops16;
    }
    return 1e12 * (numerics == Numerics::Nvfp4 ? gpu.tflopsFp4 : gpu.tflopsFp8);
}

double weightBytesOf(const Method& method) {
    return method.task == Task::Qlora || method.numerics >= Numerics::Fp8Current ? 0.5 : 2;
}

/// Returns the longer of two bounds: the arithmetic at the peak rate, and reading the weights that
/// a token visits in both passes.
double leastStepSeconds(const Run& run) {
    const Setup& setup = run.setup;
    const Sizes sizes = sizesOf(setup);
    const double computing = setup.tokensPerStep() * modelFlopsPerToken(setup) /
                             peakRateOf(setup.gpu, setup.method.numerics);
    const double reading = 2.0 * setup.batch.size / run.layout.microBatch * sizes.layers *
                           (sizes.dense + sizes.visited) * weightBytesOf(setup.method) /
                           (1e9 * setup.gpu.memoryGbPerS);
    return std::max(computing, reading) / setup.gpus;
}

} // namespace

std::optional<Problem> beatenLimit(const Run& run) {
    const Setup& setup = run.setup;
    const Measured& measured = run.measured;
    if (const double least = leastStepSeconds(run);
        measured.stepSeconds && *measured.stepSeconds * tolerance < least) {
        return fieldError("step_time_s",
                          phrase("At the peak rates of %1 × %2, its step would take %3, not %4.",
                                 grouped(setup.gpus), setup.gpu.name, duration(least),
                                 duration(*measured.stepSeconds)),
                          phrase("Check its GPU count, global batch and sequence length, which is "
                                 "the real length and not the cut-off."));
    }
    const double capacity = setup.gpu.memoryGib * bytesPerGib;
    for (const auto& [key, peak] : {std::pair{"peak_allocated_gib", measured.allocated},
                                    {"peak_reserved_gib", measured.reserved}}) {
        if (peak > 1.02 * capacity && !measured.ranOutOfMemory) {
            return fieldError(
                key,
                phrase("Its peak of %1 is more than the %2 has.", gibibytes(*peak), setup.gpu.name),
                phrase("Check its GPU type, and that the peak is one GPU's, in GiB."));
        }
    }
    return std::nullopt;
}

} // namespace loadline::training
