add_engine_folder(USES serving ensemble)
without_precompiled_header(launch.cpp)
