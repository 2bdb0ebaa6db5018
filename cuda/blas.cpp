#include "cuda/blas.h"

#include <dlfcn.h>
#include <type_traits>

namespace loadline::cuda {
namespace {

template <class Function>
bool bind(void* library, const char* name, Function*& function) {
    function = reinterpret_cast<Function*>(dlsym(library, name));
    return function != nullptr;
}

// These compile only if the pointers have the types that the header declares.
static_assert(std::is_class_v<decltype(Blas{&cublasCreate_v2, &cublasDestroy_v2, &cublasSetMathMode,
                                            &cublasGemmEx})>);

} // namespace

Result<Blas> loadBlas() {
    const std::string name = "libcublas.so." + std::to_string(CUBLAS_VER_MAJOR);
    for (const std::string& path : {name, "/usr/local/cuda/lib64/" + name}) {
        Blas blas;
        if (void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
            library != nullptr && bind(library, "cublasCreate_v2", blas.create) &&
            bind(library, "cublasDestroy_v2", blas.destroy) &&
            bind(library, "cublasSetMathMode", blas.setMathMode) &&
            bind(library, "cublasGemmEx", blas.multiply)) {
            return blas;
        }
    }
    return failure(errorAt({}, phrase("cuBLAS (%1) cannot be loaded.", name),
                           phrase("Install it, or add its folder to LD_LIBRARY_PATH.")));
}

} // namespace loadline::cuda
