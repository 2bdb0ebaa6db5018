#include "engine/training/rates.h"

#include <cmath>

namespace loadline::training {

double powerFactor(const Gpu& gpu, double exponent) {
    const double usual = std::array{400.0 / 312, 700.0 / 989, 1200.0 / 2500}.at(
        static_cast<std::size_t>(gpu.generation));
    const double most = gpu.generation == Generation::Blackwell ? 1.2 : 1;
    return std::pow(std::min(most, gpu.tdpWatts / gpu.tflops16 / usual), exponent);
}

double numericsFactor(Numerics numerics, const Gpu& gpu, const SharedConstants& shared) {
    switch (numerics) {
    case Numerics::Fp8Current:
    case Numerics::Fp8Delayed:
        return shared.fp8 * gpu.tflopsFp8 / gpu.tflops16;
    case Numerics::Fp8Block:
    case Numerics::Mxfp8:
        return shared.blockScaled * gpu.tflopsFp8 / gpu.tflops16;
    case Numerics::Nvfp4:
        return shared.fp4 * gpu.tflopsFp4 / gpu.tflops16;
    default:
        return 1;
    }
}

double powerLimitFactor(const Setup& setup) {
    const double limit = setup.host.powerLimitWatts.value_or(setup.gpu.tdpWatts);
    // Power goes with about the cube of the clock.
    return std::cbrt(std::min(1.0, limit / setup.gpu.tdpWatts));
}

double pcieRateOf(const Setup& setup) {
    return 1e9 * setup.host.pcieGbPerS.value_or(setup.gpu.pcieGbPerS);
}

} // namespace loadline::training
