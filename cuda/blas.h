#pragma once

#include "engine/core/problem.h"

#include <cublas_v2.h>

namespace loadline::cuda {

/// The part of cuBLAS that the pilot calls.
struct Blas {
    cublasStatus_t (*create)(cublasHandle_t*) = nullptr;
    cublasStatus_t (*destroy)(cublasHandle_t) = nullptr;
    cublasStatus_t (*setMathMode)(cublasHandle_t, cublasMath_t) = nullptr;
    cublasStatus_t (*multiply)(cublasHandle_t, cublasOperation_t, cublasOperation_t, int m, int n,
                               int k, const void* alpha, const void* a, cudaDataType, int lda,
                               const void* b, cudaDataType, int ldb, const void* beta, void* c,
                               cudaDataType, int ldc, cublasComputeType_t,
                               cublasGemmAlgo_t) = nullptr;
};

/// Loads the library only now, so that a machine without it can still start the program.
Result<Blas> loadBlas();

} // namespace loadline::cuda
