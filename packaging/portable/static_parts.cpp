// Debian has no static {fmt}, toml++ or ISA-L. The first two are all in their headers, and of the
// third the engine calls one function.
#define TOML_IMPLEMENTATION
#include <fmt/format-inl.h>
#include <isa-l/crc.h>
#include <openssl/crypto.h>
#include <toml++/toml.h>

#include <cstring>
#include <nmmintrin.h>

template std::locale fmt::detail::locale_ref::get<std::locale>() const;
template char fmt::detail::decimal_point_impl<char>(locale_ref);
template auto fmt::detail::thousands_sep_impl<char>(locale_ref) -> thousands_sep_result<char>;
template auto fmt::detail::dragonbox::to_decimal(double) noexcept -> decimal_fp<double>;
template auto fmt::detail::dragonbox::to_decimal(float) noexcept -> decimal_fp<float>;

// NOLINTNEXTLINE(readability-*): The declaration is ISA-L's.
[[gnu::target("sse4.2")]] unsigned int crc32_iscsi(unsigned char* bytes, int count,
                                                   unsigned int start) {
    std::uint64_t crc = start;
    for (std::uint64_t word = 0; count >= 8; bytes += 8, count -= 8) {
        std::memcpy(&word, bytes, sizeof(word));
        crc = _mm_crc32_u64(crc, word);
    }
    for (; count > 0; ++bytes, --count) {
        crc = _mm_crc32_u8(static_cast<unsigned int>(crc), *bytes);
    }
    return static_cast<unsigned int>(crc);
}

namespace {

// The machine's openssl.cnf is for its own OpenSSL, and may name providers that this one lacks.
[[gnu::constructor]] void ignoreOpensslConfig() {
    OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG, nullptr);
}

} // namespace
