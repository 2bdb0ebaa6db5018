# Links the objects of an ordinary build so that they run on any x86-64 Linux with glibc 2.28: the
# libraries statically, and against that glibc. A wholly static program could not load CUDA's driver.
set(LOADLINE_SYSROOT "" CACHE PATH "The conda prefix with the old glibc, as `./dev portable` makes it")

file(GLOB portable_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
add_library(loadline_portable_parts OBJECT EXCLUDE_FROM_ALL ${portable_sources})
target_link_libraries(loadline_portable_parts PRIVATE fmt::fmt tomlplusplus::tomlplusplus)

function(link_portably target)
  set(root ${LOADLINE_SYSROOT}/x86_64-conda-linux-gnu/sysroot)
  file(GLOB gcc ${LOADLINE_SYSROOT}/lib/gcc/x86_64-conda-linux-gnu/*)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:loadline_portable_parts>)
  target_link_options(${target} PRIVATE --sysroot=${root} -B${gcc} -B${root}/usr/lib64 -L${gcc}
    -L${root}/usr/lib64 -L${root}/lib64 -static-libstdc++ -static-libgcc -s
    LINKER:--as-needed,--exclude-libs,ALL)

  # As files, these bring none of the shared libraries that they otherwise link.
  set(own loadline_engine loadline_command_line loadline_cuda loadline_worker)
  add_dependencies(${target} ${own})
  list(TRANSFORM own REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${archives})
  set(names crypto yaml-cpp z)
  if(target STREQUAL "_engine")
    # Debian's static RE2 and ICU work only in programs, so auditwheel copies these into the wheel.
    set(shared re2 icui18n icuuc)
    list(TRANSFORM shared REPLACE ".+" "${LOADLINE_SYSROOT}/lib/lib\\0.so")
    # ICU's names hold its version, so the one file that calls it is compiled again for this one.
    target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/engine/io/text_file.cpp)
    target_include_directories(${target} SYSTEM PRIVATE ${LOADLINE_SYSROOT}/include)
  else()
    list(APPEND names re2 icui18n icuuc icudata)
  endif()
  foreach(name IN LISTS names)
    find_library(LOADLINE_STATIC_${name} lib${name}.a REQUIRED)
    list(APPEND archives ${LOADLINE_STATIC_${name}})
  endforeach()
  if(LOADLINE_CUDA AND CMAKE_CUDA_COMPILER)
    find_package(CUDAToolkit REQUIRED)
    list(APPEND archives ${CUDA_cudart_static_LIBRARY})
  endif()
  target_link_libraries(${target} PRIVATE
    -Wl,--start-group ${archives} -Wl,--end-group ${shared} -lpthread -ldl -lrt)
  set_target_properties(${target} PROPERTIES SKIP_BUILD_RPATH ON)
endfunction()

# Installs the licences of what `link_portably` has linked in.
function(install_linked_licences folder component)
  foreach(package IN ITEMS libboost1.74-dev libcli11-dev libeigen3-dev libexpected-dev
      libfast-float-dev libfmt-dev libhowardhinnant-date-dev libicu-dev libprotozero-dev libre2-dev
      libssl-dev libstdc++-12-dev libtomlplusplus-dev libyaml-cpp-dev nlohmann-json3-dev zlib1g-dev)
    file(REAL_PATH /usr/share/doc/${package}/copyright licence)
    install(FILES ${licence} RENAME ${package} DESTINATION ${folder}
      COMPONENT ${component} EXCLUDE_FROM_ALL)
  endforeach()
  set(texts Apache-2.0 CC0-1.0 GPL-3 MPL-2.0)
  list(TRANSFORM texts PREPEND /usr/share/common-licenses/)
  install(FILES ${texts} DESTINATION ${folder} COMPONENT ${component} EXCLUDE_FROM_ALL)
  if(LOADLINE_CUDA AND CMAKE_CUDA_COMPILER)
    find_package(CUDAToolkit REQUIRED)
    # The first is where NVIDIA's installer puts it, and the second where its wheels do.
    file(GLOB licence ${CUDAToolkit_BIN_DIR}/../EULA.txt
      ${CUDAToolkit_BIN_DIR}/../dist-info/nvidia_cuda_runtime-*/licenses/License.txt)
    install(FILES ${licence} RENAME cuda-runtime DESTINATION ${folder}
      COMPONENT ${component} EXCLUDE_FROM_ALL)
  endif()
endfunction()
