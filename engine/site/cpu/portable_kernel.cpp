#include "engine/site/cpu/vector_team.h"

namespace loadline::kernel {
namespace {

struct Portable {
    using Real [[gnu::vector_size(16)]] = float;
    using Whole [[gnu::vector_size(16)]] = std::int32_t;
    using Bits [[gnu::vector_size(16)]] = std::uint32_t;

    static Real root(Real x) {
        return Real{__builtin_sqrtf(x[0]), __builtin_sqrtf(x[1]), __builtin_sqrtf(x[2]),
                    __builtin_sqrtf(x[3])};
    }

    static bool any(Whole mask) { return (mask[0] | mask[1] | mask[2] | mask[3]) != 0; }
};

using Team = VectorTeam<Portable>;

} // namespace

const LaneKernel portableKernel{"portable", Team::lanes, Team::advanceSecond};

} // namespace loadline::kernel
