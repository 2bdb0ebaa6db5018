#ifdef __x86_64__

#include "engine/site/cpu/vector_team.h"

#include <immintrin.h>

namespace loadline::kernel {
namespace {

struct Avx512 {
    using Real [[gnu::vector_size(64)]] = float;
    using Whole [[gnu::vector_size(64)]] = std::int32_t;
    using Bits [[gnu::vector_size(64)]] = std::uint32_t;

    // The form without a mask trips GCC 12's check for uninitialised values.
    static Real root(Real x) { return _mm512_maskz_sqrt_ps(0xffff, x); }

    static bool any(Whole mask) {
        const auto bits = __builtin_bit_cast(__m512i, mask);
        return _mm512_test_epi32_mask(bits, bits) != 0;
    }
};

using Team = VectorTeam<Avx512>;

} // namespace

const LaneKernel avx512Kernel{"AVX-512", Team::lanes, Team::advanceSecond};

} // namespace loadline::kernel

#endif
