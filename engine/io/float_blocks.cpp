#include "engine/io/float_blocks.h"

#include <algorithm>
#include <bit>
#include <openssl/evp.h>
#include <span>
#include <stdexcept>
#include <zlib.h>

namespace loadline {
namespace {

static_assert(std::endian::native == std::endian::little);

using Bytes = std::vector<unsigned char>;

std::span<const unsigned char> bytesOf(const std::vector<float>& values) {
    return {reinterpret_cast<const unsigned char*>(values.data()), values.size() * sizeof(float)};
}

std::string toBase64(std::span<const unsigned char> bytes) {
    // OpenSSL ends the text with a null byte.
    std::string text((bytes.size() + 2) / 3 * 4 + 1, '\0');
    text.resize(EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()), bytes.data(),
                                static_cast<int>(bytes.size())));
    return text;
}

std::optional<Bytes> fromBase64(std::string_view text) {
    if (text.empty()) {
        return Bytes();
    }
    Bytes bytes(text.size() / 4 * 3);
    const int size =
        EVP_DecodeBlock(bytes.data(), reinterpret_cast<const unsigned char*>(text.data()),
                        static_cast<int>(text.size()));
    // OpenSSL counts each sign of padding as a byte.
    const int padding = int{text.ends_with('=')} + int{text.ends_with("==")};
    if (size < padding) {
        return std::nullopt;
    }
    bytes.resize(size - padding);
    return bytes;
}

std::optional<std::vector<float>> floatsIn(const std::optional<Bytes>& bytes) {
    if (!bytes || bytes->size() % sizeof(float) != 0) {
        return std::nullopt;
    }
    std::vector<float> values(bytes->size() / sizeof(float));
    std::ranges::copy(*bytes, reinterpret_cast<unsigned char*>(values.data()));
    return values;
}

std::string packed(std::span<const unsigned char> raw, int level) {
    uLongf size = compressBound(raw.size());
    Bytes bytes(size);
    if (compress2(bytes.data(), &size, raw.data(), raw.size(), level) != Z_OK) {
        throw std::runtime_error("zlib could not compress a block");
    }
    return toBase64(std::span(bytes).first(size));
}

std::optional<Bytes> unpacked(std::string_view text, std::size_t wanted) {
    constexpr std::size_t bestRatio = 1032;
    const std::optional<Bytes> bytes = fromBase64(text);
    if (!bytes || wanted > bestRatio * bytes->size()) {
        return std::nullopt;
    }
    Bytes raw(wanted);
    uLongf size = wanted;
    if (uncompress(raw.data(), &size, bytes->data(), bytes->size()) != Z_OK || size != wanted) {
        return std::nullopt;
    }
    return raw;
}

} // namespace

std::string compressedFloats(const std::vector<float>& values) {
    return packed(bytesOf(values), Z_DEFAULT_COMPRESSION);
}

std::optional<std::vector<float>> expandedFloats(std::string_view text, int count) {
    return floatsIn(unpacked(text, count * sizeof(float)));
}

std::string compressedDoubles(std::span<const double> values) {
    const auto* raw = reinterpret_cast<const unsigned char*>(values.data());
    Bytes planes(values.size_bytes());
    for (std::size_t i = 0; i < planes.size(); ++i) {
        planes[i % sizeof(double) * values.size() + i / sizeof(double)] = raw[i];
    }
    return packed(planes, Z_BEST_SPEED);
}

std::optional<std::vector<double>> expandedDoubles(std::string_view text, int count) {
    const std::optional<Bytes> planes = unpacked(text, count * sizeof(double));
    if (!planes) {
        return std::nullopt;
    }
    std::vector<double> values(count);
    auto* raw = reinterpret_cast<unsigned char*>(values.data());
    for (std::size_t i = 0; i < planes->size(); ++i) {
        raw[i] = (*planes)[i % sizeof(double) * values.size() + i / sizeof(double)];
    }
    return values;
}

} // namespace loadline
