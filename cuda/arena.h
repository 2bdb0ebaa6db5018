#pragma once

#include <algorithm>
#include <cuda_runtime_api.h>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace loadline::cuda {

struct CudaFailure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline void check(cudaError_t status, const char* call) {
    if (status != cudaSuccess) {
        throw CudaFailure(std::string(call) + ": " + cudaGetErrorString(status));
    }
}

/// Device memory and streams that live as long as this object.
class Arena {
public:
    Arena() = default;
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    ~Arena() {
        // Only a failure is left to unwind here, and the first one is being reported.
        std::ranges::for_each(m_blocks, cudaFree);
        std::ranges::for_each(m_streams, cudaStreamDestroy);
    }

    void release() {
        while (!m_blocks.empty()) {
            void* block = m_blocks.back();
            m_blocks.pop_back();
            check(cudaFree(block), "cudaFree");
        }
        while (!m_streams.empty()) {
            cudaStream_t last = m_streams.back();
            m_streams.pop_back();
            check(cudaStreamDestroy(last), "cudaStreamDestroy");
        }
    }

    /// Its launches overlap with those of other streams, but wait for every earlier copy.
    cudaStream_t stream() {
        cudaStream_t made = nullptr;
        check(cudaStreamCreate(&made), "cudaStreamCreate");
        return m_streams.emplace_back(made);
    }

    template <class T>
    T* zeros(std::size_t count) {
        void* block = nullptr;
        if (count > 0) {
            check(cudaMalloc(&block, count * sizeof(T)), "cudaMalloc");
            m_blocks.push_back(block);
            check(cudaMemset(block, 0, count * sizeof(T)), "cudaMemset");
        }
        return static_cast<T*>(block);
    }

    template <class T>
    T* copyOf(std::span<const T> values) {
        T* copy = zeros<T>(values.size());
        if (copy) {
            check(cudaMemcpy(copy, values.data(), values.size_bytes(), cudaMemcpyHostToDevice),
                  "cudaMemcpy");
        }
        return copy;
    }

private:
    std::vector<void*> m_blocks;
    std::vector<cudaStream_t> m_streams;
};

} // namespace loadline::cuda
