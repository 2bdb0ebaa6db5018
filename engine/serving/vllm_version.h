#pragma once

#include "engine/core/problem.h"

#include <compare>

namespace loadline {

struct VllmVersion {
    int major = 0;
    int minor = 0;
    int patch = 0;

    auto operator<=>(const VllmVersion&) const = default;

    bool isOfSeries(const VllmVersion& other) const {
        return major == other.major && minor == other.minor;
    }
    /// Returns the version without its patch number, such as "0.19".
    std::string series() const;
};

/// The newest release whose source was read. Later ones are held to its rules.
inline constexpr VllmVersion newestVllm{0, 36};

/// Reads "0.19", "v0.19.1rc2" and the like. A problem's place is `vllm_version`.
Result<VllmVersion> parseVllmVersion(const std::string& text);

} // namespace loadline
