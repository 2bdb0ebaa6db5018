add_engine_folder(USES rl)
without_precompiled_header(launch.cpp)
