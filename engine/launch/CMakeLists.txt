add_engine_folder(USES decision rl fleet)
target_link_libraries(loadline_launch PRIVATE tomlplusplus::tomlplusplus yaml-cpp)
# Configs are small, and optimising their readers would take longer than it saves.
target_compile_options(loadline_launch PRIVATE -O1)
