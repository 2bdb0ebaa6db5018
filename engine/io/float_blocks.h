#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace loadline {

/// The blocks of one project hold at most this many numbers.
inline constexpr double mostSamplesInAll = 1e8;

/// A block holds little-endian 32-bit floats, compressed by zlib, in Base64.
std::string compressedFloats(const std::vector<float>& values);
/// Returns nothing unless the block is whole and holds exactly `count` numbers.
std::optional<std::vector<float>> expandedFloats(std::string_view text, int count);

/// 64-bit floats, with the first bytes of all before the second and so on, which packs better.
std::string compressedDoubles(std::span<const double> values);
std::optional<std::vector<double>> expandedDoubles(std::string_view text, int count);

} // namespace loadline
