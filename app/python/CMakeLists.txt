# scikit-build-core comes here from pyproject.toml.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)

# Our warnings are for our code, and nanobind compiles its own in this folder.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
# Without this, nanobind checks for the GIL at every reference count.
add_compile_definitions(NDEBUG)
nanobind_add_module(_engine STABLE_ABI NB_SUPPRESS_WARNINGS PROTECT_STACK NOMINSIZE engine.cpp objects.cpp)
target_compile_options(_engine PRIVATE ${cxx_options})

# With all but its entry point hidden, the module and PyTorch's libraries cannot mix up their symbols.
file(CONFIGURE OUTPUT exports.map CONTENT "{ global: PyInit__engine; local: *; };\n")
target_link_options(_engine PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map)

if(LOADLINE_SYSROOT)
  link_portably(_engine)
  install_linked_licences(${SKBUILD_METADATA_DIR}/licenses/linked python)
else()
  target_link_libraries(_engine PRIVATE ${cli_libraries})
  set_target_properties(_engine PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
endif()
install(TARGETS _engine DESTINATION loadline COMPONENT python)
file(GLOB licence ${nanobind_DIR}/../../nanobind-*.dist-info/licenses/LICENSE)
install(FILES ${licence} RENAME nanobind
  DESTINATION ${SKBUILD_METADATA_DIR}/licenses/linked COMPONENT python)
