#pragma once

#include "engine/catalog/precision.h"
#include "engine/io/json_input.h"

namespace loadline {

/// A weight format is one way to store a matrix. The default leaves the matrix in 16 bits.
struct WeightFormat {
    /// The nearest that Loadline has a rate for.
    Precision precision = Precision::Bfloat16;
    double bits = 16;
    /// This many weights share a scale. It is 0 for a whole row or more.
    int groupSize = 0;
    double scaleBits = 0;
    bool zeroPoints = false;
    /// The side of a square of weights that share a scale, if they do.
    int blockSize = 0;
    bool weightOnly = false;

    /// The bits include scales and zero points, for a matrix whose rows have this length.
    double bitsPerWeight(double inputs) const;

    auto operator<=>(const WeightFormat&) const = default;
};

/// A scheme says which format each matrix of a checkpoint has.
struct Scheme {
    /// The first pattern that names a module gives it the format at the same index.
    std::vector<std::string> patterns;
    std::vector<WeightFormat> formats;
    /// This format is for the layers' matrices that no pattern names. The output head then stays
    /// 16-bit.
    WeightFormat others;
    bool fp8KvCache = false;
};

/// Reads the settings of GPTQ, AWQ, AutoRound, compressed-tensors, ModelOpt, bitsandbytes, Quark,
/// FP8 or MXFP4. Gives nothing for what it does not understand.
std::optional<Scheme> readScheme(const JsonView& settings, const std::string& expertType);

/// Returns the settings' method, or nothing for one that vLLM 0.36 loads without more ado.
std::string unusualMethodOf(const JsonView& settings);

} // namespace loadline
