add_engine_folder(USES core)
without_precompiled_header(json_tidy.cpp table_input.cpp)
