cmake_minimum_required(VERSION 3.25)
project(Loadline VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Will a GPU job fit, how long will it take, and what will it cost")

option(LOADLINE_DESKTOP "Build the desktop program, which needs Qt" ON)
option(LOADLINE_TESTS "Build the tests and benchmarks; most of them need the desktop's Qt" ON)
option(LOADLINE_CUDA "Build the CUDA kernels, if there is a toolkit" ON)
option(LOADLINE_FUZZ "Build the fuzzer, which needs Clang" OFF)
option(LOADLINE_WERROR "Treat compiler warnings as errors" OFF)

# Older ones lack parts of C++20 that the engine uses.
set(oldest_Clang 16)
set(oldest_GNU 11)
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_CXX_COMPILER_ID}}")
  message(FATAL_ERROR "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} is too old for Loadline, "
    "which needs version ${oldest_${CMAKE_CXX_COMPILER_ID}} or later. On Debian 12, install g++ or "
    "clang-19, and configure an empty folder with CXX=g++ or CXX=clang++-19.")
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Aggregates are initialised by naming only the members that differ from their defaults.
set(cxx_options -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
  $<$<BOOL:${LOADLINE_WERROR}>:-Werror> -D_GLIBCXX_ASSERTIONS)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports these inside std::string and std::optional when it optimises (bugs 105329, 80635).
  list(APPEND cxx_options -Wno-restrict -Wno-maybe-uninitialized)
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${cxx_options}>")

include(GNUInstallDirs)
include(packaging/libraries.cmake)
add_subdirectory(engine)
add_subdirectory(cuda)
if(LOADLINE_DESKTOP)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport)
  add_subdirectory(widgets)
endif()
add_subdirectory(app)
if(NOT SKBUILD)
  add_subdirectory(packaging)
endif()
if(LOADLINE_FUZZ)
  add_executable(loadline-fuzz tests/fuzz/fuzz_parsers.cpp tests/fuzz/parsers.cpp)
  target_link_libraries(loadline-fuzz PRIVATE loadline_engine -fsanitize=fuzzer)
endif()
if(LOADLINE_TESTS)
  enable_testing()
  add_subdirectory(tests/without_qt)
  if(LOADLINE_DESKTOP)
    add_subdirectory(tests)
  endif()
endif()
