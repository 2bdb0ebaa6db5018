# CUDA is optional: without a toolkit, `findGpus` says that this build has none.
include(CheckLanguage)
if(LOADLINE_CUDA)
  if(NOT DEFINED CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
    find_program(LOADLINE_NVCC nvcc PATHS /usr/local/cuda/bin)
    if(LOADLINE_NVCC)
      set(ENV{CUDACXX} ${LOADLINE_NVCC})
    endif()
  endif()
  check_language(CUDA)
endif()
if(NOT LOADLINE_CUDA OR NOT CMAKE_CUDA_COMPILER)
  add_library(loadline_cuda STATIC no_cuda.cpp)
  target_link_libraries(loadline_cuda PUBLIC loadline_engine)
  return()
endif()

if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
  # Later GPUs compile sm_90's PTX when they first run it.
  set(CMAKE_CUDA_ARCHITECTURES 75-real 80-real 90)
endif()
enable_language(CUDA)
find_package(CUDAToolkit 12 REQUIRED)
# CMake before 3.25.2 does not know this flag.
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)

add_library(loadline_cuda STATIC blas.cpp cuda_device.cpp discovery.cpp kernels.cu
  pilot_kernel.cu pilot_machine.cpp)
set_target_properties(loadline_cuda PROPERTIES CUDA_STANDARD 20 CUDA_EXTENSIONS OFF
  CUDA_RUNTIME_LIBRARY None)
target_compile_options(loadline_cuda PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr
  $<$<BOOL:${LOADLINE_WERROR}>:--Werror=all-warnings>>)
target_link_libraries(loadline_cuda PUBLIC loadline_engine PRIVATE CUDA::cudart_static
  ${CMAKE_DL_LIBS})
