#include "engine/serving/vllm_version.h"

#include <re2/re2.h>

namespace loadline {

std::string VllmVersion::series() const {
    return std::to_string(major) + "." + std::to_string(minor);
}

Result<VllmVersion> parseVllmVersion(const std::string& text) {
    static const RE2 series(R"(^[vV]?(\d{1,4})\.(\d{1,4}))");
    static const RE2 patch(R"(^[^.]*\.\d+\.(\d{1,4}))");
    VllmVersion version;
    if (!RE2::PartialMatch(text, series, &version.major, &version.minor)) {
        return failure(fieldError("vllm_version", phrase("“%1” is not a vLLM version.", text),
                                  phrase("Write it like 0.11 or 0.19.0.")));
    }
    // As a number, 0.30 loses its last zero. No release before 0.5 had `vllm serve`.
    if (!RE2::PartialMatch(text, patch, &version.patch) && version < VllmVersion{0, 5}) {
        version.minor *= 10;
    }
    return version;
}

} // namespace loadline
