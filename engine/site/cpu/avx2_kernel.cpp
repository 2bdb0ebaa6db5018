#ifdef __x86_64__

#include "engine/site/cpu/vector_team.h"

#include <immintrin.h>

namespace loadline::kernel {
namespace {

struct Avx2 {
    using Real [[gnu::vector_size(32)]] = float;
    using Whole [[gnu::vector_size(32)]] = std::int32_t;
    using Bits [[gnu::vector_size(32)]] = std::uint32_t;

    static Real root(Real x) { return _mm256_sqrt_ps(x); }
    static bool any(Whole mask) { return _mm256_movemask_ps(__builtin_bit_cast(Real, mask)) != 0; }
};

using Team = VectorTeam<Avx2>;

} // namespace

const LaneKernel avx2Kernel{"AVX2", Team::lanes, Team::advanceSecond};

} // namespace loadline::kernel

#endif
