add_engine_folder(USES project fitting)
without_precompiled_header(vllm_command.cpp)
