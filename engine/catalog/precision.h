#pragma once

#include "engine/catalog/gpu.h"

namespace loadline {

enum class Precision { Bfloat16, Float16, Fp8, Int8, Int4, Mxfp4, Nvfp4 };

std::vector<Choice> precisionChoices();
Text labelOf(Precision precision);

bool isQuantised(Precision precision);
/// With the format's scales and zero points.
double bytesPerWeight(Precision precision);
/// FLOP/s of matrix products on such weights; the 16-bit rate where they are unpacked first.
double matrixRate(const Gpu& gpu, Precision precision);

} // namespace loadline
