# Both ends of the protocol by which the desktop reaches CUDA.
file(GLOB worker_sources CONFIGURE_DEPENDS worker/*.cpp)
add_library(loadline_worker STATIC ${worker_sources})
target_link_libraries(loadline_worker PUBLIC loadline_engine)

# All but main(), so that a test can add an area of its own.
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/main\\.cpp$")
foreach(shell IN ITEMS bash fish zsh)
  file(READ cli/shells/completion.${shell} script)
  string(APPEND SHELL_SCRIPTS "{\"${shell}\", R\"script(${script})script\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cli/shells/completion.${shell})
endforeach()
configure_file(cli/shell_scripts.cpp.in shell_scripts.cpp @ONLY)
add_library(loadline_command_line STATIC ${cli_sources} shell_scripts.cpp)
target_link_libraries(loadline_command_line PUBLIC loadline_cuda loadline_worker PRIVATE CLI11::CLI11)
# The commands only pass things on to the engine, and CLI11's templates take long to optimise.
target_compile_options(loadline_command_line PRIVATE -O1)
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
add_executable(loadline-cli cli/main.cpp)
# Of an inline function, the linker keeps the first copy, which should be the engine's optimised one.
set(cli_libraries loadline_engine loadline_command_line)
target_link_libraries(loadline-cli PRIVATE ${cli_libraries})

include(${PROJECT_SOURCE_DIR}/packaging/portable/link.cmake)
if(SKBUILD)
  add_subdirectory(python)
  return()
endif()
if(LOADLINE_SYSROOT)
  add_executable(loadline-cli-portable EXCLUDE_FROM_ALL cli/main.cpp)
  set_target_properties(loadline-cli-portable PROPERTIES OUTPUT_NAME loadline-cli
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/portable)
  link_portably(loadline-cli-portable)
  install_linked_licences(share/doc/loadline-cli/licences portable)
  install(TARGETS loadline-cli-portable COMPONENT portable EXCLUDE_FROM_ALL)
endif()

add_executable(loadline-fit fit/main.cpp fit/serving_report.cpp fit/training_report.cpp)
target_link_libraries(loadline-fit PRIVATE loadline_engine)

if(LOADLINE_DESKTOP)
  # All but main(), so that tests can drive the real window.
  file(GLOB_RECURSE desktop_sources CONFIGURE_DEPENDS desktop/*.cpp desktop/*.h)
  list(FILTER desktop_sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(loadline_desktop STATIC ${desktop_sources})
  target_link_libraries(loadline_desktop PUBLIC loadline_widgets loadline_worker)
  add_executable(loadline desktop/main.cpp)
  target_link_libraries(loadline PRIVATE loadline_desktop)
  set_target_properties(loadline_desktop PROPERTIES AUTOMOC ON)
  target_precompile_headers(loadline_desktop REUSE_FROM loadline_widgets)
endif()
