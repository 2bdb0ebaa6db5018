#include "cuda/arena.h"
#include "cuda/blas.h"
#include "cuda/gpus.h"
#include "cuda/pilot_kernel.h"

#include <array>

namespace loadline::cuda {
namespace {

void checkBlas(cublasStatus_t status, const char* call) {
    if (status != CUBLAS_STATUS_SUCCESS) {
        throw CudaFailure(std::string(call) + ": status " + std::to_string(status));
    }
}

cudaDataType dataTypeOf(pilot::Dtype dtype) {
    switch (dtype) {
    case pilot::Dtype::Float64:
        return CUDA_R_64F;
    case pilot::Dtype::Float32:
        return CUDA_R_32F;
    case pilot::Dtype::Float16:
        break;
    }
    return CUDA_R_16F;
}

class CudaMachine : public pilot::Machine {
public:
    CudaMachine(GpuInfo gpu, const Blas& blas) : m_gpu(std::move(gpu)), m_blas(blas) {
        check(cudaSetDevice(m_gpu.index), "cudaSetDevice");
        cublasHandle_t handle = nullptr;
        checkBlas(m_blas.create(&handle), "cublasCreate");
        m_handle = {handle, m_blas.destroy};
        // Without TF32, and with every sum of 16-bit products kept in 32 bits.
        checkBlas(m_blas.setMathMode(handle, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION),
                  "cublasSetMathMode");
    }

    std::string kind() const override { return "cuda"; }
    std::string description() const override { return m_gpu.name; }
    void* allocate(std::size_t bytes) override { return m_arena.zeros<char>(bytes); }

    void upload(void* target, const void* source, std::size_t bytes) override {
        check(cudaMemcpy(target, source, bytes, cudaMemcpyHostToDevice), "cudaMemcpy");
    }

    void download(void* target, const void* source, std::size_t bytes) override {
        check(cudaMemcpy(target, source, bytes, cudaMemcpyDeviceToHost), "cudaMemcpy");
    }

    /// cuBLAS reads a row-major matrix as its transpose, so it is asked for rightᵀ · leftᵀ.
    void run(const pilot::Product& product) override {
        constexpr std::array wide{1.0, 0.0};
        constexpr std::array narrow{1.0F, 0.0F};
        const bool isWide = product.dtype == pilot::Dtype::Float64;
        const auto factor = [&](int index) {
            return isWide ? static_cast<const void*>(&wide.at(index)) : &narrow.at(index);
        };
        const cudaDataType type = dataTypeOf(product.dtype);
        checkBlas(m_blas.multiply(
                      m_handle.get(), product.isRightTransposed ? CUBLAS_OP_T : CUBLAS_OP_N,
                      product.isLeftTransposed ? CUBLAS_OP_T : CUBLAS_OP_N, product.columns,
                      product.rows, product.depth, factor(0), product.right, type,
                      product.isRightTransposed ? product.depth : product.columns, product.left,
                      type, product.isLeftTransposed ? product.rows : product.depth, factor(1),
                      product.out, type, product.columns,
                      isWide ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT),
                  "cublasGemmEx");
    }

    void run(const pilot::Pass& pass) override {
        pilot::Pass argument = pass;
        std::array<void*, 1> arguments{&argument};
        check(cudaLaunchKernel(passKernel(), dim3(pass.rows), dim3(threadsPerRow), arguments.data(),
                               0, nullptr),
              "cudaLaunchKernel");
    }

private:
    GpuInfo m_gpu;
    Blas m_blas;
    Arena m_arena;
    std::shared_ptr<std::remove_pointer_t<cublasHandle_t>> m_handle;
};

} // namespace

Result<std::unique_ptr<pilot::Machine>> pilotMachineOn(const GpuInfo& gpu) {
    return loadBlas().map([&gpu](const Blas& blas) -> std::unique_ptr<pilot::Machine> {
        return std::make_unique<CudaMachine>(gpu, blas);
    });
}

} // namespace loadline::cuda
