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

/// Device memory that lives as long as this object.
class Arena {
public:
    Arena() = default;
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    ~Arena() {
        // Only a failure is left to unwind here, and the first one is being reported.
        std::ranges::for_each(m_blocks, cudaFree);
    }

    void release() {
        while (!m_blocks.empty()) {
            void* block = m_blocks.back();
            m_blocks.pop_back();
            check(cudaFree(block), "cudaFree");
        }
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
};

} // namespace loadline::cuda
