#pragma once

#include "engine/site/kernel/program.h"

#include <algorithm>
#include <cuda_runtime_api.h>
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

    /// Points a table of host memory at a copy of it.
    template <class T>
    void upload(kernel::Table<T>& table) {
        auto* copy = zeros<std::remove_const_t<T>>(table.size);
        if (copy) {
            check(cudaMemcpy(copy, table.data, table.size * sizeof(T), cudaMemcpyHostToDevice),
                  "cudaMemcpy");
        }
        table.data = copy;
    }

private:
    std::vector<void*> m_blocks;
};

} // namespace loadline::cuda
