// Compiles the pilot's real kernel for the host, and plays cuBLAS by its documented rules.
#include "cuda/blas.h"
#include "engine/pilot/operations.h"
#include "tests/cuda/shim/machine.h"

#include <array>

namespace {

dim3 threadIdx;
dim3 blockIdx;

} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,bugprone-suspicious-include)
#define __global__
#define __grid_constant__
#include "cuda/pilot_kernel.cu"
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,bugprone-suspicious-include)

namespace loadline {
namespace {

cublasStatus_t blasStatus(bool isValid) {
    return shim::statusOf(isValid) == cudaSuccess ? CUBLAS_STATUS_SUCCESS
                                                  : CUBLAS_STATUS_INVALID_VALUE;
}

/// Column-major, and `rows` × `columns` after any transposition.
struct Operand {
    const void* data;
    bool isTransposed;
    std::size_t rows;
    std::size_t columns;
    std::size_t lead;

    std::size_t indexOf(std::size_t row, std::size_t column) const {
        return isTransposed ? row * lead + column : column * lead + row;
    }

    bool isValid(std::size_t bytes) const {
        return lead >= std::max<std::size_t>(1, isTransposed ? columns : rows) &&
               (rows * columns == 0 ||
                shim::isOnDevice(data, (indexOf(rows - 1, columns - 1) + 1) * bytes));
    }
};

template <class Stored, class Real>
cublasStatus_t multiplyAs(const std::array<Operand, 3>& operands, const void* alpha,
                          const void* beta) {
    const auto& [a, b, c] = operands;
    const cublasStatus_t status =
        blasStatus(a.isValid(sizeof(Stored)) && b.isValid(sizeof(Stored)) &&
                   c.isValid(sizeof(Stored)) && *static_cast<const Real*>(beta) == 0);
    for (std::size_t entry = 0; status == CUBLAS_STATUS_SUCCESS && entry < c.rows * c.columns;
         ++entry) {
        const std::size_t row = entry % c.rows;
        const std::size_t column = entry / c.rows;
        Real sum = 0;
        for (std::size_t i = 0; i < a.columns; ++i) {
            sum += Real(static_cast<const Stored*>(a.data)[a.indexOf(row, i)]) *
                   Real(static_cast<const Stored*>(b.data)[b.indexOf(i, column)]);
        }
        static_cast<Stored*>(const_cast<void*>(c.data))[c.indexOf(row, column)] =
            Stored(*static_cast<const Real*>(alpha) * sum);
    }
    return status;
}

// NOLINTNEXTLINE(readability-function-size): the signature is cuBLAS's.
cublasStatus_t multiply(cublasHandle_t /*handle*/, cublasOperation_t turnA, cublasOperation_t turnB,
                        int m, int n, int k, const void* alpha, const void* a, cudaDataType typeA,
                        int lda, const void* b, cudaDataType typeB, int ldb, const void* beta,
                        void* c, cudaDataType type, int ldc, cublasComputeType_t compute,
                        cublasGemmAlgo_t /*algorithm*/) {
    const auto size = [](int count) { return static_cast<std::size_t>(count); };
    const std::array operands{Operand{a, turnA == CUBLAS_OP_T, size(m), size(k), size(lda)},
                              Operand{b, turnB == CUBLAS_OP_T, size(k), size(n), size(ldb)},
                              Operand{c, false, size(m), size(n), size(ldc)}};
    if (typeA != type || typeB != type || (type == CUDA_R_64F) != (compute == CUBLAS_COMPUTE_64F)) {
        return blasStatus(false);
    }
    if (type == CUDA_R_64F) {
        return multiplyAs<double, double>(operands, alpha, beta);
    }
    return type == CUDA_R_32F ? multiplyAs<float, float>(operands, alpha, beta)
                              : multiplyAs<pilot::Half, float>(operands, alpha, beta);
}

} // namespace

Result<cuda::Blas> cuda::loadBlas() {
    if (!shim::machine().hasBlas) {
        return failure(errorAt({}, "cuBLAS cannot be loaded."));
    }
    return Blas{[](cublasHandle_t*) { return blasStatus(true); },
                [](cublasHandle_t) { return CUBLAS_STATUS_SUCCESS; },
                [](cublasHandle_t, cublasMath_t) { return blasStatus(true); }, multiply};
}

cudaError_t shim::runPass(dim3 grid, dim3 block, const void* argument) {
    const auto& pass = *static_cast<const pilot::Pass*>(argument);
    const cudaError_t status = statusOf(
        grid.x > 0 && block.x == cuda::threadsPerRow && isOnDevice(pass.out, 1) &&
        isOnDevice(pass.in, 1) &&
        (pass.kind != pilot::PassKind::Gather || isOnDevice(pass.rowsFrom, grid.x * sizeof(int))));
    for (blockIdx.x = 0; status == cudaSuccess && blockIdx.x < grid.x; ++blockIdx.x) {
        for (threadIdx.x = 0; threadIdx.x < block.x; ++threadIdx.x) {
            cuda::passOverRows(pass);
        }
    }
    return status;
}

} // namespace loadline
