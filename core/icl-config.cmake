# find_package(icl) gives the target icl::core, which needs no Qt.
include(CMakeFindDependencyMacro)
find_dependency(Eigen3 3.4 NO_MODULE)
find_dependency(Threads)
find_dependency(tomlplusplus 3.3)
find_dependency(OpenSSL COMPONENTS Crypto)
find_dependency(PkgConfig)
pkg_check_modules(PCRE2 REQUIRED QUIET IMPORTED_TARGET libpcre2-8)
include(${CMAKE_CURRENT_LIST_DIR}/icl-targets.cmake)
