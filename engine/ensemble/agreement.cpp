#include "engine/ensemble/agreement.h"

#include "engine/ensemble/cpu_device.h"
#include "engine/ensemble/kernel.h"

#include <algorithm>
#include <cmath>

namespace loadline::ensemble {

Problem disagreement(const Device& device, Text detail) {
    return errorAt({}, phrase("%1 does not agree with the CPU.", device.description()),
                   std::move(detail));
}

Result<void> compareWithCpu(Device& device, const Kernel& kernel, const Request& request,
                            double tolerance) {
    const Result<std::vector<Row>> actual = rowsOf(device, kernel, request);
    if (!actual) {
        return failure(actual.error());
    }
    const auto isNear = [tolerance](double value, double expected) {
        return std::abs(value - expected) <= tolerance * std::max(1.0, std::abs(expected));
    };
    const auto agrees = [&isNear](const Row& row, const Row& expected) {
        return std::ranges::equal(row.numbers, expected.numbers, isNear) &&
               std::ranges::equal(row.record, expected.record, isNear);
    };
    CpuDevice reference(device.hostThreads(), InstructionSet::Portable);
    if (!std::ranges::equal(*actual, rowsOf(reference, kernel, request).value(), agrees)) {
        return failure(disagreement(device));
    }
    return {};
}

Result<void> verifyKernels(Device& device, const std::vector<Kernel>& kernels) {
    for (const Kernel& kernel : kernels) {
        if (Result<void> verified = kernel.verify(device); !verified) {
            return verified;
        }
    }
    return {};
}

} // namespace loadline::ensemble
