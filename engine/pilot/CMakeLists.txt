add_engine_folder(USES project fitting ensemble)
loadline_add_eigen_kernels(loadline_pilot cpu/kernels.cpp)
