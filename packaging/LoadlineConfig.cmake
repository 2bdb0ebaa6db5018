# Gives the target Loadline::engine, whose header is <loadline/loadline.h>.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(ICU COMPONENTS i18n uc)
find_dependency(OpenSSL COMPONENTS Crypto)
find_dependency(Threads)
find_dependency(ZLIB)
include(${CMAKE_CURRENT_LIST_DIR}/LoadlineTargets.cmake)
