# Finds every library that the engine and the command line need, and names all that are missing.
set(missing "")

# need(DEBIAN_PACKAGE NAME [ARGUMENTS OF find_package])
macro(need package name)
  find_package(${name} ${ARGN} QUIET)
  if(NOT ${name}_FOUND)
    list(APPEND missing ${package})
  endif()
endmacro()

# need_file(DEBIAN_PACKAGE path|library VARIABLE NAME)
macro(need_file package kind variable name)
  cmake_language(CALL find_${kind} ${variable} ${name})
  if(NOT ${variable})
    list(APPEND missing ${package})
  endif()
endmacro()

need(libboost-dev Boost CONFIG)
need(libcli11-dev CLI11)
need(libeigen3-dev Eigen3 3.4 NO_MODULE)
need(libexpected-dev tl-expected)
need(libfast-float-dev FastFloat)
need(libfmt-dev fmt)
need(libhowardhinnant-date-dev date)
need(libicu-dev ICU COMPONENTS i18n uc)
need_file(libisal-dev library ISAL_LIBRARY isal)
need_file(libprotozero-dev path PROTOZERO_FOLDER protozero/pbf_reader.hpp)
need_file(libre2-dev library RE2_LIBRARY re2)
need(libssl-dev OpenSSL COMPONENTS Crypto)
need(libtomlplusplus-dev tomlplusplus)
need(libyaml-cpp-dev yaml-cpp)
need(nlohmann-json3-dev nlohmann_json 3.11)
need(zlib1g-dev ZLIB)
find_package(Threads REQUIRED)

if(missing)
  list(JOIN missing " " missing)
  message(FATAL_ERROR "Loadline cannot be built here, as C++ libraries are missing. On Debian, run:\n"
    "  sudo apt install ${missing}\n"
    "Without root, install the wheel or the portable programs, which need none of them. "
    "See docs/install.md.")
endif()
