find_package(Boost REQUIRED CONFIG)
find_package(date REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_library(ISAL_LIBRARY isal REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_library(RE2_LIBRARY re2 REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)

# Catalogues, constants and examples are compiled in, so that the programs need no data files.
set(resource_root ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resources CONFIGURE_DEPENDS RELATIVE ${resource_root}
  ${resource_root}/calibration/* ${resource_root}/catalog/* ${resource_root}/examples/*
  ${resource_root}/feeders/* ${resource_root}/slurm/*)
set(RESOURCE_ENTRIES "")
foreach(path IN LISTS resources)
  file(READ ${resource_root}/${path} content)
  string(APPEND RESOURCE_ENTRIES "{\"${path}\", R\"resource(${content})resource\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resource_root}/${path})
endforeach()
configure_file(core/resources.cpp.in resources.cpp @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/resources.cpp PROPERTIES
  COMPILE_OPTIONS -Wno-overlength-strings SKIP_PRECOMPILE_HEADERS ON)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/pilot/cpu/")
add_library(loadline_engine STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/resources.cpp)
set_target_properties(loadline_engine PROPERTIES EXPORT_NAME engine)
target_compile_features(loadline_engine INTERFACE cxx_std_17)
# The installed header needs none of the header-only libraries.
target_include_directories(loadline_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(loadline_engine
  PUBLIC $<BUILD_INTERFACE:tl::expected> Threads::Threads
  PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen> fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
    $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:date::date>
    $<BUILD_INTERFACE:FastFloat::fast_float>
    ICU::i18n ICU::uc ${ISAL_LIBRARY} OpenSSL::Crypto ${RE2_LIBRARY} ZLIB::ZLIB)

target_precompile_headers(loadline_engine PRIVATE <algorithm> <array> <cmath> <filesystem>
  <functional> <map> <memory> <optional> <set> <span> <stop_token> <string> <variant> <vector>
  <fmt/format.h> <tl/expected.hpp>)
# With that header, GCC 12 sees overflows inside std::string in these.
set_source_files_properties(core/numbers.cpp io/json_tidy.cpp io/table_input.cpp
  serving/vllm_command.cpp study/launch.cpp
  PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
# Without optimisation, a pragma of fmt's in that header breaks Eigen's intrinsics.
set_source_files_properties(feeder/linear_system.cpp fitting/least_squares.cpp
  fitting/linear_models.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

# One kernel source is compiled for each instruction set, and the widest usable one runs.
set_source_files_properties(site/cpu/portable_kernel.cpp site/cpu/avx2_kernel.cpp
  site/cpu/avx512_kernel.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
  COMPILE_OPTIONS "-O3;-U_GLIBCXX_ASSERTIONS;-fno-math-errno;-ffp-contract=fast")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_property(SOURCE site/cpu/avx2_kernel.cpp APPEND PROPERTY COMPILE_OPTIONS -mavx2 -mfma)
  set_property(SOURCE site/cpu/avx512_kernel.cpp APPEND PROPERTY COMPILE_OPTIONS
    -mavx512f -mavx512dq -mfma)
endif()

function(add_pilot_kernels name)
  add_library(loadline_pilot_${name} OBJECT pilot/cpu/kernels.cpp)
  target_include_directories(loadline_pilot_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(loadline_pilot_${name} PRIVATE Eigen3::Eigen)
  target_compile_definitions(loadline_pilot_${name} PRIVATE LOADLINE_INSTRUCTIONS=${name}
    Eigen=Eigen_${name} EIGEN_NO_DEBUG)
  target_compile_options(loadline_pilot_${name} PRIVATE -O3 -fno-trapping-math ${ARGN})
  target_sources(loadline_engine PRIVATE $<TARGET_OBJECTS:loadline_pilot_${name}>)
endfunction()
add_pilot_kernels(portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_pilot_kernels(avx2 -mavx2 -mfma -mf16c)
  # GCC 12 takes the deliberately undefined vectors in its own AVX-512 header for a mistake.
  add_pilot_kernels(avx512 -mavx512f -mavx512dq -mfma -mf16c -Wno-uninitialized)
endif()
