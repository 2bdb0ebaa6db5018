include_guard(GLOBAL)

# loadline_compile_per_instruction_set(TARGET SOURCE [OPTIONS ...] [DEFINITIONS ...])
#
# Adds SOURCE to TARGET once for each instruction set, optimised in every kind of build. Call it in
# the folder that creates TARGET. The source sees LOADLINE_INSTRUCTIONS (portable, avx2 or avx512)
# and LOADLINE_VECTOR_BYTES; <set> in a definition also stands for that name.
function(loadline_compile_per_instruction_set target source)
  cmake_parse_arguments(PARSE_ARGV 2 extra "" "" "OPTIONS;DEFINITIONS")
  cmake_path(ABSOLUTE_PATH source)
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE included)
  string(MAKE_C_IDENTIFIER ${included} stem)

  set(sets portable)
  set(portable_bytes 16)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    list(APPEND sets avx2 avx512)
    set(avx2_bytes 32)
    set(avx2_options -mavx2 -mfma -mf16c)
    set(avx512_bytes 64)
    # GCC 12 takes the deliberately undefined vectors in its own AVX-512 header for a mistake.
    set(avx512_options -mavx512f -mavx512dq -mfma -mf16c -Wno-uninitialized)
  endif()

  foreach(name IN LISTS sets)
    # A file has one set of options in a target, so each wider set gets a file that includes it.
    set(file ${source})
    if(NOT name STREQUAL "portable")
      set(file ${CMAKE_CURRENT_BINARY_DIR}/${stem}_${name}.cpp)
      file(CONFIGURE OUTPUT ${file} CONTENT "#include \"${included}\" // NOLINT\n")
    endif()
    set(options -O3 ${extra_OPTIONS} ${${name}_options})
    set(definitions LOADLINE_INSTRUCTIONS=<set> LOADLINE_VECTOR_BYTES=${${name}_bytes}
      ${extra_DEFINITIONS})
    list(TRANSFORM definitions REPLACE "<set>" ${name})
    target_sources(${target} PRIVATE ${file})
    set_source_files_properties(${file} PROPERTIES SKIP_PRECOMPILE_HEADERS ON
      COMPILE_OPTIONS "${options}" COMPILE_DEFINITIONS "${definitions}")
  endforeach()
endfunction()

# Compiles a kernel with Mapping::Lanes. SOURCE instantiates `laneCode`: see vector_team.h.
function(loadline_add_lane_kernel target source)
  loadline_compile_per_instruction_set(${target} ${source}
    OPTIONS -U_GLIBCXX_ASSERTIONS -fno-math-errno -ffp-contract=fast)
endfunction()

# Compiles a source that uses Eigen, whose namespace is renamed so that the linker keeps the copies
# apart. TARGET must link Eigen.
function(loadline_add_eigen_kernels target source)
  loadline_compile_per_instruction_set(${target} ${source}
    OPTIONS -fno-trapping-math DEFINITIONS Eigen=Eigen_<set> EIGEN_NO_DEBUG)
endfunction()
