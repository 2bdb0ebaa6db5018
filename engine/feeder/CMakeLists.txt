add_engine_folder(USES project)
without_precompiled_header(linear_system.cpp)
