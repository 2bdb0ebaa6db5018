#pragma once

#include "engine/training/constants.h"
#include "engine/training/setup.h"

namespace loadline::training {

/// Copies between a GPU and pinned host memory reach this share of the PCIe link.
inline constexpr double hostCopyShare = 0.7;

/// Returns how the rated power scales tensor-core throughput, relative to the A100, H100 or GB200.
double powerFactor(const Gpu& gpu, double exponent);

/// Returns the share of its rate that a GPU keeps under its host's power limit.
double powerLimitFactor(const Setup& setup);

/// Returns the GEMM rate relative to the 16-bit rate.
double numericsFactor(Numerics numerics, const Gpu& gpu, const SharedConstants& shared);

/// Returns the bytes per second of a GPU's PCIe slot, in one direction.
double pcieRateOf(const Setup& setup);

} // namespace loadline::training
