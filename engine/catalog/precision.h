#pragma once

#include "engine/catalog/gpu.h"

namespace loadline {

enum class Precision { Bfloat16, Float16, Fp8, Int8, Int4, Mxfp4, Nvfp4 };

std::vector<Choice> precisionChoices();
Text labelOf(Precision precision);

bool isQuantised(Precision precision);
/// Returns the bytes per weight, including the format's scales and zero points.
double bytesPerWeight(Precision precision);
/// Returns the peak GEMM FLOP/s for weights of this precision, or the 16-bit rate if they must be
/// unpacked first.
double matrixRate(const Gpu& gpu, Precision precision);

} // namespace loadline
