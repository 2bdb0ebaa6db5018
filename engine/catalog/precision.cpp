#include "engine/catalog/precision.h"

namespace loadline {

std::vector<Choice> precisionChoices() {
    return {{"bfloat16", "BF16", {"bf16"}},
            {"float16", "FP16", {"fp16", "half"}},
            {"fp8", "FP8", {"float8", "fp8_e4m3"}},
            {"int8", "INT8", {"w8a8", "w8a16"}},
            {"int4", "INT4", {"w4a16", "awq", "gptq"}},
            {"mxfp4", "MXFP4"},
            {"nvfp4", "NVFP4", {"fp4"}}};
}

Text labelOf(Precision precision) {
    return precisionChoices().at(static_cast<std::size_t>(precision)).label;
}

bool isQuantised(Precision precision) {
    return precision != Precision::Bfloat16 && precision != Precision::Float16;
}

double bytesPerWeight(Precision precision) {
    switch (precision) {
    case Precision::Fp8:
    case Precision::Int8:
        return 1;
    case Precision::Int4:
        return 0.5 + 2.0 / 128;
    case Precision::Mxfp4:
        return 0.5 + 1.0 / 32;
    case Precision::Nvfp4:
        return 0.5 + 1.0 / 16;
    default:
        return 2;
    }
}

double matrixRate(const Gpu& gpu, Precision precision) {
    double teraflops = 0;
    if (precision == Precision::Fp8) {
        teraflops = gpu.tflopsFp8;
    } else if (precision == Precision::Int8) {
        teraflops = gpu.topsInt8;
    } else if (precision == Precision::Nvfp4) {
        teraflops = gpu.tflopsFp4;
    }
    return 1e12 * (teraflops > 0 ? teraflops : gpu.tflops16);
}

} // namespace loadline
