add_engine_folder(USES core)
without_precompiled_header(least_squares.cpp linear_models.cpp)
