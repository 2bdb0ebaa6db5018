#pragma once

/// Marks code that compiles for CPU lanes and for CUDA threads. It is always inlined, so that the
/// linker can never give one instruction set's copy to a caller that was built for another.
#ifdef __CUDACC__
#define LOADLINE_INLINE __host__ __device__ __forceinline__
#else
#define LOADLINE_INLINE [[gnu::always_inline]] inline
#endif
