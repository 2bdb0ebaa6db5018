#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <optional>
#include <string_view>

/// TensorFlow's record framing: a length, its checksum, the payload, and its checksum.
namespace loadline::logs {

inline constexpr std::size_t recordHeadBytes = 12;

/// CRC-32C, masked as the records hold it.
std::uint32_t maskedCrc(std::string_view bytes);

/// The payload's length, if `head` starts with a sound one.
std::optional<std::size_t> lengthIn(std::string_view head);

/// Reads on past damage, from the next sound record. Returns false if the last one is cut short.
bool forEachRecord(
    std::istream& stream,
    const std::function<void(std::string_view payload, std::size_t offset)>& onRecord,
    const std::function<void(std::size_t offset)>& onDamage);

} // namespace loadline::logs
