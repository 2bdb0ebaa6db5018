add_engine_folder()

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
configure_file(resources.cpp.in resources.cpp @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/resources.cpp PROPERTIES
  COMPILE_OPTIONS -Wno-overlength-strings SKIP_PRECOMPILE_HEADERS ON)
target_sources(loadline_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/resources.cpp)

# Every other folder reuses this precompiled header.
target_precompile_headers(loadline_core PRIVATE <algorithm> <array> <cmath> <filesystem>
  <functional> <map> <memory> <mutex> <optional> <set> <span> <stop_token> <string> <typeindex>
  <unordered_map> <variant> <vector> <fmt/format.h> <tl/expected.hpp>)
without_precompiled_header(numbers.cpp)
