include(ensemble/kernels.cmake)

set(header_libraries Boost::headers date::date Eigen3::Eigen FastFloat::fast_float
  nlohmann_json::nlohmann_json tl::expected)
set(linked_libraries fmt::fmt ICU::i18n ICU::uc ${ISAL_LIBRARY} OpenSSL::Crypto ${RE2_LIBRARY} ZLIB::ZLIB)

# The one library that programs link. The installed header needs none of the header-only libraries.
add_library(loadline_engine STATIC)
set_target_properties(loadline_engine PROPERTIES EXPORT_NAME engine)
target_compile_features(loadline_engine INTERFACE cxx_std_17)
target_include_directories(loadline_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(loadline_engine
  PUBLIC $<BUILD_INTERFACE:tl::expected> Threads::Threads PRIVATE ${linked_libraries}
  tomlplusplus::tomlplusplus yaml-cpp)

# add_engine_folder([USES FOLDER...])
#
# Makes the calling folder the target loadline_FOLDER, and a part of the engine. The folder may
# include those that it USES, and those that they may include; EVERY_AREA stands for all that do not
# use this one. All folders share one include root, so the test `layers` holds them to this.
function(add_engine_folder)
  cmake_parse_arguments(PARSE_ARGV 0 folder "" "" USES)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(loadline_${name} OBJECT ${sources})
  target_include_directories(loadline_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  list(REMOVE_ITEM folder_USES EVERY_AREA)
  list(TRANSFORM folder_USES PREPEND loadline_)
  target_link_libraries(loadline_${name} PUBLIC ${folder_USES}
    PRIVATE ${header_libraries} ${linked_libraries} Threads::Threads)
  if(NOT name STREQUAL "core")
    target_precompile_headers(loadline_${name} REUSE_FROM loadline_core)
  endif()
  target_sources(loadline_engine PRIVATE $<TARGET_OBJECTS:loadline_${name}>)
endfunction()

# With the precompiled header, GCC 12 sees overflows inside std::string in a few files. Without
# optimisation, a pragma of fmt's in it also breaks Eigen's intrinsics.
function(without_precompiled_header)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM folders REPLACE "/CMakeLists.txt" "")
list(REMOVE_ITEM folders core)
foreach(folder IN ITEMS core ${folders})
  add_subdirectory(${folder})
endforeach()
