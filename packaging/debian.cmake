set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
get_cmake_property(CPACK_COMPONENTS_ALL COMPONENTS)
list(REMOVE_ITEM CPACK_COMPONENTS_ALL portable)
set(CPACK_PACKAGE_CONTACT ${LOADLINE_MAINTAINER})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "planner of the memory, time and cost of GPU jobs")
set(about "Loadline predicts whether a training job or a fleet of language models fits
its GPUs, how long it takes and what it costs. It needs no GPU.\n\n")

set(CPACK_DEBIAN_CLI_PACKAGE_NAME loadline-cli)
set(CPACK_DEBIAN_CLI_DESCRIPTION "${about}This is the command line, which needs no Qt.")

set(CPACK_DEBIAN_DESKTOP_PACKAGE_NAME loadline)
set(CPACK_DEBIAN_DESKTOP_DESCRIPTION "${about}This is the desktop workbench.")
# The command line is the desktop's worker for CUDA. Plug-ins and fonts are loaded at run time.
set(CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS
  "loadline-cli (= ${PROJECT_VERSION}), qt6-qpa-plugins, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-wqy-microhei")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_SUGGESTS fonts-noto-cjk)

set(CPACK_DEBIAN_ENGINE_PACKAGE_NAME libloadline-dev)
set(CPACK_DEBIAN_ENGINE_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_ENGINE_DESCRIPTION "${about}This is the engine, as a C++ library for CMake.")
set(CPACK_DEBIAN_ENGINE_PACKAGE_DEPENDS
  "libfmt-dev, libicu-dev, libisal-dev, libre2-dev, libssl-dev, libtomlplusplus-dev, libyaml-cpp-dev, zlib1g-dev")

include(CPack)
