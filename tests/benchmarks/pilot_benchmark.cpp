// The pilot's full float32 step beside a plain Eigen product of the same shape, on one thread.
#include "engine/pilot/cpu_machine.h"
#include "engine/pilot/pilot.h"

#include <Eigen/Core>
#include <chrono>
#include <fmt/format.h>

int main() {
    using namespace loadline::pilot;
    using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
    using Clock = std::chrono::steady_clock;
    const Settings settings{.dtype = Dtype::Float32, .top = 1, .experts = 1, .steps = 3};
    const Matrix tokens =
        Matrix::Random(Eigen::Index{settings.sequenceCount()} * settings.tokens, settings.width);
    const Matrix weights = Matrix::Random(settings.width, settings.width);
    Matrix out = tokens * weights;
    for (int round = 0; round < 3; ++round) {
        // A step is five such products; Eigen is given its best of five.
        double plain = 0;
        for (int product = 0; product < 5; ++product) {
            const Clock::time_point start = Clock::now();
            out.noalias() = tokens * weights;
            plain =
                std::max(plain, settings.flops() / 5 /
                                    std::chrono::duration<double>(Clock::now() - start).count());
        }
        CpuMachine cpu(1);
        const double ours = settings.flops() / train(settings, cpu).stepSeconds;
        fmt::print("pilot ({}): {:.1f} GFLOP/s; Eigen ({}): {:.1f}; share {:.0f}% (target 80%)\n",
                   cpu.description(), ours / 1e9, Eigen::SimdInstructionSetsInUse(), plain / 1e9,
                   100 * ours / plain);
    }
    return out.allFinite() ? 0 : 1;
}
