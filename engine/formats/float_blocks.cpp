#include "engine/formats/float_blocks.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <zlib.h>

namespace loadline {
namespace {

static_assert(std::endian::native == std::endian::little);

using Bytes = std::vector<unsigned char>;

constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::span<const unsigned char> bytesOf(const std::vector<float>& values) {
    return {reinterpret_cast<const unsigned char*>(values.data()), values.size() * sizeof(float)};
}

std::string toBase64(std::span<const unsigned char> bytes) {
    std::string text;
    std::uint32_t held = 0;
    int bits = 0;
    for (const unsigned char byte : bytes) {
        held = held << 8 | byte;
        for (bits += 8; bits >= 6; bits -= 6) {
            text += alphabet[held >> (bits - 6) & 63];
        }
    }
    if (bits > 0) {
        text += alphabet[held << (6 - bits) & 63];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::optional<Bytes> fromBase64(std::string_view text) {
    constexpr unsigned char invalid = 64;
    std::array<unsigned char, 256> digits{};
    digits.fill(invalid);
    for (unsigned char digit = 0; digit < invalid; ++digit) {
        digits.at(static_cast<unsigned char>(alphabet[digit])) = digit;
    }
    Bytes bytes;
    std::uint32_t held = 0;
    int bits = 0;
    for (const unsigned char letter : text.substr(0, text.find_last_not_of('=') + 1)) {
        if (digits[letter] == invalid) {
            return std::nullopt;
        }
        held = held << 6 | digits[letter];
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            bytes.push_back(static_cast<unsigned char>(held >> bits));
        }
    }
    return bytes;
}

} // namespace

std::string encodedFloats(const std::vector<float>& values) {
    return toBase64(bytesOf(values));
}

std::optional<std::vector<float>> decodedFloats(std::string_view text) {
    const std::optional<Bytes> bytes = fromBase64(text);
    if (!bytes || bytes->size() % sizeof(float) != 0) {
        return std::nullopt;
    }
    std::vector<float> values(bytes->size() / sizeof(float));
    std::ranges::copy(*bytes, reinterpret_cast<unsigned char*>(values.data()));
    return values;
}

std::string compressedFloats(const std::vector<float>& values) {
    const std::span<const unsigned char> raw = bytesOf(values);
    uLongf size = compressBound(raw.size());
    Bytes packed(size);
    if (compress(packed.data(), &size, raw.data(), raw.size()) != Z_OK) {
        throw std::runtime_error("zlib could not compress a block");
    }
    return toBase64(std::span(packed).first(size));
}

std::optional<std::vector<float>> expandedFloats(std::string_view text, int count) {
    const std::optional<Bytes> packed = fromBase64(text);
    std::vector<float> values(count);
    uLongf size = values.size() * sizeof(float);
    if (!packed ||
        uncompress(reinterpret_cast<Bytef*>(values.data()), &size, packed->data(),
                   packed->size()) != Z_OK ||
        size != values.size() * sizeof(float)) {
        return std::nullopt;
    }
    return values;
}

} // namespace loadline
