#pragma once

#include "engine/core/host_device.h"

#include <cstdint>
#include <cstring>

#ifdef __CUDACC__
#include <cuda_fp16.h>
#endif

namespace loadline::pilot {

/// IEEE 754's binary16, for storage. Arithmetic is done in `float`.
class Half {
public:
    Half() = default;

    /// Rounds to the nearest, and ties to even.
    LOADLINE_INLINE explicit Half(float value) {
#ifdef __CUDA_ARCH__
        m_bits = __half_as_ushort(__float2half_rn(value));
#else
        const std::uint32_t size = bitsOf(value) & 0x7FFFFFFFU;
        // Adding a half to a tiny value leaves it in units of 2^-24, rounded by the hardware.
        const std::uint32_t tiny = bitsOf(floatOf(size) + 0.5F) - bitsOf(0.5F);
        const std::uint32_t usual = (size - (112U << 23) + 0xFFFU + (size >> 13 & 1U)) >> 13;
        const std::uint32_t finite = size < (113U << 23) ? tiny : usual;
        const std::uint32_t beyond = size > 0x7F800000U ? 0x7E00U : 0x7C00U;
        m_bits = static_cast<std::uint16_t>((bitsOf(value) >> 16 & 0x8000U) |
                                            (size < (143U << 23) ? finite : beyond));
#endif
    }

    LOADLINE_INLINE explicit operator float() const {
#ifdef __CUDA_ARCH__
        return __half2float(__ushort_as_half(m_bits));
#else
        const std::uint32_t size = m_bits & 0x7FFFU;
        const std::uint32_t bias = size < 0x7C00U ? 112U << 23 : 224U << 23;
        const std::uint32_t bits =
            size < 0x400U ? bitsOf(static_cast<float>(size) * 0x1p-24F) : (size << 13) + bias;
        return floatOf((m_bits & 0x8000U) << 16 | bits);
#endif
    }

private:
    [[gnu::always_inline]] static std::uint32_t bitsOf(float value) {
        std::uint32_t bits = 0;
        std::memcpy(&bits, &value, sizeof bits);
        return bits;
    }

    [[gnu::always_inline]] static float floatOf(std::uint32_t bits) {
        float value = 0;
        std::memcpy(&value, &bits, sizeof value);
        return value;
    }

    std::uint16_t m_bits;
};

} // namespace loadline::pilot
